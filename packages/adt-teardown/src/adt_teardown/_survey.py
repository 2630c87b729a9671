"""Decides what may be deleted. It only reads, and where it cannot tell, the object stays."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Final

from adt_teardown._errors import AdtError, LogonError, RefusedError
from adt_teardown._objects import AdtObject, group_of, is_known_type, is_shadow, rank, recognise, same_uri
from adt_teardown._scope import Scope
from adt_teardown._search import Hit, Search
from adt_teardown._session import Session
from adt_teardown._xml import CORE, attribute, parse

_TEST_NAME: Final = re.compile(r"TEST|(^|_)(L?TCL?|UT)(_|$)")
_COMMENT: Final = re.compile(r'(?m)^\*.*|".*')
_TEST_DEFINITION: Final = re.compile(r"(?i)\bCLASS\s+\S+\s+DEFINITION\b[^.]*\bFOR\s+TESTING\b")


@dataclass(frozen=True)
class Survey:
    """Every object under a prefix."""

    deletable: tuple[AdtObject, ...]
    """In the order of deletion."""
    kept: Mapping[AdtObject, str]
    """Objects that are or may be in the package, each with the reason why deleting it is not safe."""
    elsewhere: tuple[AdtObject, ...]
    """Objects in other packages."""


def survey(session: Session, scope: Scope) -> Survey:
    """Search the system. Raises `AdtError` rather than give a list that it knows to be incomplete."""
    return Surveyor(session, scope).survey()


class Surveyor:
    """Remembers the server's cap and which classes are tests from one survey to the next."""

    def __init__(self, session: Session, scope: Scope) -> None:
        self._session = session
        self._scope = scope
        self._search = Search(session)
        self._is_test: dict[AdtObject, bool] = {}

    def survey(self) -> Survey:
        hits = [hit for hit in self._search.starting_with(self._scope.prefix) if not is_shadow(hit)]
        objects, kept = self._identify(hits)
        elsewhere = [found for found in (*objects, *kept) if found.package not in ("", self._scope.package)]
        kept |= {found: "the system does not tell its package" for found in objects if not found.package}
        ours = [found for found in objects if found.package == self._scope.package]
        kept |= self._groups_to_keep(ours, hits)
        deletable = sorted((found for found in ours if found not in kept), key=self._place)
        in_scope = {found: reason for found, reason in kept.items() if found.package in ("", self._scope.package)}
        return Survey(tuple(deletable), in_scope, tuple(elsewhere))

    def _identify(self, hits: list[Hit]) -> tuple[list[AdtObject], dict[AdtObject, str]]:
        objects: dict[str, AdtObject] = {}
        kept: dict[AdtObject, str] = {}
        for hit in hits:
            if found := recognise(hit, self._session.origin):
                earlier = objects.get(same_uri(found.uri))
                # Of two hits that disagree on the package, the one that keeps the object counts.
                if earlier is None or not earlier.package or found.package not in ("", self._scope.package):
                    objects[same_uri(found.uri)] = found
                continue
            stranger = AdtObject(hit.adt_type, hit.name, hit.uri, hit.package, group_of(hit))
            if is_known_type(hit):
                kept[stranger] = "its URI names another object or another host"
            else:
                kept[stranger] = "objects of this type are not deleted by themselves"
        return [replace(found, package=self._package_of(found, hits)) for found in objects.values()], kept

    def _package_of(self, found: AdtObject, hits: list[Hit]) -> str:
        if found.package:
            return found.package
        if group := found.function_group:
            for hit in hits if group.startswith(self._scope.prefix) else self._search.named(group):
                owner = recognise(hit, self._session.origin) if hit.name == group else None
                if owner and owner.object_type == "FUGR":
                    return self._package_of(owner, hits)
            return ""
        try:
            reference = parse(self._session.get(found.uri, accept="application/*")).find(f"{{{CORE}}}packageRef")
        except LogonError:
            raise
        except AdtError:
            return ""
        return "" if reference is None else attribute(reference, CORE, "name").upper()

    def _groups_to_keep(self, ours: list[AdtObject], hits: list[Hit]) -> dict[AdtObject, str]:
        """A group takes its modules along, and a module's name need not start like its group's."""
        groups = {found.name: found for found in ours if found.object_type == "FUGR"}
        if not groups:
            return {}
        try:
            modules = self._function_modules({hit.name for hit in hits if _is_module(hit)})
        except LogonError:
            raise
        except AdtError as error:
            return dict.fromkeys(groups.values(), f"its function modules cannot be listed: {error}")
        doomed = {found.name for found in ours if found.object_type == "FUNC"}
        return {
            groups[group]: f"it holds the function module {module.name}, which is not to be deleted"
            for module in (*modules, *filter(_is_module, hits))
            if (group := group_of(module)) and group in groups and module.name not in doomed
        }

    def _function_modules(self, expected: set[str]) -> list[Hit]:
        """No search filters by group, and a module may come without a package: so by package, and by namespace."""
        in_package, of_type = {"packageName": self._scope.package}, {"objectType": "FUGR/FF"}
        hits = self._search.starting_with("", in_package | of_type)
        if not hits or not expected <= {hit.name for hit in hits}:
            hits += self._search.starting_with("", in_package)
        namespace = self._scope.prefix[: self._scope.prefix.rfind("/") + 1]
        for start in filter(None, ("Y", "Z", namespace)):
            hits += self._search.starting_with(start, of_type)
        return [hit for hit in hits if _is_module(hit)]

    def _place(self, found: AdtObject) -> tuple[int, bool, str]:
        if found.object_type == "CLAS" and found not in self._is_test:
            self._is_test[found] = self._is_test_class(found)
        return rank(found), not self._is_test.get(found), found.name

    def _is_test_class(self, found: AdtObject) -> bool:
        if _TEST_NAME.search(found.name.removeprefix(self._scope.prefix)):
            return True
        try:
            source = self._session.get(
                f"{found.uri}/source/main", accept="text/plain", parameters={"version": "active"}
            )
        except RefusedError:
            return False
        return bool(_TEST_DEFINITION.search(_COMMENT.sub("", source.decode(errors="replace"))))


def _is_module(hit: Hit) -> bool:
    return "/fmodules/" in hit.uri.lower()
