"""Running an agent on many tasks, and going on where an earlier command stopped."""

import threading
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Final, Protocol, TypeAlias

from abap_eval._harness import Harness
from abap_eval._parallel import in_parallel
from abap_eval._result import Result
from abap_eval._run import Run
from abap_eval._suites.ledger import Job, Ledger, differing_flags
from abap_eval._task import Task
from abap_eval._trajectory import Event, Observer
from abap_system import InputError

_POLL_SECONDS: Final = 0.2

Executor: TypeAlias = Callable[[Job, Observer], Result]
"""Does one job, and leaves its folder. It is called on several threads at once."""


class Watcher(Protocol):
    """Is called on several threads at once."""

    def event(self, job: Job, event: Event) -> None: ...
    def warn(self, text: str) -> None: ...


def on_this_machine(harness: Harness, agent: str, out: Path) -> Executor:
    """Each thread gets an agent of its own. Raises `InputError`."""
    spare = [harness.agent(agent)]
    lock = threading.Lock()
    own = threading.local()

    def execute(job: Job, observer: Observer) -> Result:
        if not hasattr(own, "agent"):
            with lock:
                own.agent = spare.pop() if spare else harness.agent(agent)
        return Run(harness, job.task, job.blank, job.new_folder(out), observer).play(own.agent)

    return execute


def plan_jobs(harness: Harness, agent: str, tasks: Sequence[Task], epochs: int) -> list[Job]:
    """Epoch by epoch, so that a suite which is cut short has seen each task. Raises `InputError`."""
    by_id: dict[str, Task] = {}
    for task in tasks:
        if (first := by_id.setdefault(task.id.upper(), task)) is not task and first.digest != task.digest:
            cause = f"{first.folder} and {task.folder} are different tasks with the id {task.id}"
            raise InputError(f"{cause}. Reports would take them for one: give each an id of its own.")
        harness.scoring.check_task(task)
    blanks = [(task, harness.blank_result(task, agent, 1)) for task in by_id.values()]
    return [Job(task, blank.model_copy(update={"epoch": n})) for n in range(1, epochs + 1) for task, blank in blanks]


class SuiteRun:
    def __init__(self, ledger: Ledger, execute: Executor, watcher: Watcher, *, workers: int, max_errors: int) -> None:
        """After `max_errors` infrastructure errors in a row no more runs start; 0 means no limit."""
        self.has_given_up = False
        self._ledger = ledger
        self._execute = execute
        self._watcher = watcher
        self._workers = workers
        self._max_errors = max_errors
        self._errors_in_a_row = 0
        self._counting = threading.Lock()

    def results(self, jobs: Sequence[Job]) -> Generator[tuple[Job, Result, bool], None, None]:
        """Each job's result as it comes, and whether another command made it. Closing this tears down the rest."""
        rest: list[Job] = []
        yield from self._reuse(jobs, rest)
        self._explain_changes(rest)
        # Otherwise a few runs that always fail would reach `max_errors` before any other had its turn.
        rest.sort(key=self._ledger.failures)
        has_waited = False
        while rest:
            taken = []
            with closing(in_parallel(self._attempt, rest, self._workers, in_order=False)) as outcomes:
                for job, result, is_reused in outcomes:
                    if result:
                        yield job, result, is_reused
                    else:
                        taken.append(job)
            rest = [] if self.has_given_up else taken
            if rest and not has_waited:
                self._watcher.warn(f"Waiting for {len(rest)} run(s) that another command is doing in this folder.")
            has_waited = True
            time.sleep(_POLL_SECONDS if rest else 0)

    def _reuse(self, jobs: Sequence[Job], rest: list[Job]) -> Iterator[tuple[Job, Result, bool]]:
        older: dict[str, None] = {}
        for job in jobs:
            if result := self._ledger.kept(job):
                then, now = result.versions, job.blank.versions
                changed = (name for name in now if name != "model" and then.get(name, now[name]) != now[name])
                older |= dict.fromkeys(f"{name} {then[name]} (now {now[name]})" for name in changed)
                older |= dict.fromkeys(f"another {flag}" for flag in sorted(differing_flags(result, job.blank)))
                yield job, result, True
            else:
                rest.append(job)
        if older:
            self._watcher.warn(
                f"Reused results were made with {', '.join(older)}. To run all anew, name another --out."
            )

    def _explain_changes(self, jobs: Sequence[Job]) -> None:
        one_of_each = {job.task.id: job for job in jobs}
        changes = {task: found for task, job in one_of_each.items() if (found := self._ledger.changes(job))}
        if changes:
            tasks = ", ".join(changes) if len(changes) < 5 else f"{len(changes)} tasks"
            what = ", ".join(sorted({change for found in changes.values() for change in found}))
            self._watcher.warn(f"Changed since the earlier results of {tasks}: {what}. New runs are kept beside them.")

    def _attempt(self, job: Job) -> tuple[Job, Result | None, bool]:
        if self.has_given_up:
            return job, None, False
        with self._ledger.claim(job) as is_ours:
            if not is_ours:
                return job, None, False
            if result := self._ledger.clear(job):
                return job, result, True
            result = self._execute(job, lambda event: self._watcher.event(job, event))
        with self._counting:
            self._errors_in_a_row = self._errors_in_a_row + 1 if result.status == "infra_error" else 0
            self.has_given_up |= 0 < self._max_errors <= self._errors_in_a_row
        return job, result, False
