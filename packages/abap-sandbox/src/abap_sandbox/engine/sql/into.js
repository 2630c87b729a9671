// Which column of a result goes where. The same plan checks a statement at activation and carries it out.
/** @import { Shape } from "./catalog.js" */
/** @import { Result } from "./compiler/query.js" */
/** @import { ResultColumn } from "./compiler/scope.js" */
/** @import { Into, Target } from "./syntax/statement.js" */
/** @import { Query, SqlType, Value } from "./tree.js" */
import { invalid } from "./errors.js";
import { leavesOf, rowShape, shapeText } from "./shapes.js";
import { MODE } from "./syntax/reader.js";
import { abapKind, isBytes, isNull, isNumeric, isText, sqlType, typeText } from "./types.js";
import { coveredFields, recutter } from "./work-areas.js";

/**
 * @typedef {object} Assignment
 * @property {number} column
 * @property {number} target Its place in the INTO clause.
 * @property {number[]} path
 * @property {SqlType} from
 * @property {SqlType} to
 * @property {boolean} [indicates] It receives whether the column is null, not its value.
 */

/** @typedef {{assignments: Assignment[], recut?: (values: Value[]) => Value[]}} IntoPlan */

const INDICATOR = sqlType("RAW", 1);

/** @param {ResultColumn} column */
const fullName = ({ name, group }) => (group ? `${group}-${name}` : name);

/** The type of an inline declaration; for INTO TABLE, its row type. @param {Into} into @param {number} position @param {Result} result @returns {Shape} */
export function inferredShape(into, position, { columns, namedAlike }) {
  const target = into.targets[position];
  if (columns.some(({ type }) => isNull(type)))
    throw invalid("NULL has no type to declare; use CAST( NULL AS ... )", target);
  if (into.form === "fields") checkCount(into, columns);
  const isElementary =
    columns.length === 1 && !columns[0].group && !into.indicators && (into.form === "row" || !columns[0].name);
  if (into.form === "fields" || isElementary) return { kind: "field", type: columns[position].type };
  if (namedAlike?.includes(false))
    throw invalid("For an inline declaration, the merged queries must name their columns alike", target);
  const names = columns.map(fullName);
  const faulty = columns.findIndex(
    ({ name }, index) => !/^(?!TABLE_LINE$)[A-Z_/][\w/]*$/.test(name) || names.indexOf(names[index]) < index,
  );
  if (faulty >= 0) {
    const fault = names[faulty]
      ? `the name ${names[faulty]} of column ${faulty + 1} cannot be used`
      : `column ${faulty + 1} has no name`;
    throw invalid(
      `For the inline declaration ${target.text}, each column needs a name of its own, but ${fault}; add an alias with AS`,
      target,
    );
  }
  const components = componentsOf(columns);
  if (!into.indicators) return { kind: "structure", components };
  const indicators = componentsOf(columns.map((column) => ({ ...column, type: INDICATOR })));
  return {
    kind: "structure",
    components: [
      ...components,
      { name: into.indicators.component, shape: { kind: "structure", components: indicators } },
    ],
  };
}

/** @param {ResultColumn[]} columns @returns {{name: string, shape: Shape}[]} */
function componentsOf(columns) {
  return columns.flatMap(({ name, type, group }, index) => {
    if (!group) return [{ name, shape: /** @type {Shape} */ ({ kind: "field", type }) }];
    return columns[index - 1]?.group === group
      ? []
      : [{ name: group, shape: rowShape(columns.filter((other) => other.group === group)) }];
  });
}

/** @param {Into} into @param {ResultColumn[]} columns */
function checkCount(into, columns) {
  if (into.targets.length === columns.length) return;
  throw invalid(
    `The SELECT list has ${columns.length} columns, but the INTO list has ${into.targets.length} targets`,
    into,
  );
}

/**
 * @param {Into} into
 * @param {Shape[]} shapes Those of the targets; for INTO TABLE, the row type.
 * @param {Result} result
 * @param {{query: Query, mode: number}} statement
 * @returns {IntoPlan}
 */
export function planInto(into, shapes, result, { query, mode }) {
  const { columns } = result;
  const [[shape], [target]] = [shapes, into.targets];
  /** @param {number} column @param {{name: string, path: number[], shape: Shape}} leaf @param {number} [position] */
  const assign = (column, leaf, position = 0) =>
    assignment(columns[column], column, leaf, into.targets[position], position, mode);
  if (into.form === "fields") {
    checkCount(into, columns);
    return {
      assignments: shapes.flatMap((field, index) => assign(index, { name: "", path: [], shape: field }, index)),
    };
  }
  if (shape.kind === "generic") return { assignments: [] };
  const indicators = planIndicators(into, shape, columns);
  const leaves = leavesOf(shape).filter(({ name }) => !name.startsWith(`${into.indicators?.component}-`));
  const readsAll = query.kind === "select" && query.items[0]?.kind === "all" && !query.items[0].qualifier;
  if (shape.kind === "table") throw invalid(`${target.text} is an internal table; write INTO TABLE`, target);
  if (into.corresponding) {
    if (shape.kind !== "structure")
      throw invalid(`CORRESPONDING FIELDS needs a structure, but ${target.text} is ${shapeText(shape)}`, target);
    const matches = columns.map(
      (column) =>
        leaves.find(({ name }) => name === fullName(column)) ?? leaves.find(({ name }) => name === column.name),
    );
    const listed = query.kind === "select" && !query.distinct && query.items.every(({ kind }) => kind === "item");
    const unmatched = matches.indexOf(undefined);
    if (unmatched >= 0 && mode > MODE.old && (listed || !matches.some(Boolean))) {
      const name = columns[unmatched].name || `for column ${unmatched + 1}, which needs an alias`;
      throw invalid(`INTO CORRESPONDING FIELDS: ${target.text} has no component ${name}`, target);
    }
    return { assignments: [...matches.flatMap((leaf, index) => (leaf ? assign(index, leaf) : [])), ...indicators] };
  }
  if (readsAll && !query.commonTables && !into.indicators) return planWholeRow(columns, shape, target);
  if (leaves.length < columns.length) {
    throw invalid(
      `The SELECT list has ${columns.length} columns, but ${target.text} has room for only ${leaves.length}`,
      target,
    );
  }
  return { assignments: [...columns.flatMap((_, index) => assign(index, leaves[index])), ...indicators] };
}

/** @param {ResultColumn[]} columns @param {Shape} shape @param {Target} target @returns {IntoPlan} */
function planWholeRow(columns, shape, target) {
  const fields = coveredFields(columns, shape, target);
  return {
    assignments: fields.map(({ path, type }, column) => ({ column, target: 0, path, from: type, to: type })),
    recut: recutter(
      columns.map(({ type }) => type),
      fields.map(({ type }) => type),
    ),
  };
}

/** @param {Into} into @param {Shape} shape @param {ResultColumn[]} columns @returns {Assignment[]} */
function planIndicators({ indicators, corresponding, targets }, shape, columns) {
  if (!indicators) return [];
  const leaves = leavesOf(shape).filter(({ name }) => name.startsWith(`${indicators.component}-`));
  return columns.map((column, index) => {
    const leaf = corresponding
      ? leaves.find(({ name }) => name === `${indicators.component}-${fullName(column)}`)
      : leaves[index];
    if (leaf?.shape.kind !== "field" || leaf.shape.type.length !== 1) {
      throw invalid(
        `${targets[0].text}-${indicators.component} needs a component of type x or c and length 1 for each column`,
        targets[0],
      );
    }
    return { column: index, target: 0, path: leaf.path, from: leaf.shape.type, to: leaf.shape.type, indicates: true };
  });
}

/**
 * @param {ResultColumn} column @param {number} index @param {{name: string, path: number[], shape: Shape}} leaf
 * @param {Target} target @param {number} position @param {number} mode @returns {Assignment[]}
 */
function assignment(column, index, { name, path, shape }, target, position, mode) {
  if (shape.kind === "generic") return [];
  if (shape.kind === "field" && isAssignable(column.type, shape.type, mode)) {
    return [{ column: index, target: position, path, from: column.type, to: shape.type }];
  }
  const label = name ? `The component ${name} of ${target.text}` : target.text;
  throw invalid(
    `${label} is ${shapeText(shape)}, which is not compatible with column ${column.name || index + 1} (${typeText(column.type)})`,
    target,
  );
}

/** @param {SqlType} from @param {SqlType} to @param {number} mode */
function isAssignable(from, to, mode) {
  const kinds = [abapKind(from), abapKind(to)];
  if (isNull(from) || kinds[0] === kinds[1] || [isNumeric, isBytes].some((is) => is(from) && is(to))) return true;
  if (isText(from) && isText(to)) return !(kinds.includes("d") && kinds.includes("t"));
  const lenient = mode === MODE.old ? ["n", "c", "string"] : ["n"];
  return [from, to].some(isNumeric) && kinds.some((kind) => lenient.includes(kind));
}
