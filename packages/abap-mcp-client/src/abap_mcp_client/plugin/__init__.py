"""An MCP server as a system of abap-eval. Nothing else in this package imports the harness."""

from typing import TYPE_CHECKING

from abap_eval import hookimpl

if TYPE_CHECKING:
    from abap_eval import Provider, SystemOpener
    from abap_eval.cli import Shell

__all__: list[str] = []


@hookimpl
def register_systems() -> "list[Provider[SystemOpener]]":
    from abap_mcp_client.plugin._provider import PROVIDER

    return [PROVIDER]


@hookimpl
def register_commands(shell: "Shell") -> None:
    add = "abap_mcp_client.plugin._cleanup:add_commands"
    shell.defer("cleanup-list", "List what ended runs may have left in an SAP system.", add)
    shell.defer("teardown", "Delete the objects of one ended run from SAP.", add)
    shell.defer("teardown-all", "Delete what all ended runs have left in SAP.", add)
