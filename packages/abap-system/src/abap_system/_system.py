"""The one seam between the harness and ABAP."""

from collections.abc import Mapping, Sequence
from typing import Protocol, TypeAlias

from abap_system._model import Model
from abap_system._objects import ObjectRef
from abap_system._requests import ResultT, ToolRequest
from abap_system._results import ToolResult

TableRows: TypeAlias = Mapping[str, Sequence[Mapping[str, str]]]
"""Rows by table name. Values are text, so that no float touches an amount."""


class SystemInfo(Model):
    name: str
    version: str
    shared: bool
    """True if other runs work in the same system. False if each one that is opened starts empty."""


class System(Protocol):
    """An ABAP system. Models reach `call`; the rest is for the harness alone."""

    @property
    def info(self) -> SystemInfo: ...

    def call(self, request: ToolRequest[ResultT], *, key: str | None = None) -> ResultT:
        """Run one tool. `key` is the idempotency key of a mutating call.

        A failure is a result. Only a system that is down raises, with `SystemUnavailableError`.
        """
        ...

    def load_data(self, rows: TableRows) -> ToolResult:
        """Replace the content of the named tables."""
        ...

    def teardown(self, prefix: str) -> Sequence[ObjectRef]:
        """Delete every object whose name starts with the prefix, and return those that are left."""
        ...

    def close(self) -> None: ...
