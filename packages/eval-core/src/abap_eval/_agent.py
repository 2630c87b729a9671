"""What an agent is, and what it is given."""

from dataclasses import dataclass
from functools import cache
from importlib import resources
from string import Template
from typing import Final, Protocol

from abap_eval._object_types import ObjectTypes
from abap_eval._proxy import Proxy
from abap_eval._task import Task
from abap_eval._trajectory import ChatMessage, Trajectory

_CAPABILITIES: Final = {
    "localFilesystemAccess": "read or write local files",
    "shellExecution": "run shell commands",
    "webSearch": "search the web",
    "subAgents": "hand work to other agents",
    "destinationMutation": "change anything in the system, or run code there",
    "referenceSearch": "search for references (where-used)",
}


@dataclass(frozen=True, kw_only=True)
class Assignment:
    """One run, as its agent meets it. A model gets `system_prompt`, `task.spec` and `tools`, and nothing else."""

    task: Task
    """With the prefix filled in."""
    prefix: str
    tools: Proxy
    types: ObjectTypes
    trajectory: Trajectory

    @property
    def system_prompt(self) -> str:
        if self.task.answer:
            limits = "".join(f"- Do not {_CAPABILITIES[name]}.\n" for name in self.task.answer.forbidden)
            return _template("answer_prompt.md").substitute(limits=limits, **self.task.budget.model_dump())
        release = self.task.release_target
        return _template("system_prompt.md").substitute(
            prefix=self.prefix,
            release=f"{release[1]}.{release[2:4]} {release[4:].upper()}".strip(),
            **self.task.budget.model_dump(),
        )

    def say(self, message: ChatMessage) -> None:
        """Log a message. The prompts, the tool results and the final report are logged without this."""
        self.trajectory.add(message)


class Agent(Protocol):
    def solve(self, assignment: Assignment) -> str:
        """Work on the task and return the report. Raise a `NoScoreError` for what is not the model's fault."""
        ...


@cache
def _template(name: str) -> Template:
    return Template(resources.files(__package__).joinpath(name).read_text(encoding="utf-8"))
