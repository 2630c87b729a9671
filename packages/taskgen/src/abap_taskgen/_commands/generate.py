"""`taskgen generate`."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

from abap_eval import Provider, Usage
from abap_eval.cli import AsJson, Shell, SystemName, Workers
from abap_system import InputError
from abap_taskgen._commands._options import Release, TasksFolder, known_release
from abap_taskgen._generation.options import GenerationOptions
from abap_taskgen._generation.order import Wishes
from abap_taskgen._kinds import VARIANT, known_category, known_type

if TYPE_CHECKING:
    from abap_taskgen._generation.ledger import Record

_MODEL: Final[Provider[object]] = Provider("the model", "Writes the tasks", lambda *_: None, options=GenerationOptions)
_GAP: Final = "Default: the one that the folder lacks most."


def add_generate(shell: Shell) -> None:
    def generate(
        options: dict[str, object],
        count: Annotated[int, typer.Option(min=1, max=100_000, help="How many tasks to ask for.")] = 1,
        category: Annotated[str | None, typer.Option(help=f"A to I, or K. {_GAP}")] = None,
        object_type: Annotated[
            str | None, typer.Option("--type", "--object-type", help=f"The main type. {_GAP}")
        ] = None,
        release: Release = None,
        difficulty: Annotated[int | None, typer.Option(min=1, max=3, help=_GAP)] = None,
        topic: Annotated[str | None, typer.Option(help="The business topic. Default: a fresh one.")] = None,
        origin: Annotated[str | None, typer.Option(help="Write variants (K) of this task.")] = None,
        split: Annotated[str | None, typer.Option(help="train or eval. Default: train, or the origin's.")] = None,
        out: TasksFolder = Path("tasks"),
        workers: Workers = 1,
        system: SystemName = None,
        as_json: AsJson = False,
    ) -> None:
        """Let a model write tasks, and keep those that pass the acceptance chain. The same command resumes."""
        from abap_taskgen._generation.batch import Batch
        from abap_taskgen._trials import Trials

        model = GenerationOptions.out_of(options)
        if not model.model:
            raise InputError("No model is configured. Give --model NAME, and --base-url URL or OPENAI_BASE_URL.")
        if out.exists() and not out.is_dir():
            raise InputError.at(out, "is not a folder")
        if split and split.lower() not in ("train", "eval"):
            raise InputError(f"--split: {split!r} is neither train nor eval.")
        wishes = Wishes(
            category=category and known_category(category),
            object_type=object_type and known_type(object_type),
            release=release and known_release(release),
            difficulty=difficulty,
            topic=topic,
            split="eval" if (split or "").lower() == "eval" else "train",
        )
        wishes, others = _for_origin(shell, wishes, origin, out, is_split_given=bool(split)) if origin else (wishes, [])
        display = shell.display(as_json=as_json)
        records = []
        with Trials(shell.plugins, system, options) as trials:
            batch = Batch(out, wishes, model, trials, others)
            with closing(batch.run(count, trials.runner.allowed_workers(workers), display.warn)) as ended:
                for record in ended:
                    records.append(record)
                    if record.status != "open" or as_json:
                        text = f"[{len(records)}/{count}] {_describe(record)}"
                        display.line(record.model_dump(mode="json"), text, good=record.status == "accepted")
        display.warn(_summary(records))
        raise typer.Exit(0 if all(record.status == "accepted" for record in records) else 1)

    shell.command(generate, options_of=[_MODEL, *shell.plugins.systems])


def _for_origin(
    shell: Shell, wishes: Wishes, name: str, out: Path, *, is_split_given: bool
) -> tuple[Wishes, list[Path]]:
    origin = shell.find_tasks([str(out / name) if (out / name).is_dir() else name])[0]
    if origin.folder is None or origin.expected_outcome == "answer":
        raise InputError(f"--origin: {name} is a question, and has no spec to vary.")
    if wishes.category not in (None, VARIANT):
        raise InputError(f"--origin is for variants, which are category {VARIANT}.")
    if is_split_given and wishes.split != origin.split:
        raise InputError(f"--split: {origin.id} is in {origin.split}, and so is each variant of it.")
    return Wishes(category=VARIANT, origin=origin.id, split=origin.split), [origin.folder.resolve().parent]


def _describe(record: "Record") -> str:
    order = record.order
    head = f"{record.task} ({order.category}, {order.object_type}): {record.status}, {_effort([record])}"
    return "\n    ".join([head, *([record.error, f"See {record.folder}"] if record.error else [])])


def _effort(records: Sequence["Record"]) -> str:
    usage = Usage.total(record.usage for record in records) or Usage()
    tokens = (usage.prompt_tokens or 0) + (usage.completion_tokens or 0)
    calls, seconds = sum(record.calls for record in records), sum(record.seconds for record in records)
    cost = "" if usage.cost is None else f", cost {usage.cost:.4g}"
    return f"{calls} call{'s' * (calls != 1)}, {tokens:,} tokens{cost}, {seconds:.0f} s"


def _summary(records: Sequence["Record"]) -> str:
    statuses = Counter(record.status for record in records)
    others = "".join(f", {number} {status}" for status, number in statuses.items() if status != "accepted")
    lines = [f"{statuses['accepted']} of {len(records)} accepted{others}: {_effort(records)}"]
    if causes := Counter(cause for record in records for call in record.causes for cause in call):
        lines.append("Causes: " + ", ".join(f"{cause} {number}" for cause, number in causes.most_common()))
    if stops := dict.fromkeys(record.error for record in records if record.status == "open"):
        lines += [*(f"error: {stop}" for stop in stops), "The same command goes on with the open jobs."]
    return "\n".join(lines)
