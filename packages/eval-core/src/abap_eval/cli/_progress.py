"""How far a suite has come: live on a terminal, and in plain lines elsewhere."""

import sys
import threading
import time
from collections import Counter
from typing import Final, Self

from rich.console import Group, RenderableType
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from abap_eval._result import Result
from abap_eval._suites.ledger import Job
from abap_eval._trajectory import Event, ToolUse
from abap_eval.cli._display import Display, describe_call
from abap_eval.cli._text import plain

_SHOWN_RUNS: Final = 8


class Progress:
    """A lone run is shown in full, with each call and its card. Of several, each gets one line."""

    def __init__(self, display: Display, total: int, workers: int) -> None:
        self.total = total
        self.statuses: Counter[str] = Counter()
        self._display = display
        self._workers = workers
        self._points = 0.0
        self._solved = self._reused = 0
        self._durations: dict[bool, list[float]] = {False: [], True: []}
        self._lock = threading.Lock()
        self._running: dict[Job, tuple[float, str]] = {}
        self._live = Live(
            console=display.console,
            get_renderable=self._draw,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=sys.stderr.isatty(),
        )

    def __enter__(self) -> Self:
        if self.total > 1 and self._display.can_redraw:
            self._live.start(refresh=True)
        return self

    def __exit__(self, *_: object) -> None:
        self._live.stop()

    @property
    def done(self) -> int:
        return self.statuses.total()

    def warn(self, text: str) -> None:
        self._display.warn(text)

    def event(self, job: Job, event: Event) -> None:
        if self.total == 1:
            self._display.event(event)
        with self._lock:
            started, doing = self._running.get(job, (time.monotonic(), ""))
            self._running[job] = started, describe_call(event.call) if isinstance(event, ToolUse) else doing

    def add(self, job: Job, result: Result, is_reused: bool) -> None:
        with self._lock:
            self._running.pop(job, None)
            self.statuses[result.status] += 1
            self._points += result.score or 0
            self._solved += result.solved
            self._reused += is_reused
            if result.status == "scored":
                self._durations[is_reused].append(result.seconds)
            standing = self._standing()
        self._display.result(result, is_reused=is_reused, with_card=self.total == 1)
        if self.total > 1:
            self._print_line(result, is_reused, standing)
        elif is_reused:
            self._display.console.print(
                plain("This result is reused. To run anew, raise --epochs or name another --out.")
            )

    def summarize(self) -> None:
        if self.total == 1 or not self.done:
            return
        scored = self.statuses["scored"]
        text = f"{scored} of {self.total} runs scored"
        text += f": mean {self._points / scored:.1f}, {self._solved} solved" if scored else ""
        others = {status: count for status, count in self.statuses.items() if status != "scored"}
        others |= {"reused": self._reused, "not run": self.total - self.done}
        text += "".join(f"; {count} {kind}" for kind, count in others.items() if count)
        self._display.console.print(plain(text, "bold"), soft_wrap=True)

    def _print_line(self, result: Result, is_reused: bool, standing: str) -> None:
        outcome = result.status if result.score is None else f"{result.score:g}" + (", solved" if result.solved else "")
        line = Text.assemble(
            (f"[{self.done}/{self.total}] ", "dim"),
            plain(f"{result.task} epoch {result.epoch}: "),
            plain(outcome, "red" if result.score is None else "green" if result.solved else "yellow"),
            (" (reused)" if is_reused else f" ({_duration(result.seconds)})", "dim"),
            "" if is_reused or self._live.is_started else f"  {standing}",
        )
        self._display.console.print(line, soft_wrap=True)

    def _standing(self) -> str:
        """Runs without a score are no part of the mean."""
        scored = self.statuses["scored"]
        parts = [f"mean {self._points / scored:.1f}" if scored else "no score yet"]
        if self.done > scored > 0:
            parts.append(f"{self.done - scored} without a score")
        if (remaining := self.total - self.done) and (durations := self._durations[False] or self._durations[True]):
            usual, now = sum(durations) / len(durations), time.monotonic()
            spent = sum(min(usual, now - started) for started, _ in self._running.values())
            parts.append(f"about {_duration((usual * remaining - spent) / min(self._workers, remaining))} left")
        return ", ".join(parts)

    def _draw(self) -> RenderableType:
        with self._lock:
            head = Table.grid(padding=(0, 2))
            head.add_row(ProgressBar(self.total, self.done, width=20), f"{self.done}/{self.total}", self._standing())
            lines = [
                f"  {job.task.id} epoch {job.blank.epoch}  {_duration(time.monotonic() - started)}  {doing}"
                for job, (started, doing) in self._running.items()
            ]
        if len(lines) > _SHOWN_RUNS:
            lines[_SHOWN_RUNS - 1 :] = [f"  and {len(lines) - _SHOWN_RUNS + 1} more"]
        rows = [plain(line, "dim") for line in lines]
        for row in rows:
            row.no_wrap, row.overflow = True, "ellipsis"
        return Group(head, *rows)


def _duration(seconds: float) -> str:
    minutes, rest = divmod(max(0, round(seconds)), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min {rest} s" if minutes else f"{rest} s"
