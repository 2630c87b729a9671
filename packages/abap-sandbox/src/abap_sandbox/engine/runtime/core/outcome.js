// Runs ABAP code and turns whatever stops it into data.
import { Dump, NotSupported, Stop, fatal, framesOf, placesOf } from "./errors.js";
import { exceptionText, isException } from "./exception_text.js";
import { restartSteps, stepsTaken } from "./limits.js";
import { shortName } from "./names.js";

/** @typedef {import("../../check/findings.js").Place} Place */
/** @typedef {Place & {message: string}} Report */

/**
 * @typedef {object} Outcome
 * @property {unknown} [value] what the function returned
 * @property {Report[]} failures failed assertions
 * @property {Report & {exception: string}} [uncaught]
 * @property {Report & {runtime_error: string}} [dump]
 * @property {Report} [unsupported]
 * @property {Report} [skipped]
 * @property {string[]} tablesRead
 * @property {number} steps
 * @property {number} selects
 */

/** What the running code reports on the side. An assertion is noted here before it stops the test. */
export const observed = {
  /** @type {Report[]} */
  failures: [],
  /** @type {Report | undefined} */
  skipped: undefined,
  /** @type {Set<string>} database tables that were read past any test double */
  tablesRead: new Set(),
  selects: 0,
};

/** Leaves the running test method, after its reason was noted in `observed`. */
export class QuitTest extends Stop {}

/** @type {[RegExp, string][]} Errors of JavaScript and of the transpiler's runtime that are runtime errors on SAP. */
const RUNTIME_ERRORS = [
  [/^Maximum call stack size exceeded/, "SYSTEM_NO_ROLL"],
  [/^Invalid (string|array|typed array) length|maximum size exceeded/, "TSV_TNEW_PAGE_ALLOC_FAILED"],
  [/(fs|field symbol) not assigned$/i, "GETWA_NOT_ASSIGNED"],
  [/^Changing constant$|^Cannot assign to read only property 'value'/, "MOVE_TO_LIT_NOTALLOWED_NODATA"],
];

/**
 * @param {() => unknown} work
 * @returns {Outcome}
 */
export function attempt(work) {
  Object.assign(observed, { failures: [], skipped: undefined, tablesRead: new Set(), selects: 0 });
  restartSteps();
  let ending;
  try {
    ending = { value: work() };
  } catch (thrown) {
    ending = fatal.first ? {} : describe(thrown);
  }
  return { ...soFar(), ...(fatal.first ? describe(fatal.first) : ending) };
}

function soFar() {
  return { ...observed, tablesRead: [...observed.tablesRead], steps: stepsTaken() };
}

/**
 * @param {any} thrown
 * @returns {Partial<Outcome>}
 */
function describe(thrown) {
  if (thrown instanceof QuitTest) return {};
  if (thrown?.UNDECLARED) return describe(thrown.UNDECLARED);
  // The stack may overflow anywhere in a procedure, and the call that repeats is the one to show.
  const place = placesOf(thrown).at(/^Maximum call stack/.test(thrown?.message) ? -1 : 0);
  if (isException(thrown)) {
    const exception = shortName(thrown.constructor);
    return { uncaught: { ...place, exception, message: exceptionText(thrown) } };
  }
  const message = String(thrown?.message ?? thrown);
  if (thrown instanceof Dump) return { dump: { ...place, runtime_error: thrown.runtimeError, message } };
  if (thrown instanceof NotSupported) return { unsupported: { ...place, message } };
  const runtimeError = /^(?!CX_)[A-Z]+(_[A-Z]+)+$/.test(message)
    ? message
    : RUNTIME_ERRORS.find(([pattern]) => pattern.test(message))?.[1];
  if (runtimeError) return { dump: { ...place, runtime_error: runtimeError, message: "" } };
  const [frame] = framesOf(thrown);
  const origin = frame ? ` in ${frame.getFunctionName() ?? frame.getFileName()?.split("/").at(-1)}` : "";
  return { unsupported: { ...place, message: `The engine cannot run this statement (${message}${origin})` } };
}
