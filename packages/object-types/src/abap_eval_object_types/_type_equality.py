"""Whether two resolved types mean the same, and how to spell one in a message."""

import re
from typing import Final

from abaplint_bridge import AbapType, TableKey

_ANY_DATA: Final = AbapType(kind="data_ref", target=AbapType(kind="data"))
_CLASS_NAME: Final = re.compile(r"OBJECT|(CL|CX|IF)_\w+")


def same_type(one: AbapType, other: AbapType) -> bool | None:
    """None where the answer lies in a standard type whose definition is not known here."""
    one, other = _resolve(one), _resolve(other)
    if "unresolved" in (one.kind, other.kind):
        if one == other and one.name:
            return True
        return False if {_is_reference(one), _is_reference(other)} == {True, False} else None
    if one.kind in ("object_ref", "enum"):
        return (one.kind, one.name) == (other.kind, other.name)
    if _shape(one) != _shape(other):
        return False
    pairs = [(a, b) for (_, a), (_, b) in zip(one.components, other.components, strict=True)]
    pairs += [(one.target, other.target)] if one.target and other.target else []
    found = {same_type(*pair) for pair in pairs}
    return False if False in found else None if None in found else True


def spell(abap_type: AbapType) -> str:
    match abap_type:
        case AbapType(kind="structure"):
            return "{" + ", ".join(f"{name.lower()} {spell(part)}" for name, part in abap_type.components) + "}"
        case AbapType(kind="table", target=AbapType() as line):
            keys = "".join(f" WITH {_spell_key(key)}" for key in abap_type.keys)
            return f"{abap_type.keys[0].access.upper()} TABLE OF {spell(line)}{keys}"
        case AbapType(kind="data_ref", target=AbapType() as target):
            return f"REF TO {spell(target)}"
        case AbapType(kind="object_ref"):
            return f"REF TO {abap_type.name}"
        case AbapType(kind="unresolved" | "enum"):
            return abap_type.name or "an unknown type"
    if abap_type.kind.isupper():
        sizes = ",".join(str(size) for size in (abap_type.length, abap_type.decimals) if size)
        return f"{abap_type.kind}({sizes})" if sizes else abap_type.kind
    length = f" LENGTH {abap_type.length}" if abap_type.length else ""
    return abap_type.kind + length + (f" DECIMALS {abap_type.decimals}" if abap_type.decimals else "")


def _spell_key(key: TableKey) -> str:
    if not key.fields:
        return "EMPTY KEY" if key.empty else "DEFAULT KEY"
    name = "" if key.name == "PRIMARY_KEY" else f" {key.name.lower()} ({key.access}) COMPONENTS"
    return f"{'UNIQUE' if key.unique else 'NON-UNIQUE'} KEY{name} {' '.join(key.fields).lower()}"


def _is_reference(abap_type: AbapType) -> bool | None:
    if abap_type.kind == "unresolved":
        return (abap_type.name or "").startswith("REF TO ") or None
    return abap_type.kind.endswith("_ref")


def _shape(abap_type: AbapType) -> object:
    names = [name for name, _ in abap_type.components]
    return abap_type.kind, abap_type.length, abap_type.decimals, names, set(abap_type.keys)


def _resolve(abap_type: AbapType) -> AbapType:
    """What the name alone tells of a reference type."""
    if abap_type.kind == "data_ref" and abap_type.target and abap_type.target.kind == "any":
        return _ANY_DATA
    if abap_type.kind != "unresolved" or not (abap_type.name or "").startswith("REF TO "):
        return abap_type
    target = (abap_type.name or "").removeprefix("REF TO ")
    if target == "DATA":
        return _ANY_DATA
    return AbapType(kind="object_ref", name=target) if _CLASS_NAME.fullmatch(target) else abap_type
