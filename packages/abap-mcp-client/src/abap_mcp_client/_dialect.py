"""The seam for servers: a dialect turns a generic request into a server's calls, and its replies into a result.

A dialect only translates. Sessions, repeats, idempotency, reading back after a write, the check for aborted test runs,
resolved dictionary types, seed data and teardown are the same for all, and are done around it.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from pydantic import JsonValue

from abap_mcp_client._link import Link
from abap_system import FailureKind, ToolRequest, ToolResult, ToolSchema

if TYPE_CHECKING:
    from abap_system.serving import Reply
    from adt_teardown import Connection


class FailureError(Exception):
    """Ends a request with a failure of this kind."""

    def __init__(self, kind: FailureKind, error: str, **fields: object) -> None:
        super().__init__(error)
        self.kind: FailureKind = kind
        self.fields = fields

    @classmethod
    def invalid(cls, field: str, rule: str) -> "FailureError":
        return cls("invalid_argument", f"{field}: {rule}", field=field, rule=rule)

    @classmethod
    def unknown(cls, tool: str, result: object) -> "FailureError":
        """A result that cannot be read is neither a success nor the model's fault."""
        return cls("unsupported", f"The result of {tool} has a form that this client does not know: {result!s:.300}")


class Dialect:
    """A subclass has a method for each generic tool that the server can do, named like the tool.

    It gets the request and returns the result, or raises `FailureError`. A tool without a method is `unsupported`.
    An instance serves one workbench, one request at a time. To add a dialect, list it in `_dialects/__init__.py`.
    """

    name: ClassVar[str]
    resolves_types: ClassVar[bool] = False
    """Whether `object_structure` spells the types of dictionary objects and views as the sandbox does."""

    def __init__(
        self, link: Link, tools: Sequence[ToolSchema], *, atc_variant: str | None, adt: "Connection | None"
    ) -> None:
        """`adt` reaches the same system past the server, for a dialect whose server does not tell enough."""
        self.tools = {tool.name: tool for tool in tools}
        self.atc_variant = atc_variant
        """The check variant that the user asks for. If it may not be the one that ran, ATC is `unsupported`."""
        self._link = link

    @classmethod
    def recognises(cls, tool_names: Collection[str]) -> bool:
        raise NotImplementedError

    def is_busy(self, reply: "Reply") -> bool:
        """Whether the server did not run the call, and would a little later."""
        return False

    def answer(self, request: ToolRequest[ToolResult], key: str | None) -> ToolResult:
        """`key` is for servers that know idempotency keys."""
        if not hasattr(self, request.tool):
            raise FailureError("unsupported", f"A server of the dialect {self.name} cannot do {request.tool}.")
        result: ToolResult = getattr(self, request.tool)(request)
        return result

    def send(
        self, tool: str, arguments: Mapping[str, JsonValue], *, changes: bool = False, key: str | None = None
    ) -> "Reply":
        """Call one of the server's tools. A call that `changes` something is not repeated if its reply is lost."""
        if tool not in self.tools:
            raise FailureError("unsupported", f"The server has no tool {tool}.")
        reply = self._link.call(tool, arguments, repeatable=not changes, is_busy=self.is_busy, key=key)
        if self.is_busy(reply):
            raise FailureError("transient", "The server's connection to SAP stayed busy with other calls.")
        return reply
