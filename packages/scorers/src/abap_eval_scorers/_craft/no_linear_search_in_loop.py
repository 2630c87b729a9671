from collections.abc import Iterator

from abap_eval import Code, CraftCheck, Reason
from abap_eval_scorers._craft._lookups import find_lookups, scans_in_loops
from abap_eval_scorers._craft._reading import repeated_nodes


def _find(code: Code) -> Iterator[Reason]:
    repeated = repeated_nodes(code)
    for lookup in (lookup for file in code.files for lookup in find_lookups(file.root)):
        is_repeated = lookup.is_linear and lookup.node in repeated
        if is_repeated and not lookup.has_new_table_in_each_pass(code, repeated):
            yield code.finding(lookup.node, lookup.why_linear)
    yield from scans_in_loops(code, repeated)


CHECK = CraftCheck(
    "no_linear_search_in_loop", "No internal table is searched line by line inside a loop, also through calls", _find
)
