import re
from collections.abc import Iterator
from typing import Final

from abap_eval import Code, CraftCheck, Reason
from abap_eval_scorers._craft._reading import nodes, statements

_LABEL_SETTERS: Final = re.compile(r"SET_(SHORT_TEXT|MEDIUM_TEXT|LONG_TEXT|LIST_HEADER|TOOLTIP)")


def _find(code: Code) -> Iterator[Reason]:
    labels = (call for call in nodes(code, "MethodCall") if _LABEL_SETTERS.fullmatch(call.words[0]))
    shown = (part for part in (*statements(code, "Write", "Message"), *labels) if "TO" not in part.keywords)
    for part in shown:
        with_symbol = {token for text in part.find("TextElementString") for token in text.tokens}
        for token in part.tokens:
            # A word with a lower-case letter is prose. Codes, message types and class names are in upper case.
            if token.is_literal and token not in with_symbol and re.search(r"[^\W\d_][a-z]", token.text):
                yield code.finding(token, f"{token.text} cannot be translated; use a text element, as in 'Text'(001)")


CHECK = CraftCheck(
    "text_elements_for_user_text", "Text that a user reads comes from a text element or a message class", _find
)
