"""What the tools answer. A failure is a result of the same class, with `success` false."""

from typing import Any, Literal, Self

from pydantic import JsonValue

from abap_system._model import Model
from abap_system._objects import Include, ObjectRef, UpperCase

FailureKind = Literal["invalid_argument", "not_found", "denied", "rejected", "transient", "timeout", "unsupported"]
Version = Literal["active", "inactive"]


class Located(Model):
    """Says where something is, as far as that is known. Lines and columns count from 1, within the include."""

    object_type: UpperCase | None = None
    name: UpperCase | None = None
    include: Include | None = None
    line: int | None = None
    column: int | None = None

    @property
    def ref(self) -> ObjectRef | None:
        return ObjectRef(object_type=self.object_type, name=self.name) if self.object_type and self.name else None


class Message(Located):
    """What a syntax check, an activation or a failed test says."""

    severity: Literal["error", "warning", "info"] = "error"
    message: str


class ToolResult(Model):
    success: bool = True
    kind: FailureKind | None = None
    error: str | None = None
    field: str | None = None
    """The argument at fault."""
    rule: str | None = None
    """The rule that this argument breaks."""
    replayed: bool | None = None
    """True if this is the stored result of an earlier call with the same idempotency key."""
    truncated: str | None = None
    """Set if the output was cut; says how to get the rest."""

    @classmethod
    def failure(cls, kind: FailureKind, error: str, **fields: Any) -> Self:
        return cls(success=False, kind=kind, error=error, **fields)

    @classmethod
    def invalid(cls, field: str, rule: str) -> Self:
        """The failure of a call whose argument breaks a rule, such as "is required"."""
        return cls.failure("invalid_argument", f"{field}: {rule}", field=field, rule=rule)

    def to_json(self) -> dict[str, JsonValue]:
        """The result as a model sees it. A failure has no empty lists, which would read like answers."""
        fields = self.model_dump(mode="json", by_alias=True, exclude_none=True, exclude_defaults=not self.success)
        return {"success": self.success, **fields}


class ObjectInfo(Model):
    object_type: UpperCase
    name: UpperCase
    description: str = ""
    package: str | None = None
    function_group: UpperCase | None = None

    @property
    def ref(self) -> ObjectRef:
        return ObjectRef(object_type=self.object_type, name=self.name)


class ObjectList(ToolResult):
    objects: tuple[ObjectInfo, ...] = ()


class SourceResult(ToolResult):
    """`version` is the one that was read: asked for the inactive one, a system gives the newest."""

    source: str = ""
    version: Version | None = None


class Member(Model):
    name: UpperCase
    kind: str
    visibility: Literal["public", "protected", "private"] | None = None
    declaration: str | None = None
    include: Include | None = None
    line: int | None = None


class StructureResult(ToolResult):
    includes: tuple[Include, ...] = ()
    members: tuple[Member, ...] = ()


class Usage(Located):
    text: str | None = None


class UsageList(ToolResult):
    usages: tuple[Usage, ...] = ()


class SyntaxHint(Model):
    """Why a save was refused. `source` tells who checked."""

    source: str
    messages: tuple[Message, ...]


class CheckResult(ToolResult):
    """Of a write, an activation or a syntax check. With an error among the messages it is a `rejected` failure."""

    saved: bool | None = None
    activated: bool | None = None
    messages: tuple[Message, ...] = ()
    syntaxCheck: SyntaxHint | None = None  # noqa: N815  (the field's name is part of the tool contract)


class TestResult(Model):
    __test__ = False

    test_class: UpperCase
    method: UpperCase
    status: Literal["passed", "failed", "skipped", "unsupported"]
    messages: tuple[Message, ...] = ()
    tables_read: tuple[str, ...] | None = None
    """Database tables that the test read past any test double; None where the system cannot tell."""
    steps: int | None = None
    """The work that the test method caused, in simple statements; None where the system does not count."""
    selects: int | None = None


class Coverage(Model):
    """Statement coverage of one object's production code."""

    object_type: UpperCase
    name: UpperCase
    statements: int
    executed: int
    missed: tuple[Located, ...] | None = None
    """One entry (include, line, column) for each statement that did not run; None where the system only counts."""

    @property
    def ref(self) -> ObjectRef:
        return ObjectRef(object_type=self.object_type, name=self.name)


class UnitTestResult(ToolResult):
    """Failed tests are a success of the tool, and so is an object without tests.

    Tests that do not compile are a `rejected` failure; a test that the system cannot run makes it `unsupported`.
    `coverage`, if asked for, has the object itself and each customer object that it uses, run or not.
    """

    passed: int = 0
    failed: int = 0
    tests: tuple[TestResult, ...] = ()
    coverage: tuple[Coverage, ...] | None = None
    messages: tuple[Message, ...] = ()

    def to_json(self) -> dict[str, JsonValue]:
        """Without the counts of work, which SAP does not give and so a model must not learn to expect."""
        tests = tuple(test.model_copy(update={"steps": None, "selects": None}) for test in self.tests)
        return ToolResult.to_json(self.model_copy(update={"tests": tests}))


class AtcFinding(Located):
    priority: Literal[1, 2, 3]
    check: str
    message: str


class AtcResult(ToolResult):
    variant: str | None = None
    """Which ATC ran."""
    findings: tuple[AtcFinding, ...] = ()


class QueryResult(ToolResult):
    columns: tuple[str, ...] = ()
    rows: tuple[tuple[str | int | None, ...], ...] = ()


class Dump(Located):
    runtime_error: str
    exception: str | None = None
    message: str = ""


class RunResult(ToolResult):
    """A run that dumps is a `rejected` failure, with the dump and the output so far."""

    output: str = ""
    dump: Dump | None = None


class DumpList(ToolResult):
    dumps: tuple[Dump, ...] = ()


class ElementResult(ToolResult):
    elements: tuple[Member, ...] = ()
