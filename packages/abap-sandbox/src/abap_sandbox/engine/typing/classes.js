// The classes and interfaces that a unit can see, and how they are related.
import { Expressions, Statements, Types } from "../abaplint.js";

/** @typedef {import("@abaplint/core").Types.ClassDefinition} ClassDefinition */
/** @typedef {ClassDefinition | import("@abaplint/core").Types.InterfaceDefinition} Definition */

/** @type {WeakMap<object, Classes>} */
const byUnit = new WeakMap();

/** @param {import("../check/unit.js").Unit} unit */
export function classesOf(unit) {
  const classes = byUnit.get(unit) ?? new Classes(unit);
  byUnit.set(unit, classes);
  return classes;
}

export class Classes {
  /** @type {Map<string, any>} */
  #local = new Map();
  #registry;
  #files;
  #localFriends;

  /** @param {import("../check/unit.js").Unit} unit */
  constructor(unit) {
    this.#registry = unit.registry;
    this.#files = unit.files;
    this.#localFriends = unit
      .statements(Statements.ClassLocalFriends)
      .flatMap((statement) => statement.findAllExpressions(Expressions.ClassName).map((name) => name.concatTokens()));
    const scopes = [unit.spaghetti.getTop()];
    for (const scope of scopes) {
      for (const definition of [...scope.listClassDefinitions(), ...scope.listInterfaceDefinitions()]) {
        // After an error in its definition, abaplint leaves a class half built.
        this.#local.set(definition.getName().toUpperCase(), definition.getMethodDefinitions() ? definition : null);
      }
      scopes.push(...scope.getChildren());
    }
  }

  /**
   * @param {string | undefined} name
   * @returns {Definition | undefined}
   */
  find(name) {
    if (name === undefined) return undefined;
    /** @param {string} type @returns {any} */
    const global = (type) => this.#registry.getObject(type, name.toUpperCase());
    if (this.#local.has(name.toUpperCase())) return this.#local.get(name.toUpperCase()) ?? undefined;
    return (global("CLAS") ?? global("INTF"))?.getDefinition();
  }

  /**
   * The additions of a class's declarations, such as ABSTRACT and FINAL, which its definition does not keep.
   * @param {ClassDefinition} definition
   */
  infoOf(definition) {
    const name = definition.getName();
    const local = this.#files.map((file) => file.getInfo().getClassDefinitionByName(name)).find(Boolean);
    const global = /** @type {import("@abaplint/core").Objects.Class | undefined} */ (
      local ? undefined : this.#registry.getObject("CLAS", name.toUpperCase())
    );
    return local ?? global?.getClassDefinition();
  }

  /**
   * The class and its superclasses, as far as they are known.
   * @param {string | undefined} name
   */
  lineage(name) {
    /** @type {ClassDefinition[]} */
    const line = [];
    let next = this.find(name);
    while (next instanceof Types.ClassDefinition && !line.includes(next)) {
      line.push(next);
      next = this.find(next.getSuperClass());
    }
    return line;
  }

  /**
   * Whether a class is the other, a subclass of it or one of its friends.
   * @param {string | undefined} name
   * @param {Definition} other
   */
  isInsider(name, other) {
    const friends = other instanceof Types.ClassDefinition ? other.getFriends() : [];
    const insiders = [other.getName(), ...friends, ...(other.isGlobal() ? this.#localFriends : [])];
    return name !== undefined && insiders.some((insider) => this.isA(name, insider) !== false);
  }

  /**
   * Whether the first is the second, inherits from it or implements it.
   * @param {string} name
   * @param {string} general
   * @returns {boolean | undefined} undefined if that rests on an unknown definition
   */
  isA(name, general) {
    const names = new Set([name.toUpperCase()]);
    let isKnown = true;
    for (const current of names) {
      if (current === general.toUpperCase()) return true;
      const definition = this.find(current);
      isKnown &&= definition !== undefined;
      for (const next of [definition?.getSuperClass(), ...(definition?.getImplementing() ?? []).map((i) => i.name)]) {
        if (next) names.add(next.toUpperCase());
      }
    }
    return isKnown ? false : undefined;
  }
}
