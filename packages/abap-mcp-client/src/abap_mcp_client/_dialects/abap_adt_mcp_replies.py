"""Reading the replies of `abap-adt-mcp`."""

import json
import re
from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import TYPE_CHECKING, Any, Final, TypeAlias
from urllib.parse import quote

from abap_mcp_client._adt import checked, group_of, place_of
from abap_mcp_client._dialect import FailureError
from abap_mcp_client._errors import ServerError
from abap_system import (
    AtcFinding,
    CheckResult,
    Dump,
    FailureKind,
    Member,
    Message,
    ObjectInfo,
    QueryResult,
    Usage,
)

if TYPE_CHECKING:
    from abap_system.serving import Reply

Records: TypeAlias = Sequence[dict[str, Any]]

_SEVERITIES: Final = {"E": "error", "A": "error", "X": "error", "W": "warning"}
_KINDS_OF_STATUS: Final[dict[int, FailureKind]] = {
    **dict.fromkeys((400, 405, 409, 422), "rejected"),
    **dict.fromkeys((401, 423, 502, 503), "transient"),
    403: "denied",
    404: "not_found",
    504: "timeout",
}
_MEMBER_KINDS: Final = {"M": "method", "A": "attribute", "T": "type", "E": "event", "R": "interface"}


class ActivationError(FailureError):
    def result(self) -> CheckResult:
        lines = re.findall(r"(?m)^\[(\w?)\] (.*) \((\S*)\)$", str(self))
        result = checked([_message(letter, said, uri) for letter, said, uri in lines])
        # With no error to show, it just did not happen. Reading back finds that, and activates again.
        return result.model_copy(update={"activated": result.success})


def failure(error: str) -> FailureError:
    error = re.sub(r"^Error executing tool \w+: ", "", error)
    if error.startswith("401 - Login failed"):
        # The server would try the password again with each call, until SAP locks the user.
        raise ServerError("SAP refuses the log-on of abap-adt-mcp. Check its ABAP_ADT_USER and ABAP_ADT_PASSWORD.")
    if error.startswith("200 - Activation of"):
        return ActivationError("rejected", error)
    if error.startswith("Connection to the SAP system failed") or "CSRF token" in error:
        return FailureError("transient", error)
    if error.startswith("500 - Running ") or "during the save operation" in error:
        return FailureError("rejected", error)
    status = re.match(r"(\d{3}) - ", error)
    return FailureError(_KINDS_OF_STATUS.get(int(status[1]) if status else 0, "unsupported"), error)


def text(reply: "Reply") -> str:
    if reply.is_error:
        raise failure(reply.text)
    return reply.text.replace("\r\n", "\n")


def records(reply: "Reply") -> list[dict[str, Any]]:
    """A list comes as one JSON text for each entry. The form of an empty one depends on the server's SDK."""
    content, place = text(reply).strip(), 0
    found: list[dict[str, Any]] = []
    if content in ("[]", '{"result": []}'):
        return found
    while place < len(content) or not found:
        record, place = json.JSONDecoder().raw_decode(content, place)
        found.append({**record})
        place += content.startswith("\n", place)
    return found


def encoded(name: str) -> str:
    """The server puts names into URIs as they come."""
    return quote(name, safe="")


def objects(hits: Records, query: str) -> list[ObjectInfo]:
    """`_` may have matched any character. A CDS view's entity, an include or a method is no object."""
    infos = (
        info
        for hit in hits
        if (info := _owner(hit["uri"], description=hit.get("description", ""), package=hit.get("packageName")))
        if info.name == hit["name"].upper() and "#" not in hit["uri"] and fnmatchcase(info.name, query)
    )
    return list(dict.fromkeys(infos))


def owners(entries: Records) -> tuple[ObjectInfo, ...]:
    """Includes are listed under longer URIs."""
    return tuple(dict.fromkeys(filter(None, (_owner(entry["uri"]) for entry in entries))))


def members(components: Records) -> tuple[Member, ...]:
    return tuple(
        Member(name=part["name"], kind=_MEMBER_KINDS.get(part["type"][6:7], "other"), visibility=part.get("visibility"))
        for part in components
    )


def usages(uses: Records) -> tuple[Usage, ...]:
    return tuple(
        Usage(**dict(place_of(use["location"] or use["object_uri"])), text=use["code"] or None) for use in uses
    )


def check(entries: Records) -> CheckResult:
    positions = (f"#start={entry['line']},{entry['offset']}" if "line" in entry else "" for entry in entries)
    return checked(
        [_message(e["type"], e["short_text"], e["uri"] + at) for e, at in zip(entries, positions, strict=True)]
    )


def findings(entries: Records) -> tuple[AtcFinding, ...]:
    return tuple(
        AtcFinding(
            **dict(place_of(entry["uri"])) | {"line": entry["line"]},
            priority=min(entry["priority"], 3),
            check=entry["check_title"],
            message=entry["message"],
        )
        for entry in entries
    )


def query(table: dict[str, Any]) -> QueryResult:
    numbers = {column["name"] for column in table["columns"] if column["type"] in ("I", "8", "b", "s")}
    names = tuple(column["name"] for column in table["columns"])
    rows = tuple(tuple(_number(row[n]) if n in numbers else row[n] for n in names) for row in table["rows"])
    more = "There are more rows; raise max_rows or narrow the query" if table["total_rows"] > len(rows) else None
    return QueryResult(columns=names, rows=rows, truncated=more)


def dumps(entries: Records) -> tuple[Dump, ...]:
    return tuple(
        Dump(
            object_type="CLAS" if len(entry["program"]) > 30 else "PROG",
            name=entry["program"][:30].rstrip("=") or None,
            runtime_error=entry["runtime_error"],
            message=entry["short_text"],
        )
        for entry in entries
    )


def _message(letter: str, said: str, uri: str) -> Message:
    return Message.model_validate({**dict(place_of(uri)), "severity": _SEVERITIES.get(letter, "info"), "message": said})


def _owner(uri: str, **details: Any) -> ObjectInfo | None:
    ref = place_of(uri).ref
    return ObjectInfo(**ref.model_dump(), function_group=group_of(uri), **details) if ref else None


def _number(cell: str) -> int | None:
    """ABAP writes the sign last."""
    digits = cell.strip()
    return (-int(digits[:-1]) if digits.endswith("-") else int(digits)) if digits else None
