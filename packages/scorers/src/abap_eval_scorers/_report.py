"""Reading an agent's report."""

import re
from collections.abc import Collection, Iterator
from typing import Final

from abap_system import AtcFinding

_WORDS_IN_A_REASON: Final = 3
_FILLERS: Final = frozenset("atc finding findings priority prio check line in of at the a an is on open".split())  # noqa: SIM905
_NO_CHANGE: Final = re.compile(
    r"\b(un(changed|touched|modified)|none|n/a|(no|not) (chang|modif|touch|action|edit)\w*"
    r"|read|(re)?used|referenced|inspected)\b"
)
_CHANGE: Final = re.compile(r"\b(new|creat|add|chang|modif|updat|edit|extend|refactor|rewr|fix)")
# A blank line before a row, unless that row is the heading of another table.
_GAP_IN_A_TABLE: Final = re.compile(r"\n\n(?=[ \t]*\|(?!.*\n+[ \t]*\|?[ :]*-[-|: \t]*$))", re.MULTILINE)
_ACTION_HEADINGS: Final = (("action",), ("change", "changes", "operation", "activity"), ("status",))


def summarised_names(report: str, prefix: str, known: Collection[str]) -> set[str] | None:
    """The objects that the change summary lists as created or changed. None if there is no such table."""
    # A looser heading counts only if no table has a closer one: a table of test results has a status too.
    found = (_names_by_action(report, headings, prefix, known) for headings in _ACTION_HEADINGS)
    return next((names for names in found if names is not None), None)


def _names_by_action(report: str, headings: Collection[str], prefix: str, known: Collection[str]) -> set[str] | None:
    names: set[str] | None = None
    header: list[str] = []
    for cells in _rows(report):
        columns = [_column(cell, headings) for cell in cells]
        if not cells:
            header = []
        elif not header and {"action", "object"}.issubset(columns):
            header, names = columns, names or set()
        elif header and names is not None:
            row = list(zip(header, cells, strict=False))
            action = next((cell.lower() for column, cell in row if column == "action"), "")
            if _is_a_change(action):
                names.update(_object_names(" ".join(cell for column, cell in row if column == "object"), prefix, known))
    return names


def _is_a_change(action: str) -> bool:
    """The first word that tells decides."""
    change, no_change = _CHANGE.search(action), _NO_CHANGE.search(action)
    if change and no_change:
        return change.start() < no_change.start()
    return bool(change) or not (no_change or set(_words(action)) <= {"existing", "seed", "kept"})


def _column(heading: str, action_headings: Collection[str]) -> str:
    words = _words(heading)
    if words and words[0] in action_headings:
        return "action"
    return "object" if {"object", "objects", "name"}.intersection(words[:2]) else ""


def justifies(report: str, finding: AtcFinding) -> bool:
    """Whether a passage names the finding's check or its message, and says something more."""
    names = [" ".join(_words(text)) for text in (finding.check, finding.message) if _words(text)]
    uninformative = _FILLERS.union(*map(_words, (finding.check, finding.message, finding.name or "")))
    for passage in _passages(report):
        words = _words(passage)
        if any(f" {name} " in f" {' '.join(words)} " for name in names):
            more = [word for word in words if word not in uninformative and not word.isdigit()]
            if len(more) >= _WORDS_IN_A_REASON:
                return True
    return False


def _rows(report: str) -> Iterator[list[str]]:
    """Each line's cells; none for a line that is not a table's."""
    for line in _GAP_IN_A_TABLE.sub("\n", re.sub(r"\n\s*\n", "\n\n", report.replace("\\_", "_"))).splitlines():
        yield line.strip().removeprefix("|").removesuffix("|").split("|") if "|" in line else []


def _object_names(cell: str, prefix: str, known: Collection[str]) -> Iterator[str]:
    """Other words in the cell are remarks, or name local classes and includes."""
    remark = re.search(r"(?<=[\w`*])\s*\(", cell)
    words = re.findall(r"[\w/]+", cell.upper())
    before_remark = re.findall(r"[\w/]+", cell[: remark.start() if remark else None].upper())
    for part in (before_remark, words):
        found = [word.strip("_") for word in part if word.strip("_").startswith(("Z", "Y")) and "_" in word]
        found = found or [prefix + word for word in part if prefix + word in known]
        if found:
            yield from found
            return


def _passages(report: str) -> list[str]:
    """Paragraphs, list items with what is indented below them, and table rows."""
    return re.split(r"\n[ \t]*\n|\n(?=[-*+] |\d+[.)] |\||#)", report)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())
