"""What the installed plugins provide."""

import inspect
import traceback
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from importlib import metadata
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import pluggy

from abap_eval._errors import InfrastructureError, NoScoreError
from abap_eval._hooks import PROJECT, Hooks
from abap_system import InputError, SystemUnavailableError
from abaplint_bridge import BridgeError

if TYPE_CHECKING:
    from abap_eval._agent import Agent
    from abap_eval._craft_checks import CraftCheck
    from abap_eval._mutators import Mutator
    from abap_eval._object_types import ObjectType, ObjectTypes
    from abap_eval._providers import Provider
    from abap_eval._scorers import Judge, Scorer
    from abap_eval._workbench import SystemOpener

EntryT = TypeVar("EntryT")


class Catalog(Generic[EntryT]):
    """The things of one kind, by name."""

    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.plugin_of: dict[str, str] = {}
        self._entries: dict[str, EntryT] = {}

    def __getitem__(self, name: str) -> EntryT:
        """Raises `InputError`, which lists the names that there are."""
        if name not in self._entries:
            from abap_eval._yaml import did_you_mean

            known = sorted(self._entries)
            advice = did_you_mean(name, known) or "."
            raise InputError(f"There is no {self.kind} {name!r}{advice} Installed: {', '.join(known) or 'none'}.")
        return self._entries[name]

    def __iter__(self) -> Iterator[EntryT]:
        return iter(self._entries.values())

    def _add(self, name: str, entry: EntryT, plugin: str) -> None:
        if name in self.plugin_of:
            self._entries.pop(name, None)  # Nobody can tell which of the two a task means.
            raise ValueError(f"the {self.kind} {name} is already registered by {self.plugin_of[name]}")
        self._entries[name], self.plugin_of[name] = entry, plugin


class Plugins:
    def __init__(self, extra: Iterable[object] = (), *, installed: bool = True) -> None:
        """Load the installed plugins, and these modules or objects too. A hook is called once its answer is needed."""
        self._failures: dict[str, str] = {}
        self._manager = pluggy.PluginManager(PROJECT)
        self._manager.add_hookspecs(Hooks)
        entry_points = metadata.entry_points(group=PROJECT) if installed else ()
        for entry_point in sorted(entry_points, key=lambda entry: entry.name):
            try:
                self._manager.register(entry_point.load(), entry_point.name)
            except (Exception, SystemExit) as error:  # A stranger's broken plugin must not take the rest down.
                self._fail(entry_point.name, error)
        for plugin in extra:
            self._manager.register(plugin, getattr(plugin, "__name__", type(plugin).__name__))

    @cached_property
    def handlers(self) -> "Catalog[ObjectType]":
        return self._catalog("object type", "register_object_types")

    @cached_property
    def craft_checks(self) -> "Catalog[CraftCheck]":
        return self._catalog("craft check", "register_craft_checks")

    @cached_property
    def mutators(self) -> "Catalog[Mutator]":
        return self._catalog("mutator", "register_mutators")

    @cached_property
    def agents(self) -> "Catalog[Provider[Agent]]":
        return self._catalog("agent", "register_agents")

    @cached_property
    def systems(self) -> "Catalog[Provider[SystemOpener]]":
        return self._catalog("system", "register_systems")

    @cached_property
    def scorers(self) -> "Catalog[Provider[Scorer]]":
        return self._catalog("scorer", "register_scorers")

    @cached_property
    def judges(self) -> "Catalog[Provider[Judge | None]]":
        return self._catalog("judge", "register_judges")

    @cached_property
    def suites(self) -> list[Path]:
        """The folders in which a task's id is looked up: ./tasks, and then those that plugins ship."""
        return [Path("tasks"), *(path for paths in self.call("register_suites").values() for path in paths)]

    @cached_property
    def object_types(self) -> "ObjectTypes":
        from abap_eval._object_types import ObjectTypes

        return ObjectTypes(self.handlers)

    @property
    def failures(self) -> Mapping[str, str]:
        """Each plugin that did not load or whose hook raised, with the cause."""
        _ = self._catalogs(), self.suites
        return self._failures

    def system(self, name: str | None = None) -> "Provider[SystemOpener]":
        """The system of this name, or the default one. Raises `InputError`."""
        return self.systems[name or next((provider.name for provider in self.systems if provider.default), "default")]

    def create(self, provider: "Provider[EntryT]", options: Mapping[str, object] | None = None) -> EntryT:
        """`options` may hold those of other providers too. Raises `InputError` for some that cannot work."""
        own = provider.options.out_of(options or {})
        try:
            return provider.create(own, self)
        except (InputError, NoScoreError, SystemUnavailableError, BridgeError):
            raise
        except Exception as error:
            raise InfrastructureError(f"{provider.name} cannot be made. {self._blame(error)}") from error

    def call(self, hook: str, **arguments: object) -> Mapping[str, list[Any]]:
        """Call a hook on each plugin apart, so that one which raises can be named. Returns what each one gave."""
        answers = {}
        for implementation in getattr(self._manager.hook, hook).get_hookimpls():
            try:
                answer = implementation.function(*(arguments[name] for name in implementation.argnames))
                answers[implementation.plugin_name] = list(answer or ())
            except (Exception, SystemExit) as error:
                self._fail(implementation.plugin_name, error)
        return answers

    def _catalogs(self) -> list[Catalog[Any]]:
        return [self.agents, self.systems, self.scorers, self.judges, self.craft_checks, self.handlers, self.mutators]

    def _catalog(self, kind: str, hook: str) -> Catalog[Any]:
        catalog: Catalog[Any] = Catalog(kind)
        for plugin, entries in self.call(hook).items():
            for entry in entries:
                try:
                    catalog._add(entry.name, entry, plugin)
                except (AttributeError, ValueError) as error:
                    self._fail(plugin, error)
        return catalog

    def _blame(self, error: Exception) -> str:
        """The error, with the last plugin whose package it passed through."""
        modules = ((name, inspect.getmodule(plugin)) for name, plugin in self._manager.list_name_plugin())
        plugin_of = {module.__name__.partition(".")[0]: name for name, module in modules if module}
        passed = (frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_tb(error.__traceback__))
        plugins = [plugin_of[package] for module in passed if (package := module.partition(".")[0]) in plugin_of]
        cause = f"{type(error).__name__}: {error}"
        return f"The plugin {plugins[-1]} failed: {cause}" if plugins else cause

    def _fail(self, plugin: str, error: BaseException) -> None:
        self._failures[plugin] = f"{type(error).__name__}: {error}"
