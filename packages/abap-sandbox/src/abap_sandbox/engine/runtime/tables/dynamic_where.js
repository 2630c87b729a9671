// Interprets the text of `WHERE (condition)`.
import { raise, unsupported } from "../core/errors.js";
import { abap } from "../core/stock.js";
import { isTable, unwrap } from "../core/values.js";
import { dataObject } from "../values/operations.js";
import { readerOf } from "./_columns.js";
import { where } from "./_conditions.js";
import { tables } from "./_operands.js";
import { shapeOf } from "./_shape.js";

/** @typedef {import("./_conditions.js").Condition} Condition */
/** @typedef {(name: string) => any} Lookup */

const TOKEN = /'(?:[^']|'')*'|`(?:[^`]|``)*`|\S+/g;
const DEEPEST_NESTING = 200;
// Each AND or OR takes a frame of the stack, and a full stack would pass for the program's own recursion.
const MOST_WORDS = 20_000;
const OPERATORS = new Map([
  ...Object.entries({ "=": "eq", "<>": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge" }),
  ..."eq ne lt le gt ge co cn ca na cs ns cp np".split(" ").map((name) => /** @type {const} */ ([name, name])),
]);
// Valid in a dynamic condition, and beyond this parser: calculations, calls, static attributes, byte comparisons.
const BEYOND = /^(?:[-+*/]|\*\*|div|mod|equiv|instance|byte-\w+|[ozm]|[^'`].*(?:=>.*|\(|\w\+[a-z].*|\([a-z]\w*\)))$/;

/**
 * @param {any} operand a text, or a table of texts
 * @param {Lookup} lookup
 * @returns {import("./_conditions.js").Where}
 */
tables.dynamicWhere = (operand, lookup) => (table) => {
  const source = unwrap(operand);
  const lines = isTable(source) ? source.array() : [source];
  const tokens = lines.flatMap((/** @type {any} */ line) => String(line.get()).match(TOKEN) ?? []);
  // An attribute can be looked up only through a reference that is in the table.
  const followsReference = tokens.some((/** @type {string} */ token) => token.includes("->"));
  const row = followsReference ? table.array()[0] : shapeOf(table).initialRow;
  return tokens.length > 0 && row ? new Parser(tokens, row, lookup).parse() : undefined;
};

class Parser {
  /**
   * @param {string[]} tokens
   * @param {any} row
   * @param {Lookup} lookup
   */
  constructor(tokens, row, lookup) {
    this.tokens = tokens.map((token) => (/^['`]/.test(token) ? token : token.toLowerCase()));
    this.at = 0;
    this.row = row;
    this.lookup = lookup;
  }

  parse() {
    if (this.tokens.length > MOST_WORDS) unsupported(`A dynamic WHERE condition has more than ${MOST_WORDS} words`);
    const beyond = this.tokens.find((token) => BEYOND.test(token) && !readerOf(token)(this.row));
    if (beyond) unsupported(`${beyond.toUpperCase()} in a dynamic WHERE condition is not supported`);
    const condition = this.#disjunction(0);
    return this.at === this.tokens.length ? condition : refuse();
  }

  /**
   * @param {number} depth
   * @returns {Condition}
   */
  #disjunction(depth) {
    let condition = this.#conjunction(depth);
    while (this.#take("or")) condition = where.or(condition, this.#conjunction(depth));
    return condition;
  }

  /** @param {number} depth */
  #conjunction(depth) {
    let condition = this.#factor(depth);
    while (this.#take("and")) condition = where.and(condition, this.#factor(depth));
    return condition;
  }

  /**
   * @param {number} depth
   * @returns {Condition}
   */
  #factor(depth) {
    if (depth > DEEPEST_NESTING) unsupported("A dynamic WHERE condition is nested too deeply");
    if (this.#take("not")) return where.not(this.#factor(depth + 1));
    if (this.#take("(")) {
      const condition = this.#disjunction(depth + 1);
      return this.#take(")") ? condition : refuse();
    }
    const name = this.#next();
    if (!readerOf(name)(this.row)) refuse();
    const isPredicate = this.#take("is");
    const isNegated = this.#take("not");
    const condition = isPredicate ? this.#predicate(name) : this.#comparison(name, isNegated);
    return isNegated ? where.not(condition) : condition;
  }

  /** @param {string} name */
  #predicate(name) {
    const isInitial = where.compare(name, "initial");
    return this.#take("initial") ? isInitial : this.#take("bound") ? where.not(isInitial) : refuse();
  }

  /**
   * @param {string} name
   * @param {boolean} isNegated
   */
  #comparison(name, isNegated) {
    if (this.#take("in")) {
      const ranges = this.#operand();
      return isTable(ranges) ? where.compare(name, "in", ranges) : refuse();
    }
    if (this.#take("between")) {
      const low = this.#operand();
      return this.#take("and") ? where.compare(name, "between", low, this.#operand()) : refuse();
    }
    const operator = OPERATORS.get(this.#next());
    return operator && !isNegated ? where.compare(name, operator, this.#operand()) : refuse();
  }

  #operand() {
    const token = this.#next();
    if (/^(?:'.*'|`.*`)$/s.test(token)) {
      const text = token.slice(1, -1).replaceAll(token[0] + token[0], token[0]);
      return (token[0] === "'" ? new abap.types.Character(text.length) : new abap.types.String()).set(text);
    }
    if (/^[-+]?\d{1,31}$/.test(token)) return dataObject(token.length < 10 ? Number(token) : BigInt(token));
    const [, name, rest] = /^(<\w+>|[\w/]+)(.*)$/.exec(token) ?? refuse();
    const variable = this.lookup(name.toUpperCase()) ?? refuse();
    return readerOf(`table_line${rest.replace(/\[\]$/, "")}`)(unwrap(variable)) ?? refuse();
  }

  /** @param {string} word */
  #take(word) {
    return this.tokens[this.at] === word && ++this.at > 0;
  }

  #next() {
    return this.tokens[this.at++] ?? refuse();
  }
}

/** @returns {never} */
function refuse() {
  return raise("CX_SY_ITAB_DYN_LOOP");
}
