// What is statically known of a type: the built-in kinds that a value of it can have, and its name in a message.
import { BasicTypes } from "../abaplint.js";
import { describeTable } from "./tables.js";

/** @typedef {import("../abaplint.js").AbapType} AbapType */

const INTEGERS = ["i", "int1", "int2"];
export const NUMBERS = [...INTEGERS, "int8", "p", "f", "decfloat16", "decfloat34"];
export const CHARACTERS = ["c", "n", "d", "t", "string"];
export const BYTES = ["x", "xstring"];
export const ELEMENTARY = [...NUMBERS, ...CHARACTERS, ...BYTES, "utclong", "enum"];
export const REFERENCES = ["data reference", "object reference"];

/** A part of a field of type c, n, d or t. */
export class FlatText extends /** @type {any} */ (BasicTypes.CLikeType) {}

/** @type {[Function, string][]} */
const COMPLETE = [
  [BasicTypes.CharacterType, "c"],
  [BasicTypes.StringType, "string"],
  [BasicTypes.StructureType, "structure"],
  [BasicTypes.TableType, "table"],
  [BasicTypes.PackedType, "p"],
  [BasicTypes.ObjectReferenceType, "object reference"],
  [BasicTypes.GenericObjectReferenceType, "object reference"],
  [BasicTypes.DataReference, "data reference"],
  [BasicTypes.NumericType, "n"],
  [BasicTypes.DateType, "d"],
  [BasicTypes.TimeType, "t"],
  [BasicTypes.Integer8Type, "int8"],
  [BasicTypes.FloatType, "f"],
  [BasicTypes.FloatingPointType, "f"],
  [BasicTypes.DecFloat16Type, "decfloat16"],
  [BasicTypes.DecFloat34Type, "decfloat34"],
  [BasicTypes.HexType, "x"],
  [BasicTypes.XStringType, "xstring"],
  [BasicTypes.UTCLongType, "utclong"],
  [BasicTypes.EnumType, "enum"],
];

/** @type {[Function, string, string[] | undefined][]} */
const GENERIC = [
  [FlatText, "c", ["c", "n"]],
  [BasicTypes.AnyType, "any", undefined],
  [BasicTypes.DataType, "data", undefined],
  [BasicTypes.SimpleType, "simple", [...ELEMENTARY, "structure"]],
  [BasicTypes.CLikeType, "clike", [...CHARACTERS, "structure"]],
  [BasicTypes.CSequenceType, "csequence", ["c", "string"]],
  [BasicTypes.XSequenceType, "xsequence", BYTES],
  [BasicTypes.NumericGenericType, "numeric", NUMBERS],
  [BasicTypes.DecFloatType, "decfloat", ["decfloat16", "decfloat34"]],
  [BasicTypes.CGenericType, "c", ["c"]],
  [BasicTypes.NGenericType, "n", ["n"]],
  [BasicTypes.PGenericType, "p", ["p"]],
  [BasicTypes.XGenericType, "x", ["x"]],
];

/**
 * @param {AbapType | undefined} type
 * @returns {string[] | undefined} undefined if it can be anything
 */
export function kindsOf(type) {
  if (type instanceof BasicTypes.IntegerType) {
    const bytes = /** @type {any} */ (type.getAbstractTypeData())?.bytes;
    return [bytes ? `int${bytes}` : "i"];
  }
  if (type instanceof BasicTypes.TableType && type.isWithHeader()) return undefined;
  const complete = COMPLETE.find(([kind]) => type instanceof kind);
  return complete ? [complete[1]] : GENERIC.find(([kind]) => type instanceof kind)?.[2];
}

/**
 * False only if no value of this type has one of the kinds.
 * @param {AbapType | undefined} type
 * @param {string[]} kinds
 */
export function mayBe(type, kinds) {
  return kindsOf(type)?.some((kind) => kinds.includes(kind)) ?? true;
}

/**
 * True only if every value of this type has one of the kinds.
 * @param {AbapType | undefined} type
 * @param {string[]} kinds
 */
export function mustBe(type, kinds) {
  return kindsOf(type)?.every((kind) => kinds.includes(kind)) ?? false;
}

/**
 * The name of a built-in generic type that is no table, such as `any` or `csequence`.
 * @param {AbapType | undefined} type
 */
export function genericName(type) {
  return GENERIC.find(([kind]) => type instanceof kind)?.[1];
}

/** @param {AbapType | undefined} type */
export function isFullyGeneric(type) {
  return type instanceof BasicTypes.AnyType || type instanceof BasicTypes.DataType;
}

/**
 * The types of a structure's components, with those of its substructures in their place.
 * @param {AbapType} type
 * @returns {AbapType[]}
 */
export function leavesOf(type) {
  return type instanceof BasicTypes.StructureType ? type.getComponents().flatMap((c) => leavesOf(c.type)) : [type];
}

/**
 * A structure counts if all its components are flat and character-like.
 * @param {AbapType | undefined} type
 */
export function mayBeCharacterLike(type) {
  if (!(type instanceof BasicTypes.StructureType)) return mayBe(type, CHARACTERS);
  return leavesOf(type).every((leaf) => mayBe(leaf, ["c", "n", "d", "t"]));
}

/**
 * The length in characters or bytes of a type c, n, d, t or x.
 * @param {AbapType | undefined} type
 */
export function lengthOf(type) {
  const { CharacterType, DateType, HexType, NumericType, TimeType } = BasicTypes;
  // abaplint's generic n is a NumericType of length 1.
  if (type instanceof BasicTypes.NGenericType) return undefined;
  if (type instanceof CharacterType || type instanceof NumericType || type instanceof HexType) return type.getLength();
  return type instanceof DateType ? 8 : type instanceof TimeType ? 6 : undefined;
}

/**
 * The technical properties, much as they would be declared.
 * @param {AbapType | undefined} type
 * @returns {string}
 */
export function describe(type, depth = 0) {
  if (type instanceof BasicTypes.TableType) return describeTable(type, describe(type.getRowType(), depth + 1));
  if (type instanceof BasicTypes.DataReference) return `REF TO ${describe(type.getType(), depth + 1)}`;
  if (type instanceof BasicTypes.ObjectReferenceType) return `REF TO ${type.getIdentifierName().toLowerCase()}`;
  if (type instanceof BasicTypes.GenericObjectReferenceType) return "REF TO object";
  if (type instanceof BasicTypes.PackedType) return `p LENGTH ${type.getLength()} DECIMALS ${type.getDecimals()}`;
  if (type instanceof BasicTypes.EnumType) return `ENUM ${type.getQualifiedName()?.toLowerCase() ?? ""}`.trim();
  if (type instanceof BasicTypes.StructureType) return describeStructure(type, depth);
  const kind = genericName(type) ?? kindsOf(type)?.[0] ?? "any";
  return !genericName(type) && ["c", "n", "x"].includes(kind) ? `${kind} LENGTH ${lengthOf(type)}` : kind;
}

const COMPONENTS_SHOWN = 6;

/**
 * @param {import("@abaplint/core").BasicTypes.StructureType} type
 * @param {number} depth
 */
function describeStructure(type, depth) {
  if (depth > 1) return "structure";
  const components = type.getComponents();
  const shown = components
    .slice(0, COMPONENTS_SHOWN)
    .map((c) => `${c.name.toLowerCase()} ${describe(c.type, depth + 1)}`);
  return `structure ( ${shown.join(", ")}${components.length > COMPONENTS_SHOWN ? ", ..." : ""} )`;
}
