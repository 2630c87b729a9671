"""One prefix on one system."""

import secrets
import string
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Final, TypeAlias

from abap_eval._errors import InfrastructureError, SetupError, UnsupportedError
from abap_eval._evidence import Outline, TestOutcome, TestRun
from abap_eval._object_types import ObjectTypes
from abap_eval._parallel import checkpoint, holding
from abap_eval._score import describe_place
from abap_system import (
    AbapObject,
    Activate,
    AtcResult,
    CreateObject,
    InactiveObjects,
    Message,
    ObjectInfo,
    ObjectRef,
    ObjectStructure,
    ReadSource,
    ResultT,
    RunAtc,
    RunUnitTests,
    SearchObject,
    System,
    TableRows,
    ToolRequest,
    ToolResult,
)

SystemOpener: TypeAlias = Callable[[], System]

_MAX_OBJECTS: Final = 1000
_PREFIX_TRIES: Final = 20


class Workbench:
    """The harness's own hands in a system. What is not the fault of the ABAP code raises a `NoScoreError`."""

    def __init__(self, system: System, prefix: str, types: ObjectTypes) -> None:
        self.system = system
        self.prefix = prefix
        self._types = types
        self._stored: dict[ObjectRef, AbapObject] = {}
        self._active: dict[ObjectRef, AbapObject] = {}

    def install(self, objects: Iterable[AbapObject]) -> list[Message]:
        """Write what differs and activate it together. Returns the errors; with any, the active versions stay."""
        changed = [obj for obj in objects if not (self._active.get(obj.ref) == self._stored.get(obj.ref) == obj)]
        changed.sort(key=lambda obj: self._types[obj.object_type].rank)
        for obj in changed:
            for request in self._types[obj.object_type].write_requests(obj, self._stored.get(obj.ref)):
                if errors := _errors(self._call(request), obj.ref):
                    return errors
                if isinstance(request, CreateObject):
                    self._stored[obj.ref] = obj.model_copy(update={"sources": {}})
            self._stored[obj.ref] = obj
        if changed and (errors := _errors(self._call(Activate.of(*(obj.ref for obj in changed))))):
            return errors
        self._active.update((obj.ref, obj) for obj in changed)
        return []

    def set_up(self, what: str, objects: Iterable[AbapObject], rows: TableRows) -> None:
        """Install a part of the task itself, and load its data. Raises `SetupError`."""
        if errors := self.install(objects):
            raise SetupError(f"{what} does not activate: {self._describe(errors)}")
        self.load_data(rows)

    def load_data(self, rows: TableRows) -> None:
        if rows and not (result := self._trust(self.system.load_data(rows))).success:
            raise SetupError(f"The seed data does not load: {result.error}")

    def run_tests(self, refs: Iterable[ObjectRef], *, coverage: bool = False) -> TestRun:
        results = {ref: self._call(RunUnitTests(**ref.model_dump(), coverage=coverage)) for ref in refs}
        return TestRun(
            errors=tuple(error for ref, result in results.items() for error in _errors(result, ref)),
            tests=tuple(TestOutcome(**dict(test), holder=ref) for ref, run in results.items() for test in run.tests),
            coverage=tuple(entry for result in results.values() for entry in result.coverage or ()),
        )

    def run_atc(self, ref: ObjectRef) -> AtcResult:
        return self._require(RunAtc(**ref.model_dump()))

    def _outline(self, refs: Iterable[ObjectRef]) -> list[Outline]:
        """Of the newest versions, as far as the system gives them."""
        results = ((ref, self.system.call(ObjectStructure(**ref.model_dump()))) for ref in refs)
        known = ((ref, result) for ref, result in results if result.kind != "unsupported")
        return [Outline(ref=ref, members=result.members) for ref, result in known if self._trust(result).success]

    def _standard_source(self, ref: ObjectRef) -> AbapObject | None:
        """The main source, if the system has the object and shows it."""
        result = self.system.call(ReadSource(**ref.model_dump()))
        shown = result.kind != "unsupported" and self._trust(result).success
        return AbapObject(**ref.model_dump(), sources={"main": result.source}) if shown else None

    def _find(self, name: str) -> list[ObjectRef]:
        """The objects of this name that have a handler."""
        found = self._require(SearchObject(query=name)).objects
        return [info.ref for info in found if info.name == name and info.object_type in self._types.names]

    def collect(self) -> tuple[list[AbapObject], list[ObjectRef]]:
        """The active version of each object under the prefix, and the objects that have an inactive one."""
        found = self._require(SearchObject(query=f"{self.prefix}*", max_results=_MAX_OBJECTS))
        if found.truncated:
            raise UnsupportedError(f"The run left more than {_MAX_OBJECTS} objects.")
        infos = [info for info in found.objects if info.object_type in self._types.names]
        inactive = [info.ref for info in self._require(InactiveObjects()).objects if info.name.startswith(self.prefix)]
        self._active = {obj.ref: obj for info in infos if (obj := self._read(info, "active"))}
        self._stored = self._active | {
            obj.ref: obj for info in infos if info.ref in inactive and (obj := self._read(info, "inactive"))
        }
        return list(self._active.values()), inactive

    def _read(self, info: ObjectInfo, version: str) -> AbapObject | None:
        sources = {}
        for include in self._types[info.object_type].includes:
            request = ReadSource.model_validate({**info.ref.model_dump(), "include": include, "version": version})
            result = self._call(request)
            if not result.success and result.kind != "not_found":
                raise InfrastructureError(f"The source of {info.ref} cannot be read: {result.error}")
            if include == "main" and not result.success:
                return None
            if result.source.strip() or include == "main":
                sources[include] = result.source
        details = info.model_dump(exclude={"package"})
        return AbapObject(**details, sources=sources)

    def _call(self, request: ToolRequest[ResultT]) -> ResultT:
        checkpoint()
        return self._trust(self.system.call(request))

    def _require(self, request: ToolRequest[ResultT]) -> ResultT:
        result = self._call(request)
        if not result.success:
            raise InfrastructureError(f"The system refused {request.tool}: {result.error}")
        return result

    def _trust(self, result: ResultT) -> ResultT:
        if result.kind == "unsupported":
            raise UnsupportedError(self._describe(_errors(result)))
        if result.kind in ("transient", "timeout", "denied"):
            raise InfrastructureError(f"The system failed ({result.kind}): {result.error}")
        return result

    def _describe(self, errors: Sequence[Message]) -> str:
        return "; ".join(f"{describe_place(e, self.prefix)}: {e.message}".removeprefix(": ") for e in errors[:3])


class Lab:
    """Opens the workbenches of one run, and tears each one down whatever happens."""

    def __init__(self, open_system: SystemOpener, types: ObjectTypes, record: Callable[[str], None]) -> None:
        """`record` gets each prefix on a shared system before any object is made under it."""
        self.types = types
        self.leftovers: list[str] = []
        """What could not be deleted."""
        self.incidents: list[str] = []
        """What a system reports in its optional attribute `incidents`: faults that it outlasted."""
        self._open_system = open_system
        self._record = record

    @contextmanager
    def bench(self, prefix: str | None = None) -> Iterator[Workbench]:
        """An empty workbench. It has the wished prefix if each system starts empty, and else an unused one."""
        with closing(self._open_system()) as system, holding(outlasts_us=system.info.shared):
            if prefix is None or system.info.shared:
                prefix = _unused_prefix(system)
            if system.info.shared:
                self._record(prefix)
            try:
                yield Workbench(system, prefix, self.types)
            finally:
                try:
                    self.leftovers += map(str, system.teardown(prefix))
                except Exception as error:  # A failed teardown must not hide how the run went.
                    self.leftovers.append(f"{prefix}* ({error})")
                self.incidents += getattr(system, "incidents", ())


def _unused_prefix(system: System) -> str:
    for _ in range(_PREFIX_TRIES):
        # The digit keeps a prefix from spelling the start of somebody's own names, such as ZCUSTOM_.
        letters = "".join(secrets.choice(string.ascii_uppercase + string.digits) for _ in range(5))
        prefix = f"Z{secrets.choice(string.digits)}{letters}_"
        found = system.call(SearchObject(query=f"{prefix}*", max_results=1))
        if not found.success:
            raise InfrastructureError(f"The system cannot be searched for a free prefix: {found.error}")
        if not found.objects:
            return prefix
    raise InfrastructureError(f"The system has objects under each of {_PREFIX_TRIES} random prefixes.")


def _errors(result: ToolResult, ref: ObjectRef | None = None) -> list[Message]:
    if result.success:
        return []
    messages: Sequence[Message] = getattr(result, "messages", ())
    fallback = Message(**(ref.model_dump() if ref else {}), message=result.error or "The system gave no reason.")
    return [message for message in messages if message.severity == "error"] or [fallback]
