// Makes the description objects. A data type's has its model in `MODEL`, a class's or interface's has it in `CLASS`.
import { takeSteps } from "../../runtime/core/limits.js";
import { classDetails } from "../../runtime/core/loading.js";
import { lineage, shortName } from "../../runtime/core/names.js";
import { abap, session } from "../../runtime/core/stock.js";
import { isTable } from "../../runtime/core/values.js";
import { interfaceOf } from "../../runtime/dynamic/access.js";
import { anonymousTypes } from "../../runtime/objects/data_types.js";
import { absoluteName } from "../../runtime/objects/instances.js";
import { measuresOf } from "../../runtime/objects/measures.js";
import { initialLike } from "../../runtime/objects/typing.js";
import { defaultKeyOf } from "../../runtime/tables/_shape.js";
import { componentsOf } from "../../runtime/values/layout.js";

/** @type {Record<string, string>} */
const BUILT_IN_NAMES = {
  I: "I",
  8: "INT8",
  F: "F",
  D: "D",
  T: "T",
  g: "STRING",
  y: "XSTRING",
  a: "DECFLOAT16",
  e: "DECFLOAT34",
  p: "UTCLONG",
};
/** @type {Record<string, string>} */
export const TABLE_KINDS = { STANDARD: "S", SORTED: "O", HASHED: "H" };
/** @type {Map<unknown, any>} There is one description for each type. */
const descriptions = new Map();
const STEPS_PER_DESCRIPTION = 200;

/**
 * Sets an ABAP data object from JavaScript: an array for a table, an object for a structure, a boolean for a flag.
 * @param {any} target
 * @param {any} value
 */
export function fill(target, value) {
  if (Array.isArray(value)) {
    for (const row of value) target.append(fill(target.getRowType().clone(), row));
  } else if (target instanceof abap.types.Structure) {
    for (const [name, part] of Object.entries(value)) {
      const component = target.get()[name.toLowerCase()];
      if (component) fill(component, part);
    }
  } else if (value !== undefined && value !== null) target.set(typeof value === "boolean" ? (value ? "X" : "") : value);
  return target;
}

/**
 * @param {string} className
 * @param {Record<string, unknown>} attributes
 */
function instanceOf(className, attributes) {
  const description = new abap.Classes[className]();
  for (const [name, value] of Object.entries(attributes)) fill(description[name], value);
  return description;
}

/** @param {any} data */
function typeAttributes(data) {
  const { letter, bytes } = measuresOf(data);
  return { type_kind: letter, length: bytes, decimals: data.valueKind === "p" ? data.getDecimals() : 0 };
}

/**
 * The name of a type as abaplint has it; undefined for one that is only a property of a data object or component.
 * @param {any} data
 * @returns {string | undefined}
 */
function typeNameOf(data) {
  const name = (data.getDDICName?.() ?? data.getQualifiedName?.())?.toUpperCase();
  const isOwn = name && !name.includes("-") && !name.match(/^[CNPX]$/) && !data.valueKind?.endsWith("reference");
  return isOwn ? name : BUILT_IN_NAMES[measuresOf(data).letter];
}

/**
 * `STRUCTURE-FIELD` for a field of the dictionary that has no data element.
 * @param {any} data
 * @returns {string | undefined}
 */
function fieldOf(data) {
  const name = data.getQualifiedName?.()?.toUpperCase();
  return name?.includes("-") && dictionary().isType(name) ? name : undefined;
}

/**
 * @param {any} data
 * @returns {string}
 */
function identityOf(data) {
  let inner = [];
  if (isTable(data)) inner = [identityOf(data.getRowType()), data.getOptions()];
  else if (data.valueKind === "structure") inner = componentsOf(data).map(([name, part]) => name + identityOf(part));
  else if (data.valueKind === "data reference") inner = [data.getType()?.generic ?? identityOf(data.getType())];
  else if (data.valueKind === "object reference") inner = [data.getRTTIName()];
  return `(${typeNameOf(data)} ${fieldOf(data)} ${Object.values(typeAttributes(data))} ${inner.map((part) => (typeof part === "string" ? part : JSON.stringify(part)))})`;
}

/** @param {any} data */
export function describeData(data) {
  takeSteps(STEPS_PER_DESCRIPTION);
  const identity = identityOf(data);
  if (!descriptions.has(identity)) {
    const model = initialLike(data);
    const name = typeNameOf(model);
    const absolute = name ? absoluteTypeName(name) : `\\TYPE=%_T${String(anonymousTypes.size + 1).padStart(27, "0")}`;
    anonymousTypes.set(absolute, model);
    const [className, attributes] = specificsOf(model);
    const description = instanceOf(className, { ...typeAttributes(model), absolute_name: absolute, ...attributes });
    descriptions.set(identity, Object.assign(description, { MODEL: model, NAME: name, FIELD: fieldOf(model) }));
  }
  return descriptions.get(identity);
}

/** @param {string} name */
function absoluteTypeName(name) {
  const [type, owner] = name.split("=>").reverse();
  if (owner) return `${abap.Classes[owner] ? absoluteName(abap.Classes[owner]) : `\\CLASS=${owner}`}\\TYPE=${type}`;
  return `${type.startsWith("ABAP_") && !dictionary().isType(type) ? "\\TYPE-POOL=ABAP" : ""}\\TYPE=${type}`;
}

export function dictionary() {
  return session.service("dictionary");
}

/**
 * @param {any} model
 * @returns {[className: string, attributes: object]}
 */
function specificsOf(model) {
  if (isTable(model)) {
    const { components, access_kind, is_unique, key_kind } = keysOf(model)[0];
    return [
      "CL_ABAP_TABLEDESCR",
      { kind: "T", key: components, table_kind: access_kind, has_unique_key: is_unique, key_defkind: key_kind },
    ];
  }
  if (model.valueKind === "structure") {
    const components = componentsOf(model).map(([name, part]) => ({
      name: name.toUpperCase(),
      ...typeAttributes(part),
    }));
    const isNested = components.some(({ type_kind }) => "uvh".includes(type_kind));
    const has_include = Object.keys(model.getAsInclude() ?? {}).length > 0;
    return ["CL_ABAP_STRUCTDESCR", { kind: "S", components, has_include, struct_kind: isNested ? "N" : "F" }];
  }
  if (model.valueKind.endsWith("reference")) return ["CL_ABAP_REFDESCR", { kind: "R" }];
  const elementary = { kind: "E", output_length: measuresOf(model).outputLength };
  if (!model.enumeration) return ["CL_ABAP_ELEMDESCR", elementary];
  const members = [...model.enumeration.values].map(([name, value]) => ({
    name,
    value: abap.templateFormatting(value),
  }));
  return ["CL_ABAP_ENUMDESCR", { ...elementary, members, base_type_kind: measuresOf(model.baseValue()).letter }];
}

/** @param {any} table */
export function keysOf(table) {
  const { primaryKey, secondary = [], keyType } = table.getOptions() ?? {};
  return [{ name: "primary_key", type: "STANDARD", keyFields: [], ...primaryKey }, ...secondary].map((key, index) => {
    const isDefault = key.keyFields.length === 0 && keyType !== "EMPTY";
    const names = isDefault ? defaultKeyOf(table.getRowType()).map((name) => name.toUpperCase()) : key.keyFields;
    return {
      name: key.name.toUpperCase(),
      is_primary: index === 0,
      is_unique: Boolean(key.isUnique),
      access_kind: TABLE_KINDS[key.type],
      key_kind: isDefault ? "D" : names.length === 0 ? "E" : names[0] === "TABLE_LINE" ? "L" : "U",
      components: names.map((/** @type {string} */ name) => ({ name: name.toUpperCase() })),
    };
  });
}

/**
 * The members of a kind that a class or interface has, inherited ones and those of its interfaces too.
 * @param {any} type
 * @param {"ATTRIBUTES" | "METHODS"} kind
 * @returns {Map<string, any>}
 */
export function membersOf(type, kind) {
  const members = new Map();
  for (const owner of lineage(type).reverse()) {
    const ofInterfaces = owner.IMPLEMENTED_INTERFACES.flatMap((/** @type {string} */ name) => {
      const component = interfaceOf(owner, name);
      return Object.entries(component[kind]).map(([member, declaration]) => [`${name}~${member}`, declaration]);
    });
    for (const [name, declaration] of [...ofInterfaces, ...Object.entries(owner[kind])]) {
      if (members.has(name) || name.split("~").length > 2 || (owner !== type && declaration.visibility === "I"))
        continue;
      members.set(name, { ...declaration, name, is_interface: name.includes("~"), is_inherited: owner !== type });
    }
  }
  return members;
}

/** @param {any} type a class or interface */
export function describeClass(type) {
  if (descriptions.has(type)) return descriptions.get(type);
  const isClass = type.INTERNAL_TYPE === "CLAS";
  const inherited = type.STATIC_SUPER?.IMPLEMENTED_INTERFACES ?? [];
  const measured = (/** @type {any} */ { type: make, ...member }) => ({ ...member, ...typeAttributes(make()) });
  const description = instanceOf(isClass ? "CL_ABAP_CLASSDESCR" : "CL_ABAP_INTFDESCR", {
    kind: isClass ? "C" : "I",
    type_kind: isClass ? "*" : "+",
    absolute_name: absoluteName(type),
    interfaces: [...new Set(type.IMPLEMENTED_INTERFACES)].map((name) => ({
      name,
      is_inherited: inherited.includes(name),
    })),
    attributes: [...membersOf(type, "ATTRIBUTES").values()].map(measured),
    methods: [...membersOf(type, "METHODS").values()].map((method) => ({
      ...method,
      parameters: Object.entries(method.parameters).map(([name, parameter]) => ({ name, ...measured(parameter) })),
    })),
    ...(isClass && { create_visibility: classDetails.get(type)?.createVisibility }),
  });
  descriptions.set(type, Object.assign(description, { CLASS: type, NAME: shortName(type) }));
  return description;
}

/**
 * Raises a non-class-based exception of the running method.
 * @param {string} name
 * @param {Record<string, any>} supplied
 * @returns {never}
 */
export function fail(name, supplied) {
  return /** @type {never} */ (abap.raiseClassic(name, supplied.EXCEPTIONS));
}
