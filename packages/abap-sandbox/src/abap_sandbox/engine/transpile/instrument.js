// Marks each statement in the generated code: for its place in a failure, for coverage, and as a step.
import { Chunk, Statements, Structures, Traversal } from "../abaplint.js";
import { describeFault, unsupported } from "../check/findings.js";
import { startOf } from "../check/unit.js";
import { patch } from "../patch.js";
import { Unsupported } from "./helpers.js";

/**
 * `counted` is true for an executable statement outside test classes.
 * @typedef {import("../check/findings.js").Place & {counted: boolean}} Mark
 */
import { stepsFor } from "./steps.js";

const BLOCKS = kinds(Structures, "If Case CaseType Do While Loop Try Select With CatchSystemExceptions Provide");
const BLOCK_PARTS = kinds(
  Statements,
  `If ElseIf Else EndIf Case CaseType When WhenType WhenOthers EndCase Do EndDo While EndWhile Loop EndLoop
   Try Catch Cleanup EndTry SelectLoop EndSelect WithLoop EndWith At AtFirst AtLast EndAt CatchSystemExceptions EndCatch
   ClassImplementation EndClass MethodImplementation EndMethod Form EndForm FunctionModule EndFunction`,
);
const DECLARATIONS = kinds(
  Statements,
  `Data DataBegin DataEnd Constant ConstantBegin ConstantEnd Static StaticBegin StaticEnd FieldSymbol Ranges Tables
   Type TypeBegin TypeEnd TypeEnum TypeEnumBegin TypeEnumEnd TypePools IncludeType Include ClassDeferred InterfaceDeferred
   ClassLocalFriends ClassDefinitionLoad InterfaceLoad Parameter SelectOption SelectionScreen Report Program FunctionPool`,
);

/** What the compilation of one object collects. */
export class Compilation {
  /** @type {Mark[]} */
  marks = [];
  /** @type {import("../check/findings.js").Finding[]} */
  findings = [];
  /** @type {import("./test_classes.js").TestClass[]} */
  testClasses = [];
  inTestClass = false;
}

/** @type {WeakMap<import("../check/unit.js").Unit, Compilation>} */
const compilations = new WeakMap();

/** @param {import("../check/unit.js").Unit} unit */
export function compilationOf(unit) {
  if (!compilations.has(unit)) compilations.set(unit, new Compilation());
  return /** @type {Compilation} */ (compilations.get(unit));
}

export function instrumentTraversal() {
  for (const traverse of ["traverseStatement", "traverseStructure"]) {
    patch(
      Traversal.prototype,
      traverse,
      (original) =>
        function (node) {
          const generate = () => original.call(this, node).getCode();
          return new Chunk(this.unit ? instrumented(node, this, generate) : generate());
        },
    );
  }
}

/**
 * @param {any} node
 * @param {any} traversal
 * @param {() => string} generate
 */
function instrumented(node, traversal, generate) {
  const kind = node.get().constructor;
  const compilation = compilationOf(traversal.unit);
  let code;
  try {
    code = generate();
  } catch (thrown) {
    const message = thrown instanceof Unsupported ? thrown.message : describeFault(thrown);
    compilation.findings.push(unsupported(node, message));
    return "";
  }
  const isStatement = node.getTokens !== undefined;
  if (!code.trim() || !(isStatement || BLOCKS.has(kind))) return code;
  const executable = !BLOCK_PARTS.has(kind) && !DECLARATIONS.has(kind);
  const start = startOf(node);
  const place = traversal.unit.placeIn(traversal.getFilename(), start.getRow(), start.getCol());
  const index = compilation.marks.push({ ...place, counted: executable && !compilation.inTestClass }) - 1;
  // A variable is made anew in each call of its procedure.
  const steps = executable || code.startsWith("let ") ? stepsFor(code) : "";
  return `/*@${index}*/${executable ? `HITS[${index}]=1;` : ""}${steps}${code}\n`;
}

/**
 * @param {any} namespace
 * @param {string} names
 */
function kinds(namespace, names) {
  return new Set(
    names.split(/\s+/).map((name) => {
      if (!namespace[name]) throw new Error(`abaplint has no ${name}`);
      return namespace[name];
    }),
  );
}
