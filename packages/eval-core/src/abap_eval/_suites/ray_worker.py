"""One run on a Ray worker. All that it would write goes to the driver instead."""

import os
import queue
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Final, TypeAlias

from pydantic import SecretStr

from abap_eval._agent import Agent
from abap_eval._errors import InfrastructureError
from abap_eval._harness import Harness
from abap_eval._parallel import Crew
from abap_eval._plugins import Plugins
from abap_eval._result import Result
from abap_eval._run import Run
from abap_eval._store import RunFolder
from abap_eval._task import Task
from abap_eval._trajectory import Event

_POLL_SECONDS: Final = 0.2


@dataclass(frozen=True)
class CarriedFile:
    """An option that names a file."""

    name: str
    content: bytes


@dataclass(frozen=True)
class WrittenFile:
    name: str
    text: str


@dataclass(frozen=True)
class Order:
    task: Task
    blank: Result
    system: str
    options: Mapping[str, object]
    environment: Mapping[str, SecretStr] = field(repr=False)


News: TypeAlias = WrittenFile | Event | Result


class _SentFolder(RunFolder):
    def __init__(self, send: Callable[[News], None]) -> None:
        super().__init__(Path())
        self._send = send

    def live(self) -> AbstractContextManager[object]:
        return nullcontext()

    def write(self, name: str, text: str) -> None:
        self._send(WrittenFile(name, text))

    def append_event(self, event: Event) -> None:
        self._send(event)

    def write_result(self, result: Result) -> None:
        self._send(result)


class _WorkerPlugins(Plugins):
    def call(self, hook: str, **arguments: object) -> Mapping[str, list[Any]]:
        """The driver announces a finished run, since the folder is there."""
        return {} if hook == "run_finished" else super().call(hook, **arguments)


# Ray gives a worker process to one driver only, and keeps it from run to run.
_ready: Final[dict[str, tuple[Harness, Agent, object]]] = {}


def work_on(order: Order) -> Iterator[News]:
    news: queue.SimpleQueue[News | Exception] = queue.SimpleQueue()

    def work() -> None:
        try:
            harness, agent, blank = _prepare(order)
            Run(harness, order.task, blank, _SentFolder(news.put), None).play(agent)
        except Exception as error:
            news.put(error)
        except BaseException as error:  # Ray would take an agent's `sys.exit` for its own.
            news.put(InfrastructureError(f"it ended with {type(error).__name__}"))

    crew = Crew()
    crew.start(work)
    try:
        item = None
        while not isinstance(item, Result):
            try:
                # Ray cancels with a KeyboardInterrupt, which cannot reach a thread that waits without end.
                item = news.get(timeout=_POLL_SECONDS)
            except queue.Empty:
                continue
            if isinstance(item, Exception):
                raise item
            yield item
    finally:
        crew.stop()


def _prepare(order: Order) -> tuple[Harness, Agent, Result]:
    """With the blank result as this machine has it."""
    blank = order.blank
    if blank.settings_digest not in _ready:
        os.environ.update({name: value.get_secret_value() for name, value in order.environment.items()})
        files = tempfile.TemporaryDirectory()
        options = {name: _unpacked(value, Path(files.name, name)) for name, value in order.options.items()}
        harness = Harness(_WorkerPlugins(), order.system, options, reference_only=blank.reference_only)
        _ready[blank.settings_digest] = harness, harness.agent(blank.agent), files
    harness, agent, _ = _ready[blank.settings_digest]
    here = harness.blank_result(order.task, blank.agent, blank.epoch)
    # Node's version changes no score, and is rarely the same on all machines.
    differing = [
        name for name, version in blank.versions.items() if here.versions.get(name) != version and name != "node"
    ]
    if differing:
        raise InfrastructureError(f"its version of {', '.join(differing)} differs from the driver's")
    if (here.settings_digest, here.task_digest) != (blank.settings_digest, blank.task_digest):
        raise InfrastructureError("its environment gives other settings than the driver's")
    return harness, agent, here


def _unpacked(value: object, folder: Path) -> object:
    if not isinstance(value, CarriedFile):
        return value
    folder.mkdir()
    (folder / value.name).write_bytes(value.content)
    return folder / value.name
