"""What the commands write."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from abap_system import InputError


@contextmanager
def whole_file(path: Path) -> Iterator[BinaryIO]:
    """The file appears whole or not at all. A link is followed, and a device is written to. Raises `InputError`."""
    if path.is_dir():
        raise InputError.at(path, "cannot be written: it is a folder")
    target = path.resolve()
    partial = target.with_name(f".{target.name}.{os.getpid()}.partial")
    try:
        if path.exists() and not path.is_file():
            with path.open("wb") as device:
                yield device
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("wb") as file:
            yield file
        partial.replace(target)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError.at(path, f"cannot be written: {error.strerror}") from error
    finally:
        with suppress(OSError):
            partial.unlink()


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
