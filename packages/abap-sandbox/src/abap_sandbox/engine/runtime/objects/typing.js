// Whether a data object fits a type. A type is shown by a data object of it, its model.
import { abap } from "../core/stock.js";
import { isTable } from "../core/values.js";
import { layoutOf, partsOf } from "../values/layout.js";

const { types } = abap;
const TEXTS = ["Character", "String"];
const CHARACTER_LIKE = [...TEXTS, "Numc", "Date", "Time"];
const NUMBERS = ["Integer", "Integer8", "Packed", "Float", "DecFloat34"];

/** @type {Record<string, {complete: () => any, covers?: string[]}>} `complete` is the type when nothing else gives one */
const GENERIC_TYPES = {
  any: { complete: () => new types.Character(4) },
  c: { complete: () => new types.Character(1), covers: ["Character"] },
  clike: { complete: () => new types.Character(1), covers: CHARACTER_LIKE },
  csequence: { complete: () => new types.Character(1), covers: TEXTS },
  decfloat: { complete: () => new types.DecFloat34(), covers: ["DecFloat34"] },
  n: { complete: () => new types.Numc({ length: 1 }), covers: ["Numc"] },
  numeric: { complete: () => new types.Packed({ length: 8, decimals: 0 }), covers: NUMBERS },
  p: { complete: () => new types.Packed({ length: 8, decimals: 0 }), covers: ["Packed"] },
  simple: {
    complete: () => new types.Character(1),
    covers: [...CHARACTER_LIKE, ...NUMBERS, "Hex", "XString", "UTCLong"],
  },
  x: { complete: () => new types.Hex({ length: 1 }), covers: ["Hex"] },
  xsequence: { complete: () => new types.Hex({ length: 1 }), covers: ["Hex", "XString"] },
};

abap.genericType = (/** @type {string} */ name) => Object.assign(GENERIC_TYPES[name].complete(), { generic: name });

/**
 * @param {any} data
 * @param {any} model
 * @param {boolean} [byName] the components of structures must also have the same names
 * @returns {boolean}
 */
export function fits(data, model, byName = false) {
  if (model.generic) return isCovered(data, model.generic);
  if (isTable(model)) return isTable(data) && fits(data.getRowType(), model.getRowType(), byName);
  if (data.constructor !== model.constructor) return false;
  if (model instanceof types.Structure) return componentsFit(data, model, byName);
  if (model instanceof types.ABAPObject) return data.getQualifiedName() === model.getQualifiedName();
  if (model instanceof types.DataReference) {
    const [own, wanted] = [data.getType(), model.getType()];
    return own?.generic || wanted?.generic
      ? own?.generic === wanted?.generic
      : !own || !wanted || fits(own, wanted, byName);
  }
  return data.length === model.length && data.decimals === model.decimals && data.enumeration === model.enumeration;
}

/**
 * @param {any} data
 * @param {any} model
 * @param {boolean} byName
 */
function componentsFit(data, model, byName) {
  if (data.qualifiedName?.includes("=>") && data.qualifiedName === model.qualifiedName) return true;
  const [own, wanted] = [data, model].map((one) => (byName ? Object.keys(one.value) : layoutOf(one).names));
  if (own.length !== wanted.length) return false;
  return wanted.every(
    (name, index) => (!byName || own[index] === name) && fits(data.value[own[index]], model.value[name], byName),
  );
}

/**
 * @param {any} data
 * @param {string} generic
 * @returns {boolean}
 */
function isCovered(data, generic) {
  const { covers } = GENERIC_TYPES[generic];
  if (!covers) return true;
  if (data.enumeration) return generic === "simple";
  if (data instanceof types.Structure) return ["clike", "simple"].includes(generic) && isFlatText(data);
  return covers.some((name) => data instanceof types[name]);
}

/**
 * True unless the model is a table of a kind that the data is not.
 * @param {any} data
 * @param {any} model
 */
export function hasTableKind(data, model) {
  if (!isTable(model)) return true;
  const [own, wanted] = [data, model].map((table) => table.getOptions()?.primaryKey?.type);
  return (
    wanted === undefined || wanted === "ANY" || (wanted === "INDEX" ? own !== "HASHED" : wanted === (own ?? "STANDARD"))
  );
}

/**
 * True for c, n, d and t, and for a structure of only these.
 * @param {any} data
 * @returns {boolean}
 */
export function isFlatText(data) {
  if (data instanceof types.Structure) return partsOf(data).every(isFlatText);
  return isCovered(data, "clike") && !(data instanceof types.String);
}

/**
 * A new data object of the same type, with the initial value.
 * @param {any} data
 */
export function initialLike(data) {
  const copy = data.clone();
  copy.clear();
  return copy;
}

/**
 * The same data under the component names of a compatible type; undefined if only a copy could have them.
 * @param {any} data
 * @param {any} model
 * @returns {any}
 */
export function renamed(data, model) {
  if (fits(data, model, true)) return data;
  if (!(model instanceof types.Structure) || !fits(data, model)) return undefined;
  const view = model.clone();
  const components = partsOf(data);
  for (const [index, name] of layoutOf(view).names.entries()) {
    if (!(view.value[name] = renamed(components[index], model.value[name]))) return undefined;
  }
  for (const group in view.asInclude) {
    const [{ value }, suffix] = [view.value[group], view.suffix?.[group]?.toLowerCase() ?? ""];
    for (const name in value) value[name] = view.value[name + suffix];
  }
  return view;
}
