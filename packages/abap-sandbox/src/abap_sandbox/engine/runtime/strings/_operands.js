// Reading and writing the operands of character and byte processing.
import { dump, raise } from "../core/errors.js";
import { takeSteps } from "../core/limits.js";
import { abap, session } from "../core/stock.js";
import { isTable, unwrap } from "../core/values.js";
import { isBytes } from "../values/kinds.js";
import { leavesOf } from "../values/layout.js";
import { integerOf as convertedToInteger } from "../values/numbers.js";
import { flatText, isFixedText, leadingText, spread } from "../values/structures.js";
import { textOf, trimBlanks } from "../values/texts.js";

const CHARACTERS_PER_STEP = 64;

/**
 * How a statement treats its operands. In byte mode a text has one character for each byte.
 * @typedef {object} Mode
 * @property {(data: any) => string} full the content with its trailing blanks
 * @property {(data: any) => string} text the content without the trailing blanks of a field of fixed length
 * @property {(target: any, text: string) => boolean} store assigns with no conversion; true if something was cut off
 * @property {string} filler
 */

/** @type {Mode} */
const CHARACTER_MODE = { full: fullText, text: textOf, store: storeText, filler: " " };
/** @type {Mode} */
export const BYTE_MODE = { full: bytesOf, text: bytesOf, store: storeBytes, filler: "\0" };

/** @param {{bytes?: boolean}} options */
export function modeOf({ bytes }) {
  return bytes ? BYTE_MODE : CHARACTER_MODE;
}

/** @param {any} data */
export function isString(data) {
  const value = unwrap(data);
  return value instanceof abap.types.String || value instanceof abap.types.XString;
}

/**
 * @param {any} data
 * @returns {string}
 */
export function fullText(data) {
  if (typeof data === "string") return data;
  const value = unwrap(data);
  if (value instanceof abap.types.String || isFixedText(value)) return value.get();
  if (value instanceof abap.types.Structure) return flatText(value);
  if (isTable(value)) dump("OBJECTS_NOT_CHARLIKE", "An internal table is not character-like");
  return textOf(value);
}

/**
 * @param {any} target
 * @param {string} text
 */
export function storeText(target, text) {
  const value = unwrap(target);
  if (!isFixedText(value) && !(value instanceof abap.types.Structure)) {
    if (!(value instanceof abap.types.String)) dump("OBJECTS_NOT_CHARLIKE", "The target is not character-like");
    value.set(text);
    return false;
  }
  const room = spread(leadingText(leavesOf(value)), text);
  return text.length > room && trimBlanks(text).length > room;
}

/** @param {any} data */
export function bytesOf(data) {
  const value = unwrap(data);
  if (!isBytes(value)) dump("OBJECTS_NOT_BYTELIKE", "The operand is not byte-like");
  return fromHex(value.get());
}

/** @param {string} hex */
export function fromHex(hex) {
  return hex.replace(/../g, (pair) => String.fromCharCode(parseInt(pair, 16)));
}

/** @param {string} bytes */
export function toHex(bytes) {
  return bytes.replace(/[^]/g, (byte) => byte.charCodeAt(0).toString(16).padStart(2, "0")).toUpperCase();
}

/**
 * @param {any} target
 * @param {string} bytes
 */
function storeBytes(target, bytes) {
  unwrap(target).set(new abap.types.XString().set(toHex(bytes)));
  return unwrap(target).get().length < 2 * bytes.length;
}

/**
 * An operand in a position of type i.
 * @param {any} data
 * @param {number} [otherwise] for one that is left out
 * @returns {number}
 */
export function integerOf(data, otherwise = 0) {
  return data === undefined || typeof data === "number" ? (data ?? otherwise) : convertedToInteger(data);
}

/** @param {string} text */
export function stringOf(text) {
  if (text.length > CHARACTERS_PER_STEP) countWork(text.length);
  return new abap.types.String().set(text);
}

/** @param {number} characters */
export function countWork(characters) {
  takeSteps(Math.floor(characters / CHARACTERS_PER_STEP));
}

/**
 * A length that the program asks for, if memory allows it.
 * @param {number} length
 */
export function allowedLength(length) {
  if (length > session.request.limits.memory_megabytes * 2 ** 18)
    dump("TSV_TNEW_PAGE_ALLOC_FAILED", "A string is too long");
  return length;
}

/**
 * @param {number} offset
 * @param {number} length
 * @param {number} size
 */
export function checkRange(offset, length, size) {
  if (offset < 0 || length < 0 || offset + length > size) raise("CX_SY_RANGE_OUT_OF_BOUNDS", { offset, length, size });
}

/** @param {string} text */
export function upper(text) {
  return changeCase(text, (part) => part.toUpperCase());
}

/** @param {string} text */
export function lower(text) {
  return changeCase(text, (part) => part.toLowerCase());
}

/**
 * SAP maps one character to one, so that `ß` stays as it is.
 * @param {string} text
 * @param {(text: string) => string} change
 */
function changeCase(text, change) {
  if (!/[^\0-\x7f]/.test(text)) return change(text);
  return text.replace(/[^]/g, (character) => (change(character).length === 1 ? change(character) : character));
}
