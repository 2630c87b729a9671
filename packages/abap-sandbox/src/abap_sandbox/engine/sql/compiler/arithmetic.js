/** @import { Decimal, SqlType } from "../tree.js" */
/** @import { Typed } from "./compilation.js" */
/** @import { Scope } from "./scope.js" */
import { add, digitCount, divideFinely, multiply, negate, subtract } from "../../numbers/decimal.js";
import { numberOf, toDecimal } from "../conversion.js";
import { databaseError, invalid } from "../errors.js";
import * as types from "../types.js";
import { describe } from "./coercion.js";

/** @type {Record<string, (a: Decimal, b: Decimal) => Decimal>} */
const EXACT = { "+": add, "-": subtract, "*": multiply, "/": divideFinely };
/** @type {Record<string, (a: number, b: number) => number>} */
const BINARY = { "+": (a, b) => a + b, "-": (a, b) => a - b, "*": (a, b) => a * b, "/": (a, b) => a / b };

/** @param {Typed} operand */
function checkNumeric(operand) {
  if (types.isNumeric(operand.type) || types.isNull(operand.type)) return;
  const hint =
    types.abapKind(operand.type) === "d"
      ? "; for dates use dats_add_days( ) and dats_days_between( )"
      : operand.adapts === "literal"
        ? "; write a number with decimals as a typed literal such as dec`0.19`, or use a host variable"
        : "";
  throw invalid(`An arithmetic expression takes only numbers, not ${describe(operand)}${hint}`, operand);
}

/** @param {Typed} operand @param {Scope} scope @returns {Typed} */
export function compileNegation(operand, { compilation }) {
  checkNumeric(operand);
  const type = types.abapKind(operand.type) === "i" ? types.INT4 : operand.type;
  return compilation.call("negate", [operand], type, ([value]) => numberOf(negate(toDecimal(value)), type));
}

/** @param {{operator: string, at?: number}} operation @param {Typed} left @param {Typed} right @param {Scope} scope */
export function compileArithmetic(operation, left, right, scope) {
  [left, right].forEach(checkNumeric);
  const { operator } = operation;
  const type = resultType(operation, left, right, scope);
  return scope.compilation.call(operator, [left, right], type, (values) => {
    const [a, b] = values.map(toDecimal);
    if (operator === "/" && b.digits === 0n) throw databaseError("Division by zero");
    if (!types.isFloat(type)) return numberOf(EXACT[operator](a, b), type);
    const result = BINARY[operator](Number(numberOf(a, type)), Number(numberOf(b, type)));
    if (!Number.isFinite(result)) throw databaseError("Numeric overflow in FLTP");
    return result;
  });
}

/** The places before the decimal point. A literal counts with those it has. @param {Typed} operand */
function wholePlaces({ type, adapts, value }) {
  return adapts === "literal" && typeof value === "number" ? digitCount(toDecimal(value)) : type.length - type.decimals;
}

/** @param {{operator: string, at?: number}} operation @param {Typed} left @param {Typed} right @param {Scope} scope @returns {SqlType} */
function resultType(operation, left, right, { dialect, compilation }) {
  const both = [left.type, right.type].filter((type) => !types.isNull(type));
  if (both.some(types.isFloat)) {
    if (both.every(types.isFloat) || dialect === "cds") return types.FLTP;
    throw invalid("If one operand has the type FLTP, all must; use CAST( ... AS FLTP )", operation);
  }
  if (both.some(types.isDecfloat)) return types.commonType(left.type, right.type) ?? types.DECFLOAT34;
  if (operation.operator === "/") {
    if (dialect === "cds") return types.DECFLOAT34;
    throw invalid(
      'The operator "/" is only allowed for floating point numbers; use division( a, b, decimals ) or div( a, b )',
      operation,
    );
  }
  if (both.every(types.isInteger)) return both.some(({ name }) => name === "INT8") ? types.INT8 : types.INT4;
  const multiplies = operation.operator === "*";
  const [a, b] = [left.type.decimals, right.type.decimals];
  const decimals = multiplies ? a + b : Math.max(a, b);
  const whole = multiplies
    ? wholePlaces(left) + wholePlaces(right)
    : Math.max(wholePlaces(left), wholePlaces(right)) + 1;
  const tooLong = whole + decimals > types.MAXIMUM_DIGITS || decimals > types.MAXIMUM_DECIMALS;
  // Once it runs, a host expression has the full length of its calculation type, which activation does not assume.
  if (tooLong && decimals > 0 && dialect === "abap" && !compilation.environment.session) {
    throw invalid(
      `The result can have ${whole + decimals} places with ${decimals} decimals, but at most 31 with 14 decimals ` +
        "are allowed; shorten an operand with CAST",
      operation,
    );
  }
  return types.sqlType(
    "DEC",
    Math.min(whole + decimals, types.MAXIMUM_DIGITS),
    Math.min(decimals, types.MAXIMUM_DECIMALS),
  );
}
