"""`taskgen filter` and `taskgen review`."""

import getpass
import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

from abap_eval import Provider, Task, find_runs, in_parallel
from abap_eval.cli import AsJson, Shell, Workers
from abap_eval_agents import Chat, ChatOptions
from abap_system import InputError
from abap_taskgen._review.marks import mark, model_of, read_marks, runs_of_models, store_marks, strong_models
from abap_taskgen._review.queue import review_queue
from abap_taskgen._review.reviewers import ask_model, ask_person
from abap_taskgen._review.verdicts import CHECKLIST, Review, read_reviews, review_of, store_review

if TYPE_CHECKING:
    from abap_eval.cli import Display

_Store = Annotated[Path, typer.Option("--store", "--out", help="The folder of the marks and the verdicts.")]
_MODEL: Final[Provider[object]] = Provider("the model", "Reviews the tasks", lambda *_: None, options=ChatOptions)


def add_filter(shell: Shell) -> None:
    def filter(
        folders: Annotated[list[Path] | None, typer.Argument(metavar="DIR", help="Runs. Default: ./runs.")] = None,
        strong: Annotated[
            list[str] | None,
            typer.Option(help="A strong model. Repeatable. Default: the reference-only ones, or else the best."),
        ] = None,
        low: Annotated[float, typer.Option(min=0, max=100, help="A strong model's mean below this is low.")] = 50,
        store: _Store = Path("review"),
        as_json: AsJson = False,
    ) -> None:
        """Mark tasks as unclear, easy or to be rerun, from the runs of several models."""
        display = shell.display(as_json=as_json)
        results, is_damaged = [], False
        for folder in find_runs(folders or [Path("runs")]):
            try:
                results.append(folder.read_result())
            except InputError as error:
                display.warn(f"error: {error}")
                is_damaged = True
        if not (runs := runs_of_models(results)):
            raise InputError("These folders hold no run of a model. The oracle and null say nothing about a task.")
        chosen = strong_models(runs.values(), strong or ())
        marks = [mark(of_task, chosen, low) for of_task in runs.values()]
        store_marks(store, marks)
        for each in marks:
            said = "; ".join(f"{flag} ({reason})" for flag, reason in zip(each.flags, each.reasons, strict=True))
            display.line(each.model_dump(mode="json"), f"{each.task}: {said or 'no flag'}", good=not each.flags)
        models = {model_of(run) for of_task in runs.values() for run in of_task}
        caution = " One model alone says little." if len(models) == 1 else ""
        names = ", ".join(sorted(chosen)) or "none"
        display.warn(f"Taken as strong models: {names}. The marks are in the folder {store}.{caution}")
        raise typer.Exit(2 if is_damaged else 0)

    shell.command(filter)


def add_review(shell: Shell) -> None:
    def review(
        options: dict[str, object],
        names: Annotated[
            list[str] | None,
            typer.Argument(metavar="TASK", help="Tasks to review, or folders of tasks to draw the queue from."),
        ] = None,
        verdict: Annotated[str | None, typer.Option(help="accept or reject the named tasks.")] = None,
        fail: Annotated[list[str] | None, typer.Option(help=f"A point that fails: {', '.join(CHECKLIST)}.")] = None,
        note: Annotated[str, typer.Option(help="Stored with the verdict.")] = "",
        reviewer: Annotated[str | None, typer.Option("--reviewer", "--by", help="Default: your login name.")] = None,
        is_model: Annotated[bool, typer.Option("--as-model", help="--reviewer names a model, not a person.")] = False,
        ask: Annotated[
            bool | None, typer.Option("--ask/--list", help="Ask the checklist, or list the queue. A terminal is asked.")
        ] = None,
        show: Annotated[bool, typer.Option("--verdicts", help="List the stored verdicts.")] = False,
        sample: Annotated[int, typer.Option(min=0, help="How many high scorers the queue has.")] = 5,
        seed: Annotated[int, typer.Option(help="Of the queue's random choices.")] = 0,
        store: _Store = Path("review"),
        workers: Workers = 1,
        as_json: AsJson = False,
    ) -> None:
        """Go through the review queue with a checklist, and store each verdict with who gave it."""
        display = shell.display(as_json=as_json)
        tasks, reviews = shell.find_tasks(names), read_reviews(store)
        if show:
            for stored in (stored for stored in reviews if not names or stored.task in {task.id for task in tasks}):
                _show(display, stored)
            return
        if is_model and not reviewer:
            raise InputError("--as-model needs the model's name in --reviewer.")
        are_named = len(tasks) <= len(names or ())
        named = [(task, ["named"]) for task in tasks]
        queue = named if are_named else review_queue(tasks, read_marks(store), reviews, sample, seed)

        def keep(given: Review | None) -> bool:
            if given:
                store_review(store, given)
                _show(display, given)
            return given is not None

        if verdict or fail:
            accepts = _accepts(verdict, fail or (), are_named=are_named, has_model=bool(options))
            for task in tasks:
                keep(review_of(task, fail or (), note, reviewer or _login(), is_model=is_model, accepts=accepts))
        elif options and ask is None:
            _by_model(ChatOptions.out_of(options), [task for task, _ in queue], workers, keep, display)
        elif ask or (ask is None and sys.stdin.isatty() and not as_json):
            for task, why in queue:
                given = ask_person(task, why, reviewer or _login())
                keep(given and given.model_copy(update={"reviewer_kind": "model"}) if is_model else given)
        else:
            _list(display, queue, as_json=as_json)
        if not queue:
            display.warn("The queue is empty.")

    shell.command(review, options_of=[_MODEL])


def _accepts(verdict: str | None, failed: Sequence[str], *, are_named: bool, has_model: bool) -> bool:
    if not are_named or has_model:
        raise InputError("--verdict and --fail are for tasks that you name one by one, and not with --model.")
    if unknown := [point for point in failed if point not in CHECKLIST]:
        raise InputError(f"--fail: {unknown[0]!r} is none of {', '.join(CHECKLIST)}.")
    if (word := (verdict or "reject").lower()) not in ("accept", "reject"):
        raise InputError(f"--verdict: {verdict!r} is neither accept nor reject.")
    if word == "accept" and failed:
        raise InputError("A task that fails a point of the checklist cannot be accepted.")
    return word == "accept"


def _by_model(
    options: ChatOptions, tasks: list[Task], workers: int, keep: Callable[[Review | None], bool], display: "Display"
) -> None:
    chat, model = Chat(options), options.model or ""
    with closing(
        in_parallel(lambda task: (task, ask_model(task, chat, model)), tasks, workers, in_order=False)
    ) as done:
        unjudged = [task.id for task, given in done if not keep(given)]
    if unjudged:
        display.warn(f"error: {model} gave no verdict that can be read on {', '.join(unjudged)}.")
        raise typer.Exit(1)


def _list(display: "Display", queue: list[tuple[Task, list[str]]], *, as_json: bool) -> None:
    rows = [{"task": t.id, "category": t.category, "why": why if as_json else "; ".join(why)} for t, why in queue]
    display.table([{**row, "checklist": CHECKLIST} for row in rows] if as_json else rows)
    for point, question in CHECKLIST.items() if queue and not as_json else ():
        print(f"[ ] {point}: {question}")


def _show(display: "Display", review: Review) -> None:
    failed = [point for point, holds in review.checklist.items() if holds is False]
    parts = [f"{review.task}: {review.verdict}, by the {review.reviewer_kind} {review.reviewer}", *failed, review.note]
    display.line(review.model_dump(mode="json"), "; ".join(filter(None, parts)), good=review.verdict == "accept")


def _login() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError) as error:
        raise InputError("Say who reviews with --reviewer NAME.") from error
