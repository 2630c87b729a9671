import { Expressions, Statements, Structures, Types } from "../../abaplint.js";
import { error } from "../../check/findings.js";
import { classStatementOf, shapeOf, upper } from "../../check/nodes.js";
import { attributeOwners } from "../../patches/declarations.js";
import { readOnlyAttributes } from "../../patches/read_only_attributes.js";
import { classesOf } from "../../typing/classes.js";
import { quoted } from "../../typing/operands.js";

/** @typedef {import("../../abaplint.js").ExpressionNode} ExpressionNode */
/** @typedef {import("../../check/unit.js").Unit} Unit */

const CONSTANT = "it is a constant, and read-only";

/**
 * Constants, input parameters passed by reference, FINAL variables and another class's
 * READ-ONLY attributes cannot be written, neither whole nor in part.
 * @param {Unit} unit
 */
export function* check(unit) {
  const finals = unit.expressions(Expressions.InlineData).filter((inline) => shapeOf(inline).startsWith("FINAL"));
  /** @type {Map<unknown, string>} */
  const immutable = new Map();
  for (const inline of finals) {
    immutable.set(
      inline.findFirstExpression(Expressions.TargetField)?.getFirstToken(),
      "it is declared with FINAL; declare it with DATA",
    );
  }
  for (const structure of unit.structures(Structures.Constants)) {
    immutable.set(structure.findFirstExpression(Expressions.DefinitionName)?.getFirstToken(), CONSTANT);
  }
  for (const target of unit.expressions(Expressions.Target, Expressions.SimpleTarget)) {
    const reason = whyUnchangeable(target, immutable, unit) ?? whyForeign(target, unit);
    if (!reason || unit.statementOf(target)?.get() instanceof Statements.Assign) continue;
    yield error(target, `${quoted(target)} cannot be modified: ${reason}`);
  }
}

/**
 * @param {ExpressionNode} target
 * @param {Map<unknown, string>} immutable the reason, by the token that declares a data object
 * @param {Unit} unit
 */
function whyUnchangeable(target, immutable, unit) {
  if (!(target.getFirstChild()?.get() instanceof Expressions.TargetField) || shapeOf(target).includes("->"))
    return undefined;
  if (target.findDirectExpression(Expressions.Dereference)) return undefined;
  const variable = unit.scopeOf(target)?.findVariable(target.getFirstToken().getStr());
  const meta = /** @type {readonly string[]} */ (variable?.getMeta() ?? []);
  if (upper(target) === "ME") return "it is read-only";
  if (variable && immutable.has(variable.getToken())) return immutable.get(variable.getToken());
  if (meta.includes("importing") && !meta.includes("pass_by_value")) {
    return "it is a read-only IMPORTING parameter; copy it to a variable, or pass it with VALUE( )";
  }
  const isConstant =
    meta.includes("read_only") && variable?.getValue() !== undefined && !(variable instanceof Types.ClassAttribute);
  return isConstant ? CONSTANT : undefined;
}

/**
 * @param {ExpressionNode} target
 * @param {Unit} unit
 */
function whyForeign(target, unit) {
  const children = target.getChildren();
  const arrow = children.findLastIndex((child) => /^[-=]>/.test(child.getFirstToken().getStr()));
  const name = arrow < 0 ? undefined : children[arrow + 1];
  const member = name?.get() instanceof Expressions.AttributeName ? unit.declarationOf(name) : undefined;
  if (member instanceof Types.ClassConstant) return CONSTANT;
  // The friends of the class that implements the interface may write, too.
  if (!member || !readOnlyAttributes.has(member.getToken()) || upper(name).includes("~")) return undefined;
  const classes = classesOf(unit);
  const owner = classes.find(attributeOwners.get(member.getToken()));
  return owner && !classes.isInsider(classStatementOf(target, unit)?.owner, owner)
    ? `it is READ-ONLY outside of ${owner.getName().toUpperCase()}`
    : undefined;
}
