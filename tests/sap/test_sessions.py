"""Sessions, a busy connection and time limits."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import abap_system as tools
from abap_mcp_client import McpServer
from abap_sandbox.server import Faults
from abap_system import SystemUnavailableError

BUSY = {"success": False, "error": "[LOCK] Concurrent call detected"}


@pytest.mark.parametrize(("refusals", "kind"), [(8, None), (9, "transient")])
def test_a_busy_connection_is_tried_eight_more_times(scripted, peer, refusals, kind):
    peer.scripted["sap_create_object"] = [BUSY] * refusals
    assert scripted.system.call(tools.CreateObject(**scripted.counter)).kind == kind
    assert peer.calls == ["sap_create_object"] * 9


def test_a_source_that_quotes_an_error_is_only_a_source(scripted):
    scripted.install()
    assert scripted.write(f'" {BUSY["error"]}: HTTP 404\n{scripted.source()}').activated


def test_a_lost_session_is_reopened_and_leaves_doubt(bench, served):
    assert not bench.system.incidents
    served.mcp.sessions.clear()
    assert bench.system.call(tools.CreateObject(**bench.counter)).success
    assert (len(bench.system.incidents), len(served.mcp.sessions)) == (1, 1)


def test_a_thread_has_one_session_and_a_ninth_is_refused(served):
    served.host.faults = Faults(max_sessions=2)
    server = McpServer(served.mcp_url, first_pause=0.001)
    with ThreadPoolExecutor(1) as second, ThreadPoolExecutor(1) as third:
        with server.open(), server.open(), second.submit(server.open).result():
            assert len(served.mcp.sessions) == 2
            with pytest.raises(SystemUnavailableError, match="too many sessions"):
                third.submit(server.open).result()
        assert not served.mcp.sessions


@pytest.mark.slow
def test_a_call_has_the_time_that_it_is_given(peer):
    peer.scripted["sap_inactive_objects"] = [lambda: time.sleep(2) or []]
    with McpServer(peer.url, timeout=0.05).open() as system:
        assert system.call(tools.InactiveObjects()).kind == "timeout"


@pytest.mark.slow
def test_a_call_may_take_longer_than_five_seconds(scripted, peer):
    peer.scripted["sap_inactive_objects"] = [lambda: time.sleep(6) or []]
    assert (scripted.system.call(tools.InactiveObjects()).success, len(peer.calls)) == (True, 1)
