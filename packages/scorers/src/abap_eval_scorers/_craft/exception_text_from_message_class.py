import re
from collections.abc import Iterator
from typing import Final

from abap_eval import Code, CraftCheck, Reason
from abap_eval_scorers._craft._reading import nodes, statements
from abaplint_bridge import Token

_T100_INTERFACES: Final = frozenset(("IF_T100_MESSAGE", "IF_T100_DYN_MSG"))


def _find(code: Code) -> Iterator[Reason]:
    definitions = code.program.definitions
    for statement in statements(code, "ClassDefinition"):
        name = statement.nodes("ClassName")[0].words[0]
        interfaces: set[str] = set()
        ancestor: str | None = name
        while ancestor in definitions and ancestor:
            interfaces.update(definitions[ancestor].interfaces)
            ancestor = definitions[ancestor].superclass
        if ancestor in ("CX_STATIC_CHECK", "CX_DYNAMIC_CHECK", "CX_NO_CHECK") and not interfaces & _T100_INTERFACES:
            yield code.finding(statement, f"{name} has no T100 interface, so its text cannot be translated")
    for method in nodes(code, "Method", level="block"):
        if method.nodes()[0].words[-2].endswith("GET_TEXT") and any(map(_is_prose, method.tokens)):
            yield code.finding(method, "GET_TEXT builds the text from literals; take it from a message class")


def _is_prose(token: Token) -> bool:
    return token.is_literal and bool(re.search("[a-z]{3}", token.text))


CHECK = CraftCheck("exception_text_from_message_class", "The text of an exception comes from a message class", _find)
