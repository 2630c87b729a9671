// CALL FUNCTION. Name and parameters are checked only now, as on SAP.
import { raise, unsupported } from "../core/errors.js";
import { load } from "../core/loading.js";
import { abap, session } from "../core/stock.js";
import { isTable, unwrap } from "../core/values.js";
import { exceptionsIn } from "../dynamic/calls.js";
import { isElementary, isNumber } from "../values/kinds.js";
import { textOf } from "../values/texts.js";
import { ClassicException, withExceptions } from "./exceptions.js";
import { isPassable } from "./instances.js";
import { messageHandlers } from "./messages.js";
import { fits, initialLike } from "./typing.js";

/** @typedef {{keyword: string, name: string, value: any, form?: "literal" | "calculation"}} Actual */
/** @typedef {{name: string, kind: string, isOptional: boolean, model: () => any}} Formal */

/** @type {Record<string, string>} The kind of the formal parameter, by the caller's keyword. */
const KINDS = { EXPORTING: "IMPORTING", IMPORTING: "EXPORTING", TABLES: "TABLES", CHANGING: "CHANGING" };
/** @type {Record<number, string>} */
const KEYWORDS = { 10: "EXPORTING", 20: "IMPORTING", 30: "TABLES", 40: "CHANGING" };

/**
 * @param {any} operand the name
 * @param {{actuals: Actual[], exceptions?: Record<string, number>, parameterTable?: any, exceptionTable?: any}} call
 */
abap.callFunction = (operand, { actuals, exceptions, parameterTable, exceptionTable }) => {
  const name = textOf(operand).trimEnd();
  const module = functionModule(name);
  const handlers = exceptionTable ? exceptionsIn(exceptionTable) : exceptions;
  const input = bind(module.formals, parameterTable?.array().map(actualInRow) ?? actuals, name);
  const tables = module.formals.filter((/** @type {Formal} */ { kind, name }) => kind === "TABLES" && input[name]);
  const lent = tables.map((/** @type {Formal} */ formal) => lendTable(input, formal));
  const depth = messageHandlers.length;
  if (handlers?.ERROR_MESSAGE !== undefined) {
    messageHandlers.push(({ type }) => {
      if (type !== "W") throw new ClassicException(handlers, handlers.ERROR_MESSAGE);
    });
  }
  abap.functionCalls.push(handlers);
  try {
    withExceptions({ ...input, EXCEPTIONS: handlers }, module.run);
  } finally {
    abap.functionCalls.pop();
    messageHandlers.length = depth;
    for (const giveBack of lent.reverse()) giveBack();
  }
};

abap.loadFunctionGroup = (/** @type {string} */ name) => load("", name, "FUGR");

/** @param {string} name */
function functionModule(name) {
  const module = abap.FunctionModules[name];
  if (module) return module;
  if (session.service("standard_names").isMissing(name))
    unsupported(`The function module ${name} is not in the sandbox`);
  return raise("CX_SY_DYN_CALL_ILLEGAL_FUNC", { function: name });
}

/**
 * @param {any} row of a PARAMETER-TABLE
 * @returns {Actual}
 */
function actualInRow(row) {
  const { name, kind, value } = row.get();
  return { keyword: KEYWORDS[kind.get()], name: name.get().trimEnd().toLowerCase(), value: value.dereference() };
}

/**
 * @param {Formal[]} formals
 * @param {Actual[]} actuals
 * @param {string} moduleName
 */
function bind(formals, actuals, moduleName) {
  /** @type {Record<string, any>} */
  const input = {};
  for (const actual of actuals) {
    const parameter = actual.name.toUpperCase();
    const formal = formals.find(({ name, kind }) => name === actual.name && kind === KINDS[actual.keyword]);
    if (!formal && !/^[YZ/]/.test(moduleName))
      unsupported(`The parameter ${parameter} of ${moduleName} is not in the sandbox`);
    // Asking for a result that the module does not have is no error.
    if (!formal && actual.keyword === "IMPORTING") continue;
    if (!formal) raise("CX_SY_DYN_CALL_PARAM_NOT_FOUND", { parameter });
    input[actual.name] = unwrap(actual.value);
    if (!isAccepted(input[actual.name], formal, actual.form)) raise("CX_SY_DYN_CALL_ILLEGAL_TYPE", { parameter });
  }
  const missing = formals.find(({ name, isOptional }) => !isOptional && !input[name]);
  return missing ? raise("CX_SY_DYN_CALL_PARAM_MISSING", { parameter: missing.name.toUpperCase() }) : input;
}

/**
 * A variable must have the parameter's type. A literal or a calculation only has to suit it.
 * @param {any} data
 * @param {Formal} formal
 * @param {Actual["form"]} form
 */
function isAccepted(data, formal, form) {
  const model = formal.model();
  if (formal.kind === "TABLES") return isTable(data) && isStandardTable(data) && fits(data, model);
  if (isPassable(data, model, formal.kind === "IMPORTING")) return true;
  if (!form || !isElementary(model)) return false;
  if (isNumber(data)) return isNumber(model) || (form === "literal" && model.valueKind === "n");
  if (form === "calculation") return ["c", "string"].includes(model.valueKind);
  const text = data.get().trimEnd();
  if (isNumber(model)) return /^[\d .eE+-]*$/.test(text);
  return model.generic || !["c", "n"].includes(model.valueKind) || text.length <= model.getLength();
}

/** @param {any} table */
const isStandardTable = (table) => (table.getOptions()?.primaryKey?.type ?? "STANDARD") === "STANDARD";

/**
 * Makes the actual parameter a TABLES parameter, which has a header line.
 * @param {Record<string, any>} input
 * @param {Formal} formal
 * @returns {() => void} to be called when the module ends
 */
function lendTable(input, { name, model }) {
  const actual = input[name];
  const { header, options } = actual;
  const withHeader = { ...options, withHeader: true };
  if (fits(actual, model(), true)) {
    Object.assign(actual, { header: header ?? initialLike(actual.getRowType()), options: withHeader });
    return () => Object.assign(actual, { header, options });
  }
  // Only a copy can have other component names.
  const copy = (input[name] = abap.types.TableFactory.construct(initialLike(model().getRowType()), withHeader));
  copy.set(actual);
  if (header) copy.header.set(header);
  return () => {
    actual.set(copy);
    header?.set(copy.header);
  };
}
