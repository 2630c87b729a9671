"""A run's folder. The trajectory grows by lines; each other file appears whole, and `result.json` comes last."""

import itertools
import json
import os
import secrets
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final, Literal, TypeVar

from pydantic import TypeAdapter

from abap_eval._digest import digest
from abap_eval._evidence import Evidence
from abap_eval._json import of_this_format
from abap_eval._result import Result
from abap_eval._trajectory import ChatMessage, Event, Note, Start, ToolUse
from abap_system import InputError, Model

if TYPE_CHECKING:
    from filelock import BaseFileLock

StoredT = TypeVar("StoredT")

_RESULT: Final = "result.json"
_EARLIER_RESULT: Final = "result.{}.json"
_TRAJECTORY: Final = "trajectory.jsonl"
_PREFIXES: Final = "prefixes.json"
_LOCK: Final = ".lock"


# Building one takes longer than reading a run.
_adapter: Final[Callable[[Any], TypeAdapter[Any]]] = cache(TypeAdapter)


class _Prefixes(Model):
    format_version: Literal[1] = 1
    prefixes: tuple[str, ...]


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._prefixes: list[str] = []

    @classmethod
    def create(cls, out: Path, task_id: str, name: str) -> "RunFolder":
        """A new folder, whose name starts with this one."""
        path = out.absolute() / task_id / f"{name}-{secrets.token_hex(4)}"
        try:
            path.mkdir(parents=True)
        except OSError as error:
            raise InputError.at(out, f"cannot hold the run's folder: {error.strerror}") from error
        return cls(path)

    @property
    def is_finished(self) -> bool:
        """False for a run that is under way, was interrupted, or was set aside to be repeated."""
        return (self.path / _RESULT).exists()

    @property
    def is_superseded(self) -> bool:
        """It ended with an infrastructure error, and was repeated."""
        return (self.path / "superseded.json").exists()

    @property
    def is_rescored(self) -> bool:
        return (self.path / _EARLIER_RESULT.format(1)).exists()

    @property
    def is_live(self) -> bool:
        """Whether a process is at work on this run. A run that is not live never becomes so again."""
        if not (self.path / _LOCK).exists():
            return False
        try:
            with file_lock(self.path / _LOCK).acquire(blocking=False):
                return False
        except TimeoutError:
            return True

    def live(self) -> AbstractContextManager[object]:
        """The run is live within this. The operating system ends that with the process, however that ends."""
        return file_lock(self.path / _LOCK)

    def set_aside(self, why: Literal["superseded", "damaged"]) -> None:
        """The result no longer counts. All else stays."""
        (self.path / _RESULT).replace(self.path / f"{why}.json")

    def record_prefix(self, prefix: str) -> None:
        self._prefixes.append(prefix)
        self.write(_PREFIXES, _Prefixes(prefixes=tuple(self._prefixes)).model_dump_json())

    def write_trajectory(self, events: Iterable[Event]) -> None:
        self.write(_TRAJECTORY, "".join(map(_as_line, events)))

    def append_event(self, event: Event) -> None:
        with (self.path / _TRAJECTORY).open("ab") as file:
            file.write(_as_line(event).encode())

    def write_evidence(self, evidence: Evidence) -> None:
        self.write("evidence.json", evidence.model_dump_json())

    def write_result(self, result: Result) -> None:
        self.write(_RESULT, result.model_dump_json(indent=2) + "\n")

    def replace_result(self, result: Result) -> None:
        """The earlier one is kept under the next number. At every moment there is a whole `result.json`."""
        name = next(name for name in map(_EARLIER_RESULT.format, itertools.count(1)) if not (self.path / name).exists())
        self.write(name, (self.path / _RESULT).read_bytes().decode(errors="replace"))
        self.write_result(result)

    def write(self, name: str, text: str) -> None:
        target = self.path / name
        partial = target.with_name(f".{target.name}.partial")
        target.parent.mkdir(exist_ok=True)
        try:
            partial.write_bytes(text.encode(errors="replace"))
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)

    def read_result(self) -> Result:
        """Raises `InputError`, as do the other readers."""
        return self._read(_RESULT, Result)[0].model_copy(update={"run_dir": self.path})

    def read_first_result(self) -> Result:
        """As it was before any `replace_result`."""
        return self._read(_EARLIER_RESULT.format(1) if self.is_rescored else _RESULT, Result)[0]

    def read_trajectory(self) -> list[Event]:
        return self._read(_TRAJECTORY, Event)  # type: ignore[arg-type]

    def read_prefixes(self) -> tuple[str, ...]:
        """Each prefix under which the run may have made an object in a shared system."""
        return self._read(_PREFIXES, _Prefixes)[0].prefixes if (self.path / _PREFIXES).exists() else ()

    def read_evidence(self) -> Evidence:
        evidence, events = self._read("evidence.json", Evidence)[0], self.read_trajectory()
        if not _is_whole(events, evidence):
            raise InputError.at(self.path / _TRAJECTORY, "is damaged: lines are missing")
        return evidence.model_copy(update={"trajectory": tuple(events)})

    def _read(self, name: str, kind: type[StoredT]) -> list[StoredT]:
        path, line = self.path / name, 0
        try:
            content = path.read_bytes()
            if name == _TRAJECTORY and not self.is_finished:
                content = content[: content.rfind(b"\n") + 1]  # The last line may be half written.
            documents = enumerate(content.splitlines(), 1) if path.suffix == ".jsonl" else [(0, content)]
            adapter: TypeAdapter[StoredT] = _adapter(kind)
            values = []
            for line, document in documents:
                if document.strip() or not line:
                    values.append(adapter.validate_python(of_this_format(json.loads(document), path)))
            return values
        except OSError as error:
            raise InputError.at(path, f"cannot be read: {error.strerror}") from error
        except (ValueError, RecursionError) as error:
            cause = " ".join(str(error).split()[:25])
            raise InputError.at(path, f"is damaged: {cause}", line) from error


def find_runs(folders: Iterable[Path], *, unfinished: bool = False) -> list[RunFolder]:
    """The runs that have a result, in or at any depth under these folders, each once. Raises `InputError`.

    `unfinished` adds the others: those under way, interrupted, or superseded by a later attempt.
    """
    marks = {_RESULT, _TRAJECTORY, _PREFIXES} if unfinished else {_RESULT}
    seen: set[Path] = set()
    return [RunFolder(path) for folder in folders for path in _folders_with(marks, folder, seen)]


def run_name(result: Result) -> str:
    """How the folders of all attempts at one task, with one agent's settings, in one epoch begin."""
    label = "".join(character if character.isalnum() else "_" for character in result.agent)
    return f"{label}-{result.epoch}-{digest([result.task_digest, result.settings_digest])[:10]}"


def file_lock(path: Path) -> "BaseFileLock":
    """One thread may release what another acquired."""
    from filelock import FileLock

    return FileLock(path, thread_local=False)


def _folders_with(marks: set[str], top: Path, seen: set[Path]) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise InputError.at(Path(error.filename), f"cannot be read: {error.strerror}") from error

    if not top.is_dir():
        raise InputError.at(top, "is not a folder")
    for name, children, files in os.walk(top.absolute(), onerror=refuse, followlinks=True):
        is_new = (real := Path(name).resolve()) not in seen
        seen.add(real)
        is_run = not marks.isdisjoint(files)
        children[:] = sorted(child for child in children if child[0] != ".") if is_new and not is_run else []
        if is_new and is_run:
            yield Path(name)


def _is_whole(events: list[Event], evidence: Evidence) -> bool:
    """A copy that broke off between two lines is still valid, and would pass for a shorter run."""
    steps = [event for event in events if not isinstance(event, Note)]
    if not steps or not isinstance(steps[0], Start):
        return False
    replies = [step for step in steps if isinstance(step, ChatMessage) and step.role == "assistant"]
    # A call that an agent's thread makes too late is logged after the report.
    has_report = any(reply is steps[-1] or not reply.tool_calls for reply in replies)
    calls = sum(isinstance(step, ToolUse) for step in steps)
    return calls >= evidence.effort.tool_calls and (has_report or not evidence.report)


def _as_line(event: Event) -> str:
    # As ASCII, because a model can send text that is not valid Unicode.
    return json.dumps(event.model_dump()) + "\n"
