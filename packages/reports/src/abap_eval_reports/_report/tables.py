"""The figures in words, with the models side by side. The terminal, Markdown and the page share these."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Final, NamedTuple

from abap_eval_reports._output import counted
from abap_eval_reports._report.figures import BEHIND_POINTS, Group, Report, Row

NOTHING: Final = "-"
BEHIND: Final = "behind"
GROUP_TITLES: Final[dict[Group, str]] = {"category": "Category", "object_type": "Object type", "release": "Release"}
CATEGORIES: Final = {
    "A": "Pure logic",
    "B": "Database access",
    "C": "Internal tables",
    "D": "Exceptions",
    "E": "Refactoring",
    "F": "Reading code",
    "G": "Old release",
    "H": "Stopping on a gap",
    "I": "Finding the cause",
    "J": "RAP",
    "K": "Variants",
}
METHOD: Final = (
    "A score is the mean of the tasks' means, from 0 to 100. Its 95 % interval is clustered by task; one task gives "
    "none. Runs without a score are in no mean. A run passes if all gates and all hidden tests do."
)


class Table(NamedTuple):
    title: str
    corner: str
    models: Sequence[str]
    lines: Sequence[Sequence[str]]
    """Each is its heading, then a cell for each model."""


def headline(report: Report) -> str:
    runs = sum(len(column.runs) for column in report.columns)
    tasks = len({task.id for task in report.tasks})
    return f"{counted(runs, 'run')} of {counted(len(report.columns), 'model')} on {counted(tasks, 'task')}"


def all_tables(report: Report) -> list[Table]:
    models = [column.label for column in report.columns]
    by_group = [
        Table(f"By {title.lower()}", title, models, _lines(report, group, _score_cell))
        for group, title in GROUP_TITLES.items()
    ]
    return [overall_table(report), *by_group, *filter(None, [difference_table(report)])]


def overall_table(report: Report) -> Table:
    rows = report.overall
    lines = [line for line in _overall_lines(report) if any(cell != NOTHING for cell in line[1:])]
    return Table("Overall", "", [row.model for row in rows], lines)


def difference_table(report: Report) -> Table | None:
    if report.reference is None or len(report.columns) == 1:
        return None
    lines = [["All tasks", *map(_difference_cell, report.overall)], *_lines(report, "category", _difference_cell)]
    own = report.columns.index(report.reference) + 1
    models = [column.label for column in report.columns if column is not report.reference]
    title = f"Difference to {report.reference.label}, paired by task ({BEHIND}: by more than {BEHIND_POINTS} points)"
    return Table(title, "Category", models, [line[:own] + line[own + 1 :] for line in lines])


def value_title(group: Group, value: str) -> str:
    return f"{value} {CATEGORIES[value]}" if group == "category" and value in CATEGORIES else value


def number(value: float | None, form: str = ".1f") -> str:
    return NOTHING if value is None else format(value, form)


def interval(low: float | None, high: float | None, form: str = ".1f") -> str:
    return NOTHING if low is None or high is None else f"{low:{form}} to {high:{form}}"


def duration(seconds: float | None) -> str:
    if seconds is None:
        return NOTHING
    if seconds < 120:
        return f"{seconds:.1f} s"
    return f"{seconds / 60:.1f} min" if seconds < 7200 else f"{seconds / 3600:.1f} h"


def _overall_lines(report: Report) -> Iterator[list[str]]:
    rows = report.overall

    def line(title: str, cell: Callable[[Row], str]) -> list[str]:
        return [title, *map(cell, rows)]

    def tallies(title: str, tally: Callable[[Row], Mapping[str, int]]) -> Iterator[list[str]]:
        for name in sorted({name for row in rows for name in tally(row)}):
            yield [f"{title}: {name}", *(f"{tally(row).get(name, 0):,}" for row in rows)]

    yield line("Score", lambda row: number(row.mean))
    yield line("95 % interval", lambda row: interval(row.ci_low, row.ci_high))
    for common in report.side_by_side("common").values():
        tasks = counted(max(row.tasks for row in common if row), "common task")
        yield [f"Score on {tasks}", *(number(row.mean) if row else NOTHING for row in common)]
    yield line("Pass rate", lambda row: number(row.pass_rate, ".1%"))
    for k in sorted({5, 10, *(max(row.pass_at, default=1) for row in rows)} - {1}):
        yield [f"pass@{k}", *(number(row.pass_at.get(k), ".1%") for row in rows)]
    for name in dict.fromkeys(name for row in rows for name in row.components):
        yield [f"Points: {name}", *(number(row.components.get(name)) for row in rows)]
    yield line("Tasks with a score", lambda row: f"{row.tasks:,}")
    yield line("Runs with a score", lambda row: f"{row.scored:,} of {row.runs:,}")
    yield from tallies("No score", lambda row: row.unscored)
    yield line("Outdated runs", lambda row: number(row.outdated or None, ","))
    yield from tallies("Gate failed", lambda row: row.gate_failures)
    yield from tallies("Flag", lambda row: row.flags)
    yield line("Tool calls per run", lambda row: number(row.tool_calls_per_run))
    yield line("Tokens per run", lambda row: number(row.tokens_per_run, ",.0f"))
    yield line("Cost per run", lambda row: number(row.cost_per_run, ",.4f"))
    yield line("Cost in all", lambda row: number(row.cost, ",.4f"))
    yield line("Time per run", lambda row: duration(row.seconds_per_run))


def _lines(report: Report, group: Group, cell: Callable[[Row], str]) -> list[list[str]]:
    return [
        [value_title(group, value), *(cell(row) if row else NOTHING for row in rows)]
        for value, rows in report.side_by_side(group).items()
    ]


def _score_cell(row: Row) -> str:
    return "no score" if row.mean is None else _with_spread(row.mean, (row.ci_low, row.ci_high), row.tasks, "")


def _difference_cell(row: Row) -> str:
    if row.difference is None or not row.paired_tasks:
        return NOTHING
    text = _with_spread(row.difference, (row.difference_low, row.difference_high), row.paired_tasks, "+")
    return f"{text} {BEHIND}" if row.behind else text


def _with_spread(mean: float, bounds: Iterable[float | None], tasks: int, sign: str) -> str:
    low, high = bounds
    spread = f"{interval(low, high, f'{sign}.0f')}, " if tasks > 1 else ""
    return f"{mean:{sign}.1f} ({spread}n={tasks})"
