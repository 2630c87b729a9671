import { raise } from "../../runtime/core/errors.js";
import { abap, session } from "../../runtime/core/stock.js";
import { bytesOf, countWork, integerOf, toHex } from "../../runtime/strings/_operands.js";
import { textOf } from "../../runtime/values/texts.js";
import { utf8 } from "./_codepages.js";

/** @type {import("../native.js").Methods} */
export const methods = {
  calculate_hash_for_char: (parameters) => digest(utf8(limited(textOf(parameters.if_data), parameters)), parameters),
  calculate_hash_for_raw: (parameters) => digest(limited(bytesOf(parameters.if_data), parameters), parameters),
};

/** @type {(data: string, parameters: Record<string, any>) => string} */
function limited(data, { if_length }) {
  return data.slice(0, integerOf(if_length) || Infinity);
}

/** @type {(bytes: string, parameters: Record<string, any>) => void} */
function digest(bytes, { if_algorithm, ef_hashstring, ef_hashxstring, ef_hashb64string, ef_hashx }) {
  const algorithm = textOf(if_algorithm).toLowerCase().replace("-", "");
  if (!/^(md5|sha(1|224|256|384|512))$/.test(algorithm)) raise("CX_ABAP_MESSAGE_DIGEST");
  const { hash, recode } = session.service("encodings");
  const result = hash(bytes, algorithm);
  countWork(bytes.length);
  const asBytes = new abap.types.XString().set(toHex(result));
  for (const target of [ef_hashstring, ef_hashxstring, ef_hashx]) target.set(asBytes);
  ef_hashb64string.set(recode(result, "latin1", "base64"));
}
