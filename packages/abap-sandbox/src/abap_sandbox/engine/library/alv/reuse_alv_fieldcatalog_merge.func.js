import { unsupported } from "../../runtime/core/errors.js";
import { abap } from "../../runtime/core/stock.js";
import { layoutOf } from "../../runtime/values/layout.js";
import { textOf } from "../../runtime/values/texts.js";

/** @type {import("../native.js").Methods} */
export const methods = {
  reuse_alv_fieldcatalog_merge({ i_structure_name, ct_fieldcat }, _, supplied) {
    const name = textOf(i_structure_name) || unsupported("A field catalog from a program's source is not supported");
    const structure = abap.DDIC[name]?.type() ?? abap.raiseClassic("INCONSISTENT_INTERFACE", supplied.EXCEPTIONS);
    const known = ct_fieldcat.array().map((/** @type {any} */ row) => textOf(row.get().fieldname));
    const fields = layoutOf(structure).names.map((key) => key.toUpperCase());
    for (const [index, field] of fields.entries()) {
      if (known.includes(field)) continue;
      const row = ct_fieldcat.appendInitial().get();
      row.col_pos.set(index + 1);
      row.fieldname.set(field);
      row.ref_tabname.set(name);
    }
  },
};
