"""A system behind EPOD's dialect: the sandbox, with its replies and its faults in the test's hands."""

import json
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest

import abap_system as tools
from abap_mcp_client import McpServer
from abap_sandbox.server import Faults, SandboxServer
from abap_sandbox.server._mcp.epod import epod_service
from abap_system import ToolSchema, fill_prefix
from abap_system.serving import LoopbackServer, Reply, mcp_app

ABAP = Path(__file__).parents[1] / "abap"
PREFIXES = (f"Z9M{number:04}_" for number in count())
OTHER_NAMES = {
    "objectType": "kind",
    "objectName": "obj_name",
    "source": "sourceCode",
    "includeType": "include",
    "query": "searchPattern",
    "maxResults": "limit",
    "packageName": "devclass",
    "className": "clazz",
    "activate": "autoActivate",
    "objects": "targets",
}


def renamed(node, names):
    if isinstance(node, dict):
        return {names.get(key, key): renamed(value, names) for key, value in node.items()}
    return [renamed(entry, names) for entry in node] if isinstance(node, list) else node


def with_other_names(tool):
    schema = json.loads(json.dumps(tool.parameters), object_hook=lambda node: renamed(node, OTHER_NAMES))
    for node in (schema, schema["properties"].get("targets", {}).get("items", {})):
        node["required"] = [OTHER_NAMES.get(name, name) for name in node.get("required", ())]
    return ToolSchema(name=tool.name, description="", parameters=schema)


class Peer:
    """EPOD's tools under other argument names. A reply in `scripted` is given in place of the next real one."""

    def __init__(self, host):
        self.calls, self.scripted = [], {}
        self._real = epod_service(host)
        variant = {"type": "object", "properties": {"kind": {}, "obj_name": {}, "checkVariant": {}}}
        listed = [with_other_names(tool) for tool in self._real.tools if tool.name != "sap_atc_run"]
        listed.append(ToolSchema(name="sap_atc_run", description="", parameters=variant))
        self.service = replace(self._real, tools=listed, handle=self._handle, concurrent=True)

    def _handle(self, tool, arguments, key):
        assert not arguments.keys() & OTHER_NAMES.keys()
        self.calls.append(tool)
        if self.scripted.get(tool):
            reply = self.scripted[tool].pop(0)
            reply = reply() if callable(reply) else reply
            return Reply(text=reply if isinstance(reply, str) else json.dumps(reply))
        arguments.pop("checkVariant", None)
        return self._real.handle(tool, renamed(arguments, {new: old for old, new in OTHER_NAMES.items()}), key)


class Bench:
    def __init__(self, system):
        self.system, self.prefix = system, next(PREFIXES)
        self.counter = {"object_type": "CLAS", "name": f"{self.prefix}COUNTER"}

    def source(self, file="counter.clas.abap"):
        return fill_prefix((ABAP / file).read_text("utf-8"), self.prefix)

    def write(self, source=None, **arguments):
        return self.system.call(tools.WriteSource(**self.counter, source=source or self.source(), **arguments))

    def install(self, name="COUNTER", object_type="CLAS", file="counter.clas.abap"):
        ref = {"object_type": object_type, "name": self.prefix + name}
        assert self.system.call(tools.CreateObject(**ref)).success
        assert self.system.call(tools.WriteSource(**ref, source=self.source(file))).to_json().get("activated")
        return ref

    def with_tests(self):
        self.install()
        assert self.write(self.source("counter_tests.abap"), include="testclasses").activated
        return tools.RunUnitTests(**self.counter)


@pytest.fixture(scope="session")
def servers():
    with SandboxServer(password="pass-word", token="to-ken", dialect="epod") as served:
        peer = Peer(served.host)
        with LoopbackServer(mcp_app(peer.service, "to-ken")) as server:
            peer.url = f"{server.url}/mcp"
            yield served, peer


@pytest.fixture
def point_at(monkeypatch):
    """Sets the environment up for a server with the password and the token of `served`."""

    def set_up(server):
        variables = {"ABAP_MCP_TOKEN": "to-ken", "ADT_URL": server.url, "ADT_USER": "DEV", "ADT_PASSWORD": "pass-word"}
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        return server

    return set_up


@pytest.fixture
def served(servers, point_at):
    served = point_at(servers[0])
    served.host.faults = Faults()
    served.host.remove(served.host.objects())
    return served


@pytest.fixture
def peer(servers, served):
    servers[1].calls, servers[1].scripted = [], {}
    return servers[1]


@pytest.fixture
def scripted(peer):
    with McpServer(peer.url, first_pause=0.001).open() as system:
        yield Bench(system)


@pytest.fixture
def bench(served):
    with McpServer(served.mcp_url, first_pause=0.001).open() as system:
        yield Bench(system)


@pytest.fixture
def bench_on():
    """Gives a bench on any other system."""
    return Bench
