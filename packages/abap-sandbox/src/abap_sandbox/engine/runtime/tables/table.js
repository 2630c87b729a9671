// The methods of a table, for generated code and for other runtime modules.
import { dump } from "../core/errors.js";
import { takeSteps } from "../core/limits.js";
import { abap } from "../core/stock.js";
import { isTable, unwrap } from "../core/values.js";
import { bodyOf, ownBodyOf, release } from "./_body.js";
import { shapeOf } from "./_shape.js";

const { HashedTable, Table } = abap.types;

/** @param {object} prototype */
function copyConstructor(prototype) {
  /**
   * @this {any}
   * @param {any} original
   */
  function Copy(original) {
    this.rowType = original.rowType;
    this.options = original.options;
    this.qualifiedName = original.qualifiedName;
    this.header = original.header?.clone();
    this.shape = shapeOf(original);
    this.body = original.body?.length > 0 ? original.body.share() : undefined;
  }
  Copy.prototype = prototype;
  return /** @type {any} */ (Copy);
}

/** @param {any} table one whose content is about to be replaced */
function refuseInLoop(table) {
  if (table.cursors?.some((/** @type {any} */ cursor) => cursor.needsItsRows)) {
    dump("TABLE_FREE_IN_LOOP", "The table is cleared or replaced inside a loop over it");
  }
}

const TableCopy = copyConstructor(Table.prototype);
const HashedTableCopy = copyConstructor(HashedTable.prototype);

/** @type {Record<string, (this: any, ...args: any[]) => any>} */
const methods = {
  clone() {
    return this instanceof HashedTable ? new HashedTableCopy(this) : new TableCopy(this);
  },

  getArrayLength() {
    return this.body?.length ?? 0;
  },

  /** The rows, to be read only: another table may have the same. */
  array() {
    return this.body?.array() ?? [];
  },

  /** The rows, to be written to. */
  rowsToChange() {
    const body = ownBodyOf(this);
    body.collected = undefined;
    return body.array().map((row) => body.expose(row));
  },

  /** A table with a header line stands for that line before a component. */
  get() {
    return this.getHeader().get();
  },

  clear() {
    refuseInLoop(this);
    release(this);
  },

  set(operand) {
    const source = unwrap(operand);
    if (source === this) return this;
    if (!isTable(source)) {
      (this.header ?? dump("OBJECTS_MOVE_NOT_SUPPORTED", "Only a table can be assigned to a table")).set(source);
      return this;
    }
    refuseInLoop(this);
    release(this);
    if (source.getArrayLength() === 0) return this;
    const shape = shapeOf(this);
    if (shape === shapeOf(source)) this.body = source.body.share();
    else
      ownBodyOf(this).insertBlock(source.array().map((/** @type {any} */ row) => (takeSteps(1), shape.rowFrom(row))));
    return this;
  },

  /** Adds a row where the primary key puts it, after those with an equal key, and returns it to be read. */
  append(source) {
    const body = ownBodyOf(this);
    const row = body.shape.rowFrom(source);
    const { key } = body.primary;
    const isAmongEquals = key.isSorted && !key.isUnique;
    const position = isAmongEquals ? body.primary.boundary(key.valuesOf(row), true) : body.primary.placeFor(row);
    takeSteps(1);
    body.insert(position < 0 ? body.primary.refuseDuplicate() : position, row);
    return row;
  },

  /** Adds an initial row, and returns it to be written to. */
  appendInitial() {
    const row = this.append(shapeOf(this).initialRow);
    return bodyOf(this).expose(row);
  },
};

// What is left of the runtime's own methods works on a storage that is no longer there.
const KEPT = ["constructor", "getHeader", "getKeyByName", "getOptions", "getQualifiedName", "getRowType"];
for (const { prototype } of [Table, HashedTable]) {
  for (const name of Object.getOwnPropertyNames(prototype)) if (!KEPT.includes(name)) delete prototype[name];
  Object.assign(prototype, methods);
}
