"""EPOD's lists and reports. As in `epod_replies`, a form that is not known raises."""

from collections.abc import Callable
from typing import Any, Final, Literal

from abap_mcp_client._adt import hit, place_in, place_of
from abap_mcp_client._dialects.epod_replies import first
from abap_system import (
    INCLUDES,
    AtcFinding,
    AtcResult,
    Coverage,
    Dump,
    Include,
    Member,
    ObjectInfo,
    ObjectRef,
    Usage,
    parse_xml,
)

_PRIORITIES: Final[dict[str, Literal[1, 2, 3]]] = {"1": 1, "2": 2, "3": 3, "4": 3}
_VISIBILITIES: Final = ("public", "protected", "private")


def hits(data: Any) -> list[ObjectInfo | None]:
    """None for a hit that is no object of its own, and still takes a place on the page."""
    return [_hit(entry) for entry in _entries(data, "results", "objects")]


def inactive(data: Any) -> tuple[ObjectInfo, ...]:
    """A part of a class is listed under a URI within that class. An entry may also hold only a transport."""
    infos = []
    for entry in _entries(data, "objects", "inactiveObjects", "results"):
        if ref := place_of(entry.get("uri") or "").ref:
            infos.append(ObjectInfo(**ref.model_dump()))
        elif entry["name"] and (info := _hit(entry)):
            infos.append(info)
    return tuple(dict.fromkeys(infos))


def includes(data: Any) -> tuple[Include, ...]:
    said = " ".join(map(str, _entries(data, "includes"))).lower()
    return tuple(name for name in INCLUDES if name == "main" or name in said)


def members(data: Any) -> tuple[Member, ...]:
    entries = [data] if isinstance(data, dict) and "name" in data and "members" not in data else None
    return tuple(
        Member(
            name=entry["name"],
            kind=first(entry, "kind", "type"),
            visibility=seen if (seen := str(entry.get("visibility")).lower()) in _VISIBILITIES else None,  # type: ignore[arg-type]
            declaration=entry.get("declaration") or entry.get("signature"),
        )
        for entry in entries or _entries(data, "members", "elements")
    )


def usages(data: Any) -> tuple[Usage, ...]:
    if isinstance(data, str):
        root = parse_xml(data)
        if not str(root.tag).endswith("usageReferenceResult"):
            raise ValueError
        nodes = [{str(k).rpartition("}")[2]: v for k, v in n.attrib.items()} for n in root.iter("{*}referencedObject")]
        # A node without this only groups others.
        uris = [str(node["uri"]) for node in nodes if node.get("usageInformation")]
    else:
        uris = [entry["uri"] for entry in _entries(data, "references", "usages", "results")]
    return tuple(dict.fromkeys(Usage(**dict(found)) for found in map(place_of, uris) if found.ref))


def table(data: Any) -> tuple[tuple[str, ...], tuple[tuple[str, ...], ...]]:
    columns = tuple(column if isinstance(column, str) else column["name"] for column in _entries(data, "columns"))
    rows = (row if isinstance(row, list) else [row[name] for name in columns] for row in _entries(data, "rows"))
    return columns, tuple(tuple("" if value is None else str(value) for value in row) for row in rows)


def dumps(data: Any) -> tuple[Dump, ...]:
    def dump(entry: Any) -> Dump:
        program = str(entry.get("objectName") or entry.get("program") or "")
        # Without its name, the proxy could not tell whose dump it is.
        name = program.partition("=")[0].removeprefix("SAPL") or first(entry, "name")
        text = entry.get("shortText") or entry.get("title") or ""
        return Dump(name=name, runtime_error=first(entry, "runtimeError", "error"), message=text)

    return tuple(map(dump, _entries(data, "dumps", "results")))


def atc(data: Any) -> AtcResult:
    details = data if isinstance(data, dict) else {}
    if "TOOL_FAILURE" in str(details.get("infos")) or details.get("objectSetIsComplete") in (False, "false"):
        raise ValueError
    findings = (
        AtcFinding(
            **dict(place_in(entry)),
            priority=_PRIORITIES[str(entry["priority"])],
            check=entry.get("checkTitle") or entry["checkId"],
            message=first(entry, "message", "messageTitle"),
        )
        for entry in _entries(data, "findings")
    )
    return AtcResult(variant=details.get("variant") or details.get("checkVariant"), findings=tuple(findings))


def coverage(data: Any) -> Callable[[ObjectRef], tuple[Coverage, ...]]:
    """Of each object, or else of the one that was asked about."""
    found = data["coverage"]
    if isinstance(found, list):
        measured = tuple(_coverage(place_of(entry["uri"]).ref, entry) for entry in found)
        return lambda _: measured
    whole = _coverage(ObjectRef(object_type="", name=""), found)
    return lambda ref: (whole.model_copy(update=ref.model_dump()),)


def _coverage(ref: Any, entry: Any) -> Coverage:
    counts = first(entry, "statement", "statements")
    return Coverage(**ref.model_dump(), statements=int(counts["total"]), executed=int(counts["executed"]))


def _hit(entry: Any) -> ObjectInfo | None:
    package = entry.get("packageName") or entry.get("package")
    return hit(entry["name"], entry["type"], entry.get("uri") or "", entry.get("description") or "", package)


def _entries(data: Any, *keys: str) -> list[Any]:
    """A list, bare or under one of these keys."""
    entries = data if isinstance(data, list) else first(data, *keys)
    if not isinstance(entries, list):
        raise TypeError
    return entries
