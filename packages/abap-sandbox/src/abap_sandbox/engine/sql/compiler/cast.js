/** @import { SqlType, Value } from "../tree.js" */
/** @import { Typed } from "./compilation.js" */
/** @import { Scope } from "./scope.js" */
import { parseDecimal } from "../../numbers/decimal.js";
import { numberOf, toDecimal, trimBlanks, valueText } from "../conversion.js";
import { databaseError, invalid, unsupported } from "../errors.js";
import {
  abapKind,
  isDecfloat,
  isFloat,
  isLargeObject,
  isNull,
  isNumeric,
  isPacked,
  isText,
  sqlType,
  typeText,
} from "../types.js";
import { describe } from "./coercion.js";

/** The characters that every value needs as text, with sign and decimal point. @param {SqlType} type */
export const textLength = (type) =>
  isNumeric(type) ? type.length + Number(type.name !== "INT1") + Math.sign(type.decimals) : type.length;

/** @param {Typed} operand @param {SqlType} written @param {Scope} scope @returns {Typed} */
export function compileCast(operand, written, scope) {
  const from = operand.type;
  const length = isPacked(written) ? from.length : textLength(from);
  const type = written.length > 0 || isLargeObject(written) ? written : sqlType(written.name, length, from.decimals);
  if (isNull(from) || typeText(from) === typeText(type)) return { sql: operand.sql, type };
  if (!isPossible(from, type, scope))
    throw invalid(`${describe(operand)} cannot be cast to ${typeText(type)}`, operand);
  if (isText(type) && (isFloat(from) || isDecfloat(from)))
    throw unsupported("casting a floating point number to text", operand);
  if (
    scope.dialect === "abap" &&
    isNumeric(from) &&
    isText(type) &&
    !operand.adapts &&
    type.length < textLength(from)
  ) {
    throw invalid(
      `${describe(operand)} needs ${textLength(from)} characters, with its sign, not ${type.length}`,
      operand,
    );
  }
  return scope.compilation.call("cast", [operand], type, ([value]) => castValue(value, from, type));
}

/** @param {SqlType} from @param {SqlType} to @param {Scope} scope */
function isPossible(from, to, { dialect }) {
  if (isLargeObject(from) || ![from, to].every((type) => isText(type) || isNumeric(type))) return false;
  if (dialect === "cds" || ["CHAR", "SSTRING"].includes(to.name) || ["CHAR", "SSTRING", "NUMC"].includes(from.name))
    return true;
  if (isNumeric(from)) return isNumeric(to);
  const isMoment = ["d", "t"].includes(abapKind(from));
  return isNumeric(to)
    ? isMoment
    : abapKind(from) === abapKind(to) || (to.name === "NUMC" && (isMoment || from.name === "CLNT"));
}

/** Unlike an ABAP assignment, CAST cuts decimals off, and never pads with zeros. @param {Value} value @param {SqlType} from @param {SqlType} to */
function castValue(value, from, to) {
  if (isText(to)) {
    const text = isNumeric(from) && to.name === "NUMC" ? valueText(value).padStart(to.length, "0") : valueText(value);
    return to.name === "STRING" ? text : trimBlanks(text.slice(0, to.length));
  }
  const number = isNumeric(from) ? toDecimal(value) : parseDecimal(String(value));
  if (!number) throw databaseError(`Invalid number: "${value}" cannot be cast to ${typeText(to)}`);
  return numberOf(number, to, "cut");
}
