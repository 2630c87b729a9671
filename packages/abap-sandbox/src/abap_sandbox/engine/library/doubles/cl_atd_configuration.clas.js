import { nameOf } from "../../runtime/values/texts.js";

/** @type {Record<string, (settings: import("./_double.js").Configuration, parameters: Record<string, any>) => unknown>} */
const CHANGES = {
  ignore_parameter: ({ ignored }, { name }) => ignored === "all" || ignored.add(nameOf(name)),
  ignore_all_parameters: (settings) => (settings.ignored = "all"),
  returning: ({ result }, { value }) => result.outputs.set("", value.clone()),
  set_parameter: ({ result }, { name, value }) => result.outputs.set(nameOf(name), value.clone()),
  raise_exception: ({ result }, { exception_object }) => (result.exception = exception_object.get()),
  times: (settings, { number }) => (settings.times = number.get()),
  set_answer: (settings, { answer }) => (settings.answer = answer.get()),
  set_matcher: (settings, { matcher }) => (settings.matcher = matcher.get()),
};

/** @type {import("../native.js").Methods} */
export const methods = {
  "if_abap_testdouble_config~and_expect": ({ verification }, me) => verification.set(me),
  "if_abap_testdouble_verify~is_called_times": ({ times }, me) => expect(me.SETTINGS, times.get()),
  "if_abap_testdouble_verify~is_called_once": (_, me) => expect(me.SETTINGS, 1),
  "if_abap_testdouble_verify~is_never_called": (_, me) => expect(me.SETTINGS, 0),
};

for (const [name, change] of Object.entries(CHANGES)) {
  methods[`if_abap_testdouble_config~${name}`] = (parameters, me) => {
    change(me.SETTINGS, parameters);
    parameters.self.set(me);
  };
}

/**
 * @param {import("./_double.js").Configuration} settings
 * @param {number} calls
 */
function expect(settings, calls) {
  Object.assign(settings, { expected: calls, times: Math.max(settings.times, calls) });
}
