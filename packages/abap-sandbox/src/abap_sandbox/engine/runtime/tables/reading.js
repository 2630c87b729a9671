// READ TABLE, table expressions and DESCRIBE TABLE.
import { raise } from "../core/errors.js";
import { abap, sy } from "../core/stock.js";
import { integerOf } from "../values/operations.js";
import { bodyOf, ownBodyOf } from "./_body.js";
import { columnsOf, deliver, tableOf, tables } from "./_operands.js";
import { findRow, found, foundTabix } from "./_search.js";
import "./table.js";

const { FieldSymbol, HashedTable, Integer, Table } = abap.types;

/** @typedef {import("./_search.js").Selector} Selector */

/**
 * @param {any} operand
 * @param {Selector & import("./_operands.js").Result &
 *   {comparing?: string[], transporting?: string[], elseUnassign?: boolean}} options
 */
tables.read = (operand, options) => {
  const table = tableOf(operand);
  const body = options.pointer ? ownBodyOf(table) : bodyOf(table);
  const row = findRow(table, options);
  const { into, comparing, transporting } = options;
  const tabix = foundTabix();
  let subrc = row ? 0 : tabix > body.length ? 8 : 4;
  if (!row) {
    if (options.elseUnassign) options.pointer.unassign();
  } else if (into && (comparing || transporting)) {
    const before = body.shape.asRow(into);
    if (columnsOf(body, comparing ?? []).some(({ read, compare }) => compare(read(row), read(before)))) subrc = 2;
    const after = transporting ? before : row;
    for (const { read } of columnsOf(body, transporting ?? [])) read(after).set(read(row));
    into.set(after);
  } else deliver(body, row, options);
  sy.subrc.set(subrc);
  sy.tabix.set(tabix);
  sy.tfill.set(body.length);
};

/** @type {{body?: import("./_body.js").Body, row?: any}} what the latest table expression handed out */
const lastWritable = {};

// A table expression is a method, so that one `?.` can end a whole chain of them.
for (const { prototype } of [Table, HashedTable, FieldSymbol]) {
  /**
   * @param {Selector} selector
   * @param {boolean} [isWritten] something may write to the row, now or later
   */
  prototype.lineIfAny = function (selector, isWritten) {
    const table = tableOf(this);
    if (!isWritten) return findRow(table, selector);
    const body = ownBodyOf(table);
    const row = findRow(table, selector);
    [lastWritable.body, lastWritable.row] = [body, row];
    return row && body.expose(row);
  };

  /**
   * @param {Selector} selector
   * @param {boolean} [isWritten]
   */
  prototype.line = function (selector, isWritten) {
    const row = this.lineIfAny(selector, isWritten);
    return row ?? raise("CX_SY_ITAB_LINE_NOT_FOUND", selector.index ? { index: integerOf(selector.index) } : {});
  };
}

/**
 * ASSIGN of a table expression. The table must know the field symbol, to unassign it when the row goes.
 * @param {any} fieldSymbol
 * @param {any} data
 * @param {object} options
 */
tables.assignLine = (fieldSymbol, data, options) => {
  abap.assignIfFound(fieldSymbol, data, options);
  if (data && fieldSymbol.pointer === lastWritable.row) lastWritable.body?.expose(data, fieldSymbol);
};

tables.lineExists = (/** @type {unknown} */ row) => (row ? abap.builtin.abap_true : abap.builtin.abap_false);
tables.lineIndex = (/** @type {unknown} */ row) =>
  new Integer().set(row ? (found.key.isHashed ? -1 : foundTabix()) : 0);

/**
 * @param {any} operand
 * @param {{lines?: any, kind?: any}} targets
 */
tables.describe = (operand, { lines, kind }) => {
  const { length, primary } = bodyOf(tableOf(operand));
  sy.tfill.set(length);
  lines?.set(new Integer().set(length));
  kind?.set(primary.key.isHashed ? "H" : primary.key.isSorted ? "S" : "T");
};
