// What a name that is known only at run time may reach: ABAP's own classes and members, as far as they are visible.
import { classDetails } from "../core/loading.js";
import { lineage, memberKey, shortName } from "../core/names.js";
import { abap } from "../core/stock.js";

/**
 * The code that holds the dynamic statement.
 * @typedef {object} Caller
 * @property {string} pool what the names of its local classes start with in `abap.Classes`
 * @property {string} [className] its class's name in `abap.Classes`
 * @property {boolean} isTest
 * @property {boolean} isLocalFriend of its pool's global class
 */

const NAME = /^[\w/]+$/;
const ABSOLUTE_NAME = /^(?:\\(CLASS-POOL|PROGRAM)=([\w/]+))?\\(?:CLASS|INTERFACE)=([\w/]+)$/;

/**
 * A class or interface. Production code finds no test class, as on a production system.
 * @param {string} name
 * @param {Caller} caller
 * @returns {any}
 */
export function findClass(name, caller) {
  const [, poolKind, pool, absolute] = ABSOLUTE_NAME.exec(name) ?? [];
  let found;
  if (pool) found = abap.Classes[`${poolKind === "PROGRAM" ? "PROG" : "CLAS"}-${pool}-${absolute}`];
  else if (name !== name.toUpperCase()) return undefined;
  else if (absolute) found = abap.Classes[absolute];
  else if (NAME.test(name)) found = abap.Classes[caller.pool + name] ?? abap.Classes[name];
  return found && (caller.isTest || !classDetails.get(found)?.forTesting) ? found : undefined;
}

/**
 * A method or attribute as it was first declared, with the class that declares or implements it.
 * @param {any} start a class or interface
 * @param {"METHODS" | "ATTRIBUTES"} kind
 * @param {string} name
 * @returns {{owner: any, name: string, declaration: any} | undefined}
 */
export function findMember(start, kind, name) {
  const [interfaceName, component] = name.split("~");
  for (const owner of lineage(start).reverse()) {
    const declaration = component ? interfaceOf(owner, interfaceName)?.[kind][component] : owner[kind][name];
    if (declaration?.alias_for) return findMember(start, kind, declaration.alias_for);
    if (declaration && (owner === start || declaration.visibility !== "I" || !start[kind][name])) {
      return { owner, name, declaration };
    }
  }
  return undefined;
}

/**
 * @param {any} owner
 * @param {string} visibility as the transpiler writes it: U public, O protected, I private
 * @param {Caller} caller
 */
export function isVisible(owner, visibility, caller) {
  if (visibility === "U") return true;
  const own = caller.className && abap.Classes[caller.className];
  if (!own) return false;
  if (own === owner || (visibility === "O" && lineage(own).includes(owner))) return true;
  if (caller.isLocalFriend && caller.pool === `CLAS-${owner.INTERNAL_NAME}-`) return true;
  const identities = [...lineage(own).map(shortName), ...own.IMPLEMENTED_INTERFACES];
  return classDetails.get(owner)?.friends.some((friend) => identities.includes(friend)) ?? false;
}

/**
 * The key of a member, which differs from its name if a superclass has a private member of that name.
 * @param {any} owner the class that declares it
 * @param {string} name
 * @returns {string}
 */
export function keyIn(owner, name) {
  return owner.KEYS?.[memberKey(name)] ?? memberKey(name);
}

/**
 * @param {any} owner
 * @param {string} name
 */
export function interfaceOf(owner, name) {
  if (!owner.IMPLEMENTED_INTERFACES?.includes(name)) return undefined;
  return abap.Classes[owner.INTERNAL_NAME.replace(/[^-]*$/, name)] ?? abap.Classes[name];
}
