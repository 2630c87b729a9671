import { Expressions, Statements } from "../../abaplint.js";
import { error } from "../../check/findings.js";
import { expressionsInClasses, statementsInClasses, upper } from "../../check/nodes.js";
import { classesOf } from "../../typing/classes.js";

const { FieldChain, SourceField, Target, TargetField } = Expressions;

/**
 * A static method has no instance, and `=>` reaches no instance attribute.
 * @param {import("../../check/unit.js").Unit} unit
 */
export function* check(unit) {
  const classes = classesOf(unit);
  /** @param {string} owner @param {string} name */
  const instanceAttribute = (owner, name) =>
    classes
      .lineage(owner)
      .flatMap((c) => c.getAttributes().getInstance())
      .find((a) => a.getName().toUpperCase() === name);
  /** @type {(owner: string, method?: string) => boolean | undefined} */
  const isStatic = (owner, method) => {
    const [first, second] = method?.split("~") ?? [];
    return first
      ? classes
          .find(second ? first : owner)
          ?.getMethodDefinitions()
          .getByName(second ?? first)
          ?.isStatic()
      : undefined;
  };
  for (const { statement, owner, method } of statementsInClasses(unit)) {
    if (statement.get() instanceof Statements.Static && isStatic(owner, method) === false) {
      yield error(statement, "STATICS is not allowed in an instance method; use CLASS-DATA");
    }
  }
  for (const { node, statement, owner, method } of expressionsInClasses(unit, SourceField, TargetField)) {
    if (!isStatic(owner, method)) continue;
    const name = upper(node);
    const isInstance = name === "ME" || (instanceAttribute(owner, name) && !unit.scopeOf(node)?.findVariable(name));
    if (isInstance && !/\bLIKE\b/.test(upper(statement))) {
      yield error(node, `${name} belongs to an instance, and the method ${method} is static`);
    }
  }
  for (const access of unit.expressions(FieldChain, Target)) {
    if (access.getChildren().length < 3) continue;
    const [owner, arrow, attribute] = access.getChildren().slice(0, 3).map(upper);
    if (arrow !== "=>" || !instanceAttribute(owner, attribute)) continue;
    if (!/\bLIKE\b/.test(upper(unit.statementOf(access)))) {
      yield error(access, `${attribute} is an instance attribute; reach it through a reference with ->`);
    }
  }
}
