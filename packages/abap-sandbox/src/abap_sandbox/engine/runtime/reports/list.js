// The basic list, as lines of text.
import { dump, unsupported } from "../core/errors.js";
import { onRenewal } from "../core/renewal.js";
import { abap, sy } from "../core/stock.js";
import { unwrap } from "../core/values.js";
import { numberKind } from "../formatting/_numbers.js";
import { dateMask, formatContent, formatField } from "../formatting/write_formats.js";
import { countWork, fullText, integerOf, isString } from "../strings/_operands.js";
import { textOf, trimBlanks } from "../values/texts.js";

/** @typedef {Record<string, any>} Options the operands and additions of the statement */
/** @typedef {Partial<import("./programs.js").Program>} Layout */

const DEFAULT_WIDTH = 132;
const MAX_WIDTH = 1023;
const MAX_PAGE_LENGTH = 60000;

export class List {
  /** @type {string[]} */
  lines = [];
  /** @type {Map<string, number>} where each operand was last written */
  columns = new Map();
  line = 0;
  column = 1;
  /** The cursor was placed by an output, and not by a statement that positions it. */
  followsOutput = false;
  /** @type {number | undefined} undefined until the page has an output */
  pageStart;
  page = 0;
  isInMargin = false;
  keepsBlankLines = false;

  /** @param {Layout} layout */
  constructor({ width, pageLength = 0, footerLength = 0, hasHeading = false, title = "", events = {} }) {
    this.width = Math.min(width || DEFAULT_WIDTH, MAX_WIDTH);
    this.pageLength = Math.min(pageLength, MAX_PAGE_LENGTH);
    this.footerLength = footerLength;
    this.hasHeading = hasHeading;
    this.title = title;
    this.events = events;
    this.publish();
  }

  text() {
    return Array.from(this.lines, (line = "") => trimBlanks(line));
  }

  publish() {
    const linno = this.line - (this.pageStart ?? this.line) + 1;
    const fields = { linno, colno: this.column, pagno: this.page, linsz: this.width, linct: this.pageLength };
    for (const [name, value] of Object.entries(fields)) sy[name].set(value);
  }

  /** A line with nothing but blanks is used again, unless SET BLANK LINES is on. */
  newLine() {
    if (this.followsOutput && (this.keepsBlankLines || /[^ ]/.test(this.lines[this.line] ?? ""))) this.line++;
    else if (this.followsOutput && this.line === this.lines.length - 1) this.lines.pop();
    this.moveTo(this.line);
  }

  /** @param {number} line */
  moveTo(line, column = 1) {
    countWork(256 * Math.max(0, line - this.lines.length));
    Object.assign(this, { line, column, followsOutput: false });
    this.publish();
  }

  newPage() {
    if (this.isInMargin) dump("WRITE_IN_MARGIN", "NEW-PAGE is not allowed in a page header or footer");
    this.newLine();
    this.pageStart = undefined;
    this.moveTo(this.lines.length);
  }

  /** Ends a page that is full, and gives a new one its header. */
  openPage() {
    if (this.isInMargin) return;
    const { column } = this;
    const footer = (this.pageStart ?? 0) + this.pageLength - this.footerLength;
    if (this.pageStart !== undefined && this.pageLength > 0 && this.line >= footer) {
      this.moveTo(footer);
      if (this.footerLength > 0) this.margin("END-OF-PAGE");
      this.newPage();
    }
    if (this.pageStart !== undefined) return;
    this.pageStart = this.line;
    const number = String(++this.page);
    if (this.hasHeading)
      this.lines.push(this.title.padEnd(this.width - number.length) + number, "-".repeat(this.width));
    this.moveTo(this.lines.length);
    this.margin("TOP-OF-PAGE");
    this.column = column;
  }

  /** @param {string} event */
  margin(event) {
    this.isInMargin = true;
    try {
      this.events[event]?.();
    } finally {
      this.isInMargin = false;
    }
    this.newLine();
  }

  /**
   * @param {(length: number) => string} format
   * @param {number} length
   * @param {Options} options
   */
  output(format, length, { isNewLine, column: wanted, under, name, noGap }) {
    const column = this.columns.get(under) ?? integerOf(wanted);
    if (isNewLine || (column < 1 && this.followsOutput && this.column + length - 1 > this.width)) this.newLine();
    this.openPage();
    if (column >= 1) this.column = column;
    const start = this.column - 1;
    if (start >= this.width) return;
    const text = format(Math.min(length, this.width - start)).replace(/[\0-\x1f]/g, "#");
    const old = this.lines[this.line] ?? "";
    this.lines[this.line] = old.slice(0, start).padEnd(start) + text + old.slice(start + text.length);
    if (name) this.columns.set(name, this.column);
    this.column += text.length + (noGap || old.length > start ? 0 : 1);
    this.followsOutput = true;
    this.publish();
  }
}

/** @type {{current?: List, exported?: string[]}} `exported` is the list in the ABAP memory */
export const lists = {};

/** Outside a submitted report there is a list too, which nobody sees. */
export function currentList() {
  return (lists.current ??= new List({}));
}

abap.statements.write = (/** @type {Options} */ options) => {
  if (!options.source) return abap.statements.skip({});
  // The page header may change the operand.
  const value = unwrap(options.source).clone();
  const length = integerOf(options.length) > 0 ? integerOf(options.length) : outputLength(value, options);
  currentList().output((room) => formatField(value, options, room), length, options);
};

abap.statements.uline = (/** @type {Options} */ position, /** @type {boolean} */ noGap) => {
  const list = currentList();
  const isWhole = !position.column && !position.length;
  const length = integerOf(position.length) > 0 ? integerOf(position.length) : list.width;
  list.output((room) => "-".repeat(room), length, { ...position, isNewLine: isWhole || position.isNewLine, noGap });
  if (isWhole) list.newLine();
};

abap.statements.skip = (/** @type {Options} */ { count, line }) => {
  const list = currentList();
  const [lines, target] = [integerOf(count, 1), integerOf(line)];
  if (lines <= 0) return;
  list.newLine();
  list.openPage();
  list.moveTo(
    target > 0 && target <= (list.pageLength || MAX_PAGE_LENGTH)
      ? (list.pageStart ?? 0) + target - 1
      : list.line + lines,
  );
};

abap.statements.newLine = () => currentList().newLine();

abap.statements.position = (/** @type {Options} */ { column }) => {
  const list = currentList();
  if (integerOf(column) >= 1) list.column = integerOf(column);
};

abap.statements.setBlankLines = (/** @type {Options} */ { on }) => {
  currentList().keepsBlankLines = !!on;
};

abap.statements.newPage = (/** @type {Options} */ { width, pageLength, noTitle, withTitle }) => {
  const list = currentList();
  list.newPage();
  if (width) list.width = Math.min(integerOf(width) > 0 ? integerOf(width) : DEFAULT_WIDTH, MAX_WIDTH);
  if (pageLength) list.pageLength = Math.min(integerOf(pageLength), MAX_PAGE_LENGTH);
  if (noTitle || withTitle) list.hasHeading = !noTitle;
  list.publish();
};

/** @type {(value: any, options: Options) => number} */
function outputLength(value, options) {
  const { stars, mask, zone, isFromDictionary } = options;
  if (stars === "**") unsupported("WRITE with the length ** is not supported");
  if (stars || zone || (value.valueKind === "d" && dateMask(options)))
    return formatContent(value, options, MAX_WIDTH).length;
  if (mask && !textOf(mask).startsWith("==") && isString(value)) return textOf(mask).length;
  switch (value.valueKind) {
    case "i":
      return { 255: 3, 32767: 5 }[/** @type {255} */ (value.most)] ?? 11;
    case "p": {
      const digits = 2 * value.getLength() - 1;
      const groups = isFromDictionary ? Math.floor((digits - value.getDecimals() - 1) / 3) : 0;
      return digits + 1 + groups + Math.sign(value.getDecimals());
    }
    case "d":
    case "t":
      return value.get().length + (isFromDictionary ? 2 : 0);
    case "utclong":
      return 30;
  }
  if (numberKind(value)) return value.valueKind === "int8" ? 20 : value.precision === 34 ? 46 : 24;
  if (value.enumeration) return 30;
  return isString(value) || options.name.startsWith("'")
    ? fullText(value).length
    : Math.min(fullText(value).length, 255);
}

onRenewal(() => (lists.current = lists.exported = undefined));
