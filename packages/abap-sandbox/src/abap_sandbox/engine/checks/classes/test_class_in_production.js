import { Expressions, Statements } from "../../abaplint.js";
import { error } from "../../check/findings.js";
import { expressionsInClasses } from "../../check/nodes.js";
import { classesOf } from "../../typing/classes.js";

/**
 * A production system does not generate test classes, so only test code may use one. Naming it as a friend is allowed.
 * @param {import("../../check/unit.js").Unit} unit
 */
export function* check(unit) {
  const isTestClass = (/** @type {string} */ name) => classesOf(unit).lineage(name)[0]?.isForTesting();
  for (const { node, statement, owner } of expressionsInClasses(unit, Expressions.ClassName, Expressions.TypeName)) {
    const name = node.getFirstToken().getStr().toUpperCase();
    if (statement.get() instanceof Statements.ClassDefinition || isTestClass(owner) || !isTestClass(name)) continue;
    if (unit.placeOf(node).include === "testclasses") continue;
    yield error(node, `${name} is a test class (FOR TESTING), and only test classes may use it`);
  }
}
