from collections.abc import Iterator
from itertools import pairwise
from typing import Final

from abap_eval import Code, CraftCheck, Reason
from abap_eval_scorers._craft._reading import nodes

_CALLS: Final = ("MethodCall", "NewObject", "Cast")


def _find(code: Code) -> Iterator[Reason]:
    for chain in nodes(code, "MethodCallChain", "Source", "Target"):
        kinds = [part.kind for part in chain.nodes() if part.kind != "Arrow"]
        pairs = pairwise(kinds)
        if any(
            one in (*_CALLS, "MethodCallChain") and following in (*_CALLS, "AttributeChain", "AttributeName")
            for one, following in pairs
        ):
            yield code.finding(chain, "Calls are chained; keep the first result in a variable")


CHECK = CraftCheck("no_method_chaining", "The result of a call is not used to reach a method or an attribute", _find)
