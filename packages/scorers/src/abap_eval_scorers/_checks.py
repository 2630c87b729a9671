"""Running a task's checks, be they abaplint's rules or plugins' checks."""

import re
from collections.abc import Iterator
from typing import Final

from abap_eval import CheckEntry, Code, InfrastructureError, NoScoreError, Plugins, Reason, Task
from abap_eval_scorers._craft import no_select_in_loop
from abap_system import InputError, ObjectRef
from abaplint_bridge import Rule, RuleError, check_rule

_USAGE_RULES: Final = ("unused_variables", "unused_methods", "unused_types")
_UNUSED: Final = re.compile(r'\w+ "(.+)" not used')
_WHOLE_USES: Final = ("Dynamic", "SQLSource", "SQLCDSParameters", "SQLFunctionInput")
_USES: Final = (*_WHOLE_USES, "SourceField", "TargetField", "MethodCall")


def require_known_checks(task: Task, plugins: Plugins) -> None:
    """Raises `InputError`."""
    for key, entries in (("craft_checks", task.craft_checks), ("standards", task.standards)):
        for entry in entries:
            try:
                if entry.abaplint:
                    check_rule(Rule(name=entry.abaplint, options=entry.options))
                    continue
                check = plugins.craft_checks[entry.name]
                known = check.options
                if missing := [option for option in check.required_options if not entry.options.get(option)]:
                    raise InputError(f"{entry.name} needs the option {missing[0]}")
                for option, value in entry.options.items():
                    if option not in known or type(value) is not type(known[option]):
                        raise InputError(f"the options of {entry.name} are like {dict(known)}, not {option}: {value}")
            except (RuleError, InputError) as error:
                raise task.fault(f"{key}: {error}") from error


def run_check(entry: CheckEntry, code: Code, plugins: Plugins) -> list[Reason]:
    found = _lint(entry, code) if entry.abaplint else _custom(entry, code, plugins)
    # A rule may report a statement once for each block around it.
    return list(dict.fromkeys(found))


def _lint(entry: CheckEntry, code: Code) -> Iterator[Reason]:
    if entry.name == "db_operation_in_loop":
        # abaplint's own rule does not follow calls.
        yield from no_select_in_loop.CHECK.find(code)
        return
    for issue in code.program.lint([Rule(name=entry.name, options=entry.options)]):
        place = code.locate(issue.file, issue.line, issue.column)
        unused = _UNUSED.match(issue.message) if entry.name in _USAGE_RULES else None
        if place and not (unused and unused[1].upper() in _unresolved_names(code, place.ref)):
            yield Reason.at(place, issue.message)


def _unresolved_names(code: Code, ref: ObjectRef | None) -> set[str]:
    """abaplint overlooks uses in a subquery, an SQL function, a view's parameters, THROW and a dynamic call."""
    files = (file for file in code.files if (place := code.locate(file.name, 1)) and place.ref == ref)
    uses = (use for file in files for use in file.root.find(*_USES))
    tokens = (token for use in uses for token in (use.tokens if use.kind in _WHOLE_USES else use.tokens[:1]))
    return {token.text.strip("'`").upper() for token in tokens if token.symbol is None}


def _custom(entry: CheckEntry, code: Code, plugins: Plugins) -> list[Reason]:
    check = plugins.craft_checks[entry.name]
    try:
        return list(check.find(code, **{**check.options, **entry.options}))
    except NoScoreError:
        raise
    except Exception as error:
        plugin = plugins.craft_checks.plugin_of[check.name]
        raise InfrastructureError(f"The craft check {check.name} of the plugin {plugin} failed: {error!r}") from error
