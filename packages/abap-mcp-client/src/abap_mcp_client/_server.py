"""One MCP server, and the sessions that are open on it."""

import threading
from collections import Counter
from typing import TYPE_CHECKING

from abap_mcp_client._address import Address
from abap_mcp_client._dialect import Dialect
from abap_mcp_client._dialects import DIALECTS
from abap_mcp_client._link import DEFAULT_TIMEOUT, Link, Traffic
from abap_mcp_client._system import McpSystem
from abap_system import InputError, SystemInfo, SystemUnavailableError, ToolSchema

if TYPE_CHECKING:
    from adt_teardown import Connection


class McpServer:
    """Opens systems. Those of one thread share one session, which is closed with the last of them."""

    def __init__(
        self,
        address: str,
        *,
        adt: "Connection | None" = None,
        dialect: str | None = None,
        atc_variant: str | None = None,
        timeout: float = DEFAULT_TIMEOUT,
        first_pause: float = 0.2,
    ) -> None:
        """`address` is a URL, or a command that serves on stdio. Nothing is sent yet. Raises `InputError`.

        `adt` is for the teardown, and for the test runs of `abap-adt-mcp`. Without a `dialect`, the server's tools
        tell it. `timeout` is the seconds that a call may take, and `first_pause` those before a call is repeated; each
        further pause is twice as long.
        """
        if dialect is not None and dialect not in DIALECTS:
            raise InputError(f"There is no dialect {dialect!r}. Use one of: {', '.join(DIALECTS)}.")
        self._address = Address.parse(address)
        self._adt = adt
        self._dialect = dialect
        self._atc_variant = atc_variant
        self._timeout = timeout
        self._traffic = Traffic(first_pause)
        self._lock = threading.Lock()
        self._links: dict[threading.Thread, Link] = {}
        self._users: Counter[threading.Thread] = Counter()

    def open(self) -> McpSystem:
        """Raises `SystemUnavailableError`."""
        worker = threading.current_thread()
        with self._lock:
            link = self._links.setdefault(worker, Link(self._address, self._timeout, self._traffic))
            self._users[worker] += 1
        try:
            (name, version), tools = link.introduce()
            dialect = self._dialect_of(tools)(link, tools, atc_variant=self._atc_variant, adt=self._adt)
        except BaseException:
            self._release(worker)
            raise
        info = SystemInfo(name="mcp", version=f"{name} {version} ({dialect.name})".strip(), shared=True)
        return McpSystem(link, dialect, info, self._adt, lambda: self._release(worker))

    def _release(self, worker: threading.Thread) -> None:
        with self._lock:
            self._users[worker] -= 1
            if self._users[worker]:
                return
            del self._users[worker]
            link = self._links.pop(worker)
        link.close()

    def _dialect_of(self, tools: list[ToolSchema]) -> type[Dialect]:
        if self._dialect:
            return DIALECTS[self._dialect]
        names = [tool.name for tool in tools]
        for dialect in DIALECTS.values():
            if dialect.recognises(names):
                return dialect
        listed = ", ".join(names[:8]) or "none"
        raise SystemUnavailableError(
            f"{self._address} speaks no known dialect ({', '.join(DIALECTS)}). Its first tools: {listed}."
        )
