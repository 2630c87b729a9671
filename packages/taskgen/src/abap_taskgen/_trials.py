"""Proving on a system that a task scores as it should."""

import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Final, Self

from pydantic import ConfigDict

from abap_eval import (
    Agent,
    Component,
    Gate,
    Lab,
    Plugins,
    Result,
    RunFolder,
    Runner,
    Task,
    TestRun,
    ToolUse,
    load_solution,
    overlay,
    read_yaml,
    recording_prefixes,
)
from abap_eval_agents import NullAgent, OracleAgent, SolutionPlayer
from abap_system import InputError, Located, Message, Model, file_name, to_files
from abap_taskgen._problem import Problem

_TOLERANCE: Final = 0.051
_LIMIT_REMEDY: Final = "This is a limit of the system, and no fault in the ABAP. Do the same with other means."


class Expectation(Model):
    """The content of a sample's `expected.yaml`. Only what it names is checked."""

    # No score differs from NaN by more than the tolerance.
    model_config = ConfigDict(allow_inf_nan=False)

    score: float | None = None
    solved: bool | None = None
    gates: dict[str, bool | None] = {}
    components: dict[str, float] = {}
    correctness: float | None = None
    craft: float | None = None
    clean_abap: float | None = None
    own_tests: float | None = None
    discipline: float | None = None

    def misses(self, result: Result) -> Iterator[str]:
        wanted = self.model_dump(exclude={"gates", "components"}, exclude_none=True) | self.components
        wanted |= {gate.upper(): passed for gate, passed in self.gates.items()}
        found = {"score": result.score, "solved": result.solved, **result.gates, **result.components}
        if not wanted:
            yield "its expected.yaml expects nothing"
        for name, value in wanted.items():
            actual = found.get(name)
            if actual != value and (actual is None or value is None or abs(actual - value) > _TOLERANCE):
                yield f"{name} is {actual}, not {value}"


class Trials:
    """Its runs are thrown away. Several threads may use it at once."""

    def __init__(
        self, plugins: Plugins, system: str | None = None, options: Mapping[str, object] | None = None
    ) -> None:
        self.plugins = plugins
        self.scratch = Path(tempfile.mkdtemp(prefix="taskgen-"))
        # Under the prefix of the trial before, a sandbox has compiled the seed and the hidden tests already.
        self._prefix: str | None = None
        self._recording = ExitStack()
        self._record = self._recording.enter_context(recording_prefixes())
        try:
            self.runner = Runner(plugins, system=system, out=self.scratch, options=options, record_prefix=self._record)
            self.open_system = plugins.create(plugins.system(system), options)
        except BaseException:
            self.__exit__()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._recording.close()
        shutil.rmtree(self.scratch, ignore_errors=True)

    def lab(self) -> Lab:
        return Lab(self.open_system, self.plugins.object_types, self._record)

    def play(self, task: Task, name: str, agent: Agent, expectation: Expectation) -> tuple[Result, list[Problem]]:
        """One problem for the miss, and one for each reason that the score card gives."""
        result = self.runner.run(task, agent, agent_name=name, prefix=self._prefix)
        self._prefix = result.prefix
        cause = name.partition("/")[0]
        try:
            if result.error:
                return result, [problem_without_score(name, result.status, without_prefix(result.error, result.prefix))]
            misses = "; ".join(expectation.misses(result))
            reasons = list(_reasons(task, result, cause)) if misses else []
            return result, [Problem(cause=cause, text=f"{name}: {misses}"), *reasons] if misses else []
        finally:
            shutil.rmtree(result.run_dir, ignore_errors=True)

    def oracle(self, task: Task) -> tuple[Result, list[Problem]]:
        return self.play(task, "oracle", OracleAgent(), Expectation(score=100))

    def null(self, task: Task) -> tuple[Result, list[Problem]]:
        return self.play(task, "null", NullAgent(), Expectation(score=0))

    def samples(self, task: Task) -> Iterator[tuple[Result, list[Problem]]]:
        """Raises `InputError`."""
        for folder in _entries(task.folder, "samples"):
            for sample in sorted(path for path in folder.iterdir() if path.is_dir() and path.name[0] not in "._"):
                expected = [
                    *_entries(sample, "expected.yaml"),
                    *_entries(sample, "expected.yml"),
                    sample / "expected.yaml",
                ][0]
                player = SolutionPlayer(load_solution(sample))
                yield self.play(task, f"samples/{sample.name}", player, read_yaml(expected, Expectation))

    def faulty(self, task: Task) -> Iterator[Problem]:
        """Each faulty reference must activate, and fail a hidden test. Raises `NoScoreError`."""
        if not task.faulty or task.expected_outcome != "implement":
            return
        types = self.plugins.object_types
        with self.lab().bench(self._prefix) as bench:
            filled = task.with_prefix(bench.prefix)
            holders = [obj.ref for obj in types.with_tests(filled.hidden_tests)]
            for name, changes in filled.faulty.items():
                objects = [*overlay(filled.solution, changes), *filled.hidden_tests]
                for error in (errors := bench.install(objects))[:3]:
                    text = f"faulty/{name} does not activate: {without_prefix(error.message, bench.prefix)}"
                    file = place_of(task, error, bench.prefix, f"faulty/{name}")
                    yield Problem(cause="faulty", file=file, line=error.line, text=text)
                if not errors:
                    bench.load_data(filled.seed_data)
                    if not bench.run_tests(holders).having("failed"):
                        remedy = "Add a hidden test that sees this fault, or make the fault break a business rule."
                        yield Problem(cause="faulty", text=f"no hidden test fails on faulty/{name}", remedy=remedy)


def problem_without_score(trial: str, status: str, error: str) -> Problem:
    """Only a failed set-up is the task's own fault."""
    cause = trial.partition("/")[0] if status == "setup_failed" else status
    remedy = _LIMIT_REMEDY if status == "unsupported" else ""
    return Problem(cause=cause, text=f"{trial}: {status}: {error}", remedy=remedy)


def without_prefix(text: str, prefix: str | None) -> str:
    return text.replace(prefix, "{{P}}").replace(prefix.lower(), "{{P}}") if prefix else text


def place_of(task: Task, place: Located, prefix: str | None, likely_part: str = "") -> str | None:
    """The file in the task's folder that holds this place."""
    if place.ref is None:
        return None
    name, include = without_prefix(place.ref.name, prefix), place.include or "main"
    parts = {"hidden": task.hidden_tests, "reference": task.reference, "seed": task.seed}
    faulty = {f"faulty/{fault}": objects for fault, objects in task.faulty.items()}
    for part, objects in ({likely_part: (parts | faulty).get(likely_part, ())} | parts).items():
        for obj in objects:
            if (obj.object_type, obj.name) == (place.ref.object_type, name) and include in obj.sources:
                alone = obj.model_copy(update={"sources": {include: ""}})
                return f"{part}/{next(iter(to_files(alone, '{{P}}')))}"
    return file_name(place.ref, include, prefix or "")


def _entries(folder: Path | None, name: str) -> Iterator[Path]:
    return (
        path for path in sorted(folder.iterdir() if folder and folder.is_dir() else ()) if path.name.lower() == name
    )


def _reasons(task: Task, result: Result, cause: str) -> Iterator[Problem]:
    def problem(place: Located, text: str) -> Problem:
        file = place_of(task, place, result.prefix) if cause == "oracle" else None
        return Problem(cause=cause, file=file, line=place.line, text=without_prefix(text, result.prefix))

    card = result.card
    if card is None:
        return
    if cause == "oracle":
        yield from (problem(place, text) for place, text in _what_the_card_omits(result))
    parts: list[Gate | Component] = [*card.gates, *card.components]
    for part in parts:
        yield from (problem(reason, f"{part.name}: {reason.text}") for reason in part.reasons)
    yield from (problem(reason, reason.text) for reason in card.reasons)


def _what_the_card_omits(result: Result) -> Iterator[tuple[Located, str]]:
    """The card says that an object is inactive, or that a fault was not caught; the author must know why."""
    try:
        evidence = RunFolder(result.run_dir).read_evidence()
    except InputError:
        return
    refusals = [e.result for e in evidence.trajectory if isinstance(e, ToolUse) and not e.result["success"]]
    for refusal in refusals[:1]:
        listed = refusal.get("messages")
        messages = [Message.model_validate(entry) for entry in listed] if isinstance(listed, list) else []
        errors = [message for message in messages if message.severity == "error"]
        for error in errors or [Message(message=str(refusal.get("error")))]:
            yield error, f"does not activate: {error.message}"
    own = evidence.examination.own if evidence.examination else TestRun()
    for test in (test for test in own.tests if test.status != "passed"):
        said = next(iter(test.messages), Message(message="no reason is given"))
        yield said, f"the reference's own test {test.method} has {test.status}: {said.message}"
