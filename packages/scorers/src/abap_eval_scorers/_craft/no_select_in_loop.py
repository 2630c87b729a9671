from collections.abc import Iterator
from typing import Final

from abap_eval import Code, CraftCheck, Reason
from abap_eval_scorers._craft._reading import repeated_nodes, statements, symbols
from abaplint_bridge import SyntaxNode

_DATABASE_STATEMENTS: Final = (
    *("Select", "SelectLoop", "With", "WithLoop", "OpenCursor"),
    *("InsertDatabase", "UpdateDatabase", "ModifyDatabase", "DeleteDatabase"),
)


def _find(code: Code) -> Iterator[Reason]:
    repeated = repeated_nodes(code)
    for statement in statements(code, *_DATABASE_STATEMENTS):
        if statement in repeated and not _names_an_internal_table(statement):
            yield code.finding(statement, "Database operation in a loop")


def _names_an_internal_table(statement: SyntaxNode) -> bool:
    """`MODIFY name FROM line` and its kin read the same for both kinds of table."""
    return not statement.kind.startswith("Select") and any(map(symbols, statement.nodes("DatabaseTable")))


CHECK = CraftCheck("no_select_in_loop", "The database is not read or changed inside a loop, also through calls", _find)
