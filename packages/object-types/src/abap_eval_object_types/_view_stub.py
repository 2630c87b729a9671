"""A CDS view that does nothing."""

from collections.abc import Sequence
from itertools import pairwise

from abap_eval_object_types._cds_source import body, queries, split, texts, without_annotations, words_of
from abap_system import AbapObject


def view_stub(reference: AbapObject, seed: AbapObject | None) -> AbapObject:
    """The seed with a blank for each element that it lacks. Where that cannot be, the reference with no rows."""
    if seed is None or _parameters(seed) != _parameters(reference):
        return _without_rows(reference)
    present = _elements(seed)
    missing = [name for name in _elements(reference) if name not in present]
    if not missing:
        return seed
    lists = [body(query) for query in queries(seed)]
    if not all(lists) or any(name.startswith("_") for name in missing):
        return _without_rows(reference)
    blanks = "".join(f",\n' ' as {name}" for name in missing)
    return _edited(seed, [(elements[-1].end, elements[-1].end, blanks) for elements in lists])


def _without_rows(view: AbapObject) -> AbapObject:
    edits = []
    for query in queries(view):
        outside = [word for word in query if word.depth == 0 and word.text != ";"]
        if not {"SELECT", "PROJECTION"}.intersection(texts(outside)):
            continue
        end = next((word.start for word in outside if word.text in ("GROUP", "HAVING")), outside[-1].end)
        start = next((word.start for word in outside if word.text == "WHERE"), end)
        edits.append((start, end, "\nwhere 1 = 0\n"))
    return _edited(view, edits)


def _elements(view: AbapObject) -> list[str]:
    return [element[-1].text for query in queries(view)[:1] for element in split(body(query), ",")]


def _parameters(view: AbapObject) -> set[str]:
    head = next(iter(split(without_annotations(words_of(view)), "SELECT")), [])
    return {name.text for name, colon in pairwise(head) if colon.text == ":"}


def _edited(view: AbapObject, edits: Sequence[tuple[int, int, str]]) -> AbapObject:
    source = view.sources.get("main", "")
    for start, end, text in reversed(edits):
        source = source[:start] + text + source[end:]
    return view.with_source("main", source)
