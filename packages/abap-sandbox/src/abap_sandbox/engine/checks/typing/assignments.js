import { BasicTypes, Expressions, Statements } from "../../abaplint.js";
import { error } from "../../check/findings.js";
import { after, shapeOf, sourcesOf, upper } from "../../check/nodes.js";
import { keywordBefore } from "../../clauses.js";
import { expectedTypeOf, typeOf } from "../../static_types.js";
import { calledMethods } from "../../typing/calls.js";
import { classesOf } from "../../typing/classes.js";
import { isConvertible } from "../../typing/convertibility.js";
import { NUMBERS, REFERENCES, describe, mustBe } from "../../typing/kinds.js";
import { constructorOperator, isCalculation, namedType, operandOf, quoted } from "../../typing/operands.js";

/** @typedef {import("../../abaplint.js").AbapType | undefined} Type */
/** @typedef {import("../../abaplint.js").ExpressionNode} ExpressionNode */
/** @typedef {import("../../check/unit.js").Unit} Unit */
/** @typedef {{node: ExpressionNode, what?: string, from?: Type, to: Type, place: string}} Assignment */

/**
 * Whatever is assigned needs a conversion rule.
 * @param {Unit} unit
 */
export function* check(unit) {
  const classes = classesOf(unit);
  for (const assignment of [...moves(unit), ...constructed(unit), ...received(unit)]) {
    const {
      node,
      what = quoted(node),
      from = assignment.what ? undefined : operandOf(node).type,
      to,
      place,
    } = assignment;
    if (isConvertible(from, to, classes)) continue;
    const problem = `${what} (${describe(from)}) cannot be converted to the type of ${place} (${describe(to)})`;
    yield error(node, `Incompatible types: ${problem}${advice(from, to)}`);
  }
}

/**
 * @param {Type} from
 * @param {Type} to
 */
function advice(from, to) {
  if (REFERENCES.some((kind) => mustBe(from, [kind]) && mustBe(to, [kind]))) return "; a downcast needs CAST or ?=";
  return mustBe(from, ["structure"]) && mustBe(to, ["structure"]) ? "; CORRESPONDING #( ) assigns by name" : "";
}

/**
 * @param {Unit} unit
 * @returns {Iterable<Assignment>}
 */
function* moves(unit) {
  for (const move of unit.statements(Statements.Move, Statements.Compute)) {
    const [node] = sourcesOf(move);
    if (!node || /\?|[-+*/&] ?=/.test(shapeOf(move))) continue;
    const target = move.findDirectExpressions(Expressions.Target).at(-1);
    const isInferred =
      /^CONV #/i.test(node.concatTokens()) && !isCalculation(node) && !mustBe(typeOf(target), ["enum"]);
    const converted = isInferred ? sourcesOf(node.findDirectExpression(Expressions.ConvBody))[0] : undefined;
    if (target && converted && !mustBe(operandOf(converted).type, ["enum"])) {
      yield { node: converted, to: operandOf(target).type, place: quoted(target) };
    }
    if (target) yield { node, to: operandOf(target).type, place: quoted(target) };
  }
  for (const statement of unit.statements(Statements.Return)) {
    const [node] = sourcesOf(statement);
    const variables = node ? Object.values(unit.scopeOf(statement)?.getData().vars ?? {}) : [];
    const result = variables.find((variable) => String(variable.getMeta()).includes("returning"));
    if (result) yield { node, to: result.getType(), place: "the result" };
  }
  for (const next of unit.expressions(Expressions.ReduceNext)) {
    const children = /** @type {ExpressionNode[]} */ (next.getChildren());
    for (const [index, target] of children.entries()) {
      if (!/Target$/.test(target.get().constructor.name) || upper(children[index + 1]) !== "=") continue;
      yield { node: children[index + 2], to: operandOf(target).type, place: quoted(target) };
    }
  }
}

/**
 * @param {Unit} unit
 * @returns {Iterable<Assignment>}
 */
function* constructed(unit) {
  for (const assignment of unit.expressions(Expressions.FieldAssignment)) {
    const [node] = sourcesOf(assignment);
    const to = expectedTypeOf(node);
    // Below NEW, abaplint expects the type of the reference everywhere.
    if (to instanceof BasicTypes.DataReference && !mustBe(operandOf(node).type, REFERENCES)) continue;
    yield { node, to, place: `the component ${upper(assignment.getFirstChild())}` };
  }
  for (const expression of unit.expressions(Expressions.Source)) {
    const operator = constructorOperator(expression);
    const isConditional = operator === "COND" || operator === "SWITCH";
    const to = operator && (namedType(expression) ?? (isConditional ? inferredType(expression) : undefined));
    if (!to) continue;
    const [converted] = sourcesOf(expression.findDirectExpression(Expressions.ConvBody));
    // CONV alone converts between an enumerated type and its base type.
    const isEnumerated = mustBe(to, ["enum"]) || mustBe(operandOf(converted).type, ["enum"]);
    if (converted && !isEnumerated) yield { node: converted, to, place: "CONV" };
    const [body] = expression.findDirectExpressionsMulti([Expressions.CondBody, Expressions.SwitchBody]);

    for (const node of sourcesOf(body)) {
      const keyword = keywordBefore(body, node);
      if (keyword === "THEN" || keyword === "ELSE") yield { node, to, place: operator };
    }
  }
}

/**
 * The type that `#` stands for, where it is elementary and so certain.
 * @param {ExpressionNode} expression
 */
function inferredType(expression) {
  const type = isCalculation(expression) ? undefined : expectedTypeOf(expression);
  return mustBe(type, [...NUMBERS, "string"]) ? type : undefined;
}

/**
 * @param {Unit} unit
 * @returns {Iterable<Assignment>}
 */
function* received(unit) {
  for (const call of unit.expressions(Expressions.MethodCallParam)) {
    const receiving = after(call.findDirectExpression(Expressions.MethodParameters), "RECEIVING");
    const node = receiving?.findDirectExpression(Expressions.Target);
    const from = calledMethods.get(call)?.getParameters().getReturning()?.getType();
    if (node) yield { node, what: "the result", from, to: operandOf(node).type, place: quoted(node) };
  }
  for (const handler of unit.statements(Statements.Catch)) {
    const node = handler.findDirectExpression(Expressions.Target);
    if (!node || node.findDirectExpression(Expressions.InlineData)) continue;
    for (const name of handler.findDirectExpressions(Expressions.ClassName)) {
      const definition = classesOf(unit).find(upper(name));
      const from = definition && new BasicTypes.ObjectReferenceType(definition);
      yield { node, what: "the exception", from, to: typeOf(node), place: quoted(node) };
    }
  }
}
