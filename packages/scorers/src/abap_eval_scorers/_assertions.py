"""Telling whether a test asserts on more than literals."""

from collections.abc import Iterator, Sequence
from typing import Final

from abaplint_bridge import Procedure, Symbol, SyntaxNode, Token

_ASSERT_CLASSES: Final = ("CL_ABAP_UNIT_ASSERT", "CL_AUNIT_ASSERT")
_NOT_OPERANDS: Final = ("MSG", "LEVEL", "QUIT", "DETAIL", "TOL", "RTOL")
_SESSION_FIELDS: Final = ("DATUM", "UZEIT", "DATLO", "TIMLO", "UNAME", "MANDT", "LANGU", "SYSID", "SAPRL", "ABCDE")


class Assertions:
    """The assertions in a test, its fixtures and the helpers that they call."""

    def __init__(self, procedures: Sequence[Procedure]) -> None:
        self._procedures = procedures
        self._asked: set[Symbol] = set()

    def any_is_real(self) -> bool:
        return any(self._holds_a_real_one(procedure) for procedure in self._procedures)

    def _holds_a_real_one(self, procedure: Procedure) -> bool:
        for statement in _assertions_that_may_run(procedure):
            self._asked.clear()
            if statement.kind == "Assert":
                if any(self._varies(condition, procedure) for condition in statement.nodes("Cond")):
                    return True
                continue
            method = _assert_method(statement)
            if method in ("VERIFY_EXPECTATIONS", "ASSERT_SUBRC"):
                return True
            # In a test that passes, FAIL is not reached; what keeps it from being reached is the check.
            operands = _guards(procedure, statement) if method == "FAIL" else _operands(statement) if method else []
            if not _is_tautology(operands) and any(self._varies(operand, procedure) for operand in operands):
                return True
        return False

    def _varies(self, node: SyntaxNode, procedure: Procedure) -> bool:
        """Whether the value depends on more than literals and constants."""
        for call in node.find("MethodCallChain"):
            if call.nodes("ClassName", "FieldChain", "NewObject", "Cast") and not _assert_method(call):
                return True
        if any(node.find("CallFunction", "Perform", "Submit", "Select", "CreateObject")):
            return True
        return any(self._token_varies(token, procedure) for token in node.tokens) or any(
            field.tokens[0].symbol is None for field in node.find("SourceField", "SourceFieldSymbol")
        )

    def _token_varies(self, token: Token, procedure: Procedure) -> bool:
        symbol = token.symbol
        if token.access in ("call", "create"):
            return True
        if token.access != "read" or symbol is None or symbol in self._asked:
            return False
        self._asked.add(symbol)
        if "importing" in symbol.traits:
            return any(self._varies(argument, caller) for caller, argument in self._arguments_for(procedure))
        if symbol.name in ("SY", "SYST"):
            following = procedure.block.tokens[procedure.block.tokens.index(token) :][2:3]
            return not any(field.text.upper() in _SESSION_FIELDS for field in following)
        if symbol.is_fixed:
            return False
        return self._variable_varies(symbol, procedure)

    def _variable_varies(self, symbol: Symbol, procedure: Procedure) -> bool:
        """A local variable that only gets literals, under no condition, is as good as a literal."""
        tokens = procedure.block.tokens
        if symbol.file != procedure.file or not tokens[0].line <= symbol.line <= tokens[-1].line:
            return True
        plain = [part.nodes()[0] for body in procedure.block.nodes("Body") for part in body.nodes()]
        for statement in procedure.block.statements():
            uses = [token for token in statement.tokens if token.symbol == symbol]
            takes_reference = uses and (
                {"REF", "REFERENCE", "ASSIGN", "ASSIGNING"}.intersection(statement.words) or _may_fill(statement, uses)
            )
            if takes_reference or any(token.access != "read" for token in uses):
                sources = statement.nodes("Source")
                if statement not in plain or statement.kind != "Move" or takes_reference:
                    return True
                if any(self._varies(source, procedure) for source in sources):
                    return True
        return False

    def _arguments_for(self, callee: Procedure) -> Iterator[tuple[Procedure, SyntaxNode]]:
        for caller in self._procedures:
            for call in caller.block.find("MethodCall", "Call"):
                named = call.nodes("MethodName", "MethodSource")
                if named and named[0].words[-1] == callee.name:
                    yield from ((caller, part) for part in call.nodes("MethodCallParam", "MethodCallBody"))


def _may_fill(statement: SyntaxNode, uses: Sequence[Token]) -> bool:
    """abaplint takes some operands for read that the statement may write."""
    if statement.kind in ("Perform", "Import", "Describe"):
        return True
    parts = statement.find("ParameterListT", "SQLIntoTable", "SQLIntoStructure", "SQLIntoList", "SQLTarget")
    return any(use in part.tokens for part in parts for use in uses)


def _assertions_that_may_run(procedure: Procedure) -> Iterator[SyntaxNode]:
    """Statements, and assertions whose result is used; not after a RETURN, nor under a condition of literals."""
    for part in (part for body in procedure.block.nodes("Body") for part in body.nodes()):
        first = part.nodes()[0]
        if first.kind == "Return":
            return
        is_fixed = first.kind == "If" and not any(first.nodes()[0].find("FieldChain", "MethodCallChain"))
        for statement in () if is_fixed else part.statements():
            if statement.kind in ("Assert", "Call"):
                yield statement
            else:
                yield from filter(_assert_method, statement.find("MethodCallChain"))


def _is_tautology(operands: Sequence[SyntaxNode]) -> bool:
    """A value compared with itself, by the assertion or in its only operand."""
    comparisons = [compare for operand in operands for compare in operand.find("Compare")]
    sides = comparisons[0].nodes("Source") if len(operands) == len(comparisons) == 1 else operands
    return len(sides) == 2 and sides[0].words == sides[1].words


def _assert_method(call: SyntaxNode) -> str | None:
    words = [word for word in call.words if word not in ("CALL", "METHOD")][:3]
    # A test class may inherit from CL_AUNIT_ASSERT, which abaplint does not know.
    name = next(call.find("MethodName", "MethodSource"), None)
    if name and name.words == (words[0],) and name.tokens[0].symbol is None:
        words = [_ASSERT_CLASSES[1], "=>", words[0]]
    if len(words) == 3 and words[0] in (*_ASSERT_CLASSES, "CL_ABAP_TESTDOUBLE"):
        return words[2] if words[2].startswith(("ASSERT_", "FAIL", "VERIFY_")) else None
    return None


def _operands(assertion: SyntaxNode) -> list[SyntaxNode]:
    arguments = next(assertion.find("MethodCallParam", "MethodCallBody"), assertion)
    if unnamed := arguments.nodes("Source"):
        return unnamed
    named = next(arguments.find("ParameterListS"), arguments).nodes("ParameterS")
    return [parameter.nodes("Source")[0] for parameter in named if parameter.words[0] not in _NOT_OPERANDS]


def _guards(procedure: Procedure, statement: SyntaxNode) -> list[SyntaxNode]:
    parts = [part for body in procedure.block.nodes("Body") for part in body.nodes()]
    around = [part for part in parts if part.nodes()[0] is not statement and statement in part.statements()]
    return around or [procedure.block]
