import { BasicTypes, Expressions, Statements } from "../../abaplint.js";
import { error } from "../../check/findings.js";
import { after, shapeOf, sourcesOf } from "../../check/nodes.js";
import { keywordBefore } from "../../clauses.js";
import { BYTES, mayBe, mayBeCharacterLike } from "../../typing/kinds.js";
import { operandOf, quotedWithType } from "../../typing/operands.js";

const { Concatenate, Condense, Find, Overlay, Replace, Shift, Split, Translate } = Statements;
const NUMERIC_AFTER = ["BY", "OFFSET", "LENGTH", "COUNT", "LINE", "FROM", "RESULTS", "SUBMATCHES"];

/**
 * The statements for strings convert nothing: they take character-like operands, or byte-like ones IN BYTE MODE.
 * @param {import("../../check/unit.js").Unit} unit
 */
export function* check(unit) {
  for (const statement of unit.statements(Concatenate, Condense, Find, Overlay, Replace, Shift, Split, Translate)) {
    const shape = shapeOf(statement);
    const inBytes = shape.includes("BYTE MODE");
    const tables = [after(statement, "TABLE"), after(statement, "LINES OF")];
    for (const operand of textOperands(statement)) {
      const { form, type } = operandOf(operand);
      const isTable = tables.includes(operand);
      if (isTable && !mayBe(type, ["table"]))
        yield error(operand, `${quotedWithType(operand)} is not an internal table`);
      const text = isTable ? (type instanceof BasicTypes.TableType ? type.getRowType() : undefined) : type;
      if (inBytes ? form === "literal" || mayBe(text, BYTES) : mayBeCharacterLike(text)) continue;
      const needed = inBytes ? "byte-like (x or xstring)" : "character-like (c, n, d, t or string)";
      yield error(operand, `${isTable ? "The lines of " : ""}${quotedWithType(operand)} must be ${needed}`);
    }
  }
}

/** @param {import("../../abaplint.js").StatementNode} statement */
function textOperands(statement) {
  const words = shapeOf(statement).split(" ");
  const operands = [...sourcesOf(statement), ...statement.findDirectExpressions(Expressions.Target)];
  const isFind = statement.get() instanceof Find;
  return operands.filter((operand) => {
    const keyword = keywordBefore(statement, operand);
    // An object can stand for a regular expression.
    const isPattern =
      statement.getChildren().indexOf(operand) === words.indexOf("_") + 1 && (isFind || words[0] === "REPLACE");
    if (isPattern && mayBe(operandOf(operand).type, ["object reference"])) return false;
    return !NUMERIC_AFTER.includes(keyword) && !(isFind && keyword === "TO");
  });
}
