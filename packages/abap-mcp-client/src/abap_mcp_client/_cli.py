"""The `abap-mcp-client` command."""

import io
import json
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer
from pydantic import JsonValue

from abap_mcp_client._address import Address
from abap_mcp_client._link import DEFAULT_TIMEOUT
from abap_system import InputError, SystemUnavailableError, load_dotenv, read_text, version_printer

if TYPE_CHECKING:
    from abap_mcp_client._session import Session

app = typer.Typer(
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

_Server = Annotated[str, typer.Argument(metavar="URL", help="Or, in quotes, a command that serves on stdio.")]
_Timeout = Annotated[float, typer.Option(min=0.001, max=86_400, help="The seconds to wait for an answer.")]
_AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object for each line, and nothing else.")]


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=version_printer("abap-mcp-client"), help="Show the version.")
    ] = False,
) -> None:
    """Drive an MCP server from a shell. The bearer token is ABAP_MCP_TOKEN, from the environment or .env."""


@app.command()
def tools(server: _Server, as_json: _AsJson = False, timeout: _Timeout = DEFAULT_TIMEOUT) -> None:
    """List the server's tools with their arguments."""
    with _open(server, timeout) as session:
        listed = session.tools()
    for tool in listed:
        if as_json:
            print(json.dumps({"name": tool.name, "description": tool.description, "inputSchema": tool.parameters}))
        else:
            print(tool.name, *(f"  {line}" for line in tool.description.splitlines()), sep="\n")
            print(*_describe_arguments(tool.parameters), "", sep="\n")


@app.command()
def call(
    server: _Server,
    tool: Annotated[str, typer.Argument(metavar="TOOL", help="A name that `tools` lists.")],
    arguments: Annotated[
        str, typer.Argument(metavar="JSON", help="The arguments as an object; - reads standard input, @FILE a file.")
    ] = "{}",
    key: Annotated[str | None, typer.Option(help="An idempotency key, so that the call is safe to repeat.")] = None,
    as_json: _AsJson = False,
    timeout: _Timeout = DEFAULT_TIMEOUT,
) -> None:
    """Call one tool and print its result.

    Exit status: 0 if it succeeds, 1 if it fails or the server cannot be reached, 2 for wrong input.
    """
    given = _read_arguments(arguments)
    with _open(server, timeout) as session:
        reply = session.call(tool, given, key)
    result: JsonValue = reply.text
    with suppress(ValueError, RecursionError):
        result = json.loads(reply.text)
    fields = result if isinstance(result, dict) else {"success": not reply.is_error, "result": result}
    print(json.dumps(fields) if as_json else reply.text)
    # Some servers report a failure in the result alone.
    raise typer.Exit(int(reply.is_error or fields.get("success") is False))


def main() -> None:
    # A polite kill closes the session too: the server may have only eight.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        load_dotenv()
        app(prog_name="abap-mcp-client")
    except (InputError, SystemUnavailableError) as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, InputError) else 1)


def _open(server: str, timeout: float) -> "Session":
    address = Address.parse(server)
    from abap_mcp_client._session import Session

    return Session(address, timeout=timeout)


def _read_arguments(given: str) -> dict[str, JsonValue]:
    def refuse(constant: str) -> NoReturn:
        raise ValueError(f"{constant} is not JSON")

    place = "standard input" if given == "-" else given[1:] if given.startswith("@") else "JSON"
    try:
        if given == "-":
            given = sys.stdin.buffer.read().decode("utf-8-sig")
        elif given.startswith("@"):
            given = read_text(Path(place))
        arguments = json.loads(given, parse_constant=refuse)
        json.dumps(arguments, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        raise InputError(f"{place}:{error.lineno}:{error.colno}: is not valid JSON: {error.msg}") from error
    except UnicodeError as error:
        raise InputError(f"{place}: is not valid Unicode in UTF-8") from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{place}: is not valid JSON: {error}") from error
    if not isinstance(arguments, dict):
        raise InputError(f'{place}: must be a JSON object, such as {{"query": "Z*"}}')
    return arguments


def _describe_arguments(schema: JsonValue, indent: str = "    ") -> list[str]:
    if not (isinstance(schema, dict) and isinstance(properties := schema.get("properties"), dict)):
        return []
    required = schema.get("required")
    lines = []
    for name, node in properties.items():
        facts = node if isinstance(node, dict) else {}
        choices = facts.get("enum")
        kind = " | ".join(map(str, choices)) if isinstance(choices, list) else facts.get("type", "any")
        mark = "" if isinstance(required, list) and name in required else "?"
        default = f" = {json.dumps(facts['default'])}" if "default" in facts else ""
        lines.append(f"{indent}{name}{mark}: {kind}{default}  {facts.get('description', '')}".rstrip())
        lines += _describe_arguments(facts.get("items", facts), indent + "  ")
    return lines
