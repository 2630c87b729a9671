import json
import shutil
from pathlib import Path

import pytest

from abap_eval import RunFolder, find_runs
from abap_system import InputError

EACH_ONCE = [("S1", 1), ("S2", 1), ("S3", 1)]


def reused(done):
    return [line["task"] for line in done.lines if line["reused"]]


def test_the_same_command_runs_nothing_again_and_prints_every_result(desk):
    first, second = desk.run(), desk.run("tasks", "--workers", 2)
    assert (second.status, second.err, desk.attempts) == (0, "", ["S1", "S2", "S3"])
    assert second.lines == [line | {"reused": True} for line in first.lines]


def test_more_epochs_only_add_runs(desk):
    desk.run("S1", "--epochs", 2)
    done = desk.run("S1", "--epochs", 3)
    assert [(line["epoch"], line["reused"]) for line in done.lines] == [(1, True), (2, True), (3, False)]
    assert desk.stored == [("S1", 1), ("S1", 2), ("S1", 3)]


def test_infrastructure_errors_have_no_score_and_are_counted_apart(desk):
    (desk.home / "fail-S2").touch()
    done = desk.command("run", "--agent", "toy", "--system", "shelf")
    assert done.status == 1
    assert "2 of 3 runs scored: mean 100.0, 2 solved; 1 infra_error" in done.out


def test_only_an_infrastructure_error_is_repeated_and_its_record_stays(desk):
    (desk.home / "fail-S2").touch()
    failed = desk.run().lines[1]
    (desk.home / "fail-S2").unlink()
    done = desk.run()
    assert (failed["status"], failed["score"]) == ("infra_error", None)
    assert (done.status, reused(done), desk.stored) == (0, ["S1", "S3"], EACH_ONCE)
    old = RunFolder(Path(failed["run_dir"]))
    assert (old.read_prefixes(), old.read_trajectory()[0].task) == ((failed["prefix"],), "S2")
    assert json.loads((old.path / "superseded.json").read_text())["error"] == "The toy's server is down."
    runs = desk.home / "runs"
    assert (len(find_runs([runs, runs / "S2"])), len(find_runs([runs], unfinished=True))) == (3, 4)


def test_a_reused_run_without_a_score_still_sets_the_exit_status(desk):
    path = Path(desk.run().lines[0]["run_dir"]) / "result.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"status": "unsupported", "score": None}))
    done = desk.run()
    assert (done.status, len(reused(done))) == (1, 3)


@pytest.mark.parametrize(
    "content", ["", '{"task": "S2"', "[]", "\0\0", "[" * 100_000], ids=lambda text: text[:1].encode().hex()
)
def test_a_damaged_result_is_named_and_repeated(desk, content):
    path = Path(desk.run().lines[1]["run_dir"]) / "result.json"
    path.write_text(content)
    done = desk.run()
    assert (done.status, reused(done), desk.stored) == (0, ["S1", "S3"], EACH_ONCE)
    assert f"{path}: is damaged" in done.err


def test_a_result_of_a_later_release_is_refused_and_stays(desk):
    path = Path(desk.run("S1").lines[0]["run_dir"]) / "result.json"
    path.write_text('{"format_version": 2, "novel": 1}')
    done = desk.run("S1")
    assert (done.status, desk.attempts, path.exists()) == (2, ["S1"], True)
    assert f"{path}: has format version 2" in done.err


def test_the_result_of_another_run_does_not_pass_for_this_one(desk):
    first, second, _ = (Path(line["run_dir"]) / "result.json" for line in desk.run().lines)
    shutil.copy(first, second)
    assert (reused(desk.run()), desk.stored) == (["S1", "S3"], EACH_ONCE)


def test_a_changed_task_runs_anew_beside_its_old_result(desk):
    desk.run()
    (desk.home / "tasks" / "S2" / "spec.md").write_text("Work out the tax.\n")
    done = desk.run()
    assert (reused(done), len(desk.stored)) == (["S1", "S3"], 4)
    assert "Changed since the earlier results of S2: the task." in done.err


@pytest.mark.parametrize("change", ["--says Hello", "--reference-only", "--tool-seed 1"])
def test_changed_settings_run_anew_and_are_named(desk, change):
    (before,), done = desk.run("S1").lines, desk.run("S1", *change.split())
    (after,) = done.lines
    assert (after["reused"], after["reference_only"]) == (False, change == "--reference-only")
    assert after["settings_digest"] != before["settings_digest"]
    assert f"results of S1: {change.split()[0]}." in done.err
    assert desk.run("S1").lines[0]["run_dir"] == before["run_dir"]


def test_weights_count_by_what_they_say(desk):
    (desk.home / "a.yaml").write_text("own_tests: 5\ncorrectness: 50\n")
    (desk.home / "b.yaml").write_bytes(b"\xef\xbb\xbfcorrectness: 50.0\r\n\r\nown_tests: 5\r\n")
    desk.run("S1", "--weights", "a.yaml")
    assert reused(desk.run("S1", "--weights", "b.yaml")) == ["S1"]
    (desk.home / "a.yaml").write_text("own_tests: 10\ncorrectness: 45\n")
    assert reused(desk.run("S1", "--weights", "a.yaml")) == []


def test_a_model_is_told_by_its_name_and_a_moved_endpoint_is_pointed_out(desk, model_server, monkeypatch):
    model_server.respond = lambda _: "The rate is missing."
    llm = ("run", "S1", "--system", "shelf", "--agent", "llm", "--json", "--model")
    monkeypatch.setenv("OPENAI_BASE_URL", model_server.url)
    assert desk.command(*llm, "small").lines[0]["versions"]["model"] == "small"
    assert reused(desk.command(*llm, "large")) == []
    monkeypatch.setenv("OPENAI_BASE_URL", f"{model_server.url}/moved")
    done = desk.command(*llm, "small")
    assert (reused(done), len(model_server.requests)) == (["S1"], 2)
    assert "another --base-url" in done.err


def test_results_of_another_version_are_reused_with_a_warning(desk, monkeypatch):
    versions = desk.run("S1").lines[0]["versions"]
    assert versions.items() >= {"task": "1", "engine": "shelf 1", "shelf": "1"}.items()
    assert versions.keys() >= {"harness", "abaplint", "node", "abap-eval-scorers"}
    monkeypatch.setenv("TOY_VERSION", "2")
    done = desk.run()
    assert reused(done) == ["S1"]
    assert "made with shelf 1 (now 2)" in done.err


def test_a_moved_folder_resumes(desk):
    desk.run()
    (desk.home / "runs").rename(desk.home / "moved")
    done = desk.run("--out", "moved")
    assert len(reused(done)) == 3
    assert all(Path(line["run_dir"]).is_dir() for line in done.lines)


def test_score_never_reuses_a_result(desk):
    (desk.home / "answer").mkdir()
    scores = []
    for report in ("The rate is missing.", "The tax is odd."):
        (desk.home / "answer" / "report.md").write_text(report)
        scores += [desk.command("score", "S1", "answer", "--system", "shelf", "--json").lines[0]["score"]]
    assert scores == [100, 30]


def test_a_dead_server_stops_the_suite_and_lasting_errors_do_not_block_the_rest(desk):
    (desk.home / "fail-S1").touch()
    (desk.home / "fail-S2").touch()
    done = desk.run("--max-errors", 2)
    assert (done.status, desk.attempts) == (1, ["S1", "S2"])
    assert "infrastructure errors in a row (--max-errors); not started: 1 of 3 runs" in done.err
    assert [line["task"] for line in desk.run("--max-errors", 2).lines] == ["S3", "S1", "S2"]


def test_a_half_written_line_is_left_out_only_of_an_unfinished_trajectory(desk):
    folder = RunFolder(Path(desk.run("S1").lines[0]["run_dir"]))
    events = folder.read_trajectory()
    with (folder.path / "trajectory.jsonl").open("a") as file:
        file.write('{"type": "mess')
    with pytest.raises(InputError, match="is damaged"):
        folder.read_trajectory()
    (folder.path / "result.json").unlink()
    assert folder.read_trajectory() == events
