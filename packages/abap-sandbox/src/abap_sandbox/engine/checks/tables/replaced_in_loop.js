import { Expressions, Statements, Structures } from "../../abaplint.js";
import { error, unsupported } from "../../check/findings.js";
import { classStatementOf, upper } from "../../check/nodes.js";
import { hasPhrase } from "../../clauses.js";

const REPLACING = [Statements.Clear, Statements.Free, Statements.Refresh, Statements.Move];

/**
 * In a class, a loop cannot clear or replace the table that it runs over.
 * @param {import("../../check/unit.js").Unit} unit
 */
export function* check(unit) {
  for (const loop of unit.structures(Structures.Loop)) {
    const [head, ...body] = loop.findAllStatementNodes();
    const source = head.findDirectExpression(Expressions.LoopSource);
    const name = source && upper(source).replace(/\[\]$/, "");
    // What a field symbol or a reference stands for is not known statically.
    if (!name || !/^\w[\w-]*$/.test(name) || hasPhrase(head, "GROUP") || !classStatementOf(source, unit)) continue;
    for (const statement of body.filter((one) => REPLACING.some((kind) => one.get() instanceof kind))) {
      const target = statement.findDirectExpression(Expressions.Target);
      const keepsRows =
        statement.findFirstExpression(Expressions.ValueBase) ??
        statement.findFirstExpression(Expressions.CorrespondingBodyBase);
      if (!target || upper(target).replace(/\[\]$/, "") !== name) continue;
      // The documentation leaves open whether SAP takes BASE for a replacement.
      yield keepsRows
        ? unsupported(statement, `An assignment with BASE to ${name} inside a LOOP over it is not supported`)
        : error(statement, `The table ${name} cannot be cleared or replaced inside a LOOP over it`);
    }
  }
}
