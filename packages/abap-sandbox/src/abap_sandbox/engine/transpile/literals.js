// Keeps the text of ABAP literals from ever acting as JavaScript, wherever a transpiler class puts it.
//
// While an object is compiled, a literal's token shows a placeholder for each character that has a meaning in
// JavaScript. At the end each placeholder becomes a \uXXXX escape: the same character inside a string, and a syntax
// error anywhere else.
import { Tokens, Traversal, core } from "../abaplint.js";
import { patch } from "../patch.js";

const FIRST_PLACEHOLDER = 0xf700;
export const PLACEHOLDER = /[\uf700-\uf77f]/g;
const PUNCTUATION = /[^\w\x80-\uffff]/g;
const NUMBER = /^ *[-+]?\d*\.?\d+(E[-+]?\d+)?[-+]?$/i;
/** @type {Record<string, string>} */
const TEMPLATE_ESCAPES = { n: "\n", r: "\r", t: "\t" };

let masking = false;

for (const kind of [Tokens.StringToken, ...templateTokens()]) {
  kind.prototype.getStr = function () {
    const source = core.Token.prototype.getStr.call(this);
    return masking ? maskLiteral(source) : source;
  };
}

// The start values of attributes and constants are kept as text by abaplint's check, and come from no token.
patch(Traversal, "setValues", (original) => (identifier, name) => {
  const value = maskValue(identifier.getValue());
  return original(Object.create(identifier, { getValue: { value: () => value } }), name);
});

/**
 * Runs `generate` with literals masked. The code keeps its placeholders until `unmask`.
 * @param {() => string} generate
 */
export function withMaskedLiterals(generate) {
  return withMasking(true, generate);
}

/**
 * Runs `work` with literals as they were written, as the parsing and checking of another object needs.
 * @template T
 * @param {() => T} work
 */
export function withPlainLiterals(work) {
  return withMasking(false, work);
}

/**
 * @template T
 * @param {boolean} isMasked
 * @param {() => T} work
 */
function withMasking(isMasked, work) {
  const outer = masking;
  masking = isMasked;
  try {
    return work();
  } finally {
    masking = outer;
  }
}

/** @param {string} code */
export function unmask(code) {
  return code.replace(PLACEHOLDER, (character) => escape(character.charCodeAt(0) - FIRST_PLACEHOLDER));
}

/**
 * The value of a literal, or of the fixed text in one part of a string template, without delimiters and escapes.
 * Use this in place of `getStr()`, which is masked in an override.
 * @param {import("../check/findings.js").Where} where the token, or a node that starts with it
 */
export function literalText(where) {
  return valueOf(core.Token.prototype.getStr.call("getFirstToken" in where ? where.getFirstToken() : where));
}

/**
 * A JavaScript literal for a text, or for any JSON value.
 * @param {unknown} value
 */
export function quote(value) {
  if (typeof value === "string" && /^\w*$/.test(value)) return `"${value}"`;
  return (JSON.stringify(value) ?? "undefined").replace(/"(?:[^"\\]|\\.)*"/g, (string) => {
    // Later passes over the code look for words and brackets, and must find none in a text.
    const text = /** @type {string} */ (JSON.parse(string));
    return `"${text.replace(/[^\w.,:\x80-\uffff-]/g, (character) => escape(character.charCodeAt(0)))}"`;
  });
}

function templateTokens() {
  return [Tokens.StringTemplate, Tokens.StringTemplateBegin, Tokens.StringTemplateMiddle, Tokens.StringTemplateEnd];
}

/** @param {string} source */
function valueOf(source) {
  const inner = source.slice(1, -1);
  if (/^['`]/.test(source)) return inner.replaceAll(source[0] + source[0], source[0]);
  return inner.replace(/\\(.)/g, (_, character) => TEMPLATE_ESCAPES[character] ?? character);
}

/** @param {string} source */
function maskLiteral(source) {
  const value = valueOf(source);
  // The transpiler trims the blanks at the end of a text field literal, and looks at numbers.
  const kept = source[0] === "'" ? value.trimEnd() : value;
  const masked = NUMBER.test(kept) ? kept : kept.replace(PUNCTUATION, placeholderFor);
  return source[0] + masked + value.slice(kept.length) + source.at(-1);
}

/**
 * @param {any} value
 * @returns {any}
 */
function maskValue(value) {
  if (typeof value === "string") return /^['`]/.test(value) ? maskLiteral(value) : value;
  if (typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, maskValue(part)]));
}

/** @param {string} character */
function placeholderFor(character) {
  return String.fromCharCode(FIRST_PLACEHOLDER + character.charCodeAt(0));
}

/** @param {number} code */
function escape(code) {
  return `\\u${code.toString(16).padStart(4, "0")}`;
}
