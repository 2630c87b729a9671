"""The one place where users' files become text."""

import codecs
from pathlib import Path
from typing import Final

from abap_system._errors import InputError

MAX_FILE_BYTES: Final = 1_000_000


def normalize_newlines(text: str) -> str:
    """The text without a byte order mark, and with LF at each line's end."""
    # CR CR LF comes of converting a file for Windows twice.
    return text.removeprefix("\ufeff").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, max_bytes: int = MAX_FILE_BYTES) -> str:
    """Read UTF-8, or UTF-16 that has a byte order mark. Raises `InputError` for anything else."""
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise InputError.at(path, f"cannot be read: {error.strerror}") from error
    if len(data) > max_bytes:
        raise InputError.at(path, f"is larger than the limit of {max_bytes:,} bytes")
    encoding = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = normalize_newlines(data[: error.start].decode(encoding)).count("\n") + 1
        raise InputError.at(path, f"is not valid {encoding.upper()}; save it as UTF-8", line) from error
    if "\0" in text:
        raise InputError.at(path, "is not a text file; save it as UTF-8", text.count("\n", 0, text.index("\0")) + 1)
    # DOS tools end a file with Ctrl-Z, and a tool that is blind to a byte order mark adds a second one.
    if (body := text.rstrip()).endswith("\x1a"):
        text = body.rstrip("\x1a")
    return normalize_newlines(text.lstrip("\ufeff"))
