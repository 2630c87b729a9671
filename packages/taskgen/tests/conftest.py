"""Sound bundles for any order, the ways to spoil them, and a model that sends both."""

import json
import random
import re
import shutil
import string
import threading
from collections import Counter
from pathlib import Path

import pytest
from typer.testing import CliRunner

from abap_eval import Plugins
from abap_taskgen._cli import build_app
from abap_taskgen._example import example_files
from abap_taskgen._kinds import FAMILY_OF

T03 = Path(__file__).parents[3] / "tasks" / "T03"
OWN_WORDS = r"(?i)(?<![a-z])(zep|knots|flights?|passengers|route|price|distance_km)(?![a-z])"


def sound_bundle(task_id, category, object_type):
    """The example with other names and another story."""
    chance = random.Random(task_id)
    words = ["".join(chance.choices(string.ascii_lowercase, k=6)) for _ in range(150)]

    def renamed(found):
        new = f"q{words[0][:2]}" if found[0].lower() == "zep" else found[0].lower() + words[1][:2]
        return new.upper() if found[0].isupper() else new

    files = example_files(category, object_type)
    if object_type == "FUGR":
        files["task.yaml"] = files["task.yaml"].replace(
            "contract:\n", 'contract:\n  - {type: FUGR, name: "{{P}}ZEP_CREW"}\n'
        )
    files["spec.md"] = files["spec.md"].replace("## Goal\n", f"## Goal\n\n{' '.join(words)}.\n")
    files["seed/zep_marker.intf.abap"] = "INTERFACE {{P}}zep_marker PUBLIC.\nENDINTERFACE.\n"
    return {re.sub(OWN_WORDS, renamed, path): re.sub(OWN_WORDS, renamed, text) for path, text in files.items()}


def edit(pattern, old, new):
    """Changes the first file whose path has the pattern."""

    def spoil(files):
        path = next(path for path in files if re.search(pattern, path))
        changed = re.sub(old, new, files[path], flags=re.DOTALL)
        assert changed != files[path]
        return {**files, path: changed}

    return spoil


def add(path, text):
    return lambda files: {**files, path: text}


def name_in(files, pattern):
    return "{{P}}" + next(Path(path).name.partition(".")[0] for path in files if re.search(pattern, path))


CLASS, VIEW, TABLE = r"^reference/\w+\.clas\.abap", r"^reference/.*ddls", r"^seed/.*tabl"
ALWAYS_TRUE = "METHOD \\1.\n    cl_abap_unit_assert=>assert_true( abap_true ).\n  ENDMETHOD."
FLAWS = {
    "name_length": ("CLAS", edit("^hidden", "twelve_is_no_child", "a_passenger_of_twelve_is_no_child")),
    "length_in_signature": ("CLAS", edit(CLASS, "age           TYPE i", "age TYPE c LENGTH 3")),
    "untested_class": ("CLAS", lambda files: {p: text for p, text in files.items() if "testclasses" not in p}),
    "leaked_code": (
        "FUNC",
        lambda files: edit(
            "spec",
            "## Constraints",
            next(text for path, text in files.items() if path.startswith("reference/") and ".fugr." in path)
            + "\n## Constraints",
        )(files),
    ),
    "contract_has_test": (
        "FUNC",
        lambda files: edit(
            "task.yaml", "contract:\n", f'contract:\n  - {{type: CLAS, name: "{name_in(files, CLASS)}"}}\n'
        )(files),
    ),
    "untested_rule": ("FUNC", edit("task.yaml", r"  2: [^\n]*\n", "")),
    "unshown_member": ("FUNC", edit("spec", "OVERBOOKED", "an exception")),
    "reserved_word": ("DDLS", edit(TABLE, "  status ", "  hours : abap.int4;\n  status ")),
    "table_as_view": ("DDLS", add("seed/log.ddls.asddls", "define table {{P}}log { key id : abap.int4; }\n")),
    "colon_parameter": (
        "DDLS",
        edit(VIEW, r"(\n  as select.*)'F'", r" with parameters p_status : abap.char(1)\1:p_status"),
    ),
    "parameter_default": ("DDLS", edit(VIEW, r"\n  as select", r" with parameters Revenue : abap.int4 default 1\g<0>")),
    "union": ("DDLS", edit(VIEW, r"  as (select.*)", r"\g<0>union \1")),
    "amount_arithmetic": ("DDLS", edit(VIEW, r"sum\( (\w+) \)", r"sum( \1 * 2 )")),
    "mixed_sql": ("DDLS", edit("^hidden", r"SINGLE revenue( FROM \S+ INTO) @", r"SINGLE revenue, currency\1 ")),
    "example_name": ("PROG", add("seed/zep_tariff.intf.abap", "INTERFACE {{P}}zep_tariff PUBLIC.\nENDINTERFACE.\n")),
    "near_duplicate": ("PROG", add("spec.md", (T03 / "spec.md").read_text("utf-8"))),
    "parser": ("PROG", edit("^reference/.*prog", "ENDDO", "END DO")),
    "oracle": ("CLAS", edit("^hidden", "1300", "1400")),
    "faulty": ("CLAS", edit("^faulty/no_base", "result = d", "result = 900 + d")),
    "mutation": (
        "CLAS",
        edit(
            CLASS,
            "    IF age",
            "    IF age > 200 AND age < 300 - 1.\n      result = result + 3 * 4.\n    ENDIF.\n    IF age",
        ),
    ),
    "null": ("H", edit("task.yaml", "holiday, ", "holiday, rule, ")),
    "order": ("MSAG", edit("spec", "## Acceptance", "Acceptance")),
    "format": ("TABL", edit("task.yaml", '"', "")),
    "path": ("TABL", add("../../escaped.clas.abap", "x")),
    "size": ("MSAG", add("seed/data.json", " " * 300_000)),
}
"""For each cause: the family of types (or the category H) whose bundle it spoils, and how."""


class Writer:
    """Sends each of the flaws once, to the first order that it fits; then a sound bundle, with talk around it."""

    def __init__(self, flaws=()):
        self.waiting = list(flaws)
        self.answered = Counter()
        self.unheard = []
        """The flaws that a request for a repair did not name."""
        self._last = {}
        self._lock = threading.Lock()

    def __call__(self, request):
        asked = request["messages"][1]["content"]
        task_id, category = re.search(r"task (G\d+)", asked)[1], re.search(r"Category: (\w)", asked)[1]
        with self._lock:
            self.answered[task_id] += 1
            flaw, sent = self._last.get(task_id, (None, ()))
            if flaw not in (None, "empty_reply") and f"[{flaw}]" not in request["messages"][-1]["content"]:
                self.unheard.append(flaw)
            if category == "K":
                spec = re.search(r"=== spec.md\n(.*?)\n=== ", asked, re.DOTALL)[1]
                return json.dumps({"files": {"spec.md": "Hello, could you do this? " + spec.replace("#", "")}})
            object_type = re.search(r"Main object type: (\w+)", asked)[1]
            fits = ("H",) if category == "H" else (object_type, FAMILY_OF[object_type].replace("CLAS", ""))
            flaw = next((flaw for flaw in self.waiting if flaw not in FLAWS or FLAWS[flaw][0] in fits), None)
            flaw = flaw if self.answered[task_id] <= 3 else None
            files = sound_bundle(task_id, category, object_type)
            if flaw:
                self.waiting.remove(flaw)
                files = FLAWS[flaw][1](files) if flaw in FLAWS else files
            self._last[task_id] = flaw, {*sent, *files}
        text = json.dumps({"files": dict.fromkeys(set(sent) - set(files)) | files})
        odd = {
            "empty_reply": "",
            "no_bundle": "Gladly!",
            "cut_reply": {"content": text[:2000], "finish_reason": "length"},
        }
        return odd.get(flaw, f'The form is {{"files": {{...}}}}. Here it is:\n```json\n{text}\n```\nAnything else?')


@pytest.fixture(scope="session")
def bundle():
    return sound_bundle


@pytest.fixture(scope="session")
def flaws():
    return FLAWS


@pytest.fixture(scope="session")
def writer():
    return Writer


@pytest.fixture(scope="session")
def app(tmp_path_factory):
    """Each command reads all shipped tasks to look for duplicates, so here only two are shipped."""
    plugins, shipped = Plugins(), tmp_path_factory.mktemp("shipped")
    for name in ("T03", "T08"):
        shutil.copytree(T03.with_name(name), shipped / name)
    plugins.suites = [Path("tasks"), shipped]
    return build_app(plugins)


@pytest.fixture
def taskgen(app, tmp_path, monkeypatch, no_endpoint):
    """Runs the command in this process, in an empty folder. Gives its exit status and its JSON lines or its text."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, typed=None):
        done = CliRunner().invoke(app, list(map(str, arguments)), input=typed, catch_exceptions=False)
        is_json = "--json" in arguments
        return done.exit_code, [json.loads(line) for line in done.stdout.splitlines()] if is_json else done.output

    return run
