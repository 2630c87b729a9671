// APPEND, INSERT and COLLECT, and the rows of VALUE.
import { dump } from "../core/errors.js";
import { allowRows, takeSteps } from "../core/limits.js";
import { sy } from "../core/stock.js";
import { initialLike } from "../objects/typing.js";
import { isNumber } from "../values/kinds.js";
import { addTo } from "../values/operations.js";
import { ownBodyOf, raiseDuplicate } from "./_body.js";
import { selectRows } from "./_cursor.js";
import { guardKeys } from "./_key_guards.js";
import { deliver, positionOf, tableOf, tables, withoutConversionErrors } from "./_operands.js";
import { findRow, foundTabix, innermostLoop } from "./_search.js";
import { namedLeavesOf, shapeOf } from "./_shape.js";

/** @typedef {import("./_body.js").Body} Body */

/**
 * What is inserted: one row, the `range` of the table `lines`, or with neither an initial row.
 * @typedef {object} Insertion
 * @property {any} [row]
 * @property {boolean} [isTemporary]
 * @property {any} [lines]
 * @property {import("./_cursor.js").Range} [range]
 * @property {any} [pointer]
 * @property {any} [index]
 */

/**
 * @param {any} operand
 * @param {Insertion} insertion
 */
tables.append = (operand, insertion) => {
  const table = tableOf(operand);
  insertAt(table, table.getArrayLength(), insertion);
  sy.tabix.set(table.getArrayLength());
};

/**
 * @param {any} operand
 * @param {Insertion} insertion without an index, it goes before the current row of a loop
 */
tables.insertAtIndex = (operand, insertion) => {
  const table = tableOf(operand);
  const position = insertion.index ? positionOf(insertion.index) : loopPosition(table);
  const fits = position <= table.getArrayLength();
  if (fits) insertAt(table, position, insertion);
  sy.subrc.set(fits ? 0 : 4);
};

/**
 * @param {any} operand
 * @param {Insertion} insertion
 */
tables.insertByKey = (operand, insertion) => {
  sy.subrc.set(insertByKey(tableOf(operand), insertion) ? 0 : 4);
};

/**
 * One pair of inner parentheses of VALUE.
 * @param {any} table
 * @param {Insertion} insertion
 */
tables.construct = (table, insertion) => {
  if (!insertByKey(table, insertion)) raiseDuplicate(shapeOf(table).primary);
};

/** The THEN of a FOR that has none. */
tables.increment = (/** @type {any} */ counter) => {
  return counter.valueKind === "i" && counter.value < counter.most ? counter.set(counter.value + 1) : addTo(counter, 1);
};

tables.initialLike = initialLike;
tables.newRow = (/** @type {any} */ table) => shapeOf(table).initialRow.clone();

/**
 * @param {any} operand
 * @param {{row: any, pointer?: any}} options
 */
tables.collect = (operand, options) => {
  const table = tableOf(operand);
  const body = ownBodyOf(table);
  const { key } = body.primary;
  const source = body.shape.asRow(options.row);
  const amounts = amountsOf(body.shape);
  const positions = key.isSorted || key.isHashed ? undefined : collectedPositions(body);
  const hash = positions && key.hashOf(source);
  let position = positions?.get(hash);
  let row = positions ? position !== undefined && body.primary.rows.at(position) : findRow(table, { like: source });
  if (!positions) position = foundTabix() - 1;
  if (row) {
    const changed = body.indexes.length > 1 ? row.clone() : row;
    for (const { read } of amounts) addTo(read(changed), read(source));
    if (changed !== row) body.change(row, changed);
  } else {
    row = source.clone();
    body.insertBlock([row]);
    positions?.set(hash, (position = body.length - 1));
  }
  body.collected = positions;
  deliver(body, row, options);
  sy.tabix.set(/** @type {number} */ (position) + 1);
};

/**
 * @param {any} table
 * @param {number} position
 * @param {Insertion} insertion
 */
function insertAt(table, position, insertion) {
  const body = ownBodyOf(table);
  if (insertion.lines) return body.insertBlock(blockOf(body, insertion), position);
  const row = rowOf(body, insertion);
  body.checkOrder(position, row);
  body.insert(position, row);
  deliver(body, row, insertion);
}

/**
 * @param {any} table
 * @param {Insertion} insertion
 * @returns {boolean} false if the primary key has the value of a single row already
 */
function insertByKey(table, insertion) {
  const body = ownBodyOf(table);
  if (insertion.lines) body.insertBlock(blockOf(body, insertion));
  else {
    const row = rowOf(body, insertion);
    const position = body.primary.placeFor(row);
    if (position < 0) return false;
    body.insert(position, row);
    deliver(body, row, insertion);
  }
  return true;
}

/**
 * @param {Body} body
 * @param {Insertion} insertion
 */
function rowOf({ shape }, { row, isTemporary }) {
  return row === undefined ? shape.initialRow.clone() : withoutConversionErrors(() => shape.rowFrom(row, isTemporary));
}

/**
 * @param {Body} body
 * @param {Insertion} insertion
 */
function blockOf({ shape, length }, { lines, range }) {
  const source = tableOf(lines);
  const rows = range ? selectRows(source, range).rows : source.array();
  allowRows(length + rows.length, shape);
  return withoutConversionErrors(() => rows.map((/** @type {any} */ row) => (takeSteps(1), shape.rowFrom(row))));
}

/** @param {any} table */
function loopPosition(table) {
  const cursor = innermostLoop(table);
  if (cursor.key.number > 0) dump("TABLE_ILLEGAL_STATEMENT", "In a LOOP with a secondary key, INSERT needs an index");
  return cursor.isRowDeleted && cursor.step > 0 ? cursor.position + 1 : cursor.position;
}

/** @type {WeakMap<object, import("./_columns.js").Column[]>} */
const amountsByShape = new WeakMap();

/**
 * The components that COLLECT adds up: all outside the primary key.
 * @param {import("./_shape.js").Shape} shape
 */
function amountsOf(shape) {
  let amounts = amountsByShape.get(shape);
  if (amounts) return amounts;
  const keyLeaves = shape.primary.leavesOf(shape.initialRow);
  const others = namedLeavesOf(shape.initialRow).filter(([, leaf]) => !keyLeaves.includes(leaf));
  if (!others.every(([, leaf]) => isNumber(leaf))) {
    dump("TABLE_COLLECT_CHAR_IN_FUNCTION", "COLLECT needs all components outside the key to be numeric");
  }
  amountsByShape.set(shape, (amounts = others.map(([name]) => shape.column(name))));
  return amounts;
}

/** @param {Body} body */
function collectedPositions(body) {
  if (body.collected) return body.collected;
  const rows = body.array();
  /** @type {Map<unknown, number>} */
  const positions = new Map();
  takeSteps(rows.length);
  // Backwards, so that the first of equal rows stays.
  for (let at = rows.length - 1; at >= 0; at--) positions.set(body.primary.key.hashOf(rows[at]), at);
  body.collected = positions;
  if (body.isExposed) for (const row of rows) guardKeys(body, row);
  return positions;
}
