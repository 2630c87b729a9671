"""From evidence to a score, with no agent and no system."""

from collections.abc import Mapping

from abap_eval._digest import digest
from abap_eval._errors import InfrastructureError, UnsupportedError
from abap_eval._evidence import Evidence
from abap_eval._plugins import Plugins
from abap_eval._providers import decisive_settings, stored_settings
from abap_eval._score import Score
from abap_eval._scorers import Scorer
from abap_eval._task import Task
from abap_eval._trajectory import Note
from abap_system import InputError


class Scoring:
    """The installed scorers, with their options."""

    def __init__(self, plugins: Plugins, options: Mapping[str, object] | None = None) -> None:
        """Raises `InputError`."""
        given = options or {}
        self._failed_plugins = sorted(plugins.failures)
        self._scorers = {entry.name: plugins.create(entry, given) for entry in plugins.scorers}
        self.settings = stored_settings(plugins.scorers, given)
        self.digest = digest(decisive_settings(plugins.scorers, given))

    def settings_digest(self, setup_digest: str) -> str:
        """Of a run that is set up in this way, and scored by these scorers."""
        return digest([setup_digest, self.digest])

    def check_task(self, task: Task) -> None:
        """Raise `InputError` if the task asks for something that no plugin provides."""
        # After a plugin has failed, `_scorer_of` ends only the runs that miss something, and the others go on.
        if task.expected_outcome in self._scorers and not self._failed_plugins:
            self._scorers[task.expected_outcome].check_task(task)

    def _scorer_of(self, task: Task) -> Scorer:
        """Raises a `NoScoreError`."""
        if task.expected_outcome not in self._scorers:
            raise UnsupportedError(f"No installed plugin scores tasks that expect `{task.expected_outcome}`.")
        scorer = self._scorers[task.expected_outcome]
        if self._failed_plugins:
            try:
                scorer.check_task(task)
            except InputError as error:
                raise InfrastructureError(f"{error} Plugins that failed: {', '.join(self._failed_plugins)}.") from error
        return scorer

    def score(self, evidence: Evidence) -> Score:
        """Raises a `NoScoreError` where the evidence does not settle the score."""
        score = self._scorer_of(evidence.task).score(evidence)
        if score.total == 100:
            return score
        # The lost points may be a server's fault.
        for note in evidence.trajectory:
            if isinstance(note, Note) and note.is_hindrance:
                raise InfrastructureError(note.text)
        for hindrance in evidence.hindrances:
            cause = f"The agent's last change to {hindrance.ref} failed ({hindrance.kind}): {hindrance.error}"
            raise UnsupportedError(cause) if hindrance.kind == "unsupported" else InfrastructureError(cause)
        return score
