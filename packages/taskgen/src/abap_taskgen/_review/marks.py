"""What the runs of several models say about each task."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from statistics import fmean
from typing import Final, Literal

from abap_eval import Result
from abap_system import InputError, Model
from abap_taskgen._shelf import read_stored, store

HIGH_SCORE: Final = 95

_FEW_CALLS: Final = 20
_NO_MODELS: Final = ("oracle", "null")

Flag = Literal["unclear", "easy", "rerun"]


class Mark(Model):
    task: str
    task_digest: str
    flags: tuple[Flag, ...]
    reasons: tuple[str, ...]
    scores: dict[str, float]
    """The mean of each model."""
    reruns: tuple[Path, ...] = ()
    """The runs that failed through no fault of the model's, and have not been made up for."""


class _Marks(Model):
    format_version: Literal[1] = 1
    marks: dict[str, Mark] = {}


def model_of(result: Result) -> str:
    return result.model or result.agent


def runs_of_models(results: Iterable[Result]) -> dict[str, list[Result]]:
    """By task. Of a task that has changed, only the runs of its newest form."""
    found: dict[str, list[Result]] = defaultdict(list)
    for result in sorted(results, key=lambda result: result.started.timestamp()):
        if result.agent not in _NO_MODELS:
            found[result.task].append(result)
    return {
        task: [run for run in runs if run.task_digest == runs[-1].task_digest] for task, runs in sorted(found.items())
    }


def strong_models(runs: Collection[Sequence[Result]], named: Sequence[str]) -> set[str]:
    """Those that are named; else those marked reference-only; else the best. Raises `InputError`."""
    results = [result for of_task in runs for result in of_task]
    models = set(map(model_of, results))
    if unknown := set(named) - models:
        raise InputError(f"--strong: there is no run of {min(unknown)}. There are runs of {', '.join(sorted(models))}.")
    means = _means(results)
    best = {max(sorted(means), key=means.__getitem__)} if means else set()
    return set(named) or {model_of(result) for result in results if result.reference_only} or best


def mark(runs: Sequence[Result], strong: Collection[str], low: float) -> Mark:
    means = _means(runs)
    scored = [run for run in runs if run.score is not None]
    made_up_for = {(model_of(run), run.settings_digest, run.epoch) for run in scored}
    failed = (run for run in runs if run.status in ("infra_error", "setup_failed"))
    reruns = [run for run in failed if (model_of(run), run.settings_digest, run.epoch) not in made_up_for]
    reasons: dict[Flag, str] = {}
    if weak := [f"{model} scores {mean:.1f}" for model, mean in means.items() if model in strong and mean < low]:
        reasons["unclear"] = ", ".join(weak)
    if means.keys() == set(map(model_of, runs)) and all(map(_was_easy, scored)):
        reasons["easy"] = f"each run of {', '.join(means)} scores {HIGH_SCORE} or more in at most {_FEW_CALLS} calls"
    if reruns:
        reasons["rerun"] = ", ".join(f"{run.status} of {model_of(run)} in epoch {run.epoch}" for run in reruns)
    return Mark(
        task=runs[0].task,
        task_digest=runs[0].task_digest,
        flags=tuple(reasons),
        reasons=tuple(reasons.values()),
        scores={model: round(mean, 1) for model, mean in means.items()},
        reruns=tuple(run.run_dir for run in reruns),
    )


def read_marks(folder: Path) -> dict[str, Mark]:
    return read_stored(folder / "marks.json", _Marks).marks if (folder / "marks.json").exists() else {}


def store_marks(folder: Path, marks: Iterable[Mark]) -> None:
    """The marks of other tasks stay."""
    store(folder / "marks.json", _Marks(marks=read_marks(folder) | {each.task: each for each in marks}))


def _was_easy(run: Result) -> bool:
    return (run.score or 0) >= HIGH_SCORE and run.effort is not None and run.effort.tool_calls <= _FEW_CALLS


def _means(results: Iterable[Result]) -> dict[str, float]:
    scores = defaultdict(list)
    for result in results:
        if result.score is not None:
            scores[model_of(result)].append(result.score)
    return {model: fmean(values) for model, values in sorted(scores.items())}
