"""EPOD's tools, whatever their arguments are called and their results look like."""

from itertools import product

import pytest

import abap_system as tools
from abap_mcp_client import McpServer


def test_argument_names_come_from_the_server(scripted):
    run = scripted.system.call(scripted.with_tests())
    assert (run.passed, run.failed) == (1, 1)
    assert "After 1" in scripted.system.call(tools.RunClass(name=scripted.counter["name"])).output
    refs = [tools.ObjectRef(**ref) for ref in (scripted.counter, scripted.install("NOTE", "TABL", "note.tabl.ddic"))]
    assert scripted.system.call(tools.Activate.of(*refs)).activated


@pytest.mark.slow
def test_the_tools_that_only_look(scripted):
    call, counter = scripted.system.call, scripted.install()
    scripted.install("NOTE", "TABL", "note.tabl.ddic")
    method = "METHOD next.\n  result = value / 0.\nENDMETHOD."
    assert scripted.write(method, element="next").activated
    assert call(tools.RunClass(name=counter["name"])).kind == "rejected"
    assert [(d.name, d.runtime_error) for d in call(tools.ShortDumps()).dumps][:1] == [
        (counter["name"], "UNCAUGHT_EXCEPTION")
    ]
    assert "NEXT" in [member.name for member in call(tools.ObjectStructure(**counter)).members]
    assert "IMPORTING" in call(tools.ElementInfo(**counter, element="next")).elements[0].declaration
    assert call(tools.PrettyPrint(source="data a type i.")).source.startswith("DATA")
    assert call(tools.SqlQuery(query=f"SELECT nothing FROM {scripted.prefix}note")).kind == "rejected"
    assert call(tools.ReadSource(object_type="TYPE", name="ABAP")).kind == "unsupported"
    used = call(tools.WhereUsed(object_type="INTF", name="IF_OO_ADT_CLASSRUN")).usages
    assert {use.name for use in used} == {counter["name"]}


def test_an_unknown_result_is_no_success_and_blames_no_model(scripted, peer):
    replies = [{}, {"ok": 1}, [1], {"success": False, "error": "Odd"}, "<html>Log on</html>"]
    ref = scripted.counter
    requests = {
        "sap_search_object": tools.SearchObject(query="Z*"),
        "sap_pull_source": tools.ReadSource(**ref),
        "sap_create_object": tools.CreateObject(**ref),
        "sap_push_source": tools.WriteSource(**ref, source="x"),
        "sap_activate": tools.Activate(objects=[ref]),
        "sap_syntax_check": tools.SyntaxCheck(**ref),
        "sap_run_unit_test": tools.RunUnitTests(**ref),
        "sap_atc_run": tools.RunAtc(**ref),
        "sap_inactive_objects": tools.InactiveObjects(),
    }
    for (tool, request), reply in product(requests.items(), replies):
        peer.scripted = {tool: [reply]}
        assert scripted.system.call(request).kind in ("unsupported", "transient"), (tool, reply)


def test_coverage_in_an_unknown_form_is_not_measured(scripted, peer):
    request = scripted.with_tests().model_copy(update={"coverage": True})
    assert scripted.system.call(request).coverage[0].executed == 1
    peer.scripted["sap_check_object"] = [{"coverage": "87 %"}]
    run = scripted.system.call(request)
    assert (run.passed, run.coverage) == (1, None)


def test_an_atc_variant_counts_only_if_sap_has_it(scripted, peer):
    request = tools.RunAtc(**scripted.install())
    with McpServer(peer.url, atc_variant="ZSTRICT").open() as system:
        assert system.call(request).kind == "unsupported"
        peer.scripted["sap_atc_run"] = [{"variant": "DEFAULT", "findings": []}]
        assert system.call(request).kind == "unsupported"
        peer.scripted["sap_search_object"] = [[{"name": "ZSTRICT", "type": "CHKV/TYP", "uri": ""}]]
        assert system.call(request).variant == "ZSTRICT"


def test_messages_and_elements_in_another_form(scripted, peer):
    messages = {"object_type": "MSAG", "name": f"{scripted.prefix}MSG"}
    scripted.system.call(tools.CreateObject(**messages))
    assert scripted.system.call(tools.WriteMessage(name=messages["name"], number="007", text="a < &1")).success
    peer.scripted["sap_pull_source"] = ["name = value"] * 3
    source = scripted.system.call(tools.ReadSource(**messages)).source
    assert tools.messages_of(tools.AbapObject(**messages, sources={"main": source})) == {"007": "a < &1"}
    element = {"object_type": "DTEL", "name": f"{scripted.prefix}ID"}
    for request in (tools.ReadSource(**element), tools.WriteSource(**element, source="<abapGit/>")):
        assert scripted.system.call(request).kind == "unsupported"
