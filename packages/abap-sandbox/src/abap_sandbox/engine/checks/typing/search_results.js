import { BasicTypes, Expressions, Statements } from "../../abaplint.js";
import { error } from "../../check/findings.js";
import { after, shapeOf } from "../../check/nodes.js";
import { keywordBefore } from "../../clauses.js";
import { ELEMENTARY, mayBe, mayBeCharacterLike } from "../../typing/kinds.js";
import { operandOf, quotedWithType } from "../../typing/operands.js";

/**
 * Where FIND and REPLACE can put what they found.
 * @param {import("../../check/unit.js").Unit} unit
 */
export function* check(unit) {
  for (const statement of unit.statements(Statements.Find, Statements.Replace)) {
    const shape = shapeOf(statement);
    const results = after(statement, "RESULTS");
    const { type } = operandOf(results);
    if (results && !mayBe(type instanceof BasicTypes.TableType ? type.getRowType() : type, ["structure"])) {
      const needed = shape.startsWith("FIND") ? "match_result or match_result_tab" : "repl_result or repl_result_tab";
      yield error(results, `RESULTS needs the type ${needed}, not ${quotedWithType(results)}`);
    }
    if (results && /(MATCH|REPLACEMENT) (LINE|OFFSET|LENGTH)/.test(shape)) {
      yield error(results, "RESULTS cannot be combined with the additions for a single line, offset or length");
    }

    for (const target of shape.includes("SUBMATCHES") ? statement.findDirectExpressions(Expressions.Target) : []) {
      const keyword = keywordBefore(statement, target);
      const own = operandOf(target).type;
      if (keyword !== "SUBMATCHES" || mayBe(own, ELEMENTARY) || mayBeCharacterLike(own)) continue;
      yield error(target, `SUBMATCHES needs one variable for each group, not ${quotedWithType(target)}`);
    }
  }
}
