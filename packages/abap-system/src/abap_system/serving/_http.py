"""Streamable HTTP on loopback, behind a bearer token."""

import os
import secrets
import socket
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final, Self

import uvicorn
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from abap_system._errors import InputError, SystemUnavailableError
from abap_system.serving._service import Service, sdk_server

_HOST: Final = "127.0.0.1"
_GRACE_SECONDS: Final = 5
# Room for the largest source that a tool takes, with JSON's escapes.
_MAX_REQUEST_BYTES: Final = 32 * 1024 * 1024


@contextmanager
def bearer_token() -> Iterator[tuple[str, Path | None]]:
    """`ABAP_MCP_TOKEN`, or else a new token with the file that holds it meanwhile, which only this user can read."""
    if token := os.environ.get("ABAP_MCP_TOKEN", "").strip():
        yield token, None
        return
    with tempfile.TemporaryDirectory(prefix="abap-mcp-") as folder:
        token, path = secrets.token_urlsafe(32), Path(folder, "token")
        path.touch(mode=0o600)
        path.write_text(token, encoding="ascii")
        yield token, path


def mcp_app(service: Service, token: str, *, around: Callable[[ASGIApp], ASGIApp] = lambda app: app) -> ASGIApp:
    """An ASGI app with the service at /mcp. It needs lifespan events, and refuses a Host or Origin off loopback.

    `around` wraps the app for the requests that bear the token.
    """
    if not token:
        raise ValueError("The token may not be empty.")
    app = sdk_server(service).streamable_http_app(
        host=_HOST, json_response=True, session_idle_timeout=None, max_request_body_size=_MAX_REQUEST_BYTES
    )

    admitted = around(app)

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        chosen = app if scope["type"] == "lifespan" else _refusal(scope, token) or admitted
        await chosen(scope, receive, send)

    return guarded


def _refusal(scope: Scope, token: str) -> Response | None:
    scheme, _, given = Headers(scope=scope).get("authorization", "").partition(" ")
    if not secrets.compare_digest(given.strip().encode("latin-1"), token.encode()) or scheme.lower() != "bearer":
        return PlainTextResponse("The bearer token is missing or wrong.", 401, {"WWW-Authenticate": "Bearer"})
    if scope["method"] == "GET":
        # The server sends nothing unasked, and an open stream would hold up its end.
        return PlainTextResponse("This server has no event stream.", 405, {"Allow": "POST, DELETE"})
    return None


class LoopbackServer:
    """Runs an ASGI app on a thread, from `with` to its end. Port 0 takes a free one. Raises `InputError`."""

    def __init__(self, app: ASGIApp, *, port: int = 0) -> None:
        self._socket = _listen(port)
        self.port: int = self._socket.getsockname()[1]
        self.url = f"http://{_HOST}:{self.port}"
        config = uvicorn.Config(
            app,
            interface="asgi3",
            ws="none",
            log_config=None,
            log_level="critical",
            timeout_graceful_shutdown=_GRACE_SECONDS,
            timeout_keep_alive=600,
        )
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=([self._socket],), name="http", daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        while not self._server.started:
            self._thread.join(0.01)
            if not self._thread.is_alive():
                self._socket.close()
                raise SystemUnavailableError(f"The server on port {self.port} did not start.")
        return self

    def __exit__(self, *_: object) -> None:
        """Requests under way get their answers first."""
        self._server.should_exit = True
        self._thread.join(2 * _GRACE_SECONDS)
        self._socket.close()


def _listen(port: int) -> socket.socket:
    try:
        listener = socket.create_server((_HOST, port))
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else error
        raise InputError(f"Port {port} cannot be used: {cause}. --port 0 takes a free one.") from error
    # Connections inherit this. Without it, each reply's body waits 40 ms for the acknowledgement of its head.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
