// Puts the files in statements/, structures/ and expressions/ in front of the transpiler's own classes.
import * as abaplint from "../abaplint.js";
import { modulesIn } from "../discover.js";
import { patch } from "../patch.js";
import { instrumentTraversal } from "./instrument.js";
import { guardStockCode } from "./vetted.js";

/** @typedef {(node: any, context: import("./helpers.js").Context) => string | undefined} Override */

const { Chunk, Traversal } = abaplint;

const FOLDERS = [
  ["statements", "traverseStatement", abaplint.Statements, abaplint.StockStatements],
  ["structures", "traverseStructure", abaplint.Structures, abaplint.StockStructures],
  ["expressions", "traverseExpression", abaplint.Expressions, abaplint.StockExpressions],
];

export async function installOverrides() {
  guardStockCode();
  for (const [folder, traverse, kinds, stockClasses] of FOLDERS) {
    /** @type {Map<unknown, Override[]>} */
    const byKind = new Map();
    // Each is put in front of those before it, and the first in the alphabet is to be asked first.
    for (const { name, module } of (await modulesIn(`transpile/${folder}`)).reverse()) {
      const wanted = name.split(".")[0].replaceAll("_", "");
      const kind = Object.keys(kinds).find((candidate) => candidate.toLowerCase() === wanted);
      if (!kind) throw new Error(`transpile/${folder}/${name}.js is not named after one of abaplint's ${folder}`);
      const stockClass = stockClasses[`${kind}Transpiler`];
      if (stockClass) overrideStockClass(stockClass, module.transpile);
      else byKind.set(kinds[kind], [module.transpile, ...(byKind.get(kinds[kind]) ?? [])]);
    }
    overrideTraversal(traverse, byKind);
  }
  instrumentTraversal();
}

/**
 * The transpiler's classes call each other directly, so the class is the one place that every call passes.
 * @param {any} stockClass
 * @param {Override} transpile
 */
function overrideStockClass(stockClass, transpile) {
  patch(
    stockClass.prototype,
    "transpile",
    (original) =>
      function (node, traversal, ...args) {
        return apply(transpile, node, traversal, this, args, () => original.call(this, node, traversal, ...args));
      },
  );
}

/**
 * @param {string} traverse
 * @param {Map<unknown, Override[]>} byKind for the kinds that the transpiler has no class for
 */
function overrideTraversal(traverse, byKind) {
  patch(
    Traversal.prototype,
    traverse,
    (original) =>
      function (node) {
        const overrides = byKind.get(node.get().constructor) ?? [];
        /** @type {(at: number) => any} */
        const ask = (at) =>
          overrides[at] ? apply(overrides[at], node, this, {}, [], () => ask(at + 1)) : original.call(this, node);
        return ask(0);
      },
  );
}

/**
 * @param {Override} transpile
 * @param {any} node
 * @param {any} traversal
 * @param {any} stock
 * @param {any[]} args
 * @param {() => any} next
 */
function apply(transpile, node, traversal, stock, args, next) {
  const code = transpile(node, {
    code: (child) => traversal.traverse(child).getCode(),
    next: () => next().getCode(),
    unit: traversal.unit,
    traversal,
    stock,
    args,
  });
  return code === undefined ? next() : new Chunk(code);
}
