"""Reading results one at a time, and passing over the folders that have no sound one."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from abap_eval import Result, RunFolder, find_runs
from abap_system import InputError

RunFolders = Annotated[
    list[Path], typer.Argument(metavar="DIR", help="Run folders, or folders that hold them at any depth.")
]
OnSkip = Callable[[str], None]
"""Gets one line for each folder that is left out: its path and the cause."""


def read_runs(roots: Sequence[Path], on_skip: OnSkip) -> Iterator[Result]:
    """The result of each run at or under these folders, once, in a fixed order. `run_dir` is where it is now.

    Raises `InputError`, before the first result, for a root that is no folder.
    """
    return _read(find_runs(roots, unfinished=True), on_skip)


def read_all(roots: Sequence[Path], warn: OnSkip) -> tuple[list[Result], list[str]]:
    """The results, and why the other folders were skipped. Raises `InputError` if there is no result."""
    skipped: list[str] = []
    results = list(read_runs(roots, skipped.append))
    for cause in skipped:
        warn(f"skipped {cause}")
    if not results:
        raise InputError(f"There is no finished run in {', '.join(map(str, roots))}.")
    return results, skipped


def _read(folders: Iterable[RunFolder], on_skip: OnSkip) -> Iterator[Result]:
    for folder in folders:
        if not folder.is_finished:
            # A superseded attempt is no loss: its repeat stands in its place.
            if not folder.is_superseded:
                on_skip(f"{folder.path}: has no result.json: the run was interrupted, or is still going on")
            continue
        try:
            result = folder.read_result()
        except InputError as error:
            on_skip(str(error))
            continue
        if fault := _fault_of(result):
            on_skip(f"{folder.path / 'result.json'}: is damaged: {fault}")
        else:
            yield result


def _fault_of(result: Result) -> str | None:
    if (result.status == "scored") != (result.score is not None) or not 0 <= (result.score or 0) <= 100:
        return f"the status is {result.status}, and the score {result.score}"
    figures = (result.seconds, result.usage and result.usage.cost, *result.components.values())
    return (
        None
        if all(math.isfinite(figure) for figure in figures if isinstance(figure, float))
        else "a figure is not finite"
    )
