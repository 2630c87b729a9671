// The calculation types p and decfloat34. Both are decimal floating point, and round each interim result commercially.
import * as decimal from "../../numbers/decimal.js";
import { decfloatText } from "../../numbers/notation.js";
import { raise } from "../core/errors.js";
import { takeSteps } from "../core/limits.js";
import { abap } from "../core/stock.js";
import { holding, overwrite } from "../values/kinds.js";
import { assignExactly } from "../values/lossless.js";
import { decimalOf, fitDecfloat, fitPacked } from "../values/numbers.js";
import { Arithmetic, byZero, outOfDomain, overflow } from "./_common.js";
import * as series from "../../numbers/series.js";

/** @typedef {import("../../numbers/decimal.js").Decimal} Decimal */

/** A root, an exponential or a logarithm. */
const STEPS_PER_SERIES = 1000;

/** Thrown by the packed arithmetic of 31 digits, for the calculation to be repeated with 63. */
export const TOO_MANY_DIGITS = Symbol("too many digits");

/** @type {import("../../numbers/decimal.js").Rounding[]} by the values of the constants in CL_ABAP_MATH */
const ROUNDING_MODES = ["ceil", "up", "round", "half even", "half down", "cut", "floor"];
const { DecFloat34, Packed } = abap.types;

class DecimalArithmetic extends Arithmetic {
  precision = 34;
  compare = decimal.compare;
  negate = decimal.negate;

  /** Rounds an interim result. @param {Decimal} result @param {string} operation @returns {Decimal} */
  fit(result, operation) {
    return fitDecfloat(result, this.precision) ?? overflow(operation);
  }

  /** @param {Decimal} a @param {Decimal} b */
  add(a, b) {
    return this.fit(decimal.add(a, b), "+");
  }

  /** @param {Decimal} a @param {Decimal} b */
  subtract(a, b) {
    return this.fit(decimal.subtract(a, b), "-");
  }

  /** @param {Decimal} a @param {Decimal} b */
  multiply(a, b) {
    return this.fit(decimal.multiply(a, b), "*");
  }

  /** @param {Decimal} a @param {Decimal} b */
  divide(a, b) {
    if (b.digits === 0n) return byZero("/", a.digits === 0n, decimal.ZERO);
    const result = decimal.divideFinely(a, b, this.precision);
    const exact = decimal.compare(decimal.multiply(result, b), a) === 0;
    // A last digit of 1 stands for the rest of the division, which must not look like no rest to EXACT.
    const marked = { digits: result.digits * 10n + (result.digits < 0n ? -1n : 1n), scale: result.scale + 1 };
    return this.fit(exact ? decimal.trimZeros(result, this.quotientScale(a, b)) : marked, "/");
  }

  /** The scale of an exact quotient, if its digits allow. @param {Decimal} a @param {Decimal} b */
  quotientScale(a, b) {
    return a.scale - b.scale;
  }

  /** @param {Decimal} a @param {Decimal} b */
  div(a, b) {
    return b.digits === 0n ? byZero("DIV", a.digits === 0n, decimal.ZERO) : this.fit(wholeQuotient(a, b), "DIV");
  }

  /** @param {Decimal} a @param {Decimal} b */
  mod(a, b) {
    if (b.digits === 0n) return byZero("MOD", a.digits === 0n, decimal.ZERO);
    return this.fit(decimal.subtract(a, decimal.multiply(wholeQuotient(a, b), b)), "MOD");
  }

  /** @param {Decimal} a */
  ceil(a) {
    return decimal.rescale(a, Math.min(a.scale, 0), "ceil");
  }

  /** @param {Decimal} a */
  floor(a) {
    return decimal.rescale(a, Math.min(a.scale, 0), "floor");
  }

  /** @param {Decimal} a */
  trunc(a) {
    return decimal.rescale(a, Math.min(a.scale, 0), "cut");
  }
}

/** The quotient that leaves no negative rest. @param {Decimal} a @param {Decimal} b */
const wholeQuotient = (a, b) => decimal.divide(a, b, 0, b.digits > 0n ? "floor" : "ceil");

export class PackedArithmetic extends DecimalArithmetic {
  /** @param {31 | 63} precision */
  constructor(precision) {
    super();
    this.precision = precision;
    this.limit = decimal.powerOfTen(precision);
    this.textTarget = new Packed();
  }

  /** @param {any} value @returns {Decimal} */
  of(value) {
    if (value.valueKind === "p") return { digits: value.value, scale: value.decimals };
    return this.fit(decimalOf(value, this.textTarget), ":=");
  }

  /** @param {Decimal} result @param {string} operation */
  fit(result, operation) {
    if (result.digits < this.limit && -result.digits < this.limit && result.scale >= 0 && result.scale < 200)
      return result;
    const rounded = decimal.roundToPrecision(result, this.precision);
    if (rounded.scale >= 0) return decimal.rescale(rounded, Math.min(rounded.scale, 200));
    if (this.precision === 31) throw TOO_MANY_DIGITS;
    return overflow(operation);
  }

  quotientScale() {
    return 0;
  }

  /** @param {Decimal} value @param {number} [mostDecimals] */
  box(value, mostDecimals = Infinity) {
    const fitted = decimal.roundToPrecision(decimal.rescale(value, Math.min(value.scale, mostDecimals)), 31);
    if (fitted.scale < 0) overflow(":=");
    return holding(new Packed({ length: 16, decimals: fitted.scale }), fitted.digits);
  }

  /** @param {any} target @param {Decimal} value */
  store(target, value) {
    const field = target.valueKind ? target : (target.getPointer?.() ?? target);
    if (field.valueKind === "p") overwrite(field, fitPacked(value, field) ?? overflow(":="));
    // A text field takes the decimals that it has room for, beside the point and the sign.
    else if (field.valueKind === "c") target.set(this.box(value, Math.max(field.length - wholeLength(value) - 2, 0)));
    else target.set(this.box(value));
    return target;
  }
}

/** @param {Decimal} value */
const wholeLength = (value) => Math.max(decimal.wholeDigits(value), 1);

export class DecfloatArithmetic extends DecimalArithmetic {
  /** @param {any} value */
  of(value) {
    return this.fit(decimalOf(value), ":=");
  }

  /** @param {Decimal} value */
  box(value) {
    return holding(new DecFloat34(), value);
  }

  /** @param {Decimal} a @param {{dec?: number, prec?: number, mode?: number}} settings */
  round(a, { dec, prec, mode }) {
    const rounding = roundingOf("round", { dec, prec, mode });
    if (dec === undefined) return decimal.roundToPrecision(a, Math.min(prec ?? 34, 34), rounding);
    return decimal.rescale(a, Math.min(a.scale, dec), rounding);
  }

  /** @param {Decimal} a @param {{dec?: number, prec?: number, mode?: number}} settings */
  rescale(a, settings) {
    const rounded = this.round(a, settings);
    const digits = decimal.digitCount(rounded);
    const added = settings.dec === undefined ? (settings.prec ?? 0) - digits : settings.dec - rounded.scale;
    if (digits + added > 34) return settings.dec === undefined ? outOfDomain("rescale") : overflow("RESCALE");
    return decimal.rescale(rounded, rounded.scale + added);
  }

  /** @param {Decimal} a @param {Decimal} b */
  power(a, b) {
    const isWhole = decimal.compare(this.trunc(b), b) === 0;
    if ((a.digits === 0n && b.digits < 0n) || (a.digits < 0n && !isWhole)) outOfDomain("**");
    if (isWhole && decimal.wholeDigits(b) < 10) return this.ipow(a, { exp: decimal.toNumber(b) });
    if (a.digits === 0n) return a;
    const size = this.exp(decimal.multiply(series.logarithm(this.abs(a)), b));
    return a.digits < 0n && decimal.rescale(b, 0).digits % 2n !== 0n ? decimal.negate(size) : size;
  }

  /** @param {Decimal} base @param {{exp: number}} settings */
  ipow(base, { exp }) {
    if (exp < 0 && base.digits === 0n) outOfDomain("ipow");
    const size = series.wholePower(base, Math.abs(exp));
    if (Math.abs(size.scale) > 20000) return size.scale > 0 === exp > 0 ? decimal.ZERO : overflow("**");
    return exp < 0 ? this.divide(decimal.ONE, size) : this.fit(size, "**");
  }

  /** @param {Decimal} a */
  sqrt(a) {
    takeSteps(STEPS_PER_SERIES);
    return a.digits < 0n ? outOfDomain("sqrt") : this.fit(series.squareRoot(a), "SQRT");
  }

  /** @param {Decimal} a */
  exp(a) {
    takeSteps(STEPS_PER_SERIES);
    if (decimal.wholeDigits(a) > 5) return a.digits < 0n ? decimal.ZERO : overflow("EXP");
    return a.digits === 0n ? decimal.ONE : this.fit(series.exponential(a), "EXP");
  }

  /** @param {Decimal} a */
  log(a) {
    takeSteps(STEPS_PER_SERIES);
    return a.digits <= 0n ? outOfDomain("log") : this.fit(series.logarithm(a), "LOG");
  }

  /** @param {Decimal} a */
  log10(a) {
    takeSteps(STEPS_PER_SERIES);
    if (a.digits <= 0n) outOfDomain("log10");
    const { digits, scale } = decimal.trimZeros(a);
    if (digits === 1n) return decimal.whole(-scale);
    return this.divide(series.logarithm(a), series.logarithm(decimal.whole(10)));
  }
}

for (const name of "acos asin atan cos sin tan cosh sinh tanh".split(" ")) {
  /** @type {any} */ (DecfloatArithmetic.prototype)[name] = () =>
    raise("CX_SY_UNSUPPORTED_FUNCTION", { operation: name.toUpperCase() });
}

/** @param {string} name @param {{dec?: number, prec?: number, mode?: number}} settings */
function roundingOf(name, { dec = 0, prec = 1, mode = 2 }) {
  return (dec >= -6144 && prec > 0 && ROUNDING_MODES[mode]) || outOfDomain(name);
}

/** The lossless calculation of EXACT. */
export class ExactArithmetic extends DecfloatArithmetic {
  /** @param {Decimal} result @param {string} operation */
  fit(result, operation) {
    const fitted = super.fit(result, operation);
    if (decimal.compare(fitted, result) !== 0) raise("CX_SY_CONVERSION_ROUNDING", { value: decfloatText(fitted) });
    return fitted;
  }

  /** @param {any} target @param {Decimal} value */
  store(target, value) {
    return assignExactly(target, this.box(value));
  }
}
