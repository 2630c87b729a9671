// SUBMIT: a report runs in an internal session of its own, with its events in SAP's order.
import { Stop, dump, unsupported } from "../core/errors.js";
import { exceptionText, isException } from "../core/exception_text.js";
import { withFreshPrograms } from "../core/loading.js";
import { abap, sy } from "../core/stock.js";
import { USER, environment } from "../formatting/_settings.js";
import { messageHandlers, messageText } from "../objects/messages.js";
import { integerOf, upper } from "../strings/_operands.js";
import { textOf } from "../values/texts.js";
import { List, lists } from "./list.js";
import { programNamed } from "./programs.js";
import { applyDefaults, processScreen } from "./selection_screen.js";

/** @typedef {Record<string, any>} Options the operands and additions of the statement */

class EndOfProgram extends Stop {}
class EndOfSelection extends Stop {}

// SAP nests no more internal sessions than these.
const MAX_DEPTH = 9;
/** @type {{phase: "screen" | "other"}[]} the submitted reports that are running */
const running = [];

abap.statements.submit = (/** @type {any} */ name, /** @type {Options} */ options) => {
  if (!options.returns && running.length === 0) unsupported("SUBMIT without AND RETURN would end the caller for good");
  if (running.length === MAX_DEPTH) dump("SYSTEM_NO_MORE_PAGING", "Too many reports call each other");
  const programName = upper(textOf(name));
  inNewSession(() => runReport(programName, options));
  if (!options.returns) throw new EndOfProgram();
};

abap.statements.stop = () => {
  if (!running.at(-1)) dump("STOP_NO_REPORT", "STOP needs a report that was started with SUBMIT");
  throw new EndOfSelection();
};

abap.statements.leaveProgram = (/** @type {Options} */ { program, list }) => {
  if (!program && !list) unsupported("LEAVE without an addition is not supported");
  if (running.length === 0) unsupported("LEAVE outside a submitted report would end the test run");
  throw list ? new EndOfSelection("list") : new EndOfProgram();
};

/**
 * An error message ends a submitted report, which then has no list. On a selection screen it would wait for a user,
 * and a warning there is passed over. Later a warning counts as an error.
 * @param {import("../objects/messages.js").Message} message
 */
function takeMessage(message) {
  if (running.at(-1)?.phase !== "screen") throw new EndOfProgram();
  if (message.type !== "W") dump("DYNPRO_SEND_IN_BACKGROUND", `The selection screen shows: ${messageText(message)}`);
}

/** @param {() => void} work */
function inNewSession(work) {
  const fields = Object.values(sy).map((field) => [field, field.clone()]);
  const { handler, functionCalls, staticVariables } = abap;
  const [{ settings }, { current }] = [environment, lists];
  Object.assign(abap, { handler: undefined, functionCalls: [], staticVariables: new Map() });
  environment.settings = USER;
  for (const name of ["subrc", "index", "tabix", "dbcnt", "fdpos"]) sy[name].clear();
  running.push({ phase: "other" });
  const handlerCount = messageHandlers.push(takeMessage) - 1;
  try {
    withFreshPrograms(["Classes", "FunctionModules", "Programs"], work);
  } catch (thrown) {
    if (isException(thrown)) dump("UNCAUGHT_EXCEPTION", `In a submitted report: ${exceptionText(thrown)}`);
    if (!(thrown instanceof EndOfProgram)) throw thrown;
  } finally {
    running.pop();
    messageHandlers.length = handlerCount;
    Object.assign(abap, { handler, functionCalls, staticVariables });
    [environment.settings, lists.current] = [settings, current];
    for (const [field, saved] of fields) if (field.value !== saved.value) field.set(saved);
  }
}

/**
 * @param {string} name
 * @param {Options} options
 */
function runReport(name, options) {
  const frame = running[running.length - 1];
  sy.cprog.set(name);
  lists.current = undefined;
  const program = programNamed(name);
  const { events } = program;
  const [width, pageLength] = [
    program.width || integerOf(options.width),
    program.pageLength || integerOf(options.pageLength),
  ];
  const list = (lists.current = new List({ ...program, width, pageLength }));
  sy.title.set(program.title);
  applyDefaults(program);
  let isFinished = false;
  try {
    events.INITIALIZATION?.();
    frame.phase = "screen";
    processScreen(program, options);
    frame.phase = "other";
    isFinished = !!events["START-OF-SELECTION"]?.();
  } catch (thrown) {
    if (!(thrown instanceof EndOfSelection)) throw thrown;
    isFinished = thrown.message === "list";
  }
  frame.phase = "other";
  try {
    if (!isFinished) events["END-OF-SELECTION"]?.();
  } catch (thrown) {
    if (!(thrown instanceof EndOfSelection)) throw thrown;
  }
  if (options.exportsList) lists.exported = list.lines.length > 0 ? list.text() : undefined;
}
