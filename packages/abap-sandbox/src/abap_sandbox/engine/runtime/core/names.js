// The names under which generated code files classes and their members.

/**
 * The key under which the transpiler files a member.
 * @param {string} name
 */
export function memberKey(name) {
  return name.toLowerCase().replace(/[~/]/g, "$");
}

/**
 * The name of a class or interface without its pool.
 * @param {any} owner
 * @returns {string}
 */
export function shortName(owner) {
  return owner.INTERNAL_NAME.split("-").at(-1);
}

/**
 * What the names of a type's own static members start with.
 * @param {any} owner
 */
export function staticPrefix(owner) {
  return owner.INTERNAL_TYPE === "INTF" ? `${shortName(owner)}~` : "";
}

/**
 * A class and its superclasses.
 * @param {any} start
 * @returns {any[]}
 */
export function lineage(start) {
  return start ? [start, ...lineage(start.STATIC_SUPER)] : [];
}
