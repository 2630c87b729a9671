"""`abap-eval serve`, as outside agents meet it."""

import json
import os
import signal
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest

from abap_eval_agents._outside import OutsideRun, Patience
from abap_mcp_client._address import Address
from abap_mcp_client._session import Session
from abap_system import fill_prefix
from abap_system.serving import LoopbackServer

TOY = Path(__file__).parents[1] / "examples" / "training" / "toy"
SERVE = [sys.executable, "-m", "abap_eval", "serve"]
HELLO = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
CREATE = {"object_type": "CLAS", "name": "{{P}}EXTRA"}


@contextmanager
def outside_run(runner, task, *, max_minutes=None, idle_minutes=None, score_unfinished=False):
    """Gives a way to call tools, the run, and its result to come."""
    with runner.start(task, "outside") as run, ThreadPoolExecutor(1) as driver:
        assignment = run.set_up()
        outside = OutsideRun(run, assignment, Patience(max_minutes, idle_minutes, score_unfinished))

        def call(tool, arguments, key=None):
            given = json.loads(fill_prefix(json.dumps(arguments), assignment.prefix))
            return json.loads(outside.service.handle(tool, given, key).text)

        try:
            yield call, outside, driver.submit(outside.drive)
        finally:
            outside.leave("the test ended")


@contextmanager
def server(folder, *arguments, **streams):
    environment = {name: value for name, value in os.environ.items() if name != "ABAP_MCP_TOKEN"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams}
    with subprocess.Popen([*SERVE, *arguments], cwd=folder, env=environment, encoding="utf-8", **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def request(number, method, **params):
    return json.dumps({"jsonrpc": "2.0", "id": number, "method": method, "params": params}) + "\n"


def stored_result(folder):
    (path,) = folder.glob("runs/*/*/result.json")
    return json.loads(path.read_text("utf-8"))


def test_the_reference_scores_100_over_many_short_http_sessions(shell, draft_of, monkeypatch, tmp_path):
    reference = draft_of(TOY / "reference")
    (obj,) = reference.objects

    def solve(url):
        def call(tool, prefix="", **arguments):
            with Session(Address.parse(f"{url}/mcp")) as session:
                return json.loads(session.call(tool, json.loads(fill_prefix(json.dumps(arguments), prefix))).text)

        prefix = call("get_task")["prefix"]
        call("create_object", prefix, **obj.ref.model_dump())
        for include, source in obj.sources.items():
            call("write_source", prefix, **obj.ref.model_dump(), include=include, source=source)
        return call("finish", prefix, report=reference.report)

    def listen_and_start_the_client(server):
        (token_file,) = tmp_path.glob("abap-mcp-*/token")
        assert token_file.stat().st_mode & 0o077 == 0
        monkeypatch.setenv("ABAP_MCP_TOKEN", token_file.read_text())
        endings.append(client.submit(solve, listen(server).url))
        return server

    endings, listen = [], LoopbackServer.__enter__
    monkeypatch.delenv("ABAP_MCP_TOKEN", raising=False)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(LoopbackServer, "__enter__", listen_and_start_the_client)
    with ThreadPoolExecutor(1) as client:
        done = shell("serve", TOY, "--http", "--json", "--name", "desk", "--model", "m1", "--idle-minutes", 2)
    line = json.loads(done.stdout)
    assert endings[0].result() == {"success": True, "status": "scored", "score": 100}
    assert (done.returncode, line["score"], line["agent"], line["model"]) == (0, 100, "desk", "m1")
    assert line["effort"]["tool_calls"] == 1 + len(obj.sources)
    assert os.environ["ABAP_MCP_TOKEN"] not in done.stdout + done.stderr
    assert (f"cat {tmp_path}" in done.stderr, list(tmp_path.glob("abap-mcp-*"))) == (True, [])


def test_a_pipe_of_calls_on_stdio_gets_every_answer_and_nothing_else(tmp_path):
    calls = [
        request(1, "initialize", **HELLO),
        json.dumps({"jsonrpc": "2.0", "method": "notifications/initialized"}) + "\n",
        request(2, "tools/list"),
        request(3, "tools/call", name="search_object", arguments={"query": "Z*", "limit": 1}),
        request(4, "tools/call", name="finish", arguments={"report": "Nothing was done."}),
        request(5, "tools/call", name="inactive_objects"),
    ]
    with server(tmp_path, TOY, "--json", stdin=subprocess.PIPE) as process:
        output, errors = process.communicate("".join(calls), timeout=120)
    answers = {message["id"]: message["result"] for message in map(json.loads, output.splitlines())}
    results = {number: json.loads(answers[number]["content"][0]["text"]) for number in (3, 4, 5)}
    assert all(words in answers[1]["instructions"] for words in ("SHIPPING", "that you give to the tool `finish`"))
    assert {"get_task", "write_source", "finish"} <= {tool["name"] for tool in answers[2]["tools"]}
    assert (answers[3]["isError"], results[3]["field"]) == (True, "limit")
    assert results[4] == {"success": True, "status": "scored", "score": 0}
    assert results[5]["kind"] == "denied"
    assert (process.returncode, json.loads(errors)["score"]) == (0, 0)


@pytest.mark.slow
@pytest.mark.parametrize("leave", [lambda process: None, lambda process: process.send_signal(signal.SIGTERM)])
def test_a_client_that_vanishes_leaves_a_result_without_a_score(tmp_path, leave):
    with server(tmp_path, "T01", stdin=subprocess.PIPE) as process:
        process.stdin.write(request(1, "initialize", **HELLO))
        process.stdin.flush()
        process.stdout.readline()
        leave(process)
        _, errors = process.communicate(timeout=120)
    assert (process.returncode, stored_result(tmp_path)["score"]) == (1, None)
    assert "called no tool" in errors
    assert "Traceback" not in errors


def test_a_client_that_only_looks_gets_no_score_even_if_unfinished_work_counts(runner, t01):
    with outside_run(runner, t01, score_unfinished=True) as (_, outside, ending):
        outside.leave("it closed the connection")
        assert (ending.result().status, ending.result().score) == ("infra_error", None)


@pytest.mark.parametrize(("scored", "score", "flags"), [(False, None, {}), (True, 0, {"unfinished": 1})])
def test_unfinished_work_is_scored_only_on_request(runner, t01, scored, score, flags):
    with outside_run(runner, t01, score_unfinished=scored) as (call, outside, ending):
        assert call("create_object", CREATE)["success"]
        outside.leave("it closed the connection")
        assert (ending.result().score, ending.result().flags) == (score, flags)
        assert call("inactive_objects", {})["kind"] == "denied"


def test_an_idle_client_is_given_up(runner, t01):
    with outside_run(runner, t01, idle_minutes=0.0001) as (_, _, ending):
        assert "idle" in ending.result(timeout=120).error


def test_the_time_limit_scores_what_is_there(runner, t01):
    with outside_run(runner, t01, max_minutes=0.0001) as (call, _, ending):
        call("inactive_objects", {})
        assert (ending.result(timeout=120).score, ending.result().flags) == (0, {"time_limit": 1})


def test_a_key_gives_one_effect_and_counts_once(runner, t01):
    with outside_run(runner, t01) as (call, _, ending), ThreadPoolExecutor(4) as callers:
        results = list(callers.map(lambda _: call("create_object", CREATE, "k"), range(4)))
        assert [result["success"] for result in results] == [True] * 4
        assert sum(result.get("replayed", False) for result in results) == 3
        assert call("create_object", {**CREATE, "name": "{{P}}OTHER"}, "k")["field"] == "key"
        call("finish", {"report": ""})
        assert ending.result().effort.tool_calls == 1


@pytest.mark.parametrize(("arguments", "field"), [({}, "report"), ({"report": 1}, "report"), ({"text": ""}, "text")])
def test_a_faulty_finish_ends_nothing(runner, t01, arguments, field):
    with outside_run(runner, t01) as (call, _, _):
        assert call("finish", arguments)["field"] == field
        assert call("inactive_objects", {})["success"]


def test_no_tool_shows_hidden_tests_or_the_reference(runner, t01):
    with outside_run(runner, t01) as (call, _, _):
        seen = json.dumps([call("get_task", {}), call("search_object", {"query": "*", "max_results": 1000})])
        for obj in (*t01.hidden_tests, *t01.reference):
            assert call("read_source", obj.ref.model_dump())["kind"] == "not_found"
    assert not [obj for obj in t01.hidden_tests if obj.name.removeprefix("{{P}}") in seen.upper()]
