// Converts between text and bytes, which are a text with one character for each.
import { raise, unsupported } from "../../runtime/core/errors.js";
import { session } from "../../runtime/core/stock.js";
import { fullText } from "../../runtime/strings/_operands.js";
import { textOf } from "../../runtime/values/texts.js";

/** @typedef {{name: string, replacement?: string}} Codepage without a replacement, a bad character is an exception */

/** @type {[RegExp, string][]} by name or by SAP's number, with the byte order after it */
const CODEPAGES = [
  [/^(UTF-?8|4110|DEFAULT)[LB]?$/, "utf-8"],
  [/^(UTF-16LE|4103)L?$|^UTF-16L$/, "utf-16le"],
  [/^(UTF-16BE|4102)B?$|^UTF-16B$/, "utf-16be"],
  [/^(ISO-8859-1|LATIN1|1100)[LB]?$/, "latin1"],
  [/^(US-ASCII|ASCII|1101)[LB]?$/, "ascii"],
  [/^(WINDOWS-1252|1160)[LB]?$/, "windows-1252"],
  [/^(ISO-8859-2|1401)[LB]?$/, "iso-8859-2"],
  [/^ISO-8859-15[LB]?$/, "iso-8859-15"],
];

/** @param {string} text */
export function utf8(text) {
  return encode(text, { name: "utf-8", replacement: "#" });
}

/**
 * @param {string} given
 * @param {any} replacement
 * @param {any} replaces
 * @returns {Codepage}
 */
export function codepageOf(given, replacement, replaces) {
  const name = CODEPAGES.find(([pattern]) => pattern.test(given.toUpperCase()))?.[1];
  return {
    name: name ?? unsupported(`The code page ${given} is not in the sandbox`),
    replacement: textOf(replaces) ? fullText(replacement)[0] : undefined,
  };
}

/** @type {(text: string, codepage: Codepage) => string} */
export function encode(text, codepage) {
  const { recode } = session.service("encodings");
  if (codepage.name === "utf-16le") return recode(text, "utf16le", "latin1");
  if (codepage.name === "utf-16be") return recode(text, "utf16le", "latin1").replace(/([^])([^])/g, "$2$1");
  if (codepage.name === "utf-8")
    return recode(
      text.replace(/\p{Cs}/gu, () => substitute(codepage)),
      "utf8",
      "latin1",
    );
  const known = decode(String.fromCharCode(...Array(256).keys()), { ...codepage, replacement: "\0" });
  return text.replace(/[^\0-\x7f]/g, (character) =>
    known.includes(character) ? String.fromCharCode(known.indexOf(character)) : substitute(codepage),
  );
}

/** @type {(bytes: string, codepage: Codepage) => string} */
export function decode(bytes, codepage) {
  if (codepage.name === "latin1") return bytes;
  if (codepage.name === "ascii") return bytes.replace(/[\x80-\xff]/g, () => substitute(codepage));
  const text = session.service("encodings").decode(bytes, codepage.name);
  const isSound = !text.includes("\ufffd") || (codepage.name.startsWith("utf") && encode(text, codepage) === bytes);
  return isSound ? text : text.replace(/\ufffd/g, () => substitute(codepage));
}

/** @param {Codepage} codepage */
function substitute({ replacement }) {
  return replacement ?? raise("CX_SY_CONVERSION_CODEPAGE");
}
