"""Function groups from abapGit's files, as ADT shows them: one main source, and each signature in its header."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Final

from lxml import etree

from abap_system._errors import InputError
from abap_system._objects import AbapObject, Include
from abap_system._xml import XmlError, parse_xml

_MODULE: Final = re.compile(r"^[ \t]*FUNCTION\s+[\w/]+", re.IGNORECASE | re.MULTILINE)
_BARE_HEADER: Final = re.compile(rf'({_MODULE.pattern})\s*\.[ \t]*(?:\n\*".*)*', re.IGNORECASE | re.MULTILINE)
_INCLUDE: Final = re.compile(r'^[ \t]*INCLUDE\s+([\w/]+)\s*\.[ \t]*(?:".*)?$', re.IGNORECASE | re.MULTILINE)
_MAX_INCLUDES: Final = 200
_SECTIONS: Final = {"IMPORTING": "IMPORT", "EXPORTING": "EXPORT", "CHANGING": "CHANGING", "TABLES": "TABLES"}


def function_file_name(obj: AbapObject, prefix: str) -> str:
    """The file of a FUNC, or of a FUGR's main source."""
    group, name = (_bare(name, prefix) for name in (obj.function_group or obj.name, obj.name))
    return f"{group}.fugr.{name if obj.object_type == 'FUNC' else f'sapl{group}'}.abap"


def read_function_group(
    name: str, paths: Mapping[str, Path], texts: Mapping[str, str], prefix: str
) -> list[AbapObject]:
    """The group and its modules. A group that only its modules' file names imply has no source."""
    metadata = _metadata(paths["xml"], texts["xml"]) if "xml" in texts else etree.Element("none")
    described = {item.findtext("FUNCNAME", "").upper(): item for item in metadata.iterfind(".//FUNCTIONS/item")}
    own = re.escape(_bare(name, prefix).rpartition("#")[2])
    modules: list[AbapObject] = []
    includes: dict[str, str] = {}
    for ending, text in texts.items():
        if not ending.endswith("abap"):
            continue
        part = ending.removesuffix("abap").rstrip(".")
        if not part or (re.match(rf"(#\w+#)?(sap)?l{own}", part) and not _MODULE.search(text)):
            includes[part] = text
            continue
        module = (prefix + part).upper().replace("#", "/")
        item = described.get(module, etree.Element("none"))
        source = _with_signature(text, item)
        description = item.findtext("SHORT_TEXT", "")
        modules.append(
            AbapObject(
                object_type="FUNC", name=module, sources={"main": source}, description=description, function_group=name
            )
        )
    if len(includes) > _MAX_INCLUDES:
        raise InputError.at(next(iter(paths.values())).parent, f"FUGR {name} has more than {_MAX_INCLUDES} includes")
    sources: dict[Include, str] = {"main": _main_source(includes, prefix)} if includes else {}
    description = metadata.findtext(".//AREAT", "")
    return [AbapObject(object_type="FUGR", name=name, sources=sources, description=description), *modules]


def _bare(name: str, prefix: str) -> str:
    return name.upper().replace(prefix.upper(), "", 1).lower().replace("/", "#")


def _metadata(path: Path, text: str) -> etree._Element:
    try:
        return parse_xml(text)
    except XmlError as error:
        raise InputError.at(path, str(error), error.line) from error


def _main_source(includes: dict[str, str], prefix: str) -> str:
    """Each include stands in place of its INCLUDE statement. Without a main program, the TOP include comes first."""

    def expanded(text: str) -> str:
        return _INCLUDE.sub(lambda found: take(_bare(found[1], prefix), found[0]), text)

    def take(part: str, otherwise: str) -> str:
        return expanded(includes.pop(part)) if part in includes else otherwise

    if main := [part for part in includes if not part or part.rpartition("#")[2].startswith("sapl")]:
        return take(main[0], "")
    ordered = sorted(includes, key=lambda part: (not part.endswith("top"), part))
    return "\n".join(take(part, "") for part in ordered)


def _with_signature(source: str, item: etree._Element) -> str:
    """abapGit's source repeats the signature only as a comment, which gives way to the real one."""
    signature = "".join(f"\n  {line}" for line in _signature_lines(item))
    return _BARE_HEADER.sub(lambda found: f"{found[1]}{signature}.", source, count=1) if signature else source


def _signature_lines(item: etree._Element) -> Iterator[str]:
    sections = {
        keyword: [_parameter(row, keyword) for row in item.iterfind(f"{tag}/*")] for keyword, tag in _SECTIONS.items()
    }
    keyword = "RAISING" if item.findtext("EXCEPTION_CLASSES") == "X" else "EXCEPTIONS"
    sections[keyword] = [
        ("RESUMABLE({})" if row.findtext("IS_RESUMABLE") == "X" else "{}").format(row.findtext("EXCEPTION", "").lower())
        for row in item.iterfind("EXCEPTION/*")
    ]
    for keyword, lines in sections.items():
        if lines:
            yield keyword
            yield from (f"  {line}" for line in lines)


def _parameter(row: etree._Element, section: str) -> str:
    name = row.findtext("PARAMETER", "").lower()
    is_table = section == "TABLES"
    declared = name if is_table or row.findtext("REFERENCE") == "X" else f"VALUE({name})"
    if like := row.findtext("DBFIELD") or row.findtext("DBSTRUCT"):
        typing = f"LIKE {like.lower()}"
    elif type_name := row.findtext("TYP"):
        typing = f"TYPE {'REF TO ' if row.findtext('REF_CLASS') == 'X' else ''}{type_name.lower()}"
    else:
        typing = "TYPE STANDARD TABLE" if is_table else "TYPE any"
    if default := row.findtext("DEFAULT"):
        return f"{declared} {typing} DEFAULT {default}"
    return f"{declared} {typing}{' OPTIONAL' if row.findtext('OPTIONAL') == 'X' else ''}"
