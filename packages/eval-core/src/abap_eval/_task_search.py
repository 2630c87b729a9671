"""Finding tasks by id or by folder."""

import os
from collections.abc import Sequence
from pathlib import Path

from abap_eval._task import Task
from abap_eval._task_folder import find_entry, load_question, load_task, subfolders
from abap_system import InputError


def find_tasks(names: Sequence[str], suites: Sequence[Path]) -> list[Task]:
    """The tasks that these ids or folders stand for; with no name, the whole of the first suite that has any.

    A suite is a folder of task folders, each named after its task's id. Raises `InputError`.
    """
    return [_load(folder) for folder in find_task_folders(names, suites)]


def find_task_folders(names: Sequence[str], suites: Sequence[Path]) -> list[Path]:
    """Where the tasks of `find_tasks` are, for a caller that must go on if one of them cannot be read."""
    if names:
        folders = [folder for name in names for folder in _resolve(name, suites)]
    else:
        folders = next(filter(None, map(_task_folders, suites)), [])
        if not folders:
            raise InputError("No tasks were found. Name a task's folder, or put task folders in ./tasks.")
    return list({folder.resolve(): folder for folder in folders}.values())


def suite_left_out(suites: Sequence[Path]) -> Path | None:
    """A later suite with tasks that the first one lacks, and that a command without names therefore misses."""
    ids = {suite: {folder.name.lower() for folder in _task_folders(suite)} for suite in suites}
    taken: set[str] = next(filter(None, ids.values()), set())
    return next((suite for suite, found in ids.items() if found - taken), None)


def _load(path: Path) -> Task:
    return load_question(path) if path.is_file() else load_task(path)


def select_tasks(tasks: Sequence[Task], **wanted: Sequence[str] | None) -> list[Task]:
    """Those with one of the wanted values in each named setting, in any letter case. Raises `InputError` for none."""
    chosen = list(tasks)
    for setting, given in wanted.items():
        if not given:
            continue
        values = {part.strip().upper() for value in given for part in value.split(",")}
        present = sorted({getattr(task, setting) or "none" for task in chosen})
        chosen = [task for task in chosen if (getattr(task, setting) or "none").upper() in values]
        if not chosen:
            flag = f"--{setting.replace('_', '-')} {', '.join(given)}"
            raise InputError(f"No task matches {flag}. The tasks to choose from have: {', '.join(present)}.")
    return chosen


def _resolve(name: str, suites: Sequence[Path]) -> list[Path]:
    path = Path(name)
    if path.name.lower() == "task.yaml" and path.is_file():
        return [path.parent]
    if _is_task(path) or (path.suffix.lower() == ".json" and path.is_file()):
        return [path]
    known = [folder for suite in suites for folder in _task_folders(suite)]
    if found := [folder for folder in known if folder.name.lower() == name.lower()][:1] or _task_folders(path):
        return found
    if path.is_dir():
        raise InputError.at(path, "holds no task.yaml, and no folder that has one")
    raise InputError(f"There is no task {name!r}: it is no folder, and not an id that `abap-eval tasks` lists.")


def _is_task(folder: Path) -> bool:
    return os.path.lexists(find_entry(folder, "task.yaml"))


def _task_folders(suite: Path) -> list[Path]:
    return [folder for folder in subfolders(suite) if _is_task(folder)]
