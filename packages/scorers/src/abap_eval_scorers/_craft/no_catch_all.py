from collections.abc import Iterator
from typing import Final

from abap_eval import Code, CraftCheck, Reason
from abap_eval_scorers._craft._reading import catch_blocks

_ROOTS: Final = frozenset(("CX_ROOT", "CX_STATIC_CHECK", "CX_DYNAMIC_CHECK", "CX_NO_CHECK"))


def _find(code: Code) -> Iterator[Reason]:
    for catch, _ in catch_blocks(code):
        for name in sorted(_ROOTS.intersection(catch.words)):
            yield code.finding(catch, f"CATCH {name} also hides errors that nobody expected")


CHECK = CraftCheck("no_catch_all", "A CATCH names the exceptions that it expects", _find)
