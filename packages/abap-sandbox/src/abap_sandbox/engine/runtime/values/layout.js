// What all structures of one type have in common.
import { abap } from "../core/stock.js";
import { isTable } from "../core/values.js";

const { DataReference, Structure } = abap.types;

/**
 * @typedef {object} Layout
 * @property {string} identity
 * @property {string} technical equal for structures that are compatible
 * @property {string[]} names of the components, without those that `INCLUDE ... AS` gives to a group of them
 * @property {boolean} hasGroups
 * @property {new () => any} Components the engine sizes the objects of one constructor to fit
 */

/** @type {Map<string, Layout>} */
const layouts = new Map();

/**
 * @param {any} structure
 * @returns {Layout}
 */
export function layoutOf(structure) {
  return structure.layout ?? (structure.layout = findLayout(structure));
}

/**
 * A text that is equal for data objects of one type, with all of its names.
 * @param {any} value
 * @returns {string}
 */
function identityOf(value) {
  if (value instanceof Structure) return layoutOf(value).identity;
  if (isTable(value)) return `${value.qualifiedName}[${tableIdentityOf(value)}]`;
  if (value instanceof DataReference) return `>${value.getType() && identityOf(value.getType())}`;
  return `${technicalTypeOf(value)} ${value.generic ?? value.getQualifiedName?.()}`;
}

/**
 * A text that is equal for tables with the same rows and keys.
 * @param {any} table
 */
export function tableIdentityOf({ rowType, options }) {
  let identity = `${identityOf(rowType)} ${options?.keyType === "EMPTY"}`;
  for (const key of [options?.primaryKey, ...(options?.secondary ?? [])]) {
    identity += key ? ` ${key.name} ${key.alias} ${key.type} ${key.isUnique} ${key.keyFields}` : "";
  }
  return identity;
}

/**
 * The components of a structure. Those of a named include count, and the include itself does not.
 * @param {any} structure
 * @returns {[name: string, data: any][]}
 */
export function componentsOf(structure) {
  return layoutOf(structure).names.map((name) => [name, structure.value[name]]);
}

/**
 * The same components, without their names.
 * @param {any} structure
 */
export function partsOf(structure) {
  return layoutOf(structure).names.map((name) => structure.value[name]);
}

/**
 * The components of a structure with its substructures resolved; any other data object alone.
 * @param {any} value
 * @param {any[]} [leaves]
 */
export function leavesOf(value, leaves = []) {
  if (!(value instanceof Structure)) leaves.push(value);
  else for (const name of layoutOf(value).names) leavesOf(value.value[name], leaves);
  return leaves;
}

/** @param {any} data */
function technicalTypeOf({ valueKind, length, decimals, most, precision, enumeration }) {
  return `${valueKind} ${length ?? most ?? precision ?? enumeration?.name} ${decimals}`;
}

/** @param {any} structure */
function findLayout({ value, asInclude, qualifiedName }) {
  let identity = `${qualifiedName}(`;
  for (const name in value) identity += `${name} ${identityOf(value[name])},`;
  identity += ")";
  let layout = layouts.get(identity);
  if (layout) return layout;
  const names = Object.keys(value).filter((name) => !asInclude?.[name]);
  const technical = names.map((name) => {
    const component = value[name];
    if (component instanceof Structure) return `(${layoutOf(component).technical})`;
    return isTable(component) ? "table" : technicalTypeOf(component);
  });
  const hasGroups = names.length < Object.keys(value).length;
  layout = { identity, names, technical: technical.join(), hasGroups, Components: /** @type {any} */ (function () {}) };
  layouts.set(identity, layout);
  return layout;
}
