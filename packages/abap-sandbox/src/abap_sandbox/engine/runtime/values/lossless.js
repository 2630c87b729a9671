// The lossless assignment of EXACT: the source must be valid, and the target must hold all of it.
import { dayNumber, isValidTime } from "../../numbers/calendar.js";
import { compare, decimalText, magnitude, rescale } from "../../numbers/decimal.js";
import { raise, unsupported } from "../core/errors.js";
import { abap } from "../core/stock.js";
import { dataObject, isBytes, isNumber } from "./kinds.js";
import { partsOf } from "./layout.js";
import { charactersOf, decimalOf, isText } from "./numbers.js";
import { textOf, trimBlanks } from "./texts.js";

/**
 * @param {any} targetValue
 * @param {any} sourceValue
 */
export function assignExactly(targetValue, sourceValue) {
  const [target, source] = [dataObject(targetValue), dataObject(sourceValue)];
  if (target.valueKind === "structure" && source.valueKind === "structure") {
    const [into, from] = [partsOf(target), partsOf(source)];
    if (into.length !== from.length) unsupported("EXACT between structures of different layouts is not supported");
    into.forEach((component, index) => assignExactly(component, from[index]));
  } else if (target.valueKind === undefined && source.valueKind === undefined) {
    for (const row of source.array()) assignExactly(target.getRowType().clone(), row);
    target.set(source);
  } else if (target.enumeration) {
    target.setBaseValue(source);
  } else {
    const compatible = ["valueKind", "length", "decimals", "precision", "most"].every(
      (key) => target[key] === source[key],
    );
    const fault = compatible ? undefined : (invalidValue(source) ?? loss(target, source));
    if (fault) fail(fault, source);
    targetValue.set(source);
  }
  return targetValue;
}

/** @param {string} fault the end of the exception's name @param {any} source */
function fail(fault, source) {
  const hasValue = !["NOT_SUPPORTED", "INEXACT_FLTP", "SRC_TOO_SHORT"].includes(fault);
  const value = isNumber(source) ? decimalText(decimalOf(source)) : textOf(source);
  raise(`CX_SY_CONVERSION_${fault}`, hasValue ? { value } : {});
}

/** @param {string} date */
function isExactDate(date) {
  return date === "00000000" || (Boolean(dayNumber(date)) && !(date > "15821004" && date < "15821015"));
}

/** @param {import("../../numbers/decimal.js").Decimal} number */
function isExactFloat(number) {
  const whole = rescale(number, 0);
  return compare(whole, number) === 0 && magnitude(whole.digits) < 10n ** 15n;
}

/** @param {any} data */
function invalidValue(data) {
  if (data.valueKind === "f" && !isExactFloat(decimalOf(data))) return "INEXACT_FLTP";
  if (data.valueKind === "n" && /\D/.test(data.value)) return "NO_NUMBER";
  if (data.valueKind === "d" && !isExactDate(data.value)) return "NO_DATE";
  return data.valueKind === "t" && !isValidTime(data.value) ? "NO_TIME" : undefined;
}

/** @param {any} target @param {any} source */
function loss(target, source) {
  const kind = target.valueKind;
  if (kind === "string" || kind === "utclong") return undefined;
  if (kind === "c") return textLoss(target.length, source);
  if (isBytes(target)) return byteLoss(target.length, source);
  if (isBytes(source)) return "NOT_SUPPORTED";
  if (kind === "f") return isExactFloat(decimalOf(source)) ? undefined : "INEXACT_FLTP";
  if (kind === "n") return digitLoss(target.length, source);
  if ((kind === "d" || kind === "t") && isText(source)) {
    const text = source.valueKind === "string" ? source.value : trimBlanks(charactersOf(source));
    if (text.length > target.value.length) return "DATA_LOSS";
    return invalidValue({ valueKind: kind, value: text });
  }
  const converted = target.clone().set(source);
  if (compare(decimalOf(converted), decimalOf(source)) === 0) return undefined;
  return kind === "d" ? "NO_DATE" : kind === "t" ? "NO_TIME" : "ROUNDING";
}

/** @param {number} length @param {any} source */
function textLoss(length, source) {
  const text = textOf(source);
  if (!isNumber(source)) return text.length > length ? "DATA_LOSS" : undefined;
  return text.trim().length > length ? "OVERFLOW" : undefined;
}

/** @param {number} length @param {any} source */
function digitLoss(length, source) {
  if (source.valueKind === "d" || source.valueKind === "t")
    return source.value.length === length ? undefined : "OVERFLOW";
  if (isText(source) && !/^ *\d* *$/.test(charactersOf(source))) return "NO_NUMBER";
  const number = decimalOf(source);
  const whole = rescale(number, 0);
  if (compare(whole, number) !== 0) return "ROUNDING";
  return whole.digits < 0n || String(whole.digits).length > length ? "OVERFLOW" : undefined;
}

/** @param {number | undefined} length @param {any} source */
function byteLoss(length, source) {
  if (!isBytes(source) && source.valueKind !== "c" && source.valueKind !== "string") return "NOT_SUPPORTED";
  const digits = textOf(source);
  if (!/^([\dA-F]{2})*$/.test(digits)) return "NO_RAW";
  if (length === undefined || digits.length === 2 * length) return undefined;
  return digits.length < 2 * length ? "SRC_TOO_SHORT" : "DATA_LOSS";
}

abap.assignExactly = assignExactly;
