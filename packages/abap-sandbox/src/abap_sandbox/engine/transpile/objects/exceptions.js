import { Expressions } from "../../abaplint.js";
import { quote } from "../helpers.js";
import { creationCode } from "./calls.js";
import { messageCode } from "./messages.js";

/**
 * The expression for RAISE EXCEPTION, RAISE SHORTDUMP or THROW.
 * @param {any} node
 * @param {import("../helpers.js").Context} context
 */
export function signalCode(node, context) {
  const className = node.findDirectExpression(Expressions.ClassName)?.concatTokens();
  const message = messageCode(node, context);
  const children = message ? node.findDirectExpressions(Expressions.ParameterListS) : node.getChildren();
  const parameters = { getChildren: () => children, getFirstToken: () => node.getFirstToken() };
  const created = className
    ? creationCode(className, parameters, context)
    : `abap.raisedAgain(${context.code(node.getChildren().at(-2))})`;
  const names = (node.findDirectExpression(Expressions.ParameterListS)?.getChildren() ?? []).map(
    (/** @type {any} */ parameter) => quote(parameter.getFirstToken().getStr().toUpperCase()),
  );
  const exception = message ? `abap.withMessage(${message}, ${created}, [${names.join(", ")}])` : created;
  if (node.findDirectTokenByText("SHORTDUMP")) return `abap.shortDump(${exception})`;
  return `abap.signal(${exception}, ${Boolean(node.findDirectTokenByText("RESUMABLE"))})`;
}
