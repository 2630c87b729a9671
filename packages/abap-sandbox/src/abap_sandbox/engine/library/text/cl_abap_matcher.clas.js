import { raise } from "../../runtime/core/errors.js";
import { abap } from "../../runtime/core/stock.js";
import { regexOfObject, replaced } from "../../runtime/strings/_search.js";
import { fillResult } from "../../runtime/strings/find_and_replace.js";
import { groupText } from "../../runtime/strings/regex/_replacement.js";
import { textOf } from "../../runtime/values/texts.js";

/** @typedef {import("../../runtime/strings/_search.js").Match} Match */

/** @type {WeakMap<object, {from: number, notEmpty: boolean, match?: Match}>} */
const states = new WeakMap();
/** @type {any} */
let lastMatcher;

/** @type {import("../native.js").Methods} */
export const methods = {
  create: ({ matcher }, _, supplied) => matcher.set(createMatcher("create_posix", supplied)),
  create_pcre: ({ matcher }, _, supplied) => matcher.set(createMatcher("create_pcre", supplied)),
  matches: ({ success }, _, supplied) => success.set((lastMatcher = createMatcher("create_posix", supplied)).match()),
  contains({ success }, _, supplied) {
    success.set((lastMatcher = createMatcher("create_posix", supplied)).find_next());
  },
  get_object: ({ matcher }) => matcher.set(lastMatcher ?? matcher),
  find_next: ({ success }, me) => success.set(advance(me) ? "X" : " "),
  match: ({ success }, me) => success.set(advance(me, true) ? "X" : " "),
  find_all({ matches }, me) {
    for (let match; (match = advance(me));) fillResult(matches.appendInitial(), { line: 0, offset: 0, match });
  },
  replace_found({ newtext, success }, me) {
    replace(me, [currentMatch(me)], newtext);
    success.set("X");
  },
  replace_all({ newtext, count }, me) {
    const matches = [];
    for (let match; (match = advance(me));) matches.push(match);
    replace(me, matches, newtext);
    count.set(matches.length);
  },
  get_match: ({ match }, me) => fillResult(match, { line: 0, offset: 0, match: currentMatch(me) }),
  get_line: (_, me) => void currentMatch(me),
  get_offset: ({ index, offset }, me) => offset.set(currentMatch(me, index).spans[2 * index.get()]),
  get_length: ({ index, length }, me) => length.set(submatchOf(me, index).length),
  get_submatch: ({ index, submatch }, me) => submatch.set(submatchOf(me, index)),
};

/**
 * @param {string} factory of CL_ABAP_REGEX
 * @param {Record<string, any>} supplied
 */
function createMatcher(factory, supplied) {
  return abap.Classes.CL_ABAP_REGEX[factory](supplied)
    .get()
    .create_matcher({ text: supplied.text, table: supplied.table })
    .get();
}

/** @param {any} me */
function regexOf(me) {
  return regexOfObject.get(me.regex.get()) ?? raise("CX_SY_REF_IS_INITIAL");
}

/**
 * @param {any} me
 * @param {boolean} [whole] the rest of the text has to match
 */
function advance(me, whole) {
  const { from = 0, notEmpty = false } = states.get(me) ?? {};
  const match = regexOf(me).find(me.text.get(), from, { whole, notEmpty });
  states.set(me, match ? { from: match.end, notEmpty: match.start === match.end, match } : { from, notEmpty });
  return match;
}

/**
 * @param {any} me
 * @param {any} [index] a group that has to exist
 */
function currentMatch(me, index) {
  const match = states.get(me)?.match;
  return match && (!index || match.spans[2 * index.get()] !== undefined) ? match : raise("CX_SY_MATCHER");
}

/** @type {(me: any, index: any) => string} */
function submatchOf(me, index) {
  return groupText(me.text.get(), currentMatch(me, index), index.get());
}

/** @type {(me: any, matches: Match[], newtext: any) => void} */
function replace(me, matches, newtext) {
  const { result, places } = replaced(regexOf(me), me.text.get(), matches, textOf(newtext));
  me.text.set(result);
  const last = places.at(-1);
  if (last) states.set(me, { from: last.end, notEmpty: states.get(me)?.notEmpty ?? false });
}
