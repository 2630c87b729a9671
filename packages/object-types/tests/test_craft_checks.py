"""Each file in craft/ is a source for the check of its name. A line must be found if, and only if, it is marked."""

import re
from pathlib import Path

import pytest

from abap_eval import Code, Plugins, Task
from abap_system import AbapObject

EXAMPLES = sorted((Path(__file__).parent / "craft").iterdir())
MARK = re.compile(r" *// finding: (.*)")
PLUGINS = Plugins()
KEY = "key client : abap.clnt not null; key id : abap.char(10) not null;"
SEED = {
    ("TABL", "ZORDER"): f"define table zorder {{ {KEY} }}",
    ("TABL", "ZEXAMPLE"): f"define table zexample {{ {KEY} }}",
    ("TABL", "ZITEM"): f"define table zitem {{ {KEY} key item : abap.numc(2) not null; pieces : abap.int4; }}",
    ("DDLS", "ZI_ITEM"): "define view entity ZI_ITEM as select from zitem { key id as OrderId, key item as ItemNo }",
}


def test_each_check_has_an_example():
    checks = {check.name for check in PLUGINS.craft_checks if check.name.startswith(("cds_", "ddic_"))}
    assert checks == {path.name.partition(".")[0] for path in EXAMPLES}


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.name)
def test_a_check_finds_the_marked_lines_and_no_others(path):
    name, object_type, _ = path.name.split(".")
    lines = path.read_text().split("\n")
    expected = {number: mark[1] for number, line in enumerate(lines, 1) if (mark := MARK.search(line))}
    source = "\n".join(MARK.sub("", line) for line in lines)
    judged = AbapObject(object_type=object_type, name="ZEXAMPLE", sources={"main": source})
    seed = [AbapObject(object_type=kind, name=name, sources={"main": text}) for (kind, name), text in SEED.items()]
    task = Task(id="t", category="B", expected_outcome="stop", spec="", seed=seed)
    check = PLUGINS.craft_checks[name]
    options = dict.fromkeys(check.options, ("zorder", "ZITEM"))

    reasons = list(check.find(Code(task, [judged], PLUGINS.object_types.program([], "v758")), **options))

    assert [reason.line for reason in reasons] == sorted(expected)
    assert [reason.text for reason in reasons if expected[reason.line] not in reason.text] == []


@pytest.mark.parametrize(("category", "found"), [("I", ["WIDENED"]), ("E", ["WIDENED", "LEFT"])])
def test_a_field_of_the_seed_counts_if_it_changed_or_if_a_refactoring_should_change_it(category, found):
    def structure(widened, left):
        source = f"define structure zrow {{ widened : {widened}; left : {left}; kept : abap.char(1); }}"
        return AbapObject(object_type="STRU", name="ZROW", sources={"main": source})

    seed, reference = structure("abap.char(8)", "abap.char(4)"), structure("matnr", "werks_d")
    task = Task(id="t", category=category, expected_outcome="stop", spec="", seed=[seed], reference=[reference])
    code = Code(task, [structure("abap.char(40)", "abap.char(4)")], PLUGINS.object_types.program([], "v758"))

    reasons = PLUGINS.craft_checks["ddic_fields_use_data_elements"].find(code)

    assert [reason.text.split()[0] for reason in reasons] == found
