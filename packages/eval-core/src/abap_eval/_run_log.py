"""Writing down a run while it goes on."""

import time
import traceback
from collections import Counter
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Final

from abap_eval._agent import Assignment
from abap_eval._errors import NoScoreError
from abap_eval._evidence import Effort
from abap_eval._plugins import Plugins
from abap_eval._prefix import replace_prefix, with_other_prefix
from abap_eval._result import Result
from abap_eval._store import RunFolder
from abap_eval._task_file import PLACEHOLDER
from abap_eval._tool_variants import ToolVariant
from abap_eval._trajectory import ChatMessage, Event, Note, Observer, Start, Trajectory, Usage
from abap_eval._workbench import Lab
from abap_system import AbapObject, SystemInfo, SystemUnavailableError, to_files
from abaplint_bridge import BridgeError

_STACK_OVERFLOW: Final = "Maximum call stack size exceeded"


class RunLog:
    """The fields of the result are noted as they become known, since the run may end at any step."""

    def __init__(self, blank: Result, folder: RunFolder, observer: Observer | None) -> None:
        self.result = blank.model_copy(update={"run_dir": folder.path, "started": datetime.now(UTC)})
        self.trajectory = Trajectory(self._pass_on)
        self.has_ended = False
        self._folder = folder
        self._observer = observer
        self._clock = time.perf_counter()
        folder.write_trajectory(())

    def note_system(self, info: SystemInfo, prefix: str) -> None:
        versions = {"engine": f"{info.name} {info.version}"} | self.result.versions
        self._note(system=info, prefix=prefix, versions=versions)

    def note_versions(self, **versions: str) -> None:
        self._note(versions=self.result.versions | {name: version for name, version in versions.items() if version})

    def note_failure(self, error: Exception, plugins: Plugins) -> None:
        """An error that nobody foresaw leaves its traceback in the folder."""
        if isinstance(error, NoScoreError):
            self._note(status=error.status, error=str(error))
        elif isinstance(error, RecursionError) or (isinstance(error, BridgeError) and _STACK_OVERFLOW in str(error)):
            self._note(status="unsupported", error="The code is nested too deeply, or has too long a statement.")
        elif isinstance(error, SystemUnavailableError | BridgeError):
            self._note(status="infra_error", error=str(error))
        else:
            self._folder.write("traceback.txt", "".join(traceback.format_exception(error)))
            self._note(status="infra_error", error=f"{plugins._blame(error)} (see traceback.txt in the run's folder)")

    def begin(self, assignment: Assignment, variant: ToolVariant | None) -> None:
        self.trajectory.add(
            Start(
                task=assignment.task.id,
                agent=self.result.agent,
                prefix=assignment.prefix,
                tools=tuple(assignment.tools.schemas()),
                tool_variant=variant.number if variant else None,
            )
        )
        self.trajectory.add(ChatMessage(role="system", content=assignment.system_prompt))
        self.trajectory.add(ChatMessage(role="user", content=assignment.task.spec))

    def add_report(self, report: str) -> None:
        last = next(event for event in reversed(self.trajectory.events) if not isinstance(event, Note))
        if report and not (isinstance(last, ChatMessage) and last.role == "assistant"):
            self.trajectory.add(ChatMessage(role="assistant", content=report))

    def add_sources(self, objects: Iterable[AbapObject], report: str, prefix: str) -> None:
        """In the form of a solution folder, so that `score` can play it again."""
        for obj in objects:
            for name, source in to_files(with_other_prefix(obj, prefix, PLACEHOLDER), PLACEHOLDER).items():
                self._folder.write(f"sources/{name}", source)
        self._folder.write("sources/report.md", replace_prefix(report, prefix, PLACEHOLDER))

    def end(self, effort: Effort | None, lab: Lab) -> Result:
        """Once the lab is torn down, since the result tells what was left behind."""
        events = self.trajectory.events
        messages = [event for event in events if isinstance(event, ChatMessage)]
        self.note_versions(
            model=_listed(message.model for message in messages),
            model_server=_listed(message.fingerprint for message in messages),
        )
        self._note(
            effort=effort,
            usage=Usage.total(message.usage for message in messages if message.usage),
            flags=dict(Counter(event.kind for event in events if isinstance(event, Note))),
            seconds=round(time.perf_counter() - self._clock, 3),
            leftovers=tuple(lab.leftovers),
            incidents=tuple(dict.fromkeys(lab.incidents)),
            dirty=bool(lab.leftovers or lab.incidents),
        )
        self._folder.write_result(self.result)
        self.has_ended = True
        return self.result

    def _note(self, **facts: object) -> None:
        self.result = self.result.model_copy(update=facts)

    def _pass_on(self, event: Event) -> None:
        self._folder.append_event(event)
        if self._observer:
            self._observer(event)


def _listed(names: Iterable[str | None]) -> str:
    return ", ".join(dict.fromkeys(filter(None, names)))
