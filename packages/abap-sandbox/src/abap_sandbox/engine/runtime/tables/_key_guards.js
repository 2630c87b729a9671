// A field symbol or a reference can write to a row at any time. The components of its keys notice that: the primary
// key of a sorted or hashed table refuses, a secondary key is updated at its next use, and COLLECT forgets where the
// rows are. A write that does not go through `set` or `clear` calls the component's `guard` itself.
import { dump } from "../core/errors.js";

/** @typedef {import("./_body.js").Body} Body */

let areGuardsActive = true;

/**
 * @param {Body} body
 * @param {any} row
 */
export function guardKeys(body, row) {
  for (const key of body.shape.keys) {
    const isOrdered = key.isSorted || key.isHashed;
    if (!isOrdered && !body.collected) continue;
    if (key.columns.every(({ read }) => read(row).set === guardedSet)) continue;
    for (const leaf of key.leavesOf(row)) {
      if (leaf.set === guardedSet) continue;
      leaf.set = guardedSet;
      leaf.clear = guardedClear;
      leaf.guard = key.number === 0 && isOrdered ? refuseWrite : followWrite.bind(leaf, body, row);
    }
  }
}

/**
 * @param {Body} body
 * @param {any} row one that is no longer in the table
 */
export function releaseKeys(body, row) {
  if (!body.shape.isKeyed) return;
  for (const key of body.shape.keys) for (const leaf of key.leavesOf(row)) leaf.guard &&= undefined;
}

/** @param {() => void} write by one that looks after the keys itself */
export function withoutGuards(write) {
  areGuardsActive = false;
  try {
    write();
  } finally {
    areGuardsActive = true;
  }
}

/**
 * @this {any}
 * @param {unknown} value
 */
function guardedSet(value) {
  this.guard?.();
  return Object.getPrototypeOf(this).set.call(this, value);
}

/** @this {any} */
function guardedClear() {
  this.guard?.();
  return Object.getPrototypeOf(this).clear.call(this);
}

function refuseWrite() {
  if (areGuardsActive)
    dump("MOVE_TO_LIT_NOTALLOWED_NODATA", "A key field of a sorted or hashed table cannot be changed");
}

/**
 * @this {any} the component
 * @param {Body} body
 * @param {any} row
 */
function followWrite(body, row) {
  if (!areGuardsActive) return;
  if (body.primary.key.leavesOf(row).includes(this)) body.collected = undefined;
  for (const index of body.indexes.slice(1)) if (index.key.leavesOf(row).includes(this)) body.detach(index, row);
}
