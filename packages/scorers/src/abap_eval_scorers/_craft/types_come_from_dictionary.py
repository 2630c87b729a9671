from collections.abc import Iterator
from typing import Final

from abap_eval import Code, CraftCheck, Reason
from abap_eval_scorers._craft._reading import declared_name, statements

_BUILT_IN: Final = frozenset(("C", "N", "X", "P", "I", "INT8", "F", "DECFLOAT16", "DECFLOAT34", "STRING", "XSTRING"))


def _find(code: Code, names: list[str]) -> Iterator[Reason]:
    fields = {name.upper() for name in names}
    for declaration in statements(code, "Type", "Data", "ClassData", "Static"):
        name = declared_name(declaration)
        is_built_in = any(type_name.text.upper() in _BUILT_IN for type_name in declaration.find("TypeName"))
        if is_built_in and name.text.upper() in fields:
            yield code.finding(name, f"{name.text.upper()} has a built-in type; refer to the table's field")


CHECK = CraftCheck(
    "types_come_from_dictionary",
    "No component or variable of one of these names has a built-in type",
    _find,
    options={"names": []},
)
