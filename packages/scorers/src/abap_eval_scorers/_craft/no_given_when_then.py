import re
from collections.abc import Iterator
from typing import Final

from abap_eval import Code, CraftCheck, Reason
from abap_eval_scorers._craft._reading import comments

_HEADER: Final = re.compile(r"\W*(given|when|then|arrange|act|assert)\s*($|[:/&+=*-]|and\s+(when|then|act|assert)\W*$)")


def _find(code: Code) -> Iterator[Reason]:
    for comment in comments(code):
        if _HEADER.match(comment.text.lower()):
            yield code.finding(comment, "A blank line parts the steps of a test as well as this header does")


CHECK = CraftCheck(
    "no_given_when_then", "Tests have no Given, When and Then comments as headers", _find, reads_tests=True
)
