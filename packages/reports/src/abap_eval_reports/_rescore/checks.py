"""Which of a task's changes stored evidence can answer."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Final

from abap_eval import Evidence, Result, Task, load_task
from abap_eval_reports._reading import OnSkip
from abap_system import InputError

_OF_THE_GAP: Final = {"expected_gap", "deviation_allowed"}
_CHECKS: Final = {"craft_checks", "standards", "coverage_target", "out_of_scope", "answer", *_OF_THE_GAP}
_LABELS: Final = {"version", "title", "category", "object_type", "difficulty", "split", "origin", "rules"}


class CannotRescoreError(Exception):
    """The message says why. The run stays as it is."""


class PresentTasks:
    """The tasks as they are now: those that the user named, or else those in the folders that the runs came from."""

    def __init__(self, named: Sequence[Task], warn: OnSkip) -> None:
        self._named = {task.id: task for task in named}
        self._warn_once = cache(warn)
        self._load = cache(load_task)

    def for_run(self, result: Result, evidence: Evidence) -> Task | None:
        """The task to score by, or None for the stored one. Raises `CannotRescoreError` and `InputError`."""
        present = self._named.get(result.task) or self._in_folder(result.task_folder, result.task)
        if present is None:
            return None
        now, then = present.with_prefix(evidence.prefix), evidence.task
        changed = {name for name, value in now if name != "folder" and value != getattr(then, name)}
        unanswered = ", ".join(sorted(changed - _answered(now, then, was_judged="judge_model" in result.options)))
        if not unanswered:
            return present
        fault = f"{present.folder} has changed since the run in what the evidence cannot answer: {unanswered}."
        if changed & _CHECKS or result.task in self._named:
            raise CannotRescoreError(f"{fault} Run the task again, or score it as it was with --stored-checks.")
        self._warn_once(f"note: {fault} Its runs are scored by the task as it was.")
        return None

    def _in_folder(self, folder: Path | None, task_id: str) -> Task | None:
        if folder is None or not folder.is_dir():
            self._warn_once(f"note: the folder of {task_id} is gone, so its stored checks apply. --task names another.")
            return None
        try:
            task = self._load(folder)
        except InputError as error:
            raise InputError(f"{error}\nMend the task, or score it as it was with --stored-checks.") from error
        return task if task.id == task_id else None


def _answered(now: Task, then: Task, *, was_judged: bool) -> set[str]:
    """The parts that no agent, system or judge has seen. A change to any other needs a new run."""
    seen = set(_OF_THE_GAP) if was_judged else set()
    if now.answer and then.answer and now.answer.forbidden != then.answer.forbidden:
        seen.add("answer")
    return (_CHECKS | _LABELS | {"reference_report", "equivalent_mutants"}) - seen
