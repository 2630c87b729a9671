// Reading the keywords and operands that are direct children of a node. abaplint's own search also looks inside them.
import { Nodes } from "./abaplint.js";

/** @typedef {import("./abaplint.js").Node} Node */

/**
 * The keyword that a child is, in upper case; the empty text for an operand.
 * @param {Node | undefined} child
 */
export function wordOf(child) {
  return child instanceof Nodes.TokenNode ? child.getFirstToken().getStr().toUpperCase() : "";
}

/**
 * @param {Node} node
 * @param {string} phrase keywords with a blank between them
 */
export function hasPhrase(node, phrase) {
  return endsOf(node, phrase).length > 0;
}

/**
 * The operands between a phrase and the next keyword.
 * @param {Node} node
 * @param {string} phrase
 * @returns {any[]}
 */
export function operandsAfter(node, phrase) {
  const [start] = endsOf(node, phrase).filter(
    (end) => end < node.getChildren().length && !wordOf(node.getChildren()[end]),
  );
  if (start === undefined) return [];
  const rest = node.getChildren().slice(start);
  const end = rest.findIndex(wordOf);
  return end < 0 ? rest : rest.slice(0, end);
}

/**
 * @param {Node} node
 * @param {string} phrase
 * @returns {any}
 */
export function operandAfter(node, phrase) {
  return operandsAfter(node, phrase)[0];
}

/**
 * The last keyword before one of the node's operands.
 * @param {Node} node
 * @param {Node} operand
 */
export function keywordBefore(node, operand) {
  const children = node.getChildren();
  return wordOf(children.slice(0, children.indexOf(operand)).findLast(wordOf));
}

/**
 * @param {Node} node
 * @param {string} phrase
 */
function endsOf(node, phrase) {
  const [words, children] = [phrase.split(" "), node.getChildren()];
  const ends = [];
  for (let start = 0; start + words.length <= children.length; start++) {
    if (words.every((word, at) => wordOf(children[start + at]) === word)) ends.push(start + words.length);
  }
  return ends;
}
