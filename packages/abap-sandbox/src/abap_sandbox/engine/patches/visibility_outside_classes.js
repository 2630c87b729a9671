// abaplint lets the code of a report, a subroutine or a function module reach private and protected members.
import { ObjectOriented, core } from "../abaplint.js";
import { patch } from "../patch.js";

const OUTSIDE = [core.ScopeType.Program, core.ScopeType.Form, core.ScopeType.FunctionModule];
const NO_CLASS = "-";

patch(
  ObjectOriented.prototype,
  "memberNotVisible",
  (original) =>
    function (visibility, holder, owner, user) {
      const outsider = OUTSIDE.includes(this.scope.getType()) ? NO_CLASS : undefined;
      return original.call(this, visibility, holder, owner, user ?? outsider);
    },
);
