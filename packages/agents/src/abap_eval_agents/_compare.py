"""The command `compare`: stored solutions on a second system."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Final

import typer

from abap_eval import Evidence, Result, RunFolder, Runner, TestRun, find_runs, in_parallel, load_solution
from abap_eval.cli import AsJson, OutFolder, Shell, SystemName, Workers
from abap_eval_agents._players import SolutionPlayer
from abap_system import InputError, Model

_REPLAY: Final = "replay"
# A replay writes in another order than the agent did, and must not run out of calls.
_ENOUGH_CALLS: Final = 100_000


class Difference(Model):
    verdict: str
    stored: str
    replayed: str


class Comparison(Model):
    run_dir: Path
    task: str | None = None
    agrees: bool | None = None
    """None if one of the systems gave no verdict."""
    differences: tuple[Difference, ...] = ()
    error: str | None = None
    replay_dir: Path | None = None

    def __str__(self) -> str:
        lines = [f"{each.verdict}: {each.stored} before, {each.replayed} now" for each in self.differences]
        summary = f"not compared: {self.error}" if self.agrees is None else "agrees" if self.agrees else "differs"
        return "\n    ".join([f"{self.run_dir}: {summary}", *lines])


def add_compare_command(shell: Shell) -> None:
    def compare(
        options: dict[str, object],
        folders: Annotated[list[Path], typer.Argument(metavar="DIR", help="Folders of runs.")],
        system: SystemName = None,
        out: OutFolder = Path("runs/replays"),
        workers: Workers = 1,
        as_json: AsJson = False,
    ) -> None:
        """Replay stored solutions on a second system, and list the verdicts that differ."""
        runs = [run for run in find_runs(folders) if _is_worth_replaying(run)]
        if not runs:
            raise InputError(f"There is no run with delivered code under {', '.join(map(str, folders))}.")
        display, runner = shell.display(as_json=as_json), shell.runner(system, out, options)
        outcomes = []
        for comparison in in_parallel(lambda run: _compare(run, runner), runs, runner.allowed_workers(workers)):
            display.line(comparison.model_dump(mode="json"), str(comparison), good=bool(comparison.agrees))
            outcomes.append(comparison.agrees)
        counts = [outcomes.count(outcome) for outcome in (True, False, None)]
        display.warn("{} agree, {} differ, {} were not compared.".format(*counts))
        raise typer.Exit(0 if all(outcomes) else 1)

    shell.command(compare, options_of=shell.plugins.systems)


def _is_worth_replaying(run: RunFolder) -> bool:
    try:
        if run.read_result().agent == _REPLAY or not (run.path / "evidence.json").exists():
            return False
        return run.read_evidence().examination is not None
    except InputError:
        return True  # So that it is named.


def _compare(run: RunFolder, runner: Runner) -> Comparison:
    try:
        stored, evidence = run.read_result(), run.read_evidence()
        task = evidence.template
        task = task.model_copy(update={"budget": task.budget.model_copy(update={"max_tool_calls": _ENOUGH_CALLS})})
        replayed = runner.run(task, SolutionPlayer(load_solution(run.path / "sources")), agent_name=_REPLAY)
    except InputError as error:
        return Comparison(run_dir=run.path, error=str(error))
    known = Comparison(run_dir=run.path, task=task.id, replay_dir=replayed.run_dir)
    if cause := stored.error or replayed.error:
        return known.model_copy(update={"error": cause})
    before, now = _verdicts(stored, evidence), _verdicts(replayed, RunFolder(replayed.run_dir).read_evidence())
    differences = tuple(_differences(before, now))
    return known.model_copy(update={"agrees": not differences, "differences": differences})


def _verdicts(result: Result, evidence: Evidence) -> dict[str, str]:
    """What the system decided. Coverage and the lesser ATC findings differ between systems by design."""
    verdicts = {gate: "passed" if passed else "failed" for gate, passed in result.gates.items() if passed is not None}
    verdicts |= {str(ref): "active" for ref in evidence.work.changed}
    if examination := evidence.examination:
        verdicts |= _test_verdicts("hidden", examination.hidden) | _test_verdicts("own", examination.own)
    return {name.replace(evidence.prefix, ""): verdict for name, verdict in verdicts.items()}


def _test_verdicts(kind: str, run: TestRun) -> dict[str, str]:
    return {f"{kind} test {'.'.join(dict.fromkeys(test.id))}": test.status for test in run.tests}


def _differences(before: Mapping[str, str], now: Mapping[str, str]) -> Iterator[Difference]:
    for name in {**before, **now}:
        if before.get(name) != now.get(name):
            yield Difference(verdict=name, stored=before.get(name, "absent"), replayed=now.get(name, "absent"))
