import re
from collections.abc import Iterator

from abap_eval import Code, CraftCheck, Reason
from abap_eval_scorers._craft._reading import nodes
from abaplint_bridge import SyntaxNode


def _find(code: Code) -> Iterator[Reason]:
    for definition in nodes(code, "MethodDefExceptions"):
        yield code.finding(definition, "A method has classic EXCEPTIONS; declare a class with RAISING")
    for method in nodes(code, "Method", level="block"):
        for message in method.statements("Message"):
            if "INTO" not in message.keywords and _stops_the_program(message):
                yield code.finding(message, "MESSAGE ends the program and no caller can catch it; raise an exception")


def _stops_the_program(message: SyntaxNode) -> bool:
    text = " ".join(message.words).upper().partition(" DISPLAY LIKE ")[0]
    return bool(re.match(r"MESSAGE [EAX]\d{3}\b", text) or re.search(r" TYPE ['`][EAX]['`]", text))


CHECK = CraftCheck(
    "class_based_exceptions", "Errors are raised as exception classes, and not as classic exceptions or messages", _find
)
