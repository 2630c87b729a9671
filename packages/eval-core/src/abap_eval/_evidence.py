"""All that a run leaves. Scorers read it and never touch a system."""

from typing import Literal

from pydantic import Field

from abap_eval._prefix import with_other_prefix
from abap_eval._task import Task
from abap_eval._task_file import PLACEHOLDER
from abap_eval._trajectory import Event, Usage
from abap_system import AbapObject, AtcFinding, Coverage, Member, Message, Model, ObjectRef, SystemInfo, TestResult


class Effort(Model):
    """The proxy's counts."""

    tool_calls: int = 0
    """With those that were refused because the budget was spent."""
    activations: int = 0
    failures_in_a_row: int = 0
    """The longest series of failed writes and activations."""


class Work(Model):
    """What the agent left under its prefix."""

    objects: tuple[AbapObject, ...]
    """Every active version, the seed's too."""
    inactive: tuple[ObjectRef, ...] = ()
    """Objects that were never activated, or whose last write was not."""
    changed: tuple[ObjectRef, ...] = ()
    """Active objects that the agent created or changed."""
    delivered: tuple[ObjectRef, ...] = ()
    """The contract's objects, and those of the agent's that their production code uses."""
    test_holders: tuple[ObjectRef, ...] = ()
    """The agent's objects that hold tests and are, or use, a delivered object."""

    def select(self, refs: tuple[ObjectRef, ...]) -> list[AbapObject]:
        return [obj for obj in self.objects if obj.ref in refs]

    def missing_from(self, task: Task) -> list[ObjectRef]:
        """The contract's objects that have no active version."""
        return [entry.ref for entry in task.contract if entry.ref not in self.delivered]

    def answers(self, task: Task) -> bool:
        """Whether there is anything to test: the whole contract is active, and not all of it is as it was."""
        return not self.missing_from(task) and any(ref in self.changed for ref in self.delivered)


class TestOutcome(TestResult):
    holder: ObjectRef

    @property
    def id(self) -> tuple[str, str, str]:
        return (self.holder.name, self.test_class, self.method)


class TestRun(Model):
    __test__ = False

    errors: tuple[Message, ...] = ()
    """Why tests did not compile."""
    tests: tuple[TestOutcome, ...] = ()
    coverage: tuple[Coverage, ...] = ()
    """As each run of one object's tests reported it, so an object may be here several times."""

    def having(self, status: str) -> set[tuple[str, str, str]]:
        """The ids of the tests with this status."""
        return {test.id for test in self.tests if test.status == status}


class Outline(Model):
    """An object's members as a system lists them, with their types resolved."""

    ref: ObjectRef
    members: tuple[Member, ...]


class Outlines(Model):
    """What signatures mean, where their source does not tell."""

    standard: tuple[Outline, ...] = ()
    """Of the standard types that the reference or the agent's work names."""
    sources: tuple[AbapObject, ...] = ()
    """The standard objects in whose source such a type is declared."""
    reference: tuple[Outline, ...] = ()
    work: tuple[Outline, ...] = ()


class Examination(Model):
    """What the harness found by running and checking the agent's work."""

    hidden: TestRun = Field(default_factory=TestRun)
    hidden_doing_nothing: TestRun
    atc_variant: str | None = None
    atc: tuple[AtcFinding, ...] = ()
    own: TestRun = Field(default_factory=TestRun)
    own_on_reference: TestRun = Field(default_factory=TestRun)
    own_on_faulty: dict[str, TestRun] = {}
    outlines: Outlines = Field(default_factory=Outlines)
    limits: dict[str, str] = {}
    """Why the system could not run `hidden`, `atc` or `own`. With any, only a failed gate gives a score."""


class Hindrance(Model):
    """A change to an object that failed through the system's fault, and that the agent did not get past."""

    ref: ObjectRef
    kind: str
    error: str


class Verdict(Model):
    """A judge's answer to a scorer's question."""

    judge: str
    is_yes: bool | None = None
    """None if the judge gave no answer: then there is no score."""
    reason: str = ""
    usage: Usage | None = None


class Evidence(Model):
    format_version: Literal[1] = 1
    task: Task
    """With the run's prefix filled in."""
    prefix: str
    system: SystemInfo | None = None
    report: str
    effort: Effort
    work: Work
    examination: Examination | None = None
    """None if there was nothing to test."""
    hindrances: tuple[Hindrance, ...] = ()
    """With any, only a full score is given."""
    verdict: Verdict | None = None
    """None if no judge was asked."""
    trajectory: tuple[Event, ...] = Field((), exclude=True)

    @property
    def template(self) -> Task:
        """The task with `{{P}}` again, ready for another run."""
        return with_other_prefix(self.task, self.prefix, PLACEHOLDER)
