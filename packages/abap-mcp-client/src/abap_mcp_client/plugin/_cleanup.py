"""The commands `cleanup-list`, `teardown` and `teardown-all`."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

from abap_eval import PrefixRecord
from abap_eval.cli import AsJson, Shell
from abap_system import InputError, SystemUnavailableError

if TYPE_CHECKING:
    from adt_teardown import Connection

_RUNS: Final = Path("runs")

Folders = Annotated[list[Path] | None, typer.Argument(metavar="DIR", help="Folders of runs. Default: --out.")]
Out = Annotated[Path, typer.Option("--out", help="The folder that the runs were given.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Show what would be deleted.")]
# The teardown goes to ADT directly, but whoever repeats the flags of `run` should not be turned away.
AsForRun = Annotated[str | None, typer.Option(hidden=True)]


def adt_connection() -> "Connection":
    """Raises `InputError`."""
    from adt_teardown import Connection, UsageError

    try:
        return Connection.from_environment()
    except UsageError as error:
        raise InputError(str(error)) from error


def add_commands(shell: Shell) -> None:
    def cleanup_list(folders: Folders = None, out: Out = _RUNS, as_json: AsJson = False) -> None:
        """List what ended runs may have left in an SAP system. With ADT_URL, the system is asked."""
        cleanup = _Cleanup(shell, as_json)
        cleanup.work(_open_records(folders, out), deletes=False, asks_system=bool(os.environ.get("ADT_URL")))

    def teardown(
        run: Annotated[str, typer.Argument(metavar="RUN", help="A run's folder, its name, or one of its prefixes.")],
        out: Out = _RUNS,
        dry_run: DryRun = False,
        as_json: AsJson = False,
        system: AsForRun = None,
        mcp_url: AsForRun = None,
    ) -> None:
        """Delete the objects of one ended run from the SAP system at ADT_URL."""
        record = _record_of(run, out)
        if record.folder.is_live:
            raise SystemUnavailableError(f"{record.folder.path} is still running, so nothing is deleted.")
        record.prefixes()  # Of the one run that was named, a damaged record is wrong input.
        _Cleanup(shell, as_json).work([record], deletes=not dry_run)

    def teardown_all(
        folders: Folders = None,
        out: Out = _RUNS,
        dry_run: DryRun = False,
        as_json: AsJson = False,
        system: AsForRun = None,
        mcp_url: AsForRun = None,
    ) -> None:
        """Delete what ended runs have left in the SAP system at ADT_URL."""
        _Cleanup(shell, as_json).work(_open_records(folders, out), deletes=not dry_run)

    for command in (cleanup_list, teardown, teardown_all):
        shell.command(command)


def _open_records(folders: Sequence[Path] | None, out: Path) -> list[PrefixRecord]:
    places = folders or ([out] if out != _RUNS or out.exists() else [])
    return [record for record in PrefixRecord.find(places) if record.leftovers() != ()]


def _record_of(run: str, out: Path) -> PrefixRecord:
    def is_named(record: PrefixRecord) -> bool:
        try:
            return run == record.folder.path.name or run.upper() in record.prefixes()
        except InputError:
            return False

    if Path(run).is_dir():
        records = PrefixRecord.find([Path(run)])
    else:
        records = list(filter(is_named, PrefixRecord.find([out] if out.is_dir() else [])))
    if len(records) > 1:
        raise InputError(f"{run} stands for {len(records)} runs. Name one, or use teardown-all.")
    if not records:
        raise InputError(f"{run} is no run's folder, and no run under {out} has that name or recorded that prefix.")
    return records[0]


class _Cleanup:
    def __init__(self, shell: Shell, as_json: bool) -> None:
        self._display = shell.display(as_json=as_json)
        self._lines = 0
        self._has_failed = False

    def work(self, records: Sequence[PrefixRecord], *, deletes: bool, asks_system: bool = True) -> None:
        from adt_teardown import AdtError

        try:
            for record, prefixes in self._ended(records):
                if not asks_system:
                    self._show_record(record, prefixes)
                elif not deletes:
                    self._survey(record, prefixes)
                elif self._delete(record, prefixes):
                    record.mark_torn_down()
        except AdtError as error:
            raise SystemUnavailableError(f"ADT: {error}") from error
        if not self._lines and not self._has_failed:
            self._display.warn("No ended run has left anything.")
        raise typer.Exit(1 if self._has_failed else 0)

    def _ended(self, records: Sequence[PrefixRecord]) -> Iterator[tuple[PrefixRecord, tuple[str, ...]]]:
        for record in records:
            try:
                # In this order: a run that has ended records no further prefix.
                if record.folder.is_live:
                    self._display.warn(f"{record.folder.path} is still running, and is left alone.")
                elif prefixes := record.prefixes():
                    yield record, prefixes
            except InputError as error:
                self._display.warn(f"skipped: {error}")
                self._has_failed = True

    def _show_record(self, record: PrefixRecord, prefixes: Sequence[str]) -> None:
        leftovers = record.leftovers()
        for prefix in prefixes:
            if leftovers is None:
                self._show(record, prefix, f"{prefix}*", "unknown", "the run was interrupted")
            for name in (name for name in leftovers or () if prefix in name):
                self._show(record, prefix, name, "left")

    def _survey(self, record: PrefixRecord, prefixes: Sequence[str]) -> None:
        from adt_teardown import Scope, Session, survey

        with Session(adt_connection()) as session:
            for prefix in prefixes:
                found = survey(session, Scope(prefix))
                for obj in found.deletable:
                    self._show(record, prefix, f"{obj.object_type} {obj.name}", "found")
                for obj, reason in found.kept.items():
                    self._show(record, prefix, f"{obj.object_type} {obj.name}", "kept", reason)

    def _delete(self, record: PrefixRecord, prefixes: Sequence[str]) -> bool:
        """Whether nothing is left."""
        from adt_teardown import Scope, Session, Teardown

        is_clean = True
        with Session(adt_connection()) as session:
            for prefix in prefixes:
                deletion = Teardown(session, Scope(prefix))
                try:
                    deletion.run()
                finally:
                    for outcome in deletion.outcomes:
                        name = f"{outcome.object.object_type} {outcome.object.name}"
                        self._show(record, prefix, name, outcome.status, outcome.reason)
                        is_clean &= outcome.deleted
        self._has_failed |= not is_clean
        return is_clean

    def _show(self, record: PrefixRecord, prefix: str, name: str, status: str, reason: str = "") -> None:
        self._lines += 1
        run_dir = str(record.folder.path)
        fields = {"run_dir": run_dir, "prefix": prefix, "object": name, "status": status, "reason": reason}
        self._display.line(fields, f"{name}: {status}{reason and f', {reason}'} ({run_dir})", good=status == "deleted")
