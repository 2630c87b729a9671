// abaplint compares an offset and a length with the length of the field only for the types c and x.
import { BasicTypes, SubstringSyntax } from "../abaplint.js";
import { patch } from "../patch.js";
import { lengthOf, mustBe } from "../typing/kinds.js";

patch(SubstringSyntax, "substringType", (original) => (whole, ...rest) => {
  const length = mustBe(whole, ["n", "d", "t"]) && lengthOf(whole);
  const asText = length && original(new BasicTypes.CharacterType(length), ...rest);
  return asText instanceof BasicTypes.VoidType ? asText : original(whole, ...rest);
});
