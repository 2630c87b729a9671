"""From a line of an object's source to its line in a file.

They differ where a function module's signature comes from XML, and where a function group has several includes.
"""

import difflib
from collections.abc import Sequence
from pathlib import Path

from abap_mutation._source import PLACEHOLDER, Source
from abap_system import InputError, file_name, fill_prefix, list_entries, read_text, to_files


class Files:
    def __init__(self, root: Path | None, parts: Sequence[str] = ("",)) -> None:
        """`parts` are the folders below `root` that hold the sources. Of two files of one name, the first counts."""
        self._lines: dict[str, list[str]] = {}
        self._places: dict[Source, dict[int, tuple[str, int]]] = {}
        self._paths: dict[str, Path] = {}
        self._root = root or Path()
        below = [path for path in list_entries(root) if path.is_file()] if root else []
        for part in parts:
            for path in below:
                if part in ("", path.relative_to(self._root).parts[0].lower()):
                    self._paths.setdefault(fill_prefix(path.name, "").lower(), path)

    def text_of(self, file: str) -> str:
        """With each text symbol as the source has it, so that a mutant's columns fit."""
        return "\n".join(self._lines[file])

    def locate(self, source: Source, line: int) -> tuple[str, int]:
        if source not in self._places:
            self._places[source] = self._match(source)
        if line in self._places[source]:
            return self._places[source][line]
        name = name_of(source)
        self._lines[name] = source.lines
        return name, line

    def _match(self, source: Source) -> dict[int, tuple[str, int]]:
        name = name_of(source)
        stem = name.partition(".fugr.")[0] + ".fugr."
        names = [n for n in self._paths if n.startswith(stem) and n.endswith(".abap")]
        runs = []
        for path in (
            self._paths[n] for n in (names if source.object.object_type == "FUGR" else [name]) if n in self._paths
        ):
            try:
                lines = read_text(path).split("\n")
            except InputError:
                continue
            file = path.relative_to(self._root).as_posix()
            self._lines.setdefault(file, lines)
            for tag, start, end, own_start, own_end in _opcodes(lines, source.lines):
                if tag in ("equal", "replace") and end - start == own_end - own_start:
                    runs.append((tag == "equal", end - start, file, start, own_start))
        places = {}
        # The longest run of equal lines has the last word.
        for _, length, file, start, own_start in sorted(runs):
            places.update({own_start + n + 1: (file, start + n + 1) for n in range(length)})
        for own_line, (file, line) in places.items():
            self._lines[file][line - 1] = source.lines[own_line - 1]
        return places


def name_of(source: Source) -> str:
    """The name of the file in a task's folder."""
    if source.object.object_type in ("FUGR", "FUNC"):
        return next(iter(to_files(source.object, PLACEHOLDER)))
    return file_name(source.object.ref, source.include, PLACEHOLDER)


def _opcodes(lines: list[str], others: list[str]) -> Sequence[tuple[str, int, int, int, int]]:
    if lines == others:
        return [("equal", 0, len(lines), 0, len(lines))]
    return difflib.SequenceMatcher(None, lines, others, autojunk=False).get_opcodes()
