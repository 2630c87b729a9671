from collections.abc import Iterator

from abap_eval import Code, CraftCheck, Reason
from abap_eval_scorers._craft._reading import catch_blocks, symbols
from abaplint_bridge import Symbol, SyntaxNode


def _find(code: Code) -> Iterator[Reason]:
    for catch, handling in catch_blocks(code):
        caught = symbols(*catch.nodes("Target"))
        called = [procedure.block for procedure in code.calls.reached_from(*handling)]
        raises = [
            node for part in (*handling, *called) for node in part.find("Raise", "Throw") if _is_class_based(node)
        ]
        if raises and not any(_is_handed_on(statement, caught) for statement in handling):
            yield code.finding(catch, "Another exception takes this one's place; pass this one as PREVIOUS")


def _is_class_based(node: SyntaxNode) -> bool:
    return node.kind == "Throw" or "EXCEPTION" in node.keywords


def _is_handed_on(statement: SyntaxNode, caught: set[Symbol]) -> bool:
    """As a whole: its text alone does not keep the cause."""
    operands = statement.find("Source", "SimpleSource2")
    return any(len(operand.tokens) == 1 and operand.tokens[0].symbol in caught for operand in operands)


CHECK = CraftCheck(
    "exception_keeps_previous", "An exception that is raised in place of a caught one keeps it as PREVIOUS", _find
)
