// In `method( )->name` and `CAST type( ref )->name`, abaplint takes only an object reference before the arrow,
// and does not ask whether the attribute is visible.
import { AttributeChainSyntax, AttributeNameSyntax, BasicTypes, core } from "../abaplint.js";
import { patch } from "../patch.js";

patch(AttributeChainSyntax, "runSyntax", (original) => (start, node, input, references) => {
  if (start instanceof BasicTypes.ObjectReferenceType) {
    AttributeNameSyntax.runSyntax(start, node.getFirstChild(), input, undefined, false);
  }
  const structure = start instanceof BasicTypes.DataReference ? start.getType() : undefined;
  if (!(structure instanceof BasicTypes.StructureType)) return original(start, node, input, references);
  // The components stand in for the attributes of a class.
  const [first] = node.getChildren();
  const type = structure.getComponentByName(first.concatTokens());
  if (!type) return original(start, node, input, references);
  const attribute = new core.TypedIdentifier(first.getFirstToken(), input.filename, type);
  const owner = { getAttributes: () => ({ getAll: () => [attribute], findByName: () => attribute }) };
  const scope = new Proxy(input.scope, {
    get: (real, name) =>
      name === "findObjectDefinition"
        ? (/** @type {string} */ wanted) => (wanted === attribute.getName() ? owner : real[name](wanted))
        : real[name],
  });
  return original(new BasicTypes.ObjectReferenceType(attribute), node, { ...input, scope }, references);
});
