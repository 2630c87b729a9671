"""The agents, the judge and the commands of this package, for the harness."""

from typing import TYPE_CHECKING

from abap_eval import hookimpl

if TYPE_CHECKING:
    from abap_eval import Agent, Judge, Provider
    from abap_eval.cli import Shell

__all__: list[str] = []


@hookimpl
def register_agents() -> "list[Provider[Agent]]":
    from abap_eval import Provider
    from abap_eval_agents._llm import LlmAgent, LlmOptions, diagnose_endpoint
    from abap_eval_agents._players import NullAgent, OracleAgent

    return [
        Provider("oracle", "Writes the task's reference solution; must score 100", lambda *_: OracleAgent()),
        Provider("null", "Does nothing; must score 0", lambda *_: NullAgent()),
        Provider(
            "llm",
            "A model on an OpenAI-compatible endpoint",
            lambda options, _: LlmAgent(options),
            options=LlmOptions,
            diagnose=diagnose_endpoint,
            environment=("OPENAI_BASE_URL", "OPENAI_API_KEY"),
        ),
    ]


@hookimpl
def register_judges() -> "list[Provider[Judge | None]]":
    from abap_eval import Provider
    from abap_eval_agents._judge import JudgeOptions, create_judge, diagnose_judge

    return [
        Provider(
            "judge",
            "A model that decides whether a paraphrase names a stop task's gap",
            lambda options, _: create_judge(options),
            options=JudgeOptions,
            diagnose=diagnose_judge,
            environment=("OPENAI_BASE_URL", "OPENAI_API_KEY", "JUDGE_API_KEY"),
        )
    ]


@hookimpl
def register_commands(shell: "Shell") -> None:
    shell.defer("score", "Score a folder of ABAP files.", "abap_eval_agents._score:add_score_command")
    shell.defer("serve", "Offer one run to an outside agent over MCP.", "abap_eval_agents._serve:add_serve_command")
    shell.defer(
        "compare", "Replay stored solutions on a second system.", "abap_eval_agents._compare:add_compare_command"
    )
