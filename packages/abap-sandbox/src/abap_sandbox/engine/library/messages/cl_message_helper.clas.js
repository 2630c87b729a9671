import { sy } from "../../runtime/core/stock.js";
import { messageText, setSystemFields, textMessage } from "../../runtime/objects/messages.js";

/** @type {import("../native.js").Methods} */
export const methods = {
  set_msg_vars_for_clike({ text }) {
    setSystemFields(textMessage(text, sy.msgty));
  },

  set_msg_vars_for_if_msg: setFieldsAndText,
  set_msg_vars_for_any: setFieldsAndText,

  get_text_for_message({ text, result }) {
    result.set(messageText(textMessage(text, "I")));
  },
};

/** @param {Record<string, any>} parameters */
function setFieldsAndText({ text, string }) {
  const message = textMessage(text, sy.msgty);
  setSystemFields(message);
  string.set(messageText(message));
}
