"""A table or structure from abapGit's XML to the DDL that ADT shows for it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Final

from abap_system._dictionary.built_in import WITH_DECIMALS
from abap_system._dictionary.definitions import DefinitionError
from abap_system._dictionary.records import Record

_ENHANCEMENT: Final = {
    "1": "NOT_EXTENSIBLE",
    "2": "EXTENSIBLE_CHARACTER",
    "3": "EXTENSIBLE_CHARACTER_NUMERIC",
    "4": "EXTENSIBLE_ANY",
}
_MAINTENANCE: Final = {"X": "ALLOWED", "N": "NOT_ALLOWED"}
_FOREIGN_KEY_TYPES: Final = {"KEY": "KEY", "REF": "NON_KEY", "TEXT": "TEXT_KEY"}
_INCLUDE: Final = re.compile(r"\.INCLU(?:DE|-(?P<suffix>\w+))")
_FIELDS: Final = "DD03P_TABLE/DD03P"
_KEYS: Final = "DD08V_TABLE/DD08V"
_KEY_PAIRS: Final = "DD05M_TABLE/DD05M"

_ByField = dict[str, defaultdict[str, list[Record]]]
"""For each of those three paths, its records by the name of their field."""


def table_xml_to_ddl(source: str) -> str:
    """Raises `DefinitionError`."""
    header = Record.header(source, "DD02V")
    _refuse_what_ddl_lacks(header)
    is_table = header.name("TABCLASS") == "TRANSP"
    lines = [
        f"@EndUserText.label : {_literal(header.text('DDTEXT'))}",
        f"@AbapCatalog.enhancement.category : #{_ENHANCEMENT.get(header.text('EXCLASS'), 'NOT_CLASSIFIED')}",
    ]
    if is_table:
        lines += [
            f"@AbapCatalog.tableCategory : #{'GLOBAL_TEMPORARY' if header.flag('IS_GTT') else 'TRANSPARENT'}",
            f"@AbapCatalog.deliveryClass : #{header.name('CONTFLAG') or 'A'}",
            f"@AbapCatalog.dataMaintenance : #{_MAINTENANCE.get(header.name('MAINFLAG'), 'RESTRICTED')}",
        ]
    # Older files also list the fields that an include or a substructure brings along.
    rows = [row for row in header.siblings(_FIELDS) if not row.number("DEPTH") + row.number("ADMINFIELD")]
    fields = {path: _by_field(header, path) for path in (_FIELDS, _KEYS, _KEY_PAIRS)}
    width = max((len(_label(row)) for row in rows), default=0)
    body = [f"  {line}" for row in rows for line in _field_lines(row, fields, width)]
    opening = f"define {'table' if is_table else 'structure'} {_name(header, 'TABNAME')} {{"
    return "\n".join([*lines, opening, "", *body, "", "}", ""])


def _refuse_what_ddl_lacks(header: Record) -> None:
    category = header.name("TABCLASS")
    if category in ("APPEND", "POOL", "CLUSTER", "VIEW"):
        cause = f"The table category {category} is not supported"
        raise DefinitionError(cause, header.line("TABCLASS"), unsupported=True)
    if category not in ("TRANSP", "INTTAB"):
        raise DefinitionError("<TABCLASS> must be TRANSP (a table) or INTTAB (a structure)", header.line("TABCLASS"))
    for index in header.siblings("DD12V/DD12V"):
        if index.flag("UNIQUEFLAG"):
            raise DefinitionError("A unique secondary index is not supported", index.line(), unsupported=True)


def _field_lines(row: Record, fields: _ByField, width: int) -> Iterator[str]:
    ending = " not null" if row.flag("NOTNULL") else ""
    if include := _INCLUDE.fullmatch(row.name("FIELDNAME")):
        suffix = f" with suffix {include['suffix'].lower()}" if include["suffix"] else ""
        start = f"{_label(row):{width}} : " if row.name("GROUPNAME") else _label(row)
        yield f"{start}include {_name(row, 'PRECFIELD')}{suffix}{ending};"
        return
    data_type = row.type("ROLLNAME", "COMPTYPE")
    spelling = str(data_type)
    if data_type.built_in and data_type.name in WITH_DECIMALS and not data_type.decimals:
        spelling = spelling.replace(")", ",0)")
    if data_type.built_in and row.text("DDTEXT"):
        yield f"@EndUserText.label : {_literal(row.text('DDTEXT'))}"
    if row.name("REFFIELD"):
        meaning = "quantity.unitOfMeasure" if _is_quantity(row, fields) else "amount.currencyCode"
        yield f"@Semantics.{meaning} : '{_name(row, 'REFTABLE')}.{_name(row, 'REFFIELD')}'"
    for key in fields[_KEYS][row.name("FIELDNAME")]:
        if key_type := _FOREIGN_KEY_TYPES.get(key.name("FRKART")):
            yield f"@AbapCatalog.foreignKey.keyType : #{key_type}"
    yield f"{_label(row):{width}} : {spelling}{ending}{_foreign_key(row, fields)};"


def _is_quantity(row: Record, fields: _ByField) -> bool:
    """The XML does not say whether a field with a data element is an amount or a quantity; its unit's name may."""
    units = fields[_FIELDS][row.name("REFFIELD")][:1]
    types = {record.name("DATATYPE") for record in (row, *units)}
    if types & {"QUAN", "UNIT", "CURR", "CUKY"}:
        return bool(types & {"QUAN", "UNIT"})
    names = " ".join([row.name("REFFIELD"), *(unit.name("ROLLNAME") for unit in units)])
    return re.search("UNIT|UOM|MEINS|MSEHI|VRKME|GEWEI", names) is not None


def _by_field(header: Record, path: str) -> defaultdict[str, list[Record]]:
    found = defaultdict(list)
    for record in header.siblings(path):
        found[record.name("FIELDNAME")].append(record)
    return found


def _foreign_key(row: Record, fields: _ByField) -> str:
    keys = fields[_KEYS][row.name("FIELDNAME")]
    if not keys or keys[0].name("CHECKTABLE") in ("", "*"):
        return ""
    pairs = [
        f"{_name(pair, 'CHECKFIELD')} = {_name(pair, 'FORTABLE')}.{_name(pair, 'FORKEY')}"
        for pair in fields[_KEY_PAIRS][row.name("FIELDNAME")]
        if pair.name("FORKEY") and pair.name("CHECKFIELD")
    ]
    where = "\n      where " + "\n        and ".join(pairs) if pairs else ""
    return f"\n    with foreign key {_name(keys[0], 'CHECKTABLE')}{where}"


def _label(row: Record) -> str:
    name = _name(row, "GROUPNAME" if _INCLUDE.fullmatch(row.name("FIELDNAME")) else "FIELDNAME")
    return f"key {name}" if row.flag("KEYFLAG") else name


def _name(record: Record, tag: str) -> str:
    return record.name(tag).lower()


def _literal(text: str) -> str:
    return "'" + " ".join(text.split()).replace("\\", "\\\\").replace("'", "''") + "'"
