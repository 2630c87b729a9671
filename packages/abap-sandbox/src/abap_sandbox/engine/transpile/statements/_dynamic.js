// What the statements with a dynamic name share.
import { Expressions, Statements } from "../../abaplint.js";
import { quote } from "../helpers.js";
import { compilationOf } from "../instrument.js";
import { exceptionsCode } from "../objects/calls.js";

/** @typedef {import("../helpers.js").Context} Context */

/** @type {Record<string, string>} */
const KINDS = { EXPORTING: "E", IMPORTING: "I", CHANGING: "C", RECEIVING: "R" };

/**
 * JavaScript for the text that a part of a name stands for: the content of `(name)`, or a word as it is written.
 * @param {any} node
 * @param {Context} context
 */
export function nameCode(node, { code }) {
  if (!(node.get() instanceof Expressions.Dynamic)) return quote(node.concatTokens().toUpperCase());
  return `String(${code(node.getChildren()[1])}.get()).trimEnd()`;
}

/**
 * JavaScript for the `Caller` of runtime/dynamic/access.js.
 * @param {import("../../abaplint.js").Node} node
 * @param {Context} context
 */
export function callerCode(node, { traversal, unit }) {
  const definition = traversal.getClassDefinition(node.getFirstToken());
  const name = definition?.getName().toUpperCase();
  const localFriends = unit
    .statements(Statements.ClassLocalFriends)
    .flatMap((statement) => statement.findAllExpressions(Expressions.ClassName).slice(1));
  return quote({
    pool: traversal.buildPrefix(),
    className: name && traversal.buildInternalName(name, definition),
    isTest: compilationOf(unit).inTestClass,
    isLocalFriend: localFriends.some((friend) => friend.concatTokens().toUpperCase() === name),
  });
}

/**
 * JavaScript for the `Arguments` of runtime/dynamic/calls.js.
 * @param {any} holder the node whose children are the keywords and their parameter lists
 * @param {Context} context
 */
export function argumentsCode(holder, context) {
  const { code } = context;
  const listed = [];
  const tables = [];
  let keyword = "EXPORTING";
  let previous = "";
  for (const child of holder?.getChildren() ?? []) {
    const word = child.getChildren().length === 0 ? child.concatTokens().toUpperCase() : "";
    if (word in KINDS || word === "PARAMETER" || word === "EXCEPTION") keyword = word;
    if (previous === "TABLE") tables.push(`${keyword.toLowerCase()}Table: ${code(child)}`);
    if (child.get() instanceof Expressions.ParameterListExceptions)
      tables.push(`exceptions: ${exceptionsCode(child, context)}`);
    previous = word;
    const isList = [Expressions.ParameterListS, Expressions.ParameterListT].some((kind) => child.get() instanceof kind);
    for (const parameter of isList
      ? child.getChildren()
      : child.get() instanceof Expressions.ParameterT
        ? [child]
        : []) {
      const name = quote(parameter.getFirstToken().getStr().toUpperCase().replace(/^!/, ""));
      const value = parameter.getLastChild();
      listed.push(`[${name}, "${KINDS[keyword]}", ${code(value)}, "${formOf(value) ?? ""}"]`);
    }
  }
  return `{${[`listed: [${listed.join(", ")}]`, ...tables].join(", ")}}`;
}

/**
 * What an actual parameter is, if it is no variable and is therefore converted.
 * @param {any} value
 */
export function formOf(value) {
  const only = value.getChildren().length === 1 ? value.getFirstChild().get() : undefined;
  if (only instanceof Expressions.Constant || value.findDirectExpression(Expressions.TextElement)) return "literal";
  const isCalculated =
    [Expressions.ArithOperator, Expressions.StringTemplate].some((kind) => value.findDirectExpression(kind)) ||
    value.findDirectTokenByText("&&");
  return isCalculated ? "calculation" : undefined;
}
