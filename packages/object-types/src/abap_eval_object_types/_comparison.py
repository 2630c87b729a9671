"""What holding any object against its contract and its release takes."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from abap_eval import ContractEntry, Reason, UnsupportedError
from abap_eval_object_types._dictionary import Field
from abap_eval_object_types._type_equality import same_type, spell
from abap_system import AbapObject
from abaplint_bridge import RELEASES, AbapType, Parameter


def whole_of(entry: ContractEntry) -> Reason:
    return Reason(object_type=entry.type, name=entry.name, include="main", text=entry.name)


def part_of(entry: ContractEntry, part: str, line: int | None = None) -> Reason:
    return whole_of(entry).model_copy(update={"line": line, "text": f"{entry.name}: {part}"})


def is_in_contract(entry: ContractEntry, member: str) -> bool:
    return entry.members is None or member in entry.members


def needs_release(obj: AbapObject, what: str, first: str, release: str, line: int | None = None) -> list[Reason]:
    reason = Reason(**obj.ref.model_dump(), include="main", line=line, text=f"{what} needs {first}")
    return [reason] if RELEASES.index(first) > RELEASES.index(release) else []


@dataclass
class Comparison:
    """Collects what differs, and what cannot be told."""

    differences: list[Reason] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)

    def differ(self, place: Reason, text: str) -> None:
        self.differences.append(Reason.at(place, f"{place.text} {text}"))

    def types(self, place: Reason, expected: AbapType, actual: AbapType) -> None:
        text = f"has the type {spell(actual)}; the contract has {spell(expected)}"
        match same_type(expected, actual):
            case False:
                self.differ(place, text)
            case None:
                self.doubts.append(f"{place.text} {text}")

    def parameters(self, place: Reason, expected: tuple[Parameter, ...], actual: tuple[Parameter, ...]) -> None:
        given = {parameter.name: parameter for parameter in actual}
        for wanted in expected:
            here = Reason.at(place, f"{place.text}: the parameter {wanted.name}")
            found = given.pop(wanted.name, None)
            if found is None:
                self.differ(here, f"({wanted.direction.upper()}) is missing")
            elif found.direction != wanted.direction:
                self.differ(here, f"is {found.direction.upper()}; in the contract it is {wanted.direction.upper()}")
            elif found.optional != wanted.optional:
                self.differ(here, f"must be {'optional' if wanted.optional else 'mandatory'}")
            else:
                self.types(here, wanted.type, found.type)
        for name in given:
            self.differ(place, f"has the parameter {name}, which the contract does not have")

    def exceptions(self, place: Reason, expected: Collection[str], actual: Collection[str]) -> None:
        if set(actual) != set(expected):
            raised, wanted = (", ".join(sorted(names)) or "nothing" for names in (actual, expected))
            self.differ(place, f"raises {raised}; in the contract it raises {wanted}")

    def values(self, place: Reason, expected: str, actual: str | None) -> None:
        if actual != expected:
            self.differ(place, f"is {actual or 'missing'}; the contract has {expected}")

    def fields(self, entry: ContractEntry, noun: str, expected: Sequence[Field], actual: Sequence[Field]) -> None:
        """Further fields are allowed, unless they change the key."""
        given = {found.name: found for found in actual}
        for wanted in expected:
            found = given.pop(wanted.name, None)
            if not is_in_contract(entry, wanted.name):
                continue
            place = part_of(entry, f"the {noun} {wanted.name}", found.line if found else None)
            if found is None:
                self.differ(place, "is missing")
                continue
            if found.key != wanted.key:
                self.differ(place, "must be part of the key" if wanted.key else "must not be part of the key")
            self.types(place, wanted.type, found.type)
        for extra in given.values() if entry.members is None else ():
            if extra.key:
                self.differ(part_of(entry, f"the {noun} {extra.name}", extra.line), "must not be part of the key")

    def verdict(self) -> list[Reason]:
        """A difference settles the matter. With nothing but doubts, this raises `UnsupportedError`."""
        if self.doubts and not self.differences:
            raise UnsupportedError(f"It cannot be told whether the contract is kept: {self.doubts[0]}.")
        return self.differences
