// The runtime's tables of classes, types and so on, which load an object when its name is first looked up.
import { dump, unsupported } from "./errors.js";
import { exceptionText, isException } from "./exception_text.js";
import { takeSteps } from "./limits.js";
import { memberKey, staticPrefix } from "./names.js";
import { lock } from "./read_only.js";
import { onRenewal } from "./renewal.js";
import { abap, session } from "./stock.js";

/**
 * @typedef {object} ClassDetails
 * @property {boolean} forTesting
 * @property {boolean} isAbstract
 * @property {string} createVisibility as the transpiler writes visibility: U public, O protected, I private
 * @property {string[]} friends
 */

/** @type {WeakMap<object, ClassDetails>} */
export const classDetails = new WeakMap();

/** @type {Map<string, {define: () => void, details: ClassDetails}>} */
const undefinedClasses = new Map();
/** @type {any[]} */
const awaitingConstructor = [];
let definitionDepth = 0;

/**
 * A table that calls `onMiss` for a name that it lacks. Names that it has cost nothing, as the proxy is its prototype.
 * @param {(name: string) => void} onMiss
 * @returns {Record<string, any>}
 */
export function lazyTable(onMiss) {
  const table = Object.create(
    new Proxy(Object.create(null), {
      get(_, name) {
        if (typeof name === "string") onMiss(name);
        return Object.hasOwn(table, name) ? table[name] : undefined;
      },
    }),
  );
  return table;
}

/**
 * Runs an object's script, once. An active object that no longer compiles dumps, as on SAP.
 * @param {string} table
 * @param {string} name
 * @param {string} [type] see `Session.load`
 */
export function load(table, name, type) {
  const fault = session.load(table, name, type);
  if (!fault) return;
  const message = `${fault.name}${fault.line ? `, line ${fault.line}` : ""}: ${fault.message}`;
  if (fault.severity === "error") dump("SYNTAX_ERROR", message);
  unsupported(message);
}

for (const table of ["DDIC", "FunctionModules", "MSAG", "TypePools"]) {
  abap[table] = lazyTable((name) => load(table, name));
}

abap.Classes = lazyTable((name) => {
  // A local class is filed as TYPE-OBJECT-NAME.
  const [type, owner] = name.split("-");
  if (!undefinedClasses.has(name)) load("Classes", owner ?? name, owner && type);
  const { define, details } = undefinedClasses.get(name) ?? {};
  if (!define || !details) return;
  undefinedClasses.delete(name);
  definitionDepth++;
  try {
    define();
  } finally {
    definitionDepth--;
  }
  const defined = abap.Classes[name];
  classDetails.set(defined, details);
  lockConstants(defined);
  if (Object.hasOwn(defined, "class_constructor")) awaitingConstructor.push(defined);
  // A superclass's static constructor may use the subclass whose definition brought it in.
  if (definitionDepth === 0) awaitingConstructor.splice(0).forEach(runStaticConstructor);
});

/** @param {any} owner */
function lockConstants(owner) {
  const prefix = staticPrefix(owner);
  for (const [name, { is_constant }] of Object.entries(owner.ATTRIBUTES)) {
    if (is_constant === "X") lock(owner[memberKey(prefix + name)]);
  }
}

/** @param {any} owner */
function runStaticConstructor(owner) {
  try {
    owner.class_constructor();
  } catch (thrown) {
    // No exception can leave a static constructor.
    if (isException(thrown)) dump("UNCAUGHT_EXCEPTION", `In a static constructor: ${exceptionText(thrown)}`);
    throw thrown;
  }
}

// A program that is started again defines its classes again.
/** @type {(name: string, define: () => void, details: ClassDetails) => void} */
abap.defineClass = (name, define, details) => {
  delete abap.Classes[name];
  undefinedClasses.set(name, { define, details });
};

/**
 * Runs `work` as a new internal session would: the customer's objects in these tables load anew, with their own data.
 * @param {string[]} tables
 * @param {() => void} work
 */
export function withFreshPrograms(tables, work) {
  const isCustomer = (/** @type {string} */ name) => !session.isStandard(name.split("-")[1] ?? name);
  /** Takes them out, and gives the means to put them back. */
  const setAside = () => {
    const entries = tables.flatMap((table) =>
      Object.entries(abap[table]).flatMap(([name, value]) => (isCustomer(name) ? [{ table, name, value }] : [])),
    );
    const pending = [...undefinedClasses].filter(([name]) => isCustomer(name));
    const started = [...session.started].filter((object) => !object.standard);
    for (const { table, name } of entries) delete abap[table][name];
    for (const [name] of pending) undefinedClasses.delete(name);
    for (const object of started) session.started.delete(object);
    return () => {
      for (const { table, name, value } of entries) abap[table][name] = value;
      for (const [name, definition] of pending) undefinedClasses.set(name, definition);
      for (const object of started) session.started.add(object);
    };
  };
  const restore = setAside();
  try {
    work();
  } finally {
    setAside();
    restore();
  }
}

/** @type {Record<string, any>} */
const nativeMethods = Object.create(null);

const STEPS_PER_NATIVE_METHOD = 100;

abap.nativeMethod = (/** @type {string} */ className, /** @type {string} */ method) => {
  takeSteps(STEPS_PER_NATIVE_METHOD);
  return (
    (nativeMethods[className] ??= session.nativeModuleOf(className)?.methods ?? {})[method] ??
    unsupported(`The method ${className}=>${method.toUpperCase()} is not in the sandbox`)
  );
};

onRenewal(() => {
  for (const table of [abap.Classes, abap.FunctionModules, abap.Programs, nativeMethods]) {
    for (const name of Object.keys(table)) delete table[name];
  }
  undefinedClasses.clear();
  awaitingConstructor.length = 0;
  Object.assign(abap, { handler: undefined, functionCalls: [], staticVariables: new Map() });
});
