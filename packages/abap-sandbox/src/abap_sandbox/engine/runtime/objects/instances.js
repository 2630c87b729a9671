// Creating instances, and asking what a reference points to.
import { dump, raise } from "../core/errors.js";
import { lineage, shortName } from "../core/names.js";
import { abap, sy } from "../core/stock.js";
import { unwrap } from "../core/values.js";
import { fits, hasTableKind, renamed } from "./typing.js";

const { ABAPObject, DataReference } = abap.types;
/** @type {Record<string, string>} */
const POOLS = { CLAS: "CLASS-POOL", FUGR: "FUNCTION-POOL", PROG: "PROGRAM" };

/** @type {WeakMap<object, Set<string>>} */
const identities = new WeakMap();

/**
 * True if a class or interface is the named one, or more specific. No class is loaded for this.
 * @param {any} type
 * @param {string} name as in `abap.Classes`
 */
export function isSubtype(type, name) {
  let known = identities.get(type);
  if (!known) {
    const own = lineage(type).flatMap(({ INTERNAL_NAME, IMPLEMENTED_INTERFACES }) => [
      INTERNAL_NAME,
      ...IMPLEMENTED_INTERFACES,
      ...IMPLEMENTED_INTERFACES.map((/** @type {string} */ local) => INTERNAL_NAME.replace(/[^-]*$/, local)),
    ]);
    identities.set(type, (known = new Set(["OBJECT", ...own])));
  }
  return known.has(name);
}

/**
 * The static type of an object reference, as it is named in `abap.Classes`.
 * @param {any} reference
 * @returns {string}
 */
export function staticTypeName(reference) {
  const [, kind, pool, name = "OBJECT"] =
    /^(?:\\([\w-]+)=([\w/]+))?\\\w+=([\w/]+)$/.exec(reference.getRTTIName() ?? "") ?? [];
  return pool ? `${Object.keys(POOLS).find((type) => POOLS[type] === kind)}-${pool}-${name}` : name;
}

/**
 * Such as `\CLASS-POOL=ZCL_ORDER\CLASS=LCL_ITEM`.
 * @param {any} type a class or interface
 */
export function absoluteName(type) {
  const [name, pool, poolType] = type.INTERNAL_NAME.split("-").reverse();
  return `${pool ? `\\${POOLS[poolType]}=${pool}` : ""}\\${type.INTERNAL_TYPE === "INTF" ? "INTERFACE" : "CLASS"}=${name}`;
}

/**
 * @param {any} data
 * @returns {string} the absolute name of its type
 */
function dataTypeName(data) {
  return abap.Classes.CL_ABAP_TYPEDESCR.describe_by_data({ p_data: data }).get().absolute_name.get().trimEnd();
}

/** @param {any} type a class or interface */
export function referenceTo(type) {
  return new ABAPObject({ qualifiedName: shortName(type), RTTIName: absoluteName(type) });
}

/**
 * @param {any} targetValue
 * @param {any} sourceValue
 */
export function cast(targetValue, sourceValue) {
  const [target, source] = [unwrap(targetValue), unwrap(sourceValue)];
  if (target instanceof DataReference && source instanceof DataReference) {
    const [data, wanted] = [source.getPointer(), target.getType()];
    if (!data || !wanted || wanted.generic) return target.assign(data);
    if (!fits(data, wanted)) {
      raise("CX_SY_MOVE_CAST_ERROR", { source_typename: dataTypeName(data), target_typename: dataTypeName(wanted) });
    }
    return target.assign(
      renamed(data, wanted) ?? abap.unsupported("A cast between tables whose rows have other component names"),
    );
  }
  if (!(target instanceof ABAPObject && source instanceof ABAPObject)) {
    dump("MOVE_CAST_REF_ONLY", "A cast needs two object references or two data references");
  }
  const type = source.get()?.constructor;
  if (type && !isSubtype(type, staticTypeName(target))) {
    raise("CX_SY_MOVE_CAST_ERROR", { source_typename: absoluteName(type), target_typename: target.getRTTIName() });
  }
  return target.set(source);
}

/**
 * For an initial reference the static type decides.
 * @param {any} value
 * @param {string} name
 */
function isInstanceOf(value, name) {
  const reference = unwrap(value);
  if (name === "OBJECT") return true;
  const type = reference.get()?.constructor ?? abap.Classes[staticTypeName(reference)];
  return type !== undefined && isSubtype(type, name);
}

/**
 * Whether a variable may be the actual parameter in a call that is checked at run time.
 * @param {any} data
 * @param {any} model of the formal parameter
 * @param {boolean} isInput then a reference may be cast up
 */
export function isPassable(data, model, isInput) {
  if (fits(data, model)) return hasTableKind(data, model);
  if (!isInput || data.valueKind !== model.valueKind) return false;
  if (model instanceof DataReference) return Boolean(model.getType()?.generic);
  return model instanceof ABAPObject && (!data.get() || isInstanceOf(data, staticTypeName(model)));
}

/**
 * The target of CREATE OBJECT is initial after an exception in the constructor.
 * @param {any} target
 * @param {any} type
 * @param {object} input
 */
export function createInto(target, type, input) {
  const instance = new type();
  try {
    target.set(instance.constructor_(input));
  } catch (thrown) {
    target.clear();
    throw thrown;
  }
}

Object.assign(abap, { cast, createInto, isInstanceOf, staticTypeName, className: shortName });

abap.created = (/** @type {any} */ reference, /** @type {any} */ instance) => {
  sy.subrc.value = 0;
  return reference.set(instance);
};

abap.isBound = (/** @type {any} */ value) => {
  const reference = unwrap(value);
  return (reference instanceof DataReference ? reference.getPointer() : reference.get()) !== undefined;
};

// A static attribute is reached through the class and through each instance.
abap.share = (/** @type {any} */ owner, /** @type {string} */ key, /** @type {any} */ value) => {
  for (const holder of [owner, owner.prototype])
    Object.defineProperty(holder, key, { value, configurable: true, writable: true });
};

DataReference.prototype.dereference = function () {
  return this.getPointer() ?? dump("DATREF_NOT_ASSIGNED", "An initial data reference was dereferenced");
};
