"""Small helpers for the tests of a plugin."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from pydantic import JsonValue

from abap_eval._agent import Assignment
from abap_eval._craft_checks import Code, CraftCheck
from abap_eval._mutators import Mutator
from abap_eval._object_types import ObjectTypes
from abap_eval._plugins import Plugins
from abap_eval._score import Reason
from abap_eval._task import Task
from abap_eval._trajectory import ToolCall
from abap_system import AbapObject, fill_prefix
from abaplint_bridge import Rule

__all__ = ["ScriptedAgent", "changes_of", "code_of", "findings_of"]


def code_of(source: str, *, object_type: str = "PROG", name: str = "ZEXAMPLE", release: str = "v758") -> Code:
    """One object as a check meets it. Raises `ValueError` if it does not parse, since then no check finds anything."""
    obj = AbapObject(object_type=object_type, name=name, sources={"main": source})
    program = _installed_types().program([obj], release)
    for issue in program.lint([Rule(name="parser_error")]):
        raise ValueError(f"Line {issue.line} does not parse: {issue.message}")
    task = Task(id="example", category="A", expected_outcome="stop", release_target=release, spec="")
    return Code(task, [obj], program, used=[obj])


def findings_of(check: CraftCheck, code: Code | str, **options: JsonValue) -> list[Reason]:
    """What the check finds in this code, or in a program with this source."""
    return list(check.find(code_of(code) if isinstance(code, str) else code, **{**check.options, **options}))


def changes_of(mutator: Mutator, code: Code | str) -> list[tuple[int, str]]:
    """The line and the new text of each change that the mutator offers."""
    files = (code_of(code) if isinstance(code, str) else code).files
    changes = (change for file in files for node in file.root.find() for change in mutator.mutate(node))
    return [(change.first.line, change.text) for change in changes]


@dataclass
class ScriptedAgent:
    """Makes its calls in order, and gives its report. `{{P}}` in either becomes the run's prefix."""

    calls: list[tuple[str, Mapping[str, JsonValue]]]
    report: str = ""
    results: list[dict[str, JsonValue]] = field(default_factory=list)

    def solve(self, assignment: Assignment) -> str:
        for number, (tool, arguments) in enumerate(self.calls, 1):
            filled = json.loads(fill_prefix(json.dumps(arguments), assignment.prefix))
            self.results.append(assignment.tools.invoke(ToolCall(id=f"call_{number}", name=tool, arguments=filled)))
        return fill_prefix(self.report, assignment.prefix)


@cache
def _installed_types() -> ObjectTypes:
    return Plugins().object_types
