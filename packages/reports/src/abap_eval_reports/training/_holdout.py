"""Keeping eval tasks out of training."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Self

from abap_eval import Task, find_task_folders, load_task
from abap_system import AbapObject, InputError, Model


class Lineage(Model):
    """What tells whether a task is an eval task, or comes from one. Ids are in lower case."""

    id: str
    is_eval: bool
    origin: str | None = None
    content: frozenset[str] = frozenset()
    """A digest each of the spec, the reference and the hidden tests, blind to letter case and white space."""

    @classmethod
    def of(cls, task: Task, prefix: str = "{{P}}") -> Self:
        """`prefix` is the one that is filled in."""
        texts = (task.spec, _sources(task.reference), _sources(task.hidden_tests))
        plain = ("".join(text.lower().replace(prefix.lower(), "{{p}}").split()) for text in texts)
        return cls(
            id=task.id.lower(),
            is_eval=task.split != "train",
            origin=(task.origin or "").strip().lower() or None,
            content=frozenset(hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16] for text in plain if text),
        )


class Holdout:
    """Knows the eval tasks, and says why a task may not be trained on."""

    def __init__(self, folders: Iterable[Path]) -> None:
        """Each folder is a task, or holds tasks."""
        tasks = [task for folder in folders for task in _tasks_in(folder)]
        self._eval_ids = {task.id for task in tasks if task.is_eval}
        self._eval_content = {mark for task in tasks if task.is_eval for mark in task.content}
        self._origins: defaultdict[str, set[Lineage]] = defaultdict(set)
        for task in tasks:
            self.add_origin(task)

    def add_origin(self, task: Lineage) -> None:
        """A task that others may vary. It bars only its variants, since a task may have left the eval split since."""
        self._origins[task.id].add(task)

    def refusal(self, task: Lineage) -> str | None:
        """None if the task may be trained on. Else what it is, in words that fit after "the task is"."""
        if task.is_eval:
            return "an eval task"
        if task.id in self._eval_ids:
            return "marked train, with the id of an eval task"
        if task.content & self._eval_content:
            return "marked train, with the spec, reference or hidden tests of an eval task"
        pending, seen = [task.origin], {task.id}
        while pending:
            if (name := pending.pop()) is None or name in seen:
                continue
            seen.add(name)
            if name not in self._origins:
                return "a variant of an unknown task, which may be an eval task (add its folder to the known tasks)"
            if any(origin.is_eval or origin.content & self._eval_content for origin in self._origins[name]):
                return "a variant of an eval task"
            pending += [origin.origin for origin in self._origins[name]]
        return None


def _sources(objects: Iterable[AbapObject]) -> str:
    return "".join(source for obj in objects for _, source in sorted(obj.sources.items()))


def _tasks_in(folder: Path) -> list[Lineage]:
    try:
        tasks = find_task_folders([str(folder)], ())
    except InputError:  # It holds none.
        return []
    return [_read(task.resolve(), max((f.lstat().st_mtime_ns for f in task.glob("*")), default=0)) for task in tasks]


@cache
def _read(folder: Path, _changed_at: int) -> Lineage:
    try:
        return Lineage.of(load_task(folder))
    except InputError:  # A task is an eval task unless it says otherwise, and this one cannot be read.
        return Lineage(id=folder.name.lower(), is_eval=True)
