import re
from collections.abc import Iterator
from typing import Final

from abap_system import TableDefinition, max_name_length
from abap_taskgen._checks._check import Check, Finding
from abap_taskgen._corpus import Corpus
from abap_taskgen._reading.abap import SIGNATURES, Word
from abap_taskgen._reading.files import PREFIX, Source, TaskFiles

_LONGEST: Final = 30
_DECLARATIONS: Final = (*SIGNATURES, "CLASS", "INTERFACE", "DATA", "CLASS-DATA", "TYPES", "CONSTANTS", "ALIASES")
_LIMITS: Final = dict.fromkeys(_DECLARATIONS, _LONGEST) | {"PARAMETERS": 8, "PARAMETER": 8, "SELECT-OPTIONS": 8}


def _find(files: TaskFiles, corpus: Corpus) -> Iterator[Finding]:
    for source in files.sources:
        reported = set()
        for name, limit in _names(source):
            if len(name.text) > limit and name.text not in reported:
                reported.add(name.text)
                counted = f" with the {len(PREFIX)} of the prefix" if PREFIX in name.text else ""
                text = (
                    f"the name {name.text} is too long: {len(name.text)} characters{counted}, and the limit is {limit}"
                )
                yield Finding(source.path, name.line, text)


def _names(source: Source) -> Iterator[tuple[Word, int]]:
    table = source.definition if isinstance(source.definition, TableDefinition) else None
    object_type = "STRU" if table and table.kind == "structure" else source.file_type
    line = source.text.count("\n", 0, max(0, source.text.upper().find(source.name))) + 1
    yield Word(source.name, line), max_name_length(object_type)
    for field in table.fields if table else ():
        yield Word(field.name, field.line), _LONGEST
    for statement in source.statements:
        # A redefinition of an interface's method has two names in one word.
        if statement.keyword in _LIMITS and re.fullmatch(r"[\w/]+", statement.name.text):
            yield statement.name, _LIMITS[statement.keyword]
        if statement.keyword in SIGNATURES:
            yield from ((name, _LONGEST) for name in statement.parameters)
    if source.file_type == "DDLS":
        yield from ((element.name, _LONGEST) for element in source.cds.elements)
        yield from ((parameter[0], _LONGEST) for parameter in source.cds.parameters)
        if sql_name := source.cds.annotation("ABAPCATALOG.SQLVIEWNAME"):
            yield sql_name._replace(text=sql_name.text.strip("'").upper()), max_name_length("TABL")


CHECK = Check(
    "name_length",
    "Names fit SAP's limits, and `{{P}}` counts as 8 characters. So after `{{P}}` a table has at most 8 characters, a "
    "message class 12, a function group 18 and any other object 22. Methods (test methods too), parameters, types and "
    "fields have at most 30, and the fields of a selection screen 8.",
    "Shorten the name wherever it occurs, also in file names.",
    _find,
)
