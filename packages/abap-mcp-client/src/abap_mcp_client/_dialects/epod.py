"""EPOD's ADT MCP server. Its 2.x schemas are not public, so argument names come from `tools/list`."""

import re
from collections.abc import Callable, Collection
from contextlib import suppress
from fnmatch import fnmatchcase
from typing import TYPE_CHECKING, Any, Final, TypeVar

from pydantic import JsonValue

import abap_system as generic
from abap_mcp_client import _arguments
from abap_mcp_client._adt import adt_type, checked, uri_of
from abap_mcp_client._dialect import Dialect, FailureError
from abap_mcp_client._dialects import aunit
from abap_mcp_client._dialects import epod_replies as replies
from abap_mcp_client._dialects import epod_reports as reports
from abap_system import AbapObject, CheckResult, Include, ObjectInfo, ObjectRef, with_message

if TYPE_CHECKING:
    from abap_system.serving import Reply

ReadT = TypeVar("ReadT")
_Values = dict[str, JsonValue]

_FIRST_NAMES: Final = {"sap_pull_source": "sap_get_source", "sap_push_source": "sap_set_source"}
_CHANGING: Final = re.compile(r"sap_(create_object|push_\w+|set_source|activate|run_class)")
_XML_TYPES: Final = ("DTEL", "DOMA", "TTYP", "MSAG")
_DEFAULT_LIMIT: Final = 100
_NO_MESSAGES: Final = (
    '<abapGit><asx:abap xmlns:asx="http://www.sap.com/abapxml" version="1.0"><asx:values>'
    "<T100A><ARBGB>{}</ARBGB></T100A></asx:values></asx:abap></abapGit>"
)


class Epod(Dialect):
    name = "epod"

    @classmethod
    def recognises(cls, tool_names: Collection[str]) -> bool:
        return "sap_search_object" in tool_names

    def is_busy(self, reply: "Reply") -> bool:
        return replies.is_busy(reply)

    def search_object(self, request: generic.SearchObject) -> generic.ObjectList:
        found, is_full = self._search(request.query, 2 * request.max_results + 10)
        if is_full and request.object_type:
            found, is_full = self._search(request.query, request.max_results + 1, adt_type(request.object_type))
        found = [info for info in found if request.object_type in (None, info.object_type)]
        more = "There may be more objects; narrow the query or raise max_results"
        is_cut = is_full or len(found) > request.max_results
        return generic.ObjectList(objects=tuple(found[: request.max_results]), truncated=more if is_cut else None)

    def read_source(self, request: generic.ReadSource) -> generic.SourceResult:
        # Without a version, SAP decides which one it gives.
        version: _Values = {"version": request.version or "inactive"}
        try:
            source = self._about(request.ref, "sap_pull_source", replies.source, version, include=request.include)
        except FailureError as failure:
            if failure.kind != "not_found" or request.include == "main":
                raise
            self._require(request.ref)
            source = ""
        if request.object_type in _XML_TYPES and "<abapGit" not in source:
            source = self._messages(request.ref) if request.object_type == "MSAG" else _refuse_form(request.ref, source)
        return generic.SourceResult(source=source, version="active" if request.version == "active" else None)

    def object_structure(self, request: generic.ObjectStructure) -> generic.StructureResult:
        includes = self._about(request.ref, "sap_object_structure", reports.includes)
        has_members = "sap_object_members" in self.tools and request.object_type in ("CLAS", "INTF")
        members = self._about(request.ref, "sap_object_members", reports.members) if has_members else ()
        return generic.StructureResult(includes=includes, members=members)

    def where_used(self, request: generic.WhereUsed) -> generic.UsageList:
        if not (usages := self._about(request.ref, "sap_usage_references", reports.usages)):
            self._require(request.ref)
        return generic.UsageList(usages=usages)

    def create_object(self, request: generic.CreateObject) -> generic.ToolResult:
        if len(request.name) > (limit := generic.max_name_length(request.object_type)):
            raise FailureError.invalid("name", f"must have at most {limit} characters for a {request.object_type}")
        if (request.object_type == "FUNC") != (request.function_group is not None):
            raise FailureError.invalid("function_group", "is required for a FUNC, and only for a FUNC")
        needed: _Values = {"type": request.object_type, "name": request.name, "group": request.function_group}
        offered: _Values = {"package": "$TMP", "description": request.description or request.name}
        self._call("sap_create_object", replies.confirmation, needed, offered, request.function_group or request.name)
        return generic.ToolResult()

    def write_source(self, request: generic.WriteSource) -> CheckResult:
        if request.object_type in _XML_TYPES:
            stored = self._about(request.ref, "sap_pull_source", replies.source, {"version": "inactive"})
            if "<abapGit" not in stored:
                _refuse_form(request.ref, stored)
        tool = "sap_push_element" if request.element else "sap_push_source"
        # The server takes an empty source for a missing one.
        needed: _Values = {"source": request.source or "\n", "element": request.element}
        try:
            activation = self._about(
                request.ref, tool, replies.write, needed, {"activate": request.activate}, request.include
            )
        except FailureError as failure:
            return request.fail(failure.kind, str(failure), saved=False if failure.kind == "rejected" else None)
        if not request.activate:
            return CheckResult(saved=True, activated=bool(activation and activation.success))
        result = self._located(activation, request.targets) if activation else self._activate(request.targets)
        return result.model_copy(update={"saved": True})

    def activate(self, request: generic.Activate) -> CheckResult:
        return self._activate(tuple(dict.fromkeys(request.targets)))

    def syntax_check(self, request: generic.SyntaxCheck) -> CheckResult:
        include = "main" if request.source is None else request.include
        given: _Values = {"source": request.source}
        messages = self._about(request.ref, "sap_syntax_check", replies.findings, given, include=include)
        if not messages:
            self._require(request.ref)
        return checked([m if m.ref else m.model_copy(update=request.ref.model_dump()) for m in messages])

    def run_unit_tests(self, request: generic.RunUnitTests) -> generic.UnitTestResult:
        run = self._about(request.ref, "sap_run_unit_test", aunit.read_run)
        if not run.tests:
            self._require(request.ref)
        elif request.coverage and "sap_check_object" in self.tools:
            # The form of this result is not public. Coverage that cannot be read counts as not measured.
            try:
                wanted: _Values = {"coverage": True}
                coverage = self._about(request.ref, "sap_check_object", reports.coverage, wanted, {"run_tests": True})
            except FailureError as failure:
                if failure.kind != "unsupported":
                    raise
            else:
                return run.model_copy(update={"coverage": coverage(request.ref)})
        return run

    def run_atc(self, request: generic.RunAtc) -> generic.AtcResult:
        result = self._about(request.ref, "sap_atc_run", reports.atc, {"variant": self.atc_variant})
        if self.atc_variant and not self._is_the_variant(result.variant, self.atc_variant):
            raise FailureError("unsupported", f"SAP may not know the ATC variant {self.atc_variant}, and runs another.")
        if not result.findings:
            self._require(request.ref)
        findings = tuple(f if f.ref else f.model_copy(update=request.ref.model_dump()) for f in result.findings)
        return generic.AtcResult(variant=result.variant or self.atc_variant or "DEFAULT", findings=findings)

    def sql_query(self, request: generic.SqlQuery) -> generic.QueryResult:
        if not re.match(r"(?i)\s*(SELECT|WITH)\b", request.query):
            raise FailureError.invalid("query", "must be one SELECT")
        limit = self._limit("sap_sql_query", request.max_rows + 1)
        try:
            columns, rows = self._call("sap_sql_query", reports.table, {"query": request.query}, {"limit": limit})
        except FailureError as failure:
            if failure.kind != "transient" and re.search(r"(?i)\b(FROM|JOIN)\s+[\w/]+\(\s*\w+\s*=", request.query):
                advice = "The server cannot query a view with parameters. Select from it in a class, with run_class."
                raise FailureError("unsupported", advice) from failure
            raise
        more = "There may be more rows; raise max_rows or narrow the query"
        is_cut = len(rows) >= min(limit, request.max_rows + 1)
        return generic.QueryResult(columns=columns, rows=rows[: request.max_rows], truncated=more if is_cut else None)

    def run_class(self, request: generic.RunClass) -> generic.RunResult:
        return self._call("sap_run_class", replies.console, {"name": request.name}, {"type": "CLAS"}, request.name)

    def short_dumps(self, request: generic.ShortDumps) -> generic.DumpList:
        dumps = self._call("sap_short_dumps", reports.dumps, {}, {"limit": request.max_results})
        return generic.DumpList(dumps=dumps[: request.max_results])

    def element_info(self, request: generic.ElementInfo) -> generic.ElementResult:
        elements = self._about(request.ref, "sap_element_info", reports.members, {"element": request.element})
        return generic.ElementResult(elements=elements)

    def inactive_objects(self, request: generic.InactiveObjects) -> generic.ObjectList:
        return generic.ObjectList(objects=self._call("sap_inactive_objects", reports.inactive, {}, {}))

    def pretty_print(self, request: generic.PrettyPrint) -> generic.SourceResult:
        return generic.SourceResult(source=self._call("sap_pretty_print", replies.source, {"source": request.source}))

    def write_message(self, request: generic.WriteMessage) -> CheckResult:
        message: _Values = {"number": request.number, "text": request.text}
        needed: _Values = {"messages": [message]} if self._takes("sap_push_message", "messages") else message
        activation = self._call(
            "sap_push_message", replies.write, {"name": request.name, **needed}, {"type": "MSAG"}, request.name
        )
        return (activation or CheckResult(activated=True)).model_copy(update={"saved": True})

    def _activate(self, refs: tuple[ObjectRef, ...]) -> CheckResult:
        if self._takes("sap_activate", "objects") and (len(refs) > 1 or not self._takes("sap_activate", "name")):
            objects: list[JsonValue] = [self._address(ref) for ref in refs]
            try:
                names = (ref.name for ref in refs)
                return self._located(
                    self._call("sap_activate", replies.activation, {"objects": objects}, {}, *names), refs
                )
            except FailureError as failure:
                # The form of the list's entries is not public.
                if failure.kind != "unsupported" or not self._takes("sap_activate", "name"):
                    raise
        # One at a time, for as long as that gets any further.
        results = {ref: self._about(ref, "sap_activate", replies.activation) for ref in refs}
        failed = tuple(ref for ref in refs if not results[ref].success)
        if 0 < len(failed) < len(refs):
            return self._activate(failed)
        if len(failed) > 1:
            error = "The server activates objects only one by one, and these may need each other: "
            return CheckResult.failure("unsupported", error + (results[failed[0]].error or ""), activated=False)
        return self._located(results[failed[0]], failed) if failed else results[refs[0]]

    def _located(self, result: CheckResult, refs: tuple[ObjectRef, ...]) -> CheckResult:
        """An activation's messages have no place. A syntax check gives the same ones with theirs."""
        if result.kind != "rejected" or any(message.line for message in result.messages):
            return result
        errors = {message.message for message in result.messages if message.severity == "error"}
        found: list[generic.Message] = []
        for ref in refs:
            with suppress(FailureError):
                check = self.syntax_check(generic.SyntaxCheck(**ref.model_dump()))
                found += [message for message in check.messages if message.message in errors]
        rest = [message for message in result.messages if all(message.message != m.message for m in found)]
        return checked([*dict.fromkeys(found), *rest], activated=False) if found else result

    def _search(self, query: str, wanted: int, kind: str | None = None) -> tuple[list[ObjectInfo], bool]:
        """The hits, and whether the page was full. To SAP an underscore may be a wildcard."""
        limit = self._limit("sap_search_object", wanted)
        hits = self._call("sap_search_object", reports.hits, {"query": query}, {"limit": limit, "type": kind})
        return [info for info in dict.fromkeys(hits) if info and fnmatchcase(info.name, query)], len(hits) >= limit

    def _require(self, ref: ObjectRef) -> ObjectInfo:
        """SAP answers many questions about a missing object with an empty list."""
        for info in self._search(ref.name, _DEFAULT_LIMIT)[0]:
            if info.ref == ref:
                return info
        raise FailureError("not_found", f"{ref} does not exist", field="name")

    def _messages(self, ref: ObjectRef) -> str:
        query = f"SELECT msgnr, text FROM t100 WHERE sprsl = 'E' AND arbgb = '{ref.name}'"
        columns, rows = self._call("sap_sql_query", reports.table, {"query": query}, {"limit": 1000})
        if len(columns) != 2 or len(rows) == self._limit("sap_sql_query", 1001):
            raise FailureError("unsupported", f"The server does not show all messages of {ref}.")
        obj = AbapObject(**ref.model_dump(), sources={"main": _NO_MESSAGES.format(ref.name)})
        for number, text in rows:
            obj = with_message(obj, number, text)
        return obj.sources["main"]

    def _is_the_variant(self, reported: str | None, wanted: str) -> bool:
        if reported:
            return reported.upper() == wanted
        if any(info.object_type == "CHKV" for info in self._search(wanted, _DEFAULT_LIMIT)[0]):
            return True
        query = f"SELECT checkvname FROM scichkv_hd WHERE checkvname = '{wanted}'"
        with suppress(FailureError):
            return bool(self._call("sap_sql_query", reports.table, {"query": query})[1])
        return False

    def _address(self, ref: ObjectRef) -> _Values:
        group = self._require(ref).function_group if ref.object_type == "FUNC" else None
        return {"type": ref.object_type, "name": ref.name, "group": group, "url": uri_of(ref, group)}

    def _about(
        self,
        ref: ObjectRef,
        tool: str,
        read: Callable[[Any], ReadT],
        needed: _Values | None = None,
        offered: _Values | None = None,
        include: Include = "main",
    ) -> ReadT:
        if include != "main" and ref.object_type != "CLAS":
            raise FailureError.invalid("include", f"must be main for a {ref.object_type}")
        address = self._address(ref)
        url, group = address.pop("url"), address.pop("group")
        needed, offered = dict(needed or {}), {**(offered or {}), "group": group}
        lacks_a_way = (include != "main" and not self._takes(tool, "include")) or (
            group and not self._takes(tool, "group")
        )
        if self._takes(tool, "source_url") and (lacks_a_way or not self._takes(tool, "name")):
            needed["source_url"] = uri_of(ref, str(group or ""), include)
            offered |= address
        elif self._takes(tool, "url") and not self._takes(tool, "name") and include == "main":
            needed["url"] = url
        else:
            needed |= address | {"include": None if include == "main" else include}
            # Left out, it might default to all includes together.
            offered |= {"include": include} if ref.object_type == "CLAS" and tool.endswith("_source") else {}
        return self._call(tool, read, needed, offered, ref.name)

    def _call(
        self, tool: str, read: Callable[[Any], ReadT], needed: _Values, offered: _Values | None = None, *about: str
    ) -> ReadT:
        tool, schema = self._tool(tool)
        arguments = _arguments.bind(tool, schema, needed, offered or {})
        reply = self.send(tool, arguments, changes=bool(_CHANGING.fullmatch(tool)))
        try:
            return read(replies.content(tool, reply, about))
        except (LookupError, TypeError, ValueError, AttributeError):
            raise FailureError.unknown(tool, reply.text) from None

    def _tool(self, tool: str) -> tuple[str, _Values]:
        for name in (tool, _FIRST_NAMES.get(tool)):
            if name in self.tools:
                return name, self.tools[name].parameters
        raise FailureError("unsupported", f"The server has no tool {tool}.")

    def _takes(self, tool: str, role: str) -> bool:
        return _arguments.takes(self._tool(tool)[1], role)

    def _limit(self, tool: str, wanted: int) -> int:
        if not self._takes(tool, "limit"):
            return _DEFAULT_LIMIT
        return min(wanted, _arguments.most(self._tool(tool)[1], "limit") or wanted)


def _refuse_form(ref: ObjectRef, source: str) -> str:
    raise FailureError("unsupported", f"The server has {ref} in a form other than abapGit's XML: {source:.2000}")
