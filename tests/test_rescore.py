import json
import shutil
from pathlib import Path

import pytest

from abap_eval import RunFolder, Runner, Workbench, load_task

T01 = Path(__file__).parents[1] / "tasks" / "T01"
TESTS_COUNT_MORE = "correctness: 30\nown_tests: 25\n"
FAILING_CHECK = "  - {custom: short_methods, options: {statements: 1}}\n"


@pytest.fixture(scope="module")
def stock(runner, t01, reference):
    """A run that scores 85, for it has no tests of its own."""
    return runner.run(t01, reference.with_tests(""), agent_name="untested").run_dir


@pytest.fixture
def run(stock, tmp_path, t01_copy):
    """That run, moved to another place, and as if it came from a task's folder that the test may change."""
    folder = RunFolder(Path(shutil.copytree(stock, tmp_path / "runs" / "moved")))
    folder.write_result(folder.read_result().model_copy(update={"task_folder": t01_copy}))
    return folder


@pytest.fixture
def weights(tmp_path):
    (tmp_path / "weights.yaml").write_text(TESTS_COUNT_MORE)
    return tmp_path / "weights.yaml"


@pytest.fixture
def rescore(shell, tmp_path):
    def call(*flags, status=0):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Workbench, "__init__", lambda *_: pytest.fail("A system was opened."))
            done = shell("rescore", tmp_path / "runs", "--json", *flags)
        assert done.returncode == status, done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()], done.stderr

    return call


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def files_of(folder):
    return {path.name: path.read_bytes() for path in folder.path.glob("*.*")}


def test_unchanged_settings_give_the_same_result(run, rescore):
    before = run.read_result()
    [line], _ = rescore()
    assert (line["score"], line["previous_score"], line["run_dir"]) == (85, 85, str(run.path))
    assert run.read_result() == before.model_copy(update={"rescored": True})
    files = files_of(run)
    rescore()
    assert files_of(run) == files


def test_weights_apply_and_each_earlier_result_is_kept(run, rescore, weights, shell):
    first = (run.path / "result.json").read_bytes()
    [line], _ = rescore("--weights", weights)
    assert (line["score"], line["components"]["correctness"]) == (75, 30)
    overall = json.loads(shell("report", run.path, "--json").stdout.splitlines()[0])
    assert (overall["runs"], overall["mean"]) == (1, 75)

    assert rescore()[0][0]["score"] == 85
    assert (run.path / "result.1.json").read_bytes() == first
    assert json.loads((run.path / "result.2.json").read_bytes())["score"] == 75


def test_a_run_keeps_the_weights_that_it_was_made_with(run, rescore, weights):
    run.write_result(run.read_result().model_copy(update={"options": {"weights": str(weights)}}))
    assert rescore()[0][0]["score"] == 75
    weights.unlink()
    lines, said = rescore(status=1)
    assert (lines, run.read_result().score) == ([], 75)
    assert "give them as flags" in said


def test_the_present_checks_of_the_task_apply(run, rescore, t01_copy, t01):
    edit(t01_copy / "task.yaml", "craft_checks:\n", f"craft_checks:\n{FAILING_CHECK}")
    [line], _ = rescore()
    assert line["components"]["craft"] == pytest.approx(20 - 20 / (len(t01.craft_checks) + 1), abs=0.01)
    assert line["task_digest"] == load_task(t01_copy).digest
    for flags in (["--stored-checks"], ["--task", T01]):
        [line], _ = rescore(*flags)
        assert (line["score"], line["task_digest"]) == (85, t01.digest)
    shutil.rmtree(t01_copy)
    [line], said = rescore()
    assert (line["score"], "stored checks apply" in said) == (85, True)


def test_what_the_evidence_cannot_answer_is_refused(run, rescore, t01_copy, t01):
    edit(next((t01_copy / "hidden").glob("*.abap")), "ENDCLASS.", "ENDCLASS. ")
    edit(t01_copy / "spec.md", "Goal", "Aim")
    [line], said = rescore()
    assert (line["task_digest"], "scored by the task as it was" in said) == (t01.digest, True)

    files = files_of(run)
    edit(t01_copy / "task.yaml", "craft_checks:\n", f"craft_checks:\n{FAILING_CHECK}")
    lines, said = rescore(status=1)
    assert (lines, files_of(run)) == ([], files)
    assert "cannot answer: hidden_tests, spec" in said


def test_wrong_weights_or_checks_change_nothing(run, rescore, weights, t01_copy):
    files = files_of(run)
    weights.write_text("craft: 99")
    assert "add up to 100" in rescore("--weights", weights, status=2)[1]
    edit(t01_copy / "task.yaml", "craft_checks:\n", "craft_checks:\n  - custom: no_such_check\n")
    assert "task.yaml: craft_checks: There is no craft check 'no_such_check'" in rescore(status=2)[1]
    assert files_of(run) == files


def test_damaged_and_unscored_runs_do_not_stop_the_others(run, rescore, weights, shell):
    damaged, unscored = (RunFolder(Path(shutil.copytree(run.path, run.path.with_name(name)))) for name in "ab")
    (damaged.path / "evidence.json").write_text('{"task": ')
    unscored.write_result(run.read_result().model_copy(update={"status": "infra_error", "score": None, "card": None}))
    lines, said = rescore("--weights", weights, "--workers", 2, status=1)
    assert [(line["status"], line["score"]) for line in lines] == [("infra_error", None), ("scored", 75)]
    assert f"{damaged.path / 'evidence.json'}: is damaged" in said
    rows = map(json.loads, shell("report", run.path.parent, "--json").stdout.splitlines())
    columns = {row["model"]: (row["mean"], row["runs"]) for row in rows if row["group"] == "overall"}
    assert columns == {"untested": (85, 1), "untested (weights weights.yaml)": (75, 2)}


def test_run_resumes_under_the_weights_and_checks_of_the_last_rescore(plugins, tmp_path, t01_copy, weights, shell):
    made = Runner(plugins, out=tmp_path / "runs").run(load_task(t01_copy), "null")
    edit(t01_copy / "task.yaml", "craft_checks:\n", f"craft_checks:\n{FAILING_CHECK}")
    assert shell("rescore", "runs", "--weights", weights).returncode == 0
    line = json.loads(shell("run", t01_copy, "--agent", "null", "--weights", weights, "--json").stdout)
    assert (Path(line["run_dir"]), line["rescored"]) == (made.run_dir, True)
