"""What all types whose source is ABAP have in common."""

import re
from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from typing import Final

from abap_eval import ObjectType
from abap_eval_object_types._cds_doubles import with_same_doubles
from abap_eval_object_types._editing import Span, blank, gaps_between, lines_of, span_of
from abap_eval_object_types._function_header import without_signature
from abap_eval_object_types._lint_files import parser_messages
from abap_system import AbapObject, Message, ObjectRef, WriteSource
from abaplint_bridge import SyntaxNode, parse_source, tokenize

_TYPE_NAME: Final = re.compile(r"\b(?:TYPE|LIKE|FOR|STRUCTURE|REF TO|(?:TABLE|RANGE|LINE) OF) (?=([\w/]+)( =>)?)")
_SUPERCLASS: Final = re.compile(r"\bINHERITING FROM ([\w/]+)")
_DEFINING_WORD: Final = re.compile(r"\b(?:DEFINITION|INTERFACE)\b", re.IGNORECASE)
_IMPLEMENTATION: Final = re.compile(r"^ *CLASS +\S+ +IMPLEMENTATION *\.", re.IGNORECASE | re.MULTILINE)
# What a type pool declares starts with its name, which has up to five characters.
_TYPE_POOL: Final = re.compile(r"([A-Z0-9]{3,5})_")
_NOT_TYPE_NAMES: Final = frozenset(
    (
        "REF",
        "STANDARD",
        "SORTED",
        "HASHED",
        "TABLE",
        "RANGE",
        "LINE",
        "ANY",
        "DATA",
        "STRING",
        "TESTING",
        "SY",
        "ABAP_BOOL",
    )
)


class AbapSourceType(ObjectType):
    def mentions(self, obj: AbapObject) -> frozenset[str]:
        return frozenset().union(*map(_words_outside_comments, obj.sources.values()))

    def type_names(self, obj: AbapObject) -> frozenset[str]:
        return frozenset(name for name, arrow in _type_uses(obj) if not arrow) - _NOT_TYPE_NAMES

    def type_owners(self, obj: AbapObject) -> frozenset[ObjectRef]:
        owners = {(kind, name) for name, arrow in _type_uses(obj) if arrow for kind in ("CLAS", "INTF")}
        if not obj.name.startswith(("Y", "Z")):
            # A standard class is looked at for its types, and these may be built on those that it inherits.
            owners |= {("CLAS", name) for name in _SUPERCLASS.findall(_code(obj.sources.get("main", "")))}
        pools = (_TYPE_POOL.match(name) for name in self.type_names(obj))
        owners |= {("TYPE", pool[1]) for pool in pools if pool}
        return frozenset(ObjectRef(object_type=kind, name=name) for kind, name in owners)

    def canonical(self, obj: AbapObject) -> Hashable:
        return tuple((include, words) for include, source in obj.sources.items() if (words := _canonical(source)))

    def count_tests(self, obj: AbapObject) -> int:
        return sum(
            is_for_testing(statement)
            for source in obj.sources.values()
            if "TESTING" in source.upper()
            for statement in declarations_of(source).statements("MethodDef")
        )

    def with_tests_fitted(self, obj: AbapObject, old: Sequence[AbapObject], new: Sequence[AbapObject]) -> AbapObject:
        for include, source in obj.sources.items():
            if "CL_CDS_TEST_ENVIRONMENT" in _words_outside_comments(source):
                obj = obj.with_source(include, with_same_doubles(source, old, new))
        return obj

    def without_broken_tests(self, obj: AbapObject, errors: Sequence[Message]) -> AbapObject:
        production = self.without_tests(obj)
        for include, source in obj.sources.items():
            kept = production.sources.get(include, "").split("\n") if production else []
            lines = {error.line for error in errors if error.line and (error.include or "main") == include}
            in_tests = {line for line in lines if line > len(kept) or not kept[line - 1].strip()}
            if in_tests:
                obj = obj.with_source(include, blank(source, broken_parts(tree_of(source), in_tests)))
        return obj

    def parser_errors(self, write: WriteSource, release: str) -> list[Message]:
        # As a program, any include and a lone method parse without the rest of their object.
        return parser_messages("source.prog.abap", without_signature(write.source), release)


def tree_of(source: str) -> SyntaxNode:
    return parse_source(without_signature(source)).root


def declarations_of(source: str) -> SyntaxNode:
    """The tree without the implementations at its end, which are most of a parse and all that most edits change."""
    last_definition = max((word.end() for word in _DEFINING_WORD.finditer(source)), default=0)
    rest = None if "END-OF-DEFINITION" in source.upper() else _IMPLEMENTATION.search(source, last_definition)
    return tree_of(source[: rest.start()] if rest else source)


def is_for_testing(definition: SyntaxNode) -> bool:
    """Of the statement that defines a class or a method."""
    return "TESTING" in definition.keywords


def class_name(node: SyntaxNode) -> str:
    return next(node.find("ClassName")).words[0]


def body_spans(procedure: SyntaxNode, keep: Sequence[SyntaxNode] = ()) -> list[Span]:
    """What lies between a procedure's first and last statements, but for the statements to keep."""
    parts = procedure.nodes()
    return gaps_between([parts[0], *keep, parts[-1]])


def with_empty_procedures(source: str) -> str:
    blocks = tree_of(source).find("Method", "Form", "FunctionModule", level="block")
    return blank(source, [span for block in blocks for span in body_spans(block, _super_constructor_calls(block))])


def _super_constructor_calls(method: SyntaxNode) -> list[SyntaxNode]:
    """A subclass's constructor does not compile without this call."""
    return [call for call in method.statements("Call") if "SUPER->CONSTRUCTOR" in "".join(call.words[:5])]


def broken_parts(root: SyntaxNode, lines: set[int]) -> Iterator[Span]:
    """An error in a method takes its body away, and any other error in a local class takes the class."""
    for method in root.find("Method", level="block"):
        if broken := lines.intersection(lines_of(method)[1:]):
            lines = lines - broken
            yield from body_spans(method)
    classes = list(root.find("ClassDefinition", "ClassImplementation", level="block"))
    global_names = {class_name(block) for block in classes if block.nodes()[0].nodes("ClassGlobal")}
    broken_names = {class_name(block) for block in classes if lines.intersection(lines_of(block))} - global_names
    yield from (span_of(block) for block in classes if class_name(block) in broken_names)


@lru_cache(maxsize=256)
def _words_outside_comments(source: str) -> frozenset[str]:
    # Literals count, because a dynamic call names its class in one.
    return frozenset(re.findall(r"[\w/]+", _code(source)))


def _type_uses(obj: AbapObject) -> list[tuple[str, str]]:
    """Each name that stands for a type, with the arrow after it if it is that of a class."""
    return _TYPE_NAME.findall(_code(obj.sources.get("main", "")))


@lru_cache(maxsize=256)
def _code(source: str) -> str:
    return " ".join(token.text for token in tokenize(source) if token.kind != "Comment").upper()


def _canonical(source: str) -> tuple[str, ...]:
    tokens = tokenize(source)
    return tuple(token.text if token.is_literal else "".join(token.text.upper().split()) for token in tokens)
