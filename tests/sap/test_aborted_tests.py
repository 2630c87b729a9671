"""A test that did not run never counts as passed, and costs points only if the code stopped it."""

import pytest

import abap_system as tools
from abap_mcp_client import McpServer
from abap_system import SystemUnavailableError
from abap_system.serving import LoopbackServer, Reply, Service, mcp_app
from adt_teardown import Connection

ASSERTION = {"kind": "failedAssertion", "severity": "critical", "title": "Expected 0"}
DUMP = {"kind": "runtimeAbortion", "severity": "fatal", "title": "Runtime Error <TIME_OUT>"}
HEIR = "CLASS ltc_heir DEFINITION INHERITING FROM ltc_counter FOR TESTING.\nENDCLASS.\n"


def run_of(name, *methods, alerts=()):
    return {"programs": [{"testClasses": [{"name": name, "testMethods": methods, "alerts": alerts}]}]}


def test_an_aborted_test_run_is_not_one_without_tests(scripted, peer):
    request = scripted.with_tests()
    risky = {"kind": "warning", "severity": "tolerable", "title": "No execution, the risk level is too high"}
    for reply in (
        {"programs": []},
        run_of("LTC_COUNTER", alerts=[risky]),
        run_of("LTC_COUNTER", {"name": "COUNTS_UP"}),
        run_of("LTC_COUNTER", {"name": "COUNTS_DOWN", "alerts": [ASSERTION]}),
    ):
        peer.scripted["sap_run_unit_test"] = [reply]
        assert scripted.system.call(request).kind == "transient", reply
    for reply in (
        {"success": False, "error": "HTTP 404"},
        run_of("LTC_COUNTER", {"name": "COUNTS_UP", "failed": True}),
    ):
        peer.scripted["sap_run_unit_test"] = [reply]
        assert scripted.system.call(request).kind == "unsupported", reply


def test_code_that_stops_its_test_class_is_scored(scripted, peer):
    def statuses(reply):
        peer.scripted["sap_run_unit_test"] = [reply]
        return {test.method: test.status for test in scripted.system.call(request).tests}

    request = scripted.with_tests()
    in_set_up = {"kind": "exception", "severity": "critical", "title": "Exception Error"}
    assert statuses(run_of("LTC_COUNTER", alerts=[in_set_up])) == {"COUNTS_UP": "failed", "COUNTS_DOWN": "failed"}
    assert statuses(run_of("LTC_COUNTER", {"name": "COUNTS_DOWN", "alerts": [DUMP]})) == {"COUNTS_DOWN": "failed"}
    quitting = scripted.source("counter_tests.abap").replace("exp = 0", "exp = 0 quit = 2")
    assert scripted.write(quitting, include="testclasses").activated
    assert statuses(run_of("LTC_COUNTER", {"name": "COUNTS_DOWN", "alerts": [ASSERTION]})) == {"COUNTS_DOWN": "failed"}


def test_an_inherited_test_is_missed_too(scripted, peer):
    request = scripted.with_tests()
    assert scripted.write(
        scripted.source("counter_tests.abap").replace("FINAL", "ABSTRACT") + HEIR, include="testclasses"
    ).activated
    assert len(scripted.system.call(request).tests) == 2
    peer.scripted["sap_run_unit_test"] = [run_of("LTC_HEIR", {"name": "COUNTS_UP"})]
    assert "LTC_HEIR->COUNTS_DOWN has no result" in scripted.system.call(request).error


@pytest.fixture
def failures_only(served, bench_on):
    """The URL of a server that `abap-adt-mcp` could be and that reads sources, and a request for tests in it."""
    request = bench_on(served.host).with_tests()

    def handle(tool, arguments, key):
        include = "testclasses" if arguments["uri"].endswith("testclasses") else "main"
        return Reply(text=served.host.call(tools.ReadSource(**request.ref.model_dump(), include=include)).source)

    names = ("search_objects", "get_source", "write_source", "create_test_class_include")
    schemas = [tools.ToolSchema(name=name, description="", parameters={"type": "object"}) for name in names]
    with LoopbackServer(mcp_app(Service("peer", schemas, handle), "to-ken")) as server:
        yield f"{server.url}/mcp", request


def test_behind_a_server_that_lists_only_failures_the_tests_run_through_adt(failures_only, served, monkeypatch):
    url, request = failures_only
    with pytest.raises(SystemUnavailableError, match="Set ADT_URL"):
        McpServer(url).open()

    with McpServer(url, adt=Connection.from_environment()).open() as system:
        run = system.call(request)
        assert {test.method: test.status for test in run.tests} == {"COUNTS_UP": "passed", "COUNTS_DOWN": "failed"}
        assert [(said.include, said.line) for test in run.tests for said in test.messages] == [("testclasses", 13)]
        passing = tuple(test for test in run.tests if test.status == "passed")
        for on_sap, kind in (
            (tools.UnitTestResult(tests=passing), "transient"),
            (tools.UnitTestResult(), "transient"),
            (request.fail("timeout", "Too long"), "transient"),
            (request.fail("unsupported", "A limit"), "unsupported"),
            (request.fail("rejected", "Does not compile"), "rejected"),
        ):
            monkeypatch.setattr(served.host, "call_as_editor", lambda _, result=on_sap: result)
            assert system.call(request).kind == kind, on_sap
