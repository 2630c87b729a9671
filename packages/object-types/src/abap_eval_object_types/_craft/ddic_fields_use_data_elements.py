from collections.abc import Iterable, Iterator
from typing import Final

from abap_eval import Code, CraftCheck, Reason
from abap_eval_object_types._craft._definitions import judged
from abap_eval_object_types._craft._views import finding
from abap_system import AbapObject, ObjectRef, TableDefinition, read_definition

_REFACTORING: Final = "E"


def _find(code: Code) -> Iterator[Reason]:
    for obj, table in judged(code, TableDefinition):
        inherited = _fields(code.task.seed, obj.ref)
        if code.task.category == _REFACTORING:
            inherited &= _fields(code.task.solution, obj.ref)
        for field in table.fields:
            if field.type.built_in and field.type.name != "CLNT" and (field.name, str(field.type)) not in inherited:
                yield finding(obj, field.line, f"{field.name} has the built-in type {field.type}, and so no label")


def _fields(objects: Iterable[AbapObject], ref: ObjectRef) -> set[tuple[str, str]]:
    tables = (read_definition(obj) for obj in objects if obj.ref == ref)
    fields = (field for table in tables if isinstance(table, TableDefinition) for field in table.fields)
    return {(field.name, str(field.type)) for field in fields}


CHECK = CraftCheck("ddic_fields_use_data_elements", "Each new or changed field but the client has a named type", _find)
