"""What `taskgen check` and `abap-eval validate` find out about a task's folder."""

from collections.abc import Iterable
from pathlib import Path

from abap_eval import NoScoreError, Plugins, Task, find_tasks
from abap_system import InputError, Model
from abap_taskgen._checks import run_checks
from abap_taskgen._corpus import Corpus
from abap_taskgen._problem import Problem
from abap_taskgen._reading.files import TaskFiles
from abap_taskgen._trials import Trials, problem_without_score


class Validation(Model):
    task: str
    folder: Path
    problems: tuple[Problem, ...] = ()
    scores: dict[str, float | None] = {}
    error: str | None = None
    """Why the folder cannot be read as a task."""

    @property
    def valid(self) -> bool:
        return not (self.problems or self.error)


def corpus_around(folders: Iterable[Path], plugins: Plugins) -> Corpus:
    """The tasks beside these, those in ./tasks, and the shipped ones."""
    return Corpus([*(folder.resolve().parent for folder in folders), *plugins.suites])


def check_folder(folder: Path, corpus: Corpus) -> tuple[Validation, Task | None]:
    """The static checks, which also run on many a task that does not load, and then say more than the loader."""
    found = Validation(task=folder.resolve().name, folder=folder)
    try:
        if any(path.name.lower() == "task.yaml" for path in folder.glob("*")):
            files = TaskFiles(folder)
            found = Validation(task=files.settings.id, folder=folder, problems=tuple(run_checks(files, corpus)))
        return found, find_tasks([str(folder.absolute())], ())[0]
    except InputError as error:
        return found.model_copy(update={"error": str(error)}), None


def validate_folder(folder: Path, corpus: Corpus, trials: Trials) -> Validation:
    found, task = check_folder(folder, corpus)
    if task is None:
        return found
    problems = list(found.problems)
    try:
        oracle, missed = trials.oracle(task)
        played = [(oracle, missed)] + ([] if oracle.error else [trials.null(task), *trials.samples(task)])
        found = found.model_copy(update={"scores": {result.agent: result.score for result, _ in played}})
        problems += [problem for _, misses in played for problem in misses]
        # A faulty reference says nothing while the sound one fails.
        problems += trials.faulty(task) if oracle.solved else ()
    except NoScoreError as error:
        problems.append(problem_without_score("faulty", error.status, str(error)))
    except InputError as error:
        found = found.model_copy(update={"error": str(error)})
    return found.model_copy(update={"problems": tuple(problems)})
