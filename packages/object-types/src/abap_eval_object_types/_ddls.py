from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Final

from abap_eval import ContractEntry, Reason, UnsupportedError, Version
from abap_eval_object_types._cds_source import CdsSourceType, without_annotations, words_of
from abap_eval_object_types._comparison import Comparison, is_in_contract, needs_release, part_of, whole_of
from abap_eval_object_types._dictionary import Dictionary
from abap_eval_object_types._lint_files import parser_messages
from abap_eval_object_types._outlined_types import declared_type
from abap_eval_object_types._view_stub import view_stub
from abap_system import AbapObject, Member, Message, WriteSource
from abaplint_bridge import Parameter

_VIEW_ENTITIES: Final = "v755"


class ViewType(CdsSourceType):
    name = "DDLS"
    summary = "CDS view"
    rank = 30
    defines_type = True
    needs_outline = True
    first_release = "v740sp05"

    def lint_files(self, obj: AbapObject) -> dict[str, str]:
        return {self.lint_name(obj, "main"): obj.sources.get("main", "")}

    def differences(self, entry: ContractEntry, expected: Version, actual: Version) -> Iterable[Reason]:
        if self.canonical(expected.object) == self.canonical(actual.object) and not expected.outlines:
            return []
        wanted, found = (Dictionary(v.neighbours, v.outlines).fields(entry.name) for v in (expected, actual))
        if wanted is None or found is None:
            raise UnsupportedError(f"The system does not list the elements of {entry.ref}.")
        comparison = Comparison()
        comparison.fields(entry, "element", wanted, found)
        comparison.parameters(whole_of(entry), (*_parameters(entry, expected),), (*_parameters(entry, actual),))
        exposed = {member.name: member for member in _members(entry, actual, "association")}
        for association in _members(entry, expected, "association"):
            counterpart = exposed.get(association.name)
            place = part_of(entry, f"the association {association.name}", counterpart.line if counterpart else None)
            if counterpart is None:
                comparison.differ(place, "is missing, or is not exposed")
            elif counterpart.declaration != association.declaration:
                comparison.differ(place, f"is {counterpart.declaration}; the contract has {association.declaration}")
        return comparison.verdict()

    def too_new(self, obj: AbapObject, release: str) -> Iterable[Reason]:
        for first, second in pairwise(without_annotations(words_of(obj))):
            if (first.text, second.text) == ("VIEW", "ENTITY"):
                return needs_release(obj, "A view entity", _VIEW_ENTITIES, release, first.line)
        return super().too_new(obj, release)

    def stub(self, reference: AbapObject, seed: AbapObject | None) -> AbapObject:
        return view_stub(reference, seed)

    def parser_errors(self, write: WriteSource, release: str) -> list[Message]:
        return parser_messages("source.ddls.asddls", write.source, release)


def _members(entry: ContractEntry, version: Version, kind: str) -> list[Member]:
    members = (member for outline in version.outlines if outline.ref == entry.ref for member in outline.members)
    return [member for member in members if member.kind == kind and is_in_contract(entry, member.name)]


def _parameters(entry: ContractEntry, version: Version) -> Iterator[Parameter]:
    for member in _members(entry, version, "parameter"):
        yield Parameter(name=member.name, direction="importing", type=declared_type(member.declaration), optional=False)
