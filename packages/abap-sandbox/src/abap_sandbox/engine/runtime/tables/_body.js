// The content of a table. As on SAP, an assignment shares it, and the first write makes the copy.
import { dump, raise } from "../core/errors.js";
import { allowRows, takeSteps } from "../core/limits.js";
import { Index } from "./_index.js";
import { guardKeys, releaseKeys, withoutGuards } from "./_key_guards.js";
import { RowList } from "./_row_list.js";
import { shapeOf } from "./_shape.js";

const REMEMBERED_POINTERS = 8;

/**
 * The content, to be read only.
 * @param {any} table
 * @returns {Body}
 */
export function bodyOf(table) {
  return table.body ?? (table.body = new Body(shapeOf(table)));
}

/**
 * The content, which no other table has from now on.
 * @param {any} table
 */
export function ownBodyOf(table) {
  let body = bodyOf(table);
  if (body.owners > 1) {
    const copy = body.copy();
    release(table);
    body = table.body = copy;
  }
  body.writer = table;
  return body;
}

/**
 * Leaves the table empty.
 * @param {any} table
 */
export function release(table) {
  /** @type {Body | undefined} */
  const body = table.body;
  if (!body) return;
  body.owners--;
  if (body.writer === table) body.writer = undefined;
  body.pointers?.forEach(({ holder, row }) => holder.pointer === row && holder.unassign());
  table.body = undefined;
}

export class Body {
  /** @param {import("./_shape.js").Shape} shape */
  constructor(shape) {
    this.shape = shape;
    /** @type {Index[]} */
    this.indexes = shape.keys.map((key) => new Index(key, this));
    this.primary = this.indexes[0];
    this.length = 0;
    this.owners = 1;
    /** @type {any} the table that changed it last, whose loops must follow */
    this.writer = undefined;
    /** Once something may point at a row, a write can come at any time, and the content cannot be shared. */
    this.isExposed = false;
    /** @type {{holder: any, row: any}[] | undefined} the latest field symbols and references that were set to a row */
    this.pointers = undefined;
    /** @type {Map<unknown, number> | undefined} positions by key, for as long as only COLLECT fills a standard table */
    this.collected = undefined;
  }

  /** @param {import("./_shape.js").Key} key */
  index(key) {
    return this.indexes[key.number].update();
  }

  /** The rows in their primary order. */
  array() {
    return this.primary.compact().rows.array();
  }

  /** The content for one more table. */
  share() {
    if (this.isExposed) return this.copy();
    for (const index of this.indexes) index.compact();
    this.owners++;
    return this;
  }

  copy() {
    const copy = new Body(this.shape);
    const rows = this.array();
    const clones = rows.map((row) => (takeSteps(1), row.clone()));
    const twins = new Map(this.indexes.length > 1 ? rows.map((row, at) => [row, clones[at]]) : []);
    const twinOf = (/** @type {any} */ row) => twins.get(row);
    copy.length = clones.length;
    copy.indexes.forEach((index, number) => {
      const original = this.indexes[number].compact();
      if (index.byHash) original.update();
      index.rows = new RowList(number === 0 ? clones : original.rows.array().map(twinOf));
      index.pending = original.pending && new Set([...original.pending].map(twinOf));
      if (index.byHash) for (const row of index.rows.array()) index.byHash.set(index.key.hashOf(row), row);
    });
    return copy;
  }

  /**
   * Adds a single row, for which the primary key has room at this position.
   * @param {number} position
   * @param {any} row
   */
  insert(position, row) {
    allowRows(this.length + 1, this.shape);
    const { indexes } = this;
    for (let number = 1; number < indexes.length; number++) {
      const index = indexes[number];
      if (index.key.isUnique && index.update().placeFor(row) < 0) raiseDuplicate(index.key);
    }
    this.primary.insert(position, row);
    for (let number = 1; number < indexes.length; number++) {
      if (indexes[number].key.isUnique) indexes[number].insertByKey(row);
      else indexes[number].defer(row);
    }
    this.length++;
    this.collected = undefined;
  }

  /**
   * Adds a block of rows. A duplicate in any unique key is a runtime error.
   * @param {any[]} rows
   * @param {number} [position] without it, the primary key places them
   */
  insertBlock(rows, position) {
    allowRows(this.length + rows.length, this.shape);
    if (position === undefined) this.primary.insertBlock(rows);
    else {
      rows.forEach((row, at) => {
        this.checkOrder(position + at, row);
        this.primary.insert(position + at, row);
      });
    }
    for (const index of this.indexes.slice(1)) {
      if (index.key.isUnique) index.update().insertBlock(rows);
      else rows.toReversed().forEach((row) => index.defer(row));
    }
    this.length += rows.length;
    this.collected = undefined;
  }

  /**
   * Ends the program unless a row may be put at this position of the primary index.
   * @param {number} position
   * @param {any} row
   */
  checkOrder(position, row) {
    const { key, rows } = this.primary;
    if (key.isHashed) refuseIndexAccess();
    if (!key.isSorted) return;
    const before = position > 0 ? key.compare(rows.at(position - 1), row) : -1;
    const after = position < rows.length ? key.compare(row, rows.at(position)) : -1;
    if (before > 0 || after > 0) dump("ITAB_ILLEGAL_SORT_ORDER", "The row would break the order of a sorted table");
    if (key.isUnique && (before === 0 || after === 0)) this.primary.refuseDuplicate();
  }

  /**
   * @param {any} row
   * @param {import("./_shape.js").Key} key the one by which it was found
   * @param {number | undefined} position under that key
   */
  remove(row, key, position) {
    for (const index of this.indexes) index.remove(row, index.key === key ? position : undefined);
    this.length--;
    this.collected = undefined;
    if (!this.isExposed) return;
    releaseKeys(this, row);
    this.pointers?.forEach(({ holder }) => holder.pointer === row && holder.unassign());
  }

  /**
   * Gives a row new content, or only these components of it.
   * @param {any} row
   * @param {any} source of the row's type
   * @param {import("./_columns.js").Column[]} [columns]
   */
  change(row, source, columns) {
    const transport = (/** @type {any} */ target) => {
      if (!columns) target.set(source);
      else for (const column of columns) column.read(target).set(column.read(source));
      return target;
    };
    this.collected = undefined;
    if (!this.shape.isKeyed) return void transport(row);
    const changed = columns ? transport(row.clone()) : source;
    const moved = this.indexes.filter(({ key }) => (key.isSorted || key.isHashed) && key.compare(row, changed) !== 0);
    if (moved[0] === this.primary) dump("ITAB_ILLEGAL_SORT_ORDER", "MODIFY would change the primary key of a row");
    for (const index of moved) this.detach(index, row);
    withoutGuards(() => transport(row));
    for (const index of moved) if (index.key.isUnique) index.update();
  }

  /**
   * @param {Index} index a secondary one
   * @param {any} row whose value of that key is about to change
   */
  detach(index, row) {
    if (this.writer?.cursors?.some((/** @type {any} */ cursor) => cursor.key === index.key)) {
      dump(
        "ITAB_ACTIVE_KEY_VIOLATION",
        `The key ${index.key.name.toUpperCase()} is in use by a loop and cannot change`,
      );
    }
    index.detach(row);
  }

  /**
   * Hands out a row that may be written to.
   * @param {any} row
   * @param {any} [holder] a field symbol or data reference that is to point at it
   */
  expose(row, holder) {
    this.isExposed = true;
    if (this.shape.isKeyed || this.collected) guardKeys(this, row);
    if (!holder) return row;
    holder.assign(row);
    const pointers = (this.pointers ??= []);
    for (const pointer of pointers) if (pointer.holder === holder) return (pointer.row = row);
    if (pointers.push({ holder, row }) > REMEMBERED_POINTERS) pointers.shift();
    return row;
  }
}

/**
 * @param {import("./_shape.js").Key} key
 * @returns {never}
 */
export function raiseDuplicate(key) {
  return raise("CX_SY_ITAB_DUPLICATE_KEY", { key_name: key.name.toUpperCase() });
}

/** @returns {never} */
export function refuseIndexAccess() {
  return dump("ITAB_ILLEGAL_INDEX_OP", "A hashed table or key has no index");
}
