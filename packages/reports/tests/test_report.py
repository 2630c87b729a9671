import csv
import io
import itertools
import json
import random
import shutil
from datetime import UTC, datetime, timedelta

import numpy
import pytest
from markdown_it import MarkdownIt
from scipy import stats

from abap_eval import Result, RunFolder, TaskTraits, Usage
from abap_system import SystemInfo

FORMATS = ("terminal", "markdown", "csv", "json")


@pytest.fixture
def add(tmp_path):
    """Writes the result of one run. A score of None leaves it unscored, and 100 solves the task."""
    numbers = itertools.count(1)

    def write(model, task, score, category="A", **fields):
        number = next(numbers)
        folder = RunFolder.create(tmp_path, task, str(number))
        traits = TaskTraits(
            category=category,
            object_type="PROG" if category == "G" else "CLAS",
            difficulty=1,
            release_target="v702" if category == "G" else "v758",
            expected_outcome="implement",
            split="eval",
        )
        usual = {
            "status": "infra_error" if score is None else "scored",
            "epoch": number,
            "task_version": 1,
            "task_digest": "d",
            "task_traits": traits,
            "system": SystemInfo(name="sandbox", version="1", shared=False),
            "started": datetime(2026, 1, 1, tzinfo=UTC) + timedelta(minutes=number),
        }
        facts = {"task": task, "agent": "llm", "model": model, "score": score, "solved": score == 100}
        folder.write_result(Result(run_dir=folder.path, **facts, **usual | fields))
        return folder.path

    return write


@pytest.fixture
def report(shell, tmp_path):
    def run(*flags, status=0):
        done = shell("report", tmp_path, *flags)
        assert done.returncode == status, done.stderr
        return done

    return run


@pytest.fixture
def rows(report):
    def read(*flags):
        lines = map(json.loads, report("--json", *flags).stdout.splitlines())
        return {(row["model"], row["group"], row["value"]): row for row in lines}

    return read


def chance_by_counting(scores, k):
    return numpy.mean([100 in draw for draw in itertools.combinations(scores, k)])


@pytest.mark.parametrize("tasks", [2, 3, 4, 7, 30, pytest.param(101, marks=pytest.mark.slow)])
def test_the_statistics_agree_with_scipy_and_with_counting(add, rows, tasks):
    chance = random.Random(tasks)
    scores = {
        model: [[chance.choice([0, 30, 41.7, 85, 100]) for _ in range(chance.randint(3, 5))] for _ in range(tasks)]
        for model in ("own", "theirs")
    }
    for model, per_task in scores.items():
        for task, repeats in enumerate(per_task):
            for score in (*repeats, *[None] * (task % 2)):
                add(model, f"T{task}", score)
    row = rows("--reference", "theirs")["own", "overall", None]

    own, theirs = ([numpy.mean(repeats) for repeats in scores[model]] for model in ("own", "theirs"))
    expected = {
        "mean": numpy.mean(own),
        "standard_error": stats.sem(own),
        "pass_rate": numpy.mean([numpy.mean(numpy.equal(repeats, 100)) for repeats in scores["own"]]),
        "difference": numpy.mean(numpy.subtract(own, theirs)),
    }
    expected["ci_low"], expected["ci_high"] = numpy.clip(stats.ttest_1samp(own, 0).confidence_interval(), 0, 100)
    paired = numpy.clip(stats.ttest_rel(own, theirs).confidence_interval(), -100, 100)
    expected["difference_low"], expected["difference_high"] = paired
    assert {name: row[name] for name in expected} == pytest.approx(expected, abs=1e-6)
    reached = range(1, min(map(len, scores["own"])) + 1)
    chances = {str(k): numpy.mean([chance_by_counting(repeats, k) for repeats in scores["own"]]) for k in reached}
    assert row["pass_at"] == pytest.approx(chances, abs=1e-6)


def test_repeats_do_not_narrow_the_interval_and_one_task_has_none(add, rows):
    for task, score in enumerate((40, 50, 60)):
        add("once", f"T{task}", score)
        for _ in range(10):
            add("often", f"T{task}", score)
    for score in (0, 100, 100):
        add("narrow", "T0", score)
    found = rows()
    once, often, narrow = (found[model, "overall", None] for model in ("once", "often", "narrow"))
    assert once["ci_low"] == often["ci_low"] == pytest.approx(25.16, abs=0.01)
    assert (narrow["mean"], narrow["ci_low"], narrow["ci_high"]) == (pytest.approx(200 / 3), None, None)


def test_unscored_runs_are_counted_apart_and_still_cost(add, rows, report):
    paid = {"usage": Usage(prompt_tokens=900, completion_tokens=100, cost=0.25), "seconds": 3}
    add("m", "T1", 80, flags={"context_cut": 3}, **paid)
    add("m", "T1", 0, gates={"G1": True, "G2": False, "G3": None}, dirty=True)
    add("m", "T1", None, **paid)
    add("m", "T2", None, status="unsupported", system=None)
    add("dead", "T1", None, status="setup_failed")
    found = rows()
    expected = {
        "mean": 40,
        "tasks": 1,
        "runs": 4,
        "scored": 2,
        "unscored": {"infra_error": 1, "unsupported": 1},
        "gate_failures": {"G2": 1},
        "flags": {"context_cut": 1, "dirty": 1},
        "prompt_tokens": 1800,
        "tokens_per_run": 1000,
        "cost": 0.5,
        "seconds": 6,
    }
    assert {name: found["m", "overall", None][name] for name in expected} == expected
    assert [found["dead", "overall", None][name] for name in ("mean", "pass_rate", "cost")] == [None] * 3
    for shown in ("No score: unsupported", "Gate failed: G2", "Flag: context_cut", "2 of 4"):
        assert shown in report().stdout


def test_only_a_category_more_than_ten_points_behind_on_the_same_tasks_is_flagged(add, rows, report):
    for task, category, own, theirs in (("T1", "A", 55.4, 65.4), ("T2", "B", 49.9, 60), ("T3", "G", 10, 10)):
        add("own", task, own, category)
        add("Theirs", task, theirs, category)
    add("Theirs", "T4", 100, "G")
    add("own", "T5", 0, "H")
    found = rows("--reference", "theirs")
    assert [found["own", "category", name]["behind"] for name in "ABGH"] == [False, True, False, None]
    assert (found["Theirs", "release", "v702"]["mean"], found["own", "object_type", "PROG"]["mean"]) == (55, 10)
    assert (found["Theirs", "common", None]["tasks"], found["own", "overall", None]["paired_tasks"]) == (3, 3)
    shown = report("--reference", "Theirs").stdout
    assert "-10.1 (n=1) behind" in shown
    assert "Theirs has no score for T5; own has no score for T4" in shown
    assert "no runs of 'gpt'. Name one of 'Theirs', 'own'" in report("--reference", "gpt", status=2).stderr


@pytest.mark.parametrize(
    ("change", "label", "notice"),
    [
        ({"system": SystemInfo(name="mcp", version="1", shared=True)}, "m (mcp)", "different systems"),
        ({"setup_digest": "b", "options": {"thinking": "on"}}, "m (thinking on)", "differ in their settings"),
        ({"scoring_digest": "b", "options": {"weights": "a/w.yaml"}}, "m (weights w.yaml)", "different weights"),
        ({"setup_digest": "b"}, "m #2", "differ in their settings"),
    ],
)
def test_unlike_runs_get_columns_of_their_own(add, rows, report, change, label, notice):
    usual = {"setup_digest": "a", "scoring_digest": "a"}
    add("m", "T1", 100, **usual)
    add("m", "T1", 20, **usual | change)
    assert rows("--reference", label)[label, "overall", None]["mean"] == 20
    for form in FORMATS:
        assert notice in report("--format", form).stdout
    assert "fits several columns" in report("--reference", "llm", status=2).stderr


@pytest.mark.parametrize(("change", "label"), [({"task_version": 2}, "T1 v2"), ({"task_digest": "e"}, "T1 v1 e")])
def test_versions_of_a_task_are_neither_averaged_nor_paired(add, rows, report, change, label):
    add("old", "T1", 50)
    add("both", "T1", 0)
    add("both", "T1", 90, **change)
    found = rows("--reference", "old")
    row = found["both", "overall", None]
    assert (row["mean"], row["runs"], row["outdated"], row["paired_tasks"], row["difference"]) == (90, 1, 1, 0, None)
    assert found["both", "task", label]["mean"] == 90
    assert "different task versions" in report().stdout


def test_other_program_versions_and_copies_are_pointed_out(add, report, tmp_path):
    shutil.copytree(add("m", "T1", 50, versions={"abaplint": "2.1"}), tmp_path / "copy")
    add("m", "T2", 50, versions={"abaplint": "2.2"})
    assert "abaplint 2.1 and 2.2" in report().stdout
    assert "1 folder with a copy of another run" in report().stdout


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:100],
        lambda text: "",
        lambda text: "[" * 100_000,
        lambda text: text.replace('"format_version": 1', '"format_version": 2'),
        lambda text: text.replace("7.0", "null"),
        lambda text: text.replace("7.0", "NaN"),
        lambda text: json.dumps(json.loads(text) | {"seconds": float("inf")}),
    ],
)
def test_a_damaged_or_newer_result_is_named_and_skipped(add, report, damage):
    add("m", "T1", 80)
    path = add("m", "T1", 7) / "result.json"
    path.write_text(damage(path.read_text("utf-8")), "utf-8")
    done = report("--json")
    assert json.loads(done.stdout.splitlines()[0])["mean"] == 80
    assert done.stderr.startswith((f"skipped {path}: is damaged", f"skipped {path}: has format version 2"))


def test_each_finished_run_counts_once_however_it_is_named(add, report, tmp_path):
    finished, interrupted, superseded = (add("m", "T1", 80) for _ in range(3))
    for folder in (interrupted, superseded):
        (folder / "trajectory.jsonl").write_text('{"type": "sta')
    (interrupted / "result.json").unlink()
    RunFolder(superseded).set_aside("superseded")
    (tmp_path / "link").symlink_to(tmp_path)
    done = report(finished, tmp_path / "T1", tmp_path, "--json")
    assert json.loads(done.stdout.splitlines()[0])["runs"] == 1
    assert done.stderr.count("skipped") == done.stderr.count(str(interrupted)) == 1


def test_wrong_input_is_named(add, report, tmp_path):
    assert "no finished run" in report(status=2).stderr
    add("m", "T1", 80)
    for flags, cause in (
        ([tmp_path / "absent"], "absent: is not a folder"),
        (["--json", "--format", "csv"], "Give one of them"),
        (["--html", tmp_path], "is a folder"),
    ):
        assert cause in report(*flags, status=2).stderr


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r\n=1", "a;=1"])
def test_no_cell_of_the_csv_is_a_formula(add, report, name):
    add(name, "T1", 20, flags={name: 1})
    add("best", "T1", 90)
    text = report("--format", "csv", "--reference", "best").stdout
    for delimiter in ",;":
        cells = {cell.strip() for line in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in line}
        assert {cell for cell in cells if cell.startswith(("=", "+", "-", "@"))} <= {"-70.0"}
    worse = list(csv.DictReader(io.StringIO(text)))[1]
    assert (worse["difference"], worse["model"].replace("'", "")) == ("-70.0", name.strip())


def test_a_name_stays_text_in_markdown_and_in_the_terminal(add, report):
    name = "<b>*a*|[b](c)`d`_e_\\&lt;[red]"
    add(name, "T1", 20)
    add("x\x1b[2J\x9b1m\n# y", "T1", 10)
    markdown = report("--format", "markdown").stdout
    texts = [token.children for token in MarkdownIt("js-default", {"html": True}).parse(markdown) if token.children]
    assert [[part.type for part in text] for text in texts] == [["text"]] * len(texts)
    assert [text[0].content for text in texts].count(name) == 4
    shown = report().stdout
    assert not {"\x1b", "\x9b"} & {*shown, *markdown}
    assert "[red]" in shown


def test_many_models_go_on_in_a_further_table(add, report):
    for number in range(20):
        add(f"model-number-{number:02}", "T1", number)
    lines = report().stdout.splitlines()
    assert max(map(len, lines)) <= 160
    assert all(sum(f"model-number-{number:02}" in line for line in lines) == 4 for number in range(20))
