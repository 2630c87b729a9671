"""ABAP as statements of words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Final, NamedTuple

SIGNATURES: Final = ("METHODS", "CLASS-METHODS", "EVENTS", "CLASS-EVENTS", "FORM", "FUNCTION")

_TOKEN: Final = re.compile(
    r"""(?P<comment>^\*.*|".*|\#\#\w+(?:\[[^\]\n]*\])*)|(?P<literal>(?:'[^'\n]*')+|(?:`[^`\n]*`)+)"""
    r"""|[^\s.,:'"`|()]+|\S""",
    re.MULTILINE,
)
_TEMPLATE_PART: Final = re.compile(r"\\.|[|{}]", re.DOTALL)


class Word(NamedTuple):
    text: str
    """In upper case, but for a literal."""
    line: int
    is_literal: bool = False


@dataclass(frozen=True)
class Statement:
    words: tuple[Word, ...]

    @cached_property
    def texts(self) -> tuple[str, ...]:
        return tuple(word.text for word in self.words)

    @property
    def keyword(self) -> str:
        return self.texts[0]

    @property
    def line(self) -> int:
        return self.words[0].line

    def at(self, index: int) -> str:
        """The word at this place, or nothing."""
        return self.texts[index] if 0 <= index < len(self.texts) else ""

    def has(self, *sequence: str) -> bool:
        return any(self.texts[start : start + len(sequence)] == sequence for start in range(len(self.texts)))

    @property
    def name(self) -> Word:
        """What a declaration declares."""
        index = 1
        if self.at(1) in ("BEGIN", "END") and self.at(2) == "OF":
            index = 4 if self.at(3) in ("ENUM", "MESH") and self.at(4) else 3
        word = self.words[min(index, len(self.words) - 1)]
        return word._replace(text=word.text.lstrip("!"))

    @property
    def parameters(self) -> list[Word]:
        """Of a signature."""
        found = []
        for index, word in enumerate(self.words):
            if index > 2 and word.text in ("TYPE", "LIKE", "STRUCTURE") and self.at(index + 1) not in ("TYPE", "LIKE"):
                name = self.words[index - 2 if self.at(index - 1) == ")" else index - 1]
                found.append(name._replace(text=name.text.lstrip("!")))
        return found


def statements(source: str) -> list[Statement]:
    """Without comments and pragmas, and with chains written out."""
    found: list[Statement] = []
    head: list[Word] | None = None
    current: list[Word] = []
    depth = 0
    for word in _words(source):
        if word.text == ":":
            head, current = [*(head or ()), *current], []
        elif word.text == "." or (word.text == "," and head is not None and depth <= 0):
            if head or current:
                found.append(Statement((*(head or ()), *current)))
            head, current, depth = None if word.text == "." else head, [], 0
        else:
            depth += (word.text == "(") - (word.text == ")")
            current.append(word)
    return found


def without_tests(source: list[Statement]) -> Iterator[Statement]:
    """The statements outside classes FOR TESTING."""
    test_classes = {statement.name.text for statement in source if defines_test_class(statement)}
    in_test = False
    for statement in source:
        if statement.keyword == "CLASS" and not statement.has("DEFERRED") and not statement.has("LOCAL", "FRIENDS"):
            in_test = statement.name.text in test_classes
        if not in_test:
            yield statement
        in_test &= statement.keyword != "ENDCLASS"


def defines_test_class(statement: Statement) -> bool:
    return statement.keyword == "CLASS" and statement.has("FOR", "TESTING")


def defines_test(statement: Statement) -> bool:
    return statement.keyword == "METHODS" and statement.has("FOR", "TESTING")


def _words(source: str) -> Iterator[Word]:
    position, line = 0, 1
    while found := _TOKEN.search(source, position):
        line += source.count("\n", position, found.start())
        position = _template_end(source, found.end()) if found[0] == "|" else found.end()
        text = source[found.start() : position]
        if found["literal"] or found[0] == "|":
            yield Word(text, line, is_literal=True)
        elif not found["comment"]:
            yield Word(text.upper(), line)
        line += text.count("\n")


def _template_end(source: str, position: int) -> int:
    open_marks = ["|"]
    for found in _TEMPLATE_PART.finditer(source, position):
        if (open_marks[-1], found[0]) in (("|", "|"), ("{", "}")):
            open_marks.pop()
        elif (open_marks[-1], found[0]) in (("|", "{"), ("{", "|")):
            open_marks.append(found[0])
        if not open_marks:
            return found.end()
    return len(source)
