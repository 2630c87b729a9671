// The components of a row by their ABAP names, such as `table_line`, `price-currency`, `order->id` or `code+2(3)`.
import { dump, unsupported } from "../core/errors.js";
import { memberKey } from "../core/names.js";
import { abap } from "../core/stock.js";
import { isTable } from "../core/values.js";
import { layoutOf } from "../values/layout.js";
import { comparatorFor, dataObject } from "../values/operations.js";

const { ABAPObject, DataReference, Structure } = abap.types;

const PATH = /^([\w/%$]+(?:(?:->|-)(?:[\w/~%$]+|\*))*)(?:\+(\d+))?(?:\((\d+|\*)\))?$/;

/** @typedef {(row: any) => any} Reader */
/** @typedef {(a: any, b: any) => number} Comparator */

/** @type {Map<string, Reader>} */
const readers = new Map();

/**
 * Its result is undefined for a row that has no such component.
 * @param {string} name in lower case
 */
export function readerOf(name) {
  let reader = readers.get(name);
  if (!reader) readers.set(name, (reader = makeReader(name)));
  return reader;
}

export class Column {
  /**
   * @param {string} name
   * @param {any} sample a row; for an attribute one that is in the table
   */
  constructor(name, sample) {
    this.name = name;
    this.read = readerOf(name);
    this.sample = this.read(sample) ?? dump("ITAB_ILLEGAL_COMPONENT", `The row has no component ${name.toUpperCase()}`);
    this.compare = comparatorOf(this.sample);
  }
}

/**
 * An operand in the type of the sample, as a key access compares it.
 * @param {any} sample
 * @param {any} operand
 */
export function convertedTo(sample, operand) {
  const value = dataObject(operand);
  const isElementary = !(value instanceof Structure || isTable(value));
  if (isElementary && value.constructor === sample.constructor && hasSameSize(value, sample)) return value;
  const converted = sample.clone();
  converted.set(value);
  return converted;
}

/**
 * Orders data objects of the type of the sample.
 * @param {any} sample
 * @returns {Comparator}
 */
export function comparatorOf(sample) {
  if (sample instanceof Structure) {
    const { names } = layoutOf(sample);
    return rowComparator(
      names.map((name) => ({ read: (row) => row.value[name], compare: comparatorOf(sample.value[name]) })),
    );
  }
  return comparatorFor(sample);
}

/**
 * @param {{read: Reader, compare: Comparator}[]} columns
 * @returns {Comparator}
 */
export function rowComparator(columns) {
  return (a, b) => {
    for (const { read, compare } of columns) {
      const order = compare(read(a), read(b));
      if (order !== 0) return order;
    }
    return 0;
  };
}

/**
 * @param {any} a
 * @param {any} b
 */
function hasSameSize(a, b) {
  return a.length === b.length && a.decimals === b.decimals;
}

/**
 * @param {string} name
 * @returns {Reader}
 */
function makeReader(name) {
  const [, path, offset, length] = PATH.exec(name) ?? [];
  if (!path) return () => undefined;
  /** @type {Reader[]} */
  const steps = path.split(/(?=-)/).flatMap((step, at) => {
    if (step.startsWith("->")) return [followReference(step.slice(2))];
    return at === 0 && step === "table_line" ? [] : [componentReader(step.replace("-", "").toLowerCase())];
  });
  if (offset || length) {
    const part = { offset: Number(offset ?? 0), length: length && length !== "*" ? Number(length) : undefined };
    steps.push((value) => value.getOffset({ ...part }));
  }
  if (steps.length === 0) return (row) => row;
  return steps.reduce((outer, inner) => (row) => {
    const value = outer(row);
    return value && inner(value);
  });
}

/**
 * @param {string} name
 * @returns {Reader}
 */
function componentReader(name) {
  // As the key of an object the text is interned, and looking it up is several times faster.
  const [interned] = Object.keys({ [name]: true });
  return (value) => (value instanceof Structure ? value.value[interned] : undefined);
}

/**
 * @param {string} written in upper case if the syntax check has seen it, and then it may be private
 * @returns {Reader}
 */
function followReference(written) {
  const name = written.toLowerCase();
  const member = memberKey(name);
  const component = componentReader(name);
  return (reference) => {
    const isData = reference instanceof DataReference;
    if (!isData && !(reference instanceof ABAPObject)) return undefined;
    const target = isData ? reference.getPointer() : reference.get();
    if (!target) unsupported(`A table is accessed by ->${name}, and one of its references is initial`);
    if (isData) return name === "*" ? target : component(target);
    const staticType = reference.getQualifiedName()?.toLowerCase().replaceAll("/", "$");
    const attribute =
      target[`${staticType}$${member}`] ??
      target[member] ??
      (written === name ? undefined : target.FRIENDS_ACCESS_INSTANCE?.[member]);
    return typeof attribute?.clone === "function" ? attribute : unsupported(`A table cannot be accessed by ->${name}`);
  };
}
