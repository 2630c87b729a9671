import { Expressions } from "../../abaplint.js";
import { error } from "../../check/findings.js";
import { upper } from "../../check/nodes.js";
import { definitionsOf } from "./_members.js";

/** @typedef {import("./_members.js").Member} Member */

const { MethodDefChanging, MethodDefExporting, MethodDefReturning, MethodParamName } = Expressions;
const SECTIONS = ["PUBLIC", "PROTECTED", "PRIVATE"];

/**
 * What constructors may declare, and which parameters can be optional.
 * @param {import("../../check/unit.js").Unit} unit
 */
export function* check(unit) {
  for (const { header, methods, isInterface } of definitionsOf(unit)) {
    for (const method of methods) {
      const problem =
        constructorProblem(method, isInterface) || sectionProblem(method, header) || parameterProblem(method);
      if (problem) yield error(method.statement, problem);
    }
  }
}

/**
 * @param {Member} method
 * @param {boolean} isInterface
 */
function constructorProblem({ name, shape, statement }, isInterface) {
  if (name !== "CONSTRUCTOR" && name !== "CLASS_CONSTRUCTOR") return undefined;
  if (isInterface) return "An interface cannot have a constructor";
  if (name === "CLASS_CONSTRUCTOR") {
    const isPlain = /^CLASS-METHODS \w+ ?[.,]$/.test(upper(statement));
    return !isPlain && "Declare CLASS-METHODS class_constructor with no parameter or exception";
  }
  if (shape.startsWith("CLASS")) return "Declare the constructor with METHODS; the static one is class_constructor";
  const outputs = statement.findDirectExpressionsMulti([MethodDefExporting, MethodDefChanging, MethodDefReturning]);
  return outputs.length > 0 && "A constructor can only have IMPORTING parameters";
}

/**
 * Whoever may create an instance must see the constructor. Without CREATE, a subclass takes after its superclass.
 * @param {Member} method
 * @param {import("../../abaplint.js").StatementNode} header
 */
function sectionProblem({ name, section }, header) {
  const additions = upper(header);
  if (name !== "CONSTRUCTOR" || / ABSTRACT\b/.test(additions)) return undefined;
  const creation = / CREATE (\w+)/.exec(additions)?.[1] ?? (additions.includes(" INHERITING ") ? section : "PUBLIC");
  const isHidden = SECTIONS.indexOf(section) > SECTIONS.indexOf(creation);
  return isHidden && `A ${section} constructor needs CREATE ${section} in the definition of its class`;
}

/** @param {Member} method */
function parameterProblem({ statement }) {
  const names = statement.findAllExpressions(MethodParamName).map((name) => upper(name).replace("!", ""));
  const outputs = statement.findDirectExpressionsMulti([MethodDefExporting, MethodDefReturning]);
  if (outputs.some((output) => output.findFirstExpression(Expressions.Default))) {
    return "Only IMPORTING and CHANGING parameters can have a DEFAULT";
  }
  const optional = statement.findAllExpressions(Expressions.MethodParamOptional);
  if (
    optional.some((node) => node.findDirectTokenByText("OPTIONAL") && node.findFirstExpression(Expressions.Default))
  ) {
    return "A parameter is OPTIONAL or has a DEFAULT, not both";
  }
  const preferred = / PREFERRED PARAMETER !?(\S+)$/.exec(
    upper(statement.findDirectExpression(Expressions.MethodDefImporting)),
  )?.[1];
  return preferred && !names.includes(preferred) && `The PREFERRED PARAMETER ${preferred} is no IMPORTING parameter`;
}
