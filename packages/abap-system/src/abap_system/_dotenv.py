import io
import os
from pathlib import Path

from abap_system._errors import InputError
from abap_system._text import read_text


def load_dotenv() -> None:
    """Add the variables of ./.env to the environment, which keeps those that it has. Raises `InputError`."""
    if not (path := Path(".env")).is_file():
        return
    from dotenv.parser import parse_stream

    settings = {}
    for entry in parse_stream(io.StringIO(read_text(path))):
        text = entry.original.string
        if entry.error and "=" in text:
            # The line may hold a secret, so it is not shown.
            line = entry.original.line + text.count("\n", 0, len(text) - len(text.lstrip()))
            raise InputError.at(path, "must have the form NAME=value, with quotes that match", line)
        if entry.key and entry.value is not None and "=" not in entry.key:
            settings[entry.key] = entry.value
    for name, value in settings.items():
        os.environ.setdefault(name, value)
