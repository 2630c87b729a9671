// Reading statements and expressions.
import { Expressions, Nodes, Statements, Structures } from "../abaplint.js";
import { operandAfter, wordOf } from "../clauses.js";

/** @typedef {import("../abaplint.js").ExpressionNode} ExpressionNode */
/** @typedef {import("../abaplint.js").StatementNode} StatementNode */
/** @typedef {ExpressionNode | StatementNode} Parent */

const { SimpleSource1, SimpleSource2, SimpleSource3, SimpleSource4, Source } = Expressions;

/**
 * The node's own operands in read positions.
 * @param {Parent | undefined} node
 */
export function sourcesOf(node) {
  return node?.findDirectExpressionsMulti([Source, SimpleSource1, SimpleSource2, SimpleSource3, SimpleSource4]) ?? [];
}

/**
 * The node's own keywords in upper case, with a `_` for each expression: `READ TABLE _ INDEX _ _ .`
 * @param {Parent} node
 */
export function shapeOf(node) {
  return node
    .getChildren()
    .map((child) => wordOf(child) || "_")
    .join(" ");
}

/**
 * The child that comes right after these keywords of the node itself.
 * @param {Parent | undefined} node
 * @param {string} keywords in upper case, such as `INTO TABLE`
 * @returns {ExpressionNode | undefined}
 */
export function after(node, keywords) {
  return node && operandAfter(node, keywords);
}

/** @param {{concatTokens(): string} | undefined} node */
export function upper(node) {
  return node?.concatTokens().toUpperCase() ?? "";
}

/** @typedef {{statement: StatementNode, owner: string, method?: string}} ClassStatement */

/** @type {WeakMap<object, Map<StatementNode | undefined, ClassStatement>>} */
const classStatements = new WeakMap();

/**
 * Each statement inside the definition or implementation of a class or interface, with the name of that.
 * @param {import("./unit.js").Unit} unit
 */
export function statementsInClasses(unit) {
  return [...classStatementsOf(unit).values()];
}

/**
 * The expressions of these kinds inside a class or interface, each with what its statement has.
 * @param {import("./unit.js").Unit} unit
 * @param {...Function} kinds
 */
export function expressionsInClasses(unit, ...kinds) {
  return unit.expressions(...kinds).flatMap((node) => {
    const place = classStatementOf(node, unit);
    return place ? [{ node, ...place }] : [];
  });
}

/**
 * @param {ExpressionNode} node
 * @param {import("./unit.js").Unit} unit
 */
export function classStatementOf(node, unit) {
  return classStatementsOf(unit).get(unit.statementOf(node));
}

/** @param {import("./unit.js").Unit} unit */
function classStatementsOf(unit) {
  let found = classStatements.get(unit);
  if (found) return found;
  classStatements.set(unit, (found = new Map()));
  const { ClassDefinition, ClassImplementation, Interface } = Structures;
  for (const structure of unit.structures(ClassDefinition, ClassImplementation, Interface)) {
    const statements = structure.findAllStatementNodes();
    const owner = declaredName(statements[0]);
    let method;
    for (const statement of statements) {
      if (statement.get() instanceof Statements.MethodImplementation) method = declaredName(statement);
      found.set(statement, { statement, owner, method });
    }
  }
  return found;
}

/**
 * The first expression of a declaring statement, in upper case.
 * @param {StatementNode} statement
 */
export function declaredName(statement) {
  return upper(statement.getChildren().find((child) => child instanceof Nodes.ExpressionNode));
}
