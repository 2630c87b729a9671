// Flat structures as text, and assignments between structures that are not compatible.
import { dump, unsupported } from "../core/errors.js";
import { abap } from "../core/stock.js";
import { dataObject, overwrite } from "./kinds.js";
import { leavesOf } from "./layout.js";

const FIXED_TEXT_KINDS = new Set(["c", "n", "d", "t"]);

/** @param {any} data */
export const isFixedText = (data) => FIXED_TEXT_KINDS.has(data.valueKind);

/** The components before the first one that is no text of a fixed length. @param {any[]} leaves */
export function leadingText(leaves) {
  const end = leaves.findIndex((leaf) => !isFixedText(leaf));
  return end < 0 ? leaves : leaves.slice(0, end);
}

/** @param {any[]} leaves */
const joined = (leaves) => leaves.map((leaf) => leaf.value).join("");

/**
 * The characters of a structure, as far as it is character-like.
 * @param {any} structure
 */
export function flatText(structure) {
  const leaves = leadingText(leavesOf(structure));
  return leaves.length > 0 ? joined(leaves) : dump("UC_OBJECTS_NOT_CONVERTIBLE", "The structure is not character-like");
}

/**
 * Characters go into the components as they are, with no conversion.
 * @param {any[]} leaves
 * @param {string} text
 * @returns {number} how many they have room for
 */
export function spread(leaves, text) {
  let offset = 0;
  for (const leaf of leaves) {
    const { length } = leaf.value;
    overwrite(leaf, text.slice(offset, (offset += length)).padEnd(length));
  }
  return offset;
}

/**
 * Splits components into fragments: each run of texts is one, and so is each other component.
 * @param {any} structure
 */
function fragmentsOf(structure) {
  /** @type {any[][]} */
  const fragments = [];
  for (const leaf of leavesOf(structure)) {
    const last = fragments.at(-1);
    if (last && isFixedText(leaf) && isFixedText(last[0])) last.push(leaf);
    else fragments.push([leaf]);
  }
  return fragments;
}

/**
 * Assigns between flat structures of different types, which SAP does by their layout in memory.
 * @param {any} targetValue
 * @param {any} sourceValue
 */
export function convertStructure(targetValue, sourceValue) {
  const target = dataObject(targetValue);
  const [into, from] = [fragmentsOf(target), fragmentsOf(dataObject(sourceValue).clone())];
  const shared = Math.min(into.length, from.length);
  target.clear();
  for (let index = 0; index < shared; index++) {
    const [[leaf], [other]] = [into[index], from[index]];
    const text = isFixedText(leaf) && isFixedText(other) ? joined(from[index]) : undefined;
    if (text !== undefined && (index === shared - 1 || text.length === joined(into[index]).length)) {
      spread(into[index], text);
    } else if (text === undefined && leaf.valueKind === other.valueKind && leaf.length === other.length) {
      // The bytes of a packed number are copied whatever its decimals.
      if (leaf.valueKind === "p") overwrite(leaf, other.value);
      else leaf.set(other);
    } else unsupported("An assignment between structures of such different layouts is not supported");
  }
  return target;
}

abap.types.Structure.prototype.setCharacter = function (/** @type {any} */ value) {
  const leaves = leadingText(leavesOf(this));
  if (leaves.length === 0) dump("UC_OBJECTS_NOT_CONVERTIBLE", "The structure is not character-like");
  const text = new abap.types.Character(joined(leaves).length).set(value).get();
  this.clear();
  spread(leaves, text);
};
