"""The `adt-teardown` command."""

import contextlib
import dataclasses
import io
import json
import os
import sys
from collections.abc import Iterator, Sequence
from importlib import metadata
from pathlib import Path
from typing import Annotated

import typer

from adt_teardown._dotenv import read_dotenv
from adt_teardown._errors import AdtError, UsageError
from adt_teardown._objects import AdtObject
from adt_teardown._scope import Scope
from adt_teardown._session import Connection, Session
from adt_teardown._survey import Survey, survey
from adt_teardown._teardown import Teardown

app = typer.Typer(
    help="Delete the objects of one prefix from an SAP system. The password comes from ADT_PASSWORD or .env.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

Prefix = Annotated[str, typer.Argument(metavar="PREFIX", help="At least four characters, as in Z007003_.")]
Url = Annotated[str | None, typer.Option(help="The system, as in https://host:port. Default: ADT_URL.")]
User = Annotated[str | None, typer.Option(help="Default: ADT_USER.")]
Client = Annotated[str | None, typer.Option(help="Default: ADT_CLIENT, or the system's own.")]
Package = Annotated[str, typer.Option(help="Only objects in exactly this package.")]
CaFile = Annotated[str | None, typer.Option(help="Certificates to trust. Default: ADT_CA_FILE.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object for each ABAP object.")]


def _print_version(asked: bool) -> None:
    if asked:
        print("adt-teardown", metadata.version("adt-teardown"))
        raise typer.Exit


@app.callback()
def remember_connection(
    context: typer.Context,
    url: Url = None,
    user: User = None,
    client: Client = None,
    ca_file: CaFile = None,
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Show the version.")] = False,
) -> None:
    context.obj = _given(url, user, client, ca_file)


@app.command("list")
def list_objects(
    context: typer.Context,
    prefix: Prefix,
    url: Url = None,
    user: User = None,
    client: Client = None,
    package: Package = "$TMP",
    ca_file: CaFile = None,
    as_json: AsJson = False,
) -> None:
    """Show the objects of a prefix, in the order of deletion."""
    with _exit_on_error():
        scope = Scope(prefix, package)
        with _session(context.obj | _given(url, user, client, ca_file)) as session:
            _show_survey(survey(session, scope), scope, "found", as_json)


@app.command()
def delete(
    context: typer.Context,
    prefix: Prefix,
    url: Url = None,
    user: User = None,
    client: Client = None,
    package: Package = "$TMP",
    ca_file: CaFile = None,
    transport: Annotated[str, typer.Option(help="The transport request, for a package that needs one.")] = "",
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what would be deleted, and stop.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show the objects of a prefix, ask, and delete them.

    Exit status: 0 if nothing is left, 1 if anything is, 2 for wrong usage.
    """
    with _exit_on_error():
        scope = Scope(prefix, package)
        with _session(context.obj | _given(url, user, client, ca_file)) as session:
            if dry_run:
                _show_survey(survey(session, scope), scope, "would_delete", as_json)
                return
            job = Teardown(session, scope, transport=transport)
            try:
                job.run(lambda objects: _confirm(objects, f"{scope} on {session.origin}", yes))
            finally:
                for outcome in job.outcomes:
                    _show(outcome.object, outcome.status, outcome.reason, as_json)
    left = sum(not outcome.deleted for outcome in job.outcomes)
    _summarise(f"{scope}: {len(job.outcomes) - left} deleted, {left} left.", job.elsewhere)
    raise typer.Exit(1 if left else 0)


def main() -> None:
    # A terminal that lacks a character must not end the command.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    app(prog_name="adt-teardown")


def _given(url: str | None, user: str | None, client: str | None, ca_file: str | None) -> dict[str, str]:
    flags = {"ADT_URL": url, "ADT_USER": user, "ADT_CLIENT": client, "ADT_CA_FILE": ca_file}
    return {variable: value for variable, value in flags.items() if value is not None}


def _session(flags: dict[str, str]) -> Session:
    return Session(Connection.from_environment({**read_dotenv(Path(".env")), **os.environ, **flags}))


@contextlib.contextmanager
def _exit_on_error() -> Iterator[None]:
    try:
        yield
    except (UsageError, AdtError) as error:
        typer.echo(error, err=True)
        raise typer.Exit(2 if isinstance(error, UsageError) else 1) from None
    except (KeyboardInterrupt, typer.Abort):
        typer.echo("Interrupted. Run the command again to finish.", err=True)
        raise typer.Exit(130) from None


def _confirm(objects: Sequence[AdtObject], where: str, yes: bool) -> bool:
    typer.echo("\n".join([f"To delete, of {where}:", *(f"  {found}" for found in objects)]), err=True)
    if yes:
        return True
    if not (sys.stdin and sys.stdin.isatty()):
        raise UsageError("Nothing was deleted: there is no terminal to ask on. Pass --yes to delete without asking.")
    typer.echo(f"Delete these {len(objects)} objects? This cannot be undone. [y/N] ", nl=False, err=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _show_survey(found: Survey, scope: Scope, status: str, as_json: bool) -> None:
    for deletable in found.deletable:
        _show(deletable, status, "", as_json)
    for kept, reason in found.kept.items():
        _show(kept, "kept", reason, as_json)
    _summarise(f"{scope}: {len(found.deletable)} can be deleted, {len(found.kept)} cannot.", found.elsewhere)


def _show(found: AdtObject, status: str, reason: str, as_json: bool) -> None:
    if as_json:
        result = {"status": status, "deleted": status == "deleted", "reason": reason or None}
        typer.echo(json.dumps(dataclasses.asdict(found) | result))
    else:
        typer.echo(f"{status.replace('_', ' '):<12} {found}" + (f": {reason}" if reason else ""))


def _summarise(summary: str, elsewhere: Sequence[AdtObject]) -> None:
    if elsewhere:
        packages = ", ".join(sorted({found.package for found in elsewhere}))
        summary += f" Not touched: {len(elsewhere)} in other packages ({packages})."
    typer.echo(summary, err=True)
