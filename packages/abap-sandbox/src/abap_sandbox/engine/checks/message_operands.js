// Only IF_T100_DYN_MSG has attributes for the operands of an exception's message.
import { Expressions, Statements } from "../abaplint.js";
import { error } from "../check/findings.js";
import { classesOf } from "../typing/classes.js";

/** @param {import("../check/unit.js").Unit} unit */
export function* check(unit) {
  for (const raising of [...unit.statements(Statements.Raise), ...unit.expressions(Expressions.Throw)]) {
    const name = raising.findDirectExpression(Expressions.ClassName)?.concatTokens();
    const hasWith = raising.findDirectExpression(Expressions.RaiseWith) ?? raising.findDirectTokenByText("WITH");
    const addition = hasWith ? "MESSAGE ... WITH" : raising.findDirectTokenByText("USING") && "USING MESSAGE";
    if (name && addition && classesOf(unit).isA(name, "IF_T100_DYN_MSG") === false) {
      yield error(raising, `${addition} needs IF_T100_DYN_MSG, which ${name.toUpperCase()} does not implement`);
    }
  }
}
