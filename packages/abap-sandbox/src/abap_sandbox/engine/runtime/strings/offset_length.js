// Access to a part of a field: `text+offset(length)`.
import { dump, raise } from "../core/errors.js";
import { abap } from "../core/stock.js";
import { unwrap } from "../core/values.js";
import { isBytes } from "../values/kinds.js";
import { checkRange, countWork, fullText, integerOf, isString, storeText } from "./_operands.js";

/** @typedef {{offset?: any, length?: any}} Range */

const LONG_TEXT = 4096;

for (const name of "Character Date Hex Numc String Structure Time XString".split(" ")) {
  abap.types[name].prototype.getOffset = function (/** @type {Range} */ range) {
    return partOf(this, range).part;
  };
}

// Generated code calls this with `new`.
abap.OffsetLength = substringView;

/**
 * A data object of the substring's type that reads and writes the field itself.
 * @param {any} data
 * @param {Range} range
 */
function substringView(data, range) {
  const whole = unwrap(data);
  if (isString(whole)) dump("STRING_OFFSET_LENGTH_WRITE", "A part of a string cannot be written to");
  const { part, start, end } = partOf(whole, range);
  const write = (/** @type {string} */ text) => {
    const old = contentOf(whole);
    const changed = old.slice(0, start) + text + old.slice(end);
    if (isBytes(whole)) whole.set(changed);
    else storeText(whole, changed);
  };
  const view = Object.create(part, { value: { get: () => contentOf(whole).slice(start, end), set: write } });
  view.set = (/** @type {any} */ value) => (part.set(value), write(part.get()), view);
  return view;
}

/** @type {(value: any) => string} */
function contentOf(value) {
  return isBytes(value) ? value.get() : fullText(value);
}

/**
 * @param {any} whole
 * @param {Range} [range]
 */
function partOf(whole, range) {
  const content = contentOf(whole);
  // JavaScript joins the pieces of a string that has grown when it is first read.
  if (content.length > LONG_TEXT && content.length > (whole.lengthRead ?? 0)) countWork(content.length);
  if (content.length > LONG_TEXT) whole.lengthRead = content.length;
  const unit = isBytes(whole) ? 2 : 1;
  const size = content.length / unit;
  const offset = integerOf(range?.offset);
  const length = integerOf(range?.length, size - offset);
  checkRange(offset, length, size);
  if (length === 0 && !isString(whole)) raise("CX_SY_RANGE_OUT_OF_BOUNDS", { offset, length, size });
  const [start, end] = [offset * unit, (offset + length) * unit];
  const part = emptyPart(whole, length);
  part.value = content.slice(start, end);
  return { part, start, end };
}

/**
 * @param {any} whole
 * @param {number} length
 */
function emptyPart(whole, length) {
  const { Character, Hex, Numc, String, Structure, XString } = abap.types;
  if (whole instanceof String) return new String();
  if (whole instanceof XString) return new XString();
  if (whole instanceof Hex) return new Hex({ length });
  if (whole instanceof Character || whole instanceof Structure) return new Character(length);
  if (!whole.getOffset) dump("OBJECTS_NOT_CHARLIKE", "Only a character or byte field has an offset and a length");
  return new Numc({ length });
}
