"""A folder of tasks. A task arrives in it whole or not at all, and never in the place of another."""

import json
import re
import secrets
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Final, TypeVar

import yaml
from pydantic import BaseModel

from abap_system import InputError, read_text

StoredT = TypeVar("StoredT", bound=BaseModel)

_MAX_STORED_BYTES: Final = 500_000_000
_SHIPPED_IDS: Final = 95
"""G0001 to G0095 are the shipped suite's, whichever of them this installation has."""


def write_files(folder: Path, files: Mapping[str, str]) -> None:
    for name, text in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode(errors="replace"))


def put_task(target: Path, files: Mapping[str, str]) -> None:
    """Raises `InputError` if the place is taken."""
    target.parent.mkdir(parents=True, exist_ok=True)
    # No reader of tasks looks into a folder whose name starts with a dot.
    staged = target.with_name(f".{target.name}.{secrets.token_hex(4)}.partial")
    try:
        write_files(staged, files)
        if any(path.name.lower() == target.name.lower() and not _is_empty(path) for path in target.parent.iterdir()):
            raise InputError.at(target, "exists already, and is not overwritten")
        # Should another command get there first, this fails: a folder with content cannot be renamed over.
        staged.rename(target)
    finally:
        shutil.rmtree(staged, ignore_errors=True)


def next_free_id(folders: Iterable[Path], taken: Iterable[str] = ()) -> str:
    """The one after the highest `Gnnnn` that is taken, or that names something in these folders."""
    names = [*taken, *(path.name for folder in folders if folder.is_dir() for path in folder.iterdir())]
    numbers = (int(name[1:]) for name in names if re.fullmatch(r"[Gg][0-9]{4,9}", name))
    return f"G{max([_SHIPPED_IDS, *numbers]) + 1:04}"


def _is_empty(path: Path) -> bool:
    return path.is_dir() and not any(path.iterdir())


def work_folder(tasks: Path) -> Path:
    """Where the replies and the rejected bundles are: beside the folder of tasks, so that it holds only tasks."""
    folder = tasks.resolve()
    return folder.parent / f"{folder.name}.taskgen"


def as_yaml(settings: Mapping[str, object]) -> str:
    return yaml.safe_dump(dict(settings), sort_keys=False, default_flow_style=None, width=120, allow_unicode=True)


def as_json(value: BaseModel) -> str:
    # As ASCII, because a model can send text that is not valid Unicode.
    return json.dumps(value.model_dump(), indent=1, default=str) + "\n"


def store(path: Path, value: BaseModel) -> None:
    """The file appears whole or not at all."""
    partial = path.with_name(f".{path.name}.{secrets.token_hex(4)}.partial")
    write_files(path.parent, {partial.name: as_json(value)})
    partial.replace(path)


def read_stored(path: Path, kind: type[StoredT]) -> StoredT:
    """Raises `InputError`."""
    try:
        content = json.loads(read_text(path, _MAX_STORED_BYTES))
        if isinstance(content, dict) and (version := content.get("format_version", 1)) != 1:
            raise InputError.at(path, f"has format version {version}, and this release reads 1. Upgrade abap-eval.")
        return kind.model_validate(content)
    except (ValueError, RecursionError) as error:
        cause = " ".join(str(error).split()[:25])
        raise InputError.at(path, f"is damaged: {cause}") from error
