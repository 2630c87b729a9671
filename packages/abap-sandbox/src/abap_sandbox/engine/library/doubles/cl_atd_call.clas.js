import { nameOf } from "../../runtime/values/texts.js";
import { fill } from "../rtti/_descriptions.js";

/** @type {import("../native.js").Methods} */
export const methods = {
  "if_abap_testdouble_result~set_param_returning": ({ value }, me) => me.CALL.outputs.set("", value.clone()),
  "if_abap_testdouble_result~raise_exception": ({ exception_object }, me) =>
    (me.CALL.exception = exception_object.get()),
};

for (const kind of ["importing", "changing"]) {
  methods[`if_abap_testdouble_arguments~is_${kind}_param_supplied`] = ({ name, result }, me) =>
    fill(result, nameOf(name) in me.CALL.inputs);
  methods[`if_abap_testdouble_arguments~get_param_${kind}`] = ({ name, value }, me) =>
    value.assign(me.CALL.inputs[nameOf(name)]);
}

for (const kind of ["exporting", "changing"]) {
  methods[`if_abap_testdouble_result~set_param_${kind}`] = ({ name, value }, me) =>
    me.CALL.outputs.set(nameOf(name), value.clone());
}
