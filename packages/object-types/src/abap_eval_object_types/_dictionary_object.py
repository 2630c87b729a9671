"""What tables, structures, data elements, domains and table types have in common."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Final

from abap_eval import ContractEntry, ObjectType, Reason, UnsupportedError, Version
from abap_eval_object_types._comparison import Comparison, needs_release, whole_of
from abap_eval_object_types._dictionary import Dictionary, Field, definition_of
from abap_eval_object_types._lint_files import type_files
from abap_system import AbapObject, DataType, Definition, TableDefinition

_FIRST_RELEASES: Final = {
    "INT8": "v750",
    **dict.fromkeys(("UTCLONG", "DATN", "TIMN", "DECFLOAT16", "DECFLOAT34"), "v754"),
}


class DictionaryObjectType(ObjectType):
    defines_type = True

    def lint_files(self, obj: AbapObject) -> dict[str, str]:
        return {}

    def lint_context(self, obj: AbapObject, neighbours: Sequence[AbapObject]) -> dict[str, str]:
        dictionary = Dictionary(neighbours)
        keys = [field.name for field in dictionary.fields(obj.name) or () if field.key and self.name == "TABL"]
        return type_files(obj.name, dictionary.type(obj.name), keys)

    def mentions(self, obj: AbapObject) -> frozenset[str]:
        definition = definition_of(obj)
        if definition is None:
            return super().mentions(obj)
        tables = {getattr(definition, "value_table", "")}
        for field in definition.fields if isinstance(definition, TableDefinition) else ():
            tables |= {field.foreign_key.check_table} if field.foreign_key else set()
            # The currency or the unit may be a field of another table.
            tables |= {a.value.strip("'").upper().partition(".")[0] for a in field.annotations if "SEMANTICS" in a.name}
        return self.type_names(obj) | tables

    def type_names(self, obj: AbapObject) -> frozenset[str]:
        return frozenset(used.name for used, _ in _types_in(definition_of(obj)) if not used.built_in)

    def canonical(self, obj: AbapObject) -> Hashable:
        definition = definition_of(obj)
        return _without_lines(definition.model_dump()) if definition else super().canonical(obj)

    def differences(self, entry: ContractEntry, expected: Version, actual: Version) -> Iterable[Reason]:
        comparison = Comparison()
        wanted, found = (
            Dictionary(version.neighbours, version.outlines).type(entry.name, domain=self.name == "DOMA")
            for version in (expected, actual)
        )
        definitions = definition_of(expected.object), definition_of(actual.object)
        if None in definitions:
            raise UnsupportedError(f"The definition of {entry.ref} cannot be read.")
        line = getattr(definitions[1], "type_line", None)
        comparison.types(whole_of(entry).model_copy(update={"line": line}), wanted, found)
        return comparison.verdict()

    def too_new(self, obj: AbapObject, release: str) -> Iterable[Reason]:
        for used, line in _types_in(definition_of(obj)):
            first = _FIRST_RELEASES.get(used.name, release) if used.built_in else release
            yield from needs_release(obj, f"The type {used}", first, release, line)

    def stub(self, reference: AbapObject, seed: AbapObject | None) -> AbapObject:
        """There is no behaviour to take away, and the rest of the contract may need a field that the seed lacks."""
        return seed if seed and _signature(seed) == _signature(reference) else reference


class FieldListType(DictionaryObjectType):
    """A table or a structure."""

    def differences(self, entry: ContractEntry, expected: Version, actual: Version) -> Iterable[Reason]:
        wanted, found = (Dictionary(v.neighbours, v.outlines).fields(entry.name) for v in (expected, actual))
        if wanted is None or found is None:
            raise UnsupportedError(f"The fields of {entry.ref} cannot be told: its source or an include is unknown.")
        comparison = Comparison()
        comparison.fields(entry, "field", wanted, _with_client_named_as_in(wanted, found))
        return comparison.verdict()


def _with_client_named_as_in(wanted: list[Field], found: list[Field]) -> list[Field]:
    """ABAP SQL knows the client field by its place and type, whatever it is called."""
    if all(fields and fields[0].key and fields[0].type.kind == "CLNT" for fields in (wanted, found)):
        return [Field(wanted[0].name, found[0].type, True, found[0].line), *found[1:]]
    return found


def _types_in(definition: Definition | None) -> Iterator[tuple[DataType, int]]:
    if isinstance(definition, TableDefinition):
        yield from ((field.type, field.line) for field in definition.fields)
    elif definition:
        yield definition.type, definition.type_line


def _signature(obj: AbapObject) -> Hashable:
    definition = definition_of(obj)
    if isinstance(definition, TableDefinition):
        return tuple((field.name, field.type, field.key) for field in definition.fields)
    return definition and _without_lines(definition.model_dump(include={"type", "primary_key", "secondary_keys"}))


def _without_lines(value: object) -> Hashable:
    if isinstance(value, dict):
        return tuple((key, _without_lines(part)) for key, part in value.items() if key not in ("line", "type_line"))
    return tuple(map(_without_lines, value)) if isinstance(value, tuple) else str(value)
