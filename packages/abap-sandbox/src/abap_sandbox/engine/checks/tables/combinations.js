import { Expressions, Statements, Structures } from "../../abaplint.js";
import { error } from "../../check/findings.js";
import { upper } from "../../check/nodes.js";
import { hasPhrase, operandsAfter } from "../../clauses.js";
import { categoryOf, primaryKeyOf } from "../../typing/tables.js";
import { accesses } from "./_accesses.js";

/** @type {[Function, string, string[]][]} a statement, an addition, and those that exclude it */
const EXCLUSIONS = [
  [Statements.ReadTable, "INDEX", ["BINARY SEARCH", "WITH KEY", "WITH TABLE KEY"]],
  [Statements.ReadTable, "WITH TABLE KEY", ["BINARY SEARCH"]],
  [Statements.DeleteInternal, "INDEX", ["WHERE", "FROM", "TO"]],
  [Statements.ModifyInternal, "INDEX", ["WHERE"]],
];

/**
 * abaplint's grammar takes the additions of a statement on a table in any combination.
 * @param {import("../../check/unit.js").Unit} unit
 */
export function* check(unit) {
  for (const [kind, addition, others] of EXCLUSIONS) {
    for (const statement of unit.statements(kind).filter((node) => hasPhrase(node, addition))) {
      const other = others.find((phrase) => hasPhrase(statement, phrase));
      if (other) yield error(statement, `${addition} and ${other} cannot be used together`);
    }
  }
  for (const { statement, type } of accesses(unit, Statements.ModifyInternal)) {
    if (hasPhrase(statement, "WHERE") && !hasPhrase(statement, "TRANSPORTING")) {
      yield error(statement, "MODIFY with WHERE needs TRANSPORTING and the components to change");
    }
    const key = primaryKeyOf(type);
    if (!["SORTED", "HASHED"].includes(categoryOf(type)) || !Array.isArray(key)) continue;
    for (const component of operandsAfter(statement, "TRANSPORTING").filter((node) => key.includes(upper(node)))) {
      yield error(component, `${upper(component)} is part of the table key and cannot be changed with MODIFY`);
    }
  }
  for (const loop of unit.structures(Structures.Loop)) {
    const [head, ...body] = loop.findAllStatementNodes();
    const grouping = head.findDirectExpression(Expressions.LoopGroupBy);
    const binding = /WITHOUT MEMBERS .*?([\w<>]+)\)?$/.exec(upper(grouping))?.[1];
    const members = binding && body.find((node) => upper(node).startsWith(`LOOP AT GROUP ${binding} `));
    if (members) yield error(members, "A group that is built WITHOUT MEMBERS has no members to loop at");
  }
}
