import { session } from "../../runtime/core/stock.js";
import { bytesOf, fromHex, toHex } from "../../runtime/strings/_operands.js";
import { textOf } from "../../runtime/values/texts.js";
import { decode, utf8 } from "./_codepages.js";

/** @type {import("../native.js").Methods} */
export const methods = {
  encode_x_base64({ unencoded, encoded }) {
    encoded.set(session.service("encodings").recode(bytesOf(unencoded), "latin1", "base64"));
  },
  decode_x_base64({ encoded, decoded }) {
    decoded.set(toHex(session.service("encodings").recode(textOf(encoded), "base64", "latin1")));
  },
  unescape_url({ escaped, unescaped }) {
    const bytes = utf8(textOf(escaped)).replace(/\+|%([\da-f]{2})/gi, (_, hex) => (hex ? fromHex(hex) : " "));
    unescaped.set(decode(bytes, { name: "utf-8", replacement: "#" }));
  },
};
