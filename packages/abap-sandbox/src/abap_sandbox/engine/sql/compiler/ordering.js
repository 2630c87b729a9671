/** @import { Ordering, Query } from "../tree.js" */
/** @import { Typed } from "./compilation.js" */
/** @import { Context, ResultColumn } from "./scope.js" */
import { SqlFailure, invalid } from "../errors.js";
import { INT4, isLargeObject } from "../types.js";
import { assignTo, describe } from "./coercion.js";
import { compileExpression } from "./expressions.js";
import { Scope } from "./scope.js";

/** @param {Typed} key @param {Omit<Ordering, "expression">} ordering */
export function orderingSql(key, { descending, nulls }) {
  if (isLargeObject(key.type)) throw invalid(`${describe(key)} cannot be sorted`, key);
  return key.sql + (descending ? " DESC" : "") + (nulls ? ` NULLS ${nulls.toUpperCase()}` : "");
}

/** ORDER BY for merged results, where it can only name their columns. @param {Query} query @param {ResultColumn[]} columns */
export function resultOrderSql(query, columns) {
  if (query.order === "primaryKey") throw invalid("ORDER BY PRIMARY KEY needs a single table or view", query);
  const keys = (query.order ?? []).map((ordering) => {
    const { expression } = ordering;
    const index = columns.findIndex(({ name }) => expression.kind === "column" && name === expression.name);
    if (index < 0) throw invalid("ORDER BY can only use a name that the column has in all merged queries", expression);
    return orderingSql({ ...columns[index], sql: `c${index}`, at: expression.at }, ordering);
  });
  return keys.length > 0 ? ` ORDER BY ${keys.join(", ")}` : "";
}

/** A number of rows, as after UP TO. @param {import("../tree.js").Expression} expression @param {Context} context */
export function rowCount(expression, context) {
  const scope = new Scope({ ...context, outer: undefined });
  const operand = compileExpression(expression, scope, true);
  const count = Number(assignTo(operand, INT4, scope).value ?? 0);
  if (count >= 0) return count;
  if (operand.adapts === "literal") throw invalid("A number of rows cannot be negative", expression);
  throw new SqlFailure("DBSQL_ILLEGAL_ROW_COUNT", `The number of rows ${count} is negative`);
}

/** UP TO 0 ROWS reads all rows. @param {Query} query @param {Context} context */
export function limitSql({ limit, offset }, context) {
  if (!limit && !offset) return "";
  const [count, skipped] = [limit, offset].map((expression) => (expression ? rowCount(expression, context) : 0));
  return ` LIMIT ${context.compilation.parameter(count || -1)} OFFSET ${context.compilation.parameter(skipped)}`;
}
