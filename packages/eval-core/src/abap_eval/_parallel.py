"""Doing many things at once, and stopping them all at Ctrl-C.

Threads are enough: a run mostly waits, for a model, a server or a Node worker. Only the main thread hears Ctrl-C, so
the others stop at their next `checkpoint`, and one that is `waiting` is cleaned up after.
"""

import queue
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Final, TypeVar

ItemT = TypeVar("ItemT")
OutcomeT = TypeVar("OutcomeT")

_GRACE_SECONDS: Final = 2
# A thread whose Node worker has answered waits this long for the interpreter. Python's own 5 ms is longer than a call.
_SWITCH_SECONDS: Final = 0.0005


class Crew:
    """Threads that stop together. They never keep the process alive."""

    def __init__(self) -> None:
        self.is_stopped = False
        self.changed = threading.Condition()
        self.clean_ups: list[Callable[[], object]] = []
        self.held: list[bool] = []
        """For each thing that is yet to be torn down, whether it would outlast the process."""

    def start(self, work: Callable[[], object]) -> None:
        def as_member() -> None:
            _crew.set(self)
            with suppress(KeyboardInterrupt):
                work()

        threading.Thread(target=as_member, daemon=True).start()

    def stop(self) -> None:
        """Returns once all is torn down. A second Ctrl-C ends the wait."""
        deadline = time.monotonic() + _GRACE_SECONDS
        with self.changed:
            self.is_stopped = True
            for clean_up in self.clean_ups:
                self.start(clean_up)
            while any(self.held) or (self.held and time.monotonic() < deadline):
                self.changed.wait(0.1)


_crew: Final[ContextVar[Crew | None]] = ContextVar("crew", default=None)


def in_parallel(
    work: Callable[[ItemT], OutcomeT], items: Iterable[ItemT], workers: int, *, in_order: bool = True
) -> Generator[OutcomeT, None, None]:
    """Like `map`, on up to `workers` threads. `Runner.run` and `Lab.bench` are safe to use in `work`.

    An error in `work`, Ctrl-C, or closing the iterator starts no more items, and tears down the open workbenches.
    """
    if workers < 1:
        raise ValueError("There must be at least one worker.")
    listed = list(items)
    pending = enumerate(listed)
    done: queue.SimpleQueue[tuple[int, Future[OutcomeT]]] = queue.SimpleQueue()

    def take_turns() -> None:
        for place, item in pending:
            checkpoint()
            future: Future[OutcomeT] = Future()
            try:
                future.set_result(work(item))
            except BaseException as error:
                future.set_exception(error)
                deque(pending, maxlen=0)
            finally:
                done.put((place, future))

    sys.setswitchinterval(min(sys.getswitchinterval(), _SWITCH_SECONDS))
    crew = Crew()
    # An outcome is held only until its turn, so that a long suite takes no more memory than a short one.
    early: dict[int, Future[OutcomeT]] = {}
    try:
        for _ in listed[:workers]:
            crew.start(take_turns)
        for turn in range(len(listed)):
            while turn not in early:
                place, future = done.get()
                early[place if in_order else turn] = future
            yield early.pop(turn).result()
    finally:
        crew.stop()


def checkpoint() -> None:
    """Raise `KeyboardInterrupt` if this thread is to stop."""
    if (crew := _crew.get()) and crew.is_stopped:
        raise KeyboardInterrupt


@contextmanager
def waiting(clean_up: Callable[[], object]) -> Iterator[None]:
    """Around what may not return for long. At a stop, another thread calls `clean_up`."""
    crew = _crew.get() or Crew()
    with _listed(crew, crew.clean_ups, clean_up):
        yield
    checkpoint()


@contextmanager
def holding(*, outlasts_us: bool) -> Iterator[None]:
    """Around what must be torn down. A stop waits for it: briefly, unless it would outlast the process."""
    crew = _crew.get() or Crew()
    with _listed(crew, crew.held, outlasts_us):
        yield


@contextmanager
def _listed(crew: Crew, entries: list[ItemT], entry: ItemT) -> Iterator[None]:
    with crew.changed:
        checkpoint()
        entries.append(entry)
    try:
        yield
    finally:
        with crew.changed:
            entries.remove(entry)
            crew.changed.notify_all()
