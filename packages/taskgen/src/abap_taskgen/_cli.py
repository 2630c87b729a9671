"""The `taskgen` command."""

import typer

from abap_eval import Plugins
from abap_eval.cli import Shell, run_command
from abap_taskgen._commands.checking import add_check
from abap_taskgen._commands.generate import add_generate
from abap_taskgen._commands.new import add_new
from abap_taskgen._commands.reviewing import add_filter, add_review


def main() -> None:
    run_command("taskgen", Plugins(), build_app)


def build_app(plugins: Plugins) -> typer.Typer:
    shell = Shell.of_program(plugins, "Generate, check and review the tasks of abap-eval.", distribution="abap-taskgen")
    for add in (add_generate, add_new, add_check, add_filter, add_review):
        add(shell)
    return shell.app
