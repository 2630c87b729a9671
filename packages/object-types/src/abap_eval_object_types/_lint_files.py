"""Showing objects to abaplint, which learns a dictionary type from abapGit XML."""

from collections.abc import Collection, Iterable
from typing import Final
from xml.sax.saxutils import escape

from abap_eval import Version
from abap_eval_object_types._dictionary import Dictionary
from abap_system import DICTIONARY_TYPES, Message, to_files
from abaplint_bridge import AbapType, Program, Rule

# abaplint has the wrong ABAP type, or none, for the names on the left.
_READ_AS: Final = {
    "UNIT": "CHAR",
    "ACCP": "NUMC",
    **dict.fromkeys(("DF16_DEC", "DF16_RAW"), "DECFLOAT16"),
    **dict.fromkeys(("DF34_DEC", "DF34_RAW"), "DECFLOAT34"),
}
_IMPLIED_LENGTHS: Final = {"UNIT": 3, "ACCP": 6, "FLTP": 16}
_ACCESS: Final = {"sorted": "S", "hashed": "H"}


def tags(**content: object) -> str:
    """XML elements with these texts, but for the empty ones."""
    return "".join(f"<{tag}>{escape(str(text))}</{tag}>" for tag, text in content.items() if text)


def abapgit_xml(values: str) -> str:
    namespace = 'xmlns:asx="http://www.sap.com/abapxml"'
    return f"<abapGit><asx:abap {namespace}><asx:values>{values}</asx:values></asx:abap></abapGit>"


def file_stem(name: str) -> str:
    return name.lower().replace("/", "#")


def resolving_program(version: Version, files: dict[str, str] | None = None) -> Program:
    """The version's program and these files, with all that the system has told about the types in it."""
    dictionary = Dictionary(version.neighbours, version.outlines)
    own = (obj.ref for obj in version.neighbours if obj.object_type in DICTIONARY_TYPES)
    refs = [*own, *(outline.ref for outline in version.outlines)] if version.outlines else []
    added = _merged(type_files(ref.name, dictionary.type(ref.name)) for ref in refs if ref.object_type != "DOMA")
    added |= _merged(map(to_files, version.standard_sources))
    return version.program.with_files(added | (files or {})) if added or files else version.program


def parser_messages(file: str, source: str, release: str) -> list[Message]:
    """What abaplint's parser says about a source that stands alone in a file of this name."""
    rule = Rule(name="parser_error" if file.endswith(".abap") else "cds_parser_error")
    issues = Program({file: source}, release).lint([rule])
    return [Message(line=issue.line, column=issue.column, message=issue.message) for issue in issues]


def type_files(name: str, resolved: AbapType, keys: Collection[str] = ()) -> dict[str, str]:
    """The files of the type under this name, and of any type in it that has no name."""
    files: dict[str, str] = {}
    if resolved.kind == "structure":
        rows = (
            tags(FIELDNAME=field, KEYFLAG="X" if field in keys else "") + _use(part, f"{name}__{field}", files)
            for field, part in resolved.components
        )
        header = tags(TABNAME=name, TABCLASS="TRANSP" if keys else "INTTAB")
        ending, values = "tabl", f"<DD02V>{header}</DD02V><DD03P_TABLE>{_each('DD03P', rows)}</DD03P_TABLE>"
    elif resolved.kind == "table" and resolved.target:
        line = _use(resolved.target, f"{name}__LINE", files, "ROWTYPE", "ROWKIND")
        ending, values = "ttyp", _table_type(resolved, tags(TYPENAME=name) + line)
    elif resolved.kind in ("unresolved", "data_ref"):
        ending, values = "dtel", f"<DD04V>{tags(ROLLNAME=name)}{_opaque_element(name, resolved)}</DD04V>"
    else:
        ending, values = "dtel", f"<DD04V>{tags(ROLLNAME=name)}{_built_in(resolved)}</DD04V>"
    return files | {f"{file_stem(name)}.{ending}.xml": abapgit_xml(values)}


def _use(
    resolved: AbapType, spare_name: str, files: dict[str, str], name_tag: str = "ROLLNAME", kind_tag: str = "COMPTYPE"
) -> str:
    """The tags that type a field or a row. The files that they need are added to `files`."""
    if resolved.kind.isupper():
        return _built_in(resolved)
    if target := _referenced(resolved):
        return tags(**{name_tag: target, kind_tag: "R"})
    if resolved.kind not in ("structure", "table"):
        return tags(**{name_tag: _unknown_name(spare_name, resolved), kind_tag: "E"})
    if not resolved.name:
        files |= type_files(spare_name, resolved)
    return tags(**{name_tag: resolved.name or spare_name, kind_tag: "S" if resolved.kind == "structure" else "L"})


def _opaque_element(name: str, resolved: AbapType) -> str:
    target = _referenced(resolved)
    if target and target not in ("DATA", "OBJECT"):
        return tags(DOMNAME=target, REFKIND="R")
    return tags(DOMNAME=_unknown_name(name, resolved), REFKIND="D")


def _referenced(resolved: AbapType) -> str | None:
    name = resolved.name or ""
    return name.removeprefix("REF TO ") if name.startswith("REF TO ") else None


def _unknown_name(spare_name: str, resolved: AbapType) -> str:
    """abaplint takes a name that starts with Z for a mistake, and any other for a standard type that it lacks."""
    name = resolved.name or spare_name
    return f"TYPE OF {name}" if name.startswith(("Z", "Y")) or name == spare_name else name


def _built_in(resolved: AbapType) -> str:
    length = resolved.length or _IMPLIED_LENGTHS.get(resolved.kind)
    return tags(DATATYPE=_READ_AS.get(resolved.kind, resolved.kind), LENG=length, DECIMALS=resolved.decimals)


def _table_type(table: AbapType, header: str) -> str:
    primary, *secondary = table.keys
    header += tags(
        ACCESSMODE=_ACCESS.get(primary.access, "T"),
        KEYDEF="K" if primary.fields else "N" if primary.empty else "D",
        KEYKIND="U" if primary.unique else "N",
    )
    fields = (tags(SECKEYNAME=key is not primary and key.name, KEYFIELD=f) for key in table.keys for f in key.fields)
    keys = (
        tags(SECKEYNAME=key.name, ACCESSMODE=_ACCESS.get(key.access), SECKEYUNIQUE="X" if key.unique else "")
        for key in secondary
    )
    return f"<DD40V>{header}</DD40V><DD42V>{_each('DD42V', fields)}</DD42V><DD43V>{_each('DD43V', keys)}</DD43V>"


def _each(tag: str, contents: Iterable[str]) -> str:
    return "".join(f"<{tag}>{content}</{tag}>" for content in contents)


def _merged(parts: Iterable[dict[str, str]]) -> dict[str, str]:
    return {name: text for files in parts for name, text in files.items()}
