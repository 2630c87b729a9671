// Messages: their texts, the system fields, and what sending one does to the program.
import { dump, raise, unsupported } from "../core/errors.js";
import { memberKey } from "../core/names.js";
import { abap, sy } from "../core/stock.js";
import { unwrap } from "../core/values.js";
import { formatContent } from "../formatting/write_formats.js";
import { nameOf, textOf } from "../values/texts.js";
import { raiseIfHandled } from "./exceptions.js";

/** @typedef {{id: string, type: string, number: string, values: string[], text?: string}} Message */

const PLACES = [1, 2, 3, 4];
const VALUE_LENGTH = 50;

/**
 * The innermost takes each message of type E, W or A. If it returns, the program goes on after the statement.
 * @type {((message: Message) => void)[]}
 */
export const messageHandlers = [];

/** @param {any} data */
const hasText = (data) => data?.valueKind && !data.valueKind.endsWith("reference");

/**
 * An operand is formatted as by WRITE, and a number starts at the left.
 * @param {any} operand
 */
function placeholderText(operand) {
  const data = unwrap(operand);
  const text = formatContent(data, {}, VALUE_LENGTH).slice(0, VALUE_LENGTH).trimEnd();
  return ["c", "string", "structure"].includes(data.valueKind) ? text : text.trimStart();
}

/** @type {(id: any, type: any, number: any, operands: any[]) => Message} */
function message(id, type, number, operands) {
  const digits = new abap.types.Numc({ length: 3 }).set(number).get();
  return {
    id: nameOf(id),
    type: nameOf(type),
    number: digits,
    values: operands.map(placeholderText),
  };
}

/**
 * `&1` to `&4` take the operand at that position, each plain `&` takes the next one, and `&&` is an ampersand.
 * @param {Message} message
 */
export function messageText({ id, type, number, values, text }) {
  if (text !== undefined) return text;
  /** @type {string | undefined} */
  const pattern = abap.MSAG[id]?.[number];
  if (pattern === undefined) {
    if (/^[^YZ]/.test(id)) unsupported(`The standard message ${number} of the class ${id} is not in the sandbox`);
    return [`${type}:${id}:${number}`, ...values].join(" ").trimEnd();
  }
  let next = 0;
  return pattern
    .replace(/&([1-9&]?)/g, (_, mark) => (mark === "&" ? "&" : (values[mark ? mark - 1 : next++] ?? "")))
    .trimEnd();
}

/**
 * The message that an object's T100KEY names; undefined if it has none.
 * @param {any} exception
 * @returns {Message | undefined}
 */
export function messageOfException(exception) {
  const key = exception.if_t100_message$t100key?.get();
  if (!key || textOf(key.msgid) === "") return undefined;
  const values = PLACES.map((place) => {
    const name = textOf(key[`attr${place}`]);
    const attribute = name && attributeOf(exception, name);
    return attribute?.valueKind ? placeholderText(attribute) : name && `&${name}&`;
  });
  return { ...message(key.msgid, "I", key.msgno, []), values };
}

/**
 * @param {any} exception
 * @param {string} path an attribute, or a component of one
 */
function attributeOf(exception, path) {
  const [name, ...components] = path.toLowerCase().split("-");
  const attribute = exception[memberKey(name)] ?? exception[`if_t100_dyn_msg$${memberKey(name)}`];
  return components.reduce((data, part) => (data?.valueKind === "structure" ? data.get()[part] : undefined), attribute);
}

/** @param {Message} message */
export function setSystemFields({ id, type, number, values }) {
  sy.msgid.set(id);
  sy.msgty.set(type);
  sy.msgno.set(number);
  PLACES.forEach((place) => sy[`msgv${place}`].set(values[place - 1] ?? ""));
}

/**
 * @param {Message} sent
 * @param {string} [exception] the name after RAISING
 * @param {Record<string, number>} [handlers] the EXCEPTIONS of the procedure's caller
 */
export function sendMessage(sent, exception, handlers) {
  setSystemFields(sent);
  if (exception) raiseIfHandled(exception, handlers);
  if (!/^[AEISWX]$/.test(sent.type)) dump("MESSAGE_TYPE_UNKNOWN", `'${sent.type}' is no message type`);
  const handler = messageHandlers.at(-1);
  if ("IS".includes(sent.type) || (sent.type === "W" && !handler)) return;
  if (handler && sent.type !== "X") return handler(sent);
  const isKnown = sent.text !== undefined || abap.MSAG[sent.id]?.[sent.number] !== undefined;
  dump(`MESSAGE_TYPE_${sent.type}`, isKnown ? messageText(sent) : `${sent.id} ${sent.number} ${sent.values.join(" ")}`);
}

/**
 * A message from a text, or from an object with IF_MESSAGE.
 * @param {any} operand
 * @param {any} type
 * @returns {Message}
 */
export function textMessage(operand, type) {
  const data = unwrap(operand);
  const object =
    data instanceof abap.types.ABAPObject ? (data.get() ?? raise("CX_SY_MESSAGE_ILLEGAL_TEXT")) : undefined;
  const keyed = object && messageOfException(object);
  if (keyed) return { ...keyed, type: nameOf(type) || nameOf(object.if_t100_dyn_msg$msgty ?? "") };
  const text = textOf(object ? object.if_message$get_text() : data).trimEnd();
  const values = PLACES.map((place) => text.slice((place - 1) * VALUE_LENGTH, place * VALUE_LENGTH));
  return { ...message("00", type, "001", []), values, text };
}

Object.assign(abap, { message, sendMessage, textMessage });

abap.systemMessage = () =>
  message(
    sy.msgid,
    sy.msgty,
    sy.msgno,
    PLACES.map((place) => sy[`msgv${place}`]),
  );

abap.messageInto = (/** @type {Message} */ sent, /** @type {any} */ target) => {
  setSystemFields(sent);
  target.set(new abap.types.String().set(messageText(sent)));
};

/**
 * Without operands, the placeholders take the attributes that are named like the constructor's parameters.
 * @type {(message: Message, exception: any, parameters: string[]) => any}
 */
abap.withMessage = ({ id, type, number, values }, exception, parameters) => {
  const key = exception.if_t100_message$t100key;
  key.clear();
  key.get().msgid.set(id);
  key.get().msgno.set(number);
  exception.if_t100_dyn_msg$msgty?.set(type);
  values.forEach((value, index) => {
    const name = `if_t100_dyn_msg~msgv${index + 1}`;
    exception[memberKey(name)].set(value);
    key.get()[`attr${index + 1}`].set(name.toUpperCase());
  });
  const texts = values.length > 0 ? [] : parameters.filter((name) => hasText(attributeOf(exception, name)));
  texts.slice(0, PLACES.length).forEach((name, index) => key.get()[`attr${index + 1}`].set(name));
  return exception;
};
