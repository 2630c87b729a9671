// The conversion rules for character-like, byte-like, date and time targets.
import { LAST_DAY, dateOfDay, textOfTicks, ticksOfText, timeOfSeconds } from "../../numbers/calendar.js";
import { magnitude } from "../../numbers/decimal.js";
import { commercialText, decfloatText, floatText } from "../../numbers/notation.js";
import { dump, raise } from "../core/errors.js";
import { abap } from "../core/stock.js";
import { dataObject } from "./kinds.js";
import {
  charactersOf,
  conversionOverflow,
  decimalOf,
  integerOf,
  isText,
  notConvertible,
  wholeNumberOf,
} from "./numbers.js";

const { Character, Hex, Numc, Time, UTCLong, XString } = abap.types;

/** Other white space than the blank counts as text. @param {string} text */
export function trimBlanks(text) {
  let end = text.length;
  while (end > 0 && text.charCodeAt(end - 1) === 32) end--;
  return end === text.length ? text : text.slice(0, end);
}

/** @param {string} text @param {number} length @param {string} filler */
function leftAligned(text, length, filler) {
  return text.length === length ? text : text.length > length ? text.slice(0, length) : text.padEnd(length, filler);
}

/** @param {string} text @param {number} length */
const rightAligned = (text, length) => text.padStart(length, "0").slice(-length);

/**
 * The value as type string.
 * @param {any} value
 */
export function textOf(value) {
  return textIn(value);
}

/**
 * The value as a name or a keyword: in upper case, and without trailing blanks even in a string.
 * @param {any} value
 */
export function nameOf(value) {
  return trimBlanks(textIn(value)).toUpperCase();
}

/**
 * @param {any} value
 * @param {number} [length] of a text field, in which a number is aligned or shortened
 * @returns {string}
 */
function textIn(value, length) {
  if (typeof value === "string") return value;
  // The runtime and the library pass a JavaScript number where they mean its digits.
  if (typeof value === "number") return String(value);
  const source = dataObject(value);
  switch (source.valueKind) {
    case "string":
    case "x":
    case "xstring":
    case "utclong":
      return source.value;
    case "c":
    case "n":
    case "d":
    case "t":
    case "structure":
      return trimBlanks(charactersOf(source));
    case "i":
    case "int8":
    case "p":
      return commercialText(decimalOf(source), length);
    case "f":
      return floatText(source.value, length);
    case "decfloat":
      return decfloatText(source.value, length) ?? conversionOverflow(decfloatText(source.value));
  }
  return notConvertible(source);
}

/**
 * @param {any} source
 * @param {number} [length] of a byte field; a byte string drops the leading zeros of a number
 * @returns {string} hexadecimal digits
 */
function bytesOf(source, length) {
  const kind = source.valueKind;
  if (kind === "x" || kind === "xstring") return source.value;
  if (kind !== "n" && isText(source)) {
    const digits = /^[\dA-F]*/.exec(charactersOf(source))?.[0] ?? "";
    return digits.length % 2 === 0 ? digits : `${digits}0`;
  }
  const number = kind === "int8" ? BigInt.asUintN(64, source.value) : integerOf(source) >>> 0;
  const digits = number.toString(16).toUpperCase();
  return rightAligned(digits, 2 * (length ?? (digits.length > 8 ? 8 : Math.ceil(digits.length / 2))));
}

/** @param {any} source @param {number} length */
function digitsOf(source, length) {
  const kind = source.valueKind;
  if (kind === "n") return rightAligned(source.value, length);
  if (kind === "d" || kind === "t") return leftAligned(source.value, length, "0");
  if (isText(source)) return rightAligned(charactersOf(source).replace(/\D/g, ""), length);
  const digits = String(magnitude(wholeNumberOf(source)));
  return kind === "decfloat" && digits.length > length ? conversionOverflow(digits) : rightAligned(digits, length);
}

/** @param {any} source */
function dateOf(source) {
  if (source.valueKind === "d") return source.value;
  if (source.valueKind === "t") dump("MOVE_NOT_SUPPORTED", "A time cannot be converted to a date");
  if (isText(source)) return leftAligned(charactersOf(source) || "00000000", 8, " ");
  const days = source.valueKind === "int8" ? Number(source.value) : integerOf(source);
  return days >= 1 && days <= LAST_DAY ? dateOfDay(days) : "00000000";
}

/** @param {any} source */
function timeOf(source) {
  if (source.valueKind === "t") return source.value;
  if (source.valueKind === "d") dump("MOVE_NOT_SUPPORTED", "A date cannot be converted to a time");
  if (isText(source)) return leftAligned(charactersOf(source), 6, "0");
  return timeOfSeconds(source.valueKind === "int8" ? Number(source.value % 86400n) : integerOf(source));
}

/** @param {any} source */
export function timeStampOf(source) {
  if (source.valueKind === "utclong") return source.value;
  if (source.valueKind !== "c" && source.valueKind !== "string") raise("CX_SY_CONVERSION_NOT_SUPPORTED");
  const text = trimBlanks(source.value);
  return text && (textOfTicks(ticksOfText(text) ?? -1n) ?? raise("CX_SY_CONVERSION_NO_DATE_TIME", { value: text }));
}

Character.prototype.set = function (/** @type {any} */ value) {
  this.value = leftAligned(value?.valueKind === "c" ? value.value : textIn(value, this.length), this.length, " ");
  return this;
};

Character.prototype.getTrimEnd = function () {
  return trimBlanks(this.value);
};

abap.types.String.prototype.set = function (/** @type {any} */ value) {
  this.value = textOf(value);
  return this;
};

/** @type {[any, (source: any, length: number) => string][]} */
const CONVERSIONS = [
  [Numc, digitsOf],
  [Hex, (source, length) => leftAligned(bytesOf(source, length), 2 * length, "0")],
  [XString, (source) => bytesOf(source)],
  [abap.types.Date, dateOf],
  [Time, timeOf],
  [UTCLong, timeStampOf],
];
for (const [type, convert] of CONVERSIONS) {
  type.prototype.set = function (/** @type {any} */ value) {
    this.value = convert(dataObject(value), this.length);
    return this;
  };
}
