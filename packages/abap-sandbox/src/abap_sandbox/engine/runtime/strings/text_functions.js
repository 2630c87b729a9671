// The built-in functions that measure a text or make a new one.
import { abap } from "../core/stock.js";
import { unwrap } from "../core/values.js";
import { textOf, trimBlanks } from "../values/texts.js";
import { areaOf, defineFunctions, illegalArgument } from "./_functions.js";
import {
  allowedLength,
  checkRange,
  countWork,
  fullText,
  integerOf,
  lower,
  stringOf,
  toHex,
  upper,
} from "./_operands.js";
import { reversed } from "./_search.js";
import { countAtEdge } from "./statements.js";

/** @typedef {import("./_functions.js").Arguments} Arguments */

defineFunctions({
  strlen: (text) => text.length,
  numofchar: (text) => trimBlanks(text).length,
  charlen: (_, { val }) => [...fullText(val).slice(0, 2)][0]?.length ?? 0,
  char_off(text, { add, off }) {
    checkRange(integerOf(off), 0, text.length);
    const offset = integerOf(off) + integerOf(add);
    return offset >= 0 && offset < text.length ? offset : -1;
  },
  to_upper: upper,
  to_lower: lower,
  reverse: reversed,
  substring: (text, input) => areaOf(text, input).area,
  shift_left: (text, input) => shifted(text, input, false),
  shift_right: (text, input) => shifted(text, input, true),
  cmax: (_, input) =>
    Object.values(input)
      .map(textOf)
      .reduce((best, text) => (text > best ? text : best)),
  cmin: (_, input) =>
    Object.values(input)
      .map(textOf)
      .reduce((best, text) => (text < best ? text : best)),
  repeat(text, { occ }) {
    const count = integerOf(occ);
    allowedLength(text.length * count);
    return count < 0 ? illegalArgument() : text.repeat(count);
  },
  insert(text, { sub, off }) {
    const { offset, area } = areaOf(text, { off });
    return text.slice(0, offset) + textOf(sub) + area;
  },
  condense(text, { del = " ", from = " ", to = " " }) {
    const [outer, inner, replacement] = [textOf(del), textOf(from), textOf(to).slice(0, 1)];
    const kept = text.slice(countAtEdge(text, outer, false), text.length - countAtEdge(text, outer, true));
    return kept.replace(/[^]/g, (character, at) => {
      if (!inner.includes(character)) return character;
      return at > 0 && inner.includes(kept[at - 1]) ? "" : replacement;
    });
  },
  translate(text, input) {
    const [from, to] = [textOf(input.from), textOf(input.to)];
    return text.replace(/[^]/g, (one) => (from.includes(one) ? to.charAt(from.indexOf(one)) : one));
  },
  segment(text, { index, sep = " ", space }) {
    const limit = textOf(space ?? sep) || illegalArgument();
    const uniform = space ? text.replace(/[^]/g, (one) => (limit.includes(one) ? limit[0] : one)) : text;
    const segments = space ? uniform.split(limit[0]).filter(Boolean) : text.split(limit);
    const number = integerOf(index) || illegalArgument();
    countWork(text.length);
    return segments.at(number > 0 ? number - 1 : number) ?? illegalArgument();
  },
  to_mixed(text, input) {
    const { separator, least, isUpper } = mixedCaseRules(input);
    let result = isUpper === undefined ? text.charAt(0) : (isUpper ? upper : lower)(text.charAt(0));
    for (let at = 1, count = 1; at < text.length; at++, count++) {
      const startsWord = text[at] === separator && count >= least && at + 1 < text.length;
      result += startsWord ? upper(text[++at]) : lower(text[at]);
      if (startsWord) count = 0;
    }
    return result;
  },
  from_mixed(text, input) {
    const { separator, least, isUpper } = mixedCaseRules(input);
    let wordStart = 0;
    const separated = text.replace(/\p{Lu}/gu, (letter, at) => {
      if (at === 0 || at - wordStart < least) return letter;
      wordStart = at;
      return separator + letter;
    });
    return isUpper === false ? lower(separated) : upper(separated);
  },
  distance(_, { val1, val2, max }) {
    const [left, right, limit] = [textOf(val1), textOf(val2), integerOf(max)];
    if (limit < 0) illegalArgument();
    countWork(16 * left.length * right.length);
    let row = Array.from({ length: right.length + 1 }, (_, index) => index);
    for (let at = 0; at < left.length; at++) {
      const above = row;
      row = [at + 1];
      for (let to = 0; to < right.length; to++) {
        row.push(Math.min(row[to] + 1, above[to + 1] + 1, above[to] + Number(left[at] !== right[to])));
      }
    }
    return Math.min(row[right.length], limit || Infinity);
  },
});

abap.builtin.concat_lines_of = (/** @type {Arguments} */ input) =>
  stringOf(
    unwrap(input.table ?? input)
      .array()
      .map(textOf)
      .join(textOf(input.sep ?? "")),
  );

abap.builtin.boolc = (/** @type {boolean} */ isTrue) => stringOf(isTrue ? "X" : " ");

// A positive `bit` sets that bit, a negative one all up to it.
abap.builtin.boolx = (/** @type {Arguments} */ { bool, bit }) => {
  const position = textOf(bool) ? integerOf(bit) : 0;
  const last = Math.abs(position) - 1;
  const head = (position > 0 ? "\0" : "\xff").repeat(allowedLength(Math.max(last, 0) >> 3));
  const tail = String.fromCharCode(position > 0 ? 0x80 >> (last % 8) : (0xff80 >> (last % 8)) & 0xff);
  return new abap.types.XString().set(position === 0 ? "" : toHex(head + tail));
};

/** @type {(text: string, input: Arguments, toRight: boolean) => string} */
function shifted(text, { places, circular, sub = " " }, toRight) {
  if (places || circular) {
    const count = integerOf(places ?? circular);
    checkRange(0, count, text.length);
    const cut = toRight ? text.length - count : count;
    if (circular) return text.slice(cut) + text.slice(0, cut);
    return toRight ? text.slice(0, cut) : text.slice(cut);
  }
  const part = textOf(sub);
  let [start, end] = [0, text.length];
  while (part && !toRight && text.startsWith(part, start)) start += part.length;
  while (part && toRight && text.endsWith(part, end)) end -= part.length;
  return text.slice(start, end);
}

/** @param {Arguments} input */
function mixedCaseRules({ sep = "_", min, case: sample }) {
  const least = integerOf(min, 1);
  if (least < 0) illegalArgument();
  return {
    separator: textOf(sep)[0] ?? illegalArgument(),
    least,
    isUpper: sample && /^\p{Lu}/u.test(fullText(sample)),
  };
}
