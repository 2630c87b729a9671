"""The system `mcp` and its options."""

import os
import sys
from typing import TYPE_CHECKING, Final

from pydantic import Field, JsonValue

from abap_eval import Options, Plugins, Provider, SystemOpener
from abap_mcp_client import McpServer
from abap_mcp_client._link import DEFAULT_TIMEOUT
from abap_mcp_client.plugin._cleanup import adt_connection
from abap_mcp_client.plugin._probe import Steps, probe
from abap_system import InputError

if TYPE_CHECKING:
    from adt_teardown import Connection

# EPOD's server holds eight sessions. Two stay free, for a session that is reopened and for the user's own client.
_MAX_WORKERS: Final = 6
_VARIABLES: Final = ("ABAP_MCP_TOKEN", "ADT_URL", "ADT_USER", "ADT_CLIENT", "ADT_PASSWORD", "ADT_CA_FILE")


class McpOptions(Options):
    mcp_url: str | None = Field(None, description="Such as http://127.0.0.1:3000/mcp, or a command for stdio.")
    mcp_dialect: str | None = Field(None, description="Default: what the server's tools show.")
    mcp_timeout: float | None = Field(
        None, gt=0, le=86_400, description=f"The seconds for one call. Default: {DEFAULT_TIMEOUT}."
    )
    atc_variant: str | None = Field(
        None, pattern=r"^[A-Za-z0-9_/]{1,30}$", description="The ATC check variant. Default: the server's."
    )

    def decisive(self) -> dict[str, JsonValue]:
        return {name: value for name, value in super().decisive().items() if name != "mcp_timeout"}


def _opener(options: McpOptions, plugins: Plugins) -> SystemOpener:
    server = _server(options)
    if not os.environ.get("ADT_URL"):
        print("warning: ADT_URL is not set, so the objects of each run stay in the system.", file=sys.stderr)
    return server.open


def _diagnose(options: McpOptions) -> Steps | None:
    return probe(_server(options), _adt()) if options.mcp_url else None


def _adt() -> "Connection | None":
    return adt_connection() if os.environ.get("ADT_URL") else None


def _server(options: McpOptions) -> McpServer:
    if not options.mcp_url:
        raise InputError("The system mcp needs --mcp-url URL, such as http://127.0.0.1:3000/mcp.")
    variant = options.atc_variant and options.atc_variant.upper()
    return McpServer(
        options.mcp_url,
        adt=_adt(),
        dialect=options.mcp_dialect,
        atc_variant=variant,
        timeout=options.mcp_timeout or DEFAULT_TIMEOUT,
    )


PROVIDER: Final[Provider[SystemOpener]] = Provider(
    "mcp",
    "An SAP system behind an MCP server",
    _opener,
    options=McpOptions,
    diagnose=_diagnose,
    max_workers=_MAX_WORKERS,
    environment=_VARIABLES,
)
