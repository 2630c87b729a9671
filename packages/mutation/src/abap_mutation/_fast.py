"""Trying mutants on a system that tells what each test ran.

Most mutants are killed in a first round: behind a switch, by the quick tests that reach them. Whatever is left is
installed as itself and meets all tests that could notice it, so only a test that really fails takes the short cut.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Final

from abap_eval import UnsupportedError, Workbench
from abap_mutation._candidates import Candidate
from abap_mutation._outcome import Outcome, outcome_of, strongest
from abap_mutation._plain import Swapper
from abap_mutation._subject import Subject, may_hold_tests, with_prefix
from abap_mutation._switch import number_at, number_mutants, switched_text, uses_the_switch
from abap_system import AbapObject, Message, ObjectRef, TestId, TestTrace, TestTracer, UnitTestResult, fill_prefix

_Line = tuple[str | None, str | None, str | None, int | None]

_SLOW_STEPS: Final = 300_000
_LEAST_PASSES: Final = 5_000
_STEPS_OF_A_LIGHT_PASS: Final = 20
_LEAST_FOR_A_SWITCH: Final = 3
_SWITCH_ATTEMPTS: Final = 4
_NO_MUTANT: Final = -1
# What can outlast a test. A word in a comment only costs a little time.
_STATE: Final = re.compile(
    r"\b(?:CLASS-DATA|STATICS|FUNCTION-POOL|MEMORY|PARAMETER\s+ID|SET\s+HANDLER|UPDATE|DELETE\s+FROM"
    r"|INSERT\s+INTO|(?:INSERT|MODIFY|DELETE)\s+[\w/()]+(?:\s+FROM\b|\s*\.))",
    re.IGNORECASE,
)
_LARGE_NUMBER: Final = re.compile(r"(?<![\w'`])\d{5,18}(?![\w'`])")
_LARGEST_COUNT: Final = 250_000
"""A larger number is an amount or a date, and would let each endless loop run for many seconds."""


@dataclass(frozen=True)
class _TestClass:
    """Its tests share one session, so each may find what an earlier one left, such as a static attribute."""

    holder: ObjectRef
    tests: Sequence[TestId]
    steps: Sequence[int]
    lines: Sequence[frozenset[_Line]]

    @property
    def quick(self) -> list[TestId]:
        return [test for test, steps in zip(self.tests, self.steps, strict=True) if steps < _SLOW_STEPS]


class FastJudge:
    def __init__(self, bench: Workbench, tracer: TestTracer, subject: Subject) -> None:
        """Runs the tests on the unchanged code, which is installed. See `baseline` for what they say."""
        self._bench, self._tracer, self._subject = bench, tracer, subject
        runs = {obj.ref: tracer.trace_tests(obj.ref) for obj in subject.holders}
        self.baseline = [result for result, _ in runs.values()]
        classes = (entry for holder, (_, traces) in runs.items() for entry in _test_classes(holder, traces))
        self._classes = sorted(classes, key=lambda entry: sum(entry.steps))
        self._quick_steps = _SLOW_STEPS + 10 * max(
            (n for entry in self._classes for n in entry.steps if n < _SLOW_STEPS), default=0
        )
        self._executed = {line for entry in self._classes for lines in entry.lines for line in lines}
        coverage = [entry for result in self.baseline for entry in result.coverage or ()]
        self._measured = {(entry.object_type, entry.name) for entry in coverage}
        self._missed = {(c.object_type, c.name, at.include, at.line) for c in coverage for at in c.missed or ()}
        numbers = (n for obj in subject.objects for text in obj.sources.values() for n in _LARGE_NUMBER.findall(text))
        self._largest_number = max((n for n in map(int, numbers) if n <= _LARGEST_COUNT), default=0)
        self._has_state = any(map(_keeps_state, subject.objects))
        self._passing: set[tuple[object, ...]] = set()

    def judge(self, candidates: Sequence[Candidate]) -> list[Outcome]:
        outcomes = dict(self._behind_switch(candidates))
        swapper = Swapper(self._bench, self._subject)
        return [outcomes.get(candidate) or self._as_itself(candidate, swapper) for candidate in candidates]

    def _behind_switch(self, candidates: Sequence[Candidate]) -> Iterator[tuple[Candidate, Outcome]]:
        numbers = self._install_switch(number_mutants(candidates))
        for candidate, number in numbers.items():
            if not self._is_reached(candidate):
                yield candidate, Outcome("not_covered")
            elif kill := self._quick_kill(candidate, number):
                yield candidate, kill
        self._bench.set_up("The unchanged code", self._subject.objects, {})

    def _install_switch(self, numbers: dict[Candidate, int]) -> dict[Candidate, int]:
        """Gives those that are behind it. One that does not compile there is left to be tried as itself."""
        for _ in range(_SWITCH_ATTEMPTS):
            if len(numbers) < _LEAST_FOR_A_SWITCH or uses_the_switch(self._subject.objects):
                break
            objects = self._switched(numbers)
            try:
                errors = self._bench.install(objects.values())
            except UnsupportedError:
                break
            if not errors:
                return numbers
            culprits = {_culprit(error, objects) for error in errors}
            if culprits == {0}:
                break
            numbers = {candidate: number for candidate, number in numbers.items() if number not in culprits}
        return {}

    def _switched(self, numbers: dict[Candidate, int]) -> dict[ObjectRef, AbapObject]:
        objects: dict[ObjectRef, AbapObject] = {}
        for source in dict.fromkeys(candidate.source for candidate in numbers):
            obj = with_prefix(source.object, self._bench.prefix)
            text = fill_prefix(switched_text(source, numbers), self._bench.prefix)
            objects[obj.ref] = objects.get(obj.ref, obj).with_source(source.include, text)
        return objects

    def _quick_kill(self, candidate: Candidate, variant: int | None = None) -> Outcome | None:
        line = self._line_of(candidate)
        for entry in self._classes:
            quick = entry.quick
            reaching = [t for t, lines in zip(entry.tests, entry.lines, strict=True) if line is None or line in lines]
            if not (only := [test for test in reaching if test in quick]):
                continue
            if self._has_state or variant is None:
                # What an earlier test leaves behind may hide the mutant, so those run too.
                only = quick[: quick.index(only[-1]) + 1]
            result, traces = self._run_quickly(entry, only, variant)
            outcome, ran = outcome_of(result), only[: len(traces)]
            if outcome.verdict != "killed" or any(trace.out_of_steps for trace in traces):
                continue
            if self._pass_unchanged(entry, ran) if variant else ran == entry.tests[: len(ran)]:
                return outcome
        return None

    def _pass_unchanged(self, entry: _TestClass, tests: list[TestId]) -> bool:
        """Whether they pass without the other tests, and in the session that the mutants share."""
        key = (entry.holder, *tests)
        if (
            key not in self._passing
            and outcome_of(self._run_quickly(entry, tests, _NO_MUTANT)[0]).verdict == "survived"
        ):
            self._passing.update(key[:length] for length in range(1, len(key) + 1))
        return key in self._passing

    def _run_quickly(
        self, entry: _TestClass, only: list[TestId], variant: int | None
    ) -> tuple[UnitTestResult, tuple[TestTrace, ...]]:
        return self._tracer.trace_tests(
            entry.holder, only=only, stop_at_failure=True, coverage=False, steps=self._quick_steps, variant=variant
        )

    def _as_itself(self, candidate: Candidate, swapper: Swapper) -> Outcome:
        if refusal := swapper.put_in(candidate):
            return refusal
        line, statement = self._line_of(candidate), candidate.context.statement
        # The type of an inline declaration holds even where its statement does not run.
        is_local = line is not None and not (statement and any(statement.find("InlineData", "InlineFS")))
        classes = [entry for entry in self._classes if not is_local or any(line in lines for lines in entry.lines)]
        has_slow_tests = any(len(entry.quick) < len(entry.tests) for entry in classes)
        outcome = (has_slow_tests and self._quick_kill(candidate)) or strongest(map(self._run_whole, classes))
        return Outcome("not_covered") if outcome.verdict == "survived" and not self._is_reached(candidate) else outcome

    def _run_whole(self, entry: _TestClass) -> Outcome:
        """With the system's full allowance of steps, so a mutant may be as slow as it likes.

        Only a loop that has no count is cut short: after more passes than the unchanged test took steps in all. If a
        number in the sources could be its count, it gets a second try with the steps that so many light passes take.
        """
        usual = 2 * max(entry.steps)
        passes, counted = max(_LEAST_PASSES, usual), 2 * self._largest_number
        outcome = self._run_within(entry, passes)
        if outcome.ran_away and counted > passes:
            return self._run_within(entry, counted, steps=usual + counted * _STEPS_OF_A_LIGHT_PASS)
        return outcome

    def _run_within(self, entry: _TestClass, passes: int, steps: int | None = None) -> Outcome:
        run = partial(self._tracer.trace_tests, entry.holder, only=entry.tests, coverage=False)
        for stop_at_failure in (True, False):
            result, _ = run(stop_at_failure=stop_at_failure, steps=steps, loop_passes=passes)
            if (outcome := outcome_of(result)).verdict != "unsupported":
                break
        return outcome

    def _line_of(self, candidate: Candidate) -> _Line | None:
        """The line that a test must run to meet the mutant. None if any test may meet it, as with a constant."""
        if (executable := candidate.context.executable) is None:
            return None
        source, first = candidate.source, executable.tokens[0]
        own = (source.object.object_type, fill_prefix(source.object.name, self._bench.prefix))
        if executable.level == "statement" and (colon := source.colon_in(first, executable.tokens[-1])):
            first = next(t for t in executable.tokens if (t.line, t.column) > (colon.line, colon.column))
        line = (*own, source.include, first.line)
        return line if line in self._executed or line in self._missed or own not in self._measured else None

    def _is_reached(self, candidate: Candidate) -> bool:
        return (line := self._line_of(candidate)) is None or line in self._executed


def _test_classes(holder: ObjectRef, traces: Sequence[TestTrace]) -> Iterator[_TestClass]:
    for name in dict.fromkeys(trace.result.test_class for trace in traces):
        own = [trace for trace in traces if trace.result.test_class == name]
        yield _TestClass(
            holder,
            [TestId(name, trace.result.method) for trace in own],
            [trace.steps for trace in own],
            [frozenset((at.object_type, at.name, at.include, at.line) for at in trace.executed) for trace in own],
        )


def _keeps_state(obj: AbapObject) -> bool:
    """Of its production code."""
    texts = [text for include, text in obj.sources.items() if include != "testclasses"]
    if obj.object_type == "CLAS" and re.search(r"\bFOR\s+TESTING\b", obj.sources.get("main", ""), re.IGNORECASE):
        return False
    # A report's global data lasts as long as the session of its own tests.
    return (obj.object_type == "PROG" and may_hold_tests(obj)) or any(map(_STATE.search, texts))


def _culprit(error: Message, objects: dict[ObjectRef, AbapObject]) -> int:
    obj = objects.get(error.ref) if error.ref else None
    return number_at(obj.sources.get(error.include or "main", ""), error.line or 0) if obj else 0
