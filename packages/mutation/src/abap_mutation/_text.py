"""A report for a terminal, and as a line of JSON."""

import json
from collections.abc import Iterable, Iterator

import typer

from abap_mutation._report import SURVIVING, Mutant, Report

_COLOURS = {"accepted": "green", "not_applicable": None, "unsupported": "yellow"}


def as_json_line(report: Report) -> str:
    others = report.having(*SURVIVING, counted=False)
    killed = len(report.having("killed", counted=False))
    return json.dumps(
        {
            "format_version": report.format_version,
            "task": report.task,
            "status": report.status,
            "reason": report.reason,
            "valid": report.valid,
            "killed": report.killed,
            "accepted": report.accepted,
            "survivors": _dumped(report.survivors),
            "invalid": len(report.having("invalid")),
            "equivalent": _dumped(_all(report, "equivalent")),
            "unsupported": _dumped(_all(report, "unsupported")),
            "not_counted": {"valid": killed + len(others), "killed": killed, "survivors": _dumped(others)},
            "left_out": report.left_out,
            "stale_marks": report.stale_marks,
            "leftovers": report.leftovers,
        }
    )


def as_text(report: Report) -> str:
    return "\n".join(_lines(report))


def _lines(report: Report) -> Iterator[str]:
    status = typer.style(report.status.replace("_", " "), fg=_COLOURS.get(report.status, "red"), bold=True)
    yield f"{typer.style(report.task, bold=True)}  {status}  {_printable(report.reason)}"
    for mutant in (*report.survivors, *_all(report, "unsupported")):
        yield from _mutant_lines(mutant)
    others, killed = report.having(*SURVIVING, counted=False), len(report.having("killed", counted=False))
    if others or killed:
        yield f"  Apart from these, {killed} of {killed + len(others)} mutants of the other kinds are killed."
    for mutant in others:
        yield from _mutant_lines(mutant)
    counts = {
        "invalid": len(_all(report, "invalid")),
        "marked as equivalent": len(_all(report, "equivalent")),
        "not tried": report.left_out,
    }
    if any(counts.values()):
        yield f"  Left out: {', '.join(f'{count} {what}' for what, count in counts.items() if count)}."
    for mark, cause in report.stale_marks.items():
        yield typer.style(f"  The mark of {_printable(mark)} as equivalent is stale: {cause}.", fg="yellow")
    if report.leftovers:
        yield typer.style(f"  Left in the system: {', '.join(report.leftovers)}", fg="yellow")


def _mutant_lines(mutant: Mutant) -> Iterator[str]:
    place = typer.style(f"{mutant.file}:{mutant.line}", bold=True)
    yield f"    {place}  {mutant.verdict.replace('_', ' ')}  {mutant.id}  {_printable(mutant.reason)}".rstrip()
    changed = mutant.diff.split("\n")[3:]
    indent = min(len(line) - 1 - len(line[1:].lstrip()) for line in changed if line[1:].strip())
    for line in changed:
        yield typer.style(f"      {line[0]} {_printable(line[1 + indent :])}", fg="red" if line[0] == "-" else "green")


def _all(report: Report, verdict: str) -> list[Mutant]:
    return [mutant for mutant in report.mutants if mutant.verdict == verdict]


def _dumped(mutants: Iterable[Mutant]) -> list[object]:
    return [mutant.model_dump(exclude={"killed_by", "ran_away"}) for mutant in mutants]


def _printable(text: str) -> str:
    """A source must not steer the terminal."""
    return "".join(sign if sign.isprintable() else " " for sign in text)
