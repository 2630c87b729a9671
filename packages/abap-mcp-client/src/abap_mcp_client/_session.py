"""One MCP session, for callers that block."""

import json
import logging
import os
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, contextmanager, suppress
from functools import cache
from typing import Any, Final, Self, TypeVar, cast

import anyio
import httpx2
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.exceptions import ConnectionClosedError, MCPError, RequestTimeoutError, SessionNotFoundError
from mcp.types import CONNECTION_CLOSED, INVALID_REQUEST, PARSE_ERROR, TextContent
from pydantic import JsonValue

from abap_mcp_client._address import Address
from abap_mcp_client._errors import CallRefusedError, CallTimeoutError, ReplyLostError, ServerError, SessionLostError
from abap_mcp_client._link import DEFAULT_TIMEOUT
from abap_system import InputError, ToolSchema
from abap_system.serving import KEY_IN_META, Reply

AnswerT = TypeVar("AnswerT")

_HANDSHAKE_SECONDS: Final = 120.0
_CONNECT_SECONDS: Final = 20.0
_MAX_PAGES: Final = 100

# Loading the certificates costs more than a session does.
_trust: Final = cache(httpx2.create_ssl_context)

# The SDK logs tracebacks of faults that it also raises.
logging.getLogger("mcp").addHandler(logging.NullHandler())


class Session:
    """Opens at once, and `close` ends it with `DELETE`. Every fault is a `ServerError`."""

    def __init__(self, address: Address, *, timeout: float = DEFAULT_TIMEOUT) -> None:
        """`timeout` is the seconds that one call may take. The bearer token is `ABAP_MCP_TOKEN`."""
        self._address = address
        self._timeout = timeout
        self._token = os.environ.get("ABAP_MCP_TOKEN", "").strip()
        if not (self._token.isascii() and self._token.isprintable()):
            raise InputError("ABAP_MCP_TOKEN may hold only printable ASCII characters.")
        self._status: int | None = None
        with ExitStack() as stack, self._in_our_words():
            self._portal = stack.enter_context(start_blocking_portal())
            self._client = stack.enter_context(self._portal.wrap_async_context_manager(self._connect()))
            self._stack = stack.pop_all()

    @property
    def server(self) -> tuple[str, str]:
        """Its name and version."""
        info = self._client.server_info
        return (info.name, info.version) if info else ("", "")

    def tools(self) -> list[ToolSchema]:
        tools: list[ToolSchema] = []
        cursor = None
        for _ in range(_MAX_PAGES):
            page = self._ask(self._client.list_tools, cursor=cursor)
            tools += [
                ToolSchema(name=tool.name, description=tool.description or "", parameters=tool.input_schema)
                for tool in page.tools
            ]
            if not (cursor := page.next_cursor):
                return tools
        raise ServerError(f"{self._address} lists tools without end.")

    def call(self, tool: str, arguments: Mapping[str, JsonValue], key: str | None = None) -> Reply:
        meta = cast(Any, {KEY_IN_META: key} if key else None)
        result = self._ask(self._client.call_tool, name=tool, arguments=dict(arguments), meta=meta)
        texts = [block.text for block in result.content if isinstance(block, TextContent)]
        if not texts and result.structured_content is not None:
            texts = [json.dumps(result.structured_content)]
        return Reply(text="\n".join(texts), is_error=bool(result.is_error))

    def close(self) -> None:
        # A server that is gone needs no goodbye.
        with suppress(Exception):
            self._stack.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @asynccontextmanager
    async def _connect(self) -> AsyncIterator[Client]:
        async with AsyncExitStack() as stack:
            if self._address.url:
                http = await stack.enter_async_context(self._http_client())
                transport = streamable_http_client(
                    self._address.url, http_client=http, keep_open_on_network_error=True, max_sse_event_size=None
                )
            else:
                program, *arguments = self._address.command
                parameters = StdioServerParameters(command=program, args=arguments, env=dict(os.environ))
                transport = stdio_client(parameters, errlog=sys.__stderr__ or sys.stderr)
            # Servers for SAP speak the protocol of the handshake, and a probe for a newer one may cost a session.
            client = Client(
                transport,
                mode="legacy",
                cache=None,
                validate_tool_results=False,
                read_timeout_seconds=min(max(self._timeout, _CONNECT_SECONDS), _HANDSHAKE_SECONDS),
            )
            yield await stack.enter_async_context(client)

    def _http_client(self) -> httpx2.AsyncClient:
        async def limit_goodbye(request: httpx2.Request) -> None:
            if request.method == "DELETE":
                request.extensions["timeout"] = httpx2.Timeout(_CONNECT_SECONDS).as_dict()

        async def note_status(response: httpx2.Response) -> None:
            if response.request.method == "POST":
                self._status = response.status_code

        return httpx2.AsyncClient(
            headers={"Authorization": f"Bearer {self._token}"} if self._token else {},
            # The default would end every call after five seconds.
            timeout=httpx2.Timeout(None, connect=_CONNECT_SECONDS),
            verify=_trust(),
            trust_env=not self._address.is_loopback,
            event_hooks={"request": [limit_goodbye], "response": [note_status]},
        )

    def _ask(self, method: Callable[..., Awaitable[AnswerT]], **arguments: Any) -> AnswerT:
        if "name" in arguments:
            arguments["read_timeout_seconds"] = self._timeout

        async def ask() -> AnswerT:
            return await method(**arguments)

        self._status = None
        with self._in_our_words():
            task = self._portal.start_task_soon(ask)
            try:
                return task.result()
            finally:
                task.cancel()

    @contextmanager
    def _in_our_words(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            kind, cause = self._diagnose(_innermost(error))
            text = f"{self._address} {cause}"
            raise kind(text.replace(self._token, "***") if self._token else text) from None

    def _diagnose(self, error: BaseException) -> tuple[type[ServerError], str]:
        status, cause = self._status or 0, error.__cause__ or error
        if status in (401, 403):
            advice = "Check ABAP_MCP_TOKEN." if self._token else "Set ABAP_MCP_TOKEN, in the environment or in .env."
            return ServerError, f"refuses access (HTTP {status}). {advice}"
        if isinstance(error, SessionNotFoundError) or _names_an_unknown_session(error):
            return SessionLostError, "does not know the session. It may have restarted, or have too many sessions open."
        if isinstance(error, RequestTimeoutError):
            return CallTimeoutError, "did not answer in time."
        if isinstance(cause, httpx2.ConnectError | httpx2.ConnectTimeout):
            return ServerError, f"cannot be reached: {str(cause) or 'no answer'}. Is the server running?"
        if 400 <= status < 500 and status != 408 and not (status == 400 and isinstance(error, MCPError)):
            return ServerError, f"answers HTTP {status}. Is it the MCP endpoint? That often ends in /mcp."
        if status >= 500 or status == 408:
            return ReplyLostError, f"answers HTTP {status}."
        if isinstance(error, ConnectionClosedError | anyio.ClosedResourceError | anyio.BrokenResourceError) or (
            isinstance(error, MCPError) and error.code in (CONNECTION_CLOSED, PARSE_ERROR)
        ):
            return ReplyLostError, "closed the connection without a readable answer."
        if isinstance(error, MCPError):
            return CallRefusedError, f"refuses the request: {error.message[:500]} ({error.code})"
        if isinstance(error, OSError):
            return ServerError, f"cannot be started: {error.strerror}."
        return ServerError, f"does not answer as an MCP server ({type(error).__name__})."


def _innermost(error: BaseException) -> BaseException:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return error


def _names_an_unknown_session(error: BaseException) -> bool:
    """EPOD's first version says so with HTTP 200."""
    return isinstance(error, MCPError) and error.code == INVALID_REQUEST and "session" in error.message.lower()
