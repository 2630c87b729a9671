"""`abap-mcp-client`, against a server that echoes."""

import io
import json
import shlex
import signal
import socket
import sys
import threading

import httpx2
import pytest

from abap_mcp_client._cli import main
from abap_system import ToolSchema
from abap_system.serving import LoopbackServer, Reply, Service, mcp_app

TOKEN = "a-token-for-tests"
SCHEMA = {"type": "object", "properties": {"mood": {"enum": ["good", "bad"]}}, "required": ["mood"]}
STDIO_SERVER = """
import json, sys
hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "serverInfo": {"name": "plain", "version": "1"}}
for request in filter(lambda message: "id" in message, map(json.loads, sys.stdin)):
    tool = request.get("params", {}).get("name")
    result = {"content": [{"type": "text", "text": tool}]} if tool else hello
    print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}), flush=True)
"""


@pytest.fixture(scope="module")
def url():
    released = threading.Event()

    def handle(tool, arguments, key):
        if tool == "hang":
            released.wait()
        if tool == "crash":
            raise RuntimeError("a secret of the server")
        return Reply(text=json.dumps({"key": key, **arguments}), is_error=tool != "echo")

    tools = [ToolSchema(name="echo", description="Says it back.", parameters=SCHEMA)]
    with LoopbackServer(mcp_app(Service("echo", tools, handle, concurrent=True), TOKEN)) as server:
        yield f"{server.url}/mcp"
        released.set()


@pytest.fixture
def client(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ABAP_MCP_TOKEN", TOKEN)
    monkeypatch.setattr(signal, "signal", lambda *_: None)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["abap-mcp-client", *arguments])
        with pytest.raises(SystemExit) as ending:
            main()
        return ending.value.code, *capsys.readouterr()

    return run


def test_tools_are_listed_with_their_arguments(client, url):
    assert client("tools", url)[:2] == (0, "echo\n  Says it back.\n    mood: good | bad\n\n")
    assert json.loads(client("tools", url, "--json")[1])["inputSchema"] == SCHEMA


def test_arguments_come_from_the_line_a_file_or_the_input(client, url, tmp_path, monkeypatch):
    data = '\ufeff{\r\n"text": "Grüße"}'.encode()
    (tmp_path / "in.json").write_bytes(data)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
    for given in ('{"text": "Grüße"}', "@in.json", "-"):
        status, output, _ = client("call", url, "echo", given, "--key", "k1")
        assert (status, json.loads(output)) == (0, {"key": "k1", "text": "Grüße"})


@pytest.mark.parametrize(("tool", "given"), [("other", "{}"), ("echo", '{"success": false}'), ("crash", "{}")])
def test_a_failed_call_prints_its_result_and_gives_1(client, url, tool, given):
    status, output, _ = client("call", url, tool, given)
    assert (status, type(json.loads(output))) == (1, dict)
    assert "secret" not in output


@pytest.mark.parametrize(
    ("given", "said"),
    [("{", "JSON:1:2"), ("[]", "must be a JSON object"), ("@none.json", "none.json"), ('{"a": NaN}', "NaN")],
)
def test_wrong_arguments_give_2(client, url, given, said):
    status, _, errors = client("call", url, "echo", given)
    assert (status, said in errors) == (2, True)


@pytest.mark.parametrize("server", ["", "127.0.0.1/mcp", "ftp://127.0.0.1", "http://", "http://me:secret@127.0.0.1"])
def test_a_wrong_address_gives_2(client, server):
    status, _, errors = client("tools", server)
    assert (status, "secret" in errors) == (2, False)


def test_the_token_may_come_from_dotenv(client, url, tmp_path, monkeypatch):
    monkeypatch.delenv("ABAP_MCP_TOKEN")
    status, _, errors = client("tools", url)
    assert (status, "Set ABAP_MCP_TOKEN" in errors) == (1, True)
    (tmp_path / ".env").write_text(f"ABAP_MCP_TOKEN={TOKEN}\n")
    assert client("tools", url)[0] == 0


def test_faults_of_the_server_are_one_line(client, url):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        dead = client("tools", f"http://127.0.0.1:{closed.getsockname()[1]}/mcp")
    outcomes = {
        "cannot be reached": dead,
        "HTTP 404": client("tools", f"{url}x"),
        "in time": client("call", url, "hang", "--timeout", "0.5"),
        "closed the connection": client("tools", shlex.join([sys.executable, "-c", "pass"])),
    }
    for said, (status, output, errors) in outcomes.items():
        assert (status, output, errors.count("\n")) == (1, "", 1)
        assert said in errors


def test_a_command_serves_in_place_of_a_url(client):
    status, output, _ = client("call", shlex.join([sys.executable, "-c", STDIO_SERVER]), "greet", "--json")
    assert (status, json.loads(output)) == (0, {"success": True, "result": "greet"})


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Authorization": ""}, 401),
        ({"Authorization": f"Bearer {TOKEN}x"}, 401),
        ({"Authorization": f"Basic {TOKEN}"}, 401),
        ({"Authorization": "Bearer ä".encode()}, 401),
        ({"Host": "elsewhere.invalid"}, 421),
        ({"Origin": "http://elsewhere.invalid"}, 403),
    ],
)
def test_the_server_refuses_strangers(url, headers, status):
    good = {"Authorization": f"Bearer {TOKEN}", "Accept": "application/json, text/event-stream"}
    ping = {"jsonrpc": "2.0", "id": 1, "method": "ping"}
    assert httpx2.post(url, json=ping, headers=good | headers, trust_env=False).status_code == status
