"""Objects from and to abapGit's files."""

import re
from collections import defaultdict
from pathlib import Path
from typing import Final

from abap_system._dictionary import DICTIONARY_TYPES
from abap_system._dictionary.files import read_dictionary_object
from abap_system._errors import InputError
from abap_system._folders import list_entries
from abap_system._function_groups import function_file_name, read_function_group
from abap_system._message_classes import messages_of
from abap_system._objects import INCLUDES, AbapObject, Include, ObjectRef
from abap_system._text import read_text
from abap_system._xml import XmlError, parse_xml

_PLACEHOLDER: Final = re.compile(r"\{\{[Pp]\}\}")
_FILE_NAME: Final = re.compile(r"(?P<name>[\w#]+)\.(?P<type>[a-z][a-z0-9]{3})\.(?P<ending>[\w#.]+)", re.ASCII)

_CLASS_ENDINGS: Final[dict[Include, str]] = {
    "main": "abap",
    "definitions": "locals_def.abap",
    "implementations": "locals_imp.abap",
    "macros": "macros.abap",
    "testclasses": "testclasses.abap",
}
_MAIN_ENDINGS: Final = {
    "DDLS": "asddls",
    "DCLS": "asdcls",
    "DDLX": "asddlxs",
    "SRVD": "srvdsrv",
    "TABL": "ddic",
    "STRU": "ddic",
    "DOMA": "xml",
    "DTEL": "xml",
    "TTYP": "xml",
    "MSAG": "xml",
}
_TYPES_WITH_ABAP_SOURCE: Final = ("CLAS", "INTF", "PROG")
_NOT_OBJECTS: Final = ("DEVC",)
_SOURCE_SUFFIXES: Final = (".abap", ".ddic", ".asddls", ".asdcls", ".asddlxs", ".srvdsrv")
_PROSE_SUFFIXES: Final = (".md", ".txt", ".log", ".yaml", ".yml")
_MISNAMED_XML: Final = re.compile(r"\.(tabl|dtel|doma|ttyp|msag|fugr|prog|clas)\b.*\.xml(\.txt)?$")
_MAX_FOLDER_BYTES: Final = 50_000_000


def fill_prefix(text: str, prefix: str) -> str:
    """Put the prefix where the text has `{{P}}`."""
    return _PLACEHOLDER.sub(lambda _: prefix, text)


def file_name(ref: ObjectRef, include: Include = "main", prefix: str = "") -> str:
    """abapGit's name for the file that holds this include, without the prefix."""
    name = ref.name.removeprefix(prefix.upper()).lower().replace("/", "#")
    file_type = "tabl" if ref.object_type == "STRU" else ref.object_type.lower()
    return f"{name}.{file_type}.{_ending(ref.object_type, include)}"


def to_files(obj: AbapObject, prefix: str = "") -> dict[str, str]:
    """The object's files, name to text. `prefix` is dropped from the names, and stays in the texts."""
    if obj.object_type in ("FUGR", "FUNC"):
        return {function_file_name(obj, prefix): source for source in obj.sources.values()}
    return {file_name(obj.ref, include, prefix): source for include, source in obj.sources.items()}


def read_folder(folder: Path, prefix: str = "", *, skip: Path | None = None) -> list[AbapObject]:
    """The objects in a folder and below it. `prefix` goes before each name and replaces `{{P}}` in the texts.

    Files that are not named like abapGit's (a README, a report) are passed over, and so is all below `skip`.
    Raises `InputError`.
    """
    if not folder.is_dir():
        raise InputError.at(folder, "is not a folder")
    groups: dict[ObjectRef, dict[str, Path]] = defaultdict(dict)
    size = 0
    for path in list_entries(folder):
        if skip in path.parents or (match := _name_parts(path)) is None:
            continue
        if (size := size + path.stat().st_size) > _MAX_FOLDER_BYTES:
            raise InputError.at(folder, f"holds more than {_MAX_FOLDER_BYTES:,} bytes of sources")
        ref = ObjectRef(object_type=match["type"], name=prefix + match["name"].replace("#", "/"))
        if (twin := groups[ref].setdefault(match["ending"], path)) != path:
            raise InputError.at(path, f"holds the same part of {ref} as {twin}")
    return [obj for ref, paths in groups.items() for obj in _read_objects(ref, paths, prefix)]


def _name_parts(path: Path) -> re.Match[str] | None:
    """None for what is no part of an object. To pass over a source would change a score, so that is an error."""
    name = _PLACEHOLDER.sub("", path.name).lower()
    match = None if name.endswith(_PROSE_SUFFIXES) else _FILE_NAME.fullmatch(name)
    is_source = name.removesuffix(".txt").rstrip().endswith(_SOURCE_SUFFIXES)
    if match is None:
        if (is_source or _MISNAMED_XML.search(name)) and not path.is_dir():
            raise InputError.at(path, "is not named like an abapGit file, such as name.clas.abap")
    elif not path.exists():
        raise InputError.at(path, "is a link that leads nowhere")
    elif not path.is_file():
        if is_source or name.endswith(".xml"):
            raise InputError.at(path, "is not a file")
        return None
    return match


def _ending(object_type: str, include: Include) -> str:
    return _CLASS_ENDINGS[include] if object_type == "CLAS" else _MAIN_ENDINGS.get(object_type, "abap")


def _read_objects(ref: ObjectRef, paths: dict[str, Path], prefix: str) -> list[AbapObject]:
    if ref.object_type in _NOT_OBJECTS:
        return []
    texts = {ending: fill_prefix(read_text(path), prefix) for ending, path in paths.items()}
    if ref.object_type == "FUGR":
        return read_function_group(ref.name, paths, texts, prefix)
    obj = _read_object(ref, paths, texts)
    if ref.object_type == "MSAG":
        try:
            messages_of(obj)
        except XmlError as error:
            raise InputError.at(next(iter(paths.values())), str(error), error.line) from error
    return [obj]


def _read_object(ref: ObjectRef, paths: dict[str, Path], texts: dict[str, str]) -> AbapObject:
    description = _description(paths["xml"], texts["xml"]) if "xml" in texts else ""
    includes: tuple[Include, ...] = INCLUDES if ref.object_type == "CLAS" else ("main",)
    known = {_ending(ref.object_type, include): include for include in includes}
    sources = {include: texts[ending] for ending, include in known.items() if ending in texts}
    if ref.object_type in _TYPES_WITH_ABAP_SOURCE:
        for ending, path in paths.items():
            if ending not in known and (ending.endswith("abap") or not (sources or "xml" in texts)):
                raise InputError.at(path, f"is no part of a {ref.object_type}; the endings are {', '.join(known)}")
    elif not sources:
        sources = {"main": next((text for ending, text in texts.items() if ending != "xml"), texts.get("xml", ""))}
    obj = AbapObject(object_type=ref.object_type, name=ref.name, sources=sources, description=description)
    if "xml" in texts and ref.object_type in _TYPES_WITH_ABAP_SOURCE:
        obj = obj.model_copy(update={"text_elements": _text_elements(texts["xml"]) or None})
    return read_dictionary_object(obj, paths) if ref.object_type in DICTIONARY_TYPES else obj


def _description(path: Path, text: str) -> str:
    try:
        return next((found.text or "" for found in parse_xml(text).iter("DESCRIPT", "STEXT")), "")
    except XmlError as error:
        raise InputError.at(path, str(error), error.line) from error


def _text_elements(xml: str) -> dict[str, str]:
    items = parse_xml(xml).iterfind(".//TPOOL/item")
    keys = ((item, {"I": item.findtext("KEY"), "R": "TITLE"}.get(item.findtext("ID") or "")) for item in items)
    return {key.upper(): item.findtext("ENTRY") or "" for item, key in keys if key}
