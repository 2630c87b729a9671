from collections.abc import Iterable

from abap_eval import ContractEntry, Reason, Version
from abap_eval_object_types._cds_source import CdsSourceType, body, split, take_annotations, words_of
from abap_eval_object_types._comparison import Comparison, is_in_contract, part_of, whole_of
from abap_eval_object_types._lint_files import parser_messages
from abap_system import AbapObject, Message, WriteSource


class MetadataExtensionType(CdsSourceType):
    name = "DDLX"
    summary = "CDS metadata extension"
    rank = 42
    first_release = "v751"

    def attached_to(self, obj: AbapObject) -> frozenset[str]:
        return frozenset(view.text for view in take_annotations(words_of(obj))[1][2:3])

    def differences(self, entry: ContractEntry, expected: Version, actual: Version) -> Iterable[Reason]:
        """No test can see an annotation, so their values are a part of the contract."""
        comparison = Comparison()
        for view in self.attached_to(expected.object) - self.attached_to(actual.object):
            comparison.differ(whole_of(entry), f"must annotate {view}")
        found = _annotations(actual.object)
        for part, wanted in _annotations(expected.object).items():
            for path, value in wanted.items() if is_in_contract(entry, part) else ():
                place = part_of(entry, f"@{path} of {part}" if part else f"@{path}")
                comparison.values(place, value, found.get(part, {}).get(path))
        return comparison.verdict()

    def parser_errors(self, write: WriteSource, release: str) -> list[Message]:
        return parser_messages("source.ddlx.asddlxs", write.source, release)


def _annotations(extension: AbapObject) -> dict[str, dict[str, str]]:
    """By element or parameter. Those of the view itself have no name."""
    of_view, rest = take_annotations(words_of(extension))
    # The words of an annotation's value are deeper than the braces of the element list, or come after a colon.
    opening = (i for i, word in enumerate(rest) if (word.text, word.depth) == ("{", 0) and rest[i - 1].text != ":")
    start = next(opening, len(rest))
    # After `annotate entity NAME with parameters`.
    parts = map(take_annotations, [*split(rest[5:start], ","), *split(body(rest[start:]), ";")])
    return {"": of_view} | {name[0].text: values for values, name in parts if name}
