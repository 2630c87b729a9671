"""One loopback port: ADT under /sap, MCP under /mcp."""

from typing import Self

from starlette.applications import Starlette
from starlette.types import Receive, Scope, Send

from abap_sandbox.server._adt import adt_app
from abap_sandbox.server._faults import Faults
from abap_sandbox.server._host import Host
from abap_sandbox.server._mcp import Dialect, McpSide
from abap_system.serving import LoopbackServer


class SandboxServer:
    """Serves on a thread, from `with` to its end. ADT needs a `password` and MCP a `token`; without it a side is off.

    Port 0 takes a free one. Raises `InputError`.
    """

    def __init__(
        self,
        *,
        password: str | None = None,
        token: str | None = None,
        faults: Faults | None = None,
        port: int = 0,
        dialect: Dialect = "generic",
    ) -> None:
        self.host = Host(faults)
        """The `System` that is served. A test may also use its `faults`, `install`, `objects` and `remove`."""
        adt = adt_app(self.host, password) if password else Starlette()
        mcp = self.mcp = McpSide(self.host, token, dialect)

        async def app(scope: Scope, receive: Receive, send: Send) -> None:
            await (adt if scope.get("path", "").startswith("/sap/") else mcp)(scope, receive, send)

        self._server = LoopbackServer(app, port=port)
        self.url = self._server.url
        """What ADT clients call the host or system URL."""
        self.mcp_url = f"{self.url}/mcp"

    def __enter__(self) -> Self:
        self._server.__enter__()
        return self

    def __exit__(self, *_: object) -> None:
        self._server.__exit__()
        self.host.close()
