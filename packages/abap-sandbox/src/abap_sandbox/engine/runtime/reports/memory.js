// The ABAP memory and the user's parameters, which a report shares with its caller.
import { dump, raise } from "../core/errors.js";
import { onRenewal } from "../core/renewal.js";
import { abap, sy } from "../core/stock.js";
import { isTable, unwrap } from "../core/values.js";
import { partsOf } from "../values/layout.js";
import { textOf } from "../values/texts.js";

/** @typedef {[name: string, data: any][]} Parameters */

/** @type {Map<string, Map<string, any>>} */
const clusters = new Map();
/** @type {Map<string, string>} */
const userParameters = new Map();

abap.statements.exportToMemory = (/** @type {any} */ id, /** @type {Parameters} */ parameters) => {
  const copies = parameters.map(([name, data]) => /** @type {const} */ ([name, unwrap(data).clone()]));
  if (copies.some(([, data]) => shapeOf(data).includes("reference")))
    dump("EXPORT_DATA_REFERENCE", "A reference cannot be exported");
  clusters.set(textOf(id), new Map(copies));
};

abap.statements.importFromMemory = (/** @type {any} */ id, /** @type {Parameters} */ parameters) => {
  const cluster = clusters.get(textOf(id));
  for (const [name, target] of parameters) {
    const stored = cluster?.get(name);
    if (!stored) continue;
    // Only the last component, or a field on its own, may be a text of another length.
    const [from, to] = [stored, unwrap(target)].map((data) => shapeOf(data).replace(/\bc\d+\.0(\W*)$/, "c$1"));
    if (from !== to) raise("CX_SY_IMPORT_MISMATCH_ERROR");
    target.set(stored.clone());
  }
  sy.subrc.set(cluster ? 0 : 4);
};

abap.statements.freeMemory = (/** @type {{id?: any}} */ { id }) => clusters.delete(textOf(id));

abap.statements.setParameter = (/** @type {Record<string, any>} */ { id, value }) =>
  userParameters.set(textOf(id), textOf(value));

abap.statements.getParameter = (/** @type {Record<string, any>} */ { id, target }) => {
  target.set(userParameters.get(textOf(id)) ?? "");
  sy.subrc.set(userParameters.has(textOf(id)) ? 0 : 4);
};

/**
 * The technical type, without names and table kinds.
 * @param {any} data
 * @returns {string}
 */
function shapeOf(data) {
  if (isTable(data)) return `[${shapeOf(data.getRowType())}]`;
  if (data.valueKind === "structure") return `(${partsOf(data).map(shapeOf)})`;
  return `${data.valueKind}${data.length ?? data.most ?? data.precision ?? ""}.${data.decimals ?? 0}`;
}

onRenewal(() => [clusters, userParameters].forEach((map) => map.clear()));
