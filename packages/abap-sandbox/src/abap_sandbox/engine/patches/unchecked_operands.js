// abaplint has no check for these statements, so it would not look at their operands at all.
import { Expressions, Statements, TypeInference, core } from "../abaplint.js";
import { patch } from "../patch.js";

const { FreeMemory, NewPage, Overlay, Position, SetCountry, Skip } = Statements;
const UNCHECKED = new Set([FreeMemory, NewPage, Overlay, Position, SetCountry, Skip]);

patch(
  core.SyntaxLogic.prototype,
  "updateScopeStatement",
  (original) =>
    function (node) {
      original.call(this, node);
      if (!UNCHECKED.has(node.get().constructor)) return;
      const input = { scope: this.scope, filename: this.currentFile.getFilename(), issues: this.issues };
      for (const source of node.findDirectExpressions(Expressions.Source))
        TypeInference.Source.runSyntax(source, input);
      for (const target of node.findDirectExpressions(Expressions.Target))
        TypeInference.Target.runSyntax(target, input);
    },
);
