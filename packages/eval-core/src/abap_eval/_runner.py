"""Starting runs."""

from collections.abc import Callable, Mapping
from pathlib import Path

from abap_eval._agent import Agent
from abap_eval._harness import Harness
from abap_eval._plugins import Plugins
from abap_eval._result import Result
from abap_eval._run import Run
from abap_eval._store import RunFolder, run_name
from abap_eval._task import Task
from abap_eval._trajectory import Observer


class Runner:
    def __init__(
        self,
        plugins: Plugins | None = None,
        *,
        system: str | None = None,
        out: Path = Path("runs"),
        options: Mapping[str, object] | None = None,
        observer: Observer | None = None,
        reference_only: bool = False,
        record_prefix: Callable[[str], None] = lambda prefix: None,
    ) -> None:
        """`options` are those of the system, the scorers and the agents, by field name. Raises `InputError`.

        `record_prefix` is for runs whose folders are thrown away: see `recording_prefixes`.
        """
        self._harness = Harness(
            plugins or Plugins(), system, options or {}, reference_only=reference_only, record_prefix=record_prefix
        )
        self._out = out
        self._observer = observer

    def agent(self, name: str) -> Agent:
        return self._harness.agent(name)

    def check_task(self, task: Task) -> None:
        """Raise `InputError` if the task asks for something that no plugin provides."""
        self._harness.scoring.check_task(task)

    def allowed_workers(self, wanted: int) -> int:
        """As many of these as the system can hold."""
        return self._harness.allowed_workers(wanted)

    def run(
        self,
        task: Task,
        agent: str | Agent,
        *,
        epoch: int = 1,
        agent_name: str | None = None,
        prefix: str | None = None,
    ) -> Result:
        """Only `InputError` and an interrupt leave a run: any other fault is a result without a score.

        Several threads may call it at once. A wished `prefix` counts unless runs share the system.
        """
        name = agent_name or (agent if isinstance(agent, str) else type(agent).__name__)
        solver = self.agent(agent) if isinstance(agent, str) else agent
        return self.start(task, name, epoch=epoch).play(solver, prefix=prefix)

    def start(self, task: Task, agent_name: str, *, epoch: int = 1, model: str | None = None) -> Run:
        """A run for an agent that the caller drives, and whose `model` the caller may name. Raises `InputError`."""
        self.check_task(task)
        blank = self._harness.blank_result(task, agent_name, epoch, model)
        return Run(self._harness, task, blank, RunFolder.create(self._out, task.id, run_name(blank)), self._observer)
