"""What the runs of one runner share, and what tells them from runs that were set up otherwise."""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from pathlib import Path

from abap_eval._agent import Agent
from abap_eval._digest import digest
from abap_eval._examiner import Memory
from abap_eval._plugins import Plugins
from abap_eval._providers import Provider, decisive_settings, stored_settings
from abap_eval._result import Result
from abap_eval._scoring import Scoring
from abap_eval._task import Task
from abap_eval._tool_variants import TOOL_OPTIONS
from abap_eval._versions import harness_versions


class Harness:
    def __init__(
        self,
        plugins: Plugins,
        system: str | None,
        options: Mapping[str, object],
        *,
        reference_only: bool = False,
        record_prefix: Callable[[str], None] = lambda prefix: None,
    ) -> None:
        """Raises `InputError`."""
        self.plugins = plugins
        self.options = dict(options)
        self.record_prefix = record_prefix
        self.system = plugins.system(system)
        self.scoring = Scoring(plugins, options)
        judges = [(provider, judge) for provider in plugins.judges if (judge := plugins.create(provider, options))]
        self.judge = judges[0][1] if judges else None
        self.open_system = plugins.create(self.system, options)
        self.memory = Memory()
        self._reference_only = reference_only
        self._judging: list[Provider[object]] = [provider for provider, _ in judges[:1]]
        self._decisive = decisive_settings([self.system, TOOL_OPTIONS, *self._judging], options)
        self._setup_digests: dict[str, str] = {}

    def agent(self, name: str) -> Agent:
        return self.plugins.create(self.plugins.agents[name], self.options)

    def allowed_workers(self, wanted: int) -> int:
        return min(wanted, self.system.max_workers or wanted)

    def providers(self, agent_name: str) -> list[Provider[object]]:
        return [self.system, *self.plugins.scorers, *self._judging, *self._agents_named(agent_name)]

    def blank_result(self, task: Task, agent_name: str, epoch: int, model: str | None = None) -> Result:
        """What is known of a run before it starts. `model` is that of an agent whose options do not name it."""
        providers = self.providers(agent_name)
        options = stored_settings([TOOL_OPTIONS, *providers], self.options)
        setup_digest = digest([self._setup_digest(agent_name), model]) if model else self._setup_digest(agent_name)
        model = model or (str(options["model"]) if "model" in options else None)
        versions = {"task": str(task.version), **harness_versions(), **({"model": model} if model else {})}
        for provider in providers:
            versions |= provider.versions()
        return Result(
            task=task.id,
            task_version=task.version,
            task_digest=task.digest,
            task_traits=task.traits,
            task_folder=task.folder and task.folder.absolute(),
            settings_digest=self.scoring.settings_digest(setup_digest),
            setup_digest=setup_digest,
            scoring_digest=self.scoring.digest,
            reference_only=self._reference_only,
            versions=versions,
            status="infra_error",
            agent=agent_name,
            model=model,
            epoch=epoch,
            options=options,
            run_dir=Path(),
            started=datetime.now(UTC),
        )

    def _agents_named(self, name: str) -> list[Provider[object]]:
        """None for an agent that the caller brings."""
        return [agent for agent in self.plugins.agents if agent.name == name]

    def _setup_digest(self, agent_name: str) -> str:
        if agent_name not in self._setup_digests:
            decisive = self._decisive | decisive_settings(self._agents_named(agent_name), self.options)
            self._setup_digests[agent_name] = digest([agent_name, self.system.name, self._reference_only, decisive])
        return self._setup_digests[agent_name]
