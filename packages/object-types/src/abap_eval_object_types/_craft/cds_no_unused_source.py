from collections.abc import Iterator

from abap_eval import Code, CraftCheck, Reason
from abap_eval_object_types._cds_source import queries
from abap_eval_object_types._craft._views import finding, sources, views


def _find(code: Code) -> Iterator[Reason]:
    for view in views(code):
        for query in queries(view):
            # An inner join may be there only to filter.
            for source in (source for source in sources(query) if source.is_association or source.is_outer_join):
                end = source.condition[-1].end
                if not any(word.text == source.alias and word.start >= end for word in query):
                    yield finding(view, source.start.line, f"{source.alias} is neither used nor exposed")


CHECK = CraftCheck("cds_no_unused_source", "Each association and outer join is used", _find)
