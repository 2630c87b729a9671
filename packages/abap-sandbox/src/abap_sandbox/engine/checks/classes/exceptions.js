import { Expressions, Statements, Structures } from "../../abaplint.js";
import { error } from "../../check/findings.js";
import { after, shapeOf, statementsInClasses, upper } from "../../check/nodes.js";
import { classesOf } from "../../typing/classes.js";
import { classNameOf } from "../../typing/compatibility.js";
import { operandOf } from "../../typing/operands.js";

/**
 * RAISING, RAISE EXCEPTION, THROW and CATCH name exception classes, and a TRY catches the specific ones first.
 * @param {import("../../check/unit.js").Unit} unit
 */
export function* check(unit) {
  const classes = classesOf(unit);
  const lists = [
    ...unit.expressions(Expressions.MethodDefRaising, Expressions.Throw),
    ...unit.statements(Statements.Catch),
  ];
  const names = [
    ...lists.flatMap((list) => list.findDirectExpressions(Expressions.ClassName)),
    ...unit.statements(Statements.Raise).flatMap((raise) => after(raise, "TYPE") ?? []),
  ];
  for (const raised of unit.statements(Statements.Raise).flatMap((raise) => after(raise, "EXCEPTION") ?? [])) {
    const name = classNameOf(operandOf(raised).type);
    if (classes.lineage(name).length > 0 && classes.isA(String(name), "CX_ROOT") === false) {
      yield error(raised, `${name} is not an exception class`);
    }
  }
  for (const { statement, owner, method } of statementsInClasses(unit)) {
    if (!method || !(statement.get() instanceof Statements.Raise) || !shapeOf(statement).includes("EXCEPTION"))
      continue;
    if (!classes.find(owner)?.getMethodDefinitions().getByName(method)?.getExceptions().length) continue;
    yield error(statement, "A method with EXCEPTIONS cannot raise a class-based exception; declare it with RAISING");
  }
  for (const attempt of unit.structures(Structures.Try)) {
    const caught = attempt
      .findDirectStructures(Structures.Catch)
      .flatMap((handler) => handler.getFirstStatement()?.findDirectExpressions(Expressions.ClassName) ?? []);
    for (const [at, name] of caught.entries()) {
      const earlier = caught.slice(0, at).find((other) => classes.isA(upper(name), upper(other)));
      if (earlier) yield error(name, `${upper(name)} is already caught as ${upper(earlier)}; name subclasses first`);
    }
  }
  for (const name of names) {
    if (classes.isA(upper(name), "CX_ROOT") === false) yield error(name, `${upper(name)} is not an exception class`);
  }
}
