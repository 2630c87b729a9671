// abaplint's Registry, filled on demand: an object is parsed when something first asks for its name.
import { FindGlobalDefinitions, core } from "../abaplint.js";
import { TooLarge } from "../check/size.js";
import { parts } from "../parts.js";
import { withPlainLiterals } from "../transpile/literals.js";
import { isMissingStandardName } from "./library.js";
import { handlerOf } from "./repository.js";

/** @typedef {import("./repository.js").SourceObject} SourceObject */

/**
 * An object as abaplint holds it.
 * @typedef {object} Entry
 * @property {SourceObject} object
 * @property {import("../parts.js").SourceFile[]} files
 * @property {any} parsed abaplint's object; undefined if the type gives no file
 * @property {Set<string>} reads the names that its definition rests on
 * @property {boolean} analysed checks and the transpiler leave their marks, so an entry serves them only once
 */

const CONFIG = {
  global: { files: "/**/*.*" },
  syntax: { version: "v758", errorNamespace: "." },
  rules: {
    parser_error: true,
    check_syntax: true,
    unknown_types: true,
    implement_methods: true,
    begin_end_names: true,
  },
};
const PASSES_OVER_A_CYCLE = 3;

export class LazyRegistry extends core.Registry {
  /** @type {Map<string, Entry[]>} */
  #entries = new Map();
  /** @type {Set<Entry>} */
  #defining = new Set();
  /** @type {Entry[]} */
  #definedTogether = [];
  #metCycle = false;
  #repository;

  /** @param {import("./repository.js").Repository} repository */
  constructor(repository) {
    super(new core.Config(JSON.stringify(CONFIG)));
    this.#repository = repository;
  }

  get repository() {
    return this.#repository;
  }

  /**
   * @param {string | undefined} type
   * @param {string | undefined} name
   */
  getObject(type, name) {
    if (name === undefined) return undefined;
    for (const object of this.#repository.named(name)) this.#entry(object);
    return super.getObject(type, name);
  }

  /**
   * A standard name that the library lacks is void, not an error.
   * @param {string} name
   */
  inErrorNamespace(name) {
    return !isMissingStandardName(name.toUpperCase());
  }

  // Each object is parsed as it enters, so abaplint's pass over all of them has nothing to do.
  parse() {
    return this;
  }

  /**
   * The object, parsed and untouched by any check.
   * @param {SourceObject} object
   */
  takeForAnalysis(object) {
    const used = this.#entries.get(object.name)?.find((entry) => entry.object === object && entry.analysed);
    if (used) this.#remove(used);
    const entry = this.#entry(object);
    entry.analysed = true;
    if (used) entry.reads = new Set([...entry.reads, ...used.reads]);
    return entry;
  }

  /**
   * Drops the objects with these names, and those whose definitions rest on them.
   * @param {Set<string>} names
   */
  forget(names) {
    const stale = new Set(names);
    const entries = new Set([...this.#entries.values()].flat());
    for (const name of stale) {
      for (const entry of entries) {
        if (entry.object.name !== name && !entry.reads.has(name)) continue;
        stale.add(entry.object.name);
        entries.delete(entry);
        this.#remove(entry);
      }
    }
  }

  /**
   * The names, with all that their definitions rest on.
   * @param {Set<string>} names
   */
  closure(names) {
    const all = new Set(names);
    for (const name of all) {
      for (const entry of this.#entries.get(name) ?? []) entry.reads.forEach((read) => all.add(read));
    }
    return all;
  }

  /**
   * True if a fault anywhere in the source may have cost an object of this name its definition.
   * @param {string} name
   */
  isBroken(name) {
    return (this.#entries.get(name) ?? []).some((entry) => entry.parsed?.getParsingIssues().length > 0);
  }

  /** @param {SourceObject} object */
  #entry(object) {
    const namesakes = this.#entries.get(object.name) ?? [];
    const known = namesakes.find((entry) => entry.object.type === object.type);
    if (known) return known;
    /** @type {Entry} */
    const entry = { object, files: [], parsed: undefined, reads: new Set(), analysed: false };
    this.#entries.set(object.name, [...namesakes, entry]);
    try {
      this.#repository.recordingReads(entry.reads, () => withPlainLiterals(() => this.#parse(entry)));
    } catch (error) {
      this.#remove(entry);
      const file = error instanceof TooLarge && entry.files.find(({ filename }) => filename === error.filename);
      if (file) {
        const { type, name } = file.owner ?? object;
        Object.assign(error.finding, { object_type: type, name, include: file.include });
      }
      throw error;
    }
    return entry;
  }

  /** @param {Entry} entry */
  #parse(entry) {
    const { object } = entry;
    entry.files = (handlerOf(object)?.files(object, this.#repository) ?? []).map((file) => rewritten(file, object));
    if (entry.files.length === 0) return;
    const files = entry.files.map((file) => new core.MemoryFile(file.filename, file.text));
    this.addFiles(files);
    const parsed = (entry.parsed = /** @type {any} */ (this.findObjectForFile(files[0])));
    parsed.parse(this.getConfig().getRelease(), [], this, this.getConfig().getLanguageVersion());
    if (parsed.setDefinition) this.#defineOnDemand(entry);
    if (parsed.parseType) {
      const stock = parsed.parseType.bind(parsed, this);
      const typeOfObject = () => handlerOf(object)?.abapType?.(object, this.#repository) ?? stock();
      /** @type {unknown} */
      let type;
      parsed.parseType = () => (type ??= this.#repository.recordingReads(entry.reads, typeOfObject));
    }
  }

  /** @param {Entry} entry */
  #defineOnDemand(entry) {
    const stored = entry.parsed.getDefinition.bind(entry.parsed);
    let asked = false;
    entry.parsed.getDefinition = () => {
      if (this.#defining.has(entry)) this.#metCycle = true;
      if (asked) return stored();
      asked = true;
      this.#definedTogether.push(entry);
      this.#define(entry);
      if (this.#defining.size === 0) this.#settleCycle();
      return stored();
    };
  }

  /** @param {Entry} entry */
  #define(entry) {
    this.#defining.add(entry);
    try {
      const define = () => new FindGlobalDefinitions(this).update(entry.parsed);
      this.#repository.recordingReads(entry.reads, () => withPlainLiterals(define));
    } finally {
      this.#defining.delete(entry);
    }
  }

  // Definitions that use each other's types see only a part of one another the first time.
  #settleCycle() {
    const entries = this.#definedTogether.splice(0).reverse();
    const metCycle = this.#metCycle;
    for (let pass = 0; metCycle && pass < PASSES_OVER_A_CYCLE; pass++) {
      const unsettled = entries.filter((entry) => new FindGlobalDefinitions(this).countUntyped(entry.parsed) > 0);
      unsettled.forEach((entry) => this.#define(entry));
    }
    this.#metCycle = false;
  }

  /** @param {Entry} entry */
  #remove(entry) {
    const rest = (this.#entries.get(entry.object.name) ?? []).filter((other) => other !== entry);
    if (rest.length > 0) this.#entries.set(entry.object.name, rest);
    else this.#entries.delete(entry.object.name);
    for (const file of [...(entry.parsed?.getFiles() ?? [])]) this.removeFile(file);
    // abaplint's indexes of references only ever grow, and nothing here reads them.
    for (const index of [this.getDDICReferences(), this.getMSAGReferences(), this.getMacroReferences()]) {
      Object.assign(index, new /** @type {any} */ (index).constructor());
    }
  }
}

/**
 * @param {import("../parts.js").SourceFile} file
 * @param {SourceObject} object
 */
function rewritten(file, object) {
  if (!file.filename.endsWith(".abap")) return file;
  const text = parts.rewrites.reduce((text, { rewrite }) => rewrite(text, file, object), file.text);
  if (text !== file.text && text.split("\n").length !== file.text.split("\n").length) {
    throw new Error(`A rewrite changed the number of lines in ${file.filename}`);
  }
  return { ...file, text };
}
