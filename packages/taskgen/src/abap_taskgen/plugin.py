"""Adds `validate` to `abap-eval`."""

from abap_eval import hookimpl
from abap_eval.cli import Shell

__all__: list[str] = []


@hookimpl
def register_commands(shell: Shell) -> None:
    shell.defer("validate", "Check that tasks are sound.", "abap_taskgen._commands.checking:add_validate")
