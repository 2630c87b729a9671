"""How ADT names types, objects and places, which shows through in the replies of servers."""

import re
from collections.abc import Sequence
from typing import Any, Final, cast
from urllib.parse import quote, unquote

from abap_mcp_client._dialect import FailureError
from abap_system import INCLUDES, CheckResult, Include, Located, Message, ObjectInfo, ObjectRef

_ROOT: Final = "/sap/bc/adt"
_KINDS: Final = {
    "CLAS": ("CLAS/OC", "/oo/classes"),
    "INTF": ("INTF/OI", "/oo/interfaces"),
    "PROG": ("PROG/P", "/programs/programs"),
    "FUNC": ("FUGR/FF", "/functions/groups/{}/fmodules"),
    "FUGR": ("FUGR/F", "/functions/groups"),
    "TABL": ("TABL/DT", "/ddic/tables"),
    "STRU": ("TABL/DS", "/ddic/structures"),
    "DTEL": ("DTEL/DE", "/ddic/dataelements"),
    "DOMA": ("DOMA/DD", "/ddic/domains"),
    "TTYP": ("TTYP/DA", "/ddic/tabletypes"),
    "DDLS": ("DDLS/DF", "/ddic/ddl/sources"),
    "DCLS": ("DCLS/DL", "/acm/dcl/sources"),
    "DDLX": ("DDLX/EX", "/ddic/ddlx/sources"),
    "SRVD": ("SRVD/SRV", "/ddic/srvd/sources"),
    "DDLA": ("DDLA/ADF", "/ddic/ddla/sources"),
    "MSAG": ("MSAG/N", "/messageclass"),
}
_BY_ADT_TYPE: Final = {adt_name: name for name, (adt_name, _) in _KINDS.items()}
# A view's entity, a table's settings and a group's includes are listed beside the object that they belong to.
_SHADOWS: Final = ("STOB", "TABT", "FUGR/I")


def adt_type(object_type: str) -> str:
    return _KINDS[object_type][0] if object_type in _KINDS else object_type


def uri_of(ref: ObjectRef, function_group: str | None = None, include: Include | None = None) -> str:
    """Of the object, or with `include` of that source. Raises `FailureError`."""
    if ref.object_type not in _KINDS:
        raise FailureError("unsupported", f"This client cannot address an object of type {ref.object_type}.")
    group, name = (quote(text, safe="").lower() for text in (function_group or "", ref.name))
    source = "" if include is None else "/source/main" if include == "main" else f"/includes/{include}"
    return f"{_ROOT}{_KINDS[ref.object_type][1].format(group)}/{name}{source}"


def place_of(uri: str) -> Located:
    """As much as the URI tells."""
    path, _, fragment = uri.lower().partition("#")
    for object_type, (_, collection) in _KINDS.items():
        if found := re.search(rf"{_ROOT}{collection.format('[^/]+')}/([^/?]+)(?:/includes/(\w+))?", path):
            start = re.search(r"start=(\d{1,9})(?:,(\d{1,9}))?", fragment)
            return Located(
                object_type=object_type,
                name=unquote(found[1]),
                include=cast(Include, found[2]) if found[2] in INCLUDES else "main",
                line=(int(start[1]) or None) if start else None,
                column=int(start[2]) + 1 if start and start[2] else None,
            )
    return Located()


def place_in(entry: Any) -> Located:
    """Of a message, finding or stack entry. Numbers come as text, and 0 stands for none."""
    uri = next((entry[key] for key in ("location", "href", "uri") if isinstance(entry.get(key), str)), "")
    known = place_of(uri)
    include = entry.get("includeType") or entry.get("include")
    # Beside `href`, an activation's `line` only counts the messages.
    line = known.line or (None if "href" in entry else int(entry.get("line") or 0) or None)
    column = known.column or int(entry.get("column") or 0) or None
    return known.model_copy(
        update={"line": line, "column": column} | ({"include": include} if include in INCLUDES else {})
    )


def group_of(uri: str) -> str | None:
    group = re.search(r"/functions/groups/([^/]+)/fmodules/", uri, re.IGNORECASE)
    return unquote(group[1]) if group else None


def hit(name: str, kind: str, uri: str, description: str = "", package: str | None = None) -> ObjectInfo | None:
    """A search hit; None for one that is no object of its own. `kind` is ADT's type, with or without its slash."""
    kind = kind.upper()
    if kind.startswith(_SHADOWS):
        return None
    place = place_of(uri)
    # Some releases add the kind of object to the name, in brackets.
    name = name.partition(" (")[0].strip().upper()
    by_uri = place.object_type if place.name == name else None
    object_type = _BY_ADT_TYPE.get(kind) or by_uri or ("INCL" if kind == "PROG/I" else kind.partition("/")[0])
    return ObjectInfo(
        object_type=object_type, name=name, description=description, package=package, function_group=group_of(uri)
    )


def checked(messages: Sequence[Message], *, activated: bool | None = None) -> CheckResult:
    """What a check or an activation with these messages comes to."""
    errors = [message for message in messages if message.severity == "error"]
    if not errors:
        return CheckResult(messages=tuple(messages))
    error = next((error for error in errors if error.line), errors[0])
    where = f" in {error.ref}" * bool(error.ref) + f", line {error.line}" * bool(error.line)
    text = f"Syntax error{where}: {error.message}"
    return CheckResult.failure("rejected", text, activated=activated, messages=tuple(messages))
