"""The tools under other names and with other argument shapes, so that a model cannot learn one set by heart."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from typing import Any, Final, NamedTuple

from pydantic import Field, JsonValue

from abap_eval._providers import Options, Provider
from abap_eval._trajectory import ToolCall
from abap_system import Toolbox, ToolResult, ToolSchema

_TOOL_NAMES: Final[Mapping[str, Sequence[str]]] = {
    "search_object": ("find_objects", "repository_search", "lookup_object"),
    "read_source": ("get_source", "fetch_code", "show_source"),
    "object_structure": ("get_outline", "list_members", "describe_object"),
    "where_used": ("find_references", "list_usages", "get_where_used"),
    "create_object": ("new_object", "add_object", "repository_create"),
    "write_source": ("set_source", "update_code", "save_source"),
    "activate": ("activate_objects", "make_active", "run_activation"),
    "syntax_check": ("check_syntax", "check_code", "verify_source"),
    "run_unit_tests": ("run_tests", "abap_unit", "execute_tests"),
    "run_atc": ("atc_check", "check_quality", "run_test_cockpit"),
    "sql_query": ("run_select", "query_data", "data_preview"),
    "run_class": ("execute_class", "run_console_class", "class_run"),
    "short_dumps": ("list_dumps", "runtime_errors", "get_dumps"),
    "element_info": ("describe_member", "get_declaration", "show_signature"),
    "inactive_objects": ("list_inactive", "get_inactive_objects", "pending_objects"),
    "pretty_print": ("format_source", "format_code", "tidy_source"),
    "write_message": ("set_message", "put_message", "save_message"),
}
_ARGUMENT_NAMES: Final[Mapping[str, Sequence[str]]] = {
    "object_type": ("type", "objectType", "kind"),
    "name": ("object_name", "objectName", "identifier"),
    "source": ("code", "content", "source_code"),
    "include": ("part", "section", "include_type"),
    "element": ("member", "member_name", "component"),
    "query": ("search", "expression", "query_text"),
    "max_results": ("limit", "maxResults", "max_hits"),
    "max_rows": ("row_limit", "maxRows", "top"),
    "description": ("title", "short_text", "summary"),
    "function_group": ("group", "functionGroup", "parent_group"),
    "activate": ("and_activate", "auto_activate", "activateAfter"),
    "objects": ("items", "targets", "object_list"),
    "coverage": ("with_coverage", "measure_coverage", "withCoverage"),
}
_WRAPPER_NAMES: Final = (None, None, "object", "target")
_WRAPPED: Final = ("object_type", "name")
_MENTION: Final = re.compile(r"`(\w+)`|\b([a-z]+(?:_[a-z]+)+)\b")

_Path = tuple[str, ...]


class ToolOptions(Options):
    tool_seed: int | None = Field(None, description="Show the tools under other names, drawn for each task and epoch.")


TOOL_OPTIONS: Final = Provider("tools", "How the tools are shown", lambda options, _: options, options=ToolOptions)


class Refusal(NamedTuple):
    """Of a call that does not fit the variant. The result is already in the variant's words."""

    name: str
    """Of the generic tool, if the call names one."""
    result: ToolResult


class ToolVariant:
    """One way to show the tools. The same number always gives the same names."""

    def __init__(self, number: int) -> None:
        self.number = number
        self._tools = {name: self._pick(f"tool {name}", names) for name, names in _TOOL_NAMES.items()}
        self._arguments = {name: self._pick(f"argument {name}", names) for name, names in _ARGUMENT_NAMES.items()}
        self._wrapper = self._pick("shape", _WRAPPER_NAMES)
        self._paths = {schema.name: self._paths_of(schema) for schema in Toolbox().schemas()}

    @classmethod
    def drawn(cls, *seed: object) -> "ToolVariant":
        return cls(_number_from(*seed) % 1_000_000)

    def schema(self, generic: ToolSchema) -> ToolSchema:
        parameters: dict[str, Any] = self._object_schema(generic.parameters, self._paths_of(generic))
        name = self._tools.get(generic.name, generic.name)
        return ToolSchema(name=name, description=self._reworded(generic.description), parameters=parameters)

    def call(self, generic: ToolCall) -> ToolCall:
        """The call as it is made in this variant. What the generic tools do not know stays as it is."""
        arguments = generic.arguments
        if isinstance(arguments, dict) and generic.name in self._paths:
            arguments = self._shown_arguments(arguments, self._paths[generic.name])
        return ToolCall(id=generic.id, name=self._tools.get(generic.name, generic.name), arguments=arguments)

    def result(self, generic_tool: str, result: Mapping[str, JsonValue]) -> dict[str, JsonValue]:
        """The result, with the tools and arguments that it speaks of under this variant's names."""
        shown = dict(result)
        # Other failures quote ABAP code, whose names are not ours to change.
        about_the_call = result.get("kind") in ("invalid_argument", "denied")
        for key in ("error", "rule", "truncated") if about_the_call else ("truncated",):
            if isinstance(text := shown.get(key), str):
                shown[key] = self._reworded(text)
        if isinstance(field := result.get("field"), str):
            shown["field"] = self._field(generic_tool, field)
            if isinstance(error := result.get("error"), str) and error.startswith(f"{field}: "):
                shown["error"] = f"{shown['field']}: {self._reworded(error.removeprefix(f'{field}: '))}"
        return shown

    def generic_call(self, shown: ToolCall, offered: Sequence[ToolSchema]) -> ToolCall | Refusal:
        """The call in the generic tools' words, or its refusal. A generic name is as unknown here as any other."""
        tools = {self._tools.get(schema.name, schema.name): schema for schema in offered}
        if shown.name not in tools:
            cause = f"There is no tool {shown.name!r}. Use one of: {', '.join(tools)}"
            return Refusal("", ToolResult.failure("denied", cause))
        schema = tools[shown.name]
        if not isinstance(shown.arguments, dict):
            return ToolCall(id=shown.id, name=schema.name, arguments=shown.arguments)
        try:
            arguments = self._generic_arguments(shown.arguments, self._paths_of(schema), ())
        except _ShapeError as error:
            field, rule = error.args
            failure = ToolResult.invalid(field, rule)
            return Refusal(schema.name, failure)
        return ToolCall(id=shown.id, name=schema.name, arguments=arguments)

    def _pick(self, what: str, choices: Sequence[Any]) -> Any:
        return choices[_number_from(self.number, what) % len(choices)]

    def _paths_of(self, schema: ToolSchema) -> dict[str, _Path]:
        """Where each generic argument stands in this variant."""
        names = list(_as_dict(schema.parameters["properties"]))
        wraps = self._wrapper and all(name in names for name in _WRAPPED)
        return {
            name: (*([self._wrapper] if wraps and name in _WRAPPED else []), self._arguments.get(name, name))
            for name in names
        }

    @property
    def _entry_paths(self) -> dict[str, _Path]:
        """Of an entry in a list of objects."""
        return {name: (self._arguments[name],) for name in _WRAPPED}

    def _object_schema(self, generic: Mapping[str, Any], paths: Mapping[str, _Path]) -> dict[str, Any]:
        shown: dict[str, Any] = {**generic, "properties": {}, "required": []}
        for name, original in generic["properties"].items():
            node, holder = dict(original), shown
            if "description" in node:
                node["description"] = self._reworded(node["description"])
            if "properties" in node.get("items", ()):
                node["items"] = self._object_schema(node["items"], self._entry_paths)
            *wrappers, shown_name = paths[name]
            for wrapper in wrappers:
                if wrapper not in shown["properties"]:
                    shown["required"].append(wrapper)
                empty = {"type": "object", "additionalProperties": False, "properties": {}, "required": []}
                holder = shown["properties"].setdefault(wrapper, empty)
            holder["properties"][shown_name] = node
            if name in generic.get("required", ()):
                holder["required"].append(shown_name)
        return {key: value for key, value in shown.items() if value != []}

    def _shown_arguments(self, generic: Mapping[str, Any], paths: Mapping[str, _Path]) -> dict[str, Any]:
        shown: dict[str, Any] = {}
        for name, value in generic.items():
            if name == "objects" and isinstance(value, list):
                value = [self._shown_arguments(e, self._entry_paths) if isinstance(e, dict) else e for e in value]
            *wrappers, shown_name = paths.get(name, (name,))
            holder = shown
            for wrapper in wrappers:
                holder = shown[wrapper] = _as_dict(shown.get(wrapper))
            holder[shown_name] = value
        return shown

    def _generic_arguments(self, shown: Mapping[str, Any], paths: Mapping[str, _Path], at: _Path) -> dict[str, Any]:
        generic: dict[str, Any] = {}
        for key, value in shown.items():
            below = {name: path[1:] for name, path in paths.items() if path[0] == key}
            if value is None:
                continue
            if not below:
                known = ", ".join(dict.fromkeys(path[0] for path in paths.values())) or "none"
                raise _ShapeError(".".join((*at, key)), f"is not a known argument; there are: {known}")
            name, rest = next(iter(below.items()))
            if rest and not isinstance(value, dict):
                raise _ShapeError(".".join((*at, key)), "must be a JSON object")
            if rest:
                generic |= self._generic_arguments(value, below, (*at, key))
            elif name == "objects" and isinstance(value, list):
                generic[name] = [
                    self._generic_arguments(e, self._entry_paths, (key, str(index))) if isinstance(e, dict) else e
                    for index, e in enumerate(value)
                ]
            else:
                generic[name] = value
        return generic

    def _field(self, generic_tool: str, field: str) -> str:
        first, *rest = field.split(".")
        path = self._paths.get(generic_tool, {}).get(first, (first,))
        return ".".join((*path, *(self._arguments.get(step, step) for step in rest)))

    def _reworded(self, text: str) -> str:
        """A text mentions an argument or a tool by a name with an underscore, or in backticks."""

        def replace(match: re.Match[str]) -> str:
            word: str = match[1] or match[2]
            return match[0].replace(word, self._arguments.get(word) or self._tools.get(word, word))

        return _MENTION.sub(replace, text)


class _ShapeError(Exception):
    """Holds the field and the rule."""


def _number_from(*parts: object) -> int:
    # Not `random`, whose sequences may change between Python releases.
    return int.from_bytes(hashlib.sha256("\0".join(map(str, parts)).encode()).digest()[:8])


def _as_dict(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
