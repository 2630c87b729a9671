"""The files in a user's folder, without what editors and file managers leave there."""

from pathlib import Path
from typing import Final

from abap_system._errors import InputError

_MAX_ENTRIES: Final = 20_000
_MAX_DEPTH: Final = 30
_LITTER: Final = ("thumbs.db", "desktop.ini", "__macosx")
_LITTER_ENDINGS: Final = (".bak", ".old", ".orig", ".rej", ".swp", ".tmp", "~", "#")


def list_entries(folder: Path) -> list[Path]:
    """The files and folders at any depth, sorted. Links are followed, and broken ones listed. Raises `InputError`."""
    found: list[Path] = []
    pending: list[tuple[Path, tuple[Path, ...]]] = [(folder, ())]
    while pending:
        current, above = pending.pop()
        if (real := current.resolve()) in above:
            continue
        if len(above) > _MAX_DEPTH:
            raise InputError.at(folder, f"has folders nested more than {_MAX_DEPTH} deep")
        try:
            for path in current.iterdir():
                if _is_litter(path):
                    continue
                found.append(path)
                if len(found) > _MAX_ENTRIES:
                    raise InputError.at(folder, f"holds more than {_MAX_ENTRIES:,} files and folders")
                if path.is_dir():
                    pending.append((path, (*above, real)))
        except OSError as error:
            raise InputError.at(current, f"cannot be read: {error.strerror}") from error
    return sorted(found)


def _is_litter(path: Path) -> bool:
    name = path.name.lower()
    # The folder of a namespace may end in `#`, as the files that Emacs saves by itself do.
    return name.startswith(".") or name in _LITTER or (name.endswith(_LITTER_ENDINGS) and not path.is_dir())
