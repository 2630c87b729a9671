"""Users' JSON files, and the version of any file."""

import json
import re
import unicodedata
from pathlib import Path
from typing import Any, Final

from abap_system import InputError, read_text

_MAX_DEPTH: Final = 20
_TOKEN: Final = re.compile(
    r"""(?P<text>"(?:[^"\\\n]++|\\.)*+"?)(?P<colon>\s*+:)?
      | (?P<opening>[\[{]) | (?P<closing>[\]}]) | (?P<constant>NaN|Infinity)""",
    re.VERBOSE,
)
_ESCAPE: Final = re.compile(r"\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f]..)|\\.", re.IGNORECASE)
_LOOKALIKE: Final = re.compile("[\u00a0\u2000-\u200b\u2018-\u201e\u202f\u3000\ufeff]")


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
    text = read_text(path, max_bytes).rstrip() or "{}"
    try:
        _refuse_what_the_parser_lets_pass(text)
        return json.loads(text, **parsers)
    except json.JSONDecodeError as error:
        cause = f"is not valid JSON: {error.msg.removesuffix(' at')}{hidden_character(text[error.pos : error.pos + 1])}"
        raise InputError.at(path, cause, error.lineno) from error
    except ValueError as error:
        raise InputError.at(path, "holds a number with too many digits") from error


def hidden_character(text: str, place: str = "the line") -> str:
    """An addition to an error in this text, if it has a character that passes for a plain one in an editor."""
    found = _LOOKALIKE.search(text)
    return f"; {place} has U+{ord(found[0]):04X}, {unicodedata.name(found[0]).lower()}" if found else ""


def _refuse_what_the_parser_lets_pass(text: str) -> None:
    """It would keep the last of two equal keys, take NaN and half a character, and recurse until the stack is full."""
    keys_by_level: list[set[str]] = [set()]
    for token in _TOKEN.finditer(text):
        cause = None
        if token["opening"]:
            keys_by_level.append(set())
            cause = f"it is nested more than {_MAX_DEPTH} deep" if len(keys_by_level) > _MAX_DEPTH + 1 else None
        elif token["closing"]:
            del keys_by_level[max(1, len(keys_by_level) - 1) :]
        elif token["constant"]:
            cause = f"{token[0]} is not a number"
        elif "\\u" in token[0] and any(escape[1] for escape in _ESCAPE.finditer(token[0])):
            cause = "a \\u escape stands for half a character"
        elif token["colon"]:
            cause = f"the key {token['text'][:80]} is given twice" if token["text"] in keys_by_level[-1] else None
            keys_by_level[-1].add(token["text"])
        if cause:
            raise json.JSONDecodeError(cause, text, token.start())
