// What PARAMETERS and SELECT-OPTIONS share.
import { BasicTypes, Expressions } from "../../abaplint.js";
import { shapeOf } from "../../check/nodes.js";
import { wordOf } from "../../clauses.js";
import { typeRow } from "../../dictionary/records.js";
import { resolveDefinition } from "../../dictionary/resolve.js";
import { Unsupported, quote, variableName } from "../helpers.js";

/**
 * The statement's keywords, without its operands.
 * @param {import("../../abaplint.js").StatementNode} node
 */
export function keywordsOf(node) {
  return shapeOf(node).replaceAll(" - ", "-");
}

/**
 * @param {import("../../abaplint.js").StatementNode} node
 * @param {string} keyword
 * @returns {any} what follows it
 */
export function after(node, keyword) {
  const children = node.getChildren();
  const at = children.findIndex((child) => wordOf(child) === keyword);
  return at < 0 ? undefined : children[at + 1];
}

/** @param {import("../../abaplint.js").StatementNode} node */
export function selectionName(node) {
  return (node.findDirectExpression(Expressions.FieldSub)?.concatTokens() ?? "").replace(/\(.*/, "").toUpperCase();
}

/**
 * Declares the variable, and enters it into the program's selection screen.
 * @param {import("../../abaplint.js").StatementNode} node
 * @param {import("../helpers.js").Context} context
 */
export function declareSelection(node, { code, traversal, unit }) {
  if (unit.object.type !== "PROG") throw new Unsupported("A selection screen outside a report is not supported");
  if (node.findDirectExpression(Expressions.Dynamic)) throw new Unsupported("A dynamic type is not supported here");
  const name = selectionName(node);
  const type = traversal.findCurrentScopeByToken(node.getFirstToken()).findVariable(name).getType();
  const keywords = keywordsOf(node);
  const word = (/** @type {any} */ part) => part?.concatTokens().toUpperCase();
  const isRange = type instanceof BasicTypes.TableType && keywords.startsWith("SELECT");
  const fieldType = isRange ? /** @type {any} */ (type.getRowType()).getComponentByName("LOW") : type;
  const details = {
    name,
    isRange,
    isObligatory: keywords.includes("OBLIGATORY"),
    isHidden: keywords.includes("NO-DISPLAY"),
    keepsCase: keywords.includes("LOWER CASE") || allowsLowerCase(fieldType, unit),
    radioGroup: word(node.findDirectExpression(Expressions.RadioGroupName)),
    modificationGroup: word(node.findDirectExpression(Expressions.Modif)),
    sign: word(after(node, "SIGN")),
    option: word(after(node, "OPTION")),
  };
  const [low, high] = ["DEFAULT", "TO"].map((keyword) => after(node, keyword));
  const defaults = `defaults: () => [${[low, high].filter(Boolean).map(code).join(", ")}]`;
  return `let ${variableName(name)} = ${traversal.toType(type)};
PROGRAM.screen.push({...${quote(details)}, data: ${variableName(name)}, ${defaults}});`;
}

/**
 * @param {import("../../abaplint.js").AbapType} type
 * @param {import("../../check/unit.js").Unit} unit
 */
function allowsLowerCase(type, { repository }) {
  const name = (type.getDDICName() ?? type.getQualifiedName() ?? "").toUpperCase();
  const element = repository.named(name).find((object) => object.type === "DTEL")?.definition;
  const resolved = element && resolveDefinition(element, repository);
  return !!resolved && !!typeRow(resolved).LOWERCASE;
}
