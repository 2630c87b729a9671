"""The proxy between an agent and a system."""

import re
import threading
import time
import uuid
from collections.abc import Sequence
from typing import Final, cast

from pydantic import JsonValue

from abap_eval._evidence import Effort
from abap_eval._object_types import ObjectTypes
from abap_eval._task import Task
from abap_eval._tool_variants import Refusal, ToolVariant
from abap_eval._trajectory import ToolCall, ToolUse, Trajectory
from abap_system import (
    TOOLS,
    Activate,
    CheckResult,
    CreateObject,
    ObjectRef,
    ResultT,
    RunClass,
    RunUnitTests,
    SyntaxHint,
    System,
    SystemInfo,
    TableRows,
    Toolbox,
    ToolRequest,
    ToolResult,
    ToolSchema,
    WhereUsed,
    WriteSource,
)

_RUN_PREFIX: Final = re.compile(r"Z[A-Z0-9]{6}_")
_LISTS_OF_OBJECTS: Final = ("objects", "usages", "dumps", "messages", "findings", "coverage")
_NOT_THE_AGENTS_FAULT: Final = ("unsupported", "transient", "timeout")
_SAVE_FAILURE: Final = "during the save operation"


class Proxy:
    """A `System` that holds an agent to the allowed tools, its budget and its prefix, and logs each call."""

    def __init__(
        self,
        system: System,
        task: Task,
        prefix: str,
        types: ObjectTypes,
        trajectory: Trajectory,
        *,
        variant: ToolVariant | None = None,
    ) -> None:
        self.effort = Effort()
        self.hindrances: dict[ObjectRef, ToolResult] = {}
        """Objects whose last change failed through the system's fault, each with that failure."""
        self._system = system
        self._task = task
        self._prefix = prefix
        self._types = types
        self._trajectory = trajectory
        self._toolbox = Toolbox(_allowed_tools(task), writable_types=types.names)
        self._variant = variant
        self._run_id = uuid.uuid4().hex
        self._one_at_a_time = threading.RLock()
        self._steps = 0
        self._forgiven_calls = 0
        self._failures_in_a_row = 0

    @property
    def info(self) -> SystemInfo:
        return self._system.info

    @property
    def calls_left(self) -> int:
        """Below 0 once the agent has tried to go past its budget."""
        return self._task.budget.max_tool_calls - self.effort.tool_calls

    def schemas(self) -> list[ToolSchema]:
        generic = self._toolbox.schemas()
        return [self._variant.schema(schema) for schema in generic] if self._variant else generic

    def invoke(self, call: ToolCall) -> dict[str, JsonValue]:
        """Run a call as a model made it. Whatever is wrong with it comes back as a result."""
        generic = self._variant.generic_call(call, self._toolbox.schemas()) if self._variant else call
        return self._handle(call, generic, None)[1]

    def call(self, request: ToolRequest[ResultT], *, key: str | None = None) -> ResultT:
        arguments = request.model_dump(mode="json", exclude_defaults=True)
        generic = ToolCall(id=f"call_{self._steps + 1}", name=request.tool, arguments=arguments)
        result, _ = self._handle(self._variant.call(generic) if self._variant else generic, generic, key)
        return cast(ResultT, result if isinstance(result, request.result_type) else request.result_type(**dict(result)))

    def load_data(self, rows: TableRows) -> ToolResult:
        return ToolResult.failure("denied", "Only the harness loads data.")

    def teardown(self, prefix: str) -> Sequence[ObjectRef]:
        raise PermissionError("Only the harness deletes objects.")

    def close(self) -> None:
        """The system belongs to the harness, and stays open."""

    def _handle(
        self, shown: ToolCall, generic: ToolCall | Refusal, key: str | None
    ) -> tuple[ToolResult, dict[str, JsonValue]]:
        """The result, and the same in the words that the agent reads."""
        with self._one_at_a_time:
            started = time.perf_counter()
            self._steps += 1
            request = self._admit(generic)
            if isinstance(request, ToolResult):
                result, raw = request, None
            else:
                if request.mutating and key is None:
                    key = f"{self._run_id}:{self._steps}:{','.join(map(str, request.targets))}"
                raw = self._system.call(request, key=key)
                result = self._with_hint(request, self._without_other_runs(raw))
            if not result.replayed:
                self._count(generic.name, None if isinstance(request, ToolResult) else request, result)
            answer = result.to_json()
            if self._variant and isinstance(generic, ToolCall):
                answer = self._variant.result(generic.name, answer)
            seconds = round(time.perf_counter() - started, 4)
            raw_result = raw.to_json() if raw else None
            self._trajectory.add(ToolUse(call=shown, result=answer, raw_result=raw_result, seconds=seconds))
            return result, answer

    def _admit(self, call: ToolCall | Refusal) -> ToolRequest[ToolResult] | ToolResult:
        if self.calls_left <= 0:
            limit = self._task.budget.max_tool_calls
            return ToolResult.failure("denied", f"The budget of {limit} tool calls is spent. Give your report now.")
        request = call.result if isinstance(call, Refusal) else self._toolbox.parse(call.name, call.arguments)
        if isinstance(request, ToolResult):
            return request
        names = [("objects" if isinstance(request, Activate) else "name", ref.name) for ref in request.targets]
        if isinstance(request, CreateObject) and request.function_group:
            names.append(("function_group", request.function_group))
        for field, name in names:
            if request.mutating and not (name.startswith(self._prefix) and name != self._prefix):
                rule = f"must start with the prefix {self._prefix}"
                return request.fail("denied", f"{field}: {name} {rule}", field=field, rule=rule)
            if self._is_of_another_run(name):
                return request.fail("not_found", f"{name} does not exist", field=field)
        return request

    def _is_of_another_run(self, name: str | None) -> bool:
        return bool(name and _RUN_PREFIX.match(name) and not name.startswith(self._prefix))

    def _without_other_runs(self, result: ToolResult) -> ToolResult:
        lists = {field: entries for field in _LISTS_OF_OBJECTS if (entries := getattr(result, field, None))}
        kept = {f: tuple(e for e in entries if not self._is_of_another_run(e.name)) for f, entries in lists.items()}
        return result.model_copy(update=kept)

    def _with_hint(self, request: ToolRequest[ToolResult], result: ToolResult) -> ToolResult:
        """SAP refuses to save some sources and gives no reason. abaplint's parser can often supply it."""
        if not (isinstance(request, WriteSource) and isinstance(result, CheckResult)):
            return result
        if result.success or result.messages or result.syntaxCheck or _SAVE_FAILURE not in (result.error or ""):
            return result
        try:
            messages = self._types[request.object_type].parser_errors(request, self._task.release_target)
        except Exception:  # The hint is a courtesy: without it the result is still true.
            return result
        hint = SyntaxHint(source="abaplint", messages=tuple(messages))
        return result.model_copy(update={"syntaxCheck": hint}) if messages else result

    def _count(self, tool: str, request: ToolRequest[ToolResult] | None, result: ToolResult) -> None:
        blameless = result.kind in _NOT_THE_AGENTS_FAULT
        activates = isinstance(request, Activate) or (isinstance(request, WriteSource) and request.activate)
        for ref in request.targets if request and request.mutating else ():
            if blameless:
                self.hindrances[ref] = result
            elif result.success and activates:
                self.hindrances.pop(ref, None)
        # A call that the system let down is free, but not without end.
        if blameless and self._forgiven_calls < self._task.budget.max_tool_calls:
            self._forgiven_calls += 1
            return
        if tool in (WriteSource.tool, Activate.tool) and not blameless and self.calls_left > 0:
            # Saving without activating proves nothing, so it ends no series of failures.
            ended = result.success and activates
            self._failures_in_a_row = 0 if ended else self._failures_in_a_row + (not result.success)
        self.effort = Effort(
            tool_calls=self.effort.tool_calls + 1,
            activations=self.effort.activations + activates,
            failures_in_a_row=max(self.effort.failures_in_a_row, self._failures_in_a_row),
        )


def _allowed_tools(task: Task) -> list[type[ToolRequest[ToolResult]]]:
    forbidden = task.answer.forbidden if task.answer else []
    return [
        tool
        for tool in TOOLS
        if not ("destinationMutation" in forbidden and (tool.mutating or tool in (RunClass, RunUnitTests)))
        and not ("referenceSearch" in forbidden and tool is WhereUsed)
    ]
