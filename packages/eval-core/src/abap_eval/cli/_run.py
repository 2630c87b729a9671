"""The command `run`."""

import sys
from collections.abc import Mapping
from contextlib import ExitStack, closing, redirect_stdout
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from abap_eval._harness import Harness
from abap_eval._plugins import Plugins
from abap_eval._providers import Provider
from abap_eval._suites.ledger import Job, Ledger
from abap_eval._suites.suite_run import SuiteRun, on_this_machine, plan_jobs
from abap_eval._task_search import select_tasks
from abap_eval._tool_variants import TOOL_OPTIONS
from abap_eval.cli._progress import Progress
from abap_eval.cli._shell import (
    AsJson,
    Categories,
    OutFolder,
    Shell,
    Splits,
    SystemName,
    TaskNames,
    Types,
)
from abap_system import InputError


class _Place(StrEnum):
    LOCAL = "local"
    RAY = "ray"


_Epochs = Annotated[int, typer.Option(min=1, max=10_000, help="How often each task is run.")]
_Workers = Annotated[
    int | None, typer.Option(min=1, max=1000, help="How many runs at once. Default: 1, or one for each CPU of Ray's.")
]
_Executor = Annotated[_Place, typer.Option(case_sensitive=False, help="This machine, or a Ray cluster.")]
_MaxErrors = Annotated[int, typer.Option(min=0, help="Stop after this many infrastructure errors in a row; 0: never.")]
_ReferenceOnly = Annotated[bool, typer.Option("--reference-only", help="Keep these runs out of all training data.")]


def add_run(shell: Shell) -> None:
    plugins = shell.plugins

    def run(
        options: dict[str, object],
        agent: Annotated[str, typer.Option(help=f"Who works: {', '.join(entry.name for entry in plugins.agents)}.")],
        names: TaskNames = None,
        categories: Categories = None,
        types: Types = None,
        splits: Splits = None,
        system: SystemName = None,
        out: OutFolder = Path("runs"),
        epochs: _Epochs = 1,
        workers: _Workers = None,
        executor: _Executor = _Place.LOCAL,
        max_errors: _MaxErrors = 10,
        reference_only: _ReferenceOnly = False,
        as_json: AsJson = False,
    ) -> None:
        """Let an agent work on tasks, and score what it leaves. The same command again goes on where it stopped."""
        from abap_eval._suites.ray_driver import RayExecutor, connected_to_ray

        _refuse_idle_options(options, plugins, agent)
        tasks = select_tasks(shell.find_tasks(names), category=categories, object_type=types, split=splits)
        display = shell.display(as_json=as_json)
        harness = Harness(plugins, system, options, reference_only=reference_only)
        execute = on_this_machine(harness, agent, out)
        jobs = plan_jobs(harness, agent, tasks, epochs)
        # Ray reports a lost worker on standard output, and an agent may print there too.
        with redirect_stdout(sys.stderr), ExitStack() as cluster:
            cpus = cluster.enter_context(connected_to_ray()) if executor == _Place.RAY else 1
            allowed = harness.allowed_workers(workers or cpus)
            if workers and allowed < workers:
                display.warn(f"The system holds at most {allowed} runs at once, so there are {allowed} workers.")
            if executor == _Place.RAY:
                execute = RayExecutor(harness, agent, out, display.warn, cpus_per_run=cpus / allowed)
            progress = Progress(display, len(jobs), allowed)
            suite = SuiteRun(Ledger(out, jobs, display.warn), execute, progress, workers=allowed, max_errors=max_errors)
            _follow(suite, jobs, progress)
        raise typer.Exit(0 if progress.statuses["scored"] == len(jobs) else 1)

    providers: list[Provider[object]] = [*plugins.judges, *plugins.agents, *plugins.systems, *plugins.scorers]
    shell.command(run, options_of=[*providers, TOOL_OPTIONS])


def _refuse_idle_options(options: Mapping[str, object], plugins: Plugins, agent: str) -> None:
    """A judge shares options with agents, and uses them once one of its own is given."""
    agent_of = {name: provider.name for provider in plugins.agents for name in provider.options.model_fields}
    used = set(plugins.agents[agent].options.model_fields)
    for fields in (judge.options.model_fields.keys() for judge in plugins.judges):
        used |= fields if options.keys() & fields - agent_of.keys() else set()
    for name in options.keys() & agent_of.keys() - used:
        raise InputError(f"--{name.replace('_', '-')} is an option of {agent_of[name]}, not of {agent}.")


def _follow(suite: SuiteRun, jobs: list[Job], progress: Progress) -> None:
    try:
        with progress, closing(suite.results(jobs)) as results:
            for outcome in results:
                progress.add(*outcome)
    except KeyboardInterrupt:
        progress.warn(f"Interrupted after {progress.done} of {len(jobs)} runs. Run the same command again to resume.")
        raise typer.Exit(130) from None
    progress.summarize()
    if rest := len(jobs) - progress.done:
        progress.warn(
            f"Stopped after too many infrastructure errors in a row (--max-errors); not started: {rest} of "
            f"{len(jobs)} runs. Mend the cause, and run the same command again to resume."
        )
