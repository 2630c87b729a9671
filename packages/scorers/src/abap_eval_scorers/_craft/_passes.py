"""Whether each pass of a loop has a table of its own. One search of such a table costs no more than filling it."""

from collections.abc import Iterator, Sequence

from abap_eval import Code
from abap_eval_scorers._craft._reading import symbols
from abaplint_bridge import Procedure, Symbol, SyntaxNode


def is_new_in_each_pass(
    code: Code, table: Symbol | None, use: SyntaxNode, repeated: set[SyntaxNode], seen: Sequence[Procedure] = ()
) -> bool:
    """`table` is, or holds, the table that `use` reads. What cannot be traced counts as one table for all passes."""
    if table is None:
        return False
    around = [node for file in code.files for node in _around(use, file.root)]
    for place, node in enumerate(around):
        line = _line_of_loop(node, around[place - 1] if place else use)
        if line is not None:
            is_renewed = any(_renews(part, table) for part in _steps(around[:place]))
            return table in symbols(*line) or is_renewed or _is_picked_by_key(table, node)
    procedure = next((procedure for procedure in code.calls.procedures if procedure.block in around), None)
    if procedure is None or procedure in seen:
        return False
    if _is_picked_by_key(table, procedure.block):
        return True
    if "importing" in table.traits:
        arguments = [argument for argument in _arguments(code, procedure, table) if argument in repeated]
        return bool(arguments) and all(
            _builds_a_part(argument)
            or is_new_in_each_pass(code, _variable(argument), argument, repeated, (*seen, procedure))
            for argument in arguments
        )
    return _is_local_table(table, procedure) and not any(_copies(step, table) for step in procedure.block.statements())


def has_line_by_key(operand: SyntaxNode) -> bool:
    """As in `orders[ id = 1 ]-items`."""
    return any(brackets.nodes("ComponentChainSimple") for brackets in operand.find("TableExpression"))


def _is_picked_by_key(holder: Symbol, block: SyntaxNode) -> bool:
    """Whether the block fills this variable from the line with some key, as one does with a table of groups."""
    for statement in block.statements("ReadTable", "Assign", "Move"):
        target = next(statement.find("Target", "FSTarget"), None)
        if target is None or any(target.find("ComponentName")) or symbols(target) != {holder}:
            continue
        if statement.kind == "ReadTable":
            if statement.nodes("ComponentCompareSimple"):
                return True
        elif (source := next(statement.find("Source"), None)) and _is_line_by_key(source):
            return True
    return False


def _is_line_by_key(source: SyntaxNode) -> bool:
    """Or a part of one. A table that is built from such lines is neither."""
    optional = [body for body in source.nodes("ValueBody") if {"OPTIONAL", "DEFAULT"}.intersection(body.keywords)]
    wrappers = [source] if source.keywords[:1] == ("REF",) else optional
    operands = [inner for wrapper in wrappers for inner in wrapper.nodes("Source")[:1]] or [source]
    return any(has_line_by_key(chain) for operand in operands for chain in operand.nodes("FieldChain"))


def _around(node: SyntaxNode, root: SyntaxNode) -> list[SyntaxNode]:
    """The nodes that hold this one, from the inside out."""
    holders = [holder for holder in root.nodes() if node in holder.find()]
    return [*_around(node, holders[0]), root] if holders else []


def _line_of_loop(node: SyntaxNode, part: SyntaxNode) -> list[SyntaxNode] | None:
    """If the node repeats this part of it, what names the line of a pass."""
    head, *body = node.nodes()
    if node.level == "block" and node.kind in ("Loop", "Do", "While", "Select") and part in body:
        return list(head.find("LoopTarget"))
    loops = [loop for loop in node.nodes("For") if node.children.index(loop) < node.children.index(part)]
    return list(loops[-1].find("TargetField", "TargetFieldSymbol")) if loops else None


def _steps(blocks: Sequence[SyntaxNode]) -> Iterator[SyntaxNode]:
    """The statements that run whenever these blocks do."""
    for body in (block for block in blocks if block.kind == "Body"):
        yield from (part for step in body.nodes() for part in step.nodes() if part.level == "statement")


def _renews(statement: SyntaxNode, table: Symbol) -> bool:
    if statement.kind in ("Clear", "Free", "Refresh"):
        return _target(statement) == table
    return statement.kind == "Move" and _target(statement) == table and _builds_a_part(statement.nodes("Source")[0])


def _copies(statement: SyntaxNode, table: Symbol) -> bool:
    """Whether the statement may put a whole other table into this one."""
    if statement.kind == "Move":
        return _target(statement) == table and not _renews(statement, table)
    is_call = statement.kind in ("Call", "CallFunction", "Perform")
    is_written = any(token.symbol == table and token.access == "write" for token in statement.tokens)
    return (is_call and is_written) or ("LINES" in statement.keywords and statement.tokens[-2].symbol == table)


def _builds_a_part(source: SyntaxNode) -> bool:
    """From a group or by a condition. A plain copy is the same table under another name."""
    if source.words[0] == "VALUE" and "BASE" not in source.words:
        return all({"GROUP", "WHERE"}.intersection(loop.words) for loop in source.find("For"))
    return source.words[0] == "FILTER"


def _target(statement: SyntaxNode) -> Symbol | None:
    named = [token.symbol for target in statement.nodes("Target") for token in target.tokens if token.symbol]
    return named[-1] if named else None


def _variable(argument: SyntaxNode) -> Symbol | None:
    """The variable that is passed, whole or by a component."""
    is_plain = bool(argument.nodes("FieldChain")) and not {"->", "=>", "["}.intersection(argument.words)
    return argument.tokens[0].symbol if is_plain else None


def _is_local_table(table: Symbol, procedure: Procedure) -> bool:
    names = (token for data in procedure.block.statements("Data", "Move") for token in data.tokens)
    place = (table.file, table.line, table.column)
    is_table = table.type is not None and table.type.kind == "table"
    return is_table and any((token.file, token.line, token.column) == place for token in names)


def _arguments(code: Code, method: Procedure, parameter: Symbol) -> Iterator[SyntaxNode]:
    for call in (call for file in code.files for call in file.root.find("MethodCall")):
        if method in code.calls.called_by(call.nodes()[0]):
            given = call.nodes("MethodCallParam")[0]
            yield from given.nodes("Source")
            for pair in given.find("ParameterS"):
                if pair.words[0] == parameter.name:
                    yield from pair.nodes("Source")
