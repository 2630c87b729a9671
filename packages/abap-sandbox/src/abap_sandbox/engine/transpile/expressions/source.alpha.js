// ALPHA fills the length of the parameter or component that receives the template.
import { lengthOf, mustBe } from "../../typing/kinds.js";
import { expectedTypeOf } from "../helpers.js";
import { embedded, loneAlphaOf } from "./_embedded.js";

/**
 * @param {import("../../abaplint.js").ExpressionNode} node
 * @param {import("../helpers.js").Context} context
 */
export function transpile(node, context) {
  const part = loneAlphaOf(node);
  const type = part && (context.args[0] ?? expectedTypeOf(node));
  const length = mustBe(type, ["c", "n"]) && lengthOf(type);
  if (!length) return undefined;
  return `new abap.types.String().set(${embedded(part, context, [`target: ${length}`])})`;
}
