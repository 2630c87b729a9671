"""Users' JSON files, and the version of any file."""

import json
from pathlib import Path
from typing import Any

from abap_system import InputError, read_text


class LaterFormatError(InputError):
    """A later release wrote the file. It is not damaged, and must stay as it is."""


def of_this_format(content: Any, path: Path) -> Any:
    """The content, unless it has a later `format_version`. Ask before the other fields, which may have changed."""
    version = content.get("format_version") if isinstance(content, dict) else None
    if isinstance(version, int) and version > 1:
        raise LaterFormatError(f"{path}: has format version {version}, and this release reads 1. Upgrade abap-eval.")
    return content


def read_json(path: Path, max_bytes: int = 1_000_000, **parsers: Any) -> Any:
    """A user's JSON file; an empty one is an empty object. Raises `InputError`."""
    try:
        return json.loads(read_text(path, max_bytes).rstrip() or "{}", **parsers)
    except json.JSONDecodeError as error:
        raise InputError.at(path, f"is not valid JSON: {error.msg}", error.lineno) from error
    except RecursionError as error:
        raise InputError.at(path, "is nested too deeply") from error
    except ValueError as error:
        raise InputError.at(path, "holds a number with too many digits") from error
