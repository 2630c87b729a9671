// The calculation types i and int8. Each quotient is rounded, and each interim result must fit the type.
import { magnitude, quotient } from "../../numbers/decimal.js";
import { abap } from "../core/stock.js";
import { holding } from "../values/kinds.js";
import { integer8Of, integerOf } from "../values/numbers.js";
import { Arithmetic, byZero, overflow } from "./_common.js";

const { Integer, Integer8 } = abap.types;

/** @param {number} result @param {string} operation */
const fitting = (result, operation) => ((result | 0) === result ? result | 0 : overflow(operation));

/** @param {bigint} result @param {string} operation */
const fitting8 = (result, operation) => (BigInt.asIntN(64, result) === result ? result : overflow(operation));

class WholeArithmetic extends Arithmetic {
  ceil = this.plus;
  floor = this.plus;
  trunc = this.plus;
}

export class IntegerArithmetic extends WholeArithmetic {
  of = integerOf;

  /** @param {number} value */
  box(value) {
    return holding(new Integer(), value);
  }

  /** @param {any} target @param {number} value */
  store(target, value) {
    if (target.constructor !== Integer) return super.store(target, value);
    target.guard?.();
    target.value = value;
    return target;
  }

  /** @param {number} a @param {number} b */
  compare(a, b) {
    return a - b;
  }

  /** @param {number} a */
  negate(a) {
    return fitting(0 - a, "-");
  }

  /** @param {number} a @param {number} b */
  add(a, b) {
    return fitting(a + b, "+");
  }

  /** @param {number} a @param {number} b */
  subtract(a, b) {
    return fitting(a - b, "-");
  }

  /** @param {number} a @param {number} b */
  multiply(a, b) {
    return fitting(a * b, "*");
  }

  /** @param {number} a @param {number} b */
  divide(a, b) {
    if (b === 0) return byZero("/", a === 0, 0);
    const rest = a % b;
    const away = 2 * Math.abs(rest) >= Math.abs(b) ? Math.sign(a) * Math.sign(b) : 0;
    return fitting((a - rest) / b + away, "/");
  }

  /** @param {number} a @param {number} b */
  div(a, b) {
    return b === 0 ? byZero("DIV", a === 0, 0) : fitting((a - this.mod(a, b)) / b, "DIV");
  }

  /** @param {number} a @param {number} b */
  mod(a, b) {
    if (b === 0) return byZero("MOD", a === 0, 0);
    const rest = (a % b) | 0;
    return rest < 0 ? rest + Math.abs(b) : rest;
  }
}

export class Integer8Arithmetic extends WholeArithmetic {
  of = integer8Of;

  /** @param {bigint} value */
  box(value) {
    return holding(new Integer8(), value);
  }

  /** @param {bigint} a @param {bigint} b */
  compare(a, b) {
    return a < b ? -1 : a > b ? 1 : 0;
  }

  /** @param {bigint} a */
  negate(a) {
    return fitting8(-a, "-");
  }

  /** @param {bigint} a @param {bigint} b */
  add(a, b) {
    return fitting8(a + b, "+");
  }

  /** @param {bigint} a @param {bigint} b */
  subtract(a, b) {
    return fitting8(a - b, "-");
  }

  /** @param {bigint} a @param {bigint} b */
  multiply(a, b) {
    return fitting8(a * b, "*");
  }

  /** @param {bigint} a @param {bigint} b */
  divide(a, b) {
    return b === 0n ? byZero("/", a === 0n, 0n) : fitting8(quotient(a, b, "round"), "/");
  }

  /** @param {bigint} a @param {bigint} b */
  div(a, b) {
    return b === 0n ? byZero("DIV", a === 0n, 0n) : fitting8((a - this.mod(a, b)) / b, "DIV");
  }

  /** @param {bigint} a @param {bigint} b */
  mod(a, b) {
    if (b === 0n) return byZero("MOD", a === 0n, 0n);
    const rest = a % b;
    return rest < 0n ? rest + magnitude(b) : rest;
  }
}
