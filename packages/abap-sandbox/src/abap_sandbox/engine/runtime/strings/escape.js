// The built-in function escape.
import { unsupported } from "../core/errors.js";
import { formatConstantName } from "./_format_constants.js";
import { defineFunctions, illegalArgument } from "./_functions.js";

/** @typedef {(character: string) => string} Escape */

/** @type {Record<string, string>} */
const ENTITIES = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "apos", "\t": "#9", "\n": "#xA", "\r": "#xD" };
/** @type {Record<string, string>} */
const CONTROLS = { "\b": "b", "\t": "t", "\n": "n", "\f": "f", "\r": "r" };

/** @type {Escape} */
const xml = (character) => `&${ENTITIES[character]};`;
/** @type {Escape} */
const html = (character) => (character === "'" ? "&#39;" : xml(character));
/** @type {Escape} */
const backslash = (character) => `\\${CONTROLS[character] ?? (character === "\v" ? "v" : character)}`;
/** @type {Escape} */
const script = (one) => (one < " " && !CONTROLS[one] ? `\\x${hex(one, 2).toUpperCase()}` : backslash(one));
/** @type {Escape} */
const percent = (character) =>
  character < "\x80" ? `%${hex(character, 2).toUpperCase()}` : encodeURIComponent(character);

/** @type {Record<string, [RegExp, Escape]>} */
const FORMATS = {
  XML_TEXT: [/[&<]/g, xml],
  XML_ATTR: [/[&<"'\t\n\r]/g, xml],
  XML_ATTR_DQ: [/[&<"\t\n\r]/g, xml],
  XML_ATTR_SQ: [/[&<'\t\n\r]/g, xml],
  HTML_TEXT: [/[&<>]/g, html],
  HTML_ATTR: [/[&<>"']/g, html],
  HTML_ATTR_DQ: [/[&<>"]/g, html],
  HTML_ATTR_SQ: [/[&<>']/g, html],
  HTML_JS: [/["'\\\0-\x1f]/g, script],
  HTML_JS_HTML: [/[&<>"'\\\0-\x1f]/g, (one) => (/[&<>"']/.test(one) ? html(one) : script(one))],
  URL: [/[^\w!$'()*+,\-.&/:;=?@]/gu, percent],
  URL_FULL: [/[^\w!$'()*+,\-.]/gu, percent],
  URI: [/[^\w!$'()*+,\-.&/:;=?@~#[\]]/gu, percent],
  URI_FULL: [/[^\w\-.~]/gu, percent],
  JSON_STRING: [
    /["\\\0-\x1f]/g,
    (one) => (one < " " && !CONTROLS[one] ? `\\u${hex(one, 4).toUpperCase()}` : backslash(one)),
  ],
  REGEX: [/[\\^$.|?*+()[\]{}\b-\r]/g, backslash],
  PCRE: [/[\\^$.|?*+()[\]{}\b-\r]/g, backslash],
  PCRE_EXTENDED: [/[\\^$.|?*+()[\]{}\b-\r #]/g, backslash],
  STRING_TPL: [/[|\\{}\t\n\r]/g, backslash],
  XSS_ML: [/[^\w,.\u0100-\uffff-]/g, (one) => `&#x${/\p{Cc}/u.test(one) ? "fffd" : hex(one, 2)};`],
  XSS_JS: [/[^\w,.\u0100-\uffff]/g, (one) => `\\x${hex(one, 2)}`],
  XSS_URL: [/[^\w*\-.]/gu, (one) => percent(one).toLowerCase()],
};

defineFunctions({
  escape(text, { format }) {
    const name = formatConstantName("e_", format) ?? illegalArgument();
    return text.replace(...(FORMATS[name] ?? unsupported(`The format E_${name} of escape is not supported`)));
  },
});

/**
 * @param {string} character
 * @param {number} digits
 */
function hex(character, digits) {
  return character.charCodeAt(0).toString(16).padStart(digits, "0");
}
