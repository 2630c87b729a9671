import { Expressions, Structures } from "../../abaplint.js";
import { error } from "../../check/findings.js";
import { upper } from "../../check/nodes.js";
import { isCompatible } from "../../typing/compatibility.js";
import { describe } from "../../typing/kinds.js";

/**
 * The variables of FOR, LET and INIT belong to the whole procedure. A name can be used again, but only with the same type.
 * @param {import("../../check/unit.js").Unit} unit
 */
export function* check(unit) {
  for (const reduction of unit.expressions(Expressions.ReduceBody)) {
    const own = reduction
      .findDirectExpressions(Expressions.InlineFieldDefinition)
      .map((node) => upper(node.getFirstChild()));
    const targets = reduction
      .findDirectExpression(Expressions.ReduceNext)
      ?.findDirectExpressionsMulti([Expressions.Target, Expressions.SimpleTarget]);
    for (const target of targets ?? []) {
      if (!own.includes(upper(target.getFirstChild())))
        yield error(target, "NEXT can only assign to the variables of INIT");
    }
  }
  const { InlineFieldDefinition, InlineLoopDefinition } = Expressions;
  const declaring = new Set(
    unit.expressions(InlineFieldDefinition, InlineLoopDefinition).map((node) => unit.statementOf(node)),
  );
  for (const procedure of unit.structures(Structures.Method, Structures.Form, Structures.FunctionModule)) {
    /** @type {Map<string, import("../../abaplint.js").AbapType>} */
    const types = new Map();
    const definitions = procedure
      .findAllStatementNodes()
      .filter((statement) => declaring.has(statement))
      .flatMap((statement) => statement.findAllExpressionsMulti([InlineFieldDefinition, InlineLoopDefinition], true));
    for (const token of definitions.map((definition) => definition.getFirstToken())) {
      const name = token.getStr().toUpperCase();
      const variable = unit.scopeOf(token)?.findVariable(name);
      if (variable?.getToken() !== token) continue;
      const namesake = unit.scopeOf(procedure.getLastToken())?.getData().vars[name];
      if (namesake?.getStart().isAfter(token.getStart()))
        yield error(namesake.getToken(), `${name} was already declared`);
      const earlier = types.get(name) ?? variable.getType();
      types.set(name, earlier);
      if (isCompatible(earlier, variable.getType())) continue;
      yield error(token, `${name} was already declared with the type ${describe(earlier)}; choose another name`);
    }
  }
}
