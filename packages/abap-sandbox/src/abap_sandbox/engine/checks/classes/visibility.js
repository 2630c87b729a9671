import { Expressions, Statements, core } from "../../abaplint.js";
import { error } from "../../check/findings.js";
import { expressionsInClasses, upper } from "../../check/nodes.js";
import { classesOf } from "../../typing/classes.js";
import { classNameOf } from "../../typing/compatibility.js";

/**
 * Another class's private and protected types are hidden, and so are its methods from CALL METHOD.
 * @param {import("../../check/unit.js").Unit} unit
 */
export function* check(unit) {
  const classes = classesOf(unit);
  for (const { node: use, statement, owner } of expressionsInClasses(
    unit,
    Expressions.TypeName,
    Expressions.MethodSource,
  )) {
    if (statement.get() instanceof Statements.SetHandler) continue;
    const [, start, arrow, name] = /^([\w/<>]+)([=-]>)(\w+)/.exec(upper(use)) ?? [];
    const holder = arrow === "->" ? classNameOf(unit.scopeOf(use)?.findVariable(start)?.getType()) : start;
    const lineage = classes.lineage(holder);
    const declaring = lineage.findIndex((definition) => visibilityOf(name, definition) !== undefined);
    const visibility = lineage[declaring] && visibilityOf(name, lineage[declaring]);
    if (visibility === undefined || visibility === core.Visibility.Public) continue;
    if (lineage.slice(0, declaring + 1).some((definition) => classes.isInsider(owner, definition))) continue;
    yield error(use, `${name} is ${core.Visibility[visibility].toUpperCase()} in ${holder} and cannot be accessed`);
  }
}

/**
 * @param {string} name of a type or a method
 * @param {import("../../typing/classes.js").ClassDefinition} definition
 */
function visibilityOf(name, definition) {
  const types = definition.getTypeDefinitions().getAll();
  return (
    types.find(({ type }) => type.getName().toUpperCase() === name)?.visibility ??
    definition.getMethodDefinitions().getByName(name)?.getVisibility()
  );
}
