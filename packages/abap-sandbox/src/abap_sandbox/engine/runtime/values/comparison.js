// The comparison rules between all types.
import { compare as compareDecimals, rescale, whole } from "../../numbers/decimal.js";
import { dump } from "../core/errors.js";
import { abap, replace } from "../core/stock.js";
import { dataObject } from "./kinds.js";
import { leavesOf, partsOf } from "./layout.js";
import { charactersOf, decimalOf, floatOf, integer8Of, isText, readFloat, readNumber } from "./numbers.js";
import { flatText, isFixedText } from "./structures.js";
import { timeStampOf, trimBlanks } from "./texts.js";

/** From the type that decides a comparison to the one that gives way. */
const NUMERIC_KINDS = ["decfloat", "f", "p", "int8", "i"];
/** @type {WeakMap<object, number>} */
const identities = new WeakMap();
let identityCount = 0;

/** @template T @param {T} left @param {T} right */
const order = (left, right) => (left < right ? -1 : left > right ? 1 : 0);

/** A number for what a reference points to; 0 if it is initial. @param {any} reference */
export function identityOf(reference) {
  const target = reference.valueKind === "data reference" ? reference.getPointer() : reference.get();
  if (target === undefined) return 0;
  if (!identities.has(target)) identities.set(target, ++identityCount);
  return /** @type {number} */ (identities.get(target));
}

/**
 * Compares any two data objects as ABAP does.
 * @param {any} leftValue
 * @param {any} rightValue
 * @returns {number} below, at or above zero
 */
export function compareValues(leftValue, rightValue) {
  const left = dataObject(leftValue);
  const right = dataObject(rightValue);
  if (left.valueKind !== right.valueKind) return compareDifferent(left, right);
  switch (left.valueKind) {
    case "i":
      return left.value - right.value;
    case "c":
      return left.length === right.length ? order(left.value, right.value) : padded(left.value, right.value, " ");
    case "x":
      return padded(left.value, right.value, "0");
    case "n":
      return order(left.value.padStart(right.length, "0"), right.value.padStart(left.length, "0"));
    case "p":
      if (left.decimals === right.decimals) return order(left.value, right.value);
      return compareDecimals(decimalOf(left), decimalOf(right));
    case "decfloat":
      return compareDecimals(left.value, right.value);
    case "string":
      return left.enumeration && right.enumeration
        ? compareValues(left.baseValue(), right.baseValue())
        : order(left.value, right.value);
    case "structure":
      return compareStructures(left, right);
    case "object reference":
    case "data reference":
      return identityOf(left) - identityOf(right);
    case undefined:
      return compareLists(left.array(), right.array());
    default:
      return order(left.value, right.value);
  }
}

/** @param {string} left @param {string} right @param {string} filler */
function padded(left, right, filler) {
  return order(left.padEnd(right.length, filler), right.padEnd(left.length, filler));
}

/** The longer list is the larger one. @param {readonly any[]} left @param {readonly any[]} right */
function compareLists(left, right) {
  let result = left.length - right.length;
  for (let index = 0; result === 0 && index < left.length; index++) result = compareValues(left[index], right[index]);
  return result;
}

/** @param {any} left @param {any} right */
function compareStructures(left, right) {
  const [these, those] = [partsOf(left), partsOf(right)];
  const alike = (/** @type {any} */ component, /** @type {number} */ index) =>
    component.valueKind === those[index].valueKind && component.length === those[index].length;
  if (these.length === those.length && these.every(alike)) return compareLists(these, those);
  const leaves = [leavesOf(left), leavesOf(right)];
  if (leaves.flat().every(isFixedText)) return padded(flatText(left), flatText(right), " ");
  return compareLists(leaves[0], leaves[1]);
}

/** @param {any} left @param {any} right @returns {number} */
function compareDifferent(left, right) {
  const kinds = [left.valueKind, right.valueKind];
  const has = (/** @type {string[]} */ ...wanted) => wanted.includes(kinds[0]) || wanted.includes(kinds[1]);
  if (kinds.includes(undefined) || has("object reference", "data reference") || (has("d") && has("t"))) {
    dump("ILLEGAL_COMPARISON", `A ${kinds[0] ?? "table"} cannot be compared with a ${kinds[1] ?? "table"}`);
  }
  if (has("utclong")) return order(timeStampOf(left), timeStampOf(right));
  const numeric = NUMERIC_KINDS.find((kind) => kinds.includes(kind));
  if (numeric) return compareAsNumbers(left, right, numeric);
  const dated = has("d", "t");
  if (has("n") && !dated) return compareAsNumbers(left, right, "p");
  if (has("x", "xstring") && dated) return compareAsNumbers(left, right, "i");
  const [one, other] = [left, right].map((data) =>
    data.valueKind === "string" ? data.value : trimBlanks(charactersOf(data)),
  );
  if (has("string") || (has("x") && has("xstring"))) return order(one, other);
  return padded(one, other, has("t") ? "0" : " ");
}

/** @param {any} left @param {any} right @param {string} kind the comparison type */
function compareAsNumbers(left, right, kind) {
  if (kind === "f") {
    const [one, other] = [left, right].map((data) => (isText(data) ? numberIn(data, readFloat) : floatOf(data)));
    return order(one, other);
  }
  const scale = left.decimals ?? right.decimals ?? 0;
  const [one, other] = [left, right].map((data) => {
    if (!isText(data)) return kind === "int8" ? whole(integer8Of(data)) : decimalOf(data);
    const number = numberIn(data, (text) => readNumber(text, kind === "decfloat"));
    return kind === "decfloat" ? number : rescale(number, scale);
  });
  return compareDecimals(one, other);
}

/**
 * In a comparison, a text that is no number is a runtime error that cannot be caught.
 * @template T
 * @param {any} data
 * @param {(text: string) => T | undefined} read
 */
function numberIn(data, read) {
  const text = charactersOf(data);
  return read(text) ?? dump("CONVT_NO_NUMBER", `'${trimBlanks(text)}' cannot be interpreted as a number`);
}

/** @param {any} left @param {any} right */
export function areEqual(left, right) {
  const kind = left?.valueKind;
  if ((kind === "string" || kind === "i") && kind === right?.valueKind) return left.value === right.value;
  return compareValues(left, right) === 0;
}

/** @param {any} value @returns {boolean} */
export function isInitial(value) {
  const data = dataObject(value);
  switch (data.valueKind) {
    case "i":
    case "f":
      return data.value === 0;
    case "int8":
    case "p":
      return data.value === 0n;
    case "decfloat":
      return data.value.digits === 0n;
    case "c":
      return trimBlanks(data.value) === "";
    case "n":
    case "x":
    case "d":
    case "t":
      return !/[^0]/.test(data.value);
    case "structure":
      return partsOf(data).every(isInitial);
    case "object reference":
      return data.get() === undefined;
    case "data reference":
      return data.getPointer() === undefined;
    case undefined:
      return data.getArrayLength() === 0;
    default:
      return data.enumeration ? data.isInitial() : data.value === "";
  }
}

/** @type {Record<string, (left: any, right: any, high?: any) => boolean>} */
const OPERATORS = {
  eq: areEqual,
  ne: (left, right) => !areEqual(left, right),
  lt: (left, right) => compareValues(left, right) < 0,
  le: (left, right) => compareValues(left, right) <= 0,
  gt: (left, right) => compareValues(left, right) > 0,
  ge: (left, right) => compareValues(left, right) >= 0,
  between: (value, low, high) => compareValues(value, low) >= 0 && compareValues(value, high) <= 0,
  initial: isInitial,
};
for (const [name, operator] of Object.entries(OPERATORS)) replace(`compare/${name}`, name, () => operator);

/** @type {Record<string, (value: any, low: any, high: any) => boolean>} */
const RANGE_OPTIONS = {
  EQ: OPERATORS.eq,
  NE: OPERATORS.ne,
  LT: OPERATORS.lt,
  LE: OPERATORS.le,
  GT: OPERATORS.gt,
  GE: OPERATORS.ge,
  BT: OPERATORS.between,
  NB: (value, low, high) => !OPERATORS.between(value, low, high),
  CP: (value, low) => abap.compare.cp(value, low),
  NP: (value, low) => !abap.compare.cp(value, low),
};

abap.compare.in = (/** @type {any} */ value, /** @type {any} */ ranges) => {
  let included;
  for (const row of dataObject(ranges).array()) {
    const { sign, option, low, high } = row.get();
    const holds = RANGE_OPTIONS[option.get()];
    if (!holds) dump("IN_ITAB_ILLEGAL_OPTION", `'${option.get()}' is no OPTION of a ranges table`);
    if (sign.get() === "I") included ||= holds(value, low, high);
    else if (sign.get() !== "E") dump("IN_ITAB_ILLEGAL_SIGN", `'${sign.get()}' is no SIGN of a ranges table`);
    else if (holds(value, low, high)) return false;
  }
  return included ?? true;
};
replace("compare/in", "compareIn", () => abap.compare.in);
