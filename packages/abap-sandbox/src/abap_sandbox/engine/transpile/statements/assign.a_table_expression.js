import { Expressions } from "../../abaplint.js";
import { hasPhrase, operandAfter } from "../../clauses.js";
import { variableName } from "../helpers.js";
import { objectCode } from "../tables/operands.js";
import { optionalRowCode } from "../tables/table_expressions.js";

/**
 * A table expression without a hit sets sy-subrc here, and leaves the field symbol as it is.
 * @param {import("../../abaplint.js").StatementNode} node
 * @param {import("../helpers.js").Context} context
 */
export function transpile(node, context) {
  const [source, ...others] = node.findDirectExpression(Expressions.AssignSource)?.getChildren() ?? [];
  const isPlain =
    others.length === 0 && !["CASTING", "TYPE", "DECIMALS", "RANGE", "INCREMENT"].some((word) => hasPhrase(node, word));
  const row =
    isPlain &&
    !source.concatTokens().endsWith(")") &&
    !source.concatTokens().endsWith("*") &&
    optionalRowCode(source, context);
  if (!row) return undefined;
  const target = operandAfter(node, "TO");
  const name = variableName(target.findFirstExpression(Expressions.TargetFieldSymbol).concatTokens());
  const isInline = target.findDirectExpression(Expressions.InlineFS) !== undefined;
  return `abap.tables.assignLine(${name}, ${row}, ${objectCode({ isInline, elseUnassign: hasPhrase(node, "UNASSIGN") })});`;
}
