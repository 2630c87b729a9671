"""The hooks. A plugin is a module in the entry-point group `abap_eval` whose functions carry `@hookimpl`.

Every hook is called on all plugins. Two plugins cannot register the same name.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Final

import pluggy

if TYPE_CHECKING:
    from abap_eval._agent import Agent
    from abap_eval._craft_checks import CraftCheck
    from abap_eval._mutators import Mutator
    from abap_eval._object_types import ObjectType
    from abap_eval._providers import Provider
    from abap_eval._result import Result
    from abap_eval._scorers import Judge, Scorer
    from abap_eval._workbench import SystemOpener
    from abap_eval.cli import Shell

PROJECT: Final = "abap_eval"
hookimpl: Final = pluggy.HookimplMarker(PROJECT)
_hookspec: Final = pluggy.HookspecMarker(PROJECT)


class Hooks:
    @_hookspec
    def register_object_types(self) -> "Iterable[ObjectType]":
        """Called once, at first need. A model may create the types that have a handler."""
        return ()

    @_hookspec
    def register_craft_checks(self) -> "Iterable[CraftCheck]":
        """Called once, at first need. A task names these checks with `custom:`."""
        return ()

    @_hookspec
    def register_mutators(self) -> "Iterable[Mutator]":
        """Called once, at first need. `mutation check` applies all of them."""
        return ()

    @_hookspec
    def register_agents(self) -> "Iterable[Provider[Agent]]":
        """Called once, at first need. `--agent` takes these names."""
        return ()

    @_hookspec
    def register_systems(self) -> "Iterable[Provider[SystemOpener]]":
        """Called once, at first need. `--system` takes these names. A run opens a system for each workbench."""
        return ()

    @_hookspec
    def register_scorers(self) -> "Iterable[Provider[Scorer]]":
        """Called once, at first need. A scorer is named after the `expected_outcome` that it scores."""
        return ()

    @_hookspec
    def register_judges(self) -> "Iterable[Provider[Judge | None]]":
        """Called once, at first need. A provider makes None unless its options ask for it; the first judge wins."""
        return ()

    @_hookspec
    def register_suites(self) -> Iterable[Path]:
        """Called once, at first need. Each folder holds task folders, which commands then find by id."""
        return ()

    @_hookspec
    def register_commands(self, shell: "Shell") -> None:
        """Called once, when the `abap-eval` command starts. Add commands with `shell.command` or `shell.defer`."""

    @_hookspec
    def run_finished(self, result: "Result") -> None:
        """Called after each run, scored or not, once it is torn down and its folder is complete."""
