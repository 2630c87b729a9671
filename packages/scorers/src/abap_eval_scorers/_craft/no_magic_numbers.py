import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise

from abap_eval import Code, CraftCheck, Reason
from abap_eval_scorers._craft._reading import nodes
from abaplint_bridge import SyntaxNode


def _find(code: Code, numbers: list[float]) -> Iterator[Reason]:
    figures = {Decimal(str(number)) for number in numbers}
    uses = (node for node in nodes(code, "Compare", "ComponentCompare", "When", "Source") if _weighs(node))
    choices = (case for switch in nodes(code, "SwitchBody") for case in _cases(switch))
    for constant in dict.fromkeys(constant for node in (*uses, *choices) for constant in node.find("Constant")):
        if _value(constant) in figures:
            yield code.finding(constant, f"{constant.text} is a figure of a business rule; give it a name")


def _weighs(node: SyntaxNode) -> bool:
    """An assignment or a parameter gives a number a name, so of all operands only a calculation counts."""
    return node.level != "block" and (node.kind != "Source" or bool(node.nodes("ArithOperator")))


def _cases(switch: SyntaxNode) -> Iterator[SyntaxNode]:
    for before, part in pairwise(switch.children):
        if isinstance(part, SyntaxNode) and before.text.upper() in ("WHEN", "OR"):
            yield part


def _value(constant: SyntaxNode) -> Decimal | None:
    digits = re.fullmatch(r"['`]?[-+]?(\d+(?:\.\d+)?)['`]?", constant.text)
    return Decimal(digits[1]) if digits else None


CHECK = CraftCheck(
    "no_magic_numbers",
    "None of these numbers is a literal in a comparison or a calculation",
    _find,
    options={"numbers": []},
)
