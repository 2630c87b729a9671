// A CURR field holds an amount in the smallest unit of its currency, wherever the field has its decimal point.
import { CURRENCIES_BY_DECIMALS } from "../numbers/currencies.js";
import { unsupported } from "../sql/errors.js";
import { DECFLOAT34 } from "../sql/types.js";
import { textLiteral } from "./syntax/literals.js";

/** @import { Expression, SqlType } from "../sql/tree.js" */

/**
 * The amount as a DECFLOAT34 with the decimal point where its currency has it.
 * @param {Expression} amount
 * @param {SqlType} type
 * @param {import("./branch_scope.js").BranchScope} scope
 * @returns {Expression}
 */
export function amountInCurrency(amount, type, scope) {
  const { at } = amount;
  const reference = amount.kind === "column" && scope.measureOf(amount).reference;
  if (!reference) throw unsupported("converting an amount whose currency is not a field beside it", amount);
  /** @type {(decimals: number) => Expression} */
  const shifted = (decimals) => {
    const shift = type.decimals - decimals;
    const value = { digits: 10n ** BigInt(Math.max(shift, 0)), scale: Math.max(-shift, 0) };
    const right = /** @type {const} */ ({ kind: "literal", type: DECFLOAT34, value, typed: true });
    return { kind: "arithmetic", operator: "*", left: amount, right, at };
  };
  const branches = [...CURRENCIES_BY_DECIMALS].map(([decimals, codes]) => {
    const values = codes.map((code) => textLiteral(code, at));
    return {
      when: /** @type {const} */ ({ kind: "inList", operand: { ...amount, name: reference }, values }),
      then: shifted(decimals),
    };
  });
  return { kind: "case", branches, otherwise: shifted(2), at };
}
