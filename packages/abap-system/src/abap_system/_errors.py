from pathlib import Path


class InputError(Exception):
    """Something that the user gave is wrong. The message is complete: show it without a traceback."""

    @classmethod
    def at(cls, path: Path, cause: str, line: int | None = None) -> "InputError":
        return cls(f"{path}:{line}: {cause}" if line else f"{path}: {cause}")


class SystemUnavailableError(Exception):
    """The system cannot be started or reached. This is never the fault of the code under test."""
