"""The tools as a model meets them: JSON schemas out, checked arguments in."""

import inspect
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, Final

from pydantic import JsonValue, ValidationError

from abap_system import _requests as requests
from abap_system._model import Model
from abap_system._objects import OBJECT_TYPES
from abap_system._requests import ToolRequest
from abap_system._results import ToolResult

TOOLS: Final[tuple[type[ToolRequest[ToolResult]], ...]] = (
    requests.SearchObject,
    requests.ReadSource,
    requests.ObjectStructure,
    requests.WhereUsed,
    requests.CreateObject,
    requests.WriteSource,
    requests.Activate,
    requests.SyntaxCheck,
    requests.RunUnitTests,
    requests.RunAtc,
    requests.SqlQuery,
    requests.RunClass,
    requests.ShortDumps,
    requests.ElementInfo,
    requests.InactiveObjects,
    requests.PrettyPrint,
    requests.WriteMessage,
)


class ToolSchema(Model):
    name: str
    description: str
    parameters: dict[str, JsonValue]


class Toolbox:
    """A choice of tools, and of the object types that they may create and change."""

    def __init__(
        self,
        tools: Sequence[type[ToolRequest[ToolResult]]] = TOOLS,
        *,
        writable_types: Sequence[str] = OBJECT_TYPES,
    ) -> None:
        self._tools = {tool.tool: tool for tool in tools}
        self._writable_types = tuple(writable_types)
        self._readable_types = tuple(dict.fromkeys((*OBJECT_TYPES, *writable_types)))

    def schemas(self) -> list[ToolSchema]:
        return [_schema(tool, self._types(tool)) for tool in self._tools.values()]

    def parse(self, tool_name: str, arguments: JsonValue) -> ToolRequest[ToolResult] | ToolResult:
        """The checked request, or the failure to send back in its place."""
        tool = self._tools.get(tool_name)
        if tool is None:
            return ToolResult.failure("denied", f"There is no tool {tool_name!r}. Use one of: {', '.join(self._tools)}")
        if not isinstance(arguments, dict):
            return ToolResult.invalid("arguments", "must be a JSON object")
        # Many models send null for an argument that they mean to leave out.
        given = {name: value for name, value in arguments.items() if value is not None}
        for field, value in _object_types_in(given):
            if value not in self._types(tool):
                return ToolResult.invalid(field, f"must be one of {', '.join(self._types(tool))}")
        try:
            return tool.model_validate(given)
        except ValidationError as error:
            return ToolResult.invalid(*_first_fault(error, tool))

    def _types(self, tool: type[ToolRequest[ToolResult]]) -> tuple[str, ...]:
        return self._writable_types if tool.mutating else self._readable_types


def _first_fault(error: ValidationError, tool: type[ToolRequest[ToolResult]]) -> tuple[str, str]:
    # A misspelt argument also shows as a missing one; naming the misspelling helps more.
    fault = min(error.errors(), key=lambda entry: entry["type"] != "extra_forbidden")
    field = ".".join(str(part) for part in fault["loc"]) or "arguments"
    match fault["type"]:
        case "extra_forbidden":
            return field, f"is not an argument of {tool.tool}, which takes: {', '.join(tool.model_fields) or 'none'}"
        case "missing":
            return field, "is required"
        case "tuple_type":
            return field, "must be a list"
        case "model_type":
            return field, "must be a JSON object"
    return field, fault["msg"].replace("Input should", "must").replace("String should", "must")


def _object_types_in(arguments: dict[str, Any]) -> Iterator[tuple[str, JsonValue]]:
    if "object_type" in arguments:
        yield "object_type", arguments["object_type"]
    if isinstance(entries := arguments.get("objects"), list):
        for index, entry in enumerate(entries):
            if isinstance(entry, dict) and "object_type" in entry:
                yield f"objects.{index}.object_type", entry["object_type"]


@cache
def _schema(tool: type[ToolRequest[ToolResult]], object_types: tuple[str, ...]) -> ToolSchema:
    generated = tool.model_json_schema()
    definitions = generated.pop("$defs", {})
    generated.pop("description")

    def plain(node: dict[str, Any]) -> dict[str, Any]:
        """Local servers turn a schema into a grammar, and several stumble over $ref and anyOf."""
        node = dict(node)
        if reference := node.pop("$ref", None):
            node |= definitions[reference.rpartition("/")[2]]
        if choices := node.pop("anyOf", None):
            node |= next(choice for choice in choices if choice.get("type") != "null")
        if "items" in node:
            node["items"] = plain(node["items"])
        if "properties" in node:
            node["properties"] = {
                name: {"type": "string", "enum": list(object_types)} if name == "object_type" else plain(value)
                for name, value in node["properties"].items()
            }
        return {key: value for key, value in node.items() if key != "title" and value is not None}

    return ToolSchema(name=tool.tool, description=inspect.cleandoc(tool.__doc__ or ""), parameters=plain(generated))
