// The objects of the system that the worker stands for at the moment, and what depends on which.
import { createHash } from "node:crypto";
import { parts } from "../parts.js";
import { Builds } from "./builds.js";
import { libraryObjectsNamed } from "./library.js";
import { LazyRegistry } from "./registry.js";

/**
 * @typedef {object} SourceObject
 * @property {string} type
 * @property {string} name in upper case
 * @property {Record<string, string>} sources by include
 * @property {string} hash of all that the object holds
 * @property {string} [description]
 * @property {string} [function_group]
 * @property {Record<string, string>} [text_elements] text symbols by key, and a report's TITLE
 * @property {import("../dictionary/definitions.js").Definition} [definition] of a dictionary object, read by Python
 * @property {import("../check/findings.js").Finding} [fault] why a dictionary object has no definition
 * @property {Record<string, string>} [messages] of a message class, read by Python
 * @property {boolean} [standard] true in the standard library
 * @property {string} [nativeModule] the JavaScript for a standard class's empty methods
 */

/** @param {SourceObject} object */
export function handlerOf(object) {
  const handler = parts.objectTypes.get(object.type);
  return object.standard || handler?.create ? handler : undefined;
}

export class Repository {
  /** @type {Map<string, SourceObject[]>} */
  #byName = new Map();
  /** @type {Set<string> | undefined} */
  #reads;

  registry = new LazyRegistry(this);
  builds = new Builds(this);

  /**
   * @param {SourceObject[]} changed
   * @param {{type: string, name: string}[]} removed
   */
  update(changed, removed) {
    const touched = new Set();
    for (const { type, name } of [...removed, ...changed]) {
      const rest = (this.#byName.get(name) ?? []).filter((object) => object.type !== type);
      if (rest.length > 0) this.#byName.set(name, rest);
      else this.#byName.delete(name);
      touched.add(name).add(`*${type}`);
    }
    for (const object of changed) this.#byName.set(object.name, [...(this.#byName.get(object.name) ?? []), object]);
    if (touched.size > 0) this.registry.forget(touched);
  }

  isEmpty() {
    return this.#byName.size === 0;
  }

  /**
   * The objects of any type with this name. Standard ones come first, so nothing can take the place of one.
   * @param {string} name
   */
  named(name) {
    const upper = name.toUpperCase();
    this.#reads?.add(upper);
    return [...libraryObjectsNamed(upper), ...(this.#byName.get(upper) ?? [])];
  }

  /**
   * @param {string} type
   * @param {string} name
   */
  find(type, name) {
    return this.named(name).find((object) => object.type === type);
  }

  /**
   * Like `find`, without the standard library. Throws if there is none.
   * @param {{type: string, name: string}} ref
   */
  customerObject({ type, name }) {
    const found = this.#byName.get(name)?.find((object) => object.type === type);
    if (!found) throw new Error(`${type} ${name} is not in the worker`);
    return found;
  }

  /**
   * The objects outside the standard library. What is built from the list is redone when any of them changes.
   * @param {string} [type]
   */
  customerObjects(type) {
    if (type) this.#reads?.add(`*${type}`);
    return [...this.#byName.values()].flat().filter((object) => !type || object.type === type);
  }

  /**
   * Runs `work`, and adds to `reads` each name that it looks up, found or not.
   * @template T
   * @param {Set<string>} reads
   * @param {() => T} work
   */
  recordingReads(reads, work) {
    const outer = this.#reads;
    this.#reads = reads;
    try {
      return work();
    } finally {
      this.#reads = outer;
    }
  }

  /**
   * A text that changes when the objects behind a recorded read do.
   * @param {string} read
   * @param {boolean} whole false leaves out what no other object can see, such as method bodies
   */
  stamp(read, whole) {
    if (read.startsWith("*")) {
      const hashes = this.customerObjects(read.slice(1)).map((object) => object.hash);
      return digest(hashes.sort().join());
    }
    return (this.#byName.get(read) ?? []).map((object) => (whole ? object.hash : this.#signature(object))).join();
  }

  /** @param {SourceObject} object */
  #signature(object) {
    const text = handlerOf(object)?.signature?.(object, this);
    return text === undefined ? object.hash : digest(text);
  }
}

/** @param {string} text */
function digest(text) {
  return createHash("sha256").update(text).digest("base64");
}
