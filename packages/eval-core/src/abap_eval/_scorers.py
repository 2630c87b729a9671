"""Scorers, and the judge who answers what they cannot. It does so before the evidence is stored."""

from typing import Protocol, runtime_checkable

from abap_eval._evidence import Evidence, Verdict
from abap_eval._score import Score
from abap_eval._task import Task
from abap_system import Model


class Scorer(Protocol):
    """Scores the tasks whose `expected_outcome` is its provider's name.

    One that also has `question(evidence) -> Question | None` finds the judge's answer in `Evidence.verdict`.
    """

    def check_task(self, task: Task) -> None:
        """Raise `InputError` if runs of this task could not be scored, before any is paid for."""
        ...

    def score(self, evidence: Evidence) -> Score:
        """A pure function of the evidence. Raises `UnsupportedError` where it cannot tell."""
        ...


class Question(Model):
    """A question about the agent's report, to which the answer is yes or no."""

    text: str
    """From the scorer and the task."""
    report: str
    """From the agent, and so not to be trusted."""


class Judge(Protocol):
    name: str

    def decide(self, question: Question) -> Verdict:
        """Raises `InfrastructureError`. Several threads may call it at once."""
        ...


@runtime_checkable
class Asking(Protocol):
    """A scorer that reads `Evidence.verdict`."""

    def question(self, evidence: Evidence) -> Question | None:
        """None where a judge could not change the score."""
        ...
