// ASSIGN of a data object that a text names.
import { unsupported } from "../core/errors.js";
import { staticPrefix } from "../core/names.js";
import { abap } from "../core/stock.js";
import { unwrap } from "../core/values.js";
import { findClass, findMember, isVisible, keyIn } from "./access.js";

/** @typedef {import("./access.js").Caller} Caller */

const START = /^(?:([\w/\\=-]+?)=>)?(<[\w/]+>|[\w/~]+)/;
const SELECTOR = /^(->|-)(\*|[\w/~]+)|^\[\]/;

/**
 * @param {object} options
 * @param {string} options.name a whole path, or with `base` one that starts with `->`
 * @param {any} [options.base]
 * @param {(name: string) => any} options.variables
 * @param {Caller} options.caller
 * @param {any} options.target
 * @param {boolean} options.casting
 * @param {boolean} options.elseUnassign
 */
function assignByName({ name, base, variables, caller, target, casting, elseUnassign }) {
  const path = name.trim().toUpperCase();
  if (/[(+]/.test(path)) unsupported(`A dynamic ASSIGN with a program name, an offset or a length: ${path}`);
  const source = base ? follow(base, path, caller) : resolve(path, variables, caller);
  abap.assignIfFound(target, source, { casting, elseUnassign });
}

/**
 * The data object that a path such as `ORDER-ITEMS`, `ME->TOTAL` or `ZCL_TAX=>RATE` names, or undefined.
 * @param {string} path in upper case
 * @param {(name: string) => any} variables from the override helper `variableLookup`
 * @param {Caller} caller
 */
export function resolve(path, variables, caller) {
  const [start, className, name] = START.exec(path) ?? [];
  if (!start) return undefined;
  const first = className ? staticAttribute(findClass(className, caller), name, caller) : variables(name);
  return follow(first, path.slice(start.length), caller);
}

/**
 * @param {any} start
 * @param {string} path
 * @param {Caller} caller
 * @returns {any}
 */
function follow(start, path, caller) {
  if (!start || (start instanceof abap.types.FieldSymbol && !start.isAssigned())) return undefined;
  const value = unwrap(start);
  if (path === "") return value;
  const [selector, arrow, name] = SELECTOR.exec(path) ?? [];
  if (!selector) return undefined;
  return follow(arrow ? select(value, arrow, name, caller) : value, path.slice(selector.length), caller);
}

/**
 * @param {any} value
 * @param {string} arrow
 * @param {string} name
 * @param {Caller} caller
 * @returns {any}
 */
function select(value, arrow, name, caller) {
  const { ABAPObject, DataReference, Structure } = abap.types;
  if (arrow === "-") return value instanceof Structure ? value.get()[name.toLowerCase()] : undefined;
  if (value instanceof DataReference)
    return name === "*" ? value.getPointer() : select(value.getPointer(), "-", name, caller);
  const instance = value instanceof ABAPObject ? value.get() : undefined;
  if (!instance) return undefined;
  const find = (/** @type {string} */ wanted) => findMember(instance.constructor, "ATTRIBUTES", wanted);
  const member = find(`${value.getQualifiedName()}~${name}`) ?? find(name);
  if (!member || !isVisible(member.owner, member.declaration.visibility, caller)) return undefined;
  return instance[keyIn(member.owner, member.name)];
}

/**
 * @param {any} owner
 * @param {string} name
 * @param {Caller} caller
 */
function staticAttribute(owner, name, caller) {
  const member = owner && findMember(owner, "ATTRIBUTES", name);
  if (member?.declaration.is_class !== "X" || !isVisible(member.owner, member.declaration.visibility, caller)) {
    return undefined;
  }

  return owner[keyIn(member.owner, staticPrefix(owner) + member.name)];
}

abap.assignByName = assignByName;
