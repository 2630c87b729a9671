// What the folders hold. It is filled after all modules have loaded, so a part may import any module of the engine.
import { modulesIn } from "./discover.js";

/** @typedef {import("./check/unit.js").Unit} Unit */
/** @typedef {import("./check/findings.js").Finding} Finding */
/** @typedef {import("./repository/repository.js").SourceObject} SourceObject */
/** @typedef {import("./repository/repository.js").Repository} Repository */

/**
 * A file as abaplint reads it, and the include that its lines belong to.
 * @typedef {object} SourceFile
 * @property {string} filename abapGit's, such as `zcl_x.clas.abap`
 * @property {string} text
 * @property {string} include
 * @property {SourceObject} [owner] if the text is another object's, as a function module's is in its group
 */

/**
 * The exports of a file in `object_types/`.
 * @typedef {object} ObjectType
 * @property {(object: SourceObject, repository: Repository) => SourceFile[]} files
 * @property {(request: {name: string, description: string, function_group?: string}) => Record<string, string>} [create]
 *   the sources of a new object; without it, only the standard library has objects of this type
 * @property {(object: SourceObject, repository: Repository) => string | undefined} [signature]
 *   the part of it that other objects depend on; without one, they depend on all
 * @property {(object: SourceObject, repository: Repository) => import("./abaplint.js").AbapType} [abapType]
 *   for a dictionary object, the type that ABAP sees under its name
 * @property {(object: SourceObject, repository: Repository) => import("./commands/outline.js").Member[]} [members]
 *   for a source that is not ABAP, what it declares
 * @property {(unit: Unit) => Iterable<Finding>} [check] runs after the checks that all ABAP source gets
 * @property {(unit: Unit) => string} [compile] JavaScript that enters the object into its runtime table
 * @property {(object: SourceObject, repository: Repository) => import("./sql/catalog.js").Entity} [entity] what ABAP SQL reads
 * @property {string} [runtimeTable] the member of `abap` in which a miss loads the object: `Classes`, `DDIC`, ...
 */

export const parts = {
  /** @type {Map<string, ObjectType>} */
  objectTypes: new Map(),
  /** @type {{rewrite: (text: string, file: SourceFile, object: SourceObject) => string}[]} */
  rewrites: [],
  /** @type {{check: (unit: Unit) => Iterable<Finding>, despiteParserErrors?: boolean}[]} */
  checks: [],
  /** @type {{correct: (finding: Finding, unit: Unit) => Finding | null | undefined}[]} */
  corrections: [],
  /** @type {import("./commands/atc.js").AtcCheck[]} */
  atc: [],
  /** @type {Map<string, {open: (session: import("./execute/session.js").Session) => any}>} */
  services: new Map(),
  /** @type {Map<string, {run: (argument: any, repository: Repository) => unknown}>} */
  commands: new Map(),
};

export async function loadParts() {
  await modulesIn("patches");
  for (const { name, module } of await modulesIn("object_types")) parts.objectTypes.set(name.toUpperCase(), module);
  for (const folder of /** @type {const} */ (["rewrites", "checks", "corrections", "atc"])) {
    for (const { module } of await modulesIn(folder)) parts[folder].push(module);
  }
  for (const folder of /** @type {const} */ (["services", "commands"])) {
    for (const { name, module } of await modulesIn(folder)) parts[folder].set(name, module);
  }
}
