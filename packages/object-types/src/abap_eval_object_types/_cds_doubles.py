"""A CDS test doubles what its view reads directly. Another solution may read the same through views of its own."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Final

from abap_eval_object_types._cds_source import queries, texts, without_annotations, words_of
from abap_eval_object_types._craft._views import sources
from abap_eval_object_types._editing import Position, insert, span_of
from abap_system import AbapObject
from abaplint_bridge import SyntaxNode, parse_source

_BASE: Final = "I_SELECT_BASE_DEPENDENCIES"
_LIST: Final = "I_DEPENDENCY_LIST"


def with_same_doubles(source: str, old: Sequence[AbapObject], new: Sequence[AbapObject]) -> str:
    """The test source, with calls that name the doubles that the old views had by default."""
    old_views, new_views = ({obj.name: obj for obj in side if obj.object_type == "DDLS"} for side in (old, new))
    edits: list[tuple[Position, str]] = []
    for call in parse_source(source).root.find("MethodCallChain"):
        if call.words[:2] != ("CL_CDS_TEST_ENVIRONMENT", "=>") or {_BASE, _LIST}.intersection(call.words):
            continue
        for entity, is_named in _entities(call):
            name = entity.text.strip("'`").upper()
            if name not in old_views or name not in new_views or _reads(old_views[name]) == _reads(new_views[name]):
                continue
            doubled = sorted(_reads(old_views[name]) & _views_below(name, new_views))
            row = "( name = '{}' type = 'CDS_VIEW' )" if call.words[2] == "CREATE" else "( '{}' )"
            start, end = span_of(entity)
            edits += [] if is_named else [(start, "I_FOR_ENTITY =")]
            edits.append((end, f"{_BASE} = abap_true\n{_LIST} = VALUE #( {' '.join(map(row.format, doubled))} )"))
    for place, text in sorted(edits, reverse=True):
        source = insert(source, place, text)
    return source


def _entities(call: SyntaxNode) -> Iterator[tuple[SyntaxNode, bool]]:
    """The operands that name a view under test, and whether each follows the name of its parameter."""
    for pair in call.find("ParameterS", "FieldAssignment"):
        if pair.words[0] == "I_FOR_ENTITY":
            yield pair.nodes("Source")[0], True
    for parameters in call.find("MethodCallParam"):
        yield from ((operand, False) for operand in parameters.nodes("Source"))


def _reads(view: AbapObject) -> set[str]:
    """Its data sources, and the targets of the associations that it follows."""
    pairs = list(pairwise(texts(without_annotations(words_of(view)))))
    names = {name for before, name in pairs if before in ("FROM", "JOIN")}
    for query in queries(view):
        for association in (source for source in sources(query) if source.is_association):
            uses = pairwise(word.text for word in query if word.start >= association.condition[-1].end)
            if any(word == association.alias and following in (".", "[") for word, following in uses):
                names.add(association.target)
    return names


def _views_below(name: str, views: dict[str, AbapObject]) -> set[str]:
    found: set[str] = set()
    pending = [name]
    while pending:
        below = _reads(views[pending.pop()]).intersection(views) - found
        found |= below
        pending += below
    return found
