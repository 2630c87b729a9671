"""What an out folder already holds of a suite, and who is at work on the rest."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from abap_eval._json import LaterFormatError
from abap_eval._result import Result
from abap_eval._store import RunFolder, file_lock, run_name
from abap_eval._task import Task
from abap_system import InputError


@dataclass(frozen=True, eq=False)
class Job:
    """One task in one epoch. It may take several attempts, and ends with one result."""

    task: Task
    blank: Result
    """What is known of its result beforehand."""

    @property
    def name(self) -> str:
        return run_name(self.blank)

    def new_folder(self, out: Path) -> RunFolder:
        return RunFolder.create(out, self.task.id, self.name)


class Ledger:
    """The run folders are the only record, so no kill can leave an index that disagrees with them."""

    def __init__(self, out: Path, jobs: Sequence[Job], warn: Callable[[str], None]) -> None:
        """Raises `InputError`."""
        self._out = out.absolute()
        self._warn = warn
        try:
            (self._out / ".locks").mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError.at(out, f"cannot hold the runs' folders: {error.strerror}") from error
        self._rescored: dict[Path, str] = {}
        self._at_start = {task: self._attempts(task) for task in {job.task.id for job in jobs}}
        self._failed_before: set[Path] = set()

    def kept(self, job: Job) -> Result | None:
        """The result from an earlier command that counts. Ask this once for each job, before any is run."""
        for folder in self._at_start[job.task.id][job.name]:
            try:
                result = _read(folder, job)
            except LaterFormatError:
                raise
            except InputError:
                continue
            if result.status != "infra_error":
                return result
            self._failed_before.add(folder.path)
        return None

    def failures(self, job: Job) -> int:
        """How often earlier commands ended it with an infrastructure error."""
        attempts = self._at_start[job.task.id][job.name]
        return sum(folder.path in self._failed_before or folder.is_superseded for folder in attempts)

    def changes(self, job: Job) -> set[str]:
        """How this agent's other results on the task differ from the job. Empty if the job's kind was run before."""
        label, _, key = job.name.rsplit("-", 2)
        attempts = self._at_start[job.task.id]
        others = {
            name.rpartition("-")[2]: folder
            for name, folders in attempts.items()
            for folder in folders
            if name.startswith(f"{label}-") and folder.is_finished
        }
        found: set[str] = set()
        for folder in () if key in others else others.values():
            with suppress(InputError):
                found |= _differences(folder.read_result(), job.blank)
        return found

    @contextmanager
    def claim(self, job: Job) -> Iterator[bool]:
        """Whether the job is ours. If not, another command is at work on it."""
        with ExitStack() as held:
            try:
                lock = file_lock(self._out / ".locks" / f"{job.task.id}-{job.name}")
                held.enter_context(lock.acquire(blocking=False))
                is_ours = True
            except TimeoutError:
                is_ours = False
            yield is_ours

    def clear(self, job: Job) -> Result | None:
        """Set aside what a claimed job's next attempt replaces. Returns what another command has finished meanwhile."""
        for folder in self._attempts(job.task.id, job.name.rpartition("-")[0] + "-")[job.name]:
            if folder.path in self._failed_before and folder.is_finished:
                folder.set_aside("superseded")
            elif folder.is_finished:
                try:
                    return _read(folder, job)
                except LaterFormatError:
                    raise
                except InputError as error:
                    self._warn(f"The run is repeated, since {error}")
                    folder.set_aside("damaged")
        return None

    def _attempts(self, task_id: str, start: str = "") -> defaultdict[str, list[RunFolder]]:
        found: defaultdict[str, list[RunFolder]] = defaultdict(list)
        folder = self._out / task_id
        names = os.listdir(folder) if folder.is_dir() else []  # noqa: PTH208  (thousands of paths would be slow)
        for name in sorted(name for name in names if name.startswith(start)):
            attempt = RunFolder(folder / name)
            found[self._job_name(attempt) if attempt.is_rescored else name.rpartition("-")[0]].append(attempt)
        return found

    def _job_name(self, rescored: RunFolder) -> str:
        """It stands for the weights and checks that it was last scored by, whatever its folder is called."""
        if rescored.path not in self._rescored:
            self._rescored[rescored.path] = rescored.path.name.rpartition("-")[0]
            with suppress(InputError):
                self._rescored[rescored.path] = run_name(rescored.read_result())
        return self._rescored[rescored.path]


def _read(folder: RunFolder, job: Job) -> Result:
    result = folder.read_result()
    if run_name(result) != job.name or (result.score is None) == (result.status == "scored"):
        raise InputError.at(folder.path / "result.json", "is damaged: it does not fit its folder, or itself")
    return result


def _differences(old: Result, new: Result) -> set[str]:
    found = {"the task"} if old.task_digest != new.task_digest else set()
    if old.settings_digest != new.settings_digest:
        found |= differing_flags(old, new) or {"the settings"}
    return found


def differing_flags(old: Result, new: Result) -> set[str]:
    before, now = ({**result.options, "reference_only": result.reference_only} for result in (old, new))
    return {f"--{name.replace('_', '-')}" for name in before | now if before.get(name) != now.get(name)}
