// CALL METHOD and CREATE OBJECT with a name, or with parameters, that are known only at run time.
import { raise } from "../core/errors.js";
import { classDetails } from "../core/loading.js";
import { lineage, shortName } from "../core/names.js";
import { abap } from "../core/stock.js";
import { isTable, unwrap } from "../core/values.js";
import { withExceptions } from "../objects/exceptions.js";
import { absoluteName, createInto, isPassable, isSubtype, staticTypeName } from "../objects/instances.js";
import { dataObject, isElementary } from "../values/kinds.js";
import { findClass, findMember, isVisible, keyIn } from "./access.js";

/** @typedef {import("./access.js").Caller} Caller */

/**
 * @typedef {object} Arguments
 * @property {[name: string, kind: string, value: any, form?: string][]} [listed] the kind is the caller's: E, I, C or R
 * @property {any} [parameterTable]
 * @property {any} [exceptionTable]
 * @property {Record<string, number>} [exceptions]
 */

/** @type {Record<string, string>} A formal parameter's kind, by the caller's word for it. */
const FORMAL_KINDS = { E: "I", I: "E", C: "C", R: "R" };

/**
 * @param {{reference?: any, className?: string, owner?: any}} receiver an object reference, a class's name or a class
 * @param {string} name
 * @param {Arguments} args
 * @param {Caller} caller
 */
function callByName({ reference, className, owner }, name, args, caller) {
  const instance = reference && unwrap(reference).callee();
  const start = instance?.constructor ?? owner ?? findClass(className ?? "", caller);
  if (!start) raise("CX_SY_DYN_CALL_ILLEGAL_CLASS", { classname: className });
  // Through an interface reference, a plain name means that interface's method.
  const throughInterface = instance && findMember(start, "METHODS", `${unwrap(reference).getQualifiedName()}~${name}`);
  const method = throughInterface || findMember(start, "METHODS", name);
  const code = method && (instance ?? start)[keyIn(method.owner, method.name)];
  const isCallable = method && !name.endsWith("CONSTRUCTOR") && typeof code === "function";
  if (!isCallable || !isVisible(method.owner, method.declaration.visibility, caller)) {
    raise("CX_SY_DYN_CALL_ILLEGAL_METHOD", { classname: shortName(start), methodname: name });
  }
  const { input, receiving } = bind(method.declaration.parameters, args);
  withExceptions(input, () => {
    const result = code.call(instance ?? start, input);
    receiving?.set(result);
  });
}

/**
 * @param {any} target
 * @param {string} className
 * @param {Arguments} args
 * @param {Caller} caller
 */
function createByName(target, className, args, caller) {
  const created = findClass(className, caller);
  const details = created?.INTERNAL_TYPE === "CLAS" ? classDetails.get(created) : undefined;
  if (!details || details.isAbstract || !isVisible(created, details.createVisibility, caller)) {
    raise("CX_SY_CREATE_OBJECT_ERROR", { classname: className });
  }
  const declaration = lineage(created).find((owner) => owner.METHODS.CONSTRUCTOR)?.METHODS.CONSTRUCTOR;
  const { input } = bind(declaration?.parameters ?? {}, args);
  if (!isSubtype(created, staticTypeName(unwrap(target)))) {
    raise("CX_SY_MOVE_CAST_ERROR", {
      source_typename: absoluteName(created),
      target_typename: unwrap(target).getRTTIName(),
    });
  }
  withExceptions(input, () => createInto(target, created, input));
}

/**
 * @param {Record<string, any>} formals
 * @param {Arguments} args
 */
function bind(formals, { listed = [], parameterTable, exceptionTable, exceptions }) {
  /** @type {Record<string, any>} */
  const input = { EXCEPTIONS: exceptionTable ? exceptionsIn(exceptionTable) : exceptions };
  let receiving;
  const fromTable = (parameterTable?.array() ?? []).map((/** @type {any} */ row) => {
    const { name, kind, value } = row.get();
    return [name.get().trimEnd(), kind.get().trim(), value.getPointer()];
  });
  for (const [name, kind, value, form] of [...listed, ...fromTable]) {
    const formal = formals[name] ?? raise("CX_SY_DYN_CALL_PARAM_NOT_FOUND", { parameter: name });
    if (!value) raise("CX_SY_DYN_CALL_PARAM_MISSING", { parameter: name });
    if ((kind && FORMAL_KINDS[kind] !== formal.parm_kind) || !isAccepted(dataObject(value), formal, form)) {
      raise("CX_SY_DYN_CALL_ILLEGAL_TYPE", { parameter: name });
    }
    if (formal.parm_kind === "R") receiving = value;
    input[name.toLowerCase()] = value;
  }
  for (const [name, { parm_kind, is_optional }] of Object.entries(formals)) {
    const isRequired = "IC".includes(parm_kind) && is_optional !== "X";
    if (isRequired && !(name.toLowerCase() in input)) raise("CX_SY_DYN_CALL_PARAM_MISSING", { parameter: name });
  }
  return { input, receiving };
}

/**
 * A variable must have the formal parameter's type. A literal, a calculation and a returned value are converted.
 * @param {any} data
 * @param {any} formal
 * @param {string} [form]
 */
function isAccepted(data, { type, parm_kind }, form) {
  const model = type();
  if (parm_kind === "R") return isTable(model) === isTable(data);
  return isPassable(data, model, parm_kind === "I") || (isElementary(model) && Boolean(form || data.constant));
}

/**
 * @param {any} exceptionTable rows of NAME and VALUE
 * @returns {Record<string, number>}
 */
export function exceptionsIn(exceptionTable) {
  const rows = exceptionTable.array().map((/** @type {any} */ row) => row.get());
  return Object.fromEntries(rows.map((/** @type {any} */ { name, value }) => [name.get().trimEnd(), value.get()]));
}

abap.callByName = callByName;
abap.createByName = createByName;
