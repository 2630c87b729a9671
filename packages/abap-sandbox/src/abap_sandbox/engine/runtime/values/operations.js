// What other parts of the runtime need of values. `target.set(source)` converts between any two data objects, and
// `get()` of a packed number is a double: calculate with `decimalOf` and numbers/decimal.js.
import { add, trimZeros } from "../../numbers/decimal.js";
import { raise } from "../core/errors.js";
import { abap } from "../core/stock.js";
import { partsOf } from "./layout.js";
import * as comparison from "./comparison.js";
import * as kinds from "./kinds.js";
import * as numbers from "./numbers.js";
import * as texts from "./texts.js";

/** `compareValues(left, right)` is below, at or above zero, for any two data objects. */
export const { areEqual, compareValues, isInitial } = comparison;
/** `dataObject` resolves a field symbol or a JavaScript value; `kindOf` gives "i", "p", "c", "structure", ... */
export const { dataObject, kindOf } = kinds;
/** The value as an exact `{digits, scale}`, and as converted to i, int8 and f. */
export const { decimalOf, floatOf, integer8Of, integerOf } = numbers;
/** `textOf` is the value as converted to string. */
export const { textOf, trimBlanks } = texts;

/**
 * Assigns an exact number, with the target's rounding and overflow.
 * @param {any} target
 * @param {import("../../numbers/decimal.js").Decimal} number
 */
export function setDecimal(target, number) {
  target.set(kinds.holding(new abap.types.DecFloat34(), number));
  return target;
}

/**
 * Adds to a numeric data object, as COLLECT and SUM do.
 * @param {any} total
 * @param {any} value
 */
export function addTo(total, value) {
  const target = dataObject(total);
  if (target.constructor === abap.types.Integer && value.valueKind === "i") {
    return abap.arithmetic.i.store(target, abap.arithmetic.i.add(target.value, value.value));
  }
  if (target.valueKind === "f") return target.set(target.value + floatOf(value));
  try {
    return setDecimal(target, add(decimalOf(target), decimalOf(value)));
  } catch (thrown) {
    if (thrown instanceof abap.Classes.CX_SY_CONVERSION_OVERFLOW)
      raise("CX_SY_ARITHMETIC_OVERFLOW", { operation: "+" });
    throw thrown;
  }
}

/**
 * A fast `compareValues` for data objects that all have the type of the sample, such as one column of a table.
 * @param {any} sample
 * @returns {(left: any, right: any) => number}
 */
export function comparatorFor(sample) {
  const data = dataObject(sample);
  return hasPlainValue(data) && !data.enumeration ? compareInnerValues : compareValues;
}

/**
 * A key for a Map. Two data objects of one type have the same key exactly if they are equal.
 * @param {any} value
 * @returns {string | number | bigint}
 */
export function hashKeyOf(value) {
  const data = dataObject(value);
  if (hasPlainValue(data)) return data.value;
  if (data.valueKind === "decfloat") return Object.values(trimZeros(data.value)).join("E");
  if (data.valueKind?.endsWith("reference")) return comparison.identityOf(data);
  return hashKeyOfAll(data.valueKind === "structure" ? partsOf(data) : data.array());
}

/** One key for several data objects, such as the fields of a table key. @param {readonly any[]} values */
export function hashKeyOfAll(values) {
  let key = "";
  for (const value of values) {
    const part = String(hashKeyOf(value));
    key += `${part.length}:${part}`;
  }
  return key;
}

/** @param {any} data */
function hasPlainValue(data) {
  return data.valueKind !== undefined && typeof data.value !== "object" && data.value !== undefined;
}

/** @param {any} left @param {any} right */
function compareInnerValues(left, right) {
  return left.value < right.value ? -1 : left.value > right.value ? 1 : 0;
}
