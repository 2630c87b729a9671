// SORT. It is always stable, which is one of the results that SAP's unstable sort may give.
import { dump, raise } from "../core/errors.js";
import { abap } from "../core/stock.js";
import { isTable, unwrap } from "../core/values.js";
import { layoutOf } from "../values/layout.js";
import { ownBodyOf } from "./_body.js";
import { comparatorOf, readerOf, rowComparator } from "./_columns.js";
import { sortRows } from "./_index.js";
import { columnOf, tableOf, tables } from "./_operands.js";
import { RowList } from "./_row_list.js";

const { Character, Structure } = abap.types;

/** @typedef {{descending?: boolean, asText?: boolean}} Order */
/** @typedef {Order & {name: string, operand?: any}} Criterion a dynamic one has the operand in place of the name */

/** @type {Intl.Collator | undefined} */
let collator;

/**
 * @param {any} operand
 * @param {Order & {by?: Criterion[]}} options
 */
tables.sort = (operand, { by, descending, asText }) => {
  const table = tableOf(operand);
  const body = ownBodyOf(table);
  const { key } = body.primary;
  if (key.isSorted) dump("SORT_SORT_ILL_KEY_ORDER", "A sorted table cannot be sorted");
  /** @type {Criterion[]} */
  const criteria = by?.flatMap((criterion) => resolve(criterion, body.shape.initialRow)) ?? key.columns;
  if (body.length === 0) return;
  const columns = criteria.map((criterion) => {
    const { read, sample } = columnOf(body, criterion.name);
    if (criterion.asText && !isText(sample) && !(sample instanceof Structure)) {
      dump("SORT_AS_TEXT_BAD_DYN_TYPE", `${criterion.name.toUpperCase()} cannot be sorted as text`);
    }
    const order = { descending: criterion.descending ?? descending, asText: criterion.asText || asText };
    return { read, compare: orderOf(sample, order) };
  });
  body.primary.rows = new RowList(sortByColumns(body.array(), columns));
  body.collected = undefined;
};

/**
 * @param {any} sample
 * @param {Order} order
 * @returns {import("./_columns.js").Comparator}
 */
export function orderOf(sample, { descending, asText }) {
  const compare = asText ? textOrderOf(sample) : comparatorOf(sample);
  return descending ? (a, b) => compare(b, a) : compare;
}

/**
 * @param {any[]} rows
 * @param {{read: import("./_columns.js").Reader, compare: import("./_columns.js").Comparator}[]} columns
 */
function sortByColumns(rows, columns) {
  const values = columns.map(({ read }) => rows.map(read));
  const positions = sortRows([...rows.keys()], (a, b) => {
    let order = 0;
    for (let at = 0; order === 0 && at < values.length; at++) order = columns[at].compare(values[at][a], values[at][b]);
    return order;
  });
  return positions.map((position) => rows[position]);
}

/**
 * @param {any} sample
 * @returns {import("./_columns.js").Comparator}
 */
function textOrderOf(sample) {
  if (sample instanceof Structure) {
    const { names } = layoutOf(sample);
    return rowComparator(names.map((name) => ({ read: readerOf(name), compare: textOrderOf(sample.value[name]) })));
  }
  if (!isText(sample)) return comparatorOf(sample);
  const { compare } = (collator ??= new Intl.Collator("en"));
  return (a, b) => compare(a.get(), b.get());
}

/** @param {any} value */
function isText(value) {
  return value instanceof Character || value instanceof abap.types.String;
}

/**
 * @param {Criterion} criterion
 * @param {any} row
 * @returns {Criterion[]}
 */
function resolve(criterion, row) {
  if (!criterion.operand) return [criterion];
  const operand = unwrap(criterion.operand);
  if (!isTable(operand)) return [{ ...criterion, name: tables.name(operand) }].filter(({ name }) => name);
  return operand.array().map((/** @type {any} */ line) => {
    const [name, descending, asText] = ["name", "descending", "astext"].map((part) => tables.name(line.get()[part]));
    const isValid = (name.includes("->") || readerOf(name)(row)) && /^x?,x?$/.test(`${descending},${asText}`);
    if (!isValid) raise("CX_SY_DYN_TABLE_ILL_COMP_VAL");
    return { name, descending: descending === "x", asText: asText === "x" };
  });
}
