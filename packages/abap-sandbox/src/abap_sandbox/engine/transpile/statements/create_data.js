import { Expressions, Nodes } from "../../abaplint.js";
import { operandAfter } from "../../clauses.js";
import { namedTypes } from "../../patches/named_types.js";
import { Unsupported, quote } from "../helpers.js";
import { placeCode, typeNameCode } from "../objects/types.js";

/**
 * @param {import("../../abaplint.js").StatementNode} node
 * @param {import("../helpers.js").Context} context
 */
export function transpile(node, context) {
  const { code } = context;
  const has = (/** @type {string} */ keyword) => node.findDirectTokenByText(keyword) !== undefined;
  const after = (/** @type {string} */ keyword) => operandAfter(node, keyword);
  const [target, operand] = node.getChildren().filter((child) => child instanceof Nodes.ExpressionNode);
  const isDynamic = operand?.get() instanceof Expressions.Dynamic;
  if (has("AREA") || (has("LIKE") && isDynamic))
    throw new Unsupported("CREATE DATA with AREA HANDLE or LIKE (name) is not supported");

  const options = [`isLine: ${has("LINE")}`];
  if (has("HANDLE")) options.push(`model: abap.typeOfHandle(${code(operand)})`);
  else if (has("LIKE")) options.push(`model: ${code(operand)}`);
  else if (isDynamic || /^[CNPX]$/i.test(operand?.concatTokens() ?? "")) {
    options.push(`name: ${typeNameCode(operand, context)}, isReference: ${has("REF")}`);
    options.push(`place: ${isDynamic ? placeCode(node, context) : "{}"}`);
  } else if (operand) options.push(`model: ${context.traversal.toType(namedTypes.get(node))}`);
  for (const keyword of ["LENGTH", "DECIMALS"].filter(has))
    options.push(`${keyword.toLowerCase()}: ${code(after(keyword))}`);
  if (has("TABLE")) {
    const key = {
      kind: ["SORTED", "HASHED"].find(has) ?? "STANDARD",
      isUnique: has("UNIQUE") && !has("NON"),
      keyType: has("EMPTY") ? "EMPTY" : has("KEY") && !has("DEFAULT") ? "USER" : "DEFAULT",
      fields: node.findDirectExpressions(Expressions.Field).map((field) => field.concatTokens().toUpperCase()),
    };
    const names =
      after("KEY")?.get() instanceof Expressions.Dynamic ? typeNameCode(after("KEY"), context) : "undefined";
    options.push(`table: {...${quote(key)}, names: ${names}}`);
  }
  return `abap.createData(${code(target)}, {${options.join(", ")}});`;
}
