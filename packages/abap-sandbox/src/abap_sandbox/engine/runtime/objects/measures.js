// The technical properties of a type, as DESCRIBE FIELD and RTTI give them.
import { abap } from "../core/stock.js";
import { isTable } from "../core/values.js";
import { componentsOf } from "../values/layout.js";

/** @type {Record<string, [letter: string, bytes: number, alignment: number, outputLength: number]>} */
const FIXED = {
  i: ["I", 4, 4, 11],
  int8: ["8", 8, 8, 20],
  f: ["F", 8, 8, 24],
  decfloat: ["e", 16, 16, 46],
  d: ["D", 16, 2, 8],
  t: ["T", 12, 2, 6],
  utclong: ["p", 8, 8, 27],
  string: ["g", 8, 4, 0],
  xstring: ["y", 8, 4, 0],
  "object reference": ["r", 8, 4, 0],
  "data reference": ["l", 8, 4, 0],
};

/**
 * @param {any} data
 * @returns {{letter: string, bytes: number, alignment: number, outputLength: number}}
 */
export function measuresOf(data) {
  const [letter, bytes, alignment, outputLength] = propertiesOf(data);
  return { letter, bytes, alignment, outputLength };
}

/**
 * @param {any} data
 * @returns {[string, number, number, number]}
 */
function propertiesOf(data) {
  if (isTable(data)) return ["h", 8, 4, 0];
  if (data.enumeration) return ["k", measuresOf(data.baseValue()).bytes, measuresOf(data.baseValue()).alignment, 30];
  if (data instanceof abap.types.Integer1) return ["b", 1, 1, 3];
  if (data instanceof abap.types.Integer2) return ["s", 2, 2, 5];
  if (data instanceof abap.types.DecFloat16) return ["a", 8, 8, 24];
  const length = data.valueKind === "structure" ? 0 : data.getLength?.();
  if (data.valueKind === "c" || data.valueKind === "n") return [data.valueKind.toUpperCase(), 2 * length, 2, length];
  if (data.valueKind === "x") return ["X", length, 1, 2 * length];
  if (data.valueKind === "p") return ["P", length, 1, 2 * length + Math.sign(data.getDecimals())];
  if (data.valueKind !== "structure") return FIXED[data.valueKind];
  const parts = componentsOf(data).map(([, component]) => measuresOf(component));
  const alignment = Math.max(...parts.map((part) => part.alignment));
  const end = parts.reduce((offset, part) => aligned(offset, part.alignment) + part.bytes, 0);
  return [parts.some(({ letter }) => "gyhlrv".includes(letter)) ? "v" : "u", aligned(end, alignment), alignment, 0];
}

/** @type {(offset: number, alignment: number) => number} */
const aligned = (offset, alignment) => Math.ceil(offset / alignment) * alignment;
