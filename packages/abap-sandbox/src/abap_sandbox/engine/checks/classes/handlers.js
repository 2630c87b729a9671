import { Expressions, Statements, core } from "../../abaplint.js";
import { error } from "../../check/findings.js";
import { upper } from "../../check/nodes.js";

/**
 * Only a method that is declared FOR EVENT can be registered.
 * @param {import("../../check/unit.js").Unit} unit
 */
export function* check(unit) {
  for (const statement of unit.statements(Statements.SetHandler)) {
    for (const handler of statement.findDirectExpressions(Expressions.MethodSource)) {
      const method = unit.declarationOf(handler.getLastToken());
      if (method instanceof core.Types.MethodDefinition && !method.isEventHandler() && !method.isRedefinition()) {
        yield error(handler, `${upper(handler)} is not an event handler; declare it with FOR EVENT`);
      }
    }
  }
}
