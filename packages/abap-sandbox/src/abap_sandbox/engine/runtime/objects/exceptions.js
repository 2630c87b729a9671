// Raising and handling exceptions. `abap.handler` is the innermost TRY that is running.
import { dump, raise } from "../core/errors.js";
import { exceptionText, isException } from "../core/exception_text.js";
import { takeSteps } from "../core/limits.js";
import { shortName } from "../core/names.js";
import { abap, sy } from "../core/stock.js";
import { unwrap } from "../core/values.js";
import { isSubtype } from "./instances.js";

const STEPS_PER_EXCEPTION = 400;

/**
 * A TRY, or with `resumable` the interface of a procedure.
 * @typedef {object} Frame
 * @property {Frame | undefined} outer
 * @property {string[][]} classes for each CATCH
 * @property {boolean} reachesEarly this frame or an outer one has a CATCH BEFORE UNWIND
 * @property {Record<number, (exception: any) => boolean | undefined>} [early] those handlers; true means RESUME
 * @property {string[]} [resumable]
 * @property {{error?: unknown}} [handled] set once such a handler has run
 */

/** @type {(exception: any, names: string[]) => boolean} */
const isAnyOf = (exception, names) => names.some((name) => isSubtype(exception.constructor, name));

/**
 * @param {Frame} frame
 * @param {any} exception
 */
function branchOf(frame, exception) {
  return frame.classes.findIndex((names) => isAnyOf(exception, names));
}

/**
 * Raises an exception. Returns only if a handler resumes it.
 * @param {any} exception
 * @param {boolean} isResumable
 */
function signal(exception, isResumable) {
  /** @type {Frame | undefined} */
  const innermost = abap.handler;
  let frame = innermost;
  for (; frame?.reachesEarly && branchOf(frame, exception) < 0; frame = frame.outer) {
    if (frame.resumable) isResumable &&= isAnyOf(exception, frame.resumable);
  }
  const handler = frame?.early?.[branchOf(frame, exception)];
  if (!frame || !handler) throw exception;
  exception.is_resumable.set(isResumable ? "X" : " ");
  abap.handler = frame.outer;
  try {
    if (handler(exception)) return;
    frame.handled = {};
  } catch (error) {
    frame.handled = { error };
  } finally {
    abap.handler = innermost;
    exception.is_resumable.clear();
  }
  throw exception;
}

abap.handler = undefined;
Object.assign(abap, { signal, isException });

/** @type {(classes: string[][], early?: Frame["early"]) => Frame} */
abap.enterTry = (classes, early) => {
  const outer = abap.handler;
  return (abap.handler = { outer, classes, early, reachesEarly: Boolean(early || outer?.reachesEarly) });
};

abap.enterProcedure = (/** @type {string[]} */ resumable) => {
  const outer = abap.handler;
  if (outer?.reachesEarly) abap.handler = { outer, classes: [], resumable, reachesEarly: true };
  return outer;
};

abap.branchFor = (/** @type {Frame} */ frame, /** @type {unknown} */ thrown) => {
  abap.handler = frame.outer;
  if (!isException(thrown)) return -1;
  takeSteps(STEPS_PER_EXCEPTION);
  return branchOf(frame, thrown);
};

// An exception of the runtime does not pass `signal`, so its handler runs only now.
abap.finishHandler = (/** @type {Frame} */ frame, /** @type {number} */ branch, /** @type {unknown} */ exception) => {
  if (!frame.handled) frame.early?.[branch](exception);
  else if (frame.handled.error) throw frame.handled.error;
};

abap.resume = (/** @type {any} */ exception) => exception.is_resumable.get() === "X" || raise("CX_SY_ILLEGAL_HANDLER");

// An exception that the procedure does not declare violates its interface.
abap.leaving = (/** @type {any} */ thrown, /** @type {string[]} */ declared) => {
  if (isAnyOf(thrown, ["CX_NO_CHECK", ...declared])) return thrown;
  const violation = new abap.Classes.CX_SY_NO_HANDLER().constructor_({});
  violation.previous.set(thrown);
  violation.classname.set(shortName(thrown.constructor));
  return Object.assign(violation, { stack: thrown.stack, UNDECLARED: thrown });
};

abap.raisedAgain = (/** @type {any} */ reference) => {
  const exception =
    unwrap(reference).get() ?? dump("OBJECTS_OBJREF_NOT_ASSIGNED", "The exception's reference is initial");
  exception.stack = new Error().stack;
  return exception;
};

abap.shortDump = (/** @type {any} */ exception) => dump("RAISE_SHORTDUMP", exceptionText(exception));

/** A non-class-based exception on its way to the call that handles it. */
export class ClassicException {
  /** @param {Record<string, number>} handlers the EXCEPTIONS of that call @param {number} subrc */
  constructor(handlers, subrc) {
    this.handlers = handlers;
    this.subrc = subrc;
  }
}

/**
 * Leaves the procedure, if its caller handles the exception.
 * @param {string} name
 * @param {Record<string, number> | undefined} handlers
 */
export function raiseIfHandled(name, handlers) {
  const subrc = handlers?.[name] ?? handlers?.OTHERS;
  if (handlers && subrc !== undefined) throw new ClassicException(handlers, subrc);
}

abap.raiseClassic = (/** @type {string} */ name, /** @type {Record<string, number> | undefined} */ handlers) => {
  raiseIfHandled(name, handlers);
  dump("RAISE_EXCEPTION", name);
};

/**
 * Makes a call that sets sy-subrc.
 * @template {{EXCEPTIONS?: Record<string, number>}} Input
 * @param {Input} input
 * @param {(input: Input) => unknown} call
 */
export function withExceptions(input, call) {
  try {
    call(input);
    sy.subrc.set(0);
  } catch (thrown) {
    if (!(thrown instanceof ClassicException) || thrown.handlers !== input.EXCEPTIONS) throw thrown;
    sy.subrc.set(thrown.subrc);
  }
}

abap.withExceptions = withExceptions;
/** The EXCEPTIONS of each running call of a function module. */
abap.functionCalls = [];
