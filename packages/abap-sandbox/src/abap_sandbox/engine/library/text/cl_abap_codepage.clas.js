import { bytesOf, toHex } from "../../runtime/strings/_operands.js";
import { textOf } from "../../runtime/values/texts.js";
import { codepageOf, decode, encode } from "./_codepages.js";

/** @param {Record<string, any>} parameters */
function chosen({ codepage, endian, replacement, ignore_cerr }) {
  return codepageOf(textOf(codepage) + textOf(endian), replacement, ignore_cerr);
}

/** @type {import("../native.js").Methods} */
export const methods = {
  convert_to: (parameters) => parameters.result.set(toHex(encode(textOf(parameters.source), chosen(parameters)))),
  convert_from: (parameters) => parameters.result.set(decode(bytesOf(parameters.source), chosen(parameters))),
};
