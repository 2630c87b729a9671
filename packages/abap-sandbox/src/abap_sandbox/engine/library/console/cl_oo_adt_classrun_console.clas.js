import { abap } from "../../runtime/core/stock.js";
import { describeValue, isTable, unwrap } from "../../runtime/core/values.js";
import { layoutOf, partsOf } from "../../runtime/values/layout.js";

/** @type {import("../native.js").Methods} */
export const methods = {
  "if_oo_adt_classrun_out~write"({ data, name, output }, me) {
    const heading = name.get() ? [name.get()] : [];
    abap.console.add([...heading, ...linesOf(unwrap(data)), ""].join("\n"));
    output.set(me);
  },
};

/**
 * A table has a line for each row; structured data has the names of its components above it.
 * @param {any} value
 * @returns {string[]}
 */
function linesOf(value) {
  const rows = isTable(value) ? value.array() : [value];
  const model = isTable(value) ? value.getRowType() : value;
  if (!(model instanceof abap.types.Structure)) return rows.map(cell);
  const header = layoutOf(model).names.join("\t").toUpperCase();
  return [header, ...rows.map((/** @type {any} */ row) => partsOf(row).map(cell).join("\t"))];
}

/** @param {any} value */
function cell(value) {
  const isText = value instanceof abap.types.Character || value instanceof abap.types.String;
  return isText ? abap.templateFormatting(value) : describeValue(value);
}
