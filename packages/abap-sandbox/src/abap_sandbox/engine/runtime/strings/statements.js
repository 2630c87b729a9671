// The statements that join, split and change character and byte strings.
import { dump } from "../core/errors.js";
import { abap, sy } from "../core/stock.js";
import { unwrap } from "../core/values.js";
import { textOf, trimBlanks } from "../values/texts.js";
import {
  BYTE_MODE,
  allowedLength,
  countWork,
  fullText,
  integerOf,
  isString,
  lower,
  modeOf,
  storeText,
  upper,
} from "./_operands.js";

/** @typedef {Record<string, any>} Options the operands and additions of a statement */

abap.statements.concatenate = (/** @type {Options} */ options) => {
  const mode = modeOf(options);
  /** @type {string[]} */
  const parts = (options.sources ?? unwrap(options.table).array()).map(options.keepsBlanks ? mode.full : mode.text);
  const separator = options.separator ? mode.full(options.separator) : "";
  // Unlike join, + does not copy a long first operand.
  const text = parts.length > 0 ? parts.reduce((joined, part) => joined + separator + part) : "";
  countWork(allowedLength(text.length) - (parts[0]?.length ?? 0));
  sy.subrc.set(mode.store(options.target, text) ? 4 : 0);
};

abap.statements.split = (/** @type {Options} */ options) => {
  const mode = modeOf(options);
  const [text, separator] = [mode.text(options.source), mode.full(options.separator)];
  const keepsBlanks = options.bytes || isString(options.source);
  const segments = separator ? text.split(separator) : [text];
  let targets = options.targets;
  countWork(text.length + 32 * segments.length);
  if (options.table) {
    const table = unwrap(options.table);
    if (segments.at(-1) === "") segments.pop();
    table.clear();
    targets = segments.map(() => table.getRowType().clone());
  } else segments.push(segments.splice(targets.length - 1).join(separator));
  const cuts = targets.map((/** @type {any} */ target, /** @type {number} */ index) =>
    mode.store(target, keepsBlanks ? (segments[index] ?? "") : trimBlanks(segments[index] ?? "")),
  );
  if (options.table) for (const row of targets) unwrap(options.table).append(row);
  sy.subrc.set(cuts.includes(true) ? 4 : 0);
};

abap.statements.shift = (/** @type {Options} */ options) => {
  const mode = modeOf(options);
  const text = mode.full(options.target);
  const places = placesToShift(options, text);
  if (places <= 0 || (options.circular && text === "")) return;
  let result = text.slice(places);
  if (options.circular) {
    const cut = options.right ? text.length - (places % text.length) : places % text.length;
    result = text.slice(cut) + text.slice(0, cut);
  } else if (options.trailing) result = text.slice(0, -places).padStart(text.length, mode.filler);
  else if (options.right) result = mode.filler.repeat(allowedLength(places)) + text;
  mode.store(options.target, result);
};

/**
 * @param {Options} options
 * @param {string} text
 */
function placesToShift(options, text) {
  const { full } = modeOf(options);
  if (options.upTo) {
    const wanted = full(options.upTo);
    const start = text.indexOf(wanted);
    sy.subrc.set(start < 0 ? 4 : 0);
    return start >= 0 && options.right ? text.length - start - wanted.length : start;
  }
  if (!options.leading && !options.trailing) return integerOf(options.places, 1);
  return countAtEdge(text, full(options.leading ?? options.trailing), !!options.trailing);
}

/**
 * How many characters at one end of the text are in the set.
 * @param {string} text
 * @param {string} set
 * @param {boolean} atEnd
 */
export function countAtEdge(text, set, atEnd) {
  let count = 0;
  while (count < text.length && set.includes(text[atEnd ? text.length - 1 - count : count])) count++;
  return count;
}

abap.statements.condense = (/** @type {Options} */ { target, noGaps }) => {
  const words = fullText(target).split(" ").filter(Boolean);
  storeText(target, words.join(noGaps ? "" : " "));
};

abap.statements.translate = (/** @type {Options} */ { target, toUpper, pairs }) => {
  const text = fullText(target);
  countWork(text.length);
  if (!pairs) return void storeText(target, toUpper ? upper(text) : lower(text));
  const mask = fullText(pairs);
  /** @type {Map<string, string>} */
  const mapping = new Map();
  for (let at = 0; at + 1 < mask.length; at += 2) if (!mapping.has(mask[at])) mapping.set(mask[at], mask[at + 1]);
  storeText(
    target,
    text.replace(/[^]/g, (character) => mapping.get(character) ?? character),
  );
};

abap.statements.overlay = (/** @type {Options} */ { target, source, only }) => {
  const [cover, mask] = [fullText(source), only ? fullText(only) : " "];
  let subrc = 4;
  const text = fullText(target).replace(/[^]/g, (character, at) => {
    if (at >= cover.length || !mask.includes(character)) return character;
    subrc = 0;
    return cover[at];
  });
  storeText(target, text);
  sy.subrc.set(subrc);
};

abap.statements.unpack = (/** @type {Options} */ { source, target }) => {
  const value = unwrap(source);
  const isPacked = value instanceof abap.types.Packed;
  const packed = isPacked ? value : new abap.types.Packed({ length: 16, decimals: 0 }).set(value);
  const length = isString(target) ? 2 * packed.getLength() - 1 : fullText(target).length;
  storeText(target, textOf(packed).replace(/\D/g, "").padStart(length, "0").slice(-length));
};

abap.statements.getBit = (/** @type {Options} */ { position, data, target }) => {
  const { byte, mask } = locateBit(position, data);
  if (mask) target.set(new abap.types.Integer().set(byte & mask ? 1 : 0));
};

abap.statements.setBit = (/** @type {Options} */ { position, data, value }) => {
  const { bytes, at, byte, mask } = locateBit(position, data);
  const bit = integerOf(value, 1);
  if (bit !== 0 && bit !== 1) dump("BIT_NO_BIT_VALUE", "SET BIT takes 0 or 1");
  const changed = String.fromCharCode(bit ? byte | mask : byte & ~mask);
  if (mask) BYTE_MODE.store(data, bytes.slice(0, at) + changed + bytes.slice(at + 1));
};

/**
 * Sets sy-subrc. The mask is 0 for a bit past the end.
 * @param {any} position
 * @param {any} data
 */
function locateBit(position, data) {
  const index = integerOf(position) - 1;
  if (index < 0) dump("BIT_OFFSET_NOT_POSITIVE", "Bits are counted from 1");
  const bytes = BYTE_MODE.full(data);
  const at = index >> 3;
  sy.subrc.set(at < bytes.length ? 0 : 4);
  return { bytes, at, byte: bytes.charCodeAt(at), mask: at < bytes.length ? 0x80 >> (index % 8) : 0 };
}
