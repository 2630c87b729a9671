from collections.abc import Iterator

from abap_eval import Code, CraftCheck, Reason
from abap_eval_scorers._craft._reading import nodes


def _find(code: Code, statements: int) -> Iterator[Reason]:
    for block in nodes(code, "Method", "Form", "FunctionModule", level="block"):
        head, *body, _ = block.statements()
        if len(body) >= statements:
            name = "".join(head.nodes()[0].words)
            yield code.finding(head, f"{name} has {len(body)} statements, and must have fewer than {statements}")


CHECK = CraftCheck(
    "short_methods",
    "Each method, FORM and function module has fewer statements than the limit",
    _find,
    options={"statements": 40},
)
