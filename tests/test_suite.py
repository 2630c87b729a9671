"""The tasks that ship: each validates, and passes the mutation check."""

from collections import Counter
from pathlib import Path

import pytest

from abap_eval import Plugins, find_tasks
from abap_mutation import check_task

TASKS = find_tasks([], [Path(__file__).parents[1] / "tasks"])
SCORED = [task for task in TASKS if task.expected_outcome != "answer"]
TO_IMPLEMENT = [task for task in TASKS if task.expected_outcome == "implement"]
ANCHORS = [task for task in TO_IMPLEMENT if task.id.startswith("T")]
# Each task pays for its parse and its set-up, so the usual run compares the two ways to mutate on these alone.
REBUILT = ("T01", "T11", "T13", "T14", "T15")
# Each command reads all tasks to look for duplicates, so it takes several. The batches run side by side.
BATCH = 6

in_batches = pytest.mark.parametrize(
    "tasks", [TASKS[at : at + BATCH] for at in range(0, len(TASKS), BATCH)], ids=lambda tasks: f"from-{tasks[0].id}"
)


def verdicts(report):
    """Only the fast path can tell that no test reached a mutant."""
    return {mutant.id: mutant.verdict.replace("not_covered", "survived") for mutant in report.mutants}


def test_the_suite_has_its_make_up():
    counts = {"A": 10, "B": 15, "C": 15, "D": 10, "E": 15, "F": 10, "G": 10, "H": 10, "I": 5, "K": 10}
    assert Counter(task.category for task in SCORED) == counts
    assert {task.split for task in SCORED} == {"eval"}
    assert sum(task.difficulty == 3 for task in SCORED) >= 35


def test_each_task_has_enough_faulty_references_and_hidden_tests(plugins):
    for task in TO_IMPLEMENT:
        hidden = task.with_prefix("Z0SUITE_").hidden_tests
        assert len(task.faulty) >= 2, task.id
        assert sum(plugins.object_types[obj.object_type].count_tests(obj) for obj in hidden) >= 8, task.id


@in_batches
def test_the_tasks_validate(shell, tasks):
    done = shell("validate", "--workers", 1, *(task.id for task in tasks))
    assert done.returncode == 0, done.stdout


@in_batches
@pytest.mark.parametrize("kinds", ["counted", pytest.param("all", marks=pytest.mark.slow)])
def test_the_hidden_tests_kill_nine_mutants_in_ten(tasks, kinds):
    """The kinds that do not count take half of the time, and cannot change whether a task is accepted."""
    plugins = Plugins()
    plugins.mutators = [mutator for mutator in plugins.mutators if mutator.counted or kinds == "all"]
    tried = tuple(mutator.name for mutator in plugins.mutators)
    reports = [check_task(task, plugins) for task in tasks]
    for task, report in zip(tasks, reports, strict=True):
        assert report.passed, "\n".join([task.id, report.reason, *(mutant.diff for mutant in report.survivors)])
        assert not [mark for mark in report.stale_marks if mark.startswith(tried) or kinds == "all"], task.id
        if task.id in REBUILT:
            rebuilt = verdicts(check_task(task, plugins, rebuild=True, sample=2))
            assert len(rebuilt) == 2
            assert rebuilt.items() <= verdicts(report).items()
    assert sum(report.killed for report in reports) >= 0.9 * sum(report.valid for report in reports)


@pytest.mark.slow
@pytest.mark.parametrize("task", ANCHORS, ids=lambda task: task.id)
def test_the_fast_path_and_a_plain_rebuild_agree_on_every_mutant(plugins, task):
    fast = verdicts(check_task(task, plugins))
    assert fast
    assert fast == verdicts(check_task(task, plugins, rebuild=True))
