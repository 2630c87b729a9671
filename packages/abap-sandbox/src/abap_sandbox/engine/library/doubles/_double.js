// What a test double does when one of its methods is called.
import { placesOf, raise } from "../../runtime/core/errors.js";
import { memberKey } from "../../runtime/core/names.js";
import { QuitTest, observed } from "../../runtime/core/outcome.js";
import { abap } from "../../runtime/core/stock.js";
import { membersOf } from "../rtti/_descriptions.js";

/**
 * @typedef {object} Call
 * @property {string} name of the method
 * @property {Record<string, any>} formals
 * @property {Record<string, any>} inputs copies of the importing and changing parameters that were supplied
 * @property {Map<string, any>} outputs by parameter; the returning one has the name ""
 * @property {any} [exception]
 */

/**
 * @typedef {object} Configuration
 * @property {Call} [call] the call that followed CONFIGURE_CALL
 * @property {Pick<Call, "outputs" | "exception">} result
 * @property {Set<string> | "all"} ignored
 * @property {number} times how often it answers before the next one that matches does
 * @property {number} calls
 * @property {number} [expected]
 * @property {any} [answer]
 * @property {any} [matcher]
 */

/** @type {WeakMap<object, Configuration[]>} */
const configurations = new WeakMap();

/** @param {any} double */
export function configurationsOf(double) {
  return configurations.get(double) ?? raise("CX_ATD_EXCEPTION_CORE");
}

/** @param {any} type a global interface, or a class that is not final */
export function createDouble(type) {
  const isInterface = type.INTERNAL_TYPE === "INTF";
  const Double = class extends (isInterface ? Object : type) {};
  const interfaces = [...(isInterface ? [type.INTERNAL_NAME] : []), ...type.IMPLEMENTED_INTERFACES];
  Object.assign(Double, {
    INTERNAL_TYPE: "CLAS",
    INTERNAL_NAME: `ATD_${type.INTERNAL_NAME}`,
    IMPLEMENTED_INTERFACES: interfaces,
  });
  Object.assign(Double, { STATIC_SUPER: isInterface ? undefined : type, ATTRIBUTES: {}, METHODS: {} });
  /** @type {any} */
  const double = new Double();
  for (const [name, { type: make, is_constant }] of isInterface ? membersOf(Double, "ATTRIBUTES") : []) {
    double[memberKey(name)] = is_constant === "X" ? type[memberKey(name)] : make();
  }
  for (const [name, { parameters, alias_for, visibility, is_class }] of membersOf(Double, "METHODS")) {
    if (alias_for || visibility === "I" || (is_class && !isInterface) || name === "CONSTRUCTOR") continue;
    double[memberKey(name)] = (input = {}) => respond(double, name, parameters, input);
  }
  double.me = new abap.types.ABAPObject().set(double);
  configurations.set(double, []);
  return double;
}

/**
 * @param {any} double
 * @param {string} name
 * @param {Record<string, any>} formals
 * @param {Record<string, any>} input
 */
function respond(double, name, formals, input) {
  /** @type {Call} */
  const call = { name, formals, inputs: {}, outputs: new Map() };
  for (const [parameter, { parm_kind, type }] of Object.entries(formals)) {
    const actual = input[parameter.toLowerCase()];
    if (actual && "IC".includes(parm_kind)) call.inputs[parameter] = abap.byValue(actual, type());
  }
  const all = configurationsOf(double);
  const pending = all.find((configuration) => !configuration.call);
  if (pending) pending.call = call;
  else
    answer(
      all.filter((configuration) => matches(configuration, call)),
      call,
    );
  if (call.exception) abap.signal(call.exception, false);

  let result;
  for (const [parameter, { parm_kind, type }] of Object.entries(formals)) {
    const target = parm_kind === "R" ? (result = type()) : input[parameter.toLowerCase()];
    const value = call.outputs.get(parameter) ?? (parm_kind === "R" && call.outputs.get(""));
    if (target && value && parm_kind !== "I") target.set(value);
  }
  abap.subrc.set(0);
  return result;
}

/**
 * Configurations answer in their order, and the last one goes on answering.
 * @param {Configuration[]} matching
 * @param {Call} call
 */
function answer(matching, call) {
  const configuration = matching.find(({ calls, times }) => calls < times) ?? matching.at(-1);
  if (!configuration) return;
  if (++configuration.calls > (configuration.expected ?? Infinity)) failExpectation(configuration);
  Object.assign(call, { outputs: new Map(configuration.result.outputs), exception: configuration.result.exception });
  configuration.answer?.if_abap_testdouble_answer$answer({
    arguments: referenceToCall(call),
    double_handle: referenceToCall(call),
    result: referenceToCall(call),
    method_name: call.name.split("~").at(-1),
  });
}

/**
 * @param {Configuration} configuration
 * @param {Call} actual
 */
function matches({ call, ignored, matcher }, actual) {
  if (call?.name !== actual.name) return false;
  if (matcher) {
    const input = { configured_arguments: referenceToCall(call), actual_arguments: referenceToCall(actual) };
    return (
      matcher.if_abap_testdouble_matcher$matches({ ...input, method_name: call.name.split("~").at(-1) }).get() === "X"
    );
  }
  if (ignored === "all") return true;
  return Object.keys({ ...call.inputs, ...actual.inputs }).every((name) => {
    const [wanted, given] = [call.inputs[name], actual.inputs[name]];
    return ignored.has(name) || (wanted && given && abap.compare.eq(wanted, given));
  });
}

/** @param {Call} call */
function referenceToCall(call) {
  return new abap.types.ABAPObject().set(Object.assign(new abap.Classes.CL_ATD_CALL(), { CALL: call }));
}

/**
 * @param {Configuration} configuration
 * @returns {never}
 */
export function failExpectation({ call, calls, expected }) {
  const stop = new QuitTest();
  const message = `The method ${call?.name} of the test double was to be called ${expected} times, not ${calls}`;
  observed.failures.push({ ...placesOf(stop)[0], message });
  throw stop;
}
