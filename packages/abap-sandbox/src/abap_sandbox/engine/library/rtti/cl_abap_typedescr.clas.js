import { classDetails } from "../../runtime/core/loading.js";
import { findClass } from "../../runtime/dynamic/access.js";
import { typeNamed } from "../../runtime/objects/data_types.js";
import { nameOf } from "../../runtime/values/texts.js";
import { describeClass, describeData, dictionary, fail, fill } from "./_descriptions.js";

/** @type {import("../native.js").Methods} */
export const methods = {
  describe_by_data({ p_data, p_descr_ref }) {
    p_descr_ref.set(describeData(p_data));
  },

  describe_by_name({ p_name, p_descr_ref }, _, supplied) {
    const place = supplied.PLACE ?? { pool: "" };
    const model = typeNamed(nameOf(p_name), place);
    p_descr_ref.set(
      model ? describeData(model) : describeClass(findClass(nameOf(p_name), place) ?? fail("TYPE_NOT_FOUND", supplied)),
    );
  },

  describe_by_data_ref({ p_data_ref, p_descr_ref }, _, supplied) {
    p_descr_ref.set(describeData(p_data_ref.getPointer() ?? fail("REFERENCE_IS_INITIAL", supplied)));
  },

  describe_by_object_ref({ p_object_ref, p_descr_ref }, _, supplied) {
    p_descr_ref.set(describeClass(p_object_ref.get()?.constructor ?? fail("REFERENCE_IS_INITIAL", supplied)));
  },

  get_relative_name({ p_relative_name }, me) {
    p_relative_name.set(me.NAME?.split("=>").at(-1) ?? "");
  },

  is_ddic_type({ p_abap_bool }, me) {
    fill(p_abap_bool, Boolean(me.MODEL && me.NAME && dictionary().isType(me.NAME)));
  },

  is_instantiatable({ p_result }, me) {
    fill(p_result, !me.CLASS || (me.kind.get() === "C" && !classDetails.get(me.CLASS)?.isAbstract));
  },
};
