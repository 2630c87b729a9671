// An IMPORTING parameter that is passed by reference is protected at run time too. Data objects do not know how they
// were reached, so the writes that SAP refuses are found in the source: those through a field symbol or a reference
// that never points to anything else.
import { Expressions, Statements } from "../../abaplint.js";
import { upper } from "../../check/nodes.js";
import { operandAfter } from "../../clauses.js";

/** @typedef {import("../../check/unit.js").Unit} Unit */

const { Add, Append, Clear, Compute, Concatenate, Condense, Divide, Move, Multiply, Subtract, Translate } = Statements;
const ALWAYS_WRITING = [
  Add,
  Append,
  Clear,
  Compute,
  Concatenate,
  Condense,
  Divide,
  Move,
  Multiply,
  Subtract,
  Translate,
];

/** @type {WeakMap<Unit, Set<unknown>>} */
const found = new WeakMap();

/**
 * The first tokens of the targets that cannot be written.
 * @param {Unit} unit
 */
export function protectedTargets(unit) {
  if (!found.has(unit)) found.set(unit, new Set(unit.object.standard ? [] : findTargets(unit)));
  return /** @type {Set<unknown>} */ (found.get(unit));
}

/** @param {Unit} unit */
function* findTargets(unit) {
  /** @type {ReturnType<typeof originsOfPointers> | undefined} */
  let origins;
  /** @type {(variable: any, seen: any[]) => boolean} */
  const isProtected = (variable, seen) => {
    if (!variable || seen.includes(variable)) return false;
    if (!variable.getName().startsWith("<")) {
      return variable.getMeta().includes("importing") && !variable.getMeta().includes("pass_by_value");
    }
    return pointsToProtected(variable, [...seen, variable]);
  };
  /** @type {(pointer: any, seen: any[]) => boolean} */
  const pointsToProtected = (pointer, seen) =>
    (origins ??= originsOfPointers(unit)).get(pointer)?.every((origin) => isProtected(origin, seen)) ?? false;

  for (const statement of unit.statements(...ALWAYS_WRITING)) {
    const target = statement.findDirectExpression(Expressions.Target);
    if (!target) continue;
    const path = upper(target);
    const isFieldSymbol = path.startsWith("<");
    if (path.split("->").length - 1 !== (isFieldSymbol ? 0 : 1)) continue;
    const pointer = variableOf(target, unit);
    const isFollowed = isFieldSymbol || String(pointer?.getMeta()).includes("inline");
    if (isFollowed && pointsToProtected(pointer, [])) yield target.getFirstToken();
  }
}

/**
 * For each field symbol and each reference variable that is declared inline, the variables that it is pointed into.
 * An origin that is not plain to see is `undefined`.
 * @param {Unit} unit
 */
function originsOfPointers(unit) {
  /** @type {Map<any, any[]>} */
  const origins = new Map();
  for (const statement of unit.statements()) {
    const { FSTarget, LoopTarget, ReadTableTarget, Target } = Expressions;
    const [result = statement] = statement.findAllExpressionsMulti([LoopTarget, ReadTableTarget]);
    const reference = operandAfter(result, "REFERENCE INTO");
    for (const target of statement.findAllExpressionsMulti([FSTarget, Target], true)) {
      const name =
        target.findFirstExpression(Expressions.TargetFieldSymbol) ??
        target.findFirstExpression(Expressions.TargetField);
      const isFieldSymbol = target.get() instanceof FSTarget && upper(name).startsWith("<");
      if (!name || (!isFieldSymbol && /^<|->/.test(upper(target)))) continue;
      const pointer = variableOf(name, unit);
      const isPlain = isFieldSymbol || (target === reference && String(pointer?.getMeta()).includes("inline"));
      origins.set(pointer, [...(origins.get(pointer) ?? []), isPlain ? originIn(statement, unit) : undefined]);
    }
  }
  return origins;
}

/**
 * @param {import("../../abaplint.js").StatementNode} statement
 * @param {Unit} unit
 */
function originIn(statement, unit) {
  const kind = statement.get();
  const source =
    kind instanceof Statements.Assign
      ? statement.findDirectExpression(Expressions.AssignSource)?.getLastChild()
      : (kind instanceof Statements.Loop && operandAfter(statement, "LOOP AT")) ||
        (kind instanceof Statements.ReadTable && operandAfter(statement, "READ TABLE"));
  const isPlain = source && !/->|\(/.test(upper(source)) && !statement.findFirstExpression(Expressions.LoopGroupBy);
  return isPlain ? variableOf(source, unit) : undefined;
}

/**
 * @param {any} node
 * @param {Unit} unit
 */
function variableOf(node, unit) {
  return unit.scopeOf(node)?.findVariable(/^<[^>]*>/.exec(upper(node))?.[0] ?? node.getFirstToken().getStr());
}
