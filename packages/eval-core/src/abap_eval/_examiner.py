"""Gathering the evidence that needs a system."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from abap_eval._agent import Assignment
from abap_eval._errors import UnsupportedError
from abap_eval._evidence import Evidence, Examination, TestRun
from abap_eval._hidden_tests import run_hidden_tests, run_hidden_tests_doing_nothing
from abap_eval._hindrances import hindrances_that_count
from abap_eval._outlines import Outliner
from abap_eval._own_tests import run_own_tests, run_own_tests_on_references
from abap_eval._prefix import with_other_prefix
from abap_eval._task_file import PLACEHOLDER
from abap_eval._work import sort_work
from abap_eval._workbench import Lab, Workbench


@dataclass(frozen=True)
class Memory:
    """What is the same in each run of a task, and so is found out once."""

    doing_nothing: dict[str, TestRun] = field(default_factory=dict)
    outliner: Outliner = field(default_factory=Outliner)


class Examiner:
    """Of one run. Making it collects what the agent left."""

    def __init__(
        self, lab: Lab, bench: Workbench, assignment: Assignment, report: str, memory: Memory, task_digest: str
    ) -> None:
        self._lab, self._bench = lab, bench
        self._assignment, self._task, self._report = assignment, assignment.task, report
        self._memory, self._task_digest = memory, task_digest
        self.work = sort_work(self._task, *bench.collect(), lab.types)
        self._latest = list(bench._stored.values())
        self._found: dict[str, Any] = {}
        self._limits: dict[str, str] = {}

    def find_contract(self) -> bool:
        """Whether there is anything to test. If so, this asks the system what the signatures mean."""
        if not (self._task.expected_outcome == "implement" and self.work.answers(self._task)):
            return False
        outliner = self._memory.outliner
        self._found["outlines"] = outliner.outlines(self._lab, self._bench, self._task, self.work, self._task_digest)
        return True

    def run_hidden_tests(self) -> None:
        """This also shows the objects to be delivered whose name is only computed."""
        self._found["hidden_doing_nothing"] = self._doing_nothing()
        with self._noting_limit("hidden"):
            self._found["hidden"] = hidden = run_hidden_tests(self._lab, self._bench, self._task, self.work)
            if executed := {entry.ref for entry in hidden.coverage if entry.executed}:
                self.work = sort_work(self._task, self.work.objects, self.work.inactive, self._lab.types, executed)

    def run_atc(self) -> None:
        with self._noting_limit("atc"):
            results = [self._bench.run_atc(ref) for ref in self.work.delivered]
            self._found["atc"] = tuple(finding for result in results for finding in result.findings)
            self._found["atc_variant"] = results[0].variant

    def run_own_tests(self) -> None:
        with self._noting_limit("own"):
            self._found["own"] = run_own_tests(self._bench, self._task, self.work, self._lab.types)
            runs = run_own_tests_on_references(self._lab, self._task, self.work, self._bench.prefix)
            self._found["own_on_reference"], self._found["own_on_faulty"] = runs

    def evidence(self) -> Evidence:
        proxy = self._assignment.tools
        with_tests = self._lab.types.with_tests(self._latest) if proxy.hindrances else []
        return Evidence(
            task=self._task,
            prefix=self._bench.prefix,
            system=self._bench.system.info,
            report=self._report,
            effort=proxy.effort,
            work=self.work,
            examination=Examination(**self._found, limits=self._limits) if self._found else None,
            hindrances=hindrances_that_count(proxy.hindrances, self._task, self.work, with_tests),
            trajectory=tuple(self._assignment.trajectory.events),
        )

    def _doing_nothing(self) -> TestRun:
        known, prefix = self._memory.doing_nothing, self._bench.prefix
        if self._task_digest not in known:
            run = run_hidden_tests_doing_nothing(self._lab, self._task, prefix)
            known[self._task_digest] = with_other_prefix(run, prefix, PLACEHOLDER)
        return with_other_prefix(known[self._task_digest], PLACEHOLDER, prefix)

    @contextmanager
    def _noting_limit(self, part: str) -> Iterator[None]:
        """The other parts may still show a failed gate, which settles the score."""
        try:
            yield
        except UnsupportedError as error:
            self._limits[part] = str(error)
