import { Expressions, Statements, Types } from "../../abaplint.js";
import { error } from "../../check/findings.js";
import { after, sourcesOf, statementsInClasses, upper } from "../../check/nodes.js";
import { typeOf } from "../../static_types.js";
import { calledMethods } from "../../typing/calls.js";
import { classesOf } from "../../typing/classes.js";
import { classNameOf } from "../../typing/compatibility.js";

/** @typedef {import("../../check/unit.js").Unit} Unit */

const { ClassName, MethodCallBody, MethodSource, ParameterListS } = Expressions;

/**
 * What abaplint asks of `method( name = value )` holds for every form of a call.
 * @param {Unit} unit
 */
export function* check(unit) {
  yield* methodCalls(unit);
  yield* constructorCalls(unit);
  if (unit.statements(Statements.RaiseEvent).length > 0) yield* raisedEvents(unit);
}

/** @param {Unit} unit */
function* methodCalls(unit) {
  for (const call of unit.statements(Statements.Call)) {
    const name = call.findDirectExpression(MethodSource);
    const method = name && unit.declarationOf(name.getLastToken());
    if (!name || !(method instanceof Types.MethodDefinition) || method.isRedefinition()) continue;
    if (!call.findDirectExpression(MethodCallBody))
      yield* unsupplied(call, method.getParameters().getRequiredParameters());
    if (upper(name.getChildren().at(-2)) === "=>" && !method.isStatic()) {
      yield error(name, `The method "${method.getName()}" is not static; call it on an instance`);
    }
  }
  for (const list of unit.expressions(Expressions.MethodCallParam)) {
    const parameters = sourcesOf(list).length > 0 ? calledMethods.get(list)?.getParameters() : undefined;
    const others = parameters?.getRequiredParameters().filter((formal) => parameters.getChanging().includes(formal));
    yield* unsupplied(list, others);
  }
  for (const chain of unit.expressions(Expressions.MethodCallChain)) {
    const [holder, arrow, call] = chain.getChildren();
    if (!call) continue;
    const name = call.getFirstToken().getStr().toUpperCase();
    if (name === "CONSTRUCTOR" && upper(holder) !== "SUPER") {
      yield error(chain, "A constructor is called only by NEW, CREATE OBJECT and SUPER->");
    } else if (upper(arrow) === "=>" && call.get() instanceof Expressions.MethodCall) {
      if (!(classesOf(unit).find(upper(holder)) instanceof Types.InterfaceDefinition)) continue;
      yield error(chain, `An interface has no implementation; call class=>${upper(holder)}~${name}`);
    }
  }
}

/** @param {Unit} unit */
function* constructorCalls(unit) {
  const classes = classesOf(unit);
  for (const raise of [...unit.statements(Statements.Raise), ...unit.expressions(Expressions.Throw)]) {
    const name = raise.findDirectExpression(ClassName);
    if (!name || raise.findDirectExpression(ParameterListS) || raise.findDirectExpression(Expressions.Source)) continue;
    const constructors = classes.lineage(upper(name)).map((own) => own.getMethodDefinitions().getByName("constructor"));
    yield* unsupplied(raise, constructors.find(Boolean)?.getParameters().getRequiredParameters());
  }
  for (const creation of unit.statements(Statements.CreateObject)) {
    const name = creation.findDirectExpression(ClassName);
    const general = classNameOf(typeOf(creation.findDirectExpression(Expressions.Target)));
    if (name && general && general !== "OBJECT" && classes.isA(upper(name), general) === false) {
      yield error(name, `A REF TO ${general} cannot point to an instance of ${upper(name)}`);
    }
  }
}

/** @param {Unit} unit */
function* raisedEvents(unit) {
  const classes = classesOf(unit);
  for (const { statement, owner } of statementsInClasses(unit)) {
    if (!(statement.get() instanceof Statements.RaiseEvent)) continue;
    const [first, component] = upper(statement.findDirectExpression(Expressions.EventName)).split("~");
    /** @type {any} */
    const event = (component ? [classes.find(first)] : classes.lineage(owner))
      .flatMap((definition) => definition?.getEvents() ?? [])
      .find((candidate) => candidate.getName().toUpperCase() === (component ?? first));
    if (!event) continue;
    /** @type {import("../../abaplint.js").ExpressionNode[]} */
    const formals = event.declaration.findAllExpressions(Expressions.MethodParamOptional);
    const nameOf = (/** @type {any} */ node) =>
      upper(node.findFirstExpression(Expressions.MethodParamName) ?? node.getFirstChild()).replace("!", "");
    const actuals = after(statement, "EXPORTING")?.getChildren().map(nameOf) ?? [];
    for (const name of actuals.filter((actual) => !formals.map(nameOf).includes(actual))) {
      yield error(statement, `The event has no parameter ${name}`);
    }
    for (const formal of formals.filter((node) => !/ (OPTIONAL$|DEFAULT )/.test(upper(node)))) {
      if (!actuals.includes(nameOf(formal)))
        yield error(statement, `The parameter "${nameOf(formal)}" must be supplied`);
    }
  }
}

/**
 * @param {import("../../abaplint.js").Node} call
 * @param {readonly {getName(): string}[]} [formals]
 */
function unsupplied(call, formals = []) {
  return formals.map((formal) => error(call, `The parameter "${formal.getName().toUpperCase()}" must be supplied`));
}
