/** @import { Host } from "../tree.js" */
/** @import { Operand } from "./statement.js" */
/** @import { Token } from "./tokenizer.js" */
import { SqlError, unsupported } from "../errors.js";
import { tokenize } from "./tokenizer.js";

/** The strict modes of the syntax check, named after the release whose features bring them about. */
export const MODE = { old: 0, sp05: 1, sp08: 2, v750: 3 };

/** For what is taken over from other dialects of SQL, or from ABAP's own conditions. */
const HINTS = new Map([
  ["LIMIT", "write UP TO n ROWS"],
  ["TOP", "write UP TO n ROWS"],
  ["!", 'write "<>" for not equal'],
  ["CP", "use LIKE with % and _"],
  ["CS", "use LIKE with % and _"],
  ["WHERE", "the order of the clauses is FROM, WHERE, GROUP BY, HAVING, ORDER BY, INTO, UP TO"],
  ["GROUP", "the order of the clauses is FROM, WHERE, GROUP BY, HAVING, ORDER BY, INTO, UP TO"],
]);

const MAXIMUM_NESTING = 100;
const MAXIMUM_LENGTH = 1_000_000;

/** What is known about the statement as a whole; the readers of its dynamic clauses share it. */
export class StatementState {
  mode = MODE.old;
  /** @type {Operand[]} */
  operands = [];
  /** @type {Set<string>} */
  dynamic = new Set();
  /** The first use of syntax that the strict modes forbid. @type {SqlError | undefined} */
  obsolete;
  /** The text of the table after FOR ALL ENTRIES, in upper case. @type {string | undefined} */
  driver;
  usesDriver = false;
  /** @type {import("../tree.js").Source[]} */
  sources = [];
  nesting = 0;

  /** @param {(host: Host) => string} [dynamicText] The content of a dynamic clause, once the statement runs. */
  constructor(dynamicText) {
    this.dynamicText = dynamicText;
  }
}

/** A position in the tokens of a statement or of a dynamic clause. */
export class Reader {
  position = 0;

  /** @param {string} text @param {StatementState} state @param {boolean} [isDynamic] */
  constructor(text, state, isDynamic = false) {
    if (text.length > MAXIMUM_LENGTH) throw unsupported(`SQL text of more than ${MAXIMUM_LENGTH} characters`);
    this.text = text;
    this.state = state;
    this.isDynamic = isDynamic;
    this.tokens = tokenize(text);
  }

  /** @returns {Token} */
  peek(ahead = 0) {
    return this.tokens[Math.min(this.position + ahead, this.tokens.length - 1)];
  }

  next() {
    const token = this.peek();
    if (token.kind !== "end") this.position++;
    return token;
  }

  get at() {
    return this.peek().at;
  }

  get atEnd() {
    return this.peek().kind === "end";
  }

  /** @param {string} phrase Keywords and symbols, separated by blanks. */
  sees(phrase, ahead = 0) {
    if (!phrase.startsWith(this.peek(ahead).text)) return false;
    return phrase.split(" ").every((text, index) => {
      const token = this.peek(ahead + index);
      return token.text === text && (token.kind === "word" || token.kind === "symbol");
    });
  }

  /** Whether the symbol follows without a blank. @param {string} symbol */
  touches(symbol, ahead = 0) {
    return this.sees(symbol, ahead) && !this.peek(ahead).spaced;
  }

  /** @param {string} phrase */
  takes(phrase) {
    const found = this.sees(phrase);
    if (found) this.position += phrase.split(" ").length;
    return found;
  }

  /** @param {string} phrase */
  expect(phrase) {
    if (!this.takes(phrase)) throw this.expected(`"${phrase}"`);
  }

  expectEnd() {
    if (!this.atEnd) throw this.error(`${this.#found()} is not allowed here${this.#hint()}`);
  }

  /** @param {string} what */
  expected(what) {
    return this.error(`${what} is expected, not ${this.#found()}${this.#hint()}`);
  }

  /** @param {string} message */
  error(message, at = this.at) {
    return new SqlError("syntax", message, at);
  }

  #hint() {
    const endsInNumber = this.atEnd && this.peek(-1)?.kind === "number";
    if (endsInNumber) return "; a period ends the statement, so write a number with decimals in quotes";
    const hint = HINTS.get(this.peek().text);
    return hint ? `; ${hint}` : "";
  }

  #found() {
    const { at, end } = this.peek();
    return this.atEnd ? "the end of the statement" : `"${this.text.slice(at, Math.min(end, at + 40))}"`;
  }

  /** @param {string} what */
  name(what) {
    if (this.peek().kind !== "word") throw this.expected(what);
    return this.next().text.replace(/^!/, "");
  }

  integer() {
    if (!/^\d+$/.test(this.peek().text)) throw this.expected("A whole number");
    return Number(this.next().text);
  }

  /** @template T @param {() => T} parseOne @returns {T[]} */
  commaList(parseOne) {
    const list = [parseOne()];
    while (this.takes(",")) list.push(parseOne());
    return list;
  }

  /** @template T @param {() => T} parse */
  nested(parse) {
    if (++this.state.nesting > MAXIMUM_NESTING)
      throw unsupported(`SQL or CDS nested more than ${MAXIMUM_NESTING} deep`, this);
    const result = parse();
    this.state.nesting--;
    return result;
  }

  /** @template T @param {() => T} parse */
  parenthesized(parse) {
    this.expect("(");
    const result = this.nested(parse);
    this.expect(")");
    return result;
  }

  /** How far ahead the token after the closing parenthesis is, when the reader stands at an opening one. */
  pastParentheses() {
    let [ahead, depth] = [0, 0];
    do {
      depth += Number(this.sees("(", ahead)) - Number(this.sees(")", ahead));
    } while (this.peek(++ahead).kind !== "end" && depth > 0);
    return ahead;
  }

  /** @param {number} mode */
  requires(mode) {
    if (!this.isDynamic) this.state.mode = Math.max(this.state.mode, mode);
  }

  /** Notes old syntax, which is an error if the statement turns out to be in a strict mode. @param {string} message */
  obsolete(message, at = this.at) {
    this.state.obsolete ??= this.error(`${message}, because the statement uses the new syntax`, at);
  }
}
