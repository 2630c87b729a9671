"""Text that is parsed while ABAP runs. Once damaged, it works, raises its own exception, or is unsupported."""

import random
import re
from pathlib import Path
from string import Template

import pytest

from abap_sandbox import judge
from abap_system import AbapObject, read_folder

HERE = Path(__file__).parent
TEMPLATE = Template((HERE / "templates" / "dynamic_text.abap").read_text())
TABLES = [obj for obj in read_folder(HERE / "ledger") if obj.object_type == "TABL"]
STRAY = ["", "'", "(", ")", ",", "-", "*", "{", "[", "\\", "?", "constructor", "entries", "9" * 40, "ä"]


def damaged(rng, text):
    pieces = re.findall(r"\w+|.", text)
    pieces[rng.randrange(len(pieces))] = rng.choice([*STRAY, *pieces])
    return "".join(pieces)


@pytest.mark.parametrize(
    ("statement", "text", "exception"),
    [
        (
            "LOOP AT entries INTO entry WHERE (text). ENDLOOP.",
            "id IN ids AND ( account+0(1) CP 'A*' OR NOT amount BETWEEN 1 AND entry-id ) AND posted IS INITIAL",
            "CX_SY_ITAB_DYN_LOOP",
        ),
        (
            "SELECT * FROM zentry WHERE (text) INTO TABLE @entries.",
            "id IN @ids AND ( account LIKE 'A%' OR NOT amount BETWEEN 1 AND @entry-amount )",
            "CX_SY_DYNAMIC_OSQL",
        ),
        (
            "FIND PCRE text IN `ab1 Ab-c`.",
            r"(?i)(a|b)+\d{1,2}[^\s\-a-c]*?(?<n>x)?\1\k<n>(?=1)(?<!x)[[:alpha:]]\x41$",
            "CX_SY_INVALID_REGEX",
        ),
    ],
    ids=["table", "sql", "regex"],
)
def test_damaged_text_is_no_fault_of_the_engine(statement, text, exception):
    rng = random.Random(1)
    texts = {f"case_{number}": damaged(rng, text) if number else text for number in range(50)}
    source = TEMPLATE.substitute(
        statement=statement,
        definitions="\n".join(f"METHODS {name} FOR TESTING." for name in texts),
        implementations="\n".join(f"METHOD {name}. use( `{each}` ). ENDMETHOD." for name, each in texts.items()),
    )

    judgement = judge([*TABLES, AbapObject(object_type="CLAS", name="ZCL_CASE", sources={"main": source})])

    tests = {test.method.lower(): test for test in judgement.tests}
    assert tests["case_0"].status == "passed"
    assert any(test.status == "failed" for test in tests.values())
    for name, test in tests.items():
        said = " ".join(message.message for message in test.messages)
        assert "The engine" not in said, texts[name]
        assert test.status != "failed" or exception in said or "CONV" in said, (texts[name], said)
