import { raise } from "../../runtime/core/errors.js";
import { abap } from "../../runtime/core/stock.js";
import { componentsOf } from "../../runtime/values/layout.js";
import { nameOf } from "../../runtime/values/texts.js";
import { describeData, dictionary, fail, fill } from "./_descriptions.js";

/** @type {import("../native.js").Methods} */
export const methods = {
  create({ p_components, p_result }) {
    /** @type {Record<string, any>} */
    const fields = {};
    if (p_components.getArrayLength() === 0) raise("CX_SY_STRUCT_ATTRIBUTES");
    for (const row of p_components.array()) {
      const { name, type, as_include, suffix } = row.get();
      const model = type.get()?.MODEL ?? raise("CX_SY_STRUCT_COMP_TYPE");
      for (const [plain, part] of as_include.get() === "X" ? componentsOf(model) : [[nameOf(name), model]]) {
        const key = (plain + nameOf(suffix)).toLowerCase();
        if (!/^[a-z_/][\w/]{0,29}$/.test(key) || Object.hasOwn(fields, key)) raise("CX_SY_STRUCT_COMP_NAME");
        fields[key] = part.clone();
      }
    }
    p_result.set(describeData(new abap.types.Structure(fields)));
  },

  get_components({ p_result }, me) {
    fill(
      p_result,
      componentsOf(me.MODEL).map(([name, part]) => ({ name: name.toUpperCase(), type: describeData(part) })),
    );
  },

  get_component_type({ p_name, p_descr_ref }, me, supplied) {
    p_descr_ref.set(describeData(abap.componentOf(p_name, me.MODEL) ?? fail("COMPONENT_NOT_FOUND", supplied)));
  },

  get_ddic_field_list({ p_including_substructres: deep, p_field_list }, me, supplied) {
    fill(p_field_list, dictionary().fieldList(me.NAME ?? "", deep.get() === "X") ?? fail("NO_DDIC_TYPE", supplied));
  },
};

methods.get = methods.create;
methods.get_included_view = methods.get_symbols = methods.get_components;
