"""What a plugin registers to add a craft check, and the code that a check gets."""

import importlib
import pkgutil
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from types import ModuleType

from pydantic import JsonValue

from abap_eval._evidence import TestRun
from abap_eval._object_types import ObjectProgram
from abap_eval._score import Reason
from abap_eval._task import Task
from abap_system import AbapObject, Located
from abaplint_bridge import CallGraph, ParsedFile, SyntaxNode, Token


@dataclass(frozen=True)
class Code:
    """The objects that a check judges, in a program that also holds all that they use."""

    task: Task
    objects: Sequence[AbapObject]
    program: ObjectProgram
    _: KW_ONLY
    used: Sequence[AbapObject] = ()
    """The judged objects, and all that they use, directly or not."""
    hidden: TestRun | None = None
    """The hidden tests, as they ran on the agent's work."""

    @cached_property
    def files(self) -> list[ParsedFile]:
        """The syntax trees of the judged objects."""
        return [file for name, file in self.program.files.items() if name in self._places]

    @cached_property
    def calls(self) -> CallGraph:
        return CallGraph(list(self.program.files.values()))

    def finding(self, at: SyntaxNode | Token, text: str) -> Reason:
        token = at.tokens[0] if isinstance(at, SyntaxNode) else at
        return Reason.at(self.locate(token.file, token.line, token.column) or Located(), text)

    def locate(self, file: str, line: int, column: int | None = None) -> Located | None:
        """A place in one of abaplint's files as a place in an object; None if that object is not being judged."""
        place = self._places.get(file)
        return place and place.model_copy(update={"line": line, "column": column})

    @cached_property
    def _places(self) -> dict[str, Located]:
        judged = {obj.ref for obj in self.objects}
        return {name: place for name, place in self.program.places.items() if place.ref in judged}


@dataclass(frozen=True)
class CraftCheck:
    """What a task names with `custom:`, as a craft check or as a coding standard."""

    name: str
    summary: str
    find: Callable[..., Iterable[Reason]]
    """Gets the delivered production `Code`, and the options by keyword. The check passes if it finds nothing."""
    _: KW_ONLY
    options: Mapping[str, JsonValue] = field(default_factory=dict)
    """The options that a task may set, with their defaults."""
    reads_tests: bool = False
    """For a standard that is about tests: its `Code` also holds the agent's test code."""
    can_tell: Callable[[Code], bool] | None = None
    """For a check that needs what only some systems measure. If it cannot tell, the other checks share its points."""

    @property
    def required_options(self) -> list[str]:
        """Those whose default is an empty text or list: without a value, the check could not fail."""
        return [name for name, default in self.options.items() if default in ("", [])]

    @staticmethod
    def all_in(package: ModuleType) -> list["CraftCheck"]:
        """The `CHECK` of each module in the package whose name does not start with an underscore."""
        names = (module.name for module in pkgutil.iter_modules(package.__path__) if not module.name.startswith("_"))
        return [importlib.import_module(f"{package.__name__}.{name}").CHECK for name in names]
