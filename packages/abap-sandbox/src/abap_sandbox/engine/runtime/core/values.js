// Looking at ABAP data objects from JavaScript.
import { dump } from "./errors.js";
import { shortName } from "./names.js";
import { abap } from "./stock.js";

const SHOWN_ROWS = 10;
const SHOWN_CHARACTERS = 500;

/**
 * The data object that a field symbol points to; any other one as it is.
 * @param {any} value
 * @returns {any}
 */
export function unwrap(value) {
  return value instanceof abap.types.FieldSymbol ? unwrap(value.getPointer() ?? dump("GETWA_NOT_ASSIGNED")) : value;
}

/** @param {unknown} value */
export function isTable(value) {
  return value instanceof abap.types.Table || value instanceof abap.types.HashedTable;
}

/**
 * A data object as a short text for a message.
 * @param {any} data
 * @returns {string}
 */
export function describeValue(data) {
  const text = describe(unwrap(data));
  return text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}...` : text;
}

/** @param {any} value */
function describe(value) {
  const { ABAPObject, Character, DataReference, Structure } = abap.types;
  if (isTable(value)) {
    const rows = value.array();
    const rest = rows.length > SHOWN_ROWS ? [`... ${rows.length} rows`] : [];
    return `[${[...rows.slice(0, SHOWN_ROWS).map(describeValue), ...rest].join(", ")}]`;
  }
  if (value instanceof Structure) {
    const components = Object.entries(value.get()).map(([name, component]) => `${name} = ${describeValue(component)}`);
    return `( ${components.join(" ")} )`;
  }
  if (value instanceof ABAPObject) {
    return value.get() ? `an instance of ${shortName(value.get().constructor)}` : "an initial reference";
  }
  if (value instanceof DataReference) return value.getPointer() ? "a data reference" : "an initial reference";
  const text = abap.templateFormatting(value);
  return value instanceof Character || value instanceof abap.types.String ? `'${text}'` : text;
}
