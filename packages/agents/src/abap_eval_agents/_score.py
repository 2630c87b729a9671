"""The command `score`."""

from pathlib import Path
from typing import Annotated

import typer

from abap_eval import Task, load_solution
from abap_eval.cli import AsJson, OutFolder, Shell, SystemName
from abap_eval_agents._players import SolutionPlayer
from abap_system import InputError


def one_task(shell: Shell, name: str) -> Task:
    tasks = shell.find_tasks([name])
    if len(tasks) > 1:
        raise InputError(f"{name} holds {len(tasks)} tasks; name one of them.")
    return tasks[0]


def add_score_command(shell: Shell) -> None:
    def score(
        options: dict[str, object],
        name: Annotated[str, typer.Argument(metavar="TASK", help="An id or a folder.")],
        folder: Annotated[Path, typer.Argument(metavar="SOLUTION_DIR", help="Files as in a task's reference/.")],
        system: SystemName = None,
        out: OutFolder = Path("runs"),
        as_json: AsJson = False,
    ) -> None:
        """Score a folder of ABAP files, with its report.md as the final message."""
        task = one_task(shell, name)
        player = SolutionPlayer(load_solution(folder))
        display = shell.display(as_json=as_json)
        result = shell.runner(system, out, options, display).run(task, player, agent_name="solution")
        display.result(result)
        shell.exit_with([result])

    shell.command(score, options_of=[*shell.plugins.systems, *shell.plugins.scorers, *shell.plugins.judges])
