from collections.abc import Iterator

from abap_eval import Code, CraftCheck, Reason
from abap_eval_scorers._craft._reading import declared_name, global_declarations
from abaplint_bridge import SyntaxNode, Token


def _find(code: Code) -> Iterator[Reason]:
    # What only the class constructor fills is a constant in all but name. A report's own statements run only once.
    procedures = [procedure for procedure in code.calls.procedures if procedure.name != "CLASS_CONSTRUCTOR"]
    changes = [token for procedure in procedures for token in _changed_in(procedure.block)]
    for file in code.files:
        for declaration in global_declarations(file.root):
            name = declared_name(declaration)
            place = (name.text.upper(), name.file, name.line)
            change = next(
                (t for t in changes if t.symbol and (t.symbol.name.strip("<>"), t.symbol.file, t.symbol.line) == place),
                None,
            )
            if change:
                text = f"{name.text.upper()} is shared by all calls, and line {change.line} changes it"
                yield code.finding(name, f"{text}; use a parameter, a local variable or an instance attribute")


def _changed_in(block: SyntaxNode) -> Iterator[Token]:
    """abaplint takes the table of APPEND or INSERT for a source in some forms."""
    for statement in block.statements():
        yield from (token for token in statement.tokens if token.access == "write")
        if statement.kind in ("Append", "InsertInternal", "Collect"):
            yield from (token for part in statement.nodes("Target", "SimpleTarget") for token in part.tokens)


CHECK = CraftCheck(
    "no_global_state", "No static attribute or global variable carries data from one call to the next", _find
)
