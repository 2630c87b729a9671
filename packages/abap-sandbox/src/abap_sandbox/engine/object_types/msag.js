// A message class. Its source is abapGit's XML.
import { error } from "../check/findings.js";
import { abapGitXml, xmlText } from "../dictionary/skeleton.js";
import { quote } from "../transpile/literals.js";
import { onlyMainFile } from "./_global_definition.js";

export const runtimeTable = "MSAG";

const LONGEST_TEXT = 73;

/** @param {{name: string, description: string}} request */
export function create({ name, description }) {
  const values = `<T100A>
 <ARBGB>${name}</ARBGB>
 <MASTERLANG>E</MASTERLANG>
 <STEXT>${xmlText(description)}</STEXT>
</T100A>`;
  return { main: abapGitXml("MSAG", values) };
}

/** @param {import("../repository/repository.js").SourceObject} object */
export function files(object) {
  return onlyMainFile(object, "xml");
}

/** @param {import("../check/unit.js").Unit} unit */
export function* check({ object, parsed }) {
  if (object.fault) yield object.fault;
  for (const [number, text] of Object.entries(object.messages ?? textsOf(parsed))) {
    if (text.length > LONGEST_TEXT)
      yield error(undefined, `Message ${number} has more than ${LONGEST_TEXT} characters`);
  }
}

/** @param {import("../check/unit.js").Unit} unit */
export function compile({ object, parsed }) {
  return `abap.MSAG[${quote(object.name)}] = ${quote(object.messages ?? textsOf(parsed))};`;
}

/** @param {import("../repository/repository.js").SourceObject} object */
export function members({ messages = {} }) {
  return Object.keys(messages)
    .sort()
    .map((name) => ({ name, kind: "message", declaration: messages[name] }));
}

/**
 * The texts of a standard class. Python has read those of any other.
 * @param {any} parsed
 * @returns {Record<string, string>}
 */
function textsOf(parsed) {
  return Object.fromEntries(
    parsed.getMessages().map((/** @type {any} */ message) => [message.getNumber(), message.getMessage()]),
  );
}
