from collections.abc import Iterator
from typing import Final

from abap_eval import Code, CraftCheck, Reason
from abap_eval_scorers._craft._reading import nodes, repeated_nodes, statements, symbols
from abaplint_bridge import Symbol, SyntaxNode

_SELECTS: Final = ("Select", "SelectLoop", "With", "WithLoop")


def _find(code: Code, max_selects: int) -> Iterator[Reason]:
    selects = list(statements(code, *_SELECTS))
    aggregating = [select for select in selects if any(select.find("SQLAggregation"))]
    if not aggregating:
        text = "No SELECT has an aggregate function, so the rows travel to ABAP to be added up there"
        yield code.finding(selects[0], text) if selects else Reason(text=text)
        return
    for select in aggregating[max_selects:]:
        yield code.finding(select, f"There are {len(aggregating)} aggregate SELECTs; {max_selects} can do the work")
    repeated = repeated_nodes(code)
    for select in aggregating:
        if select in repeated:
            yield code.finding(select, "This aggregate SELECT runs in a loop; GROUP BY gives all totals at once")
    raw = {symbol for select in selects if select not in aggregating for symbol in _filled_by(select)}
    for loop in nodes(code, "Loop", "Select", level="block"):
        head = loop.nodes()[0]
        if raw & (symbols(*head.nodes("LoopSource")) or _filled_by(head)):
            yield from (code.finding(step, "Selected rows are added up in ABAP") for step in _sums(loop))
    for reduction in nodes(code, "ReduceBody"):
        if raw & symbols(*reduction.nodes("For")) and "+" in "".join(reduction.words):
            yield code.finding(reduction, "Selected rows are added up in ABAP")


def _filled_by(select: SyntaxNode) -> set[Symbol]:
    return {token.symbol for token in select.tokens if token.symbol and token.access == "write"}


def _sums(loop: SyntaxNode) -> Iterator[SyntaxNode]:
    line = _filled_by(loop.nodes()[0])
    for step in loop.statements("Collect", "Sum", "Add", "Move"):
        targets, sources = step.nodes("Target"), step.nodes("Source")
        if step.kind in ("Collect", "Sum"):
            yield step
        elif line & symbols(*sources) and not line & symbols(*targets):
            adds_to_itself = "+" in sources[0].words and symbols(*targets) <= symbols(*sources)
            if step.kind == "Add" or "+" in "".join(step.keywords) or adds_to_itself:
                yield step


CHECK = CraftCheck(
    "aggregate_in_select",
    "Totals come from an aggregate SELECT, and not from adding up selected rows",
    _find,
    options={"max_selects": 1},
)
