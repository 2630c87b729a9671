"""A task's folder, file by file."""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Final, Literal

from abap_eval import TaskFile, read_yaml
from abap_system import (
    AbapObject,
    Definition,
    DefinitionError,
    XmlError,
    fill_prefix,
    list_entries,
    read_definition,
    read_text,
)
from abap_taskgen._reading.abap import Statement, statements
from abap_taskgen._reading.cds import CdsSource

PREFIX: Final = "Z0PREFX_"
"""Stands for `{{P}}` while sources are read, so that each name has the length that it has in a run."""

Part = Literal["seed", "reference", "hidden", "faulty"]

_SOURCE_NAME: Final = re.compile(r"([\w#]+)\.([a-z][a-z0-9]{3})\.((?:[\w#.]+\.)?(?:abap|xml|ddic|asd\w+|srvdsrv))")


@dataclass(frozen=True, eq=False)
class Source:
    path: str
    """Within the task's folder."""
    part: Part
    file_type: str
    """As in the file's name, so TABL for a structure and FUGR for a function module."""
    name: str
    ending: str
    text: str

    @cached_property
    def statements(self) -> list[Statement]:
        return statements(self.text) if self.ending.endswith("abap") else []

    @cached_property
    def cds(self) -> CdsSource:
        return CdsSource(self.text)

    @cached_property
    def definition(self) -> Definition | None:
        """Of a dictionary object that can be read."""
        if self.file_type in ("TABL", "DTEL", "DOMA", "TTYP"):
            with suppress(DefinitionError, XmlError):
                return read_definition(
                    AbapObject(object_type=self.file_type, name=self.name, sources={"main": self.text})
                )
        return None


class TaskFiles:
    """Samples are left out, since they may be wrong on purpose. Raises `InputError` if a file cannot be read."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        found = (path.relative_to(folder).as_posix() for path in list_entries(folder) if not path.is_dir())
        self._paths = {path.lower(): path for path in found}
        self.settings_path = self._paths.get("task.yaml", "task.yaml")
        self.settings = read_yaml(folder / self.settings_path, TaskFile)
        spec = _normal(self.settings.spec or "spec.md")
        self.spec_path = self._paths.get(spec, spec)
        self.spec = self._read(self.spec_path) if spec in self._paths else ""
        self.sources = [source for path in self._paths.values() if (source := self._source(path))]

    @property
    def is_implemented(self) -> bool:
        return self.settings.expected_outcome == "implement"

    @property
    def views(self) -> list[Source]:
        return [source for source in self.sources if source.file_type == "DDLS" and source.ending != "xml"]

    def in_part(self, *parts: Part) -> list[Source]:
        return [source for source in self.sources if source.part in parts]

    def settings_line(self, *texts: str) -> int:
        """The line of `task.yaml` that has the last of these texts, each looked for after the one before."""
        content = self._read(self.settings_path).upper()
        position = 0
        for text in texts:
            position = max(position, content.find(fill_prefix(text, PREFIX).upper(), position))
        return content.count("\n", 0, position) + 1

    def _read(self, path: str) -> str:
        return fill_prefix(read_text(self.folder / path), PREFIX)

    def _source(self, path: str) -> Source | None:
        part = next((part for folder, part in self._parts if path.lower().startswith(f"{folder}/")), None)
        return source_of(path, part, self._read(path)) if part and _name_parts(path) else None

    @cached_property
    def _parts(self) -> list[tuple[str, Part]]:
        """The innermost folder comes first."""
        settings = self.settings
        parts: list[tuple[str, Part]] = [
            (_normal(settings.seed.faulty_reference or "seed/ref_faulty"), "faulty"),
            (_normal(settings.seed.objects or "seed"), "seed"),
            (_normal(settings.hidden_tests or "hidden"), "hidden"),
            ("reference", "reference"),
            ("faulty", "faulty"),
        ]
        return sorted(parts, key=lambda entry: -len(entry[0]))


def source_of(path: str, part: Part, text: str) -> Source | None:
    """None unless the file is named like abapGit's."""
    named = _name_parts(path)
    return Source(path, part, named[2].upper(), PREFIX + named[1].upper(), named[3], text) if named else None


def shown(text: str) -> str:
    """The text with `{{P}}` again, as the task has it."""
    return re.sub(PREFIX, "{{P}}", text, flags=re.IGNORECASE)


def _name_parts(path: str) -> re.Match[str] | None:
    return _SOURCE_NAME.fullmatch(fill_prefix(PurePosixPath(path).name, "").lower())


def _normal(path: str) -> str:
    return PurePosixPath(path.replace("\\", "/").lower()).as_posix()
