"""The command `grade`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from abap_eval import load_answer_spec
from abap_eval.cli import Shell
from abap_eval_scorers._answer import AntiNeedleError, faults_of_answer
from abap_system import InputError, read_text


def add_grade(shell: Shell) -> None:
    shell.command(grade)


def grade(
    spec: Annotated[Path, typer.Argument(metavar="SPEC.json", help="The question, with its needles.")],
    answer: Annotated[Path, typer.Argument(metavar="ANSWER.txt", help="The final reply.")],
) -> None:
    """Grade an answer to a question about code: PASS or FAIL."""
    try:
        faults = faults_of_answer(load_answer_spec(spec), read_text(answer))
    except AntiNeedleError as error:
        raise InputError.at(spec, str(error)) from error
    print("FAIL" if faults else "PASS")
    for fault in faults:
        print(fault, file=sys.stderr)
    raise typer.Exit(1 if faults else 0)
