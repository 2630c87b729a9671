// CDS views.
import { BasicTypes } from "../abaplint.js";
import { checkWith, placeIn } from "../cds/findings.js";
import { checkView, viewOf } from "../cds/view.js";
import { signatureOf } from "../cds/walk.js";
import { files as dictionaryFiles } from "../dictionary/object_type.js";
import { checkName } from "../dictionary/rules/common.js";
import { ddlLiteral } from "../dictionary/skeleton.js";
import { abapTypeOf } from "../sql/activation/abap-types.js";
import { SqlError, invalid, unsupported } from "../sql/errors.js";
import { typeText } from "../sql/types.js";
import { compileDictionaryType } from "../transpile/compile.js";

/** @import { Repository, SourceObject } from "../repository/repository.js" */

export { entity } from "../cds/view.js";
export const runtimeTable = "DDIC";

/** @param {{name: string, description: string}} request */
export function create({ name, description }) {
  const main = `@AccessControl.authorizationCheck: #NOT_REQUIRED
@EndUserText.label: ${ddlLiteral(description)}
define view entity ${name}
  as select from data_source_name
{

}
`;
  return { main };
}

/**
 * To abaplint, a view is a structure.
 * @param {SourceObject} object
 */
export function files({ name }) {
  return dictionaryFiles({ type: "STRU", name });
}

/**
 * @param {SourceObject} object
 * @param {Repository} repository
 */
export function abapType(object, repository) {
  const { name } = object;
  const view = viewOf(object, repository);
  if (view instanceof SqlError) {
    return view.kind === "unsupported"
      ? BasicTypes.VoidType.get(name)
      : new BasicTypes.UnknownType(`${name} has errors`);
  }
  const components = view.elements.map(({ name, type }) => ({ name, type: abapTypeOf(type, repository.registry) }));
  return new BasicTypes.StructureType(components, name, name);
}

/**
 * All but the query. Users meet that only as they run, so another condition or formula leaves their builds in place.
 * @param {SourceObject} object
 * @param {Repository} repository
 */
export function signature(object, repository) {
  const view = viewOf(object, repository);
  if (view instanceof SqlError) return undefined;
  return signatureOf([{ ...view.source, query: undefined }, view.elements, view.associations]);
}

export const check = checkWith((_, { object, repository }) => {
  const view = checkView(object, repository);
  if (!view.source.isEntity && view.source.name !== object.name) {
    throw unsupported("a view whose name differs from that of its source", view.source);
  }
  const [fault] = checkName(object, view.source, repository);
  if (fault) throw invalid(fault.message, view.source);
  return view.warnings;
});

/** @param {import("../check/unit.js").Unit} unit */
export function compile(unit) {
  const view = viewOf(unit.object, unit.repository);
  return view instanceof SqlError ? "" : compileDictionaryType(unit, { keyFields: view.keys });
}

/**
 * @param {SourceObject} object
 * @param {Repository} repository
 * @returns {import("../commands/outline.js").Member[]}
 */
export function members(object, repository) {
  const view = viewOf(object, repository);
  if (view instanceof SqlError) return [];
  /** @type {(part: {name: string, at?: number}, kind: string, declaration: string) => import("../commands/outline.js").Member} */
  const member = ({ name, at }, kind, declaration) => {
    return { name, kind, declaration, line: placeIn(object.sources.main, at).line };
  };
  return [
    ...view.source.parameters.map((parameter) => member(parameter, "parameter", typeText(parameter.type))),
    ...view.elements.map((element) => member(element, element.key ? "key" : "field", typeText(element.type))),
    ...view.associations.map((to) => member(to, "association", `TO ${to.toMany ? "MANY" : "ONE"} ${to.target}`)),
  ];
}
