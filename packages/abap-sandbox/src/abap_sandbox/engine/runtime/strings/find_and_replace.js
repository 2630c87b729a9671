// FIND, REPLACE and SEARCH.
import { dump, raise, unsupported } from "../core/errors.js";
import { abap, sy } from "../core/stock.js";
import { isTable, unwrap } from "../core/values.js";
import { textOf } from "../values/texts.js";
import { checkRange, fullText, integerOf, isString, modeOf, storeText, upper } from "./_operands.js";
import { occurrences, regexOfObject, replaced } from "./_search.js";
import { compileRegex } from "./regex/_matcher.js";
import { groupText } from "./regex/_replacement.js";

/** @typedef {Record<string, any>} Options the operands and additions of a statement */
/** @typedef {import("./_search.js").Match} Match */
/** @typedef {{data: any, line: number, full: string, offset: number, text: string}} Area a part of a field or row */
/** @typedef {{line: number, offset: number, text: string, match: Match}} Hit */

abap.statements.find = (/** @type {Options} */ options) => {
  const pattern = patternOf(options, "CX_SY_FIND_INFINITE_LOOP");
  /** @type {Hit[]} */
  const hits = [];
  for (const area of areasOf(options)) {
    for (const match of occurrences(pattern, area.text, options.all ? Infinity : 1)) hits.push({ ...area, match });
    if (!options.all && hits.length > 0) break;
  }
  report(options, hits);
  const last = hits.at(-1);
  if (last)
    options.submatches?.forEach((/** @type {any} */ target, /** @type {number} */ index) =>
      target.set(new abap.types.String().set(groupText(last.text, last.match, index + 1))),
    );
  sy.subrc.set(last ? 0 : 4);
};

abap.statements.replace = (/** @type {Options} */ options) => {
  const mode = modeOf(options);
  const pattern = patternOf(options, "CX_SY_REPLACE_INFINITE_LOOP");
  const replacement = mode.text(options.replacement);
  /** @type {Hit[]} */
  const hits = [];
  let isCut = false;
  for (const area of areasOf(options)) {
    const matches = occurrences(pattern, area.text, options.all ? Infinity : 1);
    if (matches.length === 0) continue;
    const { result, places } = replaced(pattern, area.text, matches, replacement, options.verbatim);
    if (storeArea(options, area, result)) isCut = true;
    const room = isString(area.data) ? Infinity : area.full.length - area.offset;
    for (const place of places) {
      if (place.start <= room) hits.push({ ...area, match: { ...place, end: Math.min(place.end, room) } });
    }
    if (!options.all) break;
  }
  report(options, hits);
  sy.subrc.set(isCut ? 2 : hits.length > 0 ? 0 : 4);
};

abap.statements.replaceSection = (/** @type {Options} */ options) => {
  sy.subrc.set(storeArea(options, areasOf(options)[0], modeOf(options).text(options.replacement)) ? 2 : 0);
};

// In the obsolete form all trailing blanks count.
abap.statements.replaceInto = (/** @type {Options} */ options) => {
  const { full, store } = modeOf(options);
  const [text, pattern] = [full(options.data), full(options.pattern)];
  const length = integerOf(options.length, pattern.length);
  checkRange(0, length, pattern.length);
  const start = text.indexOf(pattern.slice(0, length));
  if (start >= 0) store(options.data, text.slice(0, start) + full(options.replacement) + text.slice(start + length));
  sy.subrc.set(start >= 0 ? 0 : 4);
};

abap.statements.search = (/** @type {Options} */ options) => {
  if (isTable(unwrap(options.data))) unsupported("SEARCH in an internal table is not supported");
  const mode = modeOf(options);
  const text = mode.full(options.data);
  const [first, last] = [integerOf(options.first, 1), integerOf(options.last, Infinity)];
  const pattern = mode.text(options.pattern);
  const area = first < 1 || last <= first ? "" : text.slice(first - 1, last);
  const at = options.bytes ? area.indexOf(pattern) : searchText(upper(area), upper(pattern), options.abbreviated);
  const isFound = pattern !== "" && at >= 0;
  if (isFound && options.mark) {
    const word = /[\p{L}\p{N}]+/gu;
    const start = first - 1 + at;
    const mark = (/** @type {string} */ found, /** @type {number} */ offset) =>
      offset <= start && start < offset + found.length ? upper(found) : found;
    storeText(options.data, fullText(options.data).replace(word, mark));
  }
  sy.fdpos.set(isFound ? at : 0);
  sy.subrc.set(isFound ? 0 : 4);
};

/**
 * @param {string} text
 * @param {string} pattern
 * @param {boolean} isAbbreviated
 */
function searchText(text, pattern, isAbbreviated) {
  if (/^\..+\.$/s.test(pattern)) return text.indexOf(pattern.slice(1, -1));
  if (!isAbbreviated && !/^\*.|.\*$/s.test(pattern)) return text.indexOf(pattern);
  for (const { 0: word, index = 0 } of text.matchAll(/[\p{L}\p{N}]+/gu)) {
    if (isAbbreviated) {
      let at = 0;
      if (word[0] === pattern[0] && [...pattern].every((letter) => (at = word.indexOf(letter, at) + 1))) return index;
    } else if (pattern[0] === "*" ? word.endsWith(pattern.slice(1)) : text.startsWith(pattern.slice(0, -1), index)) {
      return index;
    }
  }
  return -1;
}

/**
 * @param {Options} options
 * @param {string} endlessLoop the exception for all occurrences of nothing
 * @returns {import("./_search.js").Pattern}
 */
function patternOf(options, endlessLoop) {
  const { pattern, pcre, regex, ignoresCase } = options;
  if (unwrap(pattern) instanceof abap.types.ABAPObject) {
    return regexOfObject.get(unwrap(pattern).get()) ?? raise("CX_SY_REF_IS_INITIAL");
  }
  if (pcre || regex) return compileRegex(textOf(pattern), { isPcre: !!pcre, x: !!pcre, i: ignoresCase });
  const substring = modeOf(options).text(pattern);
  if (substring === "" && options.all) raise(endlessLoop);
  return { substring, ignoresCase };
}

/**
 * @param {Options} options
 * @returns {Area[]}
 */
function areasOf(options) {
  if (options.table) return rowAreas(options);
  const full = modeOf(options).full(options.data);
  const offset = integerOf(options.offset);
  const wanted = integerOf(options.length, -1);
  const length = wanted === -1 ? full.length - offset : wanted;
  checkRange(offset, length, full.length);
  return [{ data: options.data, line: 0, full, offset, text: full.slice(offset, offset + length) }];
}

/**
 * @param {Options} options
 * @returns {Area[]}
 */
function rowAreas(options) {
  /** @type {any[]} */
  const rows = unwrap(options.table)[options.replacement ? "rowsToChange" : "array"]();
  const [first, last] = [integerOf(options.firstLine, 1), integerOf(options.lastLine, rows.length)];
  if ((options.firstLine && first < 1) || (options.lastLine && last < 1)) raise("CX_SY_TAB_RANGE_OUT_OF_BOUNDS");
  return rows.slice(first - 1, last).map((data, index) => {
    const line = first + index;
    const full = modeOf(options).full(data);
    const offset = line === first ? integerOf(options.firstOffset) : 0;
    const end = line === last ? integerOf(options.lastOffset, full.length) : full.length;
    if (offset < 0 || offset > full.length || end < 0 || end > full.length) raise("CX_SY_TAB_RANGE_OUT_OF_BOUNDS");
    return { data, line, full, offset, text: full.slice(offset, end) };
  });
}

/**
 * @param {Options} options
 * @param {Area} area
 * @param {string} replacement
 */
function storeArea(options, { data, full, offset, text }, replacement) {
  return modeOf(options).store(data, full.slice(0, offset) + replacement + full.slice(offset + text.length));
}

/**
 * @param {Options} options
 * @param {Hit[]} hits
 */
function report({ count, resultLine, resultOffset, resultLength, results }, hits) {
  const last = hits.at(-1);
  /** @type {(target: any, value: number) => void} */
  const put = (target, value) => target?.set(new abap.types.Integer().set(value));
  put(count, hits.length);
  if (results && isTable(unwrap(results))) {
    unwrap(results).clear();
    for (const hit of hits) fillResult(unwrap(results).appendInitial(), hit);
  } else if (results && last) fillResult(unwrap(results), last);
  if (!last) return;
  put(resultLine, last.line);
  put(resultOffset, last.offset + last.match.start);
  put(resultLength, last.match.end - last.match.start);
}

/**
 * @param {any} result a MATCH_RESULT or REPL_RESULT
 * @param {Omit<Hit, "text">} hit
 */
export function fillResult(result, { line, offset, match }) {
  const fields = result.get();
  if (!fields?.line || !fields.offset || !fields.length) dump("OBJECTS_NOT_COMPATIBLE", "RESULTS has the wrong type");
  result.clear();
  fields.line.set(line);
  fields.offset.set(offset + match.start);
  fields.length.set(match.end - match.start);
  for (let index = 2; index < match.spans.length; index += 2) {
    const [start, end] = match.spans.slice(index);
    const submatch = fields.submatches.appendInitial().get();
    submatch.offset.set(end < 0 ? -1 : offset + start);
    submatch.length.set(end - start);
  }
}
