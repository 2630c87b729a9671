/** @import { Decimal, SqlType } from "../tree.js" */
/** @import { Family, Parameter, SqlFunction } from "./definition.js" */
import { divide, magnitude, multiply, rescale, subtract } from "../../numbers/decimal.js";
import { numberOf, toDecimal } from "../conversion.js";
import { databaseError } from "../errors.js";
import * as types from "../types.js";
import { INTEGER, asNumber } from "./definition.js";

/** @type {Parameter} */
const NUMBER = { description: "a number", accepts: types.isNumeric };
/** @type {Parameter} */
const EXACT = { description: "an integer or a decimal number", accepts: types.isExact };
/** @type {Parameter} */
const WHOLE = {
  description: "a number without decimals",
  accepts: (type) => types.isInteger(type) || (types.isPacked(type) && type.decimals === 0),
};

/** @param {Decimal} divisor */
function nonZero(divisor) {
  if (divisor.digits === 0n) throw databaseError("Division by zero");
  return divisor;
}

/** @param {"ceil" | "floor"} rounding @returns {SqlFunction} */
const toWholeNumber = (rounding) => ({
  parameters: [EXACT],
  result: ([{ type }]) =>
    types.isPacked(type) ? types.sqlType("DEC", Math.min(type.length - type.decimals + 1, types.MAXIMUM_DIGITS)) : type,
  evaluate: ([value], type) => numberOf(rescale(toDecimal(value), 0, rounding), type),
});

/** Unlike the ABAP operators, these cut towards zero. @param {(a: Decimal, b: Decimal, quotient: Decimal) => Decimal} pick @returns {SqlFunction} */
const wholeDivision = (pick) => ({
  parameters: [WHOLE, WHOLE],
  result: ([a, b]) => types.commonType(a.type, b.type) ?? types.INT4,
  evaluate(values, type) {
    const [a, b] = values.map(toDecimal);
    return numberOf(pick(a, b, divide(a, nonZero(b), 0, "cut")), type);
  },
});

/** @param {SqlType} type */
function roundedType(type) {
  if (types.abapKind(type) === "i") return types.INT4;
  return types.isPacked(type) ? types.sqlType("DEC", type.length, type.decimals) : type;
}

/** A sum may be longer than its type, until it reaches a target. @param {Decimal} number @param {SqlType} type */
const keptIn = (number, type) => (types.isPacked(type) ? number : numberOf(number, type));

/** @type {Family} */
export const functions = {
  ABS: {
    parameters: [NUMBER],
    result: ([{ type }]) => type,
    evaluate([value], type) {
      const { digits, scale } = toDecimal(value);
      return keptIn({ digits: magnitude(digits), scale }, type);
    },
  },
  CEIL: toWholeNumber("ceil"),
  FLOOR: toWholeNumber("floor"),
  DIV: wholeDivision((_a, _b, quotient) => quotient),
  MOD: wholeDivision((a, b, quotient) => subtract(a, multiply(quotient, b))),
  DIVISION: {
    parameters: [EXACT, EXACT, { ...INTEGER, constant: true }],
    result([{ type: a }, { type: b }, places], refuse) {
      const decimals = asNumber(places.value ?? 0);
      if (decimals < 0 || decimals > types.MAXIMUM_DECIMALS) throw refuse("the number of decimals must be 0 to 14");
      return types.sqlType(
        "DEC",
        Math.min(a.length - a.decimals + b.decimals + decimals, types.MAXIMUM_DIGITS),
        decimals,
      );
    },
    evaluate: ([a, b], type) => numberOf(divide(toDecimal(a), nonZero(toDecimal(b)), type.decimals), type),
  },
  ROUND: {
    parameters: [EXACT, INTEGER],
    result: ([{ type }]) => roundedType(type),
    evaluate([value, position], type) {
      const number = toDecimal(value);
      return keptIn(rescale(number, Math.max(Math.min(asNumber(position), number.scale), -40)), type);
    },
  },
};
