// Numbers as text, from their exact digits.
import { decimalsOfCurrency } from "../../numbers/currencies.js";
import { decimalText, parseDecimal, rescale, trimZeros, wholeDigits } from "../../numbers/decimal.js";
import { dump, unsupported } from "../core/errors.js";
import { abap } from "../core/stock.js";
import { decimalOf } from "../values/numbers.js";

/** @typedef {import("../../numbers/decimal.js").Decimal} Decimal */
/** @typedef {{decimals?: number, exponent?: number, currency?: string, style?: string}} NumberOptions */

const MAX_DECIMALS = 6176;

/**
 * @param {any} value
 * @returns {"fixed" | "decfloat" | "float" | undefined}
 */
export function numberKind(value) {
  const { DecFloat34, Float, Integer, Integer8, Packed } = abap.types;
  if (value instanceof Integer || value instanceof Integer8 || value instanceof Packed) return "fixed";
  if (value instanceof DecFloat34) return "decfloat";
  return value instanceof Float ? "float" : undefined;
}

/**
 * @param {any} value
 * @returns {Decimal}
 */
export function digitsOf(value) {
  // A binary floating point number shows 17 digits.
  return numberKind(value) === "float"
    ? /** @type {Decimal} */ (parseDecimal(value.getRaw().toExponential(16)))
    : decimalOf(value);
}

/**
 * The number in mathematical notation, without its sign.
 * @param {Decimal} number
 */
export function plain(number) {
  return decimalText(number).replace("-", "");
}

/** @param {Decimal} number the exponent at which there is one digit before the point */
export function magnitudeOf(number) {
  return number.digits === 0n ? 0 : wholeDigits(number) - 1;
}

/**
 * @param {Decimal} number
 * @param {(magnitude: number) => number} exponentFor
 * @param {{decimals?: number, keepsZeros?: boolean, exponentDigits?: number}} options
 */
export function scientific(number, exponentFor, { decimals, keepsZeros, exponentDigits = 2 }) {
  let exponent = exponentFor(magnitudeOf(number));
  // Rounding can carry into one more digit.
  if (decimals !== undefined) exponent = exponentFor(magnitudeOf((number = rescale(number, decimals - exponent))));
  const mantissa = { ...number, scale: number.scale + exponent };
  const shown = decimals !== undefined ? rescale(mantissa, decimals) : keepsZeros ? mantissa : trimZeros(mantissa, 0);
  return `${plain(shown)}E${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(exponentDigits, "0")}`;
}

/**
 * A number as a string template shows it, with a period as its point.
 * @param {any} value
 * @param {NumberOptions} options
 * @returns {{text: string, isNegative: boolean, isZero: boolean}}
 */
export function unsignedText(value, { decimals, exponent, currency, style }) {
  const kind = style ? "decfloat" : numberKind(value);
  let number = digitsOf(value);
  if (currency !== undefined && kind === "fixed") number = { ...number, scale: decimalsOfCurrency(currency) };
  else if (currency !== undefined) decimals ??= decimalsOfCurrency(currency);
  if (decimals !== undefined) {
    if (kind === "fixed" && decimals > 14) dump("WRITE_TO_DECIMALS_TOO_LARGE", "DECIMALS is at most 14");
    if (kind === "fixed" && decimals < 0) number = { ...number, scale: number.scale - decimals };
    decimals = Math.max(0, kind === "float" ? Math.min(decimals, 16) : Math.min(decimals, MAX_DECIMALS));
  }
  let text;
  if (/SCIENTIFIC|ENGINEERING/.test(style ?? "") || (kind === "float" && exponent)) {
    const keepsZeros = style === "SCALE_PRESERVING_SCIENTIFIC";
    const exponentDigits = keepsZeros ? (value.precision === 16 ? 3 : 4) : 2;
    const exponentFor = (/** @type {number} */ magnitude) => {
      if (style === "ENGINEERING") return 3 * Math.floor(magnitude / 3);
      if (style === "SCIENTIFIC_WITH_LEADING_ZERO" && number.digits !== 0n) return magnitude + 1;
      return exponent ?? magnitude;
    };
    text = scientific(number, exponentFor, { decimals, keepsZeros, exponentDigits });
  } else if (/MONETARY/.test(style ?? "")) unsupported(`The style ${style} is not supported`);
  else {
    if (decimals !== undefined) number = rescale(number, decimals);
    else if (kind !== "fixed" && style !== "SCALE_PRESERVING") number = trimZeros(number, 0);
    text = plain(number);
  }
  return { text, isNegative: number.digits < 0n, isZero: number.digits === 0n };
}

/**
 * @param {string} text a number with a period as its point
 * @param {{point: string, group: string}} separators
 */
export function withSeparators(text, { point, group }) {
  return text.replace(
    /^(\d+)(\.?)/,
    (_, whole, period) => whole.replace(/\B(?=(\d{3})+$)/g, group) + (period && point),
  );
}
