// The formats of WRITE, for a field and for a list.
import { decimalsOfCurrency } from "../../numbers/currencies.js";
import { rescale } from "../../numbers/decimal.js";
import { raise, unsupported } from "../core/errors.js";
import { abap, sy } from "../core/stock.js";
import { unwrap } from "../core/values.js";
import { formatConstantName } from "../strings/_format_constants.js";
import { fullText, integerOf, isString, storeText } from "../strings/_operands.js";
import { textOf } from "../values/texts.js";
import { digitsOf, magnitudeOf, numberKind, plain, scientific, unsignedText, withSeparators } from "./_numbers.js";
import { environment, formatDate, formatTime, settingsOf } from "./_settings.js";
import { formatTimeStamp } from "./_time_stamps.js";

/** @typedef {Record<string, any>} Options the operands and additions of the statement */

abap.statements.writeTo = (/** @type {Options} */ options) => {
  storeText(options.target, formatField(unwrap(options.source), options, fullText(options.target).length));
};

abap.statements.setCountry = (/** @type {Options} */ { country }) => {
  environment.settings = settingsOf(textOf(country));
  sy.subrc.set(0);
};

/**
 * The value, aligned in exactly this length.
 * @type {(value: any, options: Options, length: number) => string}
 */
export function formatField(value, options, length) {
  let text = formatContent(value, options, length);
  const isAligned = options.left || options.centered || options.right;
  const isRight = isAligned ? options.right : options.mask ? /^RR/.test(textOf(options.mask)) : numberKind(value);
  if (isAligned && !isString(value) && !numberKind(value)) text = text.replace(/^ +/, "");
  if (isRight) return text.padStart(length).slice(Math.max(0, text.length - length));
  const before = options.centered ? Math.max(0, length - text.length) >> 1 : 0;
  return (" ".repeat(before) + text).padEnd(length).slice(0, length);
}

/**
 * The value with as many of its separators as fit the length.
 * @type {(value: any, options: Options, length: number) => string}
 */
export function formatContent(value, options, length) {
  const { Date, Time, UTCLong } = abap.types;
  const exit = options.noMask ? undefined : value.getConversionExit?.();
  const mask = options.mask ? textOf(options.mask) : exit ? `==${exit}` : "";
  if (mask.startsWith("==")) return converted(value, mask.slice(2).toUpperCase(), length);
  if (options.zone || value instanceof UTCLong) {
    const decimals = options.decimals && integerOf(options.decimals);
    return formatTimeStamp(value, { settings: environment.settings, zone: textOf(options.zone ?? ""), decimals });
  }
  if (value instanceof Date) {
    const chosen = dateMask(options);
    if (chosen || !mask) {
      const text = formatDate(value.get(), chosen ?? environment.settings.date);
      if (options.noZero && !/[1-9]/.test(text)) return "";
      return chosen || text.length <= length
        ? text
        : formatDate(value.get(), environment.settings.date.replace(/\W/g, ""));
    }
  }
  if (mask) return edited(value, mask, options);
  if (value instanceof Time) return length < 8 ? value.get() : formatTime(value.get());
  if (numberKind(value)) return formatNumber(value, options, length);
  return options.noZero ? textOf(value).replace(/^[0 ]+/, (zeros) => " ".repeat(zeros.length)) : textOf(value);
}

/** @param {Options} options */
export function dateMask({ shortDate, longDate, bareDate, sortedDate }) {
  const { date } = environment.settings;
  const short = date.replace("YYYY", "YY");
  return longDate ? date : shortDate ? short : bareDate ? short.replace(/\W/g, "") : sortedDate && "YYMMDD";
}

/** @type {(value: any, exit: string, length: number) => string} */
function converted(input, exit, length) {
  if (exit === "ALPHA") return textOf(input).replace(/^ *0*(\d+)$/, "$1");
  const routine = abap.FunctionModules[`CONVERSION_EXIT_${exit}_OUTPUT`];
  const output = new abap.types.Character(Math.min(length, 255));
  (routine ?? unsupported(`The conversion exit ${exit} is not in the sandbox`))({
    exporting: { input },
    importing: { output },
  });
  return textOf(output);
}

/** @type {(value: any, mask: string, options: Options) => string} */
function edited(value, mask, options) {
  if (numberKind(value) && numberKind(value) !== "fixed") unsupported("An edit mask for a floating point number");
  const number = numberKind(value) && unsignedText(value, numberOptions(options));
  const template = mask.replace(/^(LL|RR)/, "");
  const places = template.split("_").length - 1;
  const source = number ? number.text.replace(".", "") : textOf(value);
  const characters = mask.startsWith("RR") ? source.padStart(places).slice(-places) : source.padEnd(places);
  const signed = number ? template.replace("V", number.isNegative ? "-" : " ") : template;
  let next = 0;
  return signed.replace(/_/g, () => characters[next++]);
}

/** @param {Options} options */
function numberOptions({ decimals, exponent, currency, style }) {
  return {
    decimals: decimals && integerOf(decimals),
    exponent: exponent && integerOf(exponent),
    currency: currency && textOf(currency),
    style: style && (formatConstantName("o_", style) ?? unsupported("WRITE with an invalid STYLE")),
  };
}

/** @type {(value: any, options: Options, length: number) => string} */
function formatNumber(value, options, length) {
  const chosen = numberOptions(options);
  const { point, group } = environment.settings;
  if (options.noZero && digitsOf(value).digits === 0n) return "";
  if (numberKind(value) === "float" && !chosen.style) return formatFloat(value, options, length).replace(".", point);
  const isFixed = numberKind(value) === "fixed" && !chosen.style;
  const number =
    options.round && isFixed ? shifted(value, chosen, integerOf(options.round)) : unsignedText(value, chosen);
  const minus = number.isNegative && !options.noSign ? "-" : "";
  const isCommercial = isFixed || chosen.style === "SIGN_AS_POSTFIX" || chosen.currency !== undefined;
  const digits = withSeparators(number.text, { point, group: options.noGrouping ? "" : group });
  let text = isCommercial ? digits + (minus || " ") : minus + digits;
  while (text.length > length && text.includes(group)) text = text.replace(group, "");
  if (text.length > length) text = text.trimEnd();
  if (text.length <= length) return text;
  if (isFixed) return `*${text.slice(text.length - length + 1)}`;
  const decimals = length - minus.length - number.text.split(".")[0].length - 1;
  if (chosen.decimals !== undefined || chosen.style || decimals < -1)
    unsupported("WRITE of a decfloat that does not fit");
  const rounded = plain(rescale(digitsOf(value), Math.max(decimals, 0))).replace(".", point);
  return rounded.length + minus.length > length ? raise("CX_SY_CONVERSION_OVERFLOW") : minus + rounded;
}

/** @type {(value: any, options: import("./_numbers.js").NumberOptions, places: number) => {text: string, isNegative: boolean}} */
function shifted(value, { decimals, currency }, places) {
  if (!(value instanceof abap.types.Packed)) return unsignedText(value, { decimals, currency });
  const { digits, scale: declared } = digitsOf(value);
  const scale = currency === undefined ? declared : decimalsOfCurrency(currency);
  const number = rescale({ digits, scale: scale + places }, Math.max(0, decimals ?? scale));
  return { text: plain(number), isNegative: number.digits < 0n };
}

/** @type {(value: any, options: Options, length: number) => string} */
function formatFloat(value, options, length) {
  const { decimals, exponent, currency } = numberOptions(options);
  const number = digitsOf(value);
  const sign = number.digits < 0n && !options.noSign ? "-" : "";
  const room = exponent === 0 ? length - 3 - Math.max(0, magnitudeOf(number)) : length - 7;
  const wanted = decimals ?? (currency === undefined ? 16 : decimalsOfCurrency(currency));
  const places = Math.max(0, Math.min(16, wanted, room));
  const digits =
    exponent === 0
      ? plain(rescale(number, places))
      : scientific(number, (own) => exponent ?? own, { decimals: places });
  return sign.length + digits.length > length ? "*".repeat(length) : sign + digits;
}
