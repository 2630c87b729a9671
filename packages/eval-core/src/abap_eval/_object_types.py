"""What the harness needs to know about a type of object, and the handlers of all types together."""

import re
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import ClassVar

from abap_eval._errors import UnsupportedError
from abap_eval._evidence import Outline
from abap_eval._score import Reason
from abap_eval._task import by_ref
from abap_eval._task_file import ContractEntry
from abap_system import (
    AbapObject,
    CreateObject,
    Include,
    Located,
    Message,
    ObjectRef,
    ToolRequest,
    ToolResult,
    WriteSource,
    file_name,
)
from abaplint_bridge import Program


@dataclass(frozen=True)
class Version:
    """The reference's or the model's version of one object, among all the objects around it."""

    object: AbapObject
    neighbours: Sequence[AbapObject]
    program: Program
    _: KW_ONLY
    outlines: Sequence[Outline] = ()
    """Of standard types, and of those neighbours whose handler asks for one."""
    standard_sources: Sequence[AbapObject] = ()

    def of(self, neighbour: AbapObject) -> "Version":
        return replace(self, object=neighbour)


class ObjectType:
    """The handler of one type. A subclass sets `name`; the defaults suit a type that has one source and no tests."""

    name: ClassVar[str]
    summary: ClassVar[str] = ""
    includes: ClassVar[tuple[Include, ...]] = ("main",)
    rank: ClassVar[int] = 50
    """Types of lower rank are installed first, where dependencies leave the order open."""
    defines_type: ClassVar[bool] = False
    """Whether a signature can name such an object as a data type."""
    needs_outline: ClassVar[bool] = False
    """Whether only a system can tell the types of its members."""

    def write_requests(self, obj: AbapObject, stored: AbapObject | None) -> Iterator[ToolRequest[ToolResult]]:
        """The calls that turn the stored version, if there is one, into this one. They activate nothing."""
        target = obj.ref.model_dump()
        if stored is None:
            yield CreateObject(**target, description=obj.description[:60], function_group=obj.function_group)
        before = stored.sources if stored else {}
        for include in self.includes:
            if (source := obj.sources.get(include, "")) != before.get(include, ""):
                yield WriteSource(**target, source=source, include=include, activate=False)

    def lint_files(self, obj: AbapObject) -> dict[str, str]:
        """The object's sources as abaplint reads them, each on its own lines and under its `lint_name`."""
        return {self.lint_name(obj, include): source for include, source in obj.sources.items()}

    def lint_name(self, obj: AbapObject, include: Include) -> str:
        return file_name(obj.ref, include)

    def lint_context(self, obj: AbapObject, neighbours: Sequence[AbapObject]) -> dict[str, str]:
        """Further files that abaplint needs to understand the object. A finding in them counts for nothing."""
        return {}

    def mentions(self, obj: AbapObject) -> frozenset[str]:
        """The words, in upper case, that may name another object."""
        return frozenset(re.findall(r"[\w/]+", "\n".join(obj.sources.values()).upper()))

    def attached_to(self, obj: AbapObject) -> frozenset[str]:
        """The names of the objects that this one is a part of, although they do not mention it."""
        return frozenset()

    def type_names(self, obj: AbapObject) -> frozenset[str]:
        """The words that may name a data type on which a signature depends."""
        return frozenset()

    def type_owners(self, obj: AbapObject) -> frozenset[ObjectRef]:
        """The objects, existing or not, whose source may declare such a type."""
        return frozenset()

    def canonical(self, obj: AbapObject) -> Hashable:
        """Equal for two versions that differ only in white space or letter case, outside literals."""
        parts = re.findall(r"'[^'\n]*'|\w+|\S", "\n".join(obj.sources.values()))
        return tuple(part if part.startswith("'") else part.upper() for part in parts)

    def differences(self, entry: ContractEntry, expected: Version, actual: Version) -> Iterable[Reason]:
        """Where the model's version breaks the contract. Raises `UnsupportedError` where that cannot be told."""
        raise UnsupportedError(f"The handler of {self.name} cannot compare an object with its contract.")

    def too_new(self, obj: AbapObject, release: str) -> Iterable[Reason]:
        """What the release lacks and abaplint would not report."""
        return ()

    def fixed_lines(self, entry: ContractEntry, reference: AbapObject, actual: AbapObject) -> set[int]:
        """The lines of the model's main source that the contract dictates, and that cost no style points."""
        return set()

    def stub(self, reference: AbapObject, seed: AbapObject | None) -> AbapObject:
        """The reference's signatures with no behaviour; or the seed, with empty bodies for the signatures it lacks."""
        return seed or reference

    def count_tests(self, obj: AbapObject) -> int:
        return 0

    def without_tests(self, obj: AbapObject) -> AbapObject | None:
        """The production code alone, on the same lines. None if the whole object is test code."""
        return obj

    def with_tests_of(self, obj: AbapObject, donor: AbapObject) -> AbapObject:
        """The object with the donor's test code in place of its own."""
        return obj

    def with_shorthands_of(self, obj: AbapObject, donor: AbapObject) -> AbapObject:
        """The object with those public names of the donor that tests may use and that add no behaviour."""
        return obj

    def with_tests_fitted(self, obj: AbapObject, old: Sequence[AbapObject], new: Sequence[AbapObject]) -> AbapObject:
        """The object, whose tests were written for the old objects, with the same test doubles under the new ones."""
        return obj

    def without_broken_tests(self, obj: AbapObject, errors: Sequence[Message]) -> AbapObject:
        """The object without those tests in which these syntax errors lie."""
        return obj

    def parser_errors(self, write: WriteSource, release: str) -> list[Message]:
        """What abaplint's parser says about a source that the system refused to save."""
        return []


class ObjectProgram(Program):
    """A program that knows which object each of its source files comes from."""

    def __init__(self, files: dict[str, str], release: str, places: dict[str, Located]) -> None:
        super().__init__(files, release)
        self.places = places


class ObjectTypes:
    """The handlers of all the types that a model may create."""

    def __init__(self, handlers: Iterable[ObjectType]) -> None:
        self._handlers = {handler.name: handler for handler in handlers}

    @property
    def names(self) -> list[str]:
        return list(self._handlers)

    def __getitem__(self, object_type: str) -> ObjectType:
        if object_type not in self._handlers:
            raise UnsupportedError(f"No installed plugin handles objects of type {object_type}.")
        return self._handlers[object_type]

    def program(self, objects: Iterable[AbapObject], release: str) -> ObjectProgram:
        neighbours = list(objects)
        files: dict[str, str] = {}
        places = {}
        for obj in neighbours:
            handler = self[obj.object_type]
            sources = handler.lint_files(obj)
            files = handler.lint_context(obj, neighbours) | files | sources
            for include in obj.sources:
                if (name := handler.lint_name(obj, include)) in sources:
                    places[name] = Located(**obj.ref.model_dump(), include=include)
        return ObjectProgram(files, release, places)

    def production_code(self, objects: Iterable[AbapObject]) -> list[AbapObject]:
        return [code for obj in objects if (code := self[obj.object_type].without_tests(obj))]

    def with_tests(self, objects: Iterable[AbapObject]) -> list[AbapObject]:
        """Those that have tests, or that are test code as a whole and so may inherit some."""
        handlers = ((obj, self[obj.object_type]) for obj in objects)
        return [obj for obj, handler in handlers if handler.count_tests(obj) or not handler.without_tests(obj)]

    def differ(self, one: AbapObject, other: AbapObject) -> bool:
        """Whether two versions differ in more than white space and letter case."""
        handler = self[one.object_type]
        return one.sources != other.sources and handler.canonical(one) != handler.canonical(other)

    def needed_by(self, roots: Iterable[AbapObject], objects: Sequence[AbapObject]) -> list[AbapObject]:
        """The roots, and those of the objects that they use, directly or not."""
        found = by_ref(roots)
        pending = list(found.values())
        while pending:
            for used in self._used_by(pending.pop(), objects):
                if used.ref not in found:
                    found[used.ref] = used
                    pending.append(used)
        return list(found.values())

    def in_groups(self, objects: Sequence[AbapObject]) -> list[list[AbapObject]]:
        """The objects in dependency order. Those that need each other share a group, to be activated together."""
        ranked = sorted(objects, key=lambda obj: (self[obj.object_type].rank, obj.name))
        needs: dict[ObjectRef, set[ObjectRef]] = {obj.ref: set(by_ref(self.needed_by([obj], ranked))) for obj in ranked}
        # Objects in a cycle need exactly the same objects, and what is needed needs fewer than what needs it.
        groups: dict[frozenset[ObjectRef], list[AbapObject]] = {}
        for obj in sorted(ranked, key=lambda obj: len(needs[obj.ref])):
            groups.setdefault(frozenset(needs[obj.ref]), []).append(obj)
        return list(groups.values())

    def _used_by(self, user: AbapObject, objects: Sequence[AbapObject]) -> list[AbapObject]:
        names = self[user.object_type].mentions(user) | {user.function_group}
        return [obj for obj in objects if obj.name in names or user.name in self[obj.object_type].attached_to(obj)]
