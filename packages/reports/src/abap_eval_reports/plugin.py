"""The commands of this package, for the harness."""

from abap_eval import hookimpl
from abap_eval.cli import Shell

__all__: list[str] = []


@hookimpl
def register_commands(shell: Shell) -> None:
    shell.defer("report", "Compare the models whose runs are stored.", "abap_eval_reports._report.command:add_report")
    shell.defer("rescore", "Score stored runs again.", "abap_eval_reports._rescore.command:add_rescore")
    shell.defer("export", "Write runs as training data.", "abap_eval_reports._export.command:add_export_command")
