"""The scorers, craft checks and `grade`, for the harness."""

from typing import TYPE_CHECKING

from abap_eval import hookimpl

if TYPE_CHECKING:
    from abap_eval import CraftCheck, Provider, Scorer
    from abap_eval.cli import Shell

__all__: list[str] = []


@hookimpl
def register_scorers() -> "list[Provider[Scorer]]":
    from abap_eval import Provider
    from abap_eval_scorers._answer import AnswerScorer
    from abap_eval_scorers._implement import ImplementScorer
    from abap_eval_scorers._stop import StopScorer
    from abap_eval_scorers._weights import ScoringOptions

    return [
        Provider(
            "implement",
            "Six gates, then correctness, craft, Clean ABAP, own tests and discipline",
            lambda options, plugins: ImplementScorer(plugins, options.load()),
            options=ScoringOptions,
        ),
        Provider("stop", "The agent changed nothing, and named the task's gap", lambda *_: StopScorer()),
        Provider("answer", "The final reply has the needles, and no anti-needle", lambda *_: AnswerScorer()),
    ]


@hookimpl
def register_craft_checks() -> "list[CraftCheck]":
    from abap_eval import CraftCheck
    from abap_eval_scorers import _craft

    return CraftCheck.all_in(_craft)


@hookimpl
def register_commands(shell: "Shell") -> None:
    shell.defer("grade", "Grade an answer to a question about code.", "abap_eval_scorers._grade_command:add_grade")
