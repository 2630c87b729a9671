"""`mutation check` as a user runs it."""

import json
import sys
from pathlib import Path

import jsonschema
import pytest

ROOT = Path(__file__).parents[3]
SCHEMA = ROOT / "node_modules/mutation-testing-report-schema/dist/src/mutation-testing-report-schema.json"


def test_tests_that_assert_nothing_are_rejected_and_the_page_shows_why(mutation, fee_task, tmp_path, page):
    strong, weak = fee_task(name="STRONG"), fee_task("{{P}}fee=>of( 20 ).", name="WEAK")
    stop = ROOT / "tasks" / "T08"
    done = mutation(strong.folder, weak.folder, stop, "--json", "--html", "out/page.html", "--report", "report.json")
    assert done.returncode == 1
    assert [(r["task"], r["valid"], r["killed"], r["accepted"], len(r["survivors"])) for r in done.reports] == [
        ("STRONG", 6, 6, True, 0),
        ("WEAK", 6, 0, False, 6),
        ("T08", 0, 0, None, 0),
    ]

    report = json.loads((tmp_path / "report.json").read_text("utf-8"))
    jsonschema.validate(report, json.loads(SCHEMA.read_text("utf-8")))
    file = report["files"]["WEAK/reference/fee.clas.abap"]
    (division,) = (mutant for mutant in file["mutants"] if mutant["replacement"] == "/")
    start = division["location"]["start"]
    assert (division["status"], file["source"].split("\n")[start["line"] - 1][start["column"] - 1]) == ("Survived", "*")

    page.goto((tmp_path / "out" / "page.html").as_uri())
    assert page.locator("tbody .tag").all_inner_texts() == ["accepted", "rejected", "not applicable"]
    assert page.locator("#task-1").get_by_text("<script>alert(1)</script>").is_visible()
    assert page.locator("#task-2 .added", has_text="kg / 3").is_visible()
    killed = page.locator("#task-1 .added", has_text="kg / 3")
    assert not killed.is_visible()
    page.locator("#task-1 summary", has_text="kg * 3").click()
    assert killed.is_visible()
    backgrounds = set()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        backgrounds.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(backgrounds) == 2


def test_a_folder_shows_each_survivor_as_a_diff(mutation, tmp_path):
    done = mutation(Path(__file__).with_name("folders") / "loops")
    assert "zloops.prog.abap:21  survived  remove_statement-" in done.stdout
    assert "      - EXIT.\n" in done.stdout


@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_colour_unless_no_color_is_set(mutation, monkeypatch, no_color):
    monkeypatch.setenv("NO_COLOR", no_color)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert ("\x1b[" in mutation(ROOT / "tasks" / "T08").stdout) == (not no_color)


def test_a_folder_with_no_abap_is_wrong_input(mutation, tmp_path):
    done = mutation(tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert "holds neither a task.yaml nor abapGit files" in done.stderr
