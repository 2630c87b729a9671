"""A report as text. A name or an error may come from a model or a server, and stays text in each format."""

import csv
import json
import re
import sys
from collections.abc import Iterator
from typing import Final

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table as RichTable

from abap_eval.cli import plain
from abap_eval_reports._output import counted
from abap_eval_reports._report.figures import Report, Row
from abap_eval_reports._report.tables import BEHIND, METHOD, Table, all_tables, headline

_PIPED_WIDTH: Final = 160
_GAP: Final = 3
# An underscore inside a word means nothing to Markdown. A colon, `www.` or `@` could start a link or a mention.
_MARKDOWN: Final = re.compile(r"[\\`*\[\]<>|&~$#]|(?<![^\W_])_|_(?![^\W_])|:(?=\S)|(?<=www)\.|@(?!\d+$)", re.IGNORECASE)
_FORMULA: Final = re.compile(r"(^|[;,])(?=\s*[=+\-@\uff1d\uff0b\uff0d\uff20])")


def print_terminal(report: Report) -> None:
    console = Console(highlight=False, width=None if sys.stdout.isatty() else _PIPED_WIDTH)
    console.print(plain(headline(report), "bold"))
    for notice in _notices(report):
        console.print(plain(f"Note: {notice}", "yellow"), soft_wrap=True)
    for table in all_tables(report):
        console.print(plain(f"\n{table.title}", "bold"))
        for part in _fitted(table, console.width):
            console.print(part)
    console.print(plain(f"\n{METHOD} n is the number of tasks.", "dim"))


def print_markdown(report: Report) -> None:
    print(f"# abap-eval: {headline(report)}")
    for notice in _notices(report):
        print(f"\n> **Note:** {_markdown(notice)}")
    for table in all_tables(report):
        print(f"\n## {_markdown(table.title)}\n")
        head, *body = ([_markdown(cell) for cell in line] for line in ([table.corner, *table.models], *table.lines))
        for cells in (head, ["---", *["---:"] * len(table.models)], *body):
            print(f"| {' | '.join(cells)} |")
    print(f"\n{METHOD} n is the number of tasks.")


def print_json(report: Report) -> None:
    for row in report.rows:
        print(json.dumps(row.model_dump()))


def print_csv(report: Report) -> None:
    rows = [row.model_dump() for row in report.rows]
    tallies = {"unscored", "gate_failures", "flags"}
    fields: list[tuple[str, object]] = []
    for name in Row.model_fields:
        is_nested = isinstance(rows[0][name], dict)
        fields += (
            [(name, key) for key in sorted({k for row in rows for k in row[name]})] if is_nested else [(name, None)]
        )
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(_csv(name if key is None else f"{name}_{key}") for name, key in fields)
    for row in rows:
        cells = (
            row[name] if key is None else row[name].get(key, 0 if name in tallies else None) for name, key in fields
        )
        writer.writerow(map(_csv, cells))


def _notices(report: Report) -> list[str]:
    skipped = f"Skipped as damaged or unfinished: {counted(len(report.skipped), 'run folder')}."
    return [*report.notices, *([skipped] if report.skipped else [])]


def _fitted(table: Table, width: int) -> Iterator[RichTable]:
    """Models that do not fit beside the others go on in a further table."""
    headings = [table.corner, *table.models]
    widths = [
        _GAP + max(min(cell_len(heading), width // 3), *(cell_len(line[index]) for line in table.lines), 1)
        for index, heading in enumerate(headings)
    ]
    parts = [[0, 1]]
    for index in range(2, len(headings)):
        if sum(widths[shown] for shown in parts[-1]) + widths[index] > width:
            parts.append([0])
        parts[-1].append(index)
    for part in parts:
        drawn = RichTable(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
        for index in part:
            heading = plain(_one_line(headings[index]))
            drawn.add_column(heading, justify="right" if index else "left", overflow="fold", max_width=widths[index])
        for line in table.lines:
            drawn.add_row(*(plain(line[index], "red" if line[index].endswith(BEHIND) else "") for index in part))
        yield drawn


def _one_line(text: str) -> str:
    return " ".join(plain(text).plain.split())


def _markdown(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", _one_line(text))


def _csv(value: object) -> object:
    """An apostrophe keeps text from being a formula, also for a spreadsheet that splits at semicolons."""
    if isinstance(value, bool):
        return str(value).lower()
    text = " ".join(value) if isinstance(value, tuple) else value
    return _FORMULA.sub(r"\1'", _one_line(text)) if isinstance(text, str) else text
