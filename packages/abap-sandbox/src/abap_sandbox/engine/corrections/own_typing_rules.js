// What abaplint says of types apart from the rules that `patches/own_typing_rules.js` switches off.
const REPLACED = [
  /^Types not compatible$/,
  /^VALUE, source type /,
  /^CS operands must be character-like/,
  /^Implicit or explicit index operation on hashed table/,
  /^INDEX on hashed table not possible$/,
  /^Source type not compatible$/,
  /^Incompatible, target not character like$/,
  /^Predicate function .* cannot be the operand of a comparison/,
  /^Contains unknown, RETURNING parameter must be/,
  /^Sorted table, already sorted$/,
  / cannot be changed as a whole inside a LOOP over it$/,
];

/**
 * Our own checks say the same with the types in the message, and know the cases that SAP allows.
 * @param {import("../check/findings.js").Finding} finding
 */
export function correct({ message }) {
  return REPLACED.some((pattern) => pattern.test(message)) ? null : undefined;
}
