"""The data sources of a CDS view that has activated."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Final

from abap_eval import Code, Reason
from abap_eval_object_types._cds_source import Word, body, queries, split, texts
from abap_system import AbapObject

_ENDS_A_SOURCE: Final = ("ASSOCIATION", "JOIN", "INNER", "LEFT", "RIGHT", "CROSS", "{", "WITH")
_ENDS_A_HEAD: Final = ("ON", "{")


@dataclass(frozen=True)
class Source:
    """A join or an association."""

    start: Word
    target: str
    alias: str
    cardinality: tuple[str, ...]
    """The words that state it, without brackets; none if it is left out."""
    condition: Sequence[Word]
    is_outer_join: bool = False

    @property
    def is_association(self) -> bool:
        return self.start.text == "ASSOCIATION"

    @property
    def is_to_one(self) -> bool:
        return self.cardinality[-1:] in (("1",), ("ONE",)) or (self.is_association and not self.cardinality)


def views(code: Code) -> Iterator[AbapObject]:
    return (obj for obj in code.objects if obj.object_type == "DDLS")


def finding(obj: AbapObject, line: int, text: str) -> Reason:
    return Reason(**obj.ref.model_dump(), include="main", line=line, text=text)


def key_elements(view: AbapObject) -> set[str]:
    return {element[-1].text for element in split(body(queries(view)[0]), ",") if element[0].text == "KEY"}


def sources(query: Sequence[Word]) -> Iterator[Source]:
    words = texts(query)
    for index, word in enumerate(query):
        if word.text not in ("ASSOCIATION", "JOIN") or words[index - 1] in (".", "AS"):
            continue
        head_end = _next(words, index, _ENDS_A_HEAD)
        head = [entry.text for entry in query[index + 1 : head_end] if entry.depth <= word.depth]
        head = [text for text in head if text not in "()[]"]
        if words[head_end : head_end + 1] != ["ON"] or not head or "JOIN" in head or words[index + 1] == "(":
            continue  # A cross join, or a join with a whole join expression.
        *before, target = head[:-2] if head[-2:-1] == ["AS"] else head
        if word.text == "ASSOCIATION":
            cardinality = words[index + 2 : words.index("]", index)] if words[index + 1] == "[" else before[1:]
            is_outer = False
        else:
            kind = words[_previous_source_word(words, index) : index]
            cardinality, is_outer = (kind[kind.index("TO") :] if "TO" in kind else []), kind[:1] == ["LEFT"]
        condition = query[head_end + 1 : _next(words, head_end, _ENDS_A_SOURCE)]
        yield Source(word, target, head[-1], tuple(cardinality), condition, is_outer)


def _next(words: Sequence[str], after: int, wanted: Sequence[str]) -> int:
    """`left(` and `right(` are functions, and not the start of a join."""
    places = (at for at in range(after + 1, len(words)) if words[at] in wanted and words[at - 1] != ".")
    return next((at for at in places if words[at] not in ("LEFT", "RIGHT") or words[at + 1] != "("), len(words))


def _previous_source_word(words: Sequence[str], join: int) -> int:
    start = join
    while words[start - 1] in ("INNER", "LEFT", "RIGHT", "OUTER", "TO", "ONE", "MANY", "EXACT"):
        start -= 1
    return start
