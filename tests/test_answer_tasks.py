"""Questions about code: the grader, the command `grade`, and the capabilities that the runner enforces."""

import json
import shutil
from pathlib import Path

import pytest

from abap_eval import RunFolder, Scoring, UnsupportedError, find_tasks, load_answer_spec, load_task
from abap_system import InputError

TASKS = Path(__file__).parents[1] / "tasks"
QUESTION = {"prompt": "Which class?", "success": {"type": "substring_any", "needles": ["ZCL_A", "ZCL_B"]}}


@pytest.fixture
def spec_file(tmp_path):
    def write(**changes):
        path = tmp_path / "question.json"
        path.write_text(json.dumps(QUESTION | changes), encoding="utf-8")
        return path

    return write


@pytest.fixture
def answer(runner, script, spec_file):
    return lambda text, *steps, **changes: runner.run(
        find_tasks([str(spec_file(**changes))], [])[0], script(*steps, report=text)
    )


def success(kind, *needles, **more):
    return {"success": {"type": f"substring_{kind}", "needles": needles, **more}}


@pytest.mark.parametrize(
    ("text", "changes", "score"),
    [
        ("It is ZCL_B.", {}, 100),
        ("It is zcl_b.", {}, 0),
        ("", {}, 0),
        ("It is zcl_b.", success("any", "ZCL_B", caseInsensitive=True), 100),
        ("STRASSE", success("any", "straße", caseInsensitive=True), 0),
        ("ZCL_A", success("all", "ZCL_A", "ZCL_B"), 0),
        ("ZCL_B, ZCL_A", success("all", "ZCL_A", "ZCL_B"), 100),
        ("ZCL_A", success("any", "ZCL_A "), 0),
        ("ZCL_A, see LINE: 12", {"antiNeedles": [r"line:\s*\d+"]}, 0),
        ("ZCL_A, see line: \u0661", {"antiNeedles": [r"line:\s*\d+"]}, 100),
        ("ZCL_A or or", {"antiNeedles": [r"(?<word>or) \k<word>"]}, 0),
        ("ZCL_A\nmaybe", {"antiNeedles": ["A[^]maybe"]}, 0),
        ("ZCL_A maybe\n", {"antiNeedles": ["maybe$"]}, 100),
        ("ZCL_A", {"antiNeedles": ["x*"]}, 0),
    ],
)
def test_needles_are_plain_text_and_anti_needles_are_javascript(answer, text, changes, score):
    result = answer(text, **changes)
    assert (result.score, result.solved) == (score, score == 100)


def test_a_runaway_anti_needle_gives_no_score(answer, plugins, monkeypatch):
    evidence = RunFolder(answer("ZCL_A!", antiNeedles=["(a+)+$"]).run_dir).read_evidence()
    monkeypatch.setattr("abap_eval_scorers._answer._SECONDS_FOR_A_PATTERN", 0.1)
    with pytest.raises(UnsupportedError, match=r"antiNeedles\.0: .* runs away"):
        Scoring(plugins).score(evidence.model_copy(update={"report": f"ZCL_A {'a' * 60}!"}))


def test_a_pattern_that_is_not_valid_is_refused_before_the_run(answer):
    with pytest.raises(InputError, match=r"antiNeedles\.1: is not valid"):
        answer("ZCL_A", antiNeedles=["fine", "(?P<python>x)"])


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"prompt": None}, "prompt: is required"),
        (success("any"), "success.needles: must not be empty"),
        (success("any", ""), "success.needles.0: must not be empty"),
        (success("most", "x"), "success.type: must be 'substring_any' or 'substring_all'"),
        (success("any", "x", caseInsensitive="no"), "success.caseInsensitive"),
        ({"antineedles": ["x"]}, "must be spelt antiNeedles"),
        ({"antiNeedles": "x"}, "antiNeedles: must be a list"),
        ({"constraints": {"forbiddenCapabilities": ["flying"]}}, "constraints.forbiddenCapabilities.0"),
        ({"constraints": {"flying": True}}, "constraints.flying"),
    ],
)
def test_a_faulty_question_is_named(spec_file, changes, cause):
    with pytest.raises(InputError, match=r"question\.json") as refusal:
        load_answer_spec(spec_file(**changes))
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("constraints", "denied"),
    [
        ({}, {"create_object", "run_class"}),
        ({"forbiddenCapabilities": ["referenceSearch"]}, {"create_object", "run_class", "where_used"}),
        ({"destinationMutation": True}, set()),
        ({"destinationMutation": True, "referenceSearch": False}, {"where_used"}),
    ],
)
def test_a_forbidden_capability_is_neither_shown_nor_run(runner, script, tmp_path, constraints, denied):
    folder = Path(shutil.copytree(TASKS / "Q03", tmp_path / "Q03"))
    (folder / "answer.json").write_text(json.dumps(QUESTION | {"constraints": constraints}), encoding="utf-8")
    steps = {
        "create_object": {"object_type": "CLAS", "name": "{{P}}NEW"},
        "run_class": {"name": "{{P}}IR_TOLERANCE"},
        "where_used": {"object_type": "CLAS", "name": "{{P}}IR_TOLERANCE"},
        "read_source": {"object_type": "CLAS", "name": "{{P}}IR_TOLERANCE"},
    }
    agent = script(*steps.items(), report="ZCL_A")
    result = runner.run(load_task(folder), agent)
    stored = RunFolder(result.run_dir)
    assert {tool for tool, got in zip(steps, agent.results, strict=True) if got.get("kind") == "denied"} == denied
    assert steps.keys() - {tool.name for tool in stored.read_trajectory()[0].tools} == denied
    assert stored.read_evidence().task.answer == load_task(folder).answer


def test_a_question_about_standard_objects_is_not_failed_on_an_empty_system(answer):
    result = answer("I cannot find it.", ("search_object", {"query": "CL_WB_OBJECT*"}))
    assert (result.status, result.score) == ("unsupported", None)


def test_trying_every_answer_fails(runner, script):
    guesses = "".join(f"<answer>{{{{P}}}}DUN_{name}</answer>" for name in ("POLICY", "BUSINESS", "PUBLIC"))
    assert runner.run(load_task(TASKS / "Q01"), script(report=guesses)).score == 0


def test_grade_prints_the_verdict_and_gives_reasons_apart(shell, spec_file, tmp_path):
    spec = spec_file(antiNeedles=["perhaps"])
    spec.write_bytes(b"\xef\xbb\xbf" + spec.read_bytes() + b"\r\n")
    (tmp_path / "good.txt").write_text("ZCL_A\r\n", encoding="utf-16")
    (tmp_path / "bad.txt").write_text("Perhaps ZCL_A", encoding="utf-8")
    good, bad, absent = (shell("grade", spec, name) for name in ("good.txt", "bad.txt", "absent.txt"))
    assert (good.returncode, good.stdout, good.stderr) == (0, "PASS\n", "")
    assert (bad.returncode, bad.stdout) == (1, "FAIL\n")
    assert "'Perhaps'" in bad.stderr
    assert (absent.returncode, absent.stdout) == (2, "")
