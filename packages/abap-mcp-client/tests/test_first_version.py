"""A server that shares no code with ours, with the transport and the schemas of EPOD's first version."""

import json
import shlex
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from abap_mcp_client import McpServer
from abap_system import (
    CreateObject,
    InputError,
    ReadSource,
    RunAtc,
    SearchObject,
    SyntaxCheck,
    SystemUnavailableError,
    WhereUsed,
    WriteSource,
)

CLASS = {"object_type": "CLAS", "name": "/ACME/CL_ONE"}
URI = "/sap/bc/adt/oo/classes/%2facme%2fcl_one"
ADDRESS = ["objectType", "objectName"]
ARGUMENTS = {
    "sap_search_object": ["query*", "objType", "maxResults"],
    "sap_get_source": [*ADDRESS, "objectSourceUrl", "version"],
    "sap_set_source": [*ADDRESS, "objectSourceUrl", "source*", "transport"],
    "sap_create_object": ["objectType*", "objectName*", "packageName*", "description*", "transport*", "dataType"],
    **dict.fromkeys(["sap_activate", "sap_syntax_check", "sap_atc_run", "sap_usage_references"], ADDRESS),
    "sap_inactive_objects": [],
}
ON_STDIO = """
import threading
from abap_system import ObjectList, SystemInfo
from abap_system.serving import StdioServer, system_service
class Empty:
    info = SystemInfo(name="empty", version="1", shared=True)
    def call(self, request, key=None):
        return ObjectList()
server, ended = StdioServer(), threading.Event()
print("this must not reach the wire", flush=True)
server.start(system_service(Empty()), ended.set)
ended.wait()
"""


def schema(names):
    properties = {name.rstrip("*"): {"type": "integer" if name == "maxResults" else "string"} for name in names}
    return {"type": "object", "properties": properties, "required": [name[:-1] for name in names if "*" in name]}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request, state = json.loads(self.rfile.read(int(self.headers["Content-Length"]))), self.server
        session = self.headers["Mcp-Session-Id"]
        if "id" not in request:
            return self.answer(None, session)
        if request["method"] == "initialize":
            state.sessions.add(session := f"s{len(state.calls)}")
            info = {"name": "first", "version": "1.0.0"}
            reply = {"result": {"protocolVersion": "2024-11-05", "capabilities": {"tools": {}}, "serverInfo": info}}
        elif session not in state.sessions:
            reply = {"error": {"code": -32600, "message": "Invalid or missing session"}}
        elif request["method"] == "tools/list":
            reply = {"result": {"tools": [{"name": n, "inputSchema": schema(a)} for n, a in state.tools.items()]}}
        else:
            state.calls.append((tool := request["params"]["name"], request["params"]["arguments"]))
            if state.replies[tool] is None:
                state.replies[tool] = []
                return self.connection.close()
            text = state.replies[tool] if isinstance(state.replies[tool], str) else json.dumps(state.replies[tool])
            reply = {"result": {"content": [{"type": "text", "text": text}]}}
        return self.answer({"jsonrpc": "2.0", "id": request["id"], **reply}, session)

    def do_DELETE(self):
        self.server.sessions.discard(self.headers["Mcp-Session-Id"])
        self.answer(None, "")

    def answer(self, reply, session):
        body = json.dumps(reply).encode() if reply else b""
        self.send_response(200 if reply else 204)
        for name, value in {"Content-Type": "application/json", "Content-Length": len(body)}.items():
            self.send_header(name, value)
        self.send_header("Mcp-Session-Id", session)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def first():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.sessions, server.calls, server.tools = set(), [], ARGUMENTS
        server.replies = {"sap_search_object": [{"uri": URI, "type": "CLAS/OC", "name": CLASS["name"]}]}
        server.url = f"http://127.0.0.1:{server.server_port}/mcp"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()
        assert not server.sessions


@pytest.fixture
def system(first):
    with McpServer(first.url, first_pause=0.001).open() as opened:
        yield opened


def test_an_include_is_addressed_by_its_url(first, system):
    first.replies["sap_get_source"] = "* one\r\n"
    assert system.call(ReadSource(**CLASS, include="testclasses")).source == "* one\n"
    assert (
        first.calls[0][1].items() >= {"objectSourceUrl": f"{URI}/includes/testclasses", "version": "inactive"}.items()
    )


def test_required_arguments_are_filled(first, system):
    first.replies["sap_create_object"] = {"success": True}
    assert system.call(CreateObject(**CLASS)).success
    assert first.calls[0][1].keys() == {"objectType", "objectName", "packageName", "description", "transport"}
    assert all(first.calls[0][1].values())


def test_the_outer_success_of_a_write_proves_no_activation(first, system):
    error = {"severity": "E", "message": 'Field "X" is unknown.'}
    first.replies["sap_set_source"] = {"success": True, "activation": {"success": False, "messages": [error]}}
    first.replies["sap_syntax_check"] = {"errorCount": 1, "findings": [{**error, "line": "4", "column": "0"}]}
    result = system.call(WriteSource(**CLASS, source="x"))
    assert (result.kind, result.saved, [message.line for message in result.messages]) == ("rejected", True, [4])


def test_what_the_schema_cannot_express_is_unsupported(first, system):
    assert system.call(SyntaxCheck(**CLASS, source="x")).kind == "unsupported"
    assert not first.calls


@pytest.mark.parametrize(
    ("error", "kind"),
    [
        ("HTTP 404: Resource is gone", "not_found"),
        ("Class /ACME/CL_ONE does not exist", "not_found"),
        ("System A4H not found", "unsupported"),
        ("The RFC connection is closed", "transient"),
    ],
)
def test_an_object_is_missing_only_if_the_error_says_so(first, system, error, kind):
    first.replies["sap_get_source"] = {"success": False, "error": error}
    assert system.call(ReadSource(**CLASS)).kind == kind


def test_a_finding_without_a_place_belongs_to_the_checked_object(first, system):
    finding = {"priority": "2", "message": "m", "uri": "/sap/bc/adt/atc/findings/itemid/1", "checkTitle": "Check"}
    first.replies["sap_atc_run"] = [finding]
    (found,) = system.call(RunAtc(**CLASS)).findings
    assert (found.name, found.priority, found.check) == (CLASS["name"], 2, "Check")


def test_uses_come_as_raw_xml(first, system):
    nodes = f'<u:referencedObject uri="{URI}x"/><u:referencedObject uri="{URI}" usageInformation="gradeDirect"/>'
    first.replies["sap_usage_references"] = f'<u:usageReferenceResult xmlns:u="urn:u">{nodes}</u:usageReferenceResult>'
    assert [use.name for use in system.call(WhereUsed(**CLASS)).usages] == [CLASS["name"]]


def test_a_forgotten_session_and_a_dropped_connection_are_outlasted(first, system):
    first.sessions.clear()
    first.replies["sap_search_object"] = None
    assert system.call(SearchObject(query="Z*")).to_json() == {"success": True, "objects": []}
    assert (len(first.calls), len(system.incidents)) == (2, 1)


def test_an_unknown_server_or_dialect_is_named(first):
    first.tools = {"weather": []}
    with pytest.raises(SystemUnavailableError, match=r"no known dialect.*weather"):
        McpServer(first.url).open()
    with pytest.raises(InputError, match="epod"):
        McpServer(first.url, dialect="other")


@pytest.mark.slow
def test_a_system_on_stdio():
    with McpServer(shlex.join([sys.executable, "-c", ON_STDIO])).open() as system:
        assert (system.info.version, system.call(SearchObject(query="Z*")).success) == ("empty 1 (generic)", True)
