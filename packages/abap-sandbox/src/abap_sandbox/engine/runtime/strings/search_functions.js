// The built-in functions that search a text.
import { textOf } from "../values/texts.js";
import { areaOf, defineFunctions, illegalArgument, patternOf } from "./_functions.js";
import { checkRange, countWork, integerOf, upper } from "./_operands.js";
import { occurrence, occurrences, replaced } from "./_search.js";
import { Regex } from "./regex/_matcher.js";

/** @typedef {import("./_functions.js").Arguments} Arguments */

defineFunctions({
  find: (text, input) => locate(text, input)?.start ?? -1,
  find_end: (text, input) => locate(text, input)?.end ?? -1,
  find_any_of: (text, input) => findCharacter(text, input, true),
  find_any_not_of: (text, input) => findCharacter(text, input, false),
  count: (text, input) => occurrences(patternOf(input), areaOf(text, input).area).length,
  count_any_of: (text, input) => offsetsOf(areaOf(text, input).area, textOf(input.sub), true).length,
  count_any_not_of: (text, input) => offsetsOf(areaOf(text, input).area, textOf(input.sub), false).length,
  contains,
  contains_any_of: (text, input) => containsCharacters(text, input, true),
  contains_any_not_of: (text, input) => containsCharacters(text, input, false),
  matches(text, input) {
    const pattern = patternOf(input);
    return pattern instanceof Regex && !!pattern.find(areaOf(text, input).area, 0, { whole: true });
  },
  match(text, input) {
    const found = locate(text, input);
    return found ? text.slice(found.start, found.end) : "";
  },
  substring_from: (text, input) => beside(text, input, "start", false),
  substring_after: (text, input) => beside(text, input, "end", false),
  substring_before: (text, input) => beside(text, input, "start", true),
  substring_to: (text, input) => beside(text, input, "end", true),
  replace(text, input) {
    const replacement = textOf(input.with);
    if (!input.sub && !input.regex && !input.pcre && !input.xpath) {
      const { offset, area } = areaOf(text, { off: input.off, len: input.len ?? 0 });
      return text.slice(0, offset) + replacement + text.slice(offset + area.length);
    }
    const [pattern, number] = [patternOf(input), integerOf(input.occ, 1)];
    const matches = number === 0 ? occurrences(pattern, text) : [occurrence(pattern, text, number) ?? []].flat();
    return replaced(pattern, text, matches, replacement).result;
  },
});

/**
 * @param {string} text
 * @param {Arguments} input
 */
function locate(text, input) {
  const number = integerOf(input.occ, 1) || illegalArgument();
  const { offset, area } = areaOf(text, input, number < 0);
  const found = occurrence(patternOf(input), area, number);
  return found && { start: offset + found.start, end: offset + found.end };
}

/**
 * @param {string} text
 * @param {Arguments} input
 * @param {"start" | "end"} edge of the occurrence
 * @param {boolean} isBefore
 */
function beside(text, input, edge, isBefore) {
  const at = locate(text, { ...input, len: undefined })?.[edge];
  if (at === undefined) return "";
  const length = integerOf(input.len, isBefore ? at : text.length - at);
  const offset = isBefore ? at - length : at;
  checkRange(offset, length, text.length);
  return text.slice(offset, offset + length);
}

/**
 * @param {string} text
 * @param {string} set
 * @param {boolean} isInSet
 * @param {number} [limit]
 */
function offsetsOf(text, set, isInSet, limit = Infinity) {
  const offsets = [];
  let at = 0;
  for (; at < text.length && offsets.length < limit; at++) if (set.includes(text[at]) === isInSet) offsets.push(at);
  countWork(at);
  return offsets;
}

/** @type {(text: string, input: Arguments, isInSet: boolean) => number} */
function findCharacter(text, input, isInSet) {
  const number = integerOf(input.occ, 1) || illegalArgument();
  const { offset, area } = areaOf(text, input, number < 0);
  const set = textOf(input.sub);
  const found = offsetsOf(area, set, isInSet, number > 0 ? number : Infinity).at(number > 0 ? number - 1 : number);
  return found === undefined || set === "" ? -1 : offset + found;
}

/** @param {Arguments} input */
function leastCount(input) {
  const count = integerOf(input.occ, 1);
  return count > 0 ? count : illegalArgument();
}

/** @type {(text: string, input: Arguments) => boolean} */
function contains(text, input) {
  const [pattern, count, { area }] = [patternOf(input), leastCount(input), areaOf(text, input)];
  if (pattern instanceof Regex || input.sub) return occurrences(pattern, area, count).length === count;
  const length = pattern.substring.length * count;
  if (length > area.length) return false;
  const [edge, wanted] = [input.start ? area.slice(0, length) : area.slice(-length), pattern.substring.repeat(count)];
  return pattern.ignoresCase ? upper(edge) === upper(wanted) : edge === wanted;
}

/** @type {(text: string, input: Arguments, isInSet: boolean) => boolean} */
function containsCharacters(text, input, isInSet) {
  const [count, { area }] = [leastCount(input), areaOf(text, input)];
  const set = textOf(input.sub ?? input.start ?? input.end) || illegalArgument();
  const searched = input.sub ? area : input.start ? area.slice(0, count) : area.slice(-count);
  return offsetsOf(searched, set, isInSet, count).length === count;
}
