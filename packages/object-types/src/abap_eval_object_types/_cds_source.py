"""What all types whose source is CDS have in common. Their sources have activated, so reading them checks nothing."""

import re
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, Final

from abap_eval import ObjectType, Reason
from abap_eval_object_types._comparison import needs_release
from abap_system import AbapObject

_TOKEN: Final = re.compile(
    r"(?P<comment>//[^\n]*|--[^\n]*|/\*.*?(?:\*/|\Z))|(?P<literal>'(?:[^'\n\\]|''|\\.)*')|\d+\.\d+|(?:/\w+/)?[#$]?\w+|\S",
    re.DOTALL,
)
_OPENING: Final = ("(", "[", "{")
_CLOSING: Final = (")", "]", "}")


@dataclass(frozen=True)
class Word:
    text: str
    """In upper case, but for a literal."""
    start: int
    end: int
    line: int
    depth: int
    """How many brackets are around it. A bracket itself lies outside."""


class CdsSourceType(ObjectType):
    first_release: ClassVar[str]

    def lint_files(self, obj: AbapObject) -> dict[str, str]:
        return {}

    def mentions(self, obj: AbapObject) -> frozenset[str]:
        return frozenset(word.text for word in words_of(obj))

    def canonical(self, obj: AbapObject) -> Hashable:
        found = _TOKEN.finditer(obj.sources.get("main", ""))
        return tuple(word[0] if word["literal"] else "".join(word[0].upper().split()) for word in found)

    def too_new(self, obj: AbapObject, release: str) -> Iterable[Reason]:
        return needs_release(obj, f"A {self.name}", self.first_release, release)


def words_of(obj: AbapObject) -> list[Word]:
    """Without the comments."""
    return list(_words(obj.sources.get("main", "")))


@lru_cache(maxsize=256)
def _words(source: str) -> tuple[Word, ...]:
    words = []
    depth, line, position = 0, 1, 0
    for found in _TOKEN.finditer(source):
        line, position = line + source.count("\n", position, found.start()), found.start()
        depth -= found[0] in _CLOSING
        if not found["comment"]:
            words.append(Word(found[0] if found["literal"] else found[0].upper(), *found.span(), line, depth))
        depth += found[0] in _OPENING
    return tuple(words)


def texts(words: Iterable[Word]) -> list[str]:
    return [word.text for word in words]


def split(words: Sequence[Word], *separators: str) -> list[list[Word]]:
    """At the separators that are in no bracket. Empty parts are left out."""
    parts: list[list[Word]] = [[]]
    for word in words:
        if word.text in separators and word.depth == words[0].depth:
            parts.append([])
        else:
            parts[-1].append(word)
    return [part for part in parts if part]


def body(words: Sequence[Word]) -> list[Word]:
    """What is in the first braces. Take the annotations away first, since they have braces too."""
    start = next((index for index, word in enumerate(words) if word.text == "{" and word.depth == words[0].depth), None)
    return [] if start is None else list(words[start + 1 : _after_brackets(words, start) - 1])


def take_annotations(words: Sequence[Word]) -> tuple[dict[str, str], list[Word]]:
    """The leading annotations' values by their whole path, such as `UI.LINEITEM[1].POSITION`; and the rest."""
    values: dict[str, str] = {}
    start = 0
    while start < len(words) and words[start].text == "@":
        end = _after_entry(words, start + 1)
        values |= dict(_entry(words[start + 1 : end], ""))
        start = end
    return values, list(words[start:])


def without_annotations(words: Sequence[Word]) -> list[Word]:
    kept = []
    index = 0
    while index < len(words):
        if words[index].text == "@":
            index = _after_entry(words, index + 1)
        else:
            kept.append(words[index])
            index += 1
    return kept


def queries(view: AbapObject) -> list[list[Word]]:
    return split(without_annotations(words_of(view)), "UNION", "EXCEPT", "INTERSECT")


def _after_entry(words: Sequence[Word], index: int) -> int:
    def text(at: int) -> str:
        return words[at].text if at < len(words) else ""

    index += 1 + (text(index) == "<")
    while text(index) == ".":
        index += 2
    if text(index) != ":":
        return index
    index += 1 + (text(index + 1) == "-")
    if text(index) in _OPENING:
        return _after_brackets(words, index)
    return _after_brackets(words, index + 1) if text(index).startswith("#") and text(index + 1) == "(" else index + 1


def _after_brackets(words: Sequence[Word], opening: int) -> int:
    inside = (index for index in range(opening + 1, len(words)) if words[index].depth <= words[opening].depth)
    return next(inside, len(words)) + 1


def _entry(words: Sequence[Word], path: str) -> Iterator[tuple[str, str]]:
    colon = next((index for index, word in enumerate(words) if word.text == ":"), len(words))
    yield from _value(words[colon + 1 :], path + "".join(texts(words[:colon])))


def _value(words: Sequence[Word], path: str) -> Iterator[tuple[str, str]]:
    opening = words[0].text if words else ""
    if opening not in ("{", "["):
        yield path, "".join(texts(words)) or "TRUE"
        return
    for number, part in enumerate(split(words[1:-1], ","), 1):
        yield from _entry(part, f"{path}.") if opening == "{" else _value(part, f"{path}[{number}]")
