"""A small ADT system that shares no code with the package, and can misbehave."""

import base64
import json
import re
import secrets
import socket
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, quote, urlsplit
from xml.sax.saxutils import quoteattr

import pytest
from typer.testing import CliRunner

from adt_teardown import Connection, Scope, Session, Teardown
from adt_teardown._cli import app

COLLECTIONS = {
    "CLAS/OC": "oo/classes",
    "INTF/OI": "oo/interfaces",
    "PROG/P": "programs/programs",
    "FUGR/FF": "functions/groups/{}/fmodules",
    "FUGR/I": "functions/groups/{}/includes",
    "FUGR/F": "functions/groups",
    "SRVD/SRV": "ddic/srvd/sources",
    "DDLX/EX": "ddic/ddlx/sources",
    "DCLS/DL": "acm/dcl/sources",
    "DDLS/DF": "ddic/ddl/sources",
    "TTYP/DA": "ddic/tabletypes",
    "TABL/DT": "ddic/tables",
    "TABL/DS": "ddic/structures",
    "DTEL/DE": "ddic/dataelements",
    "DOMA/DD": "ddic/domains",
    "MSAG/N": "messageclass",
    "DEVC/K": "packages",
}
CORE = 'xmlns:c="http://www.sap.com/adt/core"'


@dataclass
class Entry:
    name: str
    type: str
    uri: str
    package: str | None
    group: str | None = None
    source: str = ""
    locked_for: int = 0
    survives: bool = False
    used_by: tuple = ()


@dataclass
class Request:
    method: str
    path: str
    query: dict
    headers: object
    body: str


class FakeAdt:
    def __init__(self):
        # The package remembers refused passwords for the life of the process.
        self.password, self.token, self.cookie = f"pw-{secrets.token_hex(8)}", "token-1", "SAP_SESSIONID_A4H_001=1"
        self.entries, self.requests, self.asked_to_delete = [], [], []
        self.cap, self.underscore_wildcard, self.stale_status = 5000, False, 403
        self.intercept = lambda request: None

    def add(self, name, adt_type="PROG/P", package="$TMP", group=None, uri=None, **details):
        if uri is None:
            collection = COLLECTIONS[adt_type].format(quote(group or "", safe=""))
            uri = f"/sap/bc/adt/{collection}/{quote(name, safe='')}".lower()
        self.entries.append(entry := Entry(name, adt_type, uri, package, group, **details))
        return entry

    @property
    def names(self):
        return sorted(entry.name for entry in self.entries)

    @property
    def connection(self):
        return Connection(self.url, "DEVELOPER", self.password, client="001")

    def tear_down(self, prefix="ZRUN_", package="$TMP", **arguments):
        with Session(self.connection) as session:
            outcomes = Teardown(session, Scope(prefix, package), pauses=(0, 0)).run(**arguments)
        return {outcome.object.name: outcome for outcome in outcomes}

    def answer(self, request):
        self.requests.append(request)
        if reply := self.intercept(request):
            return reply
        if (
            request.headers["Authorization"]
            != "Basic " + base64.b64encode(f"DEVELOPER:{self.password}".encode()).decode()
        ):
            return 401, "<html>Logon failed</html>", {}
        if request.path.endswith("/core/discovery"):
            return 200, "<service/>", {"x-csrf-token": self.token, "Set-Cookie": f"{self.cookie}; path=/"}
        if request.path.endswith("/search"):
            return 200, self.search(request.query), {}
        if request.path.endswith("/deletion/delete"):
            if request.headers["x-csrf-token"] != self.token or self.cookie not in request.headers.get("Cookie", ""):
                return (
                    self.stale_status,
                    "<html>No</html>",
                    {"x-csrf-token": "Required"} if self.stale_status == 403 else {},
                )
            return 200, self.delete(re.findall('uri="(.*?)"', request.body)), {}
        source = next((entry.source for entry in self.entries if request.path == f"{entry.uri}/source/main"), None)
        return (404, "Not found", {}) if source is None else (200, source, {})

    def search(self, query):
        pattern = re.compile(query["query"].replace("*", ".*").replace("_", "." if self.underscore_wildcard else "_"))
        hits = [
            entry
            for entry in self.entries
            if pattern.fullmatch(entry.name)
            and query.get("objectType", entry.type) == entry.type
            and query.get("packageName", entry.package) == entry.package
        ]
        references = [
            f"<c:objectReference c:uri={quoteattr(hit.uri)} c:type='{hit.type}' c:name={quoteattr(hit.name)}"
            + (f" c:packageName='{hit.package}'/>" if hit.package else "/>")
            for hit in sorted(hits, key=lambda hit: hit.name)[: min(self.cap, int(query["maxResults"]))]
        ]
        return f"<c:objectReferences {CORE}>{''.join(references)}</c:objectReferences>"

    def delete(self, uris):
        going = [entry for uri in uris for entry in self.entries if entry.uri == uri]
        self.asked_to_delete += [entry.name for entry in going]
        staying, results = set(self.names) - {entry.name for entry in going}, ""
        for entry in going:
            refusal = "Used by 1 other DDIC object" if staying.intersection(entry.used_by) else ""
            if entry.locked_for:
                entry.locked_for, refusal = entry.locked_for - 1, f"You are already editing {entry.name}"
            if not refusal and not entry.survives:
                self.entries = [other for other in self.entries if other is not entry and other.group != entry.name]
            results += f"<d:object d:isDeleted='true' c:uri='/sap/bc/adt/ddic/db/settings/x' c:name='{entry.name}'/>"
            results += f"<d:object d:isDeleted='{str(not refusal).lower()}' c:uri='{entry.uri.upper()}'>"
            results += f"<d:message><d:text>{refusal}</d:text></d:message></d:object>"
        return f"<d:deletionResult xmlns:d='http://www.sap.com/adt/deletion' {CORE}>{results}</d:deletionResult>"


class Handler(BaseHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

    def serve(self):
        url, body = urlsplit(self.path), self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        reply = self.server.system.answer(
            Request(self.command, url.path, dict(parse_qsl(url.query)), self.headers, body)
        )
        if reply == "hang up":
            self.close_connection = True
            self.connection.shutdown(socket.SHUT_RDWR)
            return
        status, text, headers = reply
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(text.encode())}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())

    do_GET = do_POST = serve  # noqa: N815

    def log_message(self, *_):
        pass


@pytest.fixture
def start_system():
    servers = []

    def start(tls=None):
        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        server.handle_error = lambda *_: None
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.system = FakeAdt()
        server.system.url = f"http{'s' if tls else ''}://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        servers.append(server)
        return server.system

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def sap(start_system):
    return start_system()


@pytest.fixture
def shell(sap, tmp_path, monkeypatch):
    """Runs the command in an empty folder, set up for `sap`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("ADT_CA_FILE", raising=False)
    for name, value in {"URL": sap.url, "USER": "DEVELOPER", "CLIENT": "001", "PASSWORD": sap.password}.items():
        monkeypatch.setenv(f"ADT_{name}", value)

    def run(*arguments):
        done = CliRunner().invoke(app, arguments, catch_exceptions=False)
        assert sap.password not in done.stdout + done.stderr
        done.lines = [json.loads(line) for line in done.stdout.splitlines()] if "--json" in arguments else None
        return done

    return run
