"""A search by prefix that gets past the result cap.

A reply has no total and no flag, and the server's cap may be lower than the one asked for. But a page that is shorter
than some other page was not cut. Any other is searched again, once for each possible next character.
"""

import contextlib
import string
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from adt_teardown._errors import AdtError, RefusedError
from adt_teardown._session import ROOT, Session
from adt_teardown._xml import CORE, attribute, one_line, parse

_SEARCH: Final = f"{ROOT}/repository/informationsystem/search"
_PAGE: Final = 1000
_MOST_REQUESTS: Final = 20_000
_LONGEST_STEM: Final = 60
_NAME_CHARACTERS: Final = frozenset(string.ascii_uppercase + string.digits + "_/")
_WILDCARDS: Final = frozenset("*+%? ")
_CROWDED_QUERIES: Final = ("CL_*", "*")


@dataclass(frozen=True)
class Hit:
    uri: str
    adt_type: str
    name: str
    package: str


class Search:
    def __init__(self, session: Session) -> None:
        self._session = session
        # No server caps at one, so a single hit needs no proof.
        self._longest_page = 2
        self._cap_probed = False
        self._requests_left = _MOST_REQUESTS

    def starting_with(self, prefix: str, filters: Mapping[str, str] | None = None) -> list[Hit]:
        """Every hit whose name starts with exactly this text. The server may read `_` as any character."""
        self._requests_left = _MOST_REQUESTS
        found: dict[Hit, None] = {}
        stems = [prefix]
        while stems:
            stem = stems.pop()
            page = self._page(f"{stem}*", filters)
            found.update(dict.fromkeys(page))
            if self._may_be_cut(page) and _worth_narrowing(stem, len(prefix), page):
                if len(stem) > _LONGEST_STEM or not any(_fits(stem, hit.name) for hit in page):
                    raise AdtError(f"The search for {prefix}* cannot be narrowed, so its result may be incomplete.")
                if stem:
                    found.update(dict.fromkeys(self._page(stem, filters)))
                seen = {hit.name[len(stem)] for hit in page if len(hit.name) > len(stem)}
                stems += [stem + letter for letter in sorted(_NAME_CHARACTERS | seen - _WILDCARDS, reverse=True)]
        return [hit for hit in found if hit.name.startswith(prefix)]

    def named(self, name: str) -> list[Hit]:
        return [hit for hit in self._page(name) if hit.name == name]

    def _may_be_cut(self, page: list[Hit]) -> bool:
        if self._longest_page <= len(page) < _PAGE and not self._cap_probed:
            # One longer page of anything proves that this one is whole, and saves some forty searches.
            for query in _CROWDED_QUERIES:
                with contextlib.suppress(RefusedError):
                    if len(self._page(query, limit=len(page) + 1)) > len(page):
                        return False
            self._cap_probed = True
        return len(page) >= min(self._longest_page, _PAGE)

    def _page(self, query: str, filters: Mapping[str, str] | None = None, limit: int = _PAGE) -> list[Hit]:
        self._requests_left -= 1
        if self._requests_left < 0:
            raise AdtError(f"The search needs more than {_MOST_REQUESTS} requests. Use a longer prefix.")
        parameters = {"operation": "quickSearch", "query": query, "maxResults": str(limit), **(filters or {})}
        page = read_hits(self._session.get(_SEARCH, accept="application/*", parameters=parameters))
        if len(page) > self._longest_page:
            self._longest_page, self._cap_probed = len(page), False
        return page


def read_hits(body: bytes) -> list[Hit]:
    return [
        Hit(
            uri=one_line(attribute(entry, CORE, "uri")),
            adt_type=one_line(attribute(entry, CORE, "type")).upper(),
            # Some releases add the kind to the name, as in "ZCL_A (Class)".
            name=one_line(attribute(entry, CORE, "name")).partition(" (")[0].upper(),
            package=one_line(attribute(entry, CORE, "packageName")).upper(),
        )
        for entry in parse(body, "objectReferences").iterchildren("{*}objectReference")
    ]


def _fits(stem: str, name: str) -> bool:
    return len(name) >= len(stem) and all(wanted in ("_", letter) for wanted, letter in zip(stem, name, strict=False))


def _worth_narrowing(stem: str, start: int, page: list[Hit]) -> bool:
    """Where `_` matches anything, adding it narrows nothing, and following each would double the work at every step.

    So a stem may hold one `_` that no hit bears out. What hides behind two shows once the others are deleted.
    """
    places = [place for place in range(start, len(stem)) if stem[place] == "_"]
    return any(sum(hit.name[place : place + 1] != "_" for place in places) <= 1 for hit in page)
