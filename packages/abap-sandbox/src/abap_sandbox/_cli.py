"""The `abap-sandbox` command."""

import io
import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from abap_sandbox._limits import Limits
from abap_sandbox._serve import serve
from abap_sandbox._state import State
from abap_sandbox._verdict import Judgement, judge
from abap_system import AbapObject, InputError, Message, SystemUnavailableError, file_name, read_folder, version_printer

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)


@app.callback()
def main(
    version: Annotated[
        bool, typer.Option("--version", callback=version_printer("abap-sandbox"), help="Show the version.")
    ] = False,
) -> None:
    """Check and run ABAP on this machine, with no SAP system."""
    # A terminal that lacks a character must not end the command.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


@app.command("test")
def judge_folders(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR", help="Folders of abapGit files.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object for each folder.")] = False,
) -> None:
    """Activate each folder's objects in a fresh system, and run their ABAP Unit tests.

    Exit status: 0 if every folder passes or has no tests, 1 if one does not, 2 for wrong input.
    """
    status = 0
    for folder in folders:
        try:
            judgement = judge(_read_objects(folder))
        except InputError as error:
            typer.echo(error, err=True)
            status = 2
            continue
        except SystemUnavailableError as error:
            typer.echo(error, err=True)
            raise typer.Exit(1) from error
        fields = {"path": str(folder), **judgement.model_dump(mode="json", exclude_none=True)}
        typer.echo(json.dumps(fields) if as_json else _as_text(folder, judgement))
        status = max(status, int(judgement.verdict not in ("pass", "no_tests")))
    raise typer.Exit(status)


app.command()(serve)


@app.command(hidden=True)
def javascript(folder: Path) -> None:
    """Print the JavaScript that the engine makes of a folder's objects."""
    state = State(Limits())
    typer.echo("\n".join(state.ask("generated_code", objects=state.active_with(_read_objects(folder)))))


def _read_objects(folder: Path) -> list[AbapObject]:
    objects = read_folder(folder)
    if not objects:
        raise InputError.at(folder, "holds no ABAP object; files are named like zcl_name.clas.abap")
    return objects


def _as_text(folder: Path, judgement: Judgement) -> str:
    passed = sum(test.status == "passed" for test in judgement.tests)
    lines = [f"{folder}: {judgement.verdict}" + (f" ({passed} of {len(judgement.tests)})" if judgement.tests else "")]
    if not judgement.tests:
        lines += [f"  {_message_line(message)}" for message in judgement.messages]
    for result in judgement.tests:
        if result.status != "passed":
            lines.append(f"  {result.status}: {result.test_class}->{result.method}")
            lines += [f"    {_message_line(message)}" for message in result.messages]
    return "\n".join(lines)


def _message_line(message: Message) -> str:
    if message.ref is None:
        return message.message
    line = f":{message.line}" if message.line else ""
    if message.ref.object_type in ("FUGR", "FUNC"):
        # Their lines are those of the source as ADT shows it, which may come from several files.
        return f"{message.ref}{line}: {message.message}"
    return f"{file_name(message.ref, message.include or 'main')}{line}: {message.message}"
