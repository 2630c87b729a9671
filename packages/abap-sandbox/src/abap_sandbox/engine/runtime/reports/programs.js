// Loaded reports, their subroutines and static variables.
import { dump, raise, unsupported } from "../core/errors.js";
import { lazyTable, load } from "../core/loading.js";
import { abap, sy } from "../core/stock.js";
import { isTable, unwrap } from "../core/values.js";
import { upper } from "../strings/_operands.js";
import { textOf } from "../values/texts.js";

/**
 * @typedef {object} Header what the statement REPORT says; a number that it leaves out is 0
 * @property {string} name
 * @property {string} title
 * @property {boolean} hasHeading
 * @property {number} width
 * @property {number} pageLength
 * @property {number} footerLength
 */

/**
 * An event gives true if it was left by RETURN or EXIT.
 * @typedef {Header & {
 *   screen: import("./selection_screen.js").Element[],
 *   screenFields?: any,
 *   subroutines: Map<string, any>,
 *   events: Record<string, (() => boolean | undefined) | undefined>,
 * }} Program
 */

const { Character, Integer } = abap.types;
for (const name of ["linno", "colno", "pagno", "linsz", "linct", "lsind"]) sy[name] ??= new Integer();
for (const [name, length] of Object.entries({
  lisel: 255,
  ucomm: 70,
  title: 70,
  dynnr: 4,
  slset: 14,
  subty: 1,
  binpt: 1,
})) {
  sy[name] ??= new Character(length);
}
sy.uline = new Character(255).set("-".repeat(255));
sy.vline = new Character(1).set("|");

abap.Programs = lazyTable((name) => load("Programs", name));
/** @type {Map<string, any>} */
abap.staticVariables = new Map();

abap.newProgram = (/** @type {Header} */ header) => ({ ...header, screen: [], subroutines: new Map(), events: {} });

abap.startProgram = (/** @type {Program} */ program, /** @type {Program["events"]} */ events) => {
  abap.Programs[program.name] = Object.assign(program, { events });
  events["LOAD-OF-PROGRAM"]?.();
};

abap.staticVariable = (/** @type {string} */ key, /** @type {() => any} */ create) => {
  if (!abap.staticVariables.has(key)) abap.staticVariables.set(key, create());
  return abap.staticVariables.get(key);
};

// A TABLES parameter has a header line, whether the actual parameter has one or not.
abap.tablesParameter = (/** @type {any} */ actual) => {
  const table = unwrap(actual);
  if (!isTable(table)) raise("CX_SY_DYN_CALL_ILLEGAL_TYPE");
  table.header ??= table.getRowType().clone();
  return table;
};

/** @type {(program: any, name: any, tables: any[], actuals: any[], ifFound: boolean) => void} */
abap.statements.perform = (program, name, tables, actuals, ifFound) => {
  const programName = upper(textOf(program));
  if (!/^[YZ/]/.test(programName)) unsupported(`A subroutine of ${programName} cannot be called by its name`);
  const subroutines = abap.Programs[programName]?.subroutines;
  const subroutine = subroutines?.get(upper(textOf(name)));
  if (!subroutine && ifFound) return;
  if (!subroutine) raise(subroutines ? "CX_SY_DYN_CALL_ILLEGAL_FORM" : "CX_SY_PROGRAM_NOT_FOUND");
  if (tables.length > subroutine.tableCount || actuals.length > subroutine.parameterCount)
    raise("CX_SY_DYN_CALL_PARAM_NOT_FOUND");
  if (tables.length < subroutine.tableCount || actuals.length < subroutine.parameterCount)
    raise("CX_SY_DYN_CALL_PARAM_MISSING");
  subroutine(tables, actuals);
};

/**
 * @param {string} name
 * @returns {Program}
 */
export function programNamed(name) {
  if (!/^[YZ/]/.test(name) && name !== "") unsupported(`The standard report ${name} is not in the sandbox`);
  return abap.Programs[name] ?? dump("LOAD_PROGRAM_NOT_FOUND", `There is no program ${name}`);
}
