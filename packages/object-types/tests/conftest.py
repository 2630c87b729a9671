import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest

from abap_eval import Runner, load_solution, load_task
from abap_eval_agents import SolutionPlayer

HERE = Path(__file__).parent
# Under one prefix, a source that an earlier test had is not compiled again.
PREFIX = "Z0TESTS_"


@dataclass
class Trial:
    """A copy of a task, and a solution that starts as its reference."""

    runner: Runner
    task: Path
    solution: Path

    def edit(self, file, *pairs):
        """Each pair of arguments is a text in the solution's file, and what takes its place."""
        return self._edit(self.solution / file, pairs)

    def edit_task(self, file, *pairs):
        return self._edit(self.task / file, pairs)

    def overlay(self, variant):
        """Write the files of `variants/NAME` over the solution."""
        shutil.copytree(HERE / "variants" / variant, self.solution, dirs_exist_ok=True)
        return self

    def remove(self, file):
        (self.solution / file).unlink()
        return self

    def run(self):
        return self.runner.run(load_task(self.task), SolutionPlayer(load_solution(self.solution)), prefix=PREFIX)

    def scored(self):
        result = self.run()
        assert result.status == "scored", result.error
        return result

    def reasons(self, part):
        """Of a gate or a component, each as `NAME:line text`, without the run's prefix."""
        result = self.scored()
        reasons = next(one.reasons for one in (*result.card.gates, *result.card.components) if one.name == part)
        return [f"{reason.name}:{reason.line} {reason.text}".replace(result.prefix, "") for reason in reasons]

    def _edit(self, path, pairs):
        text = path.read_text("utf-8")
        for old, new in zip(pairs[::2], pairs[1::2], strict=True):
            assert old in text
            text = text.replace(old, new)
        path.write_text(text, "utf-8")
        return self


@pytest.fixture(scope="session")
def handlers_runner(tmp_path_factory):
    return Runner(out=tmp_path_factory.mktemp("runs"))


@pytest.fixture
def trial(handlers_runner, tmp_path):
    def start(name):
        task = shutil.copytree(HERE / "tasks" / name, tmp_path / "task")
        return Trial(handlers_runner, task, shutil.copytree(task / "reference", tmp_path / "solution"))

    return start
