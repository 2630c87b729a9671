import { findClass } from "../../runtime/dynamic/access.js";
import { isSubtype } from "../../runtime/objects/instances.js";
import { nameOf } from "../../runtime/values/texts.js";
import { describeData, fail, fill, membersOf } from "./_descriptions.js";

/** @type {import("../native.js").Methods} */
export const methods = {
  applies_to({ p_object_ref, p_flag }, me) {
    const type = p_object_ref.get()?.constructor;
    fill(p_flag, Boolean(type) && isSubtype(type, me.CLASS.INTERNAL_NAME));
  },

  applies_to_class({ p_classname, p_flag }, me) {
    const pool = me.CLASS.INTERNAL_NAME.replace(/[^-]*$/, "");
    const type = findClass(nameOf(p_classname), { pool, isTest: false, isLocalFriend: false });
    fill(p_flag, Boolean(type) && isSubtype(type, me.CLASS.INTERNAL_NAME));
  },

  get_attribute_type({ p_name, p_descr_ref }, me, supplied) {
    const attribute = membersOf(me.CLASS, "ATTRIBUTES").get(nameOf(p_name)) ?? fail("ATTRIBUTE_NOT_FOUND", supplied);
    p_descr_ref.set(describeData(attribute.type()));
  },

  get_method_parameter_type({ p_method_name, p_parameter_name, p_descr_ref }, me, supplied) {
    const method = membersOf(me.CLASS, "METHODS").get(nameOf(p_method_name)) ?? fail("METHOD_NOT_FOUND", supplied);
    const parameter = method.parameters[nameOf(p_parameter_name)] ?? fail("PARAMETER_NOT_FOUND", supplied);
    p_descr_ref.set(describeData(parameter.type()));
  },
};
