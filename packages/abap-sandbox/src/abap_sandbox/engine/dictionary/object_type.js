// What the object types of the dictionary have in common.
import { compileDictionaryType } from "../transpile/compile.js";
import { resolveDefinition } from "./resolve.js";

export { abapType } from "./abap_type.js";
export { members } from "./members.js";

/** @import { SourceObject } from "../repository/repository.js" */

/**
 * abaplint needs a file to know that the object exists. Its type comes from `abapType`.
 * @param {Pick<SourceObject, "type" | "name" | "definition">} object
 * @returns {import("../parts.js").SourceFile[]}
 */
export function files({ type, name, definition }) {
  const filename = `${name.replaceAll("/", "#")}.${type === "STRU" ? "TABL" : type}.xml`.toLowerCase();
  const category = definition?.kind === "table" ? "TRANSP" : "INTTAB";
  const values = `<asx:values><DD02V><TABCLASS>${category}</TABCLASS></DD02V></asx:values>`;
  return [{ filename, include: "main", text: `<abapGit><asx:abap>${values}</asx:abap></abapGit>` }];
}

/** @param {import("../check/unit.js").Unit} unit */
export function compile(unit) {
  const { definition } = unit.object;
  const resolved = definition && resolveDefinition(definition, unit.repository);
  const fields = resolved?.kind === "structure" ? resolved.fields : undefined;
  return compileDictionaryType(unit, { keyFields: fields?.filter(({ key }) => key).map(({ name }) => name) });
}
