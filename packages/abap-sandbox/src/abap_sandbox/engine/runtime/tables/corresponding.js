// MOVE-CORRESPONDING and the CORRESPONDING operator.
import { dump } from "../core/errors.js";
import { takeSteps } from "../core/limits.js";
import { abap } from "../core/stock.js";
import { isTable, unwrap } from "../core/values.js";
import { layoutOf } from "../values/layout.js";
import { assignExactly } from "../values/lossless.js";
import { ownBodyOf } from "./_body.js";
import { readerOf } from "./_columns.js";
import { tableOf, tables } from "./_operands.js";
import { findRow } from "./_search.js";
import { shapeOf } from "./_shape.js";

const { Structure } = abap.types;

/**
 * @typedef {object} Rule
 * @property {boolean} [deep] nested tables are assigned by name too
 * @property {boolean} [exact]
 * @property {boolean} [keepsLines] of the target, if it is a table
 * @property {boolean} [keepsNestedLines]
 * @property {boolean} [discardsDuplicates]
 * @property {Record<string, Rule & {from?: string, otherwise?: any}>} [mapping] by the component of the target
 * @property {string[]} [except] `*` for all that are not mapped
 */

/**
 * @param {any} target
 * @param {any} source
 * @param {Rule} rule
 */
tables.corresponding = (target, source, rule) => {
  const [to, from] = [unwrap(target), unwrap(source)];
  if (from === to && !rule.keepsLines) return target;
  const own = from === to ? from.clone() : from;
  if (isTable(to) && isTable(from)) moveRows(to, own, rule);
  else if (to instanceof Structure && from instanceof Structure) moveComponents(to, own, rule);
  else dump("OBJECTS_MOVE_NOT_SUPPORTED", "A corresponding assignment needs two structures or two tables");
  return target;
};

/**
 * `CORRESPONDING #( rows FROM lookup USING ... )`
 * @param {any} operand
 * @param {any} lookupTable
 * @param {{key?: string, pairs: [string, string][]}} search components of the lookup table and of the rows
 * @param {Rule} rule
 */
tables.lookUp = (operand, lookupTable, { key, pairs }, rule) => {
  const source = tableOf(operand);
  const lookup = tableOf(lookupTable);
  const names = pairs.map(([name]) => name).join(" ");
  const withoutSearch = { ...rule, except: [...(rule.except ?? []), ...pairs.flat()] };
  const rows = source.array().map((/** @type {any} */ original) => {
    const row = original.clone();
    const hit = findRow(lookup, { key, names, values: pairs.map(([, name]) => readerOf(name)(row)) });
    if (hit) moveComponents(row, hit, withoutSearch);
    takeSteps(1);
    return row;
  });
  const result = abap.types.TableFactory.construct(source.getRowType(), source.getOptions());
  ownBodyOf(result).insertBlock(rows);
  return result;
};

/**
 * @param {any} target
 * @param {any} source
 * @param {Rule} rule
 */
function moveComponents(target, source, rule) {
  const { mapping, except } = rule;
  const components = target.value;
  const plain = mapping || except ? inherit(rule) : rule;
  for (const name of layoutOf(target).names) {
    if (mapping?.[name] || (except && isExcepted(target, name, except))) continue;
    const value = source instanceof Structure && !source.asInclude?.[name] ? source.value[name] : undefined;
    if (value) move(components[name], value, plain);
  }
  for (const name in mapping) {
    const { from, otherwise } = mapping[name];
    const value = from && (readerOf(from)(source) ?? refuseComponent(from));
    const component = components[name] ?? refuseComponent(name);
    if (otherwise && (!value || abap.compare.initial(value))) component.set(otherwise);
    else move(component, value, { ...plain, ...mapping[name] });
  }
}

/**
 * @param {any} target
 * @param {any} source
 * @param {Rule} rule
 */
function move(target, source, rule) {
  if (target instanceof Structure && source instanceof Structure) moveComponents(target, source, rule);
  else if (isTable(target) && isTable(source)) {
    if (rule.deep) moveRows(target, source, { ...rule, keepsLines: rule.keepsNestedLines });
    else if (rule.keepsNestedLines) tables.construct(target, { lines: source });
    else if (rule.exact) assignExactly(target, source);
    else target.set(source);
  } else if (rule.exact) assignExactly(target, source);
  else target.set(source);
}

/**
 * @param {any} target
 * @param {any} source
 * @param {Rule} rule
 */
function moveRows(target, source, rule) {
  const { initialRow } = shapeOf(target);
  const isMapped = Boolean(rule.mapping) && initialRow instanceof Structure;
  if (!isMapped && !haveCommonComponent(initialRow, source.getRowType())) return;
  const ofRows = rule.mapping || rule.except ? { ...rule, discardsDuplicates: false } : rule;
  const rows = source.array().map((/** @type {any} */ from) => {
    const row = initialRow.clone();
    (isMapped ? moveComponents : move)(row, from, ofRows);
    takeSteps(1);
    return row;
  });
  if (!rule.keepsLines) target.clear();
  const body = ownBodyOf(target);
  const unique = body.indexes.filter(({ key }) => key.isUnique);
  if (!rule.discardsDuplicates || unique.length === 0) return body.insertBlock(rows);
  for (const row of rows) if (unique.every((index) => index.update().placeFor(row) >= 0)) body.insertBlock([row]);
}

/**
 * Rows that are no structures have the one component `table_line`.
 * @param {any} target
 * @param {any} source
 */
function haveCommonComponent(target, source) {
  const isStructure = (/** @type {unknown} */ row) => row instanceof Structure;
  if (!(target instanceof Structure && source instanceof Structure)) return isStructure(target) === isStructure(source);
  return layoutOf(target).names.some((name) => source.value[name]);
}

/**
 * @param {any} target
 * @param {string} name
 * @param {string[]} except
 */
function isExcepted(target, name, except) {
  const isInGroup = (/** @type {string} */ group) =>
    target.asInclude?.[group] && Object.values(target.value[group].value).includes(target.value[name]);
  return except.some((excepted) => excepted === "*" || excepted === name || isInGroup(excepted));
}

/**
 * What of a rule holds on the levels below.
 * @param {Rule} rule
 * @returns {Rule}
 */
function inherit({ deep, exact, keepsNestedLines }) {
  return { deep, exact, keepsNestedLines };
}

/** @param {string} name */
function refuseComponent(name) {
  return dump("ITAB_ILLEGAL_COMPONENT", `The mapping names ${name.toUpperCase()}, which is no component`);
}
