import { Expressions, Traversal, core } from "../../abaplint.js";
import { quote } from "../helpers.js";
import { compilationOf } from "../instrument.js";

/**
 * Wraps the code of a class or interface so that it runs at the first use. As on SAP, the order of the definitions
 * then has no effect, and a static constructor runs only if its class is used.
 * @param {import("../../abaplint.js").StructureNode} node
 * @param {import("../helpers.js").Context} context
 */
export function lazyClass(node, { next, traversal, unit }) {
  const nameNode = node
    .getFirstStatement()
    ?.findDirectExpressionsMulti([Expressions.ClassName, Expressions.InterfaceName]);
  const token = /** @type {import("../../abaplint.js").Token} */ (nameNode?.[0].getFirstToken());
  const scope = traversal.findCurrentScopeByToken(token);
  const definition = traversal.getClassDefinition(token) ?? traversal.getInterfaceDefinition(token);
  const compilation = compilationOf(unit);
  compilation.inTestClass = definition.isForTesting?.() ?? false;
  const code = next();
  compilation.inTestClass = false;
  if (!code.trim()) return "";

  // The transpiler calls a superclass and local interfaces by bare names.
  const related = new Set([definition.getSuperClass()?.toLowerCase(), ...interfacesOf(definition, scope, traversal)]);
  const names = [...related]
    .filter((name) => name !== undefined)
    .map((name) => `const ${Traversal.escapeNamespace(name)} = ${traversal.lookupClassOrInterface(name, token)};\n`);
  const internalName = traversal.buildInternalName(definition.getName(), definition);
  // A JavaScript class has a read-only `name` and `length` of its own, unless it declares them.
  const declared = ["name", "length"].filter((name) => code.includes(`.${name} = `)).map((name) => `static ${name};`);
  const body = names.join("") + code.replace("static INTERNAL_TYPE", `${declared.join("")}static INTERNAL_TYPE`);
  return `abap.defineClass(${quote(internalName)}, () => {\n${body}\n}, ${quote(detailsOf(definition))});\n`;
}

/**
 * @param {any} definition
 * @returns {import("../../runtime/core/loading.js").ClassDetails}
 */
function detailsOf(definition) {
  const visibilities = {
    [core.Visibility.Private]: "I",
    [core.Visibility.Protected]: "O",
    [core.Visibility.Public]: "U",
  };
  return {
    forTesting: definition.isForTesting?.() ?? false,
    isAbstract: definition.isAbstract?.() ?? false,
    createVisibility:
      visibilities[/** @type {keyof typeof visibilities} */ (definition.getCreateVisibility?.())] ?? "U",
    friends: (definition.getFriends?.() ?? []).map((/** @type {string} */ name) => name.toUpperCase()),
  };
}

/**
 * @param {any} definition
 * @param {any} scope
 * @param {any} traversal
 * @returns {string[]}
 */
function interfacesOf(definition, scope, traversal) {
  return (definition?.getImplementing() ?? []).flatMap((/** @type {{name: string}} */ { name }) => [
    name.toLowerCase(),
    ...interfacesOf(traversal.findInterfaceDefinition(name, scope), scope, traversal),
  ]);
}
