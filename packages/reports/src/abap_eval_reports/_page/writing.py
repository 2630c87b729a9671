"""Putting the page together."""

import base64
import gzip
import hashlib
import json
import re
from collections.abc import Iterator, Sequence
from importlib import resources
from pathlib import Path
from typing import Final

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from abap_eval_reports._output import counted, whole_file
from abap_eval_reports._page.overview import Entry, Overview
from abap_eval_reports._page.runs import SharedTexts, run_details
from abap_eval_reports._reading import OnSkip
from abap_eval_reports._report import tables
from abap_eval_reports._report.figures import Report

_ASSETS: Final = resources.files(__package__) / "assets"
_STYLES: Final = ("base.css", "overview.css", "run.css")
_MODULES: Final = ("dom.js", "highlight.js", "code.js", "conversation.js", "run.js", "store.js", "tables.js", "main.js")
_IMPORT: Final = re.compile(r'^import \{[^}]*\} from "\./\w+\.js";\n', re.MULTILINE)
_RUNS_IN_A_BUNDLE: Final = 20
_MOST_RUNS_UNPACKED: Final = 100
"""A small page can be searched with grep. A large one is packed, to be small enough to send."""


def write_page(report: Report, target: Path, warn: OnSkip) -> None:
    """The file appears whole or not at all. Raises `InputError`."""
    with whole_file(target) as file:
        file.writelines(part.encode(errors="replace") for part in _render(report, warn))


def _render(report: Report, warn: OnSkip) -> Iterator[str]:
    environment = Environment(
        loader=PackageLoader(__package__, "assets"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    overview = Overview(report)
    style = "".join((_ASSETS / name).read_text("utf-8") for name in _STYLES)
    # A page of one file cannot import, so the modules share one scope.
    script = "".join(_IMPORT.sub("", (_ASSETS / name).read_text("utf-8")) for name in _MODULES)
    return environment.get_template("page.html").generate(
        report=report,
        overview=overview,
        tables=tables,
        counted=counted,
        style=Markup(style),
        script=Markup(script),
        policy=f"default-src 'none'; base-uri 'none'; form-action 'none'; style-src {_hash(style)}; "
        f"script-src {_hash(script)}",
        index=_embedded([entry.listing(place // _RUNS_IN_A_BUNDLE) for place, entry in enumerate(overview.entries)]),
        bundles=_bundles(overview.entries, warn),
    )


def _bundles(entries: Sequence[Entry], warn: OnSkip) -> Iterator[Markup]:
    """Neighbours are runs of one task, and share most of their texts. Only one bundle is in memory at a time."""
    for start in range(0, len(entries), _RUNS_IN_A_BUNDLE):
        texts = SharedTexts()
        runs = {entry.id: run_details(entry.run, texts, warn) for entry in entries[start : start + _RUNS_IN_A_BUNDLE]}
        bundle = {"texts": texts.all, "runs": runs}
        if len(entries) <= _MOST_RUNS_UNPACKED:
            yield _embedded(bundle)
        else:
            packed = gzip.compress(json.dumps(bundle, separators=(",", ":")).encode(), compresslevel=6, mtime=0)
            yield _embedded(base64.b64encode(packed).decode())


def _embedded(value: object) -> Markup:
    """Without a `<`, nothing in a script element can end it or open a comment."""
    return Markup(json.dumps(value, separators=(",", ":")).replace("<", "\\u003c"))


def _hash(content: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(content.encode()).digest()).decode()}'"
