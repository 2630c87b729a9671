// abaplint knows no LET after THEN or ELSE, and passes over the operands of THROW, which are those of RAISE EXCEPTION.
// Its check of SWITCH also knows no LET at the start, and wants each WHEN in the result's type.
import { Grammar, ConditionalSyntax, Expressions, Nodes, TableSyntax, TypeInference } from "../abaplint.js";
import { patch } from "../patch.js";

const { alt, altPrio, opt, optPrio, plus, plusPrio, seq, star } = Grammar;
const { Cond, Let, Source, Throw } = Expressions;

patch(Expressions.CondBody.prototype, "getRunnable", () => () => {
  const result = seq(optPrio(Let), altPrio(Throw, Source));
  const branch = seq("WHEN", altPrio(Cond, Source), "THEN", result);
  return seq(optPrio(Let), plusPrio(branch), optPrio(seq("ELSE", result)));
});

patch(Expressions.SwitchBody.prototype, "getRunnable", () => () => {
  const result = seq(optPrio(Let), alt(Source, Throw));
  const branch = seq("WHEN", Source, star(seq("OR", Source)), "THEN", result);
  return seq(opt(Let), Source, plus(branch), opt(seq("ELSE", result)));
});

for (const body of [ConditionalSyntax.CondBody, ConditionalSyntax.SwitchBody])
  patch(body, "runSyntax", () => checkBody);

/**
 * @param {any} node
 * @param {any} input
 * @param {any} targetType
 */
function checkBody(node, input, targetType) {
  let [keyword, type, hasHelpers, resultHasHelpers] = ["", undefined, false, false];
  for (const child of node?.getChildren() ?? []) {
    const kind = child.get();
    if (child instanceof Nodes.TokenNode) keyword = child.concatTokens().toUpperCase();
    else if (kind instanceof Let && keyword) resultHasHelpers = ConditionalSyntax.Let.runSyntax(child, input);
    else if (kind instanceof Let) hasHelpers = ConditionalSyntax.Let.runSyntax(child, input);
    else if (kind instanceof Cond) TableSyntax.Cond.runSyntax(child, input);
    else if (keyword !== "THEN" && keyword !== "ELSE") TypeInference.Source.runSyntax(child, input);
    else {
      if (kind instanceof Throw) new ConditionalSyntax.Raise().runSyntax(child, input);
      /** @type {any} */
      const found =
        kind instanceof Source ? TypeInference.Source.runSyntax(child, input, targetType ?? type) : undefined;
      type ??= found;
      if (resultHasHelpers) input.scope.pop(child.getLastToken().getEnd());
      resultHasHelpers = false;
    }
  }
  if (hasHelpers) input.scope.pop(node.getLastToken().getEnd());
  return type;
}
