import sys
import threading
import weakref
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from abap_eval import Runner, find_tasks, in_parallel
from abap_eval_agents import OracleAgent
from abap_system import CreateObject

TASKS = Path(__file__).parents[2] / "tasks"


def test_outcomes_come_in_the_order_of_the_items_although_the_last_ends_first():
    last_is_done = threading.Event()

    def work(number):
        assert number or last_is_done.wait(60)
        if number == 3:
            last_is_done.set()
        return number

    assert list(in_parallel(work, range(4), 2)) == [0, 1, 2, 3]


@pytest.mark.parametrize("in_order", [True, False])
def test_an_outcome_is_let_go_once_it_is_given(in_order):
    with closing(in_parallel(lambda number: {number}, range(9), 1, in_order=in_order)) as outcomes:
        first = weakref.ref(next(outcomes))
        next(outcomes)
        assert first() is None


def test_an_error_is_raised_and_starts_no_more_items():
    seen = []
    with pytest.raises(ZeroDivisionError):
        list(in_parallel(lambda number: seen.append(number) or 1 / number, [1, 0, 2], 1))
    assert seen == [1, 0]


def test_an_agent_that_wakes_after_the_teardown_can_make_nothing(desk):
    is_waiting, wake, answers = threading.Event(), threading.Event(), []

    class Sleeper:
        def solve(self, assignment):
            is_waiting.set()
            wake.wait(60)
            try:
                assignment.tools.call(CreateObject(object_type="CLAS", name=f"{assignment.prefix}LATE"))
            finally:
                answers.append(sys.exc_info()[0])
            return ""

    runner, (task,) = Runner(system="shelf"), find_tasks(["tasks/S1"], [])
    with closing(
        in_parallel(lambda runs: runner.run(task, Sleeper()) if runs else is_waiting.wait(60), [0, 1], 2)
    ) as work:
        assert next(work)
    wake.set()
    desk.wait_for(lambda: answers)
    assert (answers, desk.objects, desk.stored) == ([KeyboardInterrupt], [], [])


def test_a_closed_run_takes_no_more_calls(desk):
    with Runner(system="shelf").start(find_tasks(["tasks/S1"], [])[0], "outside") as run:
        assignment = run.set_up()
    late = assignment.tools.call(CreateObject(object_type="CLAS", name=f"{assignment.prefix}LATE"))
    assert (late.kind, desk.objects) == ("denied", [])


def test_a_system_caps_the_workers(desk):
    done = desk.run("S1", "--epochs", 12, "--workers", 12, "--pause", 0.1)
    assert "at most 6 runs at once" in done.err
    assert 1 < max(int(count) for (count,) in desk.log("crowd")) <= 6


def test_sixteen_waiting_runs_share_a_few_node_workers(runner, t01):
    workers = []
    all_wait = threading.Barrier(16, lambda: workers.extend(psutil.Process().children()), timeout=180)
    before = set(psutil.Process().children())

    class Waiter:
        def solve(self, assignment):
            all_wait.wait()
            return ""

    assert [result.score for result in in_parallel(lambda _: runner.run(t01, Waiter()), range(16), 16)] == [0] * 16
    assert len(set(workers) - before) <= 6


@pytest.mark.parametrize(
    ("names", "workers"),
    [(["T01"], 2), pytest.param([f"T{n:02}" for n in range(1, 16)], 4, marks=pytest.mark.slow)],
    ids=["sample", "anchors"],
)
def test_reference_solutions_score_alike_each_time_and_with_any_number_of_workers(runner, draft_of, names, workers):
    tasks = find_tasks(names, [TASKS])
    trials = [(task, OracleAgent()) for task in tasks]
    trials += [(task, draft_of(sample)) for task in tasks for sample in sorted(task.folder.glob("samples/*/"))[:1]]

    def points(trial):
        result = runner.run(*trial)
        return result.status, result.score, result.gates, result.components

    alone = list(map(points, trials))
    assert [score for _, score, *_ in alone[: len(tasks)]] == [100] * len(tasks)
    assert list(in_parallel(points, trials * (workers // 2), workers)) == alone * (workers // 2)
