"""One run whose agent is an MCP client."""

import queue
import time
from concurrent.futures import Future
from dataclasses import dataclass
from importlib import metadata
from typing import Final

from pydantic import JsonValue

from abap_eval import Assignment, InfrastructureError, Note, Result, Run, ToolCall
from abap_system import ToolResult, ToolSchema
from abap_system.serving import Reply, Service

_GET_TASK: Final = ToolSchema(
    name="get_task",
    description="Get your task and its rules. Call this first. It does not count against the budget.",
    parameters={"type": "object", "properties": {}, "additionalProperties": False},
)
_FINISH: Final = ToolSchema(
    name="finish",
    description="Hand in your report and end your work. Call this last: no tool works after it.",
    parameters={
        "type": "object",
        "properties": {"report": {"type": "string", "description": "Your whole final reply, in Markdown."}},
        "required": ["report"],
        "additionalProperties": False,
    },
)
_PLAIN_REPLY: Final = "A reply without a tool call"
_REPLY_HERE: Final = "The reply that you give to the tool `finish`"
_HOW_TO_END: Final = "Give a question to `finish` too: a plain reply reaches nobody. Use only the tools of this server."
_OVER: Final = Reply.of(ToolResult.failure("denied", "The run is over, and takes no more calls."))


@dataclass(frozen=True)
class Patience:
    """How long the server waits for its client."""

    max_minutes: float | None
    idle_minutes: float | None
    score_unfinished: bool


@dataclass(frozen=True)
class _Call:
    tool: str
    arguments: dict[str, JsonValue]
    key: str | None
    reply: Future[Reply]


class OutsideRun:
    """The server's threads hand calls in. The thread in `drive` does them all, one after the other."""

    def __init__(self, run: Run, assignment: Assignment, patience: Patience) -> None:
        self._run = run
        self._assignment = assignment
        self._patience = patience
        self._inbox: queue.SimpleQueue[_Call | str] = queue.SimpleQueue()
        self._replies: dict[str, tuple[_Call, dict[str, JsonValue]]] = {}
        self._calls = 0
        self._deadline: float | None = None
        self._has_begun = False
        self._has_left = False
        self._is_over = False
        self._result: Result | None = None
        rules = assignment.system_prompt.replace(_PLAIN_REPLY, _REPLY_HERE).rstrip()
        self._task = f"{rules}\n\n{_HOW_TO_END}\n\n---\n\n{assignment.task.spec}"

    @property
    def service(self) -> Service:
        tools = [_GET_TASK, *self._assignment.tools.schemas(), _FINISH]
        version = metadata.version("abap-eval-agents")
        return Service("abap-eval", tools, self._hand_in, version=version, instructions=self._task)

    def leave(self, reason: str) -> None:
        """Say that no more calls will come. A signal handler may call this."""
        self._has_left = True
        self._inbox.put(reason)

    def drive(self) -> Result:
        """Answer calls until the run has ended, in whatever way."""
        try:
            while self._result is None:
                self._step()
            return self._result
        finally:
            self._is_over = True
            self.linger(0)

    def linger(self, seconds: float | None) -> None:
        """Refuse calls until the client leaves, or has been quiet for this long."""
        while not (self._has_left and self._inbox.empty()):
            try:
                call = self._inbox.get(timeout=seconds)
            except queue.Empty:
                return
            if isinstance(call, _Call):
                call.reply.set_result(_OVER)

    def _hand_in(self, tool: str, arguments: dict[str, JsonValue], key: str | None) -> Reply:
        if self._is_over:
            return _OVER
        call = _Call(tool, arguments, key, Future())
        self._inbox.put(call)
        return call.reply.result()

    def _step(self) -> None:
        try:
            call = self._inbox.get(timeout=self._seconds_to_wait())
        except queue.Empty:
            call = f"it was idle for {self._patience.idle_minutes or 0:g} minutes"
        reply = _OVER
        try:
            if self._deadline is not None and time.monotonic() >= self._deadline:
                self._end_in_time()
            elif isinstance(call, str):
                self._abandon(call)
            else:
                reply = Reply.of(self._answer(call))
        except Exception as error:
            self._result = self._run.fail(error)
            reply = Reply.of(ToolResult.failure("denied", "The system failed. The run is over, and has no score."))
        finally:
            if isinstance(call, _Call):
                call.reply.set_result(reply)

    def _seconds_to_wait(self) -> float | None:
        limits = [60 * self._patience.idle_minutes] if self._patience.idle_minutes else []
        if self._deadline is not None:
            limits.append(max(0, self._deadline - time.monotonic()))
        return min(limits, default=None)

    def _answer(self, call: _Call) -> dict[str, JsonValue]:
        if not self._has_begun and self._patience.max_minutes:
            self._deadline = time.monotonic() + 60 * self._patience.max_minutes
        self._has_begun = True
        if call.tool == _GET_TASK.name:
            task: dict[str, JsonValue] = {"success": True, "prefix": self._assignment.prefix, "task": self._task}
            return _stray_argument(call, ()) or task
        if call.tool == _FINISH.name:
            return _stray_argument(call, ("report",)) or self._finish(call.arguments.get("report"))
        return self._invoke_once(call)

    def _invoke_once(self, call: _Call) -> dict[str, JsonValue]:
        if call.key in self._replies:
            first, result = self._replies[call.key]
            if (first.tool, first.arguments) != (call.tool, call.arguments):
                return _invalid("key", "was already used for a different call")
            return {**result, "replayed": True}
        self._calls += 1
        tool_call = ToolCall(id=f"call_{self._calls}", name=call.tool, arguments=call.arguments)
        result = self._assignment.tools.invoke(tool_call)
        if call.key is not None and result.get("kind") not in ("transient", "timeout"):
            self._replies[call.key] = call, result
        return result

    def _finish(self, report: JsonValue) -> dict[str, JsonValue]:
        if not isinstance(report, str):
            return _invalid("report", "is required" if report is None else "must be text")
        self._result = self._run.finish(report)
        # Reasons and errors name hidden tests, and the run's folder holds their source.
        return {"success": True, "status": self._result.status, "score": self._result.score}

    def _end_in_time(self) -> None:
        reason = f"limit of {self._patience.max_minutes:g} minutes passed"
        if self._calls:
            self._end_without_report("time_limit", f"The {reason}.")
        else:
            self._abandon(f"the {reason} before it began to work")

    def _abandon(self, reason: str) -> None:
        if self._calls and self._patience.score_unfinished:
            self._end_without_report("unfinished", f"The client did not call finish: {reason}.")
            return
        # A client that crashed looks the same as an agent that gave up.
        missing = "did not call finish" if self._has_begun else "called no tool"
        self._result = self._run.fail(InfrastructureError(f"The client {missing}: {reason}."))

    def _end_without_report(self, flag: str, why: str) -> None:
        self._assignment.trajectory.add(Note(kind=flag, text=why))
        self._result = self._run.finish("")


def _stray_argument(call: _Call, known: tuple[str, ...]) -> dict[str, JsonValue] | None:
    rule = f"is not an argument of {call.tool}, which takes: {', '.join(known) or 'none'}"
    return next((_invalid(name, rule) for name in call.arguments if name not in known), None)


def _invalid(field: str, rule: str) -> dict[str, JsonValue]:
    return ToolResult.invalid(field, rule).to_json()
