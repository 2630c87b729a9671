// The one module that loads the npm packages. Every private path is here, and one that an upgrade moves fails at once.
import { createRequire } from "node:module";
import { dirname } from "node:path";

export const requirePackage = createRequire(process.argv[2] + "/");

/** @type {typeof import("@abaplint/core")} */
export const core = requirePackage("@abaplint/core");
// Copies, because abaplint's namespaces reach each member through a getter.
export const BasicTypes = { ...core.BasicTypes };
export const Expressions = { ...core.Expressions };
export const Statements = { ...core.Statements };
export const Structures = { ...core.Structures };
export const { Nodes, Tokens, Types } = core;

/** @typedef {import("@abaplint/core").Token} Token */
/** @typedef {import("@abaplint/core").AbstractType} AbapType */
/** @typedef {import("@abaplint/core").ABAPFile} AbapFile */
/** @typedef {import("@abaplint/core").SpaghettiScopeNode} Scope */
/** @typedef {import("@abaplint/core").Nodes.ExpressionNode} ExpressionNode */
/** @typedef {import("@abaplint/core").Nodes.StatementNode} StatementNode */
/** @typedef {import("@abaplint/core").Nodes.StructureNode} StructureNode */
/** @typedef {{get(): any, getFirstToken(): Token, getChildren(): readonly any[]}} Node */

/**
 * @param {string} path
 * @param {string} [name] the export; without it, the whole module
 * @returns {any}
 */
function internal(path, name) {
  const [npmPackage, ...rest] = path.split("/");
  const module = requirePackage(`@abaplint/${npmPackage}/build/src/${rest.join("/")}.js`);
  if (name && module[name] === undefined) throw new Error(`@abaplint/${path} no longer exports ${name}`);
  return name ? module[name] : module;
}

export const BuiltIn = internal("core/abap/5_syntax/_builtin", "BuiltIn");
export const DDIC = internal("core/ddic", "DDIC");
export const ExpandMacros = internal("core/abap/2_statements/expand_macros", "ExpandMacros");
export const Lexer = internal("core/abap/1_lexer/lexer", "Lexer");
export const FormParamSyntax = internal("core/abap/5_syntax/expressions/form_param", "FormParam");
export const StatementParser = internal("core/abap/2_statements/statement_parser", "StatementParser");
export const Combi = internal("core/abap/2_statements/combi", "Combi");
export const InlineDataSyntax = internal("core/abap/5_syntax/expressions/inline_data", "InlineData");
export const syntaxIssue = internal("core/abap/5_syntax/_syntax_input", "syntaxIssue");
export const StringTemplateSyntax = internal("core/abap/5_syntax/expressions/string_template", "StringTemplate");
export const TableExpressionSyntax = internal("core/abap/5_syntax/expressions/table_expression", "TableExpression");
export const FindGlobalDefinitions = internal(
  "core/abap/5_syntax/global_definitions/find_global_definitions",
  "FindGlobalDefinitions",
);

export const SyntaxBasicTypes = internal("core/abap/5_syntax/basic_types", "BasicTypes");
export const AttributeChainSyntax = internal("core/abap/5_syntax/expressions/attribute_chain", "AttributeChain");
export const AttributeNameSyntax = internal("core/abap/5_syntax/expressions/attribute_name", "AttributeName");
export const SubstringSyntax = internal("core/abap/5_syntax/expressions/_substring");
export const Grammar = internal("core/abap/2_statements/combi");
export const MethodParamSyntax = internal("core/abap/5_syntax/expressions/method_param", "MethodParam");
export const Procedural = internal("core/abap/5_syntax/_procedural", "Procedural");
export const ObjectOriented = internal("core/abap/5_syntax/_object_oriented", "ObjectOriented");
export const EventDefinition = internal("core/abap/types/event_definition", "EventDefinition");
export const MemberAttributes = internal("core/abap/types/class_attributes", "Attributes");
export const MethodParameters = internal("core/abap/types/method_parameters", "MethodParameters");
export const StatementSyntax = {
  Assign: internal("core/abap/5_syntax/statements/assign", "Assign"),
  GetTime: internal("core/abap/5_syntax/statements/get_time", "GetTime"),
  CreateData: internal("core/abap/5_syntax/statements/create_data", "CreateData"),
  Describe: internal("core/abap/5_syntax/statements/describe", "Describe"),
  FieldSymbol: internal("core/abap/5_syntax/statements/fieldsymbol", "FieldSymbol"),
};
export const TypeEnumSyntax = internal("core/abap/5_syntax/structures/type_enum", "TypeEnum");

export const MethodCallParamSyntax = internal("core/abap/5_syntax/expressions/method_call_param", "MethodCallParam");
export const MethodParametersSyntax = internal("core/abap/5_syntax/expressions/method_parameters", "MethodParameters");
export const DataDefinitionSyntax = internal("core/abap/5_syntax/expressions/data_definition", "DataDefinition");
export const ParseResult = internal("core/abap/2_statements/result", "Result");
export const TypeUtils = internal("core/abap/5_syntax/_type_utils", "TypeUtils");

/** The classes with which abaplint works out the type of an expression. */
export const TypeInference = {
  Cast: internal("core/abap/5_syntax/expressions/cast", "Cast"),
  Constant: internal("core/abap/5_syntax/expressions/constant", "Constant"),
  FieldChain: internal("core/abap/5_syntax/expressions/field_chain", "FieldChain"),
  MethodCallChain: internal("core/abap/5_syntax/expressions/method_call_chain", "MethodCallChain"),
  NewObject: internal("core/abap/5_syntax/expressions/new_object", "NewObject"),
  Source: internal("core/abap/5_syntax/expressions/source", "Source"),
  Target: internal("core/abap/5_syntax/expressions/target", "Target"),
};

export const ConvertSyntax = internal("core/abap/5_syntax/statements/convert", "Convert");
export const ConditionalSyntax = {
  CondBody: internal("core/abap/5_syntax/expressions/cond_body", "CondBody"),
  Let: internal("core/abap/5_syntax/expressions/let", "Let"),
  Raise: internal("core/abap/5_syntax/statements/raise", "Raise"),
  SwitchBody: internal("core/abap/5_syntax/expressions/switch_body", "SwitchBody"),
};

/** The classes with which abaplint checks statements and expressions on internal tables. */
export const TableSyntax = Object.fromEntries(
  Object.entries({
    statements: "collect delete_internal insert_internal loop modify_internal read_table",
    expressions: `component_chain component_cond cond corresponding_body dynamic for fstarget inline_data inline_field_definition let
      loop_group_by reduce_body reduce_next value_body`,
  }).flatMap(([folder, names]) =>
    names.split(/\s+/).flatMap((name) => Object.entries(internal(`core/abap/5_syntax/${folder}/${name}`))),
  ),
);

export const Chunk = internal("transpiler/chunk", "Chunk");
export const HandleTypePool = internal("transpiler/handlers/handle_type_pool", "HandleTypePool");
export const InlineDeclarations = internal("transpiler/inline", "InlineDeclarations");
export const JAVASCRIPT_KEYWORDS = internal("transpiler/keywords", "DEFAULT_KEYWORDS");
export const Rearranger = internal("transpiler/rearranger", "Rearranger");
export const TranspileTypes = internal("transpiler/transpile_types", "TranspileTypes");
export const Traversal = internal("transpiler/traversal", "Traversal");
export const UniqueIdentifier = internal("transpiler/unique_identifier", "UniqueIdentifier");

/** The syntax checks of the statements that process strings. */
export const StringSyntax = {
  Find: internal("core/abap/5_syntax/statements/find", "Find"),
  Replace: internal("core/abap/5_syntax/statements/replace", "Replace"),
  Split: internal("core/abap/5_syntax/statements/split", "Split"),
};

/** The transpiler's own classes, such as `StockStatements.LoopTranspiler`. */
export const StockStatements = internal("transpiler/statements/index");
export const StockStructures = internal("transpiler/structures/index");
export const StockExpressions = internal("transpiler/expressions/index");

export const RUNTIME_FOLDER = dirname(requirePackage.resolve("@abaplint/runtime"));
export const TEMPORAL_SCRIPT = `${process.argv[2]}/node_modules/temporal-polyfill/global.js`;
