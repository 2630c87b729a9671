"""What a reader must know before comparing the figures."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Final, NamedTuple

from abap_eval import Result
from abap_eval_reports._output import counted
from abap_eval_reports._report.columns import Column, TaskKey, grouped, scores_of

_MOST_NAMED: Final = 8
_TOLD_ELSEWHERE: Final = ("task", "model", "engine")


class Notice(NamedTuple):
    text: str
    about: Sequence[Column]


def notices_for(columns: Sequence[Column], labels: Mapping[TaskKey, str]) -> list[Notice]:
    return [
        *_differing(columns, "ran on different systems", lambda column: column.system),
        *_differing(columns, "were scored with different weights or settings", _scoring),
        *_namesakes(columns),
        *_task_versions(columns, labels),
        *_task_sets(columns, labels),
        *_program_versions(columns),
        *(notice for column in columns for notice in _within(column)),
    ]


def _listed(names: Iterable[str]) -> str:
    every = list(names)
    rest = len(every) - _MOST_NAMED
    return ", ".join(every[:_MOST_NAMED]) + (f" and {rest:,} more" if rest > 0 else "")


def _scoring(column: Column) -> str | None:
    digest = column.runs[0].scoring_digest
    return f"scoring {digest[:6]}" if digest else None


def _differing(columns: Sequence[Column], how: str, fact: Callable[[Column], str | None]) -> Iterator[Notice]:
    groups = grouped(filter(fact, columns), fact)
    if len(groups) > 1:
        parts = (f"{_listed(column.label for column in group)} [{name}]" for name, group in groups.items())
        yield Notice(f"The columns {how}: {'; '.join(parts)}.", columns)


def _namesakes(columns: Sequence[Column]) -> Iterator[Notice]:
    for name, group in grouped(columns, lambda column: column.name).items():
        if len(group) > 1:
            yield Notice(f"The runs of {name} differ in their settings, and fill {len(group)} columns.", group)


def _task_versions(columns: Sequence[Column], labels: Mapping[TaskKey, str]) -> Iterator[Notice]:
    if varied := [label for task, label in labels.items() if label != task.id]:
        text = f"The runs are of different task versions, which are neither averaged nor paired: {_listed(varied)}."
        yield Notice(text, columns)
    for column in columns:
        if older := [task for task in column.by_task if task not in column.current]:
            runs = counted(sum(len(column.by_task[task]) for task in older), "outdated run")
            text = f"{column.label} counts with its newest version of each task, without {runs}"
            yield Notice(f"{text} of {_listed(labels[task] for task in older)}.", [column])


def _task_sets(columns: Sequence[Column], labels: Mapping[TaskKey, str]) -> Iterator[Notice]:
    scored = {task for column in columns for task in column.task_means}
    gaps = [
        f"{column.label} has no score for {_listed(labels[task] for task in sorted(missing))}"
        for column in columns
        if (missing := scored - column.task_means.keys())
    ]
    if gaps:
        text = f"The means are over different tasks: {'; '.join(gaps)}."
        yield Notice(f"{text} Compare them on the common tasks, or with --reference.", columns)


def _program_versions(columns: Sequence[Column]) -> Iterator[Notice]:
    seen = sorted({pair for column in columns for run in column.runs for pair in _versions_of(run)})
    differing = [
        f"{name} {' and '.join(version for _, version in pairs)}"
        for name, pairs in grouped(seen, lambda pair: pair[0]).items()
        if len(pairs) > 1
    ]
    if differing:
        yield Notice(f"The runs were made with different program versions: {'; '.join(differing)}.", columns)


def _versions_of(run: Result) -> Iterator[tuple[str, str]]:
    yield from (pair for pair in run.versions.items() if pair[0] not in _TOLD_ELSEWHERE)
    if run.system:
        yield f"system {run.system.name}", run.system.version


def _within(column: Column) -> Iterator[Notice]:
    repeats = {len(scores) for runs in column.current.values() if (scores := scores_of(runs))}
    if len(repeats) > 1:
        text = f"{column.label} has {min(repeats)} to {max(repeats)} scored runs of a task."
        yield Notice(f"{text} Each task weighs the same, and pass@k ends at k = {min(repeats)}.", [column])
    served = sorted({run.versions["model"] for run in column.runs if run.usage and "model" in run.versions})
    if len(served) > 1:
        yield Notice(f"The server gave {column.label} several versions: {_listed(served)}.", [column])
    identities = Counter((run.task, run.epoch, run.started, run.prefix) for run in column.runs)
    if copies := len(column.runs) - len(identities):
        text = f"{column.label} has {counted(copies, 'folder')} with a copy of another run. Each copy counts as a run."
        yield Notice(text, [column])
