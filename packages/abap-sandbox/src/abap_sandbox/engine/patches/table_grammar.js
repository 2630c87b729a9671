// The additions of statements and expressions on internal tables that abaplint's grammar lacks.
import { Grammar, Expressions, StatementParser, Statements, TableSyntax, Tokens } from "../abaplint.js";
import { hasPhrase } from "../clauses.js";
import { patch } from "../patch.js";
import { sqlOf } from "../sql/activation/nodes.js";

const { alt, altPrio, opt, optPrio, per, plus, seq, tok } = Grammar;
const { ComponentChain, ComponentChainSimple, ComponentCompareSimple, ComponentCond, ComponentName } = Expressions;
const { Dynamic, Field, FSTarget, Let, SimpleName, SimpleSource4, Source, Target } = Expressions;

/**
 * abaplint's own rule is tried first, so that what it parses keeps its tree.
 * @param {any} kind
 * @param {() => unknown} rule
 */
function add(kind, rule) {
  const method = kind.prototype.getMatcher ? "getMatcher" : "getRunnable";
  patch(kind.prototype, method, (original) => () => alt(original(), rule()));
}

/**
 * @param {any} expression
 * @param {() => unknown} rule
 */
function replace(expression, rule) {
  patch(expression.prototype, "getRunnable", () => rule);
}

const keyName = () => altPrio(SimpleName, Dynamic);
const usingKey = () => seq("USING KEY", keyName());
const range = () => per(seq("FROM", Source), seq("TO", Source), seq("STEP", Source), usingKey());
const where = () => seq("WHERE", alt(ComponentCond, Dynamic));
const result = () => altPrio(seq("ASSIGNING", FSTarget), seq("REFERENCE INTO", Target));
const components = () => plus(altPrio(ComponentChainSimple, Dynamic));
const inParentheses = (/** @type {unknown[]} */ ...parts) =>
  seq(tok(Tokens.WParenLeftW), ...parts, tok(Tokens.WParenRightW));
const order = () => seq(optPrio(altPrio("ASCENDING", "DESCENDING")), optPrio("AS TEXT"), optPrio("WITHOUT MEMBERS"));

add(Statements.Append, () => seq("APPEND LINES OF", Source, range(), "TO", Target));
add(Statements.Collect, () => seq("COLLECT", alt(SimpleSource4, Source), "INTO", Target, result()));

add(Statements.InsertInternal, () => {
  const position = alt(seq("INTO TABLE", Target), seq("INTO", Target, opt(seq("INDEX", Source))));
  return seq("INSERT LINES OF", Source, range(), position);
});

add(Statements.DeleteInternal, () => {
  const key = seq("WITH TABLE KEY", opt(seq(keyName(), "COMPONENTS")), ComponentCompareSimple);
  const comparing = seq("COMPARING", components());
  const duplicates = seq("ADJACENT DUPLICATES FROM", Target, opt(usingKey()), comparing);
  return seq("DELETE", alt(seq("TABLE", Target, key), duplicates, seq(Target, range(), opt(where()))));
});

// Tried first, because abaplint's rule takes FROM and INDEX after TRANSPORTING for components.
patch(Statements.ModifyInternal.prototype, "getMatcher", (original) => () => {
  const component = seq(Grammar.stopBefore1("FROM", "INDEX", "WHERE"), altPrio(ComponentChainSimple, Dynamic));
  const transporting = seq("TRANSPORTING", plus(component));
  const additions = per(seq("FROM", Source), seq("INDEX", Source), usingKey(), transporting, where(), result());
  return alt(seq("MODIFY", opt("TABLE"), Target, additions), original());
});

// `MODIFY name FROM row` also reads as a database statement. It becomes one if the name turns out to be no variable.
patch(
  StatementParser.prototype,
  "match",
  (original) =>
    function (statement) {
      const node = original.call(this, statement);
      if (!(node.get() instanceof Statements.ModifyDatabase) || sqlOf(node)) return node;
      const internal = new Statements.ModifyInternal();
      const children = Grammar.Combi.run(internal.getMatcher(), node.getTokens().slice(0, -1), this.release);
      return children
        ? Object.assign(node, { statement: internal }).setChildren([...children, node.getLastChild()])
        : node;
    },
);

// A list of components would swallow the additions that follow it.
for (const component of [Expressions.FieldSub, ComponentChainSimple]) {
  patch(component.prototype, "getRunnable", (original) => () => {
    const pairs = ["BINARY SEARCH", "REFERENCE INTO", "USING KEY", "WITH KEY", "WITH TABLE"];
    const stops = pairs.map((pair) => Grammar.stopBefore(...pair.split(" ")));
    return seq(Grammar.stopBefore1("ASSIGNING", "COMPARING", "INTO", "TRANSPORTING"), ...stops, original());
  });
}

add(Statements.ReadTable, () => {
  const key = seq(altPrio("WITH KEY", "WITH TABLE KEY"), opt(seq(keyName(), "COMPONENTS")), ComponentCompareSimple);
  const row = alt(key, seq("INDEX", Source), seq("FROM", Source));
  const target = seq(Expressions.ReadTableTarget, optPrio("ELSE UNASSIGN"));
  const transporting = seq("TRANSPORTING", altPrio("ALL FIELDS", "NO FIELDS", components()));
  const comparing = seq("COMPARING", altPrio("ALL FIELDS", "NO FIELDS", components()));
  return seq("READ TABLE", Source, per(row, usingKey(), target, comparing, transporting, "BINARY SEARCH"));
});

// abaplint looks for REFERENCE INTO in the statement's text, where it also finds a variable of that name before INTO.
patch(
  TableSyntax.ReadTable.prototype,
  "runSyntax",
  (original) =>
    function (node, input) {
      const target = node.findDirectExpression(Expressions.ReadTableTarget);
      if (!target || hasPhrase(target, "REFERENCE")) return original.call(this, node, input);
      const concatTokens = () => node.concatTokens().replace(/ REFERENCE INTO /i, " _ INTO ");
      return original.call(this, Object.create(node, { concatTokens: { value: concatTokens } }), input);
    },
);

add(Expressions.TableExpression, () => {
  const fields = plus(seq(altPrio(ComponentChainSimple, Dynamic), "=", Source));
  const row = alt(seq("INDEX", Source), seq(opt("COMPONENTS"), fields));
  const close = altPrio(tok(Tokens.WBracketRight), tok(Tokens.WBracketRightW));
  return seq(tok(Tokens.BracketLeftW), "KEY", Dynamic, row, close);
});

add(Expressions.NewObject, () => {
  return seq("NEW", Expressions.TypeNameOrInfer, tok(Tokens.ParenLeftW), Expressions.ValueBody, ")");
});

// abaplint takes the class after INSTANCE OF for a data object.
patch(Expressions.ComponentCompare.prototype, "getRunnable", (original) => () => {
  const test = seq("IS", optPrio("NOT"), "INSTANCE OF", Expressions.ClassName);
  return altPrio(seq(optPrio("NOT"), ComponentChainSimple, test), original());
});

replace(Expressions.ValueBodyLines, () => seq("LINES OF", Source, opt(range())));

replace(Expressions.LoopGroupBy, () => {
  const key = alt(Source, inParentheses(plus(Expressions.LoopGroupByComponent)));
  return seq(key, order(), Expressions.LoopGroupByTarget);
});

replace(Expressions.InlineLoopDefinition, () => {
  const variable = altPrio(Expressions.TargetFieldSymbol, Expressions.TargetField);
  const additions = per(usingKey(), seq("INDEX INTO", Expressions.TargetField));
  return seq(variable, "IN", opt("GROUP"), Source, optPrio(additions));
});

replace(Expressions.For, () => {
  const condition = alt(seq("(", ComponentCond, ")"), Dynamic, seq("(", Dynamic, ")"));
  const rows = seq(Expressions.InlineLoopDefinition, opt(range()), optPrio(seq("WHERE", condition)));
  const then = seq("THEN", Source);
  const counted = seq(Expressions.InlineFieldDefinition, opt(then), altPrio("UNTIL", "WHILE"), Expressions.Cond);
  const group = altPrio(Expressions.TargetFieldSymbol, Expressions.TargetField);
  const groups = seq("GROUPS", opt(group), "OF", rows, "GROUP BY", Expressions.LoopGroupBy);
  return seq("FOR", alt(counted, rows, groups), optPrio(Let));
});

replace(Expressions.ReduceNext, () => {
  const operator = alt("=", seq(tok(Tokens.WPlus), "="), seq(tok(Tokens.WDash), "="), "/=", "*=", "&&=");
  return seq("NEXT", plus(seq(Target, operator, Source)));
});

const except = () => seq("EXCEPT", alt(plus(Field), "*"));

replace(Expressions.CorrespondingBodyBase, () => {
  return seq(alt("BASE", seq("APPENDING", opt("BASE"))), inParentheses(Source));
});

replace(Expressions.CorrespondingBodyMapping, () => {
  const otherwise = seq("DEFAULT", Source);
  const pair = seq(
    ComponentName,
    "=",
    alt(otherwise, seq(ComponentChain, opt(alt("DISCARDING DUPLICATES", otherwise)))),
  );
  const nested = inParentheses(pair, opt(Expressions.CorrespondingBodyMapping), opt(except()));
  return seq("MAPPING", plus(alt(pair, nested)));
});

add(Expressions.CorrespondingBody, () => {
  const pairs = plus(seq(ComponentChainSimple, "=", ComponentChainSimple));
  const lookup = seq("FROM", Source, "USING", opt(seq("KEY", SimpleName)), pairs);
  const source = seq(Source, opt(alt("DISCARDING DUPLICATES", lookup)));
  return seq(opt(per("EXACT", "DEEP")), source, opt(Expressions.CorrespondingBodyMapping), opt(except()));
});
