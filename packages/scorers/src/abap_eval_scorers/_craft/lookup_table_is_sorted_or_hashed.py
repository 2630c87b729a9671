from collections.abc import Iterator

from abap_eval import Code, CraftCheck, Reason
from abap_eval_scorers._craft._lookups import Lookup, find_lookups, scans_in_loops
from abap_eval_scorers._craft._reading import repeated_nodes


def _find(code: Code) -> Iterator[Reason]:
    repeated = repeated_nodes(code)
    for lookup in (lookup for file in code.files for lookup in find_lookups(file.root)):
        if not lookup.is_linear:
            continue
        is_once = lookup.node not in repeated or lookup.has_new_table_in_each_pass(code, repeated)
        if not (is_once and _is_cheaper_than_a_key(lookup)):
            yield code.finding(lookup.node, lookup.why_linear)
    yield from scans_in_loops(code, repeated)


def _is_cheaper_than_a_key(lookup: Lookup) -> bool:
    """One pass, as a filter or over a caller's table, costs less than building a table with a key."""
    return lookup.is_filter or bool(lookup.root and {"importing", "changing"}.intersection(lookup.root.traits))


CHECK = CraftCheck(
    "lookup_table_is_sorted_or_hashed", "A search in an internal table uses a sorted or hashed key", _find
)
