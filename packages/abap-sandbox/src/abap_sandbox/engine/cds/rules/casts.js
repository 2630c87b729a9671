// Which types CAST converts, and which types can meet in a comparison or a union.
import { textLength } from "../../sql/compiler/cast.js";
import { invalid } from "../../sql/errors.js";
import { isDecfloat, isExact, isFloat, isNull, isNumeric, typeText } from "../../sql/types.js";

/** @import { Expression, SqlType } from "../../sql/tree.js" */

const TEXT = ["CHAR", "SSTRING"];
/** The targets that are not numbers, for each source that is none. @type {Record<string, string[]>} */
const TEXT_TARGETS = {
  CHAR: [...TEXT, "NUMC", "DATS", "TIMS", "ACCP", "CLNT", "LANG", "UNIT", "CUKY"],
  NUMC: [...TEXT, "NUMC", "DATS", "TIMS", "ACCP", "CLNT"],
  ACCP: [...TEXT, "NUMC"],
  DATS: TEXT,
  TIMS: TEXT,
  CLNT: TEXT,
  LANG: TEXT,
  UNIT: TEXT,
  CUKY: TEXT,
};
const WITH_DIGITS = ["NUMC", "DATS", "TIMS", "CLNT"];
const NEED_A_DATA_ELEMENT = ["CLNT", "LANG", "UNIT", "CUKY"];

/**
 * @param {Extract<Expression, {kind: "cast"}> & {preserving?: boolean, fromFloat?: boolean}} cast
 * @param {SqlType} from
 * @param {boolean} isEntity
 */
export function checkCast(cast, from, isEntity) {
  const to = cast.type;
  const refuse = (/** @type {string} */ hint) =>
    invalid(`${typeText(from)} cannot be cast to ${typeText(to)}${hint}`, cast);
  if (cast.fromFloat) {
    if (!isFloat(from) || !["DEC", "CURR", "QUAN"].includes(to.name)) throw refuse(" with fltp_to_dec");
    return;
  }
  if (typeText(from) === typeText(to)) return;
  if (cast.preserving) throw refuse(" with PRESERVING TYPE, which needs the same type and length");
  if (isNumeric(from)) {
    if (isFloat(from) && !isEntity) throw refuse("; use fltp_to_dec");
    if (from.name === "CURR" && isDecfloat(to)) throw refuse("; use curr_to_decfloat_amount");
    if (isNumeric(to) || (from.name === "INT1" && to.name === "CLNT")) return;
    if (!TEXT.includes(to.name) || isFloat(from)) throw refuse(to.name === "NUMC" ? "; cast to CHAR and use lpad" : "");
    const needed = textLength(from);
    if (!isDecfloat(from) && to.length < needed && cast.operand.kind !== "literal") {
      throw refuse(`: with its sign, it needs ${needed} characters`);
    }
    return;
  }
  const source = from.name === "SSTRING" ? "CHAR" : from.name;
  if (isNumeric(to)) {
    if (source !== "NUMC" && !(isEntity && isExact(to) && ["CHAR", "DATS", "TIMS"].includes(source))) throw refuse("");
  } else if (!TEXT_TARGETS[source]?.includes(to.name) && !(source === "UNIT" && to.name === "UNIT")) throw refuse("");
  else if (source === "NUMC" && WITH_DIGITS.includes(to.name) && from.length !== to.length) {
    throw refuse(": the lengths must be equal");
  } else if (NEED_A_DATA_ELEMENT.includes(source) && TEXT.includes(to.name) && !to.origin) {
    throw refuse(": the target must be a data element");
  }
}

/**
 * Whether two values that are not literals can be compared, or share a column of a union.
 * @param {SqlType} a
 * @param {SqlType} b
 */
export function canMeet(a, b) {
  if (isNull(a) || isNull(b)) return true;
  if (a.name === "CURR" || b.name === "CURR") return a.name === b.name && a.decimals === b.decimals;
  if (isNumeric(a) || isNumeric(b)) return isNumeric(a) && isNumeric(b);
  const [text, other] = TEXT.includes(a.name) ? [a, b] : [b, a];
  if (text.name === "CHAR" && other.name === "NUMC") return other.length <= text.length;
  if (TEXT.includes(text.name)) return TEXT.includes(other.name) || other.name in TEXT_TARGETS;
  if (a.name === "NUMC" || b.name === "NUMC") {
    return a.length === b.length && [a, b].every(({ name }) => [...WITH_DIGITS, "ACCP"].includes(name));
  }
  return a.name === b.name;
}
