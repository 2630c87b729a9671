"""A change takes effect once, and is believed only when it can be read back."""

import pytest

import abap_system as tools
from abap_mcp_client import McpServer
from abap_sandbox.server import Faults, SandboxServer


def test_an_activation_that_does_not_happen_is_repeated(bench, served):
    served.host.faults = Faults(lost_activations=1)
    bench.install()
    assert bench.write(bench.source().replace("+ 1", "+ 2")).activated
    assert "+ 2" in served.host.call(tools.ReadSource(**bench.counter, version="active")).source


@pytest.mark.parametrize("messages", [[], [{"severity": "", "message": "an entry of the list of inactive objects"}]])
def test_an_activation_that_never_happens_is_no_success(scripted, peer, messages):
    scripted.install()
    scripted.write(scripted.source().replace("+ 1", "+ 2"), activate=False)
    peer.scripted = {"sap_activate": [{"success": True, "messages": messages}] * 9, "sap_inactive_objects": [[]] * 9}
    result = scripted.system.call(tools.Activate(objects=[scripted.counter]))
    assert (result.kind, result.activated) == ("transient", False)


def test_a_write_that_is_not_stored_is_no_success(scripted, peer):
    scripted.install()
    peer.scripted["sap_push_source"] = [{"success": True, "activation": {"success": True, "messages": []}}]
    assert scripted.write(scripted.source().replace(" + 1", "")).kind == "transient"


def test_a_new_object_has_no_active_version_whatever_sap_reads(scripted, peer):
    scripted.system.call(tools.CreateObject(**scripted.counter))
    peer.scripted["sap_pull_source"] = [scripted.source()]
    assert scripted.system.call(tools.ReadSource(**scripted.counter, version="active")).kind == "not_found"


def test_a_bare_save_failure_keeps_its_words(bench, served):
    bench.install()
    served.host.faults = Faults(bare_save_failures=True)
    result = bench.write(bench.source().replace("value         TYPE i", "value TYPE c LENGTH 4"))
    assert (result.kind, result.messages, "during the save operation" in result.error) == ("rejected", (), True)


@pytest.mark.parametrize("dialect", [pytest.param("generic", marks=pytest.mark.slow), "epod"])
def test_a_change_whose_reply_is_lost_takes_effect_once(bench_on, monkeypatch, dialect):
    monkeypatch.setenv("ABAP_MCP_TOKEN", "to-ken")
    with SandboxServer(token="to-ken", faults=Faults(lost_replies=1), dialect=dialect) as served:
        changes, call = [], served.host.call

        def counting(request, **key):
            changes.extend([request.tool] * request.mutating)
            return call(request, **key)

        monkeypatch.setattr(served.host, "call", counting)
        with McpServer(served.mcp_url, first_pause=0.001).open() as system:
            bench = bench_on(system)
            bench.install()
            assert changes == ["create_object", "write_source"]
            assert bench.write(bench.source().replace("value + 1", "unknown")).kind == "rejected"
            assert system.call(tools.RunClass(name=bench.counter["name"])).kind == "transient"


def test_a_search_finds_the_own_objects_past_a_silent_cap(bench, served):
    served.host.faults = Faults(search_cap=2)
    for name in "ABC":
        bench.system.call(tools.CreateObject(object_type="INTF", name=bench.prefix + name))
    assert len(bench.system.call(tools.SearchObject(query=f"{bench.prefix}*")).objects) == 3


def test_a_group_keeps_the_include_of_its_modules(scripted, peer, served):
    group = {"object_type": "FUGR", "name": f"{scripted.prefix}G"}
    scripted.system.call(tools.CreateObject(**group))
    peer.scripted["sap_pull_source"] = [f"INCLUDE L{group['name']}TOP.\nINCLUDE L{group['name']}UXX.\n"]
    scripted.system.call(tools.WriteSource(**group, source="FUNCTION-POOL g.", activate=False))
    assert served.host.call(tools.ReadSource(**group)).source.endswith("UXX.\n")
