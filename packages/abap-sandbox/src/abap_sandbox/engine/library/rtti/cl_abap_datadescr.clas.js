import { measuresOf } from "../../runtime/objects/measures.js";
import { fits } from "../../runtime/objects/typing.js";
import { fill } from "./_descriptions.js";

/** @type {import("../native.js").Methods} */
export const methods = {
  get_data_type_kind({ p_data, p_type_kind }) {
    p_type_kind.set(measuresOf(p_data).letter);
  },

  applies_to_data({ p_data, p_flag }, me) {
    fill(p_flag, fits(p_data, me.MODEL));
  },

  applies_to_data_ref({ p_data_ref, p_flag }, me) {
    fill(p_flag, fits(p_data_ref.dereference(), me.MODEL));
  },
};
