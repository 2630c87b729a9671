// Gives arithmetic expressions, numeric functions and numeric literals the static types that SAP gives them.
import { BasicTypes, DDIC, Expressions, Rearranger, TranspileTypes, TypeInference, core } from "../abaplint.js";
import { StringTemplateSyntax, TableExpressionSyntax, syntaxIssue } from "../abaplint.js";
import { numericLiteral, operandType, staticTypeOf } from "../arithmetic/calculation_type.js";
import {
  constructorAndRest,
  isBitExpression,
  noteFunctionCall,
  operandsOf,
  operatorTreeOf,
  termOf,
} from "../arithmetic/terms.js";
import { patch } from "../patch.js";
import { noteTypes } from "../static_types.js";
import { setTargetType } from "../transpile/targets.js";
import { mayBeCharacterLike } from "../typing/kinds.js";

const { Constant, Source } = TypeInference;
const NO_NUMBERS = ["Table", "ObjectReference", "GenericObjectReference", "UTCLong", "Enum"]
  .map((name) => /** @type {any} */ (BasicTypes)[`${name}Type`])
  .concat(BasicTypes.DataReference);

/** @type {WeakSet<object>} abaplint wants these as strings, but an embedded expression has no target. */
const embedded = new WeakSet();

patch(StringTemplateSyntax, "runSyntax", (original) => (node, ...rest) => {
  for (const part of node.findDirectExpressions(Expressions.StringTemplateSource)) embedded.add(part.getFirstChild());
  return original.call(StringTemplateSyntax, node, ...rest);
});

// abaplint wants an index in the type of the table's rows.
patch(TableExpressionSyntax, "runSyntax", (original) => (node, ...rest) => {
  const index = node?.getChildren().at(-2);
  const isIndex = index?.get() instanceof Expressions.Source && !node.findDirectTokenByText("=");
  if (isIndex) setTargetType(index, BasicTypes.IntegerType.get());
  return original.call(TableExpressionSyntax, node, ...rest);
});

patch(Source, "runSyntax", (original) => (node, input, wanted, ...rest) => {
  const expected = embedded.has(node) ? undefined : wanted;
  const tree = node?.get() instanceof Expressions.Source ? operatorTreeOf(node) : undefined;
  if (!tree || isBitExpression(tree)) return original.call(Source, node, input, expected, ...rest);
  let type;
  const joined = constructorAndRest(node);
  if (joined) {
    for (const side of joined) Source.runSyntax(side, input);
    type = BasicTypes.StringType.get();
  } else if ("operand" in tree) {
    type = original.call(Source, node, input, expected, ...rest);
    noteFunctionCall(node, (name) => isBuiltIn(name, input));
  } else {
    for (const operand of operandsOf(tree)) checkOperand(operand, input);
  }
  const term = termOf(node);
  if ("operation" in term) type = staticTypeOf(term);
  noteTypes(node, type, expected);
  return type;
});

/** @param {any} operand @param {any} input */
function checkOperand(operand, input) {
  const type = operandType(Source.runSyntax(operand, input));
  const isOtherStructure = type instanceof BasicTypes.StructureType && !mayBeCharacterLike(type);
  if (!isOtherStructure && !NO_NUMBERS.some((kind) => type instanceof kind)) return;
  const message = `"${operand.concatTokens()}" cannot be converted to a number, so it cannot be an operand of a calculation`;
  input.issues.push(syntaxIssue(input, operand.getFirstToken(), message));
}

/** @param {import("../abaplint.js").Token} name @param {any} input */
function isBuiltIn(name, input) {
  const isCall = (/** @type {any} */ { position, referenceType }) =>
    referenceType === core.ReferenceType.BuiltinMethodReference && position.getToken() === name;
  return input.scope.current.getData().references.findLast(isCall) !== undefined;
}

patch(Constant, "runSyntax", (original) => (node, ...rest) => {
  const integer = node.findDirectExpression(Expressions.Integer);
  const length = integer && numericLiteral(integer.concatTokens()).packedLength;
  if (!length) return original.call(Constant, node, ...rest);
  const type = new BasicTypes.PackedType(length, 0, { derivedFromConstant: true });
  noteTypes(node, type);
  return type;
});

// The transpiler regroups operators in a way that loses signs and the direction of `**`; arithmetic/terms.js does it.
for (const name of ["flatten", "rebuild"]) patch(Rearranger.prototype, name, () => (node) => node);

// abaplint has one type for INT1, INT2 and INT4.
patch(
  DDIC.prototype,
  "textToType",
  (original) =>
    function (input) {
      const type = original.call(this, input);
      const bytes = /^INT([12])$/.exec(input.text)?.[1];
      return bytes ? BasicTypes.IntegerType.get({ ...type.getAbstractTypeData(), bytes: Number(bytes) }) : type;
    },
);

patch(TranspileTypes, "toTypeInline", (original) => (type, ...rest) => {
  if (type instanceof BasicTypes.DecFloat16Type) return "new abap.types.DecFloat16()";
  if (type instanceof BasicTypes.DecFloatType) return "new abap.types.DecFloat34()";
  const code = original.call(TranspileTypes, type, ...rest);
  const bytes = type instanceof BasicTypes.IntegerType && /** @type {any} */ (type.getAbstractTypeData())?.bytes;
  return bytes ? code.replace("Integer(", `Integer${bytes}(`) : code;
});
