"""What a server offers, on any transport."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import KW_ONLY, dataclass
from typing import Any, Final, Self

import anyio
import mcp.types as wire
from mcp.server import Server
from pydantic import JsonValue

from abap_system._errors import SystemUnavailableError
from abap_system._model import Model
from abap_system._results import ToolResult
from abap_system._system import System
from abap_system._toolbox import Toolbox, ToolSchema

KEY_IN_META: Final = "abap-eval/idempotency-key"
"""The entry of a call's `_meta` that holds its idempotency key."""


class Reply(Model):
    text: str
    is_error: bool = False

    @classmethod
    def of(cls, result: ToolResult | Mapping[str, JsonValue]) -> Self:
        fields = result.to_json() if isinstance(result, ToolResult) else result
        text = json.dumps(fields, ensure_ascii=False).encode(errors="replace").decode()
        return cls(text=text, is_error=not fields["success"])


@dataclass(frozen=True)
class Service:
    name: str
    tools: Sequence[ToolSchema]
    handle: Callable[[str, dict[str, JsonValue], str | None], Reply]
    """Gets the tool's name, the unchecked arguments and the idempotency key. It runs on a thread, and may block."""
    _: KW_ONLY
    version: str = ""
    instructions: str | None = None
    concurrent: bool = False
    """Otherwise calls are handled one at a time, in the order of their arrival."""


def system_service(system: System) -> Service:
    """The generic tools of a system. Loading data and tearing down are not served."""
    tools = Toolbox()

    def handle(tool: str, arguments: dict[str, JsonValue], key: str | None) -> Reply:
        request = tools.parse(tool, arguments)
        if isinstance(request, ToolResult):
            return Reply.of(request)
        try:
            return Reply.of(system.call(request, key=key))
        except SystemUnavailableError as error:
            return Reply.of(request.fail("transient", str(error)))

    return Service(system.info.name, tools.schemas(), handle, version=system.info.version)


def sdk_server(service: Service) -> Server[Any]:
    turn = nullcontext() if service.concurrent else anyio.Lock()
    tools = [wire.Tool(name=t.name, description=t.description, input_schema=t.parameters) for t in service.tools]

    async def list_tools(context: object, params: object) -> wire.ListToolsResult:
        return wire.ListToolsResult(tools=tools)

    async def call_tool(context: object, params: wire.CallToolRequestParams) -> wire.CallToolResult:
        async with turn:
            reply = await anyio.to_thread.run_sync(_answer, service, params)
        return wire.CallToolResult(content=[wire.TextContent(type="text", text=reply.text)], is_error=reply.is_error)

    return Server(
        service.name,
        version=service.version,
        instructions=service.instructions,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


def _answer(service: Service, params: wire.CallToolRequestParams) -> Reply:
    key = dict(params.meta or {}).get(KEY_IN_META)
    if not (key is None or isinstance(key, str)):
        return Reply.of(ToolResult.invalid(KEY_IN_META, "must be text"))
    try:
        return service.handle(params.name, params.arguments or {}, key)
    except Exception as error:  # Its text may hold what the client is not meant to see.
        return Reply.of(ToolResult.failure("transient", f"The server failed ({type(error).__name__})."))
