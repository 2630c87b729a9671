"""The command `doctor`."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path

import typer

from abap_eval._providers import Provider
from abap_eval.cli._shell import AsJson, Shell, SystemName
from abaplint_bridge import find_node, lint_rules

Probe = Callable[[], str | Iterator[tuple[str, str]] | None]


def add_doctor(shell: Shell) -> None:
    providers: list[Provider[object]] = [*shell.plugins.systems, *shell.plugins.agents, *shell.plugins.judges]

    def doctor(options: dict[str, object], system: SystemName = None, as_json: AsJson = False) -> None:
        """Try each part that a run needs, and say how to mend what fails."""
        if system:  # It must be there and configured, where the others may be skipped.
            shell.runner(system, Path("runs"), options)
        rows = list(_outcomes("Node", lambda: f"{find_node().version} at {find_node().path}"))
        # Without Node, each further probe would only say the same again.
        if rows[0]["status"] == "ok":
            rows += [row for name, probe in _probes(shell, providers, options) for row in _outcomes(name, probe)]
        rows += [_row(f"plugin {name}", "failed", cause) for name, cause in shell.plugins.failures.items()]
        shell.display(as_json=as_json).table(rows)
        raise typer.Exit(1 if any(row["status"] == "failed" for row in rows) else 0)

    shell.command(doctor, options_of=providers)


def _probes(
    shell: Shell, providers: list[Provider[object]], options: Mapping[str, object]
) -> Iterator[tuple[str, Probe]]:
    yield "abaplint", lambda: f"{len(lint_rules())} rules"
    yield "tasks", lambda: f"{len(shell.find_tasks(None))} can be read"
    for provider in providers:
        if provider.diagnose:
            yield provider.name, partial(provider.diagnose, provider.options.out_of(options))


def _outcomes(name: str, probe: Probe) -> Iterator[dict[str, object]]:
    try:
        found = probe()
        if isinstance(found, Iterator):
            yield from (_row(f"{name}: {step}", "ok", detail) for step, detail in found)
        else:
            yield _row(name, "ok", found) if found else _row(name, "skipped", "not configured")
    except Exception as error:  # Reporting what fails is this command's job.
        yield _row(name, "failed", str(error))


def _row(check: str, status: str, detail: str) -> dict[str, object]:
    return {"check": check, "status": status, "detail": detail}
