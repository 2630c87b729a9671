// The elementary types: the runtime's classes, those that it lacks, and the kind by which conversions tell them apart.
import { fromNumber } from "../../numbers/decimal.js";
import { dump } from "../core/errors.js";
import { abap } from "../core/stock.js";
import { isTable } from "../core/values.js";

/**
 * @typedef {"i" | "int8" | "p" | "decfloat" | "f" | "c" | "n" | "string" | "x" | "xstring" | "d" | "t" | "utclong"
 *   | "structure" | "table" | "object reference" | "data reference"} Kind
 */

const { types } = abap;
/** A table has no kind. */
const COMPOSITE_KINDS = new Set([undefined, "structure", "object reference", "data reference"]);
const NUMERIC_KINDS = new Set(["i", "int8", "p", "decfloat", "f"]);

/** @param {any} Base @param {object} properties */
function variantOf(Base, properties) {
  class Variant extends Base {
    /** @param {{qualifiedName?: string}} [options] */
    constructor(options) {
      super(options);
      this.qualifiedName = options?.qualifiedName;
    }

    getQualifiedName() {
      return this.qualifiedName;
    }

    clone() {
      return Object.assign(new Variant(this), { value: this.value });
    }
  }
  Object.assign(Variant.prototype, properties);
  return Variant;
}

Object.assign(types.Integer.prototype, { least: -(2 ** 31), most: 2 ** 31 - 1 });
Object.assign(types.DecFloat34.prototype, { precision: 34, getQualifiedName() {} });
types.Integer1 = variantOf(types.Integer, { least: 0, most: 255 });
types.Integer2 = variantOf(types.Integer, { least: -32768, most: 32767 });
types.DecFloat16 = variantOf(types.DecFloat34, { precision: 16 });

/** @type {Record<string, Kind>} */
const KINDS = {
  Integer: "i",
  Integer8: "int8",
  Packed: "p",
  DecFloat34: "decfloat",
  Float: "f",
  Character: "c",
  Numc: "n",
  String: "string",
  Hex: "x",
  XString: "xstring",
  Date: "d",
  Time: "t",
  UTCLong: "utclong",
  Structure: "structure",
  ABAPObject: "object reference",
  DataReference: "data reference",
};
for (const [name, kind] of Object.entries(KINDS)) types[name].prototype.valueKind = kind;

/**
 * The data object behind whatever the runtime passes around: a field symbol, a substring or a JavaScript value.
 * @param {any} value
 * @returns {any} a table, or an object with a `valueKind`
 */
export function dataObject(value) {
  if (value?.valueKind !== undefined) return value;
  if (value instanceof types.FieldSymbol) return dataObject(value.getPointer() ?? dump("GETWA_NOT_ASSIGNED"));
  if (typeof value === "string") return holding(new types.String(), value);
  if (typeof value === "bigint") return holding(new types.Packed({ length: 16 }), value);
  if (typeof value === "number") {
    if ((value | 0) === value) return holding(new types.Integer(), value);
    return holding(new types.DecFloat34(), fromNumber(value));
  }
  return isTable(value) ? value : dataObject(value.get());
}

/**
 * @param {any} value
 * @returns {Kind}
 */
export function kindOf(value) {
  return dataObject(value).valueKind ?? "table";
}

/** @param {any} data */
export const isNumber = (data) => NUMERIC_KINDS.has(data.valueKind);

/** @param {any} data */
export const isElementary = (data) => !COMPOSITE_KINDS.has(data.valueKind);

/** @param {any} data */
export const isBytes = (data) => data.valueKind === "x" || data.valueKind === "xstring";

/**
 * Gives an existing data object a value that is already in its inner form. It may be part of a table's key.
 * @param {any} data
 * @param {unknown} value
 */
export function overwrite(data, value) {
  data.guard?.();
  data.value = value;
}

/**
 * Fills a new data object with a value that is already in its inner form.
 * @param {any} data
 * @param {unknown} value
 */
export function holding(data, value) {
  data.value = value;
  return data;
}
