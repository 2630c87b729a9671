// ASSIGN, and the check of a field symbol's type.
import { dump, raise, unsupported } from "../core/errors.js";
import { abap, sy } from "../core/stock.js";
import { isTable, unwrap } from "../core/values.js";
import { overwrite } from "../values/kinds.js";
import { leavesOf, partsOf } from "../values/layout.js";
import { integerOf } from "../values/numbers.js";
import { textOf } from "../values/texts.js";
import { measuresOf } from "./measures.js";
import { fits, hasTableKind, initialLike, isFlatText, renamed } from "./typing.js";

const { DataReference, FieldSymbol, Structure } = abap.types;

/**
 * @param {any} target the field symbol
 * @param {any} source
 * @param {{casting?: any, isInline?: boolean}} options `casting` is a model, or true for the field symbol's own type
 */
function assign(target, source, { casting, isInline }) {
  const model = target.getType();
  const plain = unwrap(source);
  const isHeaderLine =
    isTable(plain) && plain.getOptions()?.withHeader && !isTable(model) && !isInline && !model?.generic;
  let data = isHeaderLine ? plain.getHeader() : plain;
  if (casting) data = castTo(data, casting === true ? model : casting);
  target.assign(isInline || !model ? data : asType(data, model));
}

/**
 * @param {any} data
 * @param {any} model
 */
function asType(data, model) {
  if (!fits(data, model) || !hasTableKind(data, model))
    dump("ASSIGN_TYPE_CONFLICT", "The data object does not have the type of the field symbol");
  return renamed(data, model) ?? unsupported("A field symbol for a table whose rows have other component names");
}

/**
 * The memory of a data object, seen as another type.
 * @param {any} data
 * @param {any} model
 */
function castTo(data, model) {
  if (!model.generic && fits(data, model)) return renamed(data, model) ?? data;
  const [fromBytes, toBytes] = [data, model].map((type) => type.valueKind === "x");
  if (!(fromBytes || isFlatText(data)) || !(toBytes || isFlatText(model))) {
    const isDeep = [data, model].some((type) => "gyhlrv".includes(measuresOf(type).letter));
    return isDeep
      ? raise("CX_SY_ASSIGN_CAST_ILLEGAL_CAST")
      : unsupported("CASTING between types other than texts and bytes");
  }
  const parts = leavesOf(data);
  const stored = () => parts.map((part) => part.value).join("");
  if (fromBytes && !toBytes && stored().length % 4 !== 0) unsupported("CASTING of an odd number of bytes to a text");
  const [decode, encode] = fromBytes === toBytes ? [String, String] : toBytes ? [utf16, fromUtf16] : [fromUtf16, utf16];
  const read = () => decode(stored());
  const whole = toBytes ? new abap.types.Hex({ length: read().length / 2 }) : new abap.types.Character(read().length);
  const view = initialLike(model.generic ? whole : model);
  let end = 0;
  for (const leaf of leavesOf(view)) {
    const [from, to] = [end, (end += leaf.value.length)];
    Object.defineProperty(leaf, "value", {
      get: () => read().slice(from, to),
      set: (text) => spreadChanges(parts, encode(read().slice(0, from) + text + read().slice(to))),
    });
  }
  return end <= read().length ? view : dump("ASSIGN_BASE_TOO_SHORT", "The data object is shorter than the type");
}

/**
 * A text as SAP keeps it in memory, the low byte of each character first, in hexadecimal digits.
 * @param {string} text
 */
function utf16(text) {
  return text.replace(/[^]/g, (unit) => swapBytes(unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")));
}

/** @param {string} digits */
function fromUtf16(digits) {
  return digits.replace(/.{4}/g, (unit) => String.fromCharCode(parseInt(swapBytes(unit), 16)));
}

/** @param {string} unit four hexadecimal digits */
function swapBytes(unit) {
  return unit.slice(2) + unit.slice(0, 2);
}

/**
 * @param {any[]} parts
 * @param {string} text
 */
function spreadChanges(parts, text) {
  let offset = 0;
  for (const part of parts) {
    const piece = text.slice(offset, (offset += part.value.length));
    if (piece !== part.value) overwrite(part, piece);
  }
}

/**
 * The component with a name or at a position; undefined if there is none.
 * @param {any} selector
 * @param {any} source
 */
abap.componentOf = (selector, source) => {
  const [key, whole] = [unwrap(selector), unwrap(source)];
  const structure = isTable(whole) && whole.getOptions()?.withHeader ? whole.getHeader() : whole;
  if (!["c", "string", "structure"].includes(key.valueKind)) {
    const position = integerOf(key);
    if (position === 0) return structure;
    return structure instanceof Structure ? partsOf(structure)[position - 1] : undefined;
  }
  const path = textOf(key).trimEnd().toLowerCase();
  if (/^[\w/-]+(\+\d|\(\d|>[\w*])/.test(path))
    unsupported(`ASSIGN COMPONENT with an offset, a length or a reference: ${path}`);
  return path
    .split("-")
    .reduce(
      (/** @type {any} */ part, /** @type {string} */ name) =>
        part instanceof Structure && Object.hasOwn(part.get(), name) ? part.get()[name] : undefined,
      structure,
    );
};

abap.targetOf = (/** @type {any} */ reference) => {
  const data = unwrap(reference);
  return data instanceof DataReference ? data.getPointer() : dump("DATREF_NOT_ASSIGNED", "This is no data reference");
};

abap.assign = assign;

/** @type {(target: any, source: any, options: {elseUnassign?: boolean, casting?: any}) => void} */
abap.assignIfFound = (target, source, options) => {
  if (source) assign(target, source, options);
  else if (options.elseUnassign) target.unassign();
  sy.subrc.set(source ? 0 : 4);
};

FieldSymbol.prototype.getPointer = function () {
  return this.pointer;
};

FieldSymbol.prototype.get = function () {
  return unwrap(this).get();
};

FieldSymbol.prototype.dereference = function () {
  return abap.targetOf(this) ?? dump("DATREF_NOT_ASSIGNED", "An initial data reference was dereferenced");
};
