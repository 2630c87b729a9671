// Parses ABAP's two kinds of regular expression: POSIX (Boost's dialect) and PCRE.
import { CLASSES, inEitherCase, isWord, propertyTest } from "./_characters.js";

/** @typedef {import("./_characters.js").Test} Test */
/** @typedef {{type: string, [field: string]: any}} Term */
/** @typedef {{isPcre: boolean, i?: boolean, x?: boolean, m?: boolean, s?: boolean, U?: boolean, n?: boolean}} Flags */

export class InvalidRegex extends Error {}
export class UnsupportedRegex extends Error {}

const MAX_NESTING = 250;
/** @type {Record<string, number>} */
const CONTROLS = { a: 7, e: 27, f: 12, n: 10, r: 13, t: 9 };
/** @type {Record<string, string>} */
const COMMON_CLASSES = { d: "digit", s: "space", w: "word" };
const PCRE_CLASSES = { ...COMMON_CLASSES, h: "blank", v: "vertical" };
const POSIX_CLASSES = { ...COMMON_CLASSES, l: "lower", u: "upper" };

/** @type {Record<string, (text: string, at: number) => boolean>} */
const ANCHORS = {
  A: (_, at) => at === 0,
  z: (text, at) => at === text.length,
  Z: (text, at) => text.length - at <= 2 && /^(\r\n|\r|\n)?$/.test(text.slice(at)),
  b: (text, at) => wordAt(text, at - 1) !== wordAt(text, at),
  B: (text, at) => wordAt(text, at - 1) === wordAt(text, at),
  "<": (text, at) => !wordAt(text, at - 1) && wordAt(text, at),
  ">": (text, at) => wordAt(text, at - 1) && !wordAt(text, at),
  "^": (text, at) => at === 0 || (isBreak(text.charCodeAt(at - 1)) && !text.startsWith("\r\n", at - 1)),
  $: (text, at) => at === text.length || (isBreak(text.charCodeAt(at)) && !(at && text.startsWith("\r\n", at - 1))),
};

export class Parser {
  at = 0;
  depth = 0;
  /** @type {Term[]} the whole pattern, then its groups */
  groups = [{ type: "group" }];
  /** @type {Map<string, number>} */
  names = new Map();
  /** @type {Term[]} the terms that refer to a group */
  references = [];

  /**
   * @param {string} source
   * @param {Flags} flags
   */
  constructor(source, flags) {
    this.source = source;
    this.flags = { ...flags };
    if (source === "") this.fail();
    this.groups[0].body = this.alternatives();
    if (this.at < source.length) this.fail();
    for (const term of this.references) {
      term.index = /^\d+$/.test(term.name) ? Number(term.name) : this.names.get(term.name);
      if (!this.groups[term.index]) this.fail();
    }
  }

  /** @returns {never} */
  fail() {
    throw new InvalidRegex(`The regular expression '${this.source}' is invalid in character position ${this.at}`);
  }

  /** @param {RegExp} sticky */
  take(sticky) {
    sticky.lastIndex = this.at;
    const found = sticky.exec(this.source);
    if (found) this.at = sticky.lastIndex;
    return found;
  }

  /** @param {RegExp} sticky */
  takePcre(sticky) {
    return this.flags.isPcre ? this.take(sticky) : null;
  }

  skipLayout() {
    while (this.takePcre(/\(\?#[^)]*\)|\\E/y) || (this.flags.x && this.take(/[ \t-\r]+|#[^\r\n]*/y)));
  }

  /** @returns {Term} */
  alternatives() {
    /** @type {Term[][]} */
    const options = [[]];
    for (this.skipLayout(); this.at < this.source.length && this.source[this.at] !== ")"; this.skipLayout()) {
      const terms = options[options.length - 1];
      const quoted = this.take(/\\Q([^]*?)(?:\\E|$)/y);
      if (quoted) terms.push(...quoted[1].split("").map((character) => this.literal(character.charCodeAt(0))));
      else if (this.take(/\|/y)) options.push([]);
      else terms.push(this.atom());
      if (terms.length > 0 && terms === options.at(-1)) terms.push(this.repeated(/** @type {Term} */ (terms.pop())));
    }
    return { type: "alternatives", options };
  }

  /**
   * @param {Term} body
   * @returns {Term}
   */
  repeated(body) {
    this.skipLayout();
    const found = this.take(/[*+?]|\{(\d+)(,(\d*))?\}/y);
    if (!found) return body;
    const min = found[1] ? Number(found[1]) : Number(found[0] === "+");
    const max = found[0] === "?" ? 1 : found[1] && !found[2] ? min : Number(found[3] || Infinity);
    if (min > max || min > 65535 || (body.type === "anchor" && this.flags.isPcre)) this.fail();
    // POSIX has no lazy or possessive repetition: there the second sign has nothing to repeat.
    const manner = this.takePcre(/[?+]/y)?.[0];
    const repeat = { type: "repeat", body, min, max, lazy: manner !== "+" && (manner === "?") !== !!this.flags.U };
    return manner === "+" ? { type: "atomic", body: repeat } : repeat;
  }

  /** @returns {Term} */
  atom() {
    const { isPcre, m, s } = this.flags;
    if (this.take(isPcre ? /[*+?]|\{\d+(,\d*)?\}/y : /[*+?{]/y)) this.fail();
    const character = this.source[this.at++];
    if (character === "(") return this.parenthesized();
    if (character === "[") return this.set();
    if (character === "\\") return this.escape();
    if (character === ".") return oneOf(s || !isPcre ? () => true : (code) => !isBreak(code));
    if (character === "^") return { type: "anchor", test: ANCHORS[m || !isPcre ? "^" : "A"] };
    if (character === "$") return { type: "anchor", test: ANCHORS[m || !isPcre ? "$" : "Z"] };
    return this.literal(character.charCodeAt(0));
  }

  /** @param {number} code */
  literal(code) {
    const test = (/** @type {number} */ other) => other === code;
    return oneOf(this.flags.i ? inEitherCase(test) : test);
  }

  /** @returns {Term} */
  parenthesized() {
    let found;
    if (this.takePcre(/\*[A-Z]|\?[|C]|\?\((?![<']?\w+[>']?\))|\?\((R|DEFINE)/y)) {
      throw new UnsupportedRegex("Verbs, callouts, branch resets and such conditions in a regular expression");
    }
    if ((found = this.takePcre(/\?(?:R|([-+]?\d+)|(?:&|P>)(\w+))\)/y))) {
      return this.reference({ type: "call" }, found[1] ?? found[2] ?? "0");
    }
    if ((found = this.takePcre(/\?P=(\w+)\)/y))) return this.backReference(found[1]);
    const outer = this.flags;
    this.flags = { ...outer };
    if ((found = this.takePcre(/\?([imnsxU]*)(?:-([imnsxU]*))?([:)])/y))) {
      for (const flag of found[1]) Object.assign(this.flags, { [flag]: true });
      for (const flag of found[2] ?? "") Object.assign(this.flags, { [flag]: false });
      if (found[3] === ")") return { type: "anchor", test: () => true };
    }
    const term = found ? { type: "plain" } : this.groupHead();
    if (++this.depth > MAX_NESTING) this.fail();
    const body = this.alternatives();
    this.depth--;
    if (!this.take(/\)/y) || (term.type === "condition" && body.options.length > 2)) this.fail();
    if (term.type === "behind" && body.options.map(widthOf).includes(NaN)) this.fail();
    this.flags = outer;
    return term.type === "plain" ? body : Object.assign(term, { body });
  }

  /** @returns {Term} */
  groupHead() {
    let found;
    if (this.take(/\?:/y)) return { type: "plain" };
    if (this.take(/\?>/y)) return { type: "atomic" };
    if ((found = this.take(/\?([=!])/y))) return { type: "ahead", wanted: found[1] === "=" };
    if ((found = this.takePcre(/\?<([=!])/y))) return { type: "behind", wanted: found[1] === "=" };
    if ((found = this.takePcre(/\?\([<']?(\w+)[>']?\)/y))) return this.reference({ type: "condition" }, found[1]);
    if ((found = this.takePcre(/\?(?:P?<|')([A-Za-z_]\w*)[>']/y))) {
      if (this.names.has(found[1])) this.fail();
      this.names.set(found[1], this.groups.length);
    } else if (this.flags.n) return { type: "plain" };
    const group = { type: "group", index: this.groups.length };
    this.groups.push(group);
    return group;
  }

  /**
   * @param {Term} term
   * @param {string} name a name, a number, or a number that counts from here
   */
  reference(term, name) {
    const relative = this.groups.length + Number(name) - Number(name[0] === "+");
    this.references.push(Object.assign(term, { name: /^[-+]/.test(name) ? String(relative) : name }));
    return term;
  }

  /** @param {string} name */
  backReference(name) {
    return this.reference({ type: "backReference", ignoresCase: this.flags.i }, name);
  }

  /** @returns {Term} */
  escape() {
    const { isPcre } = this.flags;
    let found;
    if ((found = this.take(isPcre ? /[AzZbB]/y : /[AzZbB<>]/y))) return { type: "anchor", test: ANCHORS[found[0]] };
    if ((found = this.take(isPcre ? /[1-9]\d*/y : /[1-9]/y))) return this.backReference(found[0]);
    if ((found = this.takePcre(/g(-?\d+)|g\{(-?\w+)\}|k[<{'](\w+)[>}']/y))) {
      return this.backReference(found[1] ?? found[2] ?? found[3]);
    }
    if (this.takePcre(/K/y)) return { type: "restart" };
    if (this.takePcre(/N/y)) return oneOf((code) => !isBreak(code));
    if (this.takePcre(/R/y)) {
      const options = [[this.literal(13), this.literal(10)], [oneOf(CLASSES.vertical)]];
      return { type: "atomic", body: { type: "alternatives", options } };
    }
    if (this.take(isPcre ? /[CGXgo]/y : /[CGX`']/y)) throw new UnsupportedRegex(`\\${this.source[this.at - 1]}`);
    const member = this.escapedMember();
    return typeof member === "number" ? this.literal(member) : oneOf(member);
  }

  /** @returns {number | Test} the code of one character, or a class */
  escapedMember() {
    let found;
    if ((found = this.take(/x(?:\{([\da-f]+)\}|([\da-f]{1,2}))/iy))) return parseInt(found[1] ?? found[2], 16);
    if ((found = this.take(/0[0-7]{0,2}/y))) return parseInt(found[0], 8);
    if ((found = this.take(/c([A-Za-z])/y))) return found[1].charCodeAt(0) % 32;
    if ((found = this.takePcre(/([pP])(?:\{(\^?)([\w&]+)\}|(\w))/y))) {
      return negatedIf((found[1] === "P") !== !!found[2], propertyTest(found[3] ?? found[4]) ?? this.fail());
    }
    const character = this.source[this.at++] ?? this.fail();
    const lower = character.toLowerCase();
    const name = /** @type {Record<string, string>} */ (this.flags.isPcre ? PCRE_CLASSES : POSIX_CLASSES)[lower];
    if (name) return negatedIf(character !== lower, this.namedClass(name));
    if (character in CONTROLS) return CONTROLS[character];
    if (character === "v") return 11;
    if (this.flags.isPcre && /[a-z]/.test(lower)) this.fail();
    return character.charCodeAt(0);
  }

  /** @param {string} name */
  namedClass(name) {
    if (!Object.hasOwn(CLASSES, name)) this.fail();
    return CLASSES[this.flags.i && /lower|upper/.test(name) ? "alpha" : name];
  }

  /** @returns {Term} */
  set() {
    if (this.takePcre(/:\w+:\]/y)) this.fail();
    const isNegated = !!this.take(/\^/y);
    /** @type {Test[]} */
    const tests = [];
    do {
      const low = this.setMember();
      // PCRE2 takes a hyphen after a class, as in [\w-.], for a range that is invalid.
      if (typeof low !== "number" && this.takePcre(/-(?!\])/y)) this.fail();
      if (typeof low !== "number") tests.push(low);
      else {
        const high = this.take(/-(?!\])/y) ? this.setMember() : low;
        if (typeof high !== "number" || high < low) this.fail();
        const test = (/** @type {number} */ code) => code >= low && code <= high;
        tests.push(this.flags.i ? inEitherCase(test) : test);
      }
    } while (!this.take(/\]/y));
    return oneOf((code) => tests.some((test) => test(code)) !== isNegated);
  }

  /** @returns {number | Test} */
  setMember() {
    const named = this.take(/\[:(\^?)(\w+):\]/y);
    if (named) return negatedIf(!!named[1], this.namedClass(named[2]));
    if (this.take(/\[([=.]).+?\1\]|\\Q/y)) throw new UnsupportedRegex("Collating elements and \\Q in a set");
    if (this.takePcre(/\\b/y)) return 8;
    if (this.take(/\\/y)) return this.escapedMember();
    return (this.source[this.at++] ?? this.fail()).charCodeAt(0);
  }
}

/**
 * The number of characters that the terms always match, or NaN.
 * @param {Term[]} terms
 * @returns {number}
 */
export function widthOf(terms) {
  return terms.reduce((sum, term) => {
    if (term.type === "character") return sum + 1;
    if (["anchor", "ahead", "behind"].includes(term.type)) return sum;
    if (term.type === "group" || term.type === "atomic") return sum + widthOf([term.body]);
    if (term.type === "repeat" && term.min === term.max) return sum + term.min * widthOf([term.body]);
    const widths = new Set(term.options?.map(widthOf));
    return widths.size === 1 ? sum + [...widths][0] : NaN;
  }, 0);
}

/** @param {Test} test */
function oneOf(test) {
  return { type: "character", test };
}

/**
 * @param {boolean} isNegated
 * @param {Test} test
 * @returns {Test}
 */
function negatedIf(isNegated, test) {
  return isNegated ? (code) => !test(code) : test;
}

/** @param {number} code */
function isBreak(code) {
  return code === 10 || code === 13;
}

/**
 * @param {string} text
 * @param {number} at
 */
function wordAt(text, at) {
  return at >= 0 && at < text.length && isWord(text.charCodeAt(at));
}
