"""The sections of a spec, and its business rules."""

import re
from collections.abc import Iterator
from typing import Final

SECTIONS: Final = ("Goal", "Open questions", "Context", "Contract", "Business rules", "Constraints", "Acceptance")

_HEADING: Final = re.compile(r" {0,3}(#+)[ \t]*[*\d.) \t]*(.*)")
_RULE_NUMBER: Final = re.compile(
    r"(?P<indent> *+)(?:(?P<item>\d{1,4})[.)]\s|(?:[-*+|]|#+)?[ *]*(?:B?R|Rule)[- ]?(?P<named>\d{1,4})\b"
    r"|(?:\| *|#+ *|\*\*)(?P<cell>\d{1,4})(?:\.\D| *[|)*]))",
    re.IGNORECASE,
)


def sections(spec: str) -> dict[str, list[tuple[int, str]]]:
    """The numbered lines of those of the seven sections that the spec has."""
    found: dict[str, list[tuple[int, str]]] = {}
    current: list[tuple[int, str]] = []
    level = 0
    for number, line in _outside_code(spec):
        heading = _HEADING.match(line)
        title = " ".join(heading[2].lower().split()).strip("*:# ") if heading else ""
        if heading and (name := next((name for name in SECTIONS if title == name.lower()), None)):
            current, level = found.setdefault(name, []), len(heading[1])
        elif heading and len(heading[1]) <= level:
            current = []
        else:
            current.append((number, line))
    return found


def business_rules(spec: str) -> dict[int, int]:
    """The line of each rule, by its number."""
    starts = [(line, m) for line, text in sections(spec).get("Business rules", ()) if (m := _RULE_NUMBER.match(text))]
    outermost = min((len(start["indent"]) for _, start in starts), default=0)
    rules = [
        (int(m["item"] or m["named"] or m["cell"]), line) for line, m in starts if len(m["indent"]) <= outermost + 1
    ]
    if len(rules) > 1 and {number for number, _ in rules} == {1}:  # Markdown counts such a list up.
        return {number: line for number, (_, line) in enumerate(rules, 1)}
    return dict(sorted(rules, reverse=True))


def _outside_code(spec: str) -> Iterator[tuple[int, str]]:
    in_code = False
    for number, line in enumerate(spec.split("\n"), 1):
        is_fence = line.lstrip().startswith(("```", "~~~"))
        in_code ^= is_fence
        if not (in_code or is_fence):
            yield number, line.expandtabs(4)
