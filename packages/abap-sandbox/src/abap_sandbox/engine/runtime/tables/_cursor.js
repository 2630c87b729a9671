// Walks over the rows of a table, and keeps its place while rows come and go.
import { dump } from "../core/errors.js";
import { takeSteps } from "../core/limits.js";
import { integerOf } from "../values/operations.js";
import { bodyOf, ownBodyOf, refuseIndexAccess } from "./_body.js";
import { conditionFor, keyLimitOf, keyValuesOf } from "./_conditions.js";
import { STEPS_PER_ROW } from "./_index.js";
import { positionOf } from "./_operands.js";
import { keyOf } from "./_search.js";
import { compareWithValues } from "./_shape.js";

/**
 * Which rows a statement takes, and in which order.
 * @typedef {object} Range
 * @property {string} [key]
 * @property {any} [from]
 * @property {() => any} [to] a LOOP reads it anew in each pass
 * @property {any} [step]
 * @property {import("./_conditions.js").Where} [where]
 * @property {boolean} [needsPositions] even where a hash finds the row
 */

export class Cursor {
  /**
   * @param {any} table
   * @param {Range} range
   */
  constructor(table, { key: keyName, from, to, step, where, needsPositions }) {
    const key = keyOf(table, keyName);
    const index = bodyOf(table).index(key);
    if (key.isHashed && (from || to)) refuseIndexAccess();
    this.table = table;
    this.key = key;
    this.to = to;
    this.step = step ? integerOf(step) : 1;
    if (this.step === 0 || (where && Math.abs(this.step) > 1)) dump("ITAB_ILLEGAL_STEP_SIZE");
    const condition = conditionFor(where, table);
    this.condition = condition;
    const keyValues = condition && (key.isSorted || key.isHashed) ? keyValuesOf(condition, key) : [];
    /** Rows that differ from these values are past the last that can match. */
    this.keyValues = key.isSorted && keyValues.length > 0 ? keyValues : undefined;
    const isOneRow = key.isHashed && keyValues.length === key.columns.length && !needsPositions;
    this.hash = isOneRow ? key.hashOfValues(keyValues) : undefined;
    if (this.step !== 1 || needsPositions) index.compact();
    const given = from && Math.max(integerOf(from), 1) - 1;
    let first = given ?? (this.step > 0 ? 0 : index.rows.length - 1);
    const start = keyLimitOf(condition, key, keyValues, this.step > 0 ? "low" : "high") ?? this.keyValues;
    this.end = keyLimitOf(condition, key, keyValues, this.step > 0 ? "high" : "low");
    if (start && first < index.rows.length) {
      first = this.step > 0 ? Math.max(first, index.boundary(start)) : Math.min(first, index.boundary(start, true) - 1);
    }
    this.position = first - this.step;
    /** Whether the loop hands out pointers to the rows, or uses a secondary key. */
    this.needsItsRows = key.number > 0;
    this.hasStarted = false;
    this.isRowDeleted = false;
  }

  /** The value of sy-tabix for the current row. */
  get tabix() {
    return this.key.isHashed ? 0 : this.position + 1;
  }

  /**
   * The next row, or undefined at the end.
   * @param {import("./_body.js").Body} body the table's
   */
  advance(body) {
    const index = body.index(this.key);
    const { condition, step, keyValues, end } = this;
    const isFirst = !this.hasStarted;
    this.hasStarted = true;
    if (this.hash !== undefined) {
      const row = isFirst ? index.byHash?.get(this.hash) : undefined;
      return row && condition?.test(row) ? row : undefined;
    }
    const { rows } = index;
    const limit = this.to ? integerOf(this.to()) - 1 : step > 0 ? Infinity : 0;
    if (limit < 0) return undefined;
    for (;;) {
      const position = (this.position += step);
      if (position >= rows.length || (step > 0 ? position > limit : position < limit)) return undefined;
      if (index.deleted && index.dropIfDeleted(position)) continue;
      const row = rows.at(position);
      if (keyValues && compareWithValues(row, this.key.columns, keyValues) !== 0) return undefined;
      this.isRowDeleted = false;
      if (!condition || condition.test(row)) return row;
      if (end && step * compareWithValues(row, this.key.columns, end) > 0) return undefined;
      takeSteps(STEPS_PER_ROW);
    }
  }

  /** The row that the cursor is on, to be changed; undefined if it has been deleted. */
  currentRow() {
    const index = ownBodyOf(this.table).index(this.key);
    if (this.hash !== undefined) return index.byHash?.get(this.hash);
    const row = this.isRowDeleted || this.position >= index.rows.length ? undefined : index.rows.at(this.position);
    return index.deleted?.has(row) ? undefined : row;
  }

  /**
   * @param {number} position where a row came or went
   * @param {number} change
   */
  follow(position, change) {
    if (position > this.position) return;
    const isCurrent = change < 0 && position === this.position;
    if (isCurrent) this.isRowDeleted = true;
    if (!isCurrent || this.step > 0) this.position += change;
  }

  /** From now on the cursor follows changes of the table. */
  open() {
    (this.table.cursors ??= []).push(this);
    const body = bodyOf(this.table);
    if (body.owners === 1) body.writer = this.table;
  }

  close() {
    this.table.cursors.pop();
  }
}

/**
 * The rows that a mass statement takes. Unlike LOOP, it refuses an index below 1 and a backward step.
 * @param {any} table
 * @param {Range} range
 */
export function selectRows(table, range) {
  const to = range.to?.();
  for (const index of [range.from, to]) if (index) positionOf(index);
  const cursor = new Cursor(table, { ...range, to: to && (() => to) });
  if (cursor.step < 0) dump("ITAB_ILLEGAL_STEP_SIZE");
  const body = bodyOf(table);
  /** @type {any[]} */
  const rows = [];
  /** @type {number[]} */
  const positions = [];
  cursor.open();
  try {
    for (let row; (row = cursor.advance(body)); takeSteps(1)) {
      rows.push(row);
      positions.push(cursor.position);
    }
  } finally {
    cursor.close();
  }
  return { rows, positions, key: cursor.key };
}
