import { BasicTypes, Expressions, Statements } from "../../abaplint.js";
import { error } from "../../check/findings.js";
import { after, upper } from "../../check/nodes.js";
import { hasPhrase } from "../../clauses.js";
import { indexedTables } from "../../typing/calls.js";
import { categoryOf, hasOpenKey, primaryKeyOf, secondaryKeyOf } from "../../typing/tables.js";
import { accesses } from "./_accesses.js";

/** @typedef {import("../../abaplint.js").ExpressionNode} ExpressionNode */
/** @typedef {import("../../typing/tables.js").TableType} TableType */

const { ComponentChainSimple, ComponentCompareSimple, Dynamic } = Expressions;

/**
 * A search names each component once. Through a sorted key it needs the first one of that key, through a hashed key all.
 * @param {import("../../check/unit.js").Unit} unit
 */
export function* check(unit) {
  for (const { statement, type } of accesses(unit, Statements.ReadTable)) {
    const pairs = statement.findDirectExpression(ComponentCompareSimple);
    const keyName =
      after(statement, "USING KEY") ?? (hasPhrase(statement, "COMPONENTS") ? after(statement, "KEY") : undefined);
    if (pairs) yield* checkSearch(pairs, type, keyName, hasPhrase(statement, "BINARY SEARCH"));
    if (hasPhrase(statement, "INDEX")) yield* checkIndex(type, keyName);
  }
  for (const { statement, type } of accesses(unit, Statements.Loop, Statements.DeleteInternal)) {
    const [condition, keyName] = [
      statement.findDirectExpression(Expressions.ComponentCond),
      after(statement, "USING KEY"),
    ];
    const key = keyName && secondaryKeyOf(type, upper(keyName));
    if (!condition || key?.type !== "HASHED") continue;
    const given = condition.findAllExpressions(ComponentChainSimple).map((name) => upper(name).split("-")[0]);
    const missing = key.keyFields.map((name) => name.toUpperCase()).find((name) => !given.includes(name.split("-")[0]));
    if (missing) yield error(condition, `WHERE with the key ${upper(keyName)} needs the key component ${missing}`);
  }
  for (const line of unit.expressions(Expressions.TableExpression)) {
    const type = indexedTables.get(line);
    if (!(type instanceof BasicTypes.TableType)) continue;
    yield* hasPhrase(line, "=")
      ? checkSearch(line, type, after(line, "KEY"), false)
      : checkIndex(type, after(line, "KEY"));
  }
}

/**
 * @param {ExpressionNode} pairs
 * @param {TableType} type
 * @param {ExpressionNode | undefined} keyName
 * @param {boolean} isBinary
 */
function* checkSearch(pairs, type, keyName, isBinary) {
  const given = pairs.findDirectExpressions(ComponentChainSimple).map(upper);
  const twice = given.find((name, at) => given.indexOf(name) < at);
  if (twice) yield error(pairs, `The search key names ${twice} twice`);
  if (pairs.findDirectExpression(Dynamic) || given.some((name) => !/^\w+$/.test(name) || name === "TABLE_LINE")) return;

  const secondary = keyName && secondaryKeyOf(type, upper(keyName));
  const isSortedSearch = isBinary && categoryOf(type) === "SORTED" && !hasOpenKey(type);
  const fields = secondary?.keyFields.map((name) => name.toUpperCase()) ?? (isSortedSearch && primaryKeyOf(type));
  if (!Array.isArray(fields) || fields.includes("TABLE_LINE")) return;
  const missing = fields
    .slice(0, secondary?.type === "HASHED" ? undefined : 1)
    .find((name) => !given.includes(name.split("-")[0]));
  const search = secondary ? `A search with the key ${upper(keyName)}` : "BINARY SEARCH in a sorted table";
  if (missing) yield error(pairs, `${search} needs the key component ${missing}`);
}

/**
 * @param {TableType} type
 * @param {ExpressionNode | undefined} keyName
 */
function* checkIndex(type, keyName) {
  if (keyName && secondaryKeyOf(type, upper(keyName))?.type === "HASHED") {
    yield error(keyName, `The hashed key ${upper(keyName)} has no index`);
  }
}
