// What the table statements do alike with their operands.
import { dump } from "../core/errors.js";
import { abap } from "../core/stock.js";
import { isTable, unwrap } from "../core/values.js";
import { integerOf } from "../values/operations.js";
import { Column } from "./_columns.js";

/**
 * What generated code calls for internal tables.
 * @type {Record<string, Function>}
 */
export const tables = (abap.tables = {});

/**
 * Where a statement puts its row.
 * @typedef {object} Result
 * @property {any} [into] a work area
 * @property {any} [pointer] a field symbol or a data reference
 * @property {boolean} [checksType] the field symbol has a type of its own
 * @property {any} [view] a field symbol through which nothing is written
 */

/** @param {any} operand */
export function tableOf(operand) {
  const table = unwrap(operand ?? dump("DATREF_NOT_ASSIGNED"));
  return isTable(table) ? table : dump("OBJECTS_TABLES_NOT_COMPATIBLE", "The operand is not an internal table");
}

/**
 * The position, counted from 0, for an index of a statement that changes a table.
 * @param {any} operand
 */
export function positionOf(operand) {
  const index = integerOf(operand);
  return index > 0 ? index - 1 : dump("TABLE_INVALID_INDEX", `${index} is not a valid table index`);
}

/**
 * @param {import("./_body.js").Body} body
 * @param {any} row
 * @param {Result} result
 */
export function deliver(body, row, { into, pointer, view, checksType }) {
  if (checksType && pointer.fittingShape !== body.shape) assignChecked(body, row, pointer);
  else if (pointer) body.expose(row, pointer);
  else if (view) view.assign(row);
  else if (into?.valueKind === row.valueKind) into?.set(row);
  else if (into) withoutConversionErrors(() => into.set(row));
}

/**
 * @param {import("./_body.js").Body} body
 * @param {any} row
 * @param {any} fieldSymbol
 */
function assignChecked(body, row, fieldSymbol) {
  abap.assign(fieldSymbol, body.expose(row), {});
  // Under other component names it points at a view of the row, which has to be made each time.
  if (fieldSymbol.pointer !== row) return;
  fieldSymbol.fittingShape = body.shape;
  body.expose(row, fieldSymbol);
}

/**
 * A failed conversion between a work area and a row is a runtime error that cannot be caught.
 * @template T
 * @param {() => T} convert
 */
export function withoutConversionErrors(convert) {
  try {
    return convert();
  } catch (thrown) {
    if (!(thrown instanceof abap.Classes.CX_SY_CONVERSION_ERROR)) throw thrown;
    const isOverflow = thrown instanceof abap.Classes.CX_SY_CONVERSION_OVERFLOW;
    return dump(isOverflow ? "CONVT_OVERFLOW" : "CONVT_NO_NUMBER", "The value does not fit the type of its target");
  }
}

/**
 * @param {import("./_body.js").Body} body one with rows, if the name leads through a reference
 * @param {string} name
 */
export function columnOf(body, name) {
  return name.includes("->") ? new Column(name, body.primary.compact().rows.at(0)) : body.shape.column(name);
}

/**
 * @param {import("./_body.js").Body} body
 * @param {string[]} names of which an empty one, from a dynamic name, does not count
 */
export function columnsOf(body, names) {
  return names.filter(Boolean).map((name) => columnOf(body, name));
}

/** The content of `(name)`. */
tables.name = (/** @type {any} */ operand) => String(unwrap(operand).get()).trim().toLowerCase();
tables.dataObject = unwrap;
tables.headerOrSelf = (/** @type {any} */ operand) => unwrap(operand).header ?? operand;
tables.header = (/** @type {any} */ operand) => {
  return tableOf(operand).header ?? dump("ITAB_NO_HEADER_LINE", "The table has no header line");
};
