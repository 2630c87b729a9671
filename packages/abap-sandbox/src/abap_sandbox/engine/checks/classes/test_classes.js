import { Expressions } from "../../abaplint.js";
import { error, unsupported } from "../../check/findings.js";
import { shapeOf, upper } from "../../check/nodes.js";
import { classesOf } from "../../typing/classes.js";
import { definitionsOf } from "./_members.js";

const FIXTURE = ["SETUP", "TEARDOWN", "CLASS_SETUP", "CLASS_TEARDOWN"];

/**
 * Test methods are instance methods of a test class, and its fixture has a fixed form.
 * @param {import("../../check/unit.js").Unit} unit
 */
export function* check(unit) {
  for (const { header, name, methods, isInterface } of definitionsOf(unit)) {
    const isTestClass = shapeOf(header).includes("FOR TESTING");
    if (!isTestClass && /RISK LEVEL|DURATION/.test(shapeOf(header)))
      yield error(header, "RISK LEVEL and DURATION need FOR TESTING");
    if (!isTestClass && classesOf(unit).lineage(name)[1]?.isForTesting()) {
      yield error(header, "A subclass of a test class must be FOR TESTING");
    }
    for (const { statement, name: method, shape } of methods) {
      const isStatic = shape.startsWith("CLASS");
      if (shape.includes("FOR TESTING")) {
        if (!isTestClass && !isInterface)
          yield error(statement, `The test method ${method} needs a class that is FOR TESTING`);
        if (isInterface) yield unsupported(statement, "A test method in an interface is not supported");
        if (isStatic) yield error(statement, `The test method ${method} cannot be static`);
        if (FIXTURE.includes(method))
          yield error(statement, `${method} is part of the fixture and cannot be FOR TESTING`);
      } else if (isTestClass && FIXTURE.includes(method)) {
        const hasParameters = statement.findFirstExpression(Expressions.MethodParamName);
        const keyword = method.startsWith("CLASS") ? "CLASS-METHODS" : "METHODS";
        if (hasParameters || !upper(statement).startsWith(keyword))
          yield error(statement, `Declare ${method} with ${keyword} and no parameter`);
      }
    }
  }
}
