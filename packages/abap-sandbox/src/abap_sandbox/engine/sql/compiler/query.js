/** @import { Query, SetOperation, SqlType } from "../tree.js" */
/** @import { Context, Relation } from "./scope.js" */
import { invalid } from "../errors.js";
import { abapKind, commonType, holdsDecimal, isInteger, isNull, typeText } from "../types.js";
import { widen } from "./coercion.js";
import { resultOrderSql } from "./ordering.js";
import { Scope } from "./scope.js";
import { compileSelect } from "./select.js";

/** @typedef {Relation & {namedAlike?: boolean[]}} Result `namedAlike` says of each column whether all merged queries give it one name. */

/** @param {Query} query @param {Context} outer @returns {Result} */
export function compileQuery(query, outer) {
  const context = query.commonTables ? withCommonTables(query.commonTables, outer) : outer;
  return query.kind === "select" ? compileSelect(query, context) : compileSetOperation(query, context);
}

/** @param {NonNullable<Query["commonTables"]>} definitions @param {Context} outer @returns {Context} */
function withCommonTables(definitions, outer) {
  const commonTables = new Map(outer.commonTables);
  const context = { ...outer, commonTables };
  for (const definition of definitions) {
    if (commonTables.has(definition.name)) throw invalid(`${definition.name} is defined twice`, definition);
    const { sql, columns } = compileQuery(definition.query, context);
    const names = definition.columns ?? columns.map(({ name }) => name);
    if (names.length !== columns.length)
      throw invalid(`${definition.name} needs a name for each of its ${columns.length} columns`, definition);
    if (names.includes("") || new Set(names).size < names.length) {
      throw invalid(`Each column of ${definition.name} needs a name of its own; use AS`, definition);
    }
    commonTables.set(definition.name, {
      sql: `(${sql})`,
      columns: columns.map(({ type }, index) => ({ name: names[index], type })),
    });
  }
  return context;
}

/** @param {SqlType} a @param {SqlType} b */
function canShareColumn(a, b) {
  if (isNull(a) || isNull(b) || (isInteger(a) && isInteger(b)) || typeText(a) === typeText(b)) return true;
  const kind = abapKind(a);
  return kind === abapKind(b) && (kind === "c" || (kind === "p" && a.decimals === b.decimals));
}

/** @param {SetOperation} operation @param {Context} context @returns {Result} */
function compileSetOperation(operation, context) {
  const { operator } = operation;
  const isAbap = context.dialect === "abap";
  const [left, right] = [operation.left, operation.right].map((side) => {
    const all = side.kind === "select" && side.items.find(({ kind }) => kind === "all");
    if (all && isAbap) throw invalid(`"*" cannot be used with ${operator}; list the columns`, all);
    return compileQuery(side, context);
  });
  if (left.columns.length !== right.columns.length) {
    throw invalid(
      `The queries around ${operator} have ${left.columns.length} and ${right.columns.length} columns`,
      operation,
    );
  }
  const columns = left.columns.map(({ name, type }, index) => {
    const other = right.columns[index].type;
    const common = (!isAbap || canShareColumn(type, other)) && commonType(type, other);
    // In CDS the first query decides the type. Longer text is cut only when ABAP reads it.
    if (common) return { name, type: isAbap || holdsDecimal(common) !== holdsDecimal(type) ? common : type };
    throw invalid(
      `Column ${index + 1} has the type ${typeText(type)} before ${operator} and ${typeText(other)} after it; use CAST`,
      operation,
    );
  });
  const scope = new Scope(context);
  const [first, second] = [left, right].map((side) => {
    const list = side.columns.map(
      ({ type }, index) => `${widen({ sql: `c${index}`, type }, columns[index].type, scope).sql} AS c${index}`,
    );
    return `SELECT ${list.join(", ")} FROM (${side.sql})`;
  });
  const namedAlike = columns.map(
    ({ name }, index) =>
      name === right.columns[index].name && [left, right].every((side) => side.namedAlike?.[index] ?? true),
  );
  const sortable = columns.map((column, index) => (namedAlike[index] ? column : { ...column, name: "" }));
  return { sql: `${first} ${operator} ${second}${resultOrderSql(operation, sortable)}`, columns, namedAlike };
}
