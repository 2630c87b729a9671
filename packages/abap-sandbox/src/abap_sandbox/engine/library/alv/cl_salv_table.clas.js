import { unwrap } from "../../runtime/core/values.js";
import { componentsOf } from "../../runtime/values/layout.js";

/** @type {import("../native.js").Methods} */
export const methods = {
  column_names({ table, names }) {
    const row = unwrap(table).getRowType();
    /** @type {(name: string, part: any) => string[]} */
    const flat = (name, part) =>
      part.valueKind === "structure"
        ? componentsOf(part).flatMap(([inner, data]) => flat(name ? `${name}-${inner}` : inner, data))
        : [name || "table_line"];
    for (const name of flat("", row)) names.appendInitial().set(name.toUpperCase());
  },
};
