import { Expressions, Nodes } from "../../abaplint.js";
import { Unsupported, quote } from "../helpers.js";
import { exceptionsCode } from "../objects/calls.js";
import { formOf } from "./_dynamic.js";

/**
 * @param {import("../../abaplint.js").StatementNode} node
 * @param {import("../helpers.js").Context} context
 */
export function transpile(node, context) {
  const { code } = context;
  const has = (/** @type {string} */ keyword) => node.findDirectTokenByText(keyword) !== undefined;
  if (["TASK", "UNIT", "CUSTOMER"].some(has) || node.findDirectExpression(Expressions.Destination)) {
    throw new Unsupported("Remote, update, background and customer function calls are not supported");
  }
  const parts = [];
  const actuals = [];
  let keyword = "";
  const list = node.findDirectExpression(Expressions.FunctionParameters) ?? node;
  for (const child of /** @type {any[]} */ (list.getChildren())) {
    if (child instanceof Nodes.TokenNode) {
      if (!["-", "TABLE"].includes(child.concatTokens())) keyword = child.concatTokens();
    } else if (keyword === "EXCEPTIONS") parts.push(`exceptions: ${exceptionsCode(child, context)}`);
    else if (list !== node)
      actuals.push(...child.getChildren().map((/** @type {any} */ pair) => actualCode(keyword, pair, context)));
    else if (keyword !== "FUNCTION") parts.push(`${keyword.toLowerCase()}Table: ${code(child)}`);
  }
  const name = code(node.findDirectExpression(Expressions.FunctionName)?.getFirstChild());
  return `abap.callFunction(${name}, {${[`actuals: [${actuals.join(", ")}]`, ...parts].join(", ")}});`;
}

/**
 * @param {string} keyword
 * @param {any} pair `name = value`
 * @param {import("../helpers.js").Context} context
 */
function actualCode(keyword, pair, { code }) {
  const value = pair.getLastChild();
  const name = pair.getFirstToken().getStr().toLowerCase().replace(/^!/, "");
  return `{...${quote({ keyword, name, form: formOf(value) })}, value: ${code(value)}}`;
}
