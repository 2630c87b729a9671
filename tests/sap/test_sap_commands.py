"""`doctor`, `cleanup-list`, `teardown`, `teardown-all` and `compare`, on a served sandbox."""

import json

import pytest

from abap_eval import RunFolder, Runner, recording_prefixes
from abap_eval.cli import Shell
from abap_sandbox.server import Faults
from abap_system import CreateObject


@pytest.fixture
def leave(served, tmp_path):
    """Leaves what a crashed run would: a record of its prefix, and an object under it."""

    def crash(prefix):
        folder = RunFolder.create(tmp_path / "runs", "T01", "crashed")
        folder.record_prefix(prefix)
        create(served, f"{prefix}LEFT")
        return folder

    return crash


def create(served, name):
    assert served.host.call(CreateObject(object_type="INTF", name=name)).success


def names(served):
    return sorted(obj.name for obj in served.host.objects())


def statuses(done):
    return {line["object"]: line["status"] for line in map(json.loads, done.stdout.splitlines())}


def test_only_recorded_prefixes_of_ended_runs_are_deleted(served, leave, shell, tmp_path):
    leave("Z1CRASH_")
    forged = leave("ZCUSTOM_")
    create(served, "Z2OTHER_UNRECORDED")
    with recording_prefixes(tmp_path / "runs") as record:
        record("Z4CHECK_")
        create(served, "Z4CHECK_MUTANT")

    with leave("Z3ALIVE_").live():
        listed = shell("cleanup-list", "--json")
        planned = shell("teardown-all", "--dry-run", "--json")
        done = shell("teardown-all", "--json")
        assert shell("teardown", "Z3ALIVE_").returncode == 1

    assert statuses(listed) == statuses(planned) == {"INTF Z1CRASH_LEFT": "found", "INTF Z4CHECK_MUTANT": "found"}
    assert statuses(done) == dict.fromkeys(statuses(listed), "deleted")
    assert names(served) == ["Z2OTHER_UNRECORDED", "Z3ALIVE_LEFT", "ZCUSTOM_LEFT"]
    assert (done.returncode, "'ZCUSTOM_' is no prefix of a run" in done.stderr) == (1, True)
    assert [shell("teardown", run).returncode for run in (forged.path, "Z2OTHER_", "runs")] == [2, 2, 2]


def test_a_locked_object_makes_a_run_dirty_until_a_later_teardown(served, plugins, fees, shell, tmp_path, monkeypatch):
    class Editor:
        def solve(self, assignment):
            served.host.faults = Faults(locked="*")
            return ""

    runner = Runner(plugins, system="mcp", out=tmp_path / "runs", options={"mcp_url": served.mcp_url})
    result = runner.run(fees, Editor())
    assert (result.score, result.dirty) == (0, True)
    served.host.faults = Faults()
    with monkeypatch.context() as offline:
        offline.delenv("ADT_URL")
        assert statuses(shell("cleanup-list", "--json")) == dict.fromkeys(result.leftovers, "left") != {}
        assert shell("teardown", result.run_dir).returncode == 2

    assert (shell("teardown", result.run_dir).returncode, names(served)) == (0, [])
    monkeypatch.delenv("ADT_URL")
    assert shell("cleanup-list").stdout == ""


def test_a_run_in_the_sandbox_never_leads_to_a_deletion(served, plugins, fees, shell, tmp_path):
    result = Runner(plugins, out=tmp_path / "runs").run(fees, "null")
    create(served, f"{result.prefix}THEIRS")
    assert (shell("teardown", result.run_dir).returncode, len(names(served))) == (0, 1)


def test_doctor_tries_each_step_and_leaves_nothing(served, shell, monkeypatch):
    monkeypatch.setattr(Shell, "find_tasks", lambda *_: [])

    def rows():
        done = shell("doctor", "--system", "mcp", "--mcp-url", served.mcp_url, "--json")
        return {row["check"]: row["status"] for row in map(json.loads, done.stdout.splitlines())}

    good = rows()
    assert [good[f"mcp: {step}"] for step in ("ADT log-on", "ABAP Unit", "ATC", "teardown")] == ["ok"] * 4
    monkeypatch.setenv("ADT_PASSWORD", "another")
    bad = rows()
    assert (bad["mcp: search"], bad["mcp"], "mcp: create" in bad, names(served)) == ("ok", "failed", False, [])


def test_compare_lists_the_verdicts_that_differ(served, plugins, fees, shell, tmp_path):
    runner = Runner(plugins, out=tmp_path / "runs")
    runner.run(fees, "null")
    folder = RunFolder(runner.run(fees, "oracle").run_dir)
    where = ("--system", "mcp", "--mcp-url", served.mcp_url, "--json")
    alike = shell("compare", "runs", *where)
    assert (alike.returncode, json.loads(alike.stdout)["agrees"], names(served)) == (0, True, [])

    stored = folder.path / "evidence.json"
    stored.write_text(stored.read_text("utf-8").replace('"status":"passed"', '"status":"failed"', 1), "utf-8")
    unlike = shell("compare", "runs", "--json")
    [difference] = json.loads(unlike.stdout)["differences"]
    assert (unlike.returncode, difference["stored"], difference["replayed"]) == (1, "failed", "passed")
    assert difference["verdict"].startswith("hidden test ")
