import { Expressions, Statements } from "../../abaplint.js";
import { error } from "../../check/findings.js";
import { expressionsInClasses, shapeOf, statementsInClasses, upper } from "../../check/nodes.js";

/** @type {[keyof typeof Statements, RegExp, string][]} the statement, the shape that is refused, and what to say */
const FORBIDDEN = [
  ["Tables", /^/, "TABLES; declare a work area with DATA"],
  ["OnChange", /^/, "ON CHANGE OF; compare with the last value"],
  ["Local", /^/, "LOCAL"],
  ["Parameter", /^/, "PARAMETERS"],
  ["SelectOption", /^/, "SELECT-OPTIONS"],
  ["Stop", /^/, "STOP; use RETURN"],
  ["AddCorresponding", /^/, "ADD-CORRESPONDING"],
  ["SubtractCorresponding", /^/, "SUBTRACT-CORRESPONDING"],
  ["Add", / THEN /, "ADD ... THEN ... UNTIL"],
  ["Move", /PERCENTAGE/, "MOVE ... PERCENTAGE"],
  ["Do", /VARYING/, "DO ... VARYING"],
  ["FieldSymbol", /^FIELD - SYMBOLS _ (STRUCTURE|[.,])/, "A field symbol without a type; add TYPE any"],
  ["DataBegin", /OCCURS/, "OCCURS; use TYPE STANDARD TABLE OF"],
  ["Append", /^APPEND _ [.,]/, "APPEND without TO"],
  ["Collect", /^COLLECT _ [.,]/, "COLLECT without INTO"],
  ["InsertInternal", /^INSERT TABLE /, "INSERT TABLE; use INSERT ... INTO TABLE"],
  ["ModifyInternal", /^(?!.* FROM )/, "MODIFY without FROM"],
  ["ReadTable", /WITH KEY =/, "WITH KEY = ...; use WITH KEY table_line = ..."],
  ["Perform", /^PERFORM _ (?!IN PROGRAM)/, "PERFORM of a local subroutine; call a method"],
];

/**
 * Classes forbid many old forms that a report may still use.
 * @param {import("../../check/unit.js").Unit} unit
 */
export function* check(unit) {
  const isInClassPool = unit.object.type === "CLAS";
  for (const { statement } of statementsInClasses(unit)) {
    const found = FORBIDDEN.find(
      ([kind, shape]) =>
        statement.get() instanceof /** @type {any} */ (Statements[kind]) && shape.test(shapeOf(statement)),
    );
    const problem = found && (found[0] !== "Perform" || isInClassPool) ? found[2] : keylessRead(statement);
    if (problem) yield error(statement, `Not allowed in a class: ${problem}`);
  }
  for (const { node, statement } of expressionsInClasses(unit, Expressions.TypeTable, Expressions.CompareOperator)) {
    const problem = obsoletePart(node);
    if (problem) yield error(statement, `Not allowed in a class: ${problem}`);
  }
}

/** @param {import("../../abaplint.js").ExpressionNode} node */
function obsoletePart(node) {
  if (/OCCURS|HEADER LINE/.test(shapeOf(node))) return "OCCURS and WITH HEADER LINE; declare a table and a work area";
  return ["><", "=<", "=>"].includes(upper(node)) && `The operator ${upper(node)}; use <>, <= or >=`;
}

/** @param {import("../../abaplint.js").StatementNode} statement */
function keylessRead(statement) {
  const isKeyedBySource =
    statement.get() instanceof Statements.ReadTable &&
    /WITH KEY _/.test(shapeOf(statement)) &&
    !statement.findDirectExpression(Expressions.ComponentCompareSimple);
  return isKeyedBySource ? "WITH KEY without a component; use WITH KEY table_line = ..." : undefined;
}
