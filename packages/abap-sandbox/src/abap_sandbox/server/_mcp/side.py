"""The tools of one dialect, behind the faults of a server with few sessions and one connection to SAP."""

import json
import re
import threading
from dataclasses import replace
from functools import partial
from typing import Final, Literal, TypeAlias

from pydantic import JsonValue
from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from abap_sandbox.server._host import Host
from abap_sandbox.server._mcp.epod import epod_service
from abap_system import ToolResult
from abap_system.serving import Reply, Service, mcp_app, system_service

Dialect: TypeAlias = Literal["generic", "epod"]

_BUSY: Final = "[LOCK] Concurrent call detected"
_WITH_PARAMETERS: Final = re.compile(r"(?i)\b(FROM|JOIN)\s+[\w/]+\(\s*\w+\s*=")
_SESSION: Final = "mcp-session-id"


class McpSide:
    """An ASGI app. Without a token it serves nothing."""

    def __init__(self, host: Host, token: str | None, dialect: Dialect) -> None:
        self.sessions: set[str] = set()
        """Those that are open, and within the limit."""
        self.most_sessions = 0
        """The most that were ever open at once."""
        self._host = host
        self._dialect = dialect
        self._connection = threading.Lock()
        self._service: Service = epod_service(host) if dialect == "epod" else system_service(host)
        service = replace(self._service, handle=self._handle, concurrent=True)
        self._app = (
            mcp_app(service, token, around=lambda app: partial(self._with_faults, app)) if token else Starlette()
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._app(scope, receive, send)

    def _handle(self, tool: str, arguments: dict[str, JsonValue], key: str | None) -> Reply:
        faults = self._host.faults
        if not self._connection.acquire(blocking=not faults.concurrent_calls):
            return self._failure("transient", _BUSY)
        try:
            if self._host.strikes("busy", faults.busy_calls, (tool, json.dumps(arguments))):
                return self._failure("transient", _BUSY)
            is_query = tool.endswith("sql_query") and faults.failing_parameter_queries
            if is_query and _WITH_PARAMETERS.search(str(arguments.get("query"))):
                return self._failure("unsupported", "HTTP 400: The data preview cannot pass parameters to a view")
            return self._service.handle(tool, arguments, key)
        finally:
            self._connection.release()

    def _failure(self, kind: Literal["transient", "unsupported"], error: str) -> Reply:
        if self._dialect == "epod":
            return Reply(text=json.dumps({"success": False, "error": error}))
        return Reply.of(ToolResult.failure(kind, error))

    async def _with_faults(self, app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
        session, faults = Headers(scope=scope).get(_SESSION), self._host.faults
        if scope["method"] == "DELETE":
            self.sessions.discard(session or "")
        parts = [await receive()]
        while parts[-1].get("more_body"):
            parts.append(await receive())
        method, call = _read(b"".join(part.get("body", b"") for part in parts))
        is_call = method == "tools/call"
        if is_call and faults.lost_sessions and self._host.strikes("session", faults.lost_sessions, call):
            self.sessions.discard(session or "")
        if session and session not in self.sessions and method and not method.startswith("notifications/"):
            await PlainTextResponse("Session not found", 404)(scope, receive, send)
            return
        loses_reply = is_call and faults.lost_replies and self._host.strikes("reply", faults.lost_replies, call)

        async def replay() -> Message:
            return parts.pop(0) if parts else await receive()

        async def watch(message: Message) -> None:
            if method == "initialize" and message.get("status") == 200:
                self._admit(Headers(raw=message["headers"]).get(_SESSION))
            if not loses_reply:
                await send(message)

        await app(scope, replay, watch)
        if loses_reply:
            await PlainTextResponse("Bad Gateway", 502)(scope, receive, send)

    def _admit(self, session: str | None) -> None:
        if session and len(self.sessions) < (self._host.faults.max_sessions or len(self.sessions) + 1):
            self.sessions.add(session)
            self.most_sessions = max(self.most_sessions, len(self.sessions))


def _read(body: bytes) -> tuple[str, str]:
    """The method of a request, and what makes two calls the same."""
    try:
        request = json.loads(body)
        params = request.get("params") or {}
        return str(request.get("method") or ""), json.dumps([params.get("name"), params.get("arguments")])
    except (ValueError, AttributeError, RecursionError):
        return "", ""
