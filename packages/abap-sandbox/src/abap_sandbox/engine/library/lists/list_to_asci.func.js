import { unsupported } from "../../runtime/core/errors.js";
import { storeText } from "../../runtime/strings/_operands.js";
import { textOf } from "../../runtime/values/texts.js";
import { linesOf } from "./_list_object.js";

/** @type {import("../native.js").Methods} */
export const methods = {
  list_to_asci({ list_index, with_line_break, list_string_ascii, listasci, listobject }, _, supplied) {
    if (list_index.get() >= 0 || textOf(with_line_break))
      unsupported("LIST_TO_ASCI takes only a list object, without line breaks");
    const lines = linesOf(listobject, supplied);
    for (const table of supplied.listasci ? [list_string_ascii, listasci] : [list_string_ascii]) {
      table.clear();
      for (const line of lines) storeText(table.appendInitial(), line);
    }
  },
};
