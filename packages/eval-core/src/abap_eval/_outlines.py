"""Asking a system what signatures mean, since scorers cannot."""

import re
from collections.abc import Sequence
from typing import Final, TypeAlias

from abap_eval._evidence import Outline, Outlines, Work
from abap_eval._object_types import ObjectType
from abap_eval._prefix import with_other_prefix
from abap_eval._task import Task, by_ref
from abap_eval._task_file import PLACEHOLDER
from abap_eval._workbench import Lab, Workbench
from abap_system import AbapObject, ObjectRef

_STANDARD_NAME: Final = re.compile(r"[A-X/][A-Z0-9_/]{1,29}")
_MAX_STANDARD_NAMES: Final = 500
_MAX_STANDARD_SOURCES: Final = 20

_Read: TypeAlias = tuple[ObjectType, AbapObject]


class Outliner:
    """Asks once about each standard name and each reference."""

    def __init__(self) -> None:
        self._standard: dict[str, list[Outline]] = {}
        self._sources: dict[ObjectRef, AbapObject | None] = {}
        self._references: dict[str, list[Outline]] = {}

    def outlines(self, lab: Lab, bench: Workbench, task: Task, work: Work, task_digest: str) -> Outlines:
        reference, solution = _behind_contract(lab, task, task.solution), _behind_contract(lab, task, work.objects)
        if task_digest not in self._references:
            self._references[task_digest] = _in_fresh_system(lab, reference, bench.prefix)
        # A system outlines the newest version, and the active one is scored.
        if any(obj.ref in work.inactive for obj in solution):
            own = _with_prefix(_in_fresh_system(lab, solution, bench.prefix), bench.prefix)
        else:
            own = tuple(bench._outline(obj.ref for obj in solution if lab.types[obj.object_type].needs_outline))
        users = [(lab.types[obj.object_type], obj) for obj in (*reference, *solution)]
        owners = self._standard_sources(bench, users)
        return Outlines(
            standard=self._standard_types(lab, bench, [*users, *owners]),
            sources=tuple(obj for _, obj in owners),
            reference=_with_prefix(self._references[task_digest], bench.prefix),
            work=own,
        )

    def _standard_sources(self, bench: Workbench, users: Sequence[_Read]) -> list[_Read]:
        """Each is read on by the handler that led to it, since its own type may have none."""
        found = list(users)
        for handler, user in found:
            for ref in sorted(handler.type_owners(user), key=str):
                if ref not in self._sources and _STANDARD_NAME.fullmatch(ref.name):
                    self._sources[ref] = bench._standard_source(ref)
                owner = self._sources.get(ref)
                if owner and len(found) - len(users) < _MAX_STANDARD_SOURCES and all(owner != obj for _, obj in found):
                    found.append((handler, owner))
        return found[len(users) :]

    def _standard_types(self, lab: Lab, bench: Workbench, users: Sequence[_Read]) -> tuple[Outline, ...]:
        words = dict.fromkeys(name for handler, obj in users for name in sorted(handler.type_names(obj)))
        names = [name for name in words if _STANDARD_NAME.fullmatch(name)][:_MAX_STANDARD_NAMES]
        for name in names:
            if name not in self._standard:
                types = (ref for ref in bench._find(name) if lab.types[ref.object_type].defines_type)
                self._standard[name] = bench._outline(types)
        return tuple(outline for name in names for outline in self._standard[name])


def _behind_contract(lab: Lab, task: Task, objects: Sequence[AbapObject]) -> list[AbapObject]:
    production = lab.types.production_code(objects)
    contract = {entry.ref for entry in task.contract}
    return lab.types.needed_by((obj for obj in production if obj.ref in contract), production)


def _in_fresh_system(lab: Lab, objects: Sequence[AbapObject], prefix: str) -> list[Outline]:
    """With the placeholder for a prefix. Objects that do not activate have none."""
    wanted = [obj for obj in objects if lab.types[obj.object_type].needs_outline]
    if not wanted:
        return []
    with lab.bench(prefix) as bench:
        moved = by_ref(with_other_prefix(obj, prefix, bench.prefix) for obj in lab.types.needed_by(wanted, objects))
        if bench.install(moved.values()):
            return []
        outlines = bench._outline(ref for ref in moved if lab.types[ref.object_type].needs_outline)
        return [with_other_prefix(outline, bench.prefix, PLACEHOLDER) for outline in outlines]


def _with_prefix(outlines: Sequence[Outline], prefix: str) -> tuple[Outline, ...]:
    return tuple(with_other_prefix(outline, PLACEHOLDER, prefix) for outline in outlines)
