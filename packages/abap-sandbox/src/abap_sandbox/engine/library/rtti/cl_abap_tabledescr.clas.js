import { raise } from "../../runtime/core/errors.js";
import { tableType } from "../../runtime/objects/data_types.js";
import { nameOf } from "../../runtime/values/texts.js";
import { TABLE_KINDS, describeData, fill, keysOf } from "./_descriptions.js";

/** @type {import("../native.js").Methods} */
export const methods = {
  create({ p_line_type, p_table_kind, p_unique, p_key, p_key_kind, p_result }) {
    const kind = Object.keys(TABLE_KINDS).find((name) => TABLE_KINDS[name] === p_table_kind.get());
    const named = p_key.array().map((/** @type {any} */ row) => nameOf(row.get().name));
    const fields = p_key_kind.get() === "L" ? ["TABLE_LINE"] : named;
    const keyType = p_key_kind.get() === "E" ? "EMPTY" : fields.length > 0 ? "USER" : "DEFAULT";
    const row = p_line_type.get()?.MODEL;
    const model = kind && row && tableType(row, { kind, isUnique: p_unique.get() === "X", keyType, fields });
    p_result.set(describeData(model ?? raise("CX_SY_TABLE_ATTRIBUTES")));
  },

  get_table_line_type({ p_descr_ref }, me) {
    p_descr_ref.set(describeData(me.MODEL.getRowType()));
  },

  get_keys({ p_keys }, me) {
    fill(p_keys, keysOf(me.MODEL));
  },
};

methods.get = methods.create;
