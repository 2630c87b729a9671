"""What a person, or a program, sees of a command."""

import json
import sys
from collections.abc import Mapping, Sequence
from typing import Final

from pydantic import JsonValue
from rich.console import Console
from rich.table import Table
from rich.text import Text

from abap_eval._result import Result
from abap_eval._trajectory import Event, Note, Start, ToolCall, ToolUse
from abap_eval.cli._card import score_card
from abap_eval.cli._text import plain

_STATUS_STYLES: Final = {"ok": "green", "failed": "red", "skipped": "dim"}
_UNWRAPPED_WIDTH: Final = 120


class Display:
    """With `as_json`, standard output gets JSON lines alone, and progress goes to standard error if that is watched."""

    def __init__(self, *, as_json: bool) -> None:
        self._as_json = as_json
        self._out = sys.stdout
        watched = (sys.stderr if as_json else sys.stdout).isatty()
        width = None if watched else _UNWRAPPED_WIDTH
        self.console = Console(
            file=sys.stderr if as_json else self._out, quiet=as_json and not watched, highlight=False, width=width
        )
        # JSON lines on the same terminal would run into what is redrawn.
        self.can_redraw = watched and self.console.is_interactive and not (as_json and sys.stdout.isatty())

    def event(self, event: Event) -> None:
        if isinstance(event, Start):
            self.console.print(plain(f"{event.task}: {event.agent} works under {event.prefix}", "bold"))
        elif isinstance(event, ToolUse):
            worked = event.result["success"] and not event.result.get("failed")
            line = Text.assemble(
                ("  ✓ ", "green") if worked else ("  ✗ ", "red"),
                plain(describe_call(event.call)),
                plain(f"  {_describe_result(event.result)}", "dim"),
            )
            self.console.print(line, no_wrap=True, overflow="ellipsis")
        elif isinstance(event, Note) and event.kind == "retry":
            self.console.print(plain(f"  Trying again: {event.text}", "dim"), no_wrap=True, overflow="ellipsis")

    def result(self, result: Result, *, is_reused: bool = False, with_card: bool = True) -> None:
        if self._as_json:
            fields = result.model_dump(mode="json", exclude={"card"}) | {"reused": is_reused}
            print(json.dumps(fields), file=self._out, flush=True)
        elif result.card and with_card:
            self.console.print(score_card(result, result.card))
            self.console.print(plain(f"Evidence: {result.run_dir}\n", "dim"), soft_wrap=True)
        if result.error:
            self.warn(f"{result.task} has no score ({result.status}): {result.error}")
        if result.flags and not result.error:
            flags = ", ".join(f"{kind} ({count})" for kind, count in result.flags.items())
            self.warn(f"{result.task} is flagged: {flags}. The notes in its trajectory.jsonl say more.")
        if result.leftovers:
            left = f"{result.task} left objects in the system when it ran: {', '.join(result.leftovers)}"
            self.warn(f"{left}. `abap-eval teardown-all` deletes what is still there.")

    def line(self, fields: Mapping[str, object], text: str, *, good: bool) -> None:
        """One outcome: its fields for a program, or its text for a person."""
        if self._as_json:
            print(json.dumps(fields), flush=True)
        else:
            self.console.print(Text.assemble(("✓ ", "green") if good else ("✗ ", "red"), plain(text)), soft_wrap=True)

    def table(self, rows: Sequence[Mapping[str, object]]) -> None:
        if self._as_json:
            sys.stdout.writelines(json.dumps(row) + "\n" for row in rows)
            return
        table = Table(box=None, pad_edge=False)
        for name in rows[0] if rows else ():
            table.add_column(name, overflow="fold")
        for row in rows:
            cells = ("" if value is None else str(value) for value in row.values())
            table.add_row(*(plain(cell, _STATUS_STYLES.get(cell, "")) for cell in cells))
        self.console.print(table)

    def warn(self, text: str) -> None:
        print(plain(text).plain, file=sys.stderr, flush=True)


def describe_call(call: ToolCall) -> str:
    return f"{call.name} {_describe_arguments(call.arguments)}"


def _describe_arguments(arguments: JsonValue) -> str:
    if isinstance(arguments, dict):
        return " ".join(_describe_arguments(value) for name, value in arguments.items() if name != "source").strip()
    if isinstance(arguments, list):
        return ", ".join(map(_describe_arguments, arguments))
    return "" if isinstance(arguments, bool) else " ".join(str(arguments)[:80].split())


def _describe_result(result: Mapping[str, JsonValue]) -> str:
    if not result["success"]:
        return " ".join(str(result.get("error", "")).split())
    if "passed" in result:
        return f"{result['passed']} passed, {result['failed']} failed"
    if "activated" in result:
        return "active" if result["activated"] else "saved"
    counts = ((name, len(value)) for name, value in result.items() if isinstance(value, list))
    return ", ".join(f"{count} {name.removesuffix('s') if count == 1 else name}" for name, count in counts)
