import { Statements, Structures } from "../../abaplint.js";
import { error } from "../../check/findings.js";
import { declaredName, statementsInClasses } from "../../check/nodes.js";
import { classesOf } from "../../typing/classes.js";

/** @typedef {import("../../typing/classes.js").Classes} Classes */
/** @typedef {import("../../typing/classes.js").ClassDefinition} ClassDefinition */

/**
 * A concrete class leaves no method abstract, an inherited method is implemented only as a REDEFINITION, and SUPER
 * needs an implementation to call.
 * @param {import("../../check/unit.js").Unit} unit
 */
export function* check(unit) {
  const classes = classesOf(unit);
  for (const header of unit.statements(Statements.ClassDefinition)) {
    const lineage = classes.lineage(declaredName(header));
    if (lineage.length === 0 || lineage[0].isAbstract() || lineage[0].isForTesting()) continue;
    const own = ownMethods(lineage, classes);
    for (const name of abstractMethods(lineage, classes).filter((name) => !own.includes(name))) {
      yield error(header, `The abstract method ${name} needs a REDEFINITION here, or the class must be ABSTRACT`);
    }
  }
  for (const implementation of unit.structures(Structures.ClassImplementation)) {
    const [header, ...statements] = implementation.findAllStatementNodes();
    const lineage = classes.lineage(declaredName(header));
    if (lineage.length < 2) continue;
    const own = ownMethods(lineage, classes);
    for (const statement of statements.filter((node) => node.get() instanceof Statements.MethodImplementation)) {
      const name = withoutAlias(declaredName(statement), lineage, classes);
      if (own.includes(name) || !isInherited(name, lineage, classes)) continue;
      yield error(statement, `${name} is inherited; declare METHODS ${name} REDEFINITION to implement it again`);
    }
  }
  for (const { statement, owner, method = "" } of statementsInClasses(unit)) {
    if (!callsSuper(statement) || method === "CONSTRUCTOR") continue;
    const lineage = classes.lineage(owner);
    if (lineage[0] && !lineage[0].getSuperClass()) {
      yield error(statement, `${owner} has no superclass to call with SUPER->`);
    } else if (abstractMethods(lineage.slice(1), classes).includes(withoutAlias(method, lineage, classes))) {
      yield error(statement, `${method} is abstract in the superclass, so SUPER-> has nothing to call`);
    }
  }
}

/** @param {import("../../abaplint.js").StatementNode} statement */
function callsSuper(statement) {
  const tokens = statement.getTokens();
  return tokens.some((token, at) => token.getStr() === "->" && tokens[at - 1].getStr().toUpperCase() === "SUPER");
}

/**
 * The methods that the first class declares or redefines.
 * @param {ClassDefinition[]} lineage
 * @param {Classes} classes
 */
function ownMethods(lineage, classes) {
  return (classes.infoOf(lineage[0])?.methods ?? []).map(({ name }) => withoutAlias(name, lineage, classes));
}

/**
 * @param {ClassDefinition[]} lineage
 * @param {Classes} classes
 * @returns {string[]} the methods that are abstract in the first class
 */
function abstractMethods(lineage, classes) {
  const info = lineage[0] && classes.infoOf(lineage[0]);
  if (!info) return [];
  const own = ownMethods(lineage, classes);
  const ofInterfaces = info.interfaces.flatMap(({ name, allAbstract, abstractMethods: listed }) => {
    const all = [...(classes.find(name)?.getMethodDefinitions().getAll() ?? [])].filter((method) => !method.isStatic());
    return (allAbstract ? all.map((method) => method.getName()) : listed).map((method) => `${name}~${method}`);
  });
  const declared = [...info.methods.filter(({ isAbstract }) => isAbstract).map(({ name }) => name), ...ofInterfaces];
  return [
    ...abstractMethods(lineage.slice(1), classes).filter((name) => !own.includes(name)),
    ...declared.map((name) => withoutAlias(name, lineage, classes)),
  ];
}

/**
 * @param {string} name
 * @param {ClassDefinition[]} lineage
 * @param {Classes} classes
 */
function isInherited(name, [own, ...ancestors], classes) {
  const [interfaceName, component] = name.split("~");
  if (!component) return ancestors.some((ancestor) => ancestor.getMethodDefinitions().getByName(name));
  const isListed = own.getImplementing().some((listed) => classes.isA(listed.name, interfaceName) !== false);
  return !isListed && classes.isA(ancestors[0].getName(), interfaceName) === true;
}

/**
 * @param {string} written
 * @param {ClassDefinition[]} lineage
 * @param {Classes} classes
 * @returns {string} in upper case
 */
function withoutAlias(written, lineage, classes) {
  const [first, component] = written.toUpperCase().split("~");
  const aliases = (component ? [classes.find(first)] : lineage).flatMap((owner) => owner?.getAliases() ?? []);
  const alias = aliases.find((candidate) => candidate.getName().toUpperCase() === (component ?? first));
  return alias ? withoutAlias(alias.getComponent(), [], classes) : written.toUpperCase();
}
