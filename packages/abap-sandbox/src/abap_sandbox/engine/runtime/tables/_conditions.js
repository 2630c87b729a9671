// WHERE conditions. Their operands are read once, when the condition is made.
import { Stop, dump } from "../core/errors.js";
import { abap } from "../core/stock.js";
import { isNumber } from "../values/kinds.js";
import { layoutOf } from "../values/layout.js";
import { dataObject } from "../values/operations.js";
import { convertedTo, readerOf } from "./_columns.js";

/**
 * @typedef {object} Condition
 * @property {(row: any) => boolean} test
 * @property {(column: import("./_columns.js").Column) => any} [fixedValue] what this column is in each row that passes
 * @property {(column: import("./_columns.js").Column, side: Side) => any} [limit] no row that passes is beyond it
 */

/** @typedef {"low" | "high"} Side */

/** @typedef {Condition | ((table: any) => Condition | undefined)} Where a function for a dynamic one */

const ORDERINGS = new Set(["lt", "le", "gt", "ge"]);
const LIMITING = { low: ["gt", "ge", "between"], high: ["lt", "le", "between"] };

class Comparison {
  /**
   * @param {string} name of the component
   * @param {string} operator a function of `abap.compare`
   * @param {any} [first]
   * @param {any} [second]
   */
  constructor(name, operator, first, second) {
    this.name = name;
    this.read = readerOf(name);
    this.operator = operator;
    this.first = first && snapshot(first);
    this.second = second && snapshot(second);
    /** @type {string | undefined} the operator, if it can be applied to inner values; known at the first row */
    this.direct = undefined;
    /** @type {any} */
    this.inner = undefined;
  }

  /** @param {any} row */
  test(row) {
    const data = this.read(row) ?? dump("ITAB_ILLEGAL_COMPONENT", `The row has no component ${this.name}`);
    switch ((this.direct ??= this.#prepare(data))) {
      case "eq":
        return data.value === this.inner;
      case "ne":
        return data.value !== this.inner;
      case "lt":
        return data.value < this.inner;
      case "le":
        return data.value <= this.inner;
      case "gt":
        return data.value > this.inner;
      case "ge":
        return data.value >= this.inner;
      default:
        return abap.compare[this.operator](data, this.first, this.second);
    }
  }

  /** @param {import("./_columns.js").Column} column */
  fixedValue({ name, sample }) {
    if (name !== this.name) return undefined;
    if (this.operator === "initial") return sample;
    return this.operator === "eq" ? equalValueOf(sample, this.first) : undefined;
  }

  /**
   * @param {import("./_columns.js").Column} column
   * @param {Side} side
   */
  limit({ name, sample }, side) {
    if (name !== this.name || !LIMITING[side].includes(this.operator)) return undefined;
    const operand = side === "high" && this.operator === "between" ? this.second : this.first;
    return keepsOrder(sample, operand) ? equalValueOf(sample, operand) : undefined;
  }

  /** @param {any} data */
  #prepare(data) {
    const { operator, first } = this;
    const isPlain = ["string", "number", "bigint"].includes(typeof data.value) && !data.enumeration;
    const isRelation = operator === "eq" || operator === "ne" || (ORDERINGS.has(operator) && keepsOrder(data, first));
    if (isPlain && isRelation && !this.name.includes("->")) this.inner = equalValueOf(data, first)?.value;
    return this.inner === undefined ? "" : operator;
  }
}

class Conjunction {
  /**
   * @param {Condition} left
   * @param {Condition} right
   */
  constructor(left, right) {
    this.left = left;
    this.right = right;
  }

  /** @param {any} row */
  test(row) {
    return this.left.test(row) && this.right.test(row);
  }

  /** @param {import("./_columns.js").Column} column */
  fixedValue(column) {
    return this.left.fixedValue?.(column) ?? this.right.fixedValue?.(column);
  }

  /**
   * @param {import("./_columns.js").Column} column
   * @param {Side} side
   */
  limit(column, side) {
    return this.left.limit?.(column, side) ?? this.right.limit?.(column, side);
  }
}

export const where = {
  /** @type {(name: string, operator: string, first?: any, second?: any) => Condition} */
  compare: (name, operator, first, second) => new Comparison(name, operator, first, second),
  /** @type {(name: string, className: string) => Condition} */
  isInstance: (name, className) => ({ test: (row) => abap.isInstanceOf(readerOf(name)(row), className) }),
  /** @type {(condition: Condition) => Condition} */
  not: (condition) => ({ test: (row) => !condition.test(row) }),
  /** @type {(left: Condition, right: Condition) => Condition} */
  and: (left, right) => new Conjunction(left, right),
  /** @type {(left: Condition, right: Condition) => Condition} */
  or: (left, right) => ({ test: (row) => left.test(row) || right.test(row) }),
};

/**
 * @param {Where | undefined} given
 * @param {any} table
 */
export function conditionFor(given, table) {
  return typeof given === "function" ? given(table) : given;
}

/**
 * The values that a condition fixes for the first components of a key.
 * @param {Condition} condition
 * @param {import("./_shape.js").Key} key
 */
export function keyValuesOf(condition, key) {
  const values = [];
  for (const column of key.columns) {
    const value = condition.fixedValue?.(column);
    if (!value) break;
    values.push(value);
  }
  return values;
}

/**
 * The fixed values, and after them the limit that the condition sets for the next component of a sorted key.
 * @param {Condition | undefined} condition
 * @param {import("./_shape.js").Key} key
 * @param {any[]} keyValues
 * @param {Side} side
 */
export function keyLimitOf(condition, key, keyValues, side) {
  const column = key.isSorted ? key.columns[keyValues.length] : undefined;
  const limit = column && condition?.limit?.(column, side);
  return limit ? [...keyValues, limit] : undefined;
}

/**
 * Whether a comparison with the operand orders values as their own type does.
 * @param {any} sample
 * @param {any} operand
 */
function keepsOrder(sample, operand) {
  return sample.valueKind === operand.valueKind || isNumber(sample);
}

/**
 * The one value of the sample's type that equals the operand, if conversion finds it.
 * @param {any} sample
 * @param {any} operand
 */
function equalValueOf(sample, operand) {
  if (!comparesLike(sample, operand)) return undefined;
  try {
    const value = convertedTo(sample, operand);
    return value === operand || abap.compare.eq(value, operand) ? value : undefined;
  } catch (thrown) {
    if (thrown instanceof Stop) throw thrown;
    return undefined;
  }
}

/**
 * Whether at most one value of the sample's type can equal the operand. Many texts equal the number 1.
 * @param {any} sample
 * @param {any} operand
 */
function comparesLike(sample, operand) {
  const [kind, other] = [sample.valueKind, operand.valueKind];
  if (kind === "structure") return other === kind && layoutOf(sample).technical === layoutOf(operand).technical;
  if (kind === other) return sample.enumeration === operand.enumeration;
  if (other === "f" || sample.enumeration) return false;
  const isText = other === "c" || other === "string";
  if (isNumber(sample) || kind === "n") return isText || isNumber(operand) || other === "n";
  return isText && (kind === "c" || kind === "string" || kind === "d" || kind === "t");
}

/** @param {any} operand */
function snapshot(operand) {
  const value = dataObject(operand);
  return value.constant ? value : value.clone();
}
