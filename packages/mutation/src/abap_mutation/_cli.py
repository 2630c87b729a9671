"""The command `mutation`."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from abap_eval import Plugins, Task, in_parallel, recording_prefixes
from abap_eval.cli import AsJson, Shell, SystemName, run_command
from abap_mutation._check import SHARED_SAMPLE, check_folder, check_task
from abap_mutation._faulty import save_faulty
from abap_mutation._report import Report
from abap_mutation._schema import as_schema_report
from abap_mutation._text import as_json_line, as_text
from abap_system import InputError

Names = Annotated[
    list[str] | None,
    typer.Argument(metavar="TASK", help="Ids or folders of tasks, or abapGit folders. None means the whole suite."),
]
Sample = Annotated[
    int | None,
    typer.Option(min=1, help=f"Try at most so many mutants of each task. Default: all, or {SHARED_SAMPLE} on SAP."),
]
Html = Annotated[Path | None, typer.Option(metavar="FILE", help="Write one offline page with the sources and mutants.")]
ReportFile = Annotated[
    Path | None,
    typer.Option("--report", metavar="FILE", help="Write JSON that follows mutation-testing-report-schema."),
]
SaveFaulty = Annotated[bool, typer.Option("--save-faulty", help="Keep up to three killed mutants under faulty/.")]
Rebuild = Annotated[bool, typer.Option("--rebuild", help="Install everything anew and run all tests for each mutant.")]
Workers = Annotated[int | None, typer.Option(min=1, help="Tasks at once. Default: one for each core, or 1 on SAP.")]


def main() -> None:
    run_command("mutation", Plugins(), build_app)


def build_app(plugins: Plugins) -> typer.Typer:
    summary = "Mutation testing for ABAP and CDS: shows which faults the tests let through."
    shell = Shell.of_program(plugins, summary, distribution="abap-mutation")

    def check(
        options: dict[str, object],
        names: Names = None,
        as_json: AsJson = False,
        html: Html = None,
        report_file: ReportFile = None,
        saves: SaveFaulty = False,
        system: SystemName = None,
        sample: Sample = None,
        rebuild: Rebuild = False,
        workers: Workers = None,
    ) -> None:
        """Make small faults in the code, and see whether the tests catch at least 75 % of them."""
        subjects = _find(names or (), shell)
        if saves and (folder := next((subject for subject in subjects if isinstance(subject, Path)), None)):
            raise InputError.at(folder, "is no task, so --save-faulty has nowhere to save")
        for path in filter(None, (html, report_file)):
            _prepare(path)
        provider = plugins.system(system)
        open_system = plugins.create(provider, options)
        workers = min(workers or 1, provider.max_workers) if provider.max_workers else workers or os.cpu_count() or 1

        def check_one(subject: Task | Path) -> Report:
            if isinstance(subject, Path):
                return check_folder(subject, plugins, open_system=open_system, sample=sample, rebuild=rebuild)
            report = check_task(
                subject, plugins, open_system=open_system, sample=sample, rebuild=rebuild, record_prefix=record
            )
            if saves and report.mutants:
                saved = save_faulty(subject, report, plugins, open_system=open_system, record_prefix=record)
                nothing = "nothing: it has three, or its own tests catch no mutant of another kind"
                typer.echo(f"{subject.id}: saved {', '.join(map(str, saved)) or nothing}", err=True)
            return report

        reports = []
        colour = False if os.environ.get("NO_COLOR") else None
        with recording_prefixes() as record:
            for report in in_parallel(check_one, subjects, workers):
                typer.echo(as_json_line(report) if as_json else as_text(report), color=colour)
                reports.append(report)
        if html:
            from abap_mutation._html import as_html

            html.write_text(as_html(reports), encoding="utf-8")
        if report_file:
            report_file.write_text(json.dumps(as_schema_report(reports), indent=1), encoding="utf-8")
        raise typer.Exit(0 if all(report.passed for report in reports) else 1)

    shell.command(check, options_of=plugins.systems)
    return shell.app


def _prepare(path: Path) -> None:
    """Before the work, so that none is lost to a wrong path."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError.at(path, f"cannot be written: {error.strerror}") from error
    if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
        raise InputError.at(path, "cannot be written")


def _find(names: Sequence[str], shell: Shell) -> list[Task | Path]:
    """A folder with no task in it or right below it is one of abapGit's."""
    if not names:
        return list(shell.find_tasks(None))
    found: dict[object, Task | Path] = {}
    for name in names:
        path = Path(name)
        if path.is_dir() and not any(map(_is_task_file, (*path.glob("*"), *path.glob("*/*")))):
            found.setdefault(path.resolve(), path)
        else:
            found |= {task.folder.resolve() if task.folder else task.id: task for task in shell.find_tasks([name])}
    return list(found.values())


def _is_task_file(path: Path) -> bool:
    """Also one that is misnamed, as task.yml is: the task's loader says so."""
    return path.name.lower() in ("task.yaml", "task.yml", "task.yaml.txt")
