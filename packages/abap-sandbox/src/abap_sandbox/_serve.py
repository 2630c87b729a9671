"""The `abap-sandbox serve` command."""

import json
import os
import re
import signal
import threading
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from abap_system import InputError, SystemUnavailableError, load_dotenv, read_folder

if TYPE_CHECKING:
    from abap_sandbox.server import SandboxServer
    from abap_sandbox.server._host import Host


def serve(
    folders: Annotated[
        list[Path] | None, typer.Argument(metavar="DIR", help="Folders of abapGit files to load into $TMP.")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = 0,
    packages: Annotated[
        list[str] | None, typer.Option("--package", metavar="NAME=DIR", help="Load a folder into another package.")
    ] = None,
    dialect: Annotated[
        Literal["generic", "epod"], typer.Option(help="The MCP tools: the generic ones, or those of EPOD's server.")
    ] = "generic",
    sap_faults: Annotated[bool, typer.Option("--faults", help="Misbehave as a real system does.")] = False,
    settings: Annotated[
        list[str] | None, typer.Option("--fault", metavar="NAME[=VALUE]", help="Set one fault, as in search-cap=5.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the addresses as one JSON object.")] = False,
) -> None:
    """Offer one sandbox on loopback, over MCP and ADT, until Ctrl-C.

    MCP takes the token in ABAP_MCP_TOKEN, or a new one. ADT takes any user with the password in ADT_PASSWORD.
    """
    from abap_sandbox.server import Faults, SandboxServer
    from abap_system.serving import bearer_token

    try:
        load_dotenv()
        faults = (Faults.of_sap() if sap_faults else Faults()).with_settings(settings or [])
        loads = [("$TMP", folder) for folder in folders or []] + [_package_and_folder(text) for text in packages or []]
        password = os.environ.get("ADT_PASSWORD")
        with bearer_token() as (token, token_file):
            server = SandboxServer(password=password, token=token, faults=faults, port=port, dialect=dialect)
            with server, suppress(KeyboardInterrupt):
                with server.host.turn:
                    for package, folder in loads:
                        _load(server.host, package, folder)
                signal.signal(signal.SIGTERM, signal.default_int_handler)
                _announce(server, bool(password), token_file, as_json)
                threading.Event().wait()
    except (InputError, SystemUnavailableError) as error:
        typer.echo(error, err=True)
        raise typer.Exit(2 if isinstance(error, InputError) else 1) from error


def _package_and_folder(text: str) -> tuple[str, Path]:
    if not (match := re.fullmatch(r"([A-Za-z0-9_$/]{1,30})=(.+)", text)):
        raise InputError(f"--package {text}: must be a package and a folder, as in ZDEMO=src")
    return match[1], Path(match[2])


def _load(host: "Host", package: str, folder: Path) -> None:
    if not (objects := read_folder(folder)):
        raise InputError.at(folder, "holds no ABAP object; files are named like zcl_name.clas.abap")
    try:
        host.install(objects, package)
    except InputError as error:
        raise InputError.at(folder, f"does not activate: {error}") from error


def _announce(server: "SandboxServer", has_password: bool, token_file: Path | None, as_json: bool) -> None:
    if as_json:
        addresses = {"adt_url": server.url if has_password else None, "mcp_url": server.mcp_url}
        typer.echo(json.dumps(addresses | {"token_file": token_file and str(token_file)}))
        return
    typer.echo(f"ADT: {server.url} (any user, ADT_PASSWORD)" if has_password else "ADT: off; set ADT_PASSWORD")
    typer.echo(f"MCP: {server.mcp_url} (bearer token in {token_file or 'ABAP_MCP_TOKEN'})")
