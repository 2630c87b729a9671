import { BasicTypes, Expressions, Statements } from "../../abaplint.js";
import { error } from "../../check/findings.js";
import { shapeOf, sourcesOf, upper } from "../../check/nodes.js";
import { expectedTypeOf, typeOf } from "../../static_types.js";
import { classesOf } from "../../typing/classes.js";
import { isConvertible } from "../../typing/convertibility.js";
import { describe, genericName, mayBe, mustBe } from "../../typing/kinds.js";
import { hasSubstring, operandOf, quotedWithType } from "../../typing/operands.js";

/** @typedef {import("../../abaplint.js").ExpressionNode} ExpressionNode */

/**
 * What can be created, referred to and assigned to a field symbol.
 * @param {import("../../check/unit.js").Unit} unit
 */
export function* check(unit) {
  for (const statement of unit.statements(Statements.CreateData, Statements.GetReference)) {
    const target = /** @type {ExpressionNode} */ (statement.findDirectExpression(Expressions.Target));
    const { type } = operandOf(target);
    const source =
      statement.get() instanceof Statements.GetReference ? operandOf(sourcesOf(statement)[0]).type : undefined;
    if (!mayBe(type, ["data reference"])) {
      yield error(target, `${quotedWithType(target)} is not a data reference`);
    } else if (
      source &&
      !source.isGeneric() &&
      !isConvertible(new BasicTypes.DataReference(source), type, classesOf(unit))
    ) {
      yield error(target, `${quotedWithType(target)} cannot point to ${quotedWithType(sourcesOf(statement)[0])}`);
    } else if (/^CREATE DATA _ [.,]/.test(shapeOf(statement)) && pointsToGeneric(type)) {
      yield error(target, "CREATE DATA needs TYPE or LIKE for a reference to data");
    }
  }
  for (const expression of unit.expressions(Expressions.Source)) {
    if (!shapeOf(expression).startsWith("REF _ (") || upper(expression.getChildren()[1]) !== "#") continue;
    const [operand] = sourcesOf(expression);
    const [wanted, { type }] = [expectedTypeOf(expression), operandOf(operand)];
    if (!(wanted instanceof BasicTypes.DataReference) || !type || type.isGeneric()) continue;
    if (!isConvertible(new BasicTypes.DataReference(type), wanted, classesOf(unit))) {
      yield error(expression, `A ${describe(wanted)} cannot point to ${quotedWithType(operand)}`);
    }
  }
  for (const creation of unit.expressions(Expressions.NewObject)) {
    const name = upper(creation.findDirectExpression(Expressions.TypeNameOrInfer));
    const isGeneric = ["C", "N", "P", "X"].includes(name) && !mustBe(typeOf(creation), ["object reference"]);
    if (isGeneric || pointsToGeneric(typeOf(creation))) {
      yield error(creation, "A value of a generic type cannot be constructed; name a complete type after NEW");
    }
    yield* checkComponents(creation, unit);
  }
  for (const area of unit.expressions(Expressions.AssignSource)) {
    const source = sourcesOf(area).at(-1);
    const field = shapeOf(area) === "_" ? source?.findDirectExpression(Expressions.FieldChain) : undefined;
    if (field && hasSubstring(field) && mustBe(typeOf(field), ["string", "xstring"])) {
      yield error(field, "A part of a string cannot be assigned to a field symbol");
    }
  }
}

/**
 * The components in NEW for a structure, which abaplint takes for the parameters of a constructor.
 * @param {ExpressionNode} creation
 * @param {import("../../check/unit.js").Unit} unit
 */
function* checkComponents(creation, unit) {
  const reference = typeOf(creation);
  const structure = reference instanceof BasicTypes.DataReference ? reference.getType() : undefined;
  if (!(structure instanceof BasicTypes.StructureType)) return;
  const list = creation.findDirectExpression(Expressions.ParameterListS);
  for (const pair of list?.findDirectExpressions(Expressions.ParameterS) ?? []) {
    const [name, [value]] = [upper(pair.getFirstChild()), sourcesOf(pair)];
    const component = structure.getComponentByName(name);
    if (!component) yield error(pair, `The type ${describe(structure)} has no component ${name}`);
    else if (!isConvertible(operandOf(value).type, component, classesOf(unit))) {
      yield error(
        value,
        `${quotedWithType(value)} cannot be converted to the type of ${name} (${describe(component)})`,
      );
    }
  }
}

/** @param {import("../../abaplint.js").AbapType | undefined} type */
function pointsToGeneric(type) {
  return type instanceof BasicTypes.DataReference && genericName(type.getType()) !== undefined;
}
