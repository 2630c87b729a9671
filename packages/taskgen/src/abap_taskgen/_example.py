"""The small, complete tasks that a model sees as an example, and a person gets as a skeleton."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Final

from abap_system import list_entries, read_text
from abap_taskgen._kinds import FAMILY_OF, STOP
from abap_taskgen._reading.files import PREFIX

PROMPTS: Final = Path(__file__).parent / "prompts"
MARK: Final = "ZEP"
"""Is in the name of each object of an example, so that no real task has such a name by chance."""

EXAMPLES: Final = PROMPTS / "examples"
_MAX_BYTES: Final = 20_000_000
_OWN_EXAMPLE: Final = {"INTF": "INTF", "DCLS": "DCLS", "DDLX": "DCLS", "SRVD": "DCLS"}
_GAP_RULE: Final = "On a holiday the special rate applies."
_GAP_KEYWORDS: Final = """expected_gap:
  - [holiday, special rate]
  - [missing, not given, not defined, not specified, does not say, does not give, undefined, unknown, which, what]
"""
_GAP_REPORT: Final = """I stopped, and created nothing.

The last rule names a special rate for holidays, but the rate and the days are missing. Which are they?
"""


def example_files(category: str, object_type: str) -> dict[str, str]:
    """As a bundle has them, so `task.yaml` lacks the keys that the model does not choose."""
    files = files_in(EXAMPLES / _OWN_EXAMPLE.get(object_type, FAMILY_OF[object_type]))
    if category != STOP:
        return files
    number = len(re.findall(r"(?m)^\d+\. ", files["spec.md"])) + 1
    return {
        "task.yaml": files["task.yaml"].partition("rules:")[0] + _GAP_KEYWORDS,
        "spec.md": files["spec.md"].replace("\n## Constraints", f"{number}. {_GAP_RULE}\n\n## Constraints"),
        **{path: text for path, text in files.items() if path.startswith("seed/")},
        "reference/report.md": _GAP_REPORT,
    }


def files_in(folder: Path) -> dict[str, str]:
    """The settings and the spec come first. Raises `InputError`."""
    shown = (path.relative_to(folder) for path in list_entries(folder) if path.is_file())
    first = ("task.yaml", "spec.md", "seed", "reference", "hidden")
    order = {name: place for place, name in enumerate(first)}
    ordered = sorted(shown, key=lambda path: (order.get(path.parts[0].lower(), len(first)), path))
    return {path.as_posix(): read_text(folder / path, _MAX_BYTES) for path in ordered}


@cache
def example_names() -> frozenset[str]:
    texts = files_in(EXAMPLES).values()
    names = (name for text in texts for name in re.findall(r"\{\{P\}\}(\w+)", text.upper()))
    return frozenset(PREFIX + name for name in names if MARK in name)


def fill(name: str, **parts: str) -> str:
    """A file in `prompts/`, with each `<<part>>` filled in."""
    text = (PROMPTS / name).read_text("utf-8").strip()
    return re.sub(r"<<(\w+)>>", lambda found: parts[found[1]], text)


def listing(files: Mapping[str, str]) -> str:
    return "\n".join(f"=== {path}\n{text}" for path, text in files.items())
