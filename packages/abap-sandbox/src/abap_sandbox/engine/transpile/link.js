// From an object type's generated code to a script, or to the reason why it cannot run.
import { Script } from "node:vm";
import { UniqueIdentifier } from "../abaplint.js";
import { withPlace } from "../check/check.js";
import { synchronous } from "../execute/synchronous.js";
import { compilationOf } from "./instrument.js";
import { unmask, withMaskedLiterals } from "./literals.js";
import { withCountedLoops } from "./loops.js";

/** @typedef {import("../check/findings.js").Finding} Finding */

/**
 * @typedef {object} Program
 * @property {Script} script gives a function that takes the array of coverage flags and loads the object
 * @property {string} filename the script's name in a stack trace
 * @property {string} code
 * @property {import("./instrument.js").Mark[]} marks
 * @property {import("./test_classes.js").TestClass[]} testClasses
 */

// How the transpiler says in its output that it has given up.
const GAPS =
  /throw new Error\(["`]([^"`\n]*(?:[Tt]odo|not supported|Void type|Unknown type)[^"`\n]*)|\b((?:(?:Component)?Compare|AttributeChain|MethodCallChainTranspiler|type)Todo\w*)|return (eval)\(/g;

/**
 * @param {import("../check/unit.js").Unit} unit
 * @param {(unit: import("../check/unit.js").Unit) => string} compile
 * @returns {{program?: Program, findings: Finding[]}}
 */
export function link(unit, compile) {
  UniqueIdentifier.reset();
  const body = withCountedLoops(synchronous(withMaskedLiterals(() => compile(unit))));
  const code = unmask(`(function (HITS) {"use strict"; const MODELS = [];\n${body}\n})`);
  const { marks, testClasses, findings } = compilationOf(unit);
  /** @type {(offset: number, reason: string) => void} */
  const reportGap = (offset, reason) => {
    const { counted, ...place } = markAt({ code, marks }, offset) ?? { counted: false };
    findings.push({ ...place, severity: "unsupported", message: `The engine cannot run this statement (${reason})` });
  };
  for (const gap of code.matchAll(GAPS)) reportGap(gap.index, gap[1] ?? gap[2] ?? "a dynamic clause");
  if (findings.length === 0) {
    const filename = `${unit.object.type} ${unit.object.name}`;
    try {
      return { program: { script: new Script(code, { filename }), filename, code, marks, testClasses }, findings };
    } catch (thrown) {
      const line = Number(/:(\d+)\n/.exec(/** @type {Error} */ (thrown).stack ?? "")?.[1]);
      reportGap(code.split("\n", line).join("\n").length, String(thrown));
    }
  }
  return { findings: findings.map((finding) => withPlace(finding, unit)) };
}

/**
 * The statement that an offset in the generated code belongs to.
 * @param {Pick<Program, "code" | "marks">} program
 * @param {number} offset
 * @returns {import("./instrument.js").Mark | undefined}
 */
export function markAt({ code, marks }, offset) {
  const start = code.lastIndexOf("/*@", offset);
  return start < 0 ? undefined : marks[parseInt(code.slice(start + 3, start + 12))];
}
