from collections.abc import Iterator

from abap_eval import Code, CraftCheck, Reason
from abap_eval_scorers._craft._reading import catch_blocks


def _find(code: Code) -> Iterator[Reason]:
    for catch, handling in catch_blocks(code):
        if not handling:
            yield code.finding(catch, "This CATCH is empty, so the error is lost")


CHECK = CraftCheck("no_swallowed_exception", "Each CATCH does something", _find)
