"""The ADT_ settings of a `.env` file, as python-dotenv reads them. That is not one of the three dependencies."""

import codecs
import re
from pathlib import Path
from typing import Final

from adt_teardown._errors import UsageError

_MAX_BYTES: Final = 1_000_000
_SETTING: Final = re.compile(r"\s*(?:export\s+)?(ADT_\w+)\s*=(.*)")
_QUOTED: Final = re.compile(r"""(["'])((?:\\.|(?!\1)[^\\])*)\1\s*(?:#.*)?""")
_ESCAPE: Final = {"'": re.compile(r"\\[\\']"), '"': re.compile(r"""\\[\\'"abfnrtv]""")}


def read_dotenv(path: Path) -> dict[str, str]:
    if not path.is_file():
        return {}
    settings = {}
    for number, line in enumerate(_lines(path), start=1):
        if not (setting := _SETTING.fullmatch(line)):
            continue
        name, value = setting.groups()
        if quoted := _QUOTED.fullmatch(value.lstrip()):
            settings[name] = _ESCAPE[quoted[1]].sub(
                lambda escape: codecs.decode(escape[0], "unicode_escape"), quoted[2]
            )
        elif value.lstrip().startswith(("'", '"')):
            # A guess at the password could lock the user.
            raise UsageError(f"{path}:{number}: the quotes around {name} do not match.")
        else:
            settings[name] = re.sub(r"\s#.*", "", value).strip()
    return settings


def _lines(path: Path) -> list[str]:
    try:
        if path.stat().st_size > _MAX_BYTES:
            raise UsageError(f"{path}: is larger than the limit of {_MAX_BYTES:,} bytes.")
        content = path.read_bytes()
        text = content.decode("utf-16" if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8")
    except OSError as error:
        raise UsageError(f"{path}: cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise UsageError(f"{path}:{line}: is not valid UTF-8; save it as UTF-8.") from None
    if "\0" in text:
        raise UsageError(f"{path}: is not a text file; save it as UTF-8.")
    # DOS tools end a file with Ctrl-Z.
    return re.split(r"\r\n?|\n", text.lstrip("\ufeff").rstrip().rstrip("\x1a"))
