// CO, CA, CS, CP, their negations and their byte forms. Each sets sy-fdpos.
import { abap, replace, sy } from "../core/stock.js";
import { textOf, trimBlanks } from "../values/texts.js";
import { bytesOf, countWork, fullText, isString, upper } from "./_operands.js";

/** @typedef {(left: any, right: any) => boolean} Comparison */
/** @typedef {{character: string, isExact: boolean} | undefined} PatternPart undefined stands for `+` */

define("co", "cn", (left, right) => !hasCharacter(fullText(left), fullText(right), false));
define("ca", "na", (left, right) => hasCharacter(fullText(left), fullText(right), true));
define("cs", "ns", (left, right) => {
  const [text, wanted] = [fullText(left), textOf(right)];
  return found(wanted && !textOf(left) ? -1 : upper(text).indexOf(upper(wanted)), text);
});
define("cp", "np", (left, right) => found(patternOffset(left, right), fullText(left)));

/** @type {Record<string, Comparison>} */
const byteComparisons = {
  co: (left, right) => !hasCharacter(bytesOf(left), bytesOf(right), false),
  ca: (left, right) => hasCharacter(bytesOf(left), bytesOf(right), true),
  cs: (left, right) => found(bytesOf(left).indexOf(bytesOf(right)), bytesOf(left)),
};
for (const [name, negation] of Object.entries({ co: "cn", ca: "na", cs: "ns" })) {
  abap.compare[`byte_${name}`] = byteComparisons[name];
  abap.compare[`byte_${negation}`] = negated(byteComparisons[name]);
}

/**
 * @param {string} name
 * @param {string} negation
 * @param {Comparison} comparison
 */
function define(name, negation, comparison) {
  replace(`compare/${name}`, name, () => comparison);
  replace(`compare/${negation}`, negation, () => negated(comparison));
}

/** @type {(comparison: Comparison) => Comparison} */
function negated(comparison) {
  return (left, right) => !comparison(left, right);
}

/**
 * @param {number} offset
 * @param {string} text
 */
function found(offset, text) {
  countWork(text.length);
  sy.fdpos.set(offset < 0 ? text.length : offset);
  return offset >= 0;
}

/**
 * @param {string} text
 * @param {string} set
 * @param {boolean} isInSet
 */
function hasCharacter(text, set, isInSet) {
  let at = 0;
  while (at < text.length && set.includes(text[at]) !== isInSet) at++;
  return found(at < text.length ? at : -1, text);
}

/**
 * Where the first part of the pattern is in a text that conforms to it, else -1.
 * @param {any} left
 * @param {any} right
 */
function patternOffset(left, right) {
  const text = fullText(left);
  const folded = upper(text);
  const parts = patternParts(right);
  // The blanks that fill a field may be matched by the pattern, and need not be.
  const shortest = isString(left) ? text.length : trimBlanks(text).length;
  let first = 0;
  let at = 0;
  for (const [index, part] of parts.entries()) {
    const isLast = index === parts.length - 1;
    const latest = index === 0 ? Math.min(0, text.length - part.length) : text.length - part.length;
    const fits = () => part.every((one, step) => !one || one.character === (one.isExact ? text : folded)[at + step]);
    if (isLast) at = Math.max(at, shortest - part.length);
    while (at <= latest && !fits()) at++;
    if (at > latest) return -1;
    if (index === 1 && parts[0].length === 0 && part.length > 0) first = at;
    at += part.length;
  }
  return first;
}

/**
 * The pieces of a pattern between its asterisks.
 * @param {any} pattern
 */
function patternParts(pattern) {
  const text = textOf(pattern);
  const endsInEscape = /(?<!#)(##)*#$/.test(text);
  /** @type {PatternPart[][]} */
  const parts = [[]];
  for (const [piece] of (endsInEscape ? fullText(pattern).slice(0, text.length + 1) : text).matchAll(/\*+|#?[^]/g)) {
    const isExact = piece.length === 2;
    if (piece[0] === "*") parts.push([]);
    else parts.at(-1)?.push(piece === "+" ? undefined : { character: isExact ? piece[1] : upper(piece), isExact });
  }
  return parts;
}
