// Types that are put together or named at run time, and the statements that take them.
import { dump, raise, unsupported } from "../core/errors.js";
import { lineage } from "../core/names.js";
import { onRenewal } from "../core/renewal.js";
import { abap, session } from "../core/stock.js";
import { isTable, unwrap } from "../core/values.js";
import { findClass } from "../dynamic/access.js";
import { overwrite } from "../values/kinds.js";
import { componentsOf } from "../values/layout.js";
import { integerOf } from "../values/numbers.js";
import { nameOf, textOf, trimBlanks } from "../values/texts.js";
import { referenceTo } from "./instances.js";
import { measuresOf } from "./measures.js";
import { fits, initialLike, isFlatText, renamed } from "./typing.js";

/** @typedef {import("../dynamic/access.js").Caller & {types?: Record<string, () => any>}} Place with the types that it sees */

const { types } = abap;

/** @type {Record<string, string>} */
const BUILT_IN = {
  D: "Date",
  DECFLOAT16: "DecFloat16",
  DECFLOAT34: "DecFloat34",
  F: "Float",
  I: "Integer",
  INT8: "Integer8",
  STRING: "String",
  T: "Time",
  UTCLONG: "UTCLong",
  XSTRING: "XString",
};
/** @type {Record<string, number>} */
const LONGEST = { C: 262143, N: 262143, X: 524287, P: 16 };
/** @type {Map<string, any>} the types that RTTI has named `\TYPE=%_T...` */
export const anonymousTypes = new Map();

/**
 * A model of a built-in type; undefined if there is no such type.
 * @param {string} name
 * @param {number} [length]
 * @param {number} [decimals]
 */
export function builtInType(name, length = name === "P" ? 8 : 1, decimals = 0) {
  if (BUILT_IN[name]) return new types[BUILT_IN[name]]();
  if (!(length >= 1 && length <= LONGEST[name] && decimals >= 0 && decimals <= 14)) return undefined;
  if (name === "C") return new types.Character(length);
  return new types[name === "P" ? "Packed" : name === "N" ? "Numc" : "Hex"]({ length, decimals });
}

/**
 * A model of the data type with a relative or absolute name; undefined if there is none.
 * @param {string} text
 * @param {Place} place
 * @returns {any}
 */
export function typeNamed(text, place) {
  if (anonymousTypes.has(text)) return anonymousTypes.get(text);
  const relative = text
    .toUpperCase()
    .replace(/^\\TYPE-POOL=\w+/, "")
    .replace(/^\\TYPE=/, "")
    .replace("\\TYPE=", "=>");
  const [, owner, name, path] = /^(?:(.+)=>)?([\w/]+)((?:-[\w/]+)*)$/.exec(relative) ?? [];
  if (!name) return undefined;
  const type = owner
    ? lineage(findClass(owner, place))
        .find(({ TYPES }) => TYPES[name])
        ?.TYPES[name]()
    : plainType(name, place);
  if (!type && session.service("standard_names").isMissing(owner ?? name)) {
    unsupported(`The standard object ${owner ?? name} is not in the sandbox`);
  }
  return type && path ? abap.componentOf(new types.String().set(path.slice(1)), type) : type;
}

/**
 * @param {string} name
 * @param {Place} place
 */
function plainType(name, place) {
  if (name === "ABAP_BOOL") return initialLike(abap.builtin.abap_false);
  const pool = name.startsWith("ABAP_") ? abap.TypePools.ABAP : undefined;
  return place.types?.[name]?.() ?? builtInType(name) ?? abap.DDIC[name]?.type() ?? pool?.[name.toLowerCase()];
}

/**
 * @param {string} name
 * @param {Place} place
 */
function referenceTypeNamed(name, place) {
  if (name.toUpperCase() === "DATA") return new types.DataReference(abap.genericType("any"));
  if (name.toUpperCase() === "OBJECT") return new types.ABAPObject();
  const owner = findClass(name.toUpperCase(), place);
  const data = owner ? undefined : typeNamed(name, place);
  return owner ? referenceTo(owner) : data && new types.DataReference(data);
}

/**
 * A model of a table type; undefined if the key does not fit the row.
 * @param {any} row
 * @param {{kind: string, isUnique: boolean, keyType: string, fields: string[]}} key
 */
export function tableType(row, { kind, isUnique, keyType, fields }) {
  const isKnown = (/** @type {string} */ name) =>
    name === "TABLE_LINE" || abap.componentOf(new types.String().set(name), row);
  if (!fields.every(isKnown) || (isUnique ? kind === "STANDARD" : kind === "HASHED")) return undefined;
  const primaryKey = { name: "primary_key", type: kind, isUnique, keyFields: fields };
  return types.TableFactory.construct(initialLike(row), { withHeader: false, keyType, primaryKey, secondary: [] });
}

/**
 * @param {any} target
 * @param {object} type
 * @param {any} [type.model]
 * @param {any} [type.name]
 * @param {Place} type.place
 * @param {boolean} [type.isReference]
 * @param {boolean} [type.isLine]
 * @param {any} [type.length]
 * @param {any} [type.decimals]
 * @param {any} [type.table] the key, with `names` in place of `fields` if they are in a table
 */
abap.createData = (target, { model, name, place, isReference, isLine, length, decimals, table }) => {
  const reference = unwrap(target);
  if (!(reference instanceof types.DataReference)) dump("CREATE_DATA_REFERENCE_EXPECTED");
  const typename = name && trimBlanks(textOf(name));
  let type = model ? unwrap(model) : reference.getType();
  if (name && (length || decimals))
    type = builtInType(typename.toUpperCase(), length && integerOf(length), decimals && integerOf(decimals));
  else if (name) type = isReference ? referenceTypeNamed(typename, place) : typeNamed(typename, place);
  if (type && isLine) type = isTable(type) ? type.getRowType() : undefined;
  if (type && table) type = tableType(type, { ...table, fields: table.names?.array().map(nameOf) ?? table.fields });
  const wanted = reference.getType();
  if (!type || (wanted && !fits(type, wanted))) raise("CX_SY_CREATE_DATA_ERROR", typename && { typename });
  const data = initialLike(type);
  reference.assign((wanted && renamed(data, wanted)) ?? data);
};

abap.typeOfHandle = (/** @type {any} */ handle) => unwrap(handle).get()?.MODEL ?? raise("CX_SY_REF_IS_INITIAL");

abap.castingType = (/** @type {any} */ name, /** @type {Place} */ place) =>
  typeNamed(nameOf(name), place) ?? raise("CX_SY_ASSIGN_CAST_UNKNOWN_TYPE");

/**
 * @param {any} field
 * @param {Record<string, any>} targets by the keyword before each
 * @param {boolean} inCharacters
 */
abap.describeField = (field, targets, inCharacters) => {
  const data = unwrap(field);
  const { letter, bytes, outputLength } = measuresOf(data);
  if (inCharacters && !isFlatText(data)) dump("DESCRIBE_NOT_CHARLIKE", "Only a flat text has a length in characters");
  targets.TYPE?.set(letter);
  targets.COMPONENTS?.set(data instanceof types.Structure ? componentsOf(data).length : 0);
  targets.LENGTH?.set(inCharacters ? bytes / 2 : bytes);
  targets.DECIMALS?.set(data.valueKind === "p" ? data.getDecimals() : 0);
  targets["OUTPUT-LENGTH"]?.set(outputLength);
};

// Each character or byte of the field becomes the filler. A string keeps its length.
abap.clearWith = (/** @type {any} */ field, /** @type {any} */ filler) => {
  const [data, { value }] = [unwrap(field), unwrap(filler)];
  const isString = ["string", "xstring"].includes(data.valueKind);
  const size = isString || data.valueKind === "x" ? data.value.length : measuresOf(data).bytes / 2;
  const text = value.repeat(size).slice(0, size);
  if (data instanceof types.Structure) data.set(text);
  else overwrite(data, text);
};

onRenewal(() => anonymousTypes.clear());
