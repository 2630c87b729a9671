from pathlib import Path

import pytest

from abap_eval import RunFolder, Scoring

LOOK_AROUND = ("search_object", {"query": "Z*"})


def test_oracle_scores_100(runner, t01):
    result = runner.run(t01, "oracle")
    assert (result.status, result.score, result.solved) == ("scored", 100, True)
    assert result.components == {"correctness": 40, "craft": 20, "clean_abap": 15, "own_tests": 15, "discipline": 10}


def test_null_scores_0_and_reaches_no_later_gate(runner, t01):
    result = runner.run(t01, "null")
    assert (result.score, result.solved) == (0, False)
    assert result.gates == {"G1": False, "G2": None, "G3": None, "G4": None, "G5": None, "G6": None}


def test_five_hidden_tests_one_craft_check_a_blown_budget_and_no_report_make_41_7(runner, t01, reference, script):
    partial = reference.with_tests(None).with_source(
        "main", (Path(__file__).parent / "abap/five_of_twelve.abap").read_text()
    )
    result = runner.run(t01, script(partial, *[LOOK_AROUND] * t01.budget.max_tool_calls, report=""))
    assert result.components == {"correctness": 16.67, "craft": 10, "clean_abap": 15, "own_tests": 0, "discipline": 0}
    assert (result.score, result.solved) == (41.7, False)


def test_no_own_tests_make_85(runner, t01, reference):
    result = runner.run(t01, reference.with_tests(None))
    assert (result.score, result.solved) == (85, True)


def test_one_clean_abap_finding_makes_98_5_and_says_where(runner, t01, reference):
    result = runner.run(
        t01, reference.edit("METHOD class_constructor.", "METHOD class_constructor.\nDATA spare TYPE i.")
    )
    (reason,) = result.card.all_reasons
    assert result.score == 98.5
    assert (reason.name, reason.line, reason.points) == (f"{result.prefix}IBAN_VALIDATOR", 35, 1.5)


def test_stored_evidence_scores_the_same_again_and_follows_the_weights(runner, plugins, t01, draft_of, tmp_path):
    result = runner.run(t01, draft_of(t01.folder / "samples" / "flawed"))
    folder = RunFolder(result.run_dir)
    assert folder.read_result() == result
    assert Scoring(plugins).score(folder.read_evidence()) == result.card
    (tmp_path / "weights.yaml").write_text("clean_abap_finding: 4.5")
    harsher = Scoring(plugins, {"weights": tmp_path / "weights.yaml"}).score(folder.read_evidence())
    assert harsher.total == pytest.approx(result.score - 3)


def test_the_stored_sources_can_be_played_again(runner, t01, draft_of):
    first = runner.run(t01, draft_of(t01.folder / "samples" / "other_style"))
    assert runner.run(t01, draft_of(first.run_dir / "sources")).score == first.score == 85


def test_a_stored_report_with_names_in_lower_case_scores_the_same_again(runner, t01, reference, draft_of):
    class Lowercasing:
        def solve(self, assignment):
            return reference.solve(assignment).lower()

    first = runner.run(t01, Lowercasing())
    assert runner.run(t01, draft_of(first.run_dir / "sources")).score == first.score == 100
