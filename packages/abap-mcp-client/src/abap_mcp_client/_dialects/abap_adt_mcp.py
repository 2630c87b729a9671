"""PyPI's `abap-adt-mcp` 0.2. It addresses objects by ADT URI, and passes on ADT's errors with their HTTP status."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Final

from abap_mcp_client._adt import adt_type, uri_of
from abap_mcp_client._dialect import Dialect, FailureError
from abap_mcp_client._dialects import abap_adt_mcp_forms as forms
from abap_mcp_client._dialects import abap_adt_mcp_replies as replies
from abap_mcp_client._dialects import aunit
from abap_mcp_client._errors import ServerError
from abap_mcp_client._link import Link
from abap_system import (
    OBJECT_TYPES,
    AbapObject,
    Activate,
    AtcResult,
    CheckResult,
    CreateObject,
    DefinitionError,
    DumpList,
    InactiveObjects,
    Include,
    Message,
    ObjectList,
    ObjectRef,
    ObjectStructure,
    PrettyPrint,
    QueryResult,
    ReadSource,
    RunAtc,
    RunClass,
    RunResult,
    RunUnitTests,
    SearchObject,
    ShortDumps,
    SourceResult,
    SqlQuery,
    StructureResult,
    SyntaxCheck,
    ToolRequest,
    ToolResult,
    ToolSchema,
    UnitTestResult,
    UsageList,
    WhereUsed,
    WriteMessage,
    WriteSource,
)

if TYPE_CHECKING:
    from adt_teardown import Connection

_MOST_HITS: Final = 5000
_MOST_FINDINGS: Final = 10_000
# The server can make a table type, but neither read nor change one.
_NO_TOOLS: Final = ("TTYP", "DDLA")


class AbapAdtMcp(Dialect):
    name = "abap-adt-mcp"

    def __init__(
        self, link: Link, tools: Sequence[ToolSchema], *, atc_variant: str | None, adt: "Connection | None"
    ) -> None:
        # The server lists only failed tests, so through it a run that SAP aborts looks like one that passed.
        if adt is None:
            raise ServerError(
                "abap-adt-mcp does not tell which tests ran, so they are run through ADT. "
                "Set ADT_URL, ADT_USER and ADT_PASSWORD."
            )
        super().__init__(link, tools, atc_variant=atc_variant, adt=adt)
        self._adt = adt

    @classmethod
    def recognises(cls, tool_names: Collection[str]) -> bool:
        return {"search_objects", "get_source", "write_source", "create_test_class_include"} <= set(tool_names)

    def answer(self, request: ToolRequest[ToolResult], key: str | None) -> ToolResult:
        for ref in request.targets:
            if ref.object_type in _NO_TOOLS or ref.object_type not in OBJECT_TYPES:
                raise FailureError("unsupported", f"The server has no tools for the type {ref.object_type}.")
        try:
            return super().answer(request, key)
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise FailureError.unknown(request.tool, error) from error

    def search_object(self, request: SearchObject) -> ObjectList:
        limit = _MOST_HITS if request.object_type else 2 * request.max_results + 1
        hits = self._list("search_objects", query=request.query, max_results=limit)
        found = [
            info for info in replies.objects(hits, request.query) if request.object_type in (None, info.object_type)
        ]
        more = "There are more objects; narrow the query or raise max_results"
        cut = len(found) > request.max_results or len(hits) >= limit
        return ObjectList(objects=tuple(found[: request.max_results]), truncated=more if cut else None)

    def inactive_objects(self, request: InactiveObjects) -> ObjectList:
        return ObjectList(objects=replies.owners(self._list("list_inactive_objects")))

    def read_source(self, request: ReadSource) -> SourceResult:
        return SourceResult(source=self._source(request.ref, request.include, request.version or "inactive"))

    def object_structure(self, request: ObjectStructure) -> StructureResult:
        if request.object_type not in ("CLAS", "INTF"):
            self._source(request.ref)
            return StructureResult(includes=("main",))
        [outline] = self._list("object_structure", object_uri=self._uri(request.ref))
        return StructureResult(includes=("main",), members=replies.members(outline["components"]))

    def where_used(self, request: WhereUsed) -> UsageList:
        self._source(request.ref)
        return UsageList(usages=replies.usages(self._list("where_used", uri=self._uri(request.ref))))

    def create_object(self, request: CreateObject) -> ToolResult:
        if (request.object_type == "FUNC") != bool(request.function_group):
            raise FailureError.invalid("function_group", "is required for a FUNC, and only for a FUNC")
        tool, arguments = forms.CREATION.get(request.object_type) or (
            "create_object",
            {"object_type": adt_type(request.object_type)},
        )
        # For a function module, the server takes the group in place of the package.
        parent, description = replies.encoded(request.function_group or "") or "$TMP", request.description or "-"
        # It activates a new domain at once. Whether that works says nothing about the creation.
        with suppress(replies.ActivationError):
            self._change(tool, "Created", name=request.name, package=parent, description=description, **arguments)
        return ToolResult()

    def write_source(self, request: WriteSource) -> CheckResult:
        if request.object_type in forms.TYPES:
            return self._write_form(request)
        uri, source = self._uri(request.ref, request.include), request.source
        if request.element:
            source = _with_method(self._source(request.ref, request.include), request.element, source)
        if request.include == "testclasses" and not self._has_test_include(request.ref):
            self._change("create_test_class_include", "Created", class_name=replies.encoded(request.name))
        self._change("write_source", "Saved", uri=uri, source=source, activate=False)
        if not request.activate:
            return CheckResult(saved=True, activated=False)
        return self.activate(Activate.of(request.ref)).model_copy(update={"saved": True})

    def write_message(self, request: WriteMessage) -> CheckResult:
        messages = [{"number": request.number, "text": request.text}]
        self._change("set_messages", "Saved", message_class=replies.encoded(request.name), messages=messages)
        return CheckResult(saved=True, activated=True)

    def activate(self, request: Activate) -> CheckResult:
        uris = [self._uri(ref) for ref in request.targets]
        try:
            self._change("activate", "Activated", object_uris=uris)
        except replies.ActivationError as failure:
            for ref in request.targets:
                self._source(ref)
            return failure.result()
        return CheckResult(activated=True)

    def syntax_check(self, request: SyntaxCheck) -> CheckResult:
        # The check of a missing object comes back clean, so the read goes first in any case.
        stored = self._source(request.ref, request.include)
        if request.object_type in forms.TYPES:
            raise FailureError("unsupported", f"The server checks a {request.object_type} only by activating it.")
        source = stored if request.source is None else request.source
        uri = self._uri(request.ref, request.include)
        return replies.check(self._list("syntax_check", uri=uri, source=source, version="inactive"))

    def run_unit_tests(self, request: RunUnitTests) -> UnitTestResult:
        self._source(request.ref)
        return aunit.run_through_adt(self._adt, self._uri(request.ref))

    def run_atc(self, request: RunAtc) -> AtcResult:
        self._source(request.ref)
        options = {"check_variant": self.atc_variant, "max_findings": _MOST_FINDINGS}
        try:
            [run] = self._list("run_atc", object_uris=self._uri(request.ref), **options)
        except FailureError as failure:
            raise FailureError("transient" if failure.kind == "transient" else "unsupported", str(failure)) from None
        if failures := [info["description"] for info in run["infos"] if info["type"] == "TOOL_FAILURE"]:
            if request.ref in {info.ref for info in self.inactive_objects(InactiveObjects()).objects}:
                raise FailureError("rejected", f"{request.ref} is not active; activate it first")
            raise FailureError("unsupported", f"A check of the ATC variant did not run: {failures[0]}")
        if not run["check_variant"] or self.atc_variant not in (None, run["check_variant"]):
            raise FailureError("unsupported", "The system names no ATC variant, or ran another. Use --atc-variant.")
        return AtcResult(variant=run["check_variant"], findings=replies.findings(run["findings"]))

    def sql_query(self, request: SqlQuery) -> QueryResult:
        [table] = self._list("run_query", query=request.query, max_rows=request.max_rows)
        return replies.query(table)

    def run_class(self, request: RunClass) -> RunResult:
        # A missing or unsuitable class answers with an explanation in place of its output.
        self._source(request.targets[0])
        output = replies.text(self.send("run_class", {"class_name": replies.encoded(request.name)}, changes=True))
        if re.match(r"(?i)Error: Class does not implement", output):
            raise FailureError("rejected", output, field="name")
        return RunResult(output=output)

    def short_dumps(self, request: ShortDumps) -> DumpList:
        return DumpList(dumps=replies.dumps(self._list("list_dumps", max_results=request.max_results)))

    def pretty_print(self, request: PrettyPrint) -> SourceResult:
        return SourceResult(source=replies.text(self.send("pretty_print", {"source": request.source})))

    def _write_form(self, request: WriteSource) -> CheckResult:
        """The server activates these as it saves them."""
        if request.include != "main" or request.element:
            raise FailureError.invalid(
                "element" if request.element else "include", f"does not apply to a {request.object_type}"
            )
        try:
            tool, arguments = forms.update(AbapObject(**request.ref.model_dump(), sources={"main": request.source}))
        except ValueError as error:
            if isinstance(error, DefinitionError) and error.unsupported:
                raise FailureError("unsupported", str(error)) from error
            message = Message(**request.ref.model_dump(), line=getattr(error, "line", None), message=str(error))
            return CheckResult.failure("rejected", str(error), saved=False, activated=False, messages=(message,))
        try:
            self._change(tool, ("Updated", "Saved"), **arguments)
        except replies.ActivationError as failure:
            if request.activate:
                return failure.result().model_copy(update={"saved": True})
        return CheckResult(saved=True, activated=request.activate)

    def _source(self, ref: ObjectRef, include: Include = "main", version: str = "inactive") -> str:
        if ref.object_type in forms.TYPES:
            versioned = {} if ref.object_type == "MSAG" else {"version": version}
            [form] = self._list(forms.READERS[ref.object_type], name=replies.encoded(ref.name), **versioned)
            return forms.source(ref, form)
        try:
            return replies.text(self.send("get_source", {"uri": self._uri(ref, include), "version": version}))
        except FailureError as failure:
            if failure.kind != "not_found" or include == "main":
                raise
        self._source(ref)
        return ""

    def _has_test_include(self, ref: ObjectRef) -> bool:
        reply = self.send("get_source", {"uri": self._uri(ref, "testclasses"), "version": "inactive"})
        return not reply.is_error or replies.failure(reply.text).kind != "not_found"

    def _uri(self, ref: ObjectRef, include: Include | None = None) -> str:
        if include not in (None, "main") and ref.object_type != "CLAS":
            raise FailureError.invalid("include", f"must be main for a {ref.object_type}")
        if ref.object_type != "FUNC":
            return uri_of(ref, None, include)
        for info in self.search_object(SearchObject(query=ref.name, object_type="FUNC")).objects:
            return uri_of(ref, info.function_group, include)
        raise FailureError("not_found", f"{ref} does not exist", field="name")

    def _list(self, tool: str, /, **arguments: Any) -> list[dict[str, Any]]:
        return replies.records(self.send(tool, arguments))

    def _change(self, tool: str, confirmation: str | tuple[str, ...], /, **arguments: Any) -> None:
        if not (said := replies.text(self.send(tool, arguments, changes=True))).startswith(confirmation):
            raise FailureError.unknown(tool, said)


def _with_method(source: str, name: str, block: str) -> str:
    method = rf"(?ims)^[ \t]*METHOD\s+{re.escape(name)}\s*\..*?^[ \t]*ENDMETHOD\s*\."
    replaced, count = re.subn(method, lambda _: block.strip("\n"), source)
    if not count:
        raise FailureError("not_found", f"The include has no METHOD {name} on a line of its own.", field="element")
    if count > 1:
        raise FailureError.invalid("element", "names methods of several classes; write the whole include")
    return replaced
