// What the built-in string functions share.
import { raise, unsupported } from "../core/errors.js";
import { abap } from "../core/stock.js";
import { textOf } from "../values/texts.js";
import { checkRange, fullText, integerOf, stringOf } from "./_operands.js";
import { compileRegex } from "./regex/_matcher.js";

/** @typedef {Record<string, any>} Arguments */

/**
 * Makes built-in functions from ones that take the text of `val` and return a JavaScript value.
 * @param {Record<string, (text: string, input: Arguments) => string | number | boolean>} functions
 */
export function defineFunctions(functions) {
  for (const [name, compute] of Object.entries(functions)) {
    abap.builtin[name] = (/** @type {Arguments} */ given) => {
      const input = Object.getPrototypeOf(given) === Object.prototype ? given : { val: given };
      const result = compute(input.val === undefined ? "" : textOf(input.val), input);
      if (typeof result === "string") return stringOf(result);
      if (typeof result === "number") return new abap.types.Integer().set(result);
      return result ? abap.builtin.abap_true : abap.builtin.abap_false;
    };
  }
}

export function illegalArgument() {
  return raise("CX_SY_STRG_PAR_VAL");
}

/**
 * @param {Arguments} input
 * @returns {import("./_search.js").Pattern}
 */
export function patternOf({ sub, start, end, regex, pcre, xpath, case: respectsCase }) {
  if (xpath) unsupported("XPath regular expressions are not supported");
  const ignoresCase = respectsCase !== undefined && !/[^ ]/.test(fullText(respectsCase));
  const source = textOf(sub ?? start ?? end ?? regex ?? pcre) || illegalArgument();
  if (!regex && !pcre) return { substring: source, ignoresCase };
  return compileRegex(source, { isPcre: !!pcre, x: !!pcre, i: ignoresCase });
}

/**
 * The part of the text that `off` and `len` name. In a search from the right, `off` is where it ends.
 * @param {string} text
 * @param {Arguments} input
 * @param {boolean} [fromRight]
 */
export function areaOf(text, { off, len }, fromRight) {
  const edge = integerOf(off, fromRight ? text.length : 0);
  const length = integerOf(len, fromRight ? edge : text.length - edge);
  const offset = fromRight ? edge - length : edge;
  checkRange(offset, length, text.length);
  return { offset, area: text.slice(offset, offset + length) };
}
