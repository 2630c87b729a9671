"""`taskgen check` and `abap-eval validate`."""

import os
from collections.abc import Iterable
from contextlib import closing
from typing import TYPE_CHECKING, Annotated, Final

import typer

from abap_eval import find_task_folders, in_parallel
from abap_eval.cli import AsJson, Shell, SystemName, TaskNames

if TYPE_CHECKING:
    from abap_taskgen._validation import Validation

# Each worker may hold a Node process of 300 MB.
_MOST_WORKERS: Final = 4
_Workers = Annotated[
    int | None, typer.Option(min=1, help=f"Tasks at once. Default: one for each core, and at most {_MOST_WORKERS}.")
]


def add_check(shell: Shell) -> None:
    def check(
        names: Annotated[
            list[str] | None, typer.Argument(metavar="DIR", help="Task folders, folders of tasks, or ids.")
        ] = None,
        as_json: AsJson = False,
    ) -> None:
        """Run the static checks, and say where each fault is and how to mend it."""
        from abap_taskgen._validation import check_folder, corpus_around

        folders = find_task_folders(names or (), shell.plugins.suites)
        corpus = corpus_around(folders, shell.plugins)
        _report(shell, (check_folder(folder, corpus)[0] for folder in folders), as_json)

    shell.command(check)


def add_validate(shell: Shell) -> None:
    def validate(
        options: dict[str, object],
        names: TaskNames = None,
        system: SystemName = None,
        workers: _Workers = None,
        as_json: AsJson = False,
    ) -> None:
        """Check tasks: the static checks, oracle 100, null 0, the samples and the faulty references."""
        from abap_taskgen._trials import Trials
        from abap_taskgen._validation import corpus_around, validate_folder

        folders = find_task_folders(names or (), shell.plugins.suites)
        with Trials(shell.plugins, system, options) as trials:
            corpus = corpus_around(folders, shell.plugins)
            allowed = trials.runner.allowed_workers(workers or min(os.cpu_count() or 1, _MOST_WORKERS))
            with closing(in_parallel(lambda path: validate_folder(path, corpus, trials), folders, allowed)) as found:
                _report(shell, found, as_json)

    shell.command(validate, options_of=[*shell.plugins.systems, *shell.plugins.scorers])


def _report(shell: Shell, validations: "Iterable[Validation]", as_json: bool) -> None:
    display = shell.display(as_json=as_json)
    status = 0
    for found in validations:
        scores = ", ".join(f"{trial} {points:g}" for trial, points in found.scores.items() if points is not None)
        placed = (p.model_copy(update={"file": p.file and str(found.folder / p.file)}) for p in found.problems)
        head = f"{found.task}: {scores or ('passes the static checks' if found.valid else 'is not valid')}"
        fields = {**found.model_dump(mode="json"), "valid": found.valid}
        if found.valid or found.problems or as_json:
            display.line(fields, "\n    ".join([head, *map(str, placed)]), good=found.valid)
        if found.error:
            display.warn(f"error: {found.error}")
        status = max(status, 1 if found.problems else 2 if found.error else 0)
    raise typer.Exit(status)
