import re
from collections.abc import Iterator
from typing import Final

from abap_eval import Code, CraftCheck, Reason
from abap_eval_scorers._craft._reading import comments, statements
from abaplint_bridge import Token

_FILLERS: Final = re.compile(
    r"a|an|the|to|of|for|in|into|from|with|by|on|at|over|through|and|or|is|it|its|all|each|every|now|then|we|this|new"
    r"|set|get|call|check|return|add|increment|increase|decrement|assign|declare|create|initiali[sz]e|iterate|store"
    r"|calculate|compute|variable|value|table|line|row|entry|method|object|instance|result|one|\d+"
)
_MIN_STEM: Final = 4


def _find(code: Code) -> Iterator[Reason]:
    for comment in comments(code):
        said = _words(comment.text)
        following = (
            s for s in statements(code) if s.tokens[0].file == comment.file and s.tokens[-1].line >= comment.line
        )
        statement = next(following, None)
        if said and statement and not _is_part_of_a_longer_comment(code, comment):
            written = _words(statement.text)
            repeated = [word for word in said if any(_alike(word, other) for other in written)]
            if repeated and all(word in repeated or _is_filler(word) for word in said):
                yield code.finding(comment, "This comment repeats the code; give a reason, or leave it out")


def _is_part_of_a_longer_comment(code: Code, comment: Token) -> bool:
    beside = {(comment.file, comment.line + step, comment.column) for step in (-1, 1)}
    return any((other.file, other.line, other.column) in beside for other in comments(code))


def _words(text: str) -> list[str]:
    return re.findall("[a-z]+|[0-9]+", text.lower())


def _alike(one: str, other: str) -> bool:
    shorter, longer = sorted((one, other), key=len)
    return one == other or (len(shorter) >= _MIN_STEM and longer.startswith(shorter))


def _is_filler(word: str) -> bool:
    return bool(_FILLERS.fullmatch(word) or _FILLERS.fullmatch(word.removesuffix("s")))


CHECK = CraftCheck("no_comment_restating_code", "No comment says only what its statement says", _find)
