"""What classes and interfaces have in common: a public part that is made of named declarations."""

from collections.abc import Iterable
from itertools import pairwise

from abap_eval import ContractEntry, Reason, Version
from abap_eval_object_types._abap_source import AbapSourceType, declarations_of
from abap_eval_object_types._editing import insert, lines_of, span_of
from abap_eval_object_types._signatures import signature_differences
from abap_system import AbapObject
from abaplint_bridge import SyntaxNode, tokenize

_NAME_KINDS = ("MethodName", "DefinitionName", "NamespaceSimpleName", "EventName", "InterfaceName", "SimpleName")
_SHORTHANDS = ("Aliases", "Constant", "Constants", "Type", "Types")


class GlobalDefinitionType(AbapSourceType):
    def differences(self, entry: ContractEntry, expected: Version, actual: Version) -> Iterable[Reason]:
        return signature_differences(entry, expected, actual)

    def fixed_lines(self, entry: ContractEntry, reference: AbapObject, actual: AbapObject) -> set[int]:
        fixed = [name for name in public_declarations(reference) if entry.members is None or name in entry.members]
        return {line for name, node in public_declarations(actual).items() if name in fixed for line in lines_of(node)}

    def stub(self, reference: AbapObject, seed: AbapObject | None) -> AbapObject:
        return _with_declarations(seed, missing_declarations(reference, seed).values()) if seed else reference

    def with_shorthands_of(self, obj: AbapObject, donor: AbapObject) -> AbapObject:
        added = {name: node for name, node in missing_declarations(donor, obj).items() if node.kind in _SHORTHANDS}
        # A name that the object already uses would clash, or would change what its code means.
        taken = _unqualified_words(obj) if added else set()
        return _with_declarations(obj, (node for name, node in added.items() if name not in taken))


def _with_declarations(obj: AbapObject, declarations: Iterable[SyntaxNode]) -> AbapObject:
    # A link of a chain ends with a comma; by itself it needs a period.
    text = "\n".join(statement.text.rstrip(",.") + "." for node in declarations for statement in node.statements())
    if not (text and (part := _public_part(obj))):
        return obj
    last = [node for node in part.nodes() if node.kind != "EndInterface"][-1]
    return obj.with_source("main", insert(obj.sources["main"], span_of(last)[1], text))


def _unqualified_words(obj: AbapObject) -> set[str]:
    pairs = (pair for source in obj.sources.values() for pair in pairwise(tokenize(source)))
    return {token.text.upper().lstrip("!") for before, token in pairs if before.text not in ("=>", "->")}


def public_declarations(obj: AbapObject) -> dict[str, SyntaxNode]:
    part = _public_part(obj)
    declarations = [node for contents in (part.nodes("SectionContents") if part else ()) for node in contents.nodes()]
    return {"".join(name.words): node for node in declarations if (name := next(node.find(*_NAME_KINDS), None))}


def missing_declarations(reference: AbapObject, seed: AbapObject) -> dict[str, SyntaxNode]:
    if reference.sources.get("main") == seed.sources.get("main"):
        return {}
    present = public_declarations(seed)
    return {name: node for name, node in public_declarations(reference).items() if name not in present}


def _public_part(obj: AbapObject) -> SyntaxNode | None:
    return next(declarations_of(obj.sources.get("main", "")).find("PublicSection", "Interface", level="block"), None)
