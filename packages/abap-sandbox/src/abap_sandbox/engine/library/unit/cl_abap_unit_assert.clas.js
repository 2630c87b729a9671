import { placesOf } from "../../runtime/core/errors.js";
import { QuitTest, observed } from "../../runtime/core/outcome.js";
import { abap } from "../../runtime/core/stock.js";
import { describeValue, isTable, unwrap } from "../../runtime/core/values.js";
import { fits } from "../../runtime/objects/typing.js";
import { compareValues } from "../../runtime/values/comparison.js";
import { isNumber } from "../../runtime/values/kinds.js";
import { partsOf } from "../../runtime/values/layout.js";
import { floatOf, readNumber } from "../../runtime/values/numbers.js";

const TOLERABLE = 0;
const GO_ON = 0;
const KEPT_FAILURES = 20;

/** @type {import("../native.js").Methods} */
export const methods = {
  report({ text, msg, level, quit, result }) {
    const stop = new QuitTest();
    const report = {
      ...placesOf(stop)[0],
      message: [msg.get().trimEnd(), text.get().trimEnd()].filter(Boolean).join(": "),
    };
    // A tolerable failure is only a warning on SAP. A test that it cuts short has not passed either.
    if (level.get() !== TOLERABLE) observed.failures.splice(KEPT_FAILURES, 1, report);
    else if (quit.get() !== GO_ON) observed.skipped = report;
    if (quit.get() !== GO_ON) throw stop;
    result.set("X");
  },

  // SAP fails two empty tables for their types. Whether it does so when they have lines is not known.
  are_unlike_empty_tables({ act, exp, result }) {
    const [left, right] = [act, exp].map(unwrap);
    const areEmpty = [left, right].every((table) => isTable(table) && table.array().length === 0);
    /** @param {any} table */
    const keyOf = (table) => {
      const { keyType, primaryKey } = table.getOptions();
      return `${keyType === "EMPTY"} ${primaryKey?.type ?? "STANDARD"} ${!!primaryKey?.isUnique}`;
    };
    result.set(areEmpty && (keyOf(left) !== keyOf(right) || !fits(left, right)) ? "X" : " ");
  },

  skip({ msg }) {
    const stop = new QuitTest();
    observed.skipped = { ...placesOf(stop)[0], message: `Skipped ${msg.get()}`.trimEnd() };
    throw stop;
  },

  describe({ value, result }) {
    result.set(describeValue(value));
  },

  are_equal({ act, exp, tol, ignore_hash_sequence, result }) {
    const isEqual = areComparable(act, exp) && areEqual(act, exp, ignore_hash_sequence.get() === "X");
    result.set(isEqual || isWithinTolerance(act, exp, floatOf(tol)) ? "X" : " ");
  },
};

/**
 * @param {any} left
 * @param {any} right
 * @param {boolean} anyOrder of the rows in hashed tables
 * @returns {boolean}
 */
function areEqual(left, right, anyOrder) {
  /** @type {(these: any[], those: any[]) => boolean} */
  const inOrder = (these, those) =>
    these.length === those.length && these.every((part, index) => areEqual(part, those[index], anyOrder));
  if (isTable(left)) {
    const isUnordered = anyOrder && [left, right].some((table) => table instanceof abap.types.HashedTable);
    const [these, those] = [left, right].map((table) =>
      isUnordered ? [...table.array()].sort(compareValues) : table.array(),
    );
    return inOrder(these, those);
  }
  if (left.valueKind === "structure" && right.valueKind === "structure") {
    return inOrder(partsOf(left), partsOf(right));
  }
  return !isTextAgainstNumber(left, right) && !isTextAgainstNumber(right, left) && abap.compare.eq(left, right);
}

/**
 * A comparison would dump for a text that is no number.
 * @param {any} text
 * @param {any} number
 */
function isTextAgainstNumber(text, number) {
  if (!isPlainText(text) || !(isNumber(number) || number.valueKind === "n")) return false;
  return !readNumber(text.value, ["f", "decfloat"].includes(number.valueKind));
}

/** @param {any} data */
function isPlainText({ valueKind }) {
  return valueKind === "c" || valueKind === "string";
}

/**
 * SAP documents the tolerance for floating point numbers that are passed directly.
 * @param {any} left
 * @param {any} right
 * @param {number} tolerance
 */
function isWithinTolerance(left, right, tolerance) {
  if (tolerance === 0 || ![left, right].every((data) => isNumber(data) || isPlainText(data))) return false;
  if (Math.abs(floatOf(left) - floatOf(right)) > tolerance) return false;
  return [left.valueKind, right.valueKind].includes("f") || abap.unsupported("TOL with numbers that are not of type f");
}

/**
 * The assertion fails where a comparison in ABAP would dump, as for a table and a number.
 * @param {any} left
 * @param {any} right
 * @returns {boolean}
 */
function areComparable(left, right) {
  const { ABAPObject, DataReference, Structure } = abap.types;
  if (isTable(left) || isTable(right)) {
    return isTable(left) && isTable(right) && areComparable(left.getRowType(), right.getRowType());
  }
  if (left instanceof Structure && right instanceof Structure) {
    const [these, those] = [partsOf(left), partsOf(right)];
    return these.length === those.length && these.every((component, index) => areComparable(component, those[index]));
  }
  return [ABAPObject, DataReference].every((kind) => left instanceof kind === right instanceof kind);
}
