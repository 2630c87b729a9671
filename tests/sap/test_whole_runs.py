"""Whole runs through EPOD's dialect, with SAP's faults on."""

import json
from pathlib import Path

import pytest

from abap_eval import Runner, load_task
from abap_sandbox.server import Faults, SandboxServer

TOY = Path(__file__).parents[2] / "examples" / "training" / "toy"
ANCHORS = [f"T{number:02}" for number in range(1, 16)]


@pytest.fixture
def served(point_at):
    """One of its own for each test, since the faults strike by count."""
    with SandboxServer(password="pass-word", token="to-ken", faults=Faults.of_sap(), dialect="epod") as server:
        yield point_at(server)


@pytest.fixture
def remote(served, plugins, tmp_path):
    return lambda: Runner(plugins, system="mcp", out=tmp_path, options={"mcp_url": served.mcp_url})


@pytest.mark.slow
@pytest.mark.parametrize(("agent", "score"), [("oracle", 100), ("null", 0)])
def test_the_anchor_tasks_six_at_a_time(served, command, agent, score):
    where = ["--system", "mcp", "--mcp-url", served.mcp_url]
    done = command("run", *ANCHORS, "--agent", agent, *where, "--workers", 9, "--json", timeout=3600)
    results = {line["task"]: line for line in map(json.loads, done.stdout.splitlines())}
    assert {task: (line["score"], line["dirty"]) for task, line in results.items()} == dict.fromkeys(
        ANCHORS, (score, False)
    )
    assert (served.host.objects(), served.mcp.sessions, served.mcp.most_sessions) == ([], set(), 6)


def test_the_oracle_scores_100_on_one_session_and_leaves_nothing(served, remote, tmp_path):
    result = remote().run(load_task(TOY), "oracle")
    assert (result.score, result.error, result.dirty) == (100, None, False)
    assert (served.host.objects(), served.mcp.sessions, served.mcp.most_sessions) == ([], set(), 1)
    stored = "".join(path.read_text("utf-8") for path in tmp_path.rglob("*") if path.is_file())
    assert not [word for word in ("to-ken", "pass-word", "[LOCK]", "0HARNESS") if word in stored]


def test_a_lost_session_makes_the_run_dirty(served, remote, fees):
    class Unlucky:
        def solve(self, assignment):
            served.mcp.sessions.clear()
            return ""

    result = remote().run(fees, Unlucky())
    assert (result.score, result.dirty, result.leftovers, len(result.incidents)) == (0, True, (), 1)


def test_without_adt_the_objects_are_recorded_as_left(served, remote, fees, monkeypatch, capsys):
    monkeypatch.delenv("ADT_URL")
    result = remote().run(fees, "null")
    assert (result.score, result.dirty) == (0, True)
    assert sorted(result.leftovers) == sorted(str(obj.ref) for obj in served.host.objects()) != []
    assert "ADT_URL is not set" in capsys.readouterr().err


def test_a_wrong_token_gives_no_score(remote, fees, monkeypatch):
    monkeypatch.setenv("ABAP_MCP_TOKEN", "another")
    result = remote().run(fees, "oracle")
    assert (result.status, "ABAP_MCP_TOKEN" in result.error) == ("infra_error", True)
