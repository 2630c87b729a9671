"""Telling from its source whether a test is the agent's, and is about the delivered code."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Final

from abap_eval import Code, TestOutcome
from abap_eval_scorers._assertions import Assertions
from abap_eval_scorers._case import Case
from abap_system import ObjectRef
from abaplint_bridge import Procedure, SyntaxNode

_FIXTURES: Final = ("SETUP", "CLASS_SETUP", "TEARDOWN")
_READING_STATEMENTS: Final = ("Select", "SelectLoop", "With", "WithLoop", "OpenCursor")
_USING_STATEMENTS: Final = (
    *_READING_STATEMENTS,
    *("InsertDatabase", "UpdateDatabase", "ModifyDatabase", "DeleteDatabase", "Message"),
)
_DESCRIBING_WORDS: Final = frozenset(("DESCRIBE", "DESCRIBE_BY_NAME", "DESCRIBE_BY_DATA", "DESCRIBE_BY_DATA_REF"))
_CATALOG_TABLE: Final = re.compile(r"DD\d\d[A-Z]+|T100")


class TestReader:
    __test__ = False

    def __init__(self, case: Case) -> None:
        self._case = case
        self._code = Code(case.task, case.work.objects, case.program)

    def is_from_seed(self, test: TestOutcome) -> bool:
        """A test that was there before, word for word, is not the agent's."""
        method = self._method(test)
        return method is not None and method.block.words in self._seed_methods

    def checks_delivered_code(self, test: TestOutcome) -> bool:
        method = self._method(test)
        if method is None:
            return False
        calls = self._code.calls
        own_class = (test.test_class, method.owner)
        start = [method, *(p for p in calls.procedures if p.name in _FIXTURES and p.owner in own_class)]
        reached = list(dict.fromkeys([*start, *calls.reached_from(*(procedure.block for procedure in start))]))
        test_code = [procedure for procedure in reached if procedure.block.words not in self._production_methods]
        uses_work = self._runs_delivered_code(reached, test_code) or self._probes_delivered_definition(test_code)
        return uses_work and Assertions(test_code).any_is_real()

    def _runs_delivered_code(self, reached: Sequence[Procedure], test_code: Sequence[Procedure]) -> bool:
        work = self._case.work
        measured = [entry for entry in self._case.examination.own.coverage if entry.ref in work.delivered]
        if any(entry.statements for entry in measured) and not any(entry.executed for entry in measured):
            return False
        delivered = {p for p in self._code.calls.procedures if p not in test_code and self._is_delivered(p)}
        if delivered.intersection(reached):
            return True
        # abaplint cannot resolve a dynamic call, or one in a statement that it misreads. Those are told by name.
        names = {procedure.name.rpartition("~")[2] for procedure in delivered}
        words = {
            token.text.upper().strip("'`").rpartition("~")[2]
            for procedure in test_code
            for call in procedure.block.find("MethodCall", "MethodSource")
            for token in call.nodes()[-1 if call.kind == "MethodSource" else 0].tokens
            if token.symbol is None
        }
        calls = [call for procedure in test_code for call in procedure.block.statements("CallFunction", "Submit")]
        for call in calls:
            target = call.nodes()[0]
            is_computed = target.kind == "Dynamic" or bool(target.nodes("FieldChain"))
            words |= self._words_around(test_code) if is_computed else _words_in(target)
            if is_computed and {"REPID", "CPROG"} & self._words_around(test_code):
                words |= {place.name or "" for p in test_code if (place := self._code.locate(p.file, 1))}
        reports = {ref.name for ref in work.delivered if ref in self._with_abap}
        return bool(words & (names | reports if any(call.kind == "Submit" for call in calls) else names))

    def _probes_delivered_definition(self, test_code: Sequence[Procedure]) -> bool:
        """A view, a dictionary type or a message has no statements. It runs when a test reads or describes it."""
        words = self._words_around(test_code)
        for statement in (found for p in test_code for found in p.block.statements(*_USING_STATEMENTS)):
            named = _words_in(statement)
            is_indirect = any(statement.find("Dynamic")) or any(map(_CATALOG_TABLE.fullmatch, named))
            if self._definitions & (words if is_indirect or statement.kind == "Message" else named):
                return True
        describes = any(_DESCRIBING_WORDS & _words_in(procedure.block) for procedure in test_code)
        return describes and bool(self._definitions & words)

    def _words_around(self, test_code: Sequence[Procedure]) -> set[str]:
        """Those of the procedures, and of the definitions of their classes."""
        owners = {(procedure.file, procedure.owner) for procedure in test_code}
        definitions = (
            block
            for file in self._code.files
            for block in file.root.find("ClassDefinition", level="block")
            if (file.name, next(block.find("ClassName")).words[0]) in owners
        )
        return _words_in(*definitions, *(procedure.block for procedure in test_code))

    @cached_property
    def _with_abap(self) -> set[ObjectRef | None]:
        return {place.ref for file in self._code.files if (place := self._code.locate(file.name, 1))}

    @cached_property
    def _definitions(self) -> set[str]:
        """The names of the objects without ABAP that are delivered, or are built on one that is."""
        work, types = self._case.work, self._case.types
        passive = [obj for obj in work.objects if obj.sources and obj.ref not in self._with_abap]
        return {obj.name for obj in passive if any(o.ref in work.delivered for o in types.needed_by([obj], passive))}

    def _is_delivered(self, procedure: Procedure) -> bool:
        place = self._code.locate(procedure.file, 1)
        in_delivered_object = place is not None and place.ref in self._case.work.delivered
        return in_delivered_object and procedure.block.words in self._production_methods

    def _method(self, test: TestOutcome) -> Procedure | None:
        named = [procedure for procedure in self._code.calls.procedures if procedure.name == test.method]

        def closeness(procedure: Procedure) -> tuple[bool, bool]:
            place = self._code.locate(procedure.file, 1)
            return place is not None and place.ref == test.holder, procedure.owner == test.test_class

        # An inherited test lies in another class.
        return max(named, key=closeness, default=None)

    @cached_property
    def _seed_methods(self) -> set[tuple[str, ...]]:
        seed = self._case.types.with_tests(self._case.task.seed)
        roots = (file.root for file in self._case.read(seed).files.values()) if seed else ()
        return {method.words for root in roots for method in root.find("Method", level="block")}

    @cached_property
    def _production_methods(self) -> set[tuple[str, ...]]:
        """The procedures of the delivered objects and of the seed, without their test code."""
        return {procedure.block.words for procedure in self._case.delivered_code.calls.procedures}


def _words_in(*nodes: SyntaxNode) -> set[str]:
    """With those in literals."""
    return {word for node in nodes for word in re.findall(r"[\w/]+", " ".join(node.words).upper())}
