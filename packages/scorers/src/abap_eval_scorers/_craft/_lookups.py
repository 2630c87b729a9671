"""The places where code searches an internal table for lines with given values."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Final

from abap_eval import Code, Reason
from abap_eval_scorers._craft._passes import has_line_by_key, is_new_in_each_pass
from abap_eval_scorers._craft._reading import nodes, symbols
from abaplint_bridge import AbapType, Symbol, SyntaxNode, TableKey, Token

_Parts = Sequence[SyntaxNode | Token]
_EQUAL: Final = ("=", "EQ", "IS INITIAL")
_LIMITING: Final = ("<", "<=", ">", ">=", "LT", "LE", "GT", "GE", "BETWEEN AND")


@dataclass(frozen=True)
class Lookup:
    node: SyntaxNode
    table: AbapType
    root: Symbol | None
    """The variable, parameter or attribute that is, or holds, the table."""
    fields: frozenset[str]
    """The components that must equal a value."""
    key_name: str | None = None
    limited: frozenset[str] = frozenset()
    """The components that must lie in a range, which a sorted key serves too."""
    is_binary_search: bool = False
    is_filter: bool = False
    """It wants all lines that match, as LOOP ... WHERE does, and not one."""
    is_in_line_by_key: bool = False
    """The table is a component of another table's line, which the same operand finds by key."""

    def has_new_table_in_each_pass(self, code: Code, repeated: set[SyntaxNode]) -> bool:
        return self.is_in_line_by_key or is_new_in_each_pass(code, self.root, self.node, repeated)

    @property
    def is_linear(self) -> bool:
        key = next((key for key in self.table.keys if key.name == self.key_name), self.table.keys[0])
        return not (self.is_binary_search or _serves(key, self.fields, self.limited))

    @property
    def why_linear(self) -> str:
        name, access = self.root.name if self.root else "The table", self.table.keys[0].access
        if access == "standard":
            return f"{name} is a standard table, so this search reads it line by line; use a sorted or hashed key"
        return f"{name} is a {access} table, but this search does not give its key and so reads it line by line"


def find_lookups(root: SyntaxNode) -> Iterator[Lookup]:
    """Only those whose table has a known type."""
    for node in root.find():
        parts = node.nodes()
        if node.kind in ("FieldChain", "Target", "MethodCallChain"):
            for index, child in enumerate(node.children):
                if isinstance(child, SyntaxNode) and child.kind == "TableExpression":
                    yield from _lookup(child, node.children[:index], _compared(child))
        elif node.kind == "ReadTable" and "KEY" in node.keywords and "INDEX" not in node.keywords:
            fields = [field for part in node.nodes("ComponentCompareSimple") for field in _compared(part)]
            yield from _lookup(node, parts[:1], fields, is_binary_search="BINARY" in node.keywords)
        elif node.kind in ("Loop", "For") and node.level != "block" and (where := node.nodes("ComponentCond")):
            source = node.nodes("LoopSource") or [part for loop in parts for part in loop.nodes("Source")][:1]
            if not {"FROM", "TO"}.intersection(node.keywords):
                equal, limited = (_required(where[0], operators) for operators in (_EQUAL, _LIMITING))
                yield from _lookup(node, source, equal, limited, is_filter=True, needs_fields=False)


def scans_in_loops(code: Code, repeated: set[SyntaxNode]) -> Iterator[Reason]:
    """Searches spelled out: an inner LOOP over a whole table, with a condition that picks the lines that it wants."""
    for loop in nodes(code, "Loop", level="block"):
        head = loop.nodes()[0]
        is_bounded = head.nodes("ComponentCond") or {"FROM", "TO", "GROUP"}.intersection(head.words)
        line = symbols(*head.nodes("LoopTarget"))
        if loop not in repeated or is_bounded or _is_part_of_a_line(head):
            continue
        if is_new_in_each_pass(code, _resolve(head.nodes("LoopSource"))[1], head, repeated):
            continue
        for test in loop.statements("If", "Check"):
            if any(_picks_by_value(compare, line) for compare in test.find("Compare")):
                yield code.finding(head, "This inner loop reads a whole table to find lines by a value; use a key")
                break


def _is_part_of_a_line(loop: SyntaxNode) -> bool:
    """As an order's items are: each pass of the outer loop then reads a different table."""
    return any(source for source in loop.nodes("LoopSource") if any(source.find("ComponentName", "MethodCall")))


def _picks_by_value(compare: SyntaxNode, line: set[Symbol]) -> bool:
    operators = [operator.words for operator in compare.nodes("CompareOperator")]
    sides = [{symbol for symbol in symbols(side) if not symbol.is_fixed} for side in compare.nodes("Source")]
    is_equality = operators in ([("=",)], [("EQ",)], [("<>",)], [("NE",)])
    return is_equality and len(sides) == 2 and all(sides) and bool(sides[0] & line) != bool(sides[1] & line)


def _lookup(
    node: SyntaxNode,
    table: _Parts,
    fields: Sequence[str],
    limited: Sequence[str] = (),
    needs_fields: bool = True,
    **traits: bool,
) -> Iterator[Lookup]:
    abap_type, root = _resolve(table)
    if abap_type and abap_type.kind == "table" and (fields or not needs_fields):
        own_words = [word for word in node.words if word in {key.name for key in abap_type.keys}]
        key_name = own_words[0] if own_words and "KEY" in node.words else None
        nested = any(has_line_by_key(part) for part in table if isinstance(part, SyntaxNode))
        yield Lookup(
            node, abap_type, root, frozenset(fields), key_name, frozenset(limited), is_in_line_by_key=nested, **traits
        )


def _serves(key: TableKey, fields: frozenset[str], limited: frozenset[str]) -> bool:
    if key.access == "hashed":
        return bool(fields) and fields.issuperset(key.fields)
    # The default key lists no fields, and a generic type may stand for any table.
    return key.access in ("any", "index") or (key.access == "sorted" and (fields | limited).issuperset(key.fields[:1]))


def _compared(node: SyntaxNode) -> list[str]:
    return ["".join(chain.words) for chain in node.nodes("ComponentChainSimple")]


def _required(condition: SyntaxNode, operators: Sequence[str]) -> list[str]:
    if "OR" in condition.keywords:
        return []
    nested = [inner for part in condition.nodes("ComponentCondSub") if part.words[0] != "NOT" for inner in part.nodes()]
    return [
        *(field for inner in nested for field in _required(inner, operators)),
        *(
            field
            for compare in condition.nodes("ComponentCompare")
            if _operator(compare) in operators
            for field in _compared(compare)
        ),
    ]


def _operator(compare: SyntaxNode) -> str:
    return " ".join((*compare.keywords, *(word for op in compare.nodes("CompareOperator") for word in op.words)))


def _resolve(parts: _Parts) -> tuple[AbapType | None, Symbol | None]:
    """The type of an operand such as `me->rules`, `order-items` or `orders[ 1 ]-items`."""
    abap_type, root = None, None
    for part in parts:
        if isinstance(part, Token):
            continue
        symbol = part.tokens[0].symbol
        if part.kind in ("SourceField", "SourceFieldSymbol", "TargetField", "TargetFieldSymbol", "AttributeName"):
            named = next((token.symbol for token in part.tokens if token.symbol and token.symbol.type), None)
            abap_type, root = (named.type, named) if named else (_component(abap_type, part), root)
        elif part.kind == "ComponentName":
            abap_type = _component(abap_type, part)
        elif part.kind in ("TableExpression", "Dereference"):
            abap_type = abap_type.target if abap_type else None
        elif part.kind in ("LoopSource", "Source", "SimpleSource2", "FieldChain") and len(parts) == 1:
            return _resolve(part.children)
        elif part.kind not in ("ClassName", "TableBody"):
            return None, symbol
    return abap_type, root


def _component(abap_type: AbapType | None, name: SyntaxNode) -> AbapType | None:
    structure = abap_type.target if abap_type and abap_type.kind == "data_ref" else abap_type
    return dict(structure.components).get("".join(name.words)) if structure else None
