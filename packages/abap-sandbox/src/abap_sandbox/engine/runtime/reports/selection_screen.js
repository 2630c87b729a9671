// A selection screen that is processed without being shown.
import { dump } from "../core/errors.js";
import { isException } from "../core/exception_text.js";
import { abap, sy } from "../core/stock.js";
import { isTable, unwrap } from "../core/values.js";
import { fullText, integerOf, upper } from "../strings/_operands.js";
import { textOf } from "../values/texts.js";

/**
 * A parameter, a selection criterion, or with `boundary` the start or end of a block or screen.
 * @typedef {object} Element
 * @property {string} name
 * @property {string} [boundary]
 * @property {any} data
 * @property {() => any[]} defaults low and high
 * @property {boolean} isRange
 * @property {boolean} isObligatory
 * @property {boolean} isHidden
 * @property {boolean} keepsCase
 * @property {string} [radioGroup]
 * @property {string} [modificationGroup]
 * @property {string} [sign]
 * @property {string} [option]
 */

/** @typedef {import("./programs.js").Program} Program */
/** @typedef {{name: string, option: any, low?: any, high?: any, sign?: any}} Value */

const STANDARD_SCREEN = 1000;
/** @type {any[]} a structure SCREEN for each field of the screen that is being processed */
let attributes = [];
/** @type {any} */
let workArea;

Object.defineProperty(abap.builtin, "screen", { get: () => (workArea ??= abap.DDIC.SCREEN.type()) });
abap.screenElements = () => attributes;

abap.statements.modifyScreen = (/** @type {{source?: any}} */ { source = abap.builtin.screen }) => {
  attributesOf(textOf(source.get().name))?.set(source);
};

/** @param {Program} program */
export function applyDefaults({ screen }) {
  for (const element of screen.filter(({ data }) => data)) {
    const [low, high] = element.defaults();
    const option = element.option ?? (high ? "BT" : "EQ");
    if (low) assign(element, [{ name: element.name, option, low, high, sign: element.sign }]);
  }
  for (const element of screen) {
    const group = radioButtons(screen, element);
    if (group.length > 0 && group.every(({ data }) => !textOf(data))) element.data.set("X");
  }
}

/**
 * @param {Program} program
 * @param {Record<string, any>} options of SUBMIT
 */
export function processScreen({ screen, screenFields, events }, options) {
  const number = integerOf(options.screen, STANDARD_SCREEN);
  const shown = elementsOf(screen, number);
  /** @type {Value[]} */
  const rows = (options.table ? unwrap(options.table).array() : []).map((/** @type {any} */ row) => ({
    ...row.get(),
    name: textOf(row.get().selname),
  }));
  for (const values of [rows, /** @type {Value[]} */ (options.values)]) {
    for (const element of shown.filter(({ data }) => data)) {
      const own = values.filter(({ name }) => name === element.name);
      if (own.length === 0) continue;
      // A row with neither sign nor option stands for an empty selection.
      assign(element, element.isRange ? own.filter(({ option, low }) => textOf(option) || textOf(low)) : own);
      const others = radioButtons(shown, element).filter((other) => other !== element);
      if (others.length > 0 && textOf(element.data)) others.forEach(({ data }) => data.clear());
    }
  }
  if (!shown.some(({ data }) => data)) return;
  const fields = shown.filter(({ data, isHidden }) => data && !isHidden);
  sy.dynnr.set(String(number).padStart(4, "0"));
  attributes = fields.flatMap(initialAttributes);
  events["AT SELECTION-SCREEN OUTPUT"]?.();
  fields.forEach(transport);
  attributes = [];
  for (const field of [sy.ucomm, screenFields?.get().ucomm]) field?.set("ONLI");
  for (const element of shown)
    eventsAfter(element, shown).forEach((event) => events[`AT SELECTION-SCREEN ON ${event}`]?.());
  events["AT SELECTION-SCREEN"]?.();
  sy.ucomm.clear();
}

/**
 * @param {Element[]} screen
 * @param {number} wanted
 */
function elementsOf(screen, wanted) {
  let number = STANDARD_SCREEN;
  const elements = screen.filter(({ boundary, name }) => {
    if (boundary?.endsWith("SCREEN")) number = boundary === "BEGIN SCREEN" ? Number(name) : STANDARD_SCREEN;
    return number === wanted;
  });
  return elements.length > 0 || wanted === STANDARD_SCREEN
    ? elements
    : dump("DYNPRO_NOT_FOUND", `There is no selection screen ${wanted}`);
}

/** @type {(screen: Element[], element: Element) => Element[]} */
function radioButtons(screen, { radioGroup }) {
  return radioGroup ? screen.filter((other) => other.radioGroup === radioGroup) : [];
}

/** @type {(element: Element, shown: Element[]) => string[]} */
function eventsAfter(element, shown) {
  const { name, boundary, radioGroup, isRange } = element;
  if (boundary) return boundary === "END BLOCK" ? [`BLOCK ${name}`] : [];
  if (radioGroup) return radioButtons(shown, element).at(-1) === element ? [`RADIOBUTTON GROUP ${radioGroup}`] : [];
  return isRange ? [name, `END OF ${name}`] : [name];
}

/**
 * @param {Element} element
 * @param {Value[]} values
 */
function assign({ data, isRange, name }, values) {
  try {
    if (!isRange) return void data.set(values[values.length - 1].low);
    const rows = values.flatMap((value) => {
      if (value.option !== "IN") return [value];
      if (!isTable(unwrap(value.low))) dump("SUBMIT_IN_ITAB_ILL_STRUCTURE", `${name} needs a ranges table`);
      return unwrap(value.low)
        .array()
        .map((/** @type {any} */ row) => row.get());
    });
    data.clear();
    for (const { sign = "I", option, low, high } of rows) {
      const row = data.appendInitial().get();
      row.sign.set(textOf(sign) || "I");
      row.option.set(textOf(option) || "EQ");
      row.low.set(low);
      if (high) row.high.set(high);
    }
    showFirstRow(data);
  } catch (thrown) {
    if (!isException(thrown)) throw thrown;
    dump("SUBMIT_PARAM_NOT_CONVERTIBLE", `The value for ${name} cannot be converted to its type`);
  }
}

/** @param {any} table */
function showFirstRow(table) {
  table.getHeader().set(table.array()[0] ?? table.getRowType());
}

/** @param {Element} element */
function initialAttributes({ name, isRange, isObligatory, modificationGroup = "" }) {
  return (isRange ? [`${name}-LOW`, `${name}-HIGH`] : [name]).map((field, index) => {
    const structure = abap.DDIC.SCREEN.type();
    const values = {
      name: field,
      group1: modificationGroup,
      required: isObligatory && index === 0 ? "1" : "0",
      input: "1",
      output: "1",
      active: "1",
      invisible: "0",
      intensified: "0",
    };
    for (const [component, value] of Object.entries(values)) structure.get()[component].set(value);
    return structure;
  });
}

/** @param {string} name */
function attributesOf(name) {
  return attributes.find((structure) => textOf(structure.get().name) === name);
}

/**
 * The way from the input field back to the program. Of a selection criterion only the first row has fields.
 * @param {Element} element
 */
function transport({ name, data, isRange, keepsCase }) {
  const first = isRange ? data.rowsToChange()[0]?.get() : { low: data };
  const { required, active, input } = attributesOf(isRange ? `${name}-LOW` : name).get();
  if (
    required.get() === "1" &&
    active.get() === "1" &&
    input.get() === "1" &&
    (!first || abap.compare.initial(first.low))
  ) {
    dump("DYNPRO_SEND_IN_BACKGROUND", `The selection screen asks for the required field ${name}`);
  }
  for (const field of [first?.low, first?.high]) {
    if (!(field instanceof abap.types.Character || field instanceof abap.types.String)) continue;
    if (!keepsCase) field.set(upper(field.get()));
    const digits = field.getConversionExit?.() === "ALPHA" && /^ *(\d+) *$/.exec(fullText(field))?.[1];
    if (digits) field.set(digits.padStart(field.getLength(), "0"));
  }
  if (isRange) showFirstRow(data);
}
