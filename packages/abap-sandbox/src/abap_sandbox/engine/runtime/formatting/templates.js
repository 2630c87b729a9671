// Embedded expressions of string templates, and the operator &&, which formats its operands in the same way.
import { dump, raise, unsupported } from "../core/errors.js";
import { abap, replace, session } from "../core/stock.js";
import { unwrap } from "../core/values.js";
import { formatConstantName } from "../strings/_format_constants.js";
import { allowedLength, bytesOf, fullText, integerOf, lower, upper } from "../strings/_operands.js";
import { isBytes } from "../values/kinds.js";
import { isFixedText } from "../values/structures.js";
import { textOf, trimBlanks } from "../values/texts.js";
import { numberKind, unsignedText, withSeparators } from "./_numbers.js";
import { RAW, USER, environment, formatDate, formatTime, settingsOf } from "./_settings.js";
import { formatTimeStamp } from "./_time_stamps.js";

/** @typedef {Record<string, any>} Options by lower-case name: a keyword as text, else a data object */

/** @type {Record<string, string>} the prefix of each option's constants in CL_ABAP_FORMAT */
const PREFIXES = {
  align: "a_",
  case: "c_",
  sign: "s_",
  zero: "z_",
  xsd: "x_",
  style: "o_",
  number: "n_",
  alpha: "l_",
  date: "d_",
  time: "t_",
  timestamp: "ts_",
};

replace("template_formatting", "templateFormatting", () => format);
replace("operators/concat", "concat", () => concatenate);

/**
 * @param {any} left an operand, or a list of all
 * @param {any} [right]
 */
function concatenate(left, right) {
  let text = "";
  for (const operand of Array.isArray(left) ? left : [left, right]) text += predefined(operand);
  allowedLength(text.length);
  return new abap.types.String().set(text);
}

/**
 * @param {any} data
 * @returns {string}
 */
function predefined(data) {
  if (typeof data !== "object") return String(data);
  const value = unwrap(data);
  if (value instanceof abap.types.String) return value.get();
  if (value instanceof abap.types.Integer) return String(value.get());
  if (value instanceof abap.types.UTCLong) return formatTimeStamp(value, {});
  return numberKind(value) ? formatNumber(value, {}) : textOf(value);
}

/**
 * @param {any} data
 * @param {Options} [given]
 */
function format(data, given) {
  if (!given) return predefined(data);
  const options = Object.fromEntries(Object.entries(given).map(([name, value]) => [name, resolve(name, value)]));
  let text = formatValue(unwrap(data), options);
  if (options.case && options.case !== "RAW") text = options.case === "UPPER" ? upper(text) : lower(text);
  const room = Math.max(0, allowedLength(options.width ?? 0) - text.length);
  const before = options.align === "RIGHT" ? room : options.align === "CENTER" ? room >> 1 : 0;
  const pad = options.pad?.[0] ?? " ";
  return pad.repeat(before) + text + pad.repeat(room - before);
}

/**
 * @param {string} name
 * @param {any} value
 */
function resolve(name, value) {
  if (typeof value !== "object") return value;
  if (name === "target") return isFixedText(unwrap(value)) ? fullText(value).length : undefined;
  if (name in PREFIXES) return formatConstantName(PREFIXES[name], value) ?? raise("CX_SY_STRG_FORMAT");
  return ["width", "decimals", "exponent"].includes(name) ? integerOf(value) : textOf(value);
}

/** @type {(value: any, options: Options) => string} */
function formatValue(value, options) {
  const { Date, Time, UTCLong } = abap.types;
  const choice = options.number ?? options.date ?? options.time ?? options.timestamp;
  const named = { USER, ENVIRONMENT: environment.settings }[/** @type {"USER"} */ (choice)];
  const settings = options.country === undefined ? named : settingsOf(options.country);
  if (options.xsd === "YES") return formatAsXml(value, options);
  if (options.alpha && options.alpha !== "RAW") return formatAlpha(value, options);
  if (options.timestamp || options.timezone !== undefined || value instanceof UTCLong) {
    return formatTimeStamp(value, { style: choice, settings, zone: options.timezone, decimals: options.decimals });
  }
  if (value instanceof Date && (settings || choice === "ISO")) return formatDate(value.get(), (settings ?? RAW).date);
  if (value instanceof Time && (settings || choice === "ISO")) return formatTime(value.get());
  return numberKind(value) ? formatNumber(value, options, settings) : predefined(value);
}

/** @type {(value: any, options: Options, settings?: import("./_settings.js").Settings) => string} */
function formatNumber(value, options, settings) {
  const { text, isNegative, isZero } = unsignedText(value, options);
  if (isZero && options.zero === "NO") return "";
  const isCommercial =
    options.style === "SIGN_AS_POSTFIX" || (options.currency !== undefined && numberKind(value) === "decfloat");
  const place = options.sign ?? (isCommercial ? "RIGHTSPACE" : "LEFT");
  const sign = isNegative ? "-" : place.endsWith("PLUS") ? "+" : place.endsWith("SPACE") ? " " : "";
  const digits = settings ? withSeparators(text, settings) : text;
  return place.startsWith("LEFT") ? sign + digits : digits + sign;
}

/** @type {(value: any, options: Options) => string} */
function formatAlpha(value, { alpha, width, target }) {
  if (!isFixedText(value) && !(value instanceof abap.types.String))
    dump("STRG_ILLEGAL_DATA_TYPE", "ALPHA needs a text");
  const text = fullText(value);
  const digits = /^ *0*(\d+) *$/.exec(text)?.[1];
  const kept = digits ?? trimBlanks(text);
  const length = width === undefined ? (target ?? text.length) : Math.max(allowedLength(width), kept.length);
  return (digits && alpha === "IN" ? digits.padStart(length, "0") : kept.padEnd(length)).slice(0, length);
}

/** @type {(value: any, options: Options) => string} */
function formatAsXml(value, options) {
  const { Date, Time, UTCLong } = abap.types;
  const typeName = String(value.getDDICName?.() ?? value.getQualifiedName?.()).toUpperCase();
  if (typeName === "XSDBOOLEAN") return String(textOf(value) !== "");
  if (typeName.startsWith("XSD") || value instanceof UTCLong || numberKind(value) === "float") {
    unsupported("XSD = YES is not supported for this type");
  }
  if (value instanceof Date) return formatDate(value.get(), RAW.date);
  if (value instanceof Time) return formatTime(value.get());
  if (numberKind(value)) return formatNumber(value, { zero: options.zero }).replace(/(\.\d+?)0+$/, "$1");
  if (!isBytes(value)) return predefined(value);
  options.case = undefined;
  const bytes = value instanceof abap.types.XString ? bytesOf(value) : bytesOf(value).replace(/\0+$/, "");
  return session.service("encodings").recode(bytes, "latin1", "base64");
}
