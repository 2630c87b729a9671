// An arithmetic or bit expression as a tree. abaplint parses it as a chain: an operand, an operator, and the rest.
import { Expressions, Nodes } from "../abaplint.js";
import { wordOf } from "../clauses.js";

/** @typedef {import("../abaplint.js").ExpressionNode} ExpressionNode */
/**
 * A Source with no operator, or an operation of the runtime's arithmetics. `settings` are the arguments of a function
 * that take no part in the calculation type.
 * @typedef {{operand: ExpressionNode} | Operation} Term
 * @typedef {{operation: string, terms: Term[], settings?: Record<string, ExpressionNode>}} Operation
 */

/** @type {Record<string, [operation: string, priority: number]>} */
export const OPERATORS = {
  "BIT-OR": ["bitOr", 1],
  "BIT-XOR": ["bitXor", 2],
  "BIT-AND": ["bitAnd", 3],
  "+": ["add", 4],
  "-": ["subtract", 4],
  "*": ["multiply", 5],
  "/": ["divide", 5],
  DIV: ["div", 5],
  MOD: ["mod", 5],
  "**": ["power", 6],
};
const POWER = OPERATORS["**"][1];
/** @type {Record<string, string>} */
const PREFIXES = { "-": "negate", "+": "plus", BIT: "bitNot" };

export const GENERAL_FUNCTIONS = new Set(["abs", "sign", "ceil", "floor", "trunc", "frac"]);
export const FLOAT_FUNCTIONS = new Set("acos asin atan cos sin tan cosh sinh tanh exp log log10 sqrt".split(" "));
const NUMERIC_FUNCTIONS = new Set([
  ...GENERAL_FUNCTIONS,
  ...FLOAT_FUNCTIONS,
  "ipow",
  "nmax",
  "nmin",
  "round",
  "rescale",
]);

/** @type {WeakMap<object, Term>} */
const trees = new WeakMap();
/** @type {WeakMap<object, Operation>} */
const functionCalls = new WeakMap();
/** @type {WeakMap<object, ExpressionNode>} */
const heads = new WeakMap();

/**
 * The operators of a Source. A call of a function is an operand here.
 * @param {ExpressionNode} source
 * @returns {Term}
 */
export function operatorTreeOf(source) {
  let tree = trees.get(source);
  if (!tree) trees.set(source, (tree = parse(itemsOf(source), 0)));
  return tree;
}

/**
 * A checked Source, with its numeric functions as operations.
 * @param {ExpressionNode} source
 */
export function termOf(source) {
  return withFunctions(operatorTreeOf(source));
}

/**
 * The two sides of `&&` after a constructor expression, which abaplint checks as if it stood alone.
 * @param {ExpressionNode} source
 */
export function constructorAndRest(source) {
  const children = source.getChildren();
  if (!/^[A-Z]+$/.test(wordOf(children[0])) || wordOf(children.at(-2)) !== "&&") return undefined;
  if (!heads.has(source)) heads.set(source, sourceOf(children.slice(0, -2)));
  return /** @type {ExpressionNode[]} */ ([heads.get(source), children.at(-1)]);
}

/** @param {Term} term @returns {Term} */
function withFunctions(term) {
  if ("operand" in term) return functionCalls.get(term.operand) ?? term;
  return { ...term, terms: term.terms.map(withFunctions) };
}

/** @param {Term} term @returns {ExpressionNode[]} */
export function operandsOf(term) {
  return "operand" in term ? [term.operand] : term.terms.flatMap(operandsOf);
}

/** @param {Term} term @returns {string[]} */
export function operationsOf(term) {
  return "operand" in term ? [] : [term.operation, ...term.terms.flatMap(operationsOf)];
}

/** @param {Term} term */
export const isBitExpression = (term) => operationsOf(term).some((operation) => operation.startsWith("bit"));

/**
 * A function of one data object, such as `abs( amount )`, has a type of its own, whatever receives it.
 * @param {Term} term
 */
export function isPlainFunction(term) {
  if ("operand" in term || !(GENERAL_FUNCTIONS.has(term.operation) || FLOAT_FUNCTIONS.has(term.operation)))
    return false;
  return "operand" in term.terms[0];
}

/**
 * Notes that an operand calls a numeric function, if it does.
 * @param {ExpressionNode} operand a checked Source
 * @param {(name: import("../abaplint.js").Token) => boolean} isBuiltIn a method of the class hides a function
 */
export function noteFunctionCall(operand, isBuiltIn) {
  const chain = operand.getChildren().length === 1 && operand.findDirectExpression(Expressions.MethodCallChain);
  const call = chain && chain.getChildren().length === 1 && chain.findDirectExpression(Expressions.MethodCall);
  const operation = call ? call.getFirstToken().getStr().toLowerCase() : "";
  if (!call || !NUMERIC_FUNCTIONS.has(operation) || !isBuiltIn(call.getFirstToken())) return;
  const parameters = call.findDirectExpression(Expressions.MethodCallParam);
  const unnamed = parameters?.findDirectExpression(Expressions.Source);
  /** @type {Required<Operation>} */
  const term = { operation, terms: unnamed ? [termOf(unnamed)] : [], settings: {} };
  for (const parameter of parameters?.findDirectExpression(Expressions.ParameterListS)?.getChildren() ?? []) {
    const name = parameter.getFirstToken().getStr().toLowerCase();
    const source = /** @type {ExpressionNode} */ (parameter.getChildren().at(-1));
    if (/^(val\d?|base)$/.test(name)) term.terms.push(termOf(source));
    else term.settings[name] = source;
  }
  if (term.terms.length > 0) functionCalls.set(operand, term);
}

/**
 * @param {ExpressionNode} source
 * @returns {(Term | string)[]} operands, with operators and signs between them
 */
function itemsOf(source) {
  const items = [];
  for (let rest = source; ;) {
    const children = [...rest.getChildren()];
    const tail = children.at(-2)?.get() instanceof Expressions.ArithOperator ? children.splice(-2) : undefined;
    for (let prefix; (prefix = prefixOf(children[0])); children.splice(0, prefix === "BIT" ? 3 : 1)) items.push(prefix);
    if (children.length === 3 && wordOf(children[0]) === "(") {
      items.push(operatorTreeOf(/** @type {ExpressionNode} */ (children[1])));
    } else {
      items.push({ operand: children.length === rest.getChildren().length ? rest : sourceOf(children) });
    }
    if (!tail) return items;
    items.push(tail[0].concatTokens().toUpperCase().replaceAll(" ", ""));
    rest = /** @type {ExpressionNode} */ (tail[1]);
  }
}

/** @param {any} node */
const prefixOf = (node) => (wordOf(node) in PREFIXES ? wordOf(node) : undefined);

/** @param {any[]} children */
function sourceOf(children) {
  return new Nodes.ExpressionNode(new Expressions.Source()).setChildren(children);
}

/**
 * Takes from `items` what binds at least as tightly as `priority`.
 * @param {(Term | string)[]} items
 * @param {number} priority
 * @returns {Term}
 */
function parse(items, priority) {
  const first = /** @type {Term | string} */ (items.shift());
  // A sign is a multiplication by one, so only a power binds more tightly.
  let left = typeof first === "string" ? { operation: PREFIXES[first], terms: [parse(items, POWER)] } : first;
  while (items.length > 0) {
    const [operation, own] = OPERATORS[/** @type {string} */ (items[0])];
    if (own < priority) break;
    items.shift();
    left = { operation, terms: [left, parse(items, own === POWER ? own : own + 1)] };
  }
  return left;
}
