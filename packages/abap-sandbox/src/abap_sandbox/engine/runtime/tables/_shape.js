// What all tables of one type have in common: the row and the keys.
import { dump } from "../core/errors.js";
import { abap } from "../core/stock.js";
import { isTable, unwrap } from "../core/values.js";
import { measuresOf } from "../objects/measures.js";
import { layoutOf, leavesOf, tableIdentityOf } from "../values/layout.js";
import { hashKeyOf, hashKeyOfAll } from "../values/operations.js";
import { Column, rowComparator } from "./_columns.js";

const { Integer, Structure } = abap.types;
const DEFAULT_KEY_KINDS = new Set(["c", "n", "d", "t", "string", "x", "xstring"]);

/** @type {Map<string, Shape>} */
const shapes = new Map();

/**
 * @param {any} table
 * @returns {Shape}
 */
export function shapeOf(table) {
  if (table.shape) return table.shape;
  const identity = tableIdentityOf(table);
  if (!shapes.has(identity)) shapes.set(identity, new Shape(table));
  table.shape = shapes.get(identity);
  return table.shape;
}

export class Shape {
  /** @type {Map<string, Column>} */
  #columns = new Map();
  /** @type {number | undefined} */
  #rowBytes;

  /** @param {any} table */
  constructor({ rowType, options }) {
    this.initialRow = rowType.clone();
    this.initialRow.clear();
    this.layout = rowType instanceof Structure ? layoutOf(rowType) : undefined;
    this.fieldCount = leavesOf(this.initialRow).length;
    const primary = { name: "primary_key", type: "STANDARD", keyFields: [], ...options?.primaryKey };
    if (primary.keyFields.length === 0 && options?.keyType !== "EMPTY") primary.keyFields = defaultKeyOf(rowType);
    this.keys = [primary, ...(options?.secondary ?? [])].map((key, number) => new Key(key, number, this));
    this.primary = this.keys[0];
    /** Whether a write to a row can concern a key. */
    this.isKeyed = this.keys.length > 1 || this.primary.isSorted || this.primary.isHashed;
  }

  /** The width of a row on SAP. */
  get rowBytes() {
    return (this.#rowBytes ??= measuresOf(this.initialRow).bytes);
  }

  /** @param {string} name in lower case */
  column(name) {
    let column = this.#columns.get(name);
    if (!column) this.#columns.set(name, (column = new Column(name, this.initialRow)));
    return column;
  }

  /** @param {string} [name] in lower case */
  key(name) {
    if (!name || name === "primary_key") return this.primary;
    return (
      this.keys.find((key) => key.name === name || key.alias === name) ??
      dump("ITAB_ILLEGAL_KEY_NAME", `The table has no key ${name.toUpperCase()}`)
    );
  }

  /**
   * A new row with this value.
   * @param {any} source
   * @param {boolean} [isTemporary] nothing else holds the source, so it may become the row
   */
  rowFrom(source, isTemporary) {
    const value = Number.isInteger(source) ? new Integer().set(source) : unwrap(source);
    if (value instanceof Structure && layoutOf(value) === this.layout) return isTemporary ? value : value.clone();
    const row = this.initialRow.clone();
    row.set(value);
    return row;
  }

  /**
   * The value with the names and types of a row, to be read only.
   * @param {any} source
   */
  asRow(source) {
    return this.rowFrom(source, true);
  }
}

export class Key {
  /**
   * @param {{name: string, alias?: string, type: string, isUnique?: boolean, keyFields: string[]}} definition
   * @param {number} number 0 for the primary key
   * @param {Shape} shape
   */
  constructor({ name, alias, type, isUnique, keyFields }, number, shape) {
    this.name = name?.toLowerCase();
    this.alias = alias?.toLowerCase();
    this.number = number;
    this.isSorted = type === "SORTED";
    this.isHashed = type === "HASHED";
    this.isUnique = this.isHashed || (this.isSorted && isUnique === true);
    this.columns = keyFields.map((field) => shape.column(field.toLowerCase()));
    this.names = this.columns.map((column) => column.name).join(" ");
    this.compare = rowComparator(this.columns);
    /** @type {Map<string, any>} how each list of components is searched for */
    this.searches = new Map();
  }

  /** @param {any} row */
  valuesOf(row) {
    return this.columns.map((column) => column.read(row));
  }

  /** @param {any} row */
  hashOf(row) {
    return this.columns.length === 1 ? hashKeyOf(this.columns[0].read(row)) : hashKeyOfAll(this.valuesOf(row));
  }

  /** @param {any[]} values one for each component */
  hashOfValues(values) {
    return values.length === 1 ? hashKeyOf(values[0]) : hashKeyOfAll(values);
  }

  /** @param {any} row */
  leavesOf(row) {
    /** @type {any[]} */
    const leaves = [];
    for (const column of this.columns) leavesOf(column.read(row), leaves);
    return leaves;
  }
}

/**
 * Orders a row against values for the first of these columns.
 * @param {any} row
 * @param {Column[]} columns
 * @param {any[]} values
 */
export function compareWithValues(row, columns, values) {
  for (let at = 0; at < values.length; at++) {
    const column = columns[at];
    const order = column.compare(column.read(row), values[at]);
    if (order !== 0) return order;
  }
  return 0;
}

/**
 * The names of the elementary components of a row, with their values.
 * @param {any} value
 * @param {string} [name]
 * @returns {[string, any][]}
 */
export function namedLeavesOf(value, name) {
  if (!(value instanceof Structure)) return [[name ?? "table_line", value]];
  return layoutOf(value).names.flatMap((part) => namedLeavesOf(value.value[part], name ? `${name}-${part}` : part));
}

/** @param {any} row */
export function defaultKeyOf(row) {
  if (!(row instanceof Structure)) return isTable(row) ? [] : ["table_line"];
  return namedLeavesOf(row).flatMap(([name, leaf]) =>
    DEFAULT_KEY_KINDS.has(leaf.valueKind) && !leaf.enumeration ? [name] : [],
  );
}
