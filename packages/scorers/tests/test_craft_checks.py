"""Each file in craft/ is a program for the check of its name. A line must be found if, and only if, it is marked."""

import re
from pathlib import Path

import pytest

from abap_eval import Code, Plugins, Task
from abap_system import AbapObject
from abaplint_bridge import Rule

EXAMPLES = sorted((Path(__file__).parent / "craft").iterdir())
MARK = re.compile(r' *" finding: (.*)')
PLUGINS = Plugins()
OPTIONS = {"statements": 3, "numbers": [180, 1.1], "names": ["price"]}


def check_name(path):
    return path.name.partition(".")[0]


def test_each_check_has_examples():
    own = {name for name, plugin in PLUGINS.craft_checks.plugin_of.items() if plugin == "scorers"}
    need_a_whole_run = {"holds_data_volume", "reuses_seed_objects"}
    assert own - need_a_whole_run == set(map(check_name, EXAMPLES))


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.name)
def test_a_check_finds_the_marked_lines_and_no_others(path):
    lines = path.read_text().split("\n")
    expected = {number: mark[1] for number, line in enumerate(lines, 1) if (mark := MARK.search(line))}
    source = "\n".join(MARK.sub("", line) for line in lines)
    object_type = "clas" if path.name.endswith(".clas.abap") else "prog"
    judged = AbapObject(object_type=object_type, name="ZEXAMPLE", sources={"main": source})
    program = PLUGINS.object_types.program([judged], "v758")
    assert program.lint([Rule(name="parser_error"), Rule(name="check_syntax")]) == []

    seed = AbapObject(object_type="PROG", name="ZEXAMPLE", sources={"main": "DATA inherited TYPE i."})
    task = Task(id="t", category="A", expected_outcome="stop", spec="", seed=(seed,))
    check = PLUGINS.craft_checks[check_name(path)]
    options = {name: OPTIONS.get(name, default) for name, default in check.options.items()}
    found = {reason.line: reason.text for reason in check.find(Code(task, [judged], program), **options)}

    assert sorted(found) == sorted(expected)
    assert [line for line, text in expected.items() if text not in found[line]] == []
