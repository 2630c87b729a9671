import { core } from "./abaplint.js";

/** @typedef {import("@abaplint/core").AbstractType} AbstractType */

const types = core.BasicTypes;

/** @type {[Function, string][]} */
const PLAIN_KINDS = [
  [types.IntegerType, "i"],
  [types.Integer8Type, "int8"],
  [types.FloatType, "f"],
  [types.FloatingPointType, "f"],
  [types.DecFloat16Type, "decfloat16"],
  [types.DecFloat34Type, "decfloat34"],
  [types.DateType, "d"],
  [types.TimeType, "t"],
  [types.UTCLongType, "utclong"],
  [types.StringType, "string"],
  [types.XStringType, "xstring"],
  [types.EnumType, "enum"],
  [types.AnyType, "any"],
  [types.DataType, "data"],
  [types.SimpleType, "simple"],
  [types.CLikeType, "clike"],
  [types.CSequenceType, "csequence"],
  [types.XSequenceType, "xsequence"],
  [types.NumericGenericType, "numeric"],
  [types.DecFloatType, "decfloat"],
  [types.CGenericType, "c"],

  [types.PGenericType, "p"],
  [types.XGenericType, "x"],
];

/**
 * A type after resolution, in the form of the Python class `AbapType`.
 * @param {AbstractType} type
 * @returns {object}
 */
export function describeType(type) {
  const name = type.getQualifiedName()?.toUpperCase();
  if (type instanceof types.CharacterType) return { kind: "c", name, length: type.getLength() };
  // abaplint's generic n is a NumericType of length 1.
  if (type instanceof types.NGenericType) return { kind: "n", name };
  if (type instanceof types.NumericType) return { kind: "n", name, length: type.getLength() };
  if (type instanceof types.HexType) return { kind: "x", name, length: type.getLength() };
  if (type instanceof types.PackedType) {
    return { kind: "p", name, length: type.getLength(), decimals: type.getDecimals() };
  }
  if (type instanceof types.StructureType) {
    const components = type.getComponents().map((part) => [part.name.toUpperCase(), describeType(part.type)]);
    return { kind: "structure", name, components };
  }
  if (type instanceof types.TableType) return { kind: "table", name, ...describeTable(type) };
  if (type instanceof types.DataReference) return { kind: "data_ref", name, target: describeType(type.getType()) };
  if (type instanceof types.ObjectReferenceType) {
    return { kind: "object_ref", name: type.getIdentifierName().toUpperCase() };
  }
  if (type instanceof types.GenericObjectReferenceType) return { kind: "object_ref", name: "OBJECT" };
  if (type instanceof types.VoidType) return { kind: "unresolved", name: type.getVoided()?.toUpperCase() ?? name };
  return { kind: PLAIN_KINDS.find(([plain]) => type instanceof plain)?.[1] ?? "unresolved", name };
}

/** @param {import("@abaplint/core").BasicTypes.TableType} type */
function describeTable(type) {
  const { keyType, primaryKey, secondary = [] } = type.getOptions();
  /** @param {Partial<import("@abaplint/core").BasicTypes.ITableKey>} key */
  const describeKey = (key) => ({
    name: key.name?.toUpperCase() ?? "PRIMARY_KEY",
    access: key.type?.toLowerCase() ?? "standard",
    unique: key.isUnique ?? false,
    fields: key.keyFields?.map((field) => field.toUpperCase()) ?? [],
  });
  const primary = { ...describeKey(primaryKey ?? {}), empty: keyType === "EMPTY" };
  return { target: describeType(type.getRowType()), keys: [primary, ...secondary.map(describeKey)] };
}
