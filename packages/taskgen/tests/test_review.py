import json
from datetime import UTC, datetime
from pathlib import Path

import pytest

from abap_eval import Effort, Result, RunFolder, load_task
from abap_system import InputError
from abap_taskgen._review.verdicts import CHECKLIST

RUNS = {
    "hard": [("big", 30, 9), ("small", 0, 9)],
    "easy": [("big", 100, 20), ("small", 95, 5)],
    "long": [("big", 100, 21), ("small", 100, 5)],
    "fair": [("big", 90, 9), ("small", 10, 9)],
    "lost": [("big", 100, 9), ("small", None, 0)],
    "redone": [("big", None, 0), ("big", 80, 9)],
}


@pytest.fixture
def marks(taskgen):
    for name, runs in RUNS.items():
        taskgen("new", name, "--category", "C" if name == "redone" else "A")
        for model, score, calls in runs:
            folder = RunFolder.create(Path("runs"), name, model)
            status = "infra_error" if score is None else "scored"
            task = {"task": name, "task_version": 1, "task_digest": load_task(Path("tasks", name)).digest}
            run = {"agent": "llm", "model": model, "epoch": 1, "run_dir": folder.path, "started": datetime.now(UTC)}
            folder.write_result(Result(**task, **run, status=status, score=score, effort=Effort(tool_calls=calls)))
    return {line["task"]: line["flags"] for line in taskgen("filter", "--json")[1]}


def queue(taskgen, *more):
    return {line["task"] for line in taskgen("review", "--json", *more)[1]}


def test_the_filter_marks_and_deletes_nothing(taskgen, marks):
    assert marks == {"hard": ["unclear"], "easy": ["easy"], "long": [], "fair": [], "lost": ["rerun"], "redone": []}
    assert {path.name for path in Path("tasks").iterdir()} == set(RUNS)
    lines = taskgen("filter", "runs", "--strong", "small", "--json")[1]
    assert {line["task"] for line in lines if "unclear" in line["flags"]} == {"hard", "fair"}


def test_the_queue_has_the_flagged_one_of_each_category_and_a_seeded_sample(taskgen, marks):
    assert queue(taskgen, "--sample", "0") == {"hard", "easy", "redone"}
    samples = [queue(taskgen, "--sample", "1", "--seed", seed) - {"hard", "easy", "redone"} for seed in (0, *range(6))]
    assert samples[0] == samples[1]
    assert {name for (name,) in samples} == {"long", "lost"}


def test_a_verdict_holds_until_its_task_changes(taskgen, marks):
    taskgen("review", "redone", "--fail", "no_leak", "--reviewer", "someone", "--note", "rule 2")
    (stored,) = taskgen("review", "--verdicts", "--json")[1]
    assert stored.items() >= {"verdict": "reject", "reviewer": "someone", "reviewer_kind": "person"}.items()
    assert [point for point, holds in stored["checklist"].items() if not holds] == ["no_leak"]
    assert "redone" not in queue(taskgen)
    Path("tasks/redone/spec.md").write_text("Changed.")
    assert "redone" in queue(taskgen)
    with pytest.raises(InputError, match="name one by one"):
        taskgen("review", "--verdict", "accept")


def test_marks_of_a_later_release_are_refused_and_stay(taskgen, marks):
    Path("review/marks.json").write_text('{"format_version": 2}')
    with pytest.raises(InputError, match="has format version 2"):
        taskgen("filter")
    assert Path("review/marks.json").read_text() == '{"format_version": 2}'


def test_a_person_answers_the_checklist(taskgen, marks):
    taskgen("review", "--ask", "--sample", "0", "--reviewer", "someone", typed="n\n" + "y\n" * 6 + "fine\nn\n")
    (stored,) = taskgen("review", "--verdicts", "--json")[1]
    assert (stored["task"], stored["verdict"], stored["note"]) == ("hard", "accept", "fine")


def test_a_models_verdict_is_stored_under_its_name_and_none_is_made_up(taskgen, marks, model_server):
    answers = dict.fromkeys(CHECKLIST, True) | {"realistic": False, "note": "No airships."}
    model_server.replies = ['{"clear_spec": true}', f"My verdict: {json.dumps(answers)}", "Fine.", "", "All good."]
    status, (stored,) = taskgen("review", "hard", "easy", "--model", "m", "--base-url", model_server.url, "--json")
    assert status == 1
    assert stored.items() >= {"task": "hard", "verdict": "reject", "reviewer": "m", "reviewer_kind": "model"}.items()
    assert "hidden/new_fare_hidden.clas.abap" in model_server.requests[0]["messages"][1]["content"]
