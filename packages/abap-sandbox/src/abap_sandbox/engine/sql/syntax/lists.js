// The select list, GROUP BY and ORDER BY: separated by commas, or by blanks in the old syntax, or dynamic.
/** @import { Expression, Item, Select } from "../tree.js" */
/** @import { Reader } from "./reader.js" */
import { parseOrdering } from "./calls.js";
import { parseEntityName, parseExpression } from "./expressions.js";
import { parseDynamic, seesDynamic } from "./operands.js";
import { MODE } from "./reader.js";

const CLAUSE_STARTS = [
  ...["FROM", "INTO", "APPENDING", "WHERE", "HAVING", "UNION", "INTERSECT", "EXCEPT", "OFFSET", "%_HINTS"],
  ...["UP TO", "GROUP BY", "ORDER BY", "FOR ALL", "BYPASSING BUFFER", "CONNECTION", "PRIVILEGED ACCESS", "OPTIONS"],
];

/** @template T @param {Reader} reader @param {string} what @param {() => T} parseOne @returns {T[]} */
export function parseList(reader, what, parseOne) {
  const list = [parseOne()];
  /** @type {boolean | undefined} */
  let hasCommas;
  for (;;) {
    const isComma = reader.takes(",");
    if (isComma) reader.requires(MODE.sp05);
    else if (reader.peek().kind !== "word" || CLAUSE_STARTS.some((phrase) => reader.sees(phrase))) return list;
    else reader.obsolete(`The elements of ${what} must be separated by commas`);
    // Dynamic text has no strict mode, but one list still has one kind of separator.
    hasCommas ??= isComma;
    if (reader.isDynamic && isComma !== hasCommas)
      throw reader.error(`All elements of ${what} must be separated by commas`);
    list.push(parseOne());
  }
}

/** @param {Reader} reader @param {Select} select */
export function parseSelectList(reader, select) {
  select.distinct = reader.takes("DISTINCT") || select.distinct;
  if (!seesDynamic(reader)) {
    select.items = parseList(reader, "the SELECT list", () => parseItem(reader));
    return;
  }
  select.items = reader.state.dynamicText ? [{ kind: "all" }] : [];
  select.openGrouping = !reader.state.dynamicText;
  parseDynamic(reader, "SELECT", (content) => parseSelectList(content, select));
}

/** @param {Reader} reader @returns {Item} */
function parseItem(reader) {
  const at = reader.at;
  if (reader.takes("*")) return { kind: "all", at };
  if (reader.sees("~ *", reader.sees("+") ? 2 : 1)) {
    reader.requires(MODE.sp08);
    const qualifier = parseEntityName(reader);
    reader.expect("~ *");
    return { kind: "all", qualifier, at };
  }
  const expression = parseExpression(reader);
  if (expression.kind === "literal") reader.requires(MODE.sp05);
  return { kind: "item", expression, alias: reader.takes("AS") ? parseAlias(reader) : undefined, at };
}

/** An alias can name a component of a substructure, for CORRESPONDING FIELDS. @param {Reader} reader */
function parseAlias(reader) {
  const at = reader.at;
  let alias = reader.name("An alias");
  while (reader.touches("-")) alias += reader.next().text + reader.name("A component");
  if (alias.length > 30) throw reader.error(`The alias ${alias} is longer than 30 characters`, at);
  return alias;
}

/** @param {Reader} reader @param {Select} select */
export function parseGroupBy(reader, select) {
  if (seesDynamic(reader)) {
    select.openGrouping = !reader.state.dynamicText;
    parseDynamic(reader, "GROUP BY", (content) => parseGroupBy(content, select));
    return;
  }
  const parseSet = () =>
    reader.parenthesized(() => (reader.sees(")") ? [] : reader.commaList(() => parseExpression(reader))));
  /** @returns {Expression[]} */
  const parseCriterion = () => {
    if (!reader.takes("GROUPING SETS")) return [parseExpression(reader)];
    reader.requires(MODE.v750);
    const sets = reader.parenthesized(() => reader.commaList(parseSet));
    select.groupingSets = (select.groupingSets ?? [[]]).flatMap((earlier) => sets.map((set) => [...earlier, ...set]));
    if (select.groupingSets.length > 256) throw reader.error("There can be at most 256 grouping sets");
    return [];
  };
  select.groupBy = parseList(reader, "GROUP BY", parseCriterion).flat();
}

/** @param {Reader} reader @returns {Select["order"]} */
export function parseOrderBy(reader) {
  if (seesDynamic(reader)) return parseDynamic(reader, "ORDER BY", parseOrderBy) ?? [];
  return reader.takes("PRIMARY KEY") ? "primaryKey" : parseList(reader, "ORDER BY", () => parseOrdering(reader));
}
