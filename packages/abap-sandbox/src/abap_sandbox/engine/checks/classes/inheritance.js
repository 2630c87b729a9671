import { Expressions, Types, core } from "../../abaplint.js";
import { error } from "../../check/findings.js";
import { upper } from "../../check/nodes.js";
import { classesOf } from "../../typing/classes.js";
import { definitionsOf } from "./_members.js";

/** @typedef {import("../../typing/classes.js").ClassDefinition} ClassDefinition */
/** @typedef {import("./_members.js").Member} Member */

const CONSTRUCTORS = ["CONSTRUCTOR", "CLASS_CONSTRUCTOR"];

/**
 * What a subclass may inherit from and redefine, and where a method can be abstract.
 * @param {import("../../check/unit.js").Unit} unit
 */
export function* check(unit) {
  const classes = classesOf(unit);
  for (const { header, name, methods, members, isInterface } of definitionsOf(unit)) {
    const [own, ...ancestors] = classes.lineage(name);
    const superName = upper(header.findDirectExpression(Expressions.SuperClassName));
    if (ancestors[0]?.isFinal()) yield error(header, `${superName} is FINAL and cannot have a subclass`);
    if (superName === "CX_ROOT")
      yield error(header, "Inherit from CX_STATIC_CHECK, CX_DYNAMIC_CHECK or CX_NO_CHECK, not from CX_ROOT");
    if (classes.find(superName) instanceof Types.InterfaceDefinition) {
      yield error(header, `${superName} is an interface; implement it with INTERFACES`);
    }
    const isKnown = !(ancestors.at(-1) ?? own)?.getSuperClass();
    for (const method of methods) {
      const problem = method.statement.findDirectExpression(Expressions.Redefinition)
        ? isKnown && redefinitionProblem(method, ancestors, classes)
        : abstractProblem(method, isInterface ? undefined : own);
      if (problem) yield error(method.statement, problem);
    }
    for (const { statement, name: member, shape } of members) {
      if (!shape.startsWith("INTERFACES") || !(classes.find(member) instanceof Types.ClassDefinition)) continue;
      yield error(statement, `${member} is a class, not an interface`);
    }
  }
}

/**
 * @param {Member} method
 * @param {ClassDefinition[]} ancestors
 * @param {import("../../typing/classes.js").Classes} classes
 */
function redefinitionProblem({ name, shape }, ancestors, classes) {
  if (ancestors.length === 0) return `${name} cannot be a REDEFINITION in a class that inherits nothing`;
  if (CONSTRUCTORS.includes(name)) return "A constructor cannot be redefined; declare it anew";
  const owner = ancestors.find((ancestor) => ancestor.getMethodDefinitions().getByName(name));
  const inherited = owner?.getMethodDefinitions().getByName(name);
  if (shape.startsWith("CLASS") || inherited?.isStatic()) return `The static method ${name} cannot be redefined`;
  const declared = owner && classes.infoOf(owner)?.methods.find((method) => method.name.toUpperCase() === name);
  if (declared?.isFinal) return `The FINAL method ${name} cannot be redefined`;
  return inherited?.getVisibility() === core.Visibility.Private && `The private method ${name} cannot be redefined`;
}

/**
 * @param {Member} method
 * @param {ClassDefinition | undefined} owner undefined for an interface
 */
function abstractProblem({ name, section, shape, statement }, owner) {
  const addition = /^\S+ \S+ (ABSTRACT|FINAL)\b/.exec(upper(statement))?.[1];
  if (!addition)
    return owner && /^\S+ \S+ DEFAULT /.test(upper(statement)) && "DEFAULT FAIL and DEFAULT IGNORE are for interfaces";
  if (!owner) return `A method of an interface cannot be ${addition}`;
  if (shape.startsWith("CLASS")) return `The static method ${name} cannot be ${addition}`;
  return addition === "ABSTRACT" && section === "PRIVATE" && `The private method ${name} cannot be ABSTRACT`;
}
