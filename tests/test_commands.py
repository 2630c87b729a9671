import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_run_prints_one_json_line_for_each_run(shell):
    done = shell("run", "t01", "--agent", "null", "--epochs", 2, "--json")
    assert done.returncode == 0
    assert [(line["task"], line["agent"], line["epoch"], line["score"]) for line in lines(done)] == [
        ("T01", "null", 1, 0),
        ("T01", "null", 2, 0),
    ]
    assert all((Path(line["run_dir"]) / "result.json").is_file() for line in lines(done))


def test_score_shows_each_call_and_why_points_were_lost(shell, t01):
    done = shell("score", "T01", t01.folder / "samples" / "flawed")
    assert done.returncode == 0
    assert done.stdout.index("create_object CLAS") < done.stdout.index("of 100")
    assert '-1.5 unused_variables: Variable "bank_code" not used (iban_validator.clas.abap:24)' in done.stdout


def test_run_shows_that_it_waits_for_an_endpoint(shell, model_server):
    model_server.replies += [(503, "Still loading"), "Nothing was done."]
    done = shell("run", "T01", "--agent", "llm", "--model", "m", "--base-url", model_server.url)
    assert re.search(r"Trying again: .*503", done.stdout)


def test_a_models_text_stays_text_on_the_card(shell, t01_copy):
    source = t01_copy / "reference" / "iban_validator.clas.abap"
    source.write_text(source.read_text().replace("= to_upper(", "= `[/red]\x1b[2J` && to_upper("))
    done = shell("score", t01_copy, t01_copy / "reference")
    assert (done.returncode, "\x1b" in done.stdout) == (0, False)


def test_weights_are_a_setting(shell, t01, tmp_path):
    (tmp_path / "weights.yaml").write_text("own_tests: 5\ncorrectness: 50\n")
    done = shell("score", "T01", t01.folder / "samples" / "other_style", "--weights", "weights.yaml", "--json")
    assert lines(done)[0]["score"] == 95


def test_validate_fails_a_task_whose_oracle_loses_points_and_says_why(shell, t01_copy):
    shutil.rmtree(t01_copy / "samples" / "flawed")
    (t01_copy / "reference" / "report.md").unlink()
    (t01_copy / "samples" / "other_style" / "expected.yaml").write_text("craft: 10\n")
    done = shell("validate", t01_copy)
    assert done.returncode == 1
    assert "oracle: score is 95.0, not 100.0" in done.stdout
    assert "discipline: There is no report" in done.stdout
    assert "samples/other_style: craft is 20.0, not 10.0" in done.stdout


def test_a_local_suite_does_not_hide_the_shipped_one_silently(shell, t01, tmp_path):
    assert shell("tasks").stderr == ""
    shutil.copytree(t01.folder, tmp_path / "tasks" / "T01")
    done = shell("tasks", "--json")
    assert len(done.stdout.splitlines()) == 1
    shipped = re.search(r"leaves out the suite in (.+)\. Name", done.stderr)[1]
    named = shell("tasks", shipped, "--json")
    assert (len(named.stdout.splitlines()) > 100, named.stderr) == (True, "")


def test_tasks_and_plugins_list_what_there_is(shell):
    assert (
        lines(shell("tasks", "T01", "--json"))[0].items()
        >= {"id": "T01", "object_type": "CLAS", "split": "eval"}.items()
    )
    provided = {(line["kind"], line["name"]) for line in lines(shell("plugins", "--json"))}
    assert provided >= {("agent", "llm"), ("system", "sandbox"), ("object type", "INTF"), ("scorer", "implement")}


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("run T999 --agent null", "There is no task 'T999'"),
        ("run T01 --agent orakle", "There is no agent 'orakle'; did you mean oracle?"),
        ("run T01 --agent null --system sap", "There is no system 'sap'"),
        ("run T01 --agent null --model m", "--model is an option of llm"),
        ("run T01 --agent llm", "Name the model with --model"),
        ("run T01 --agent llm --model m --base-url localhost:1", "must start with http://"),
        ("run T01 --agent llm --model m --extra-body {", "--extra-body: Invalid JSON"),
        ("score T01 nowhere", "nowhere: is not a folder"),
    ],
)
def test_wrong_input_gives_one_line_and_status_2(shell, tmp_path, arguments, said):
    done = shell(*arguments.split())
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert said in done.stderr
    assert not (tmp_path / "runs").exists()


def test_a_check_that_does_not_exist_is_refused_before_the_run(shell, t01_copy):
    file = t01_copy / "task.yaml"
    file.write_text(file.read_text().replace("method_length", "method_lenght"))
    done = shell("run", t01_copy, "--agent", "null")
    assert (done.returncode, done.stdout) == (2, "")
    assert "task.yaml: craft_checks: abaplint has no rule 'method_lenght'; did you mean 'method_length'?" in done.stderr


def test_a_missing_node_gives_one_message_that_says_how_to_get_it(command, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    done = command("run", "T01", "T02", "--agent", "oracle")
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert "nodejs.org" in done.stderr


def test_all_npm_projects_pin_the_same_abaplint():
    locks = [ROOT / "package-lock.json", *ROOT.glob("packages/*/src/*/*/package-lock.json")]
    versions = [json.loads(lock.read_text())["packages"]["node_modules/@abaplint/core"]["version"] for lock in locks]
    assert versions == [versions[0]] * 3


def test_the_sandbox_loads_nothing_of_the_harness():
    probe = "import sys, abap_sandbox._cli; sys.exit('abap_eval' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", probe]).returncode == 0


def test_the_list_of_commands_loads_no_model(tmp_path):
    line = [sys.executable, "-X", "importtime", "-m", "abap_eval", "--help"]
    done = subprocess.run(line, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert "rescore" in done.stdout
    assert "typer" in done.stderr
    assert "pydantic" not in done.stderr
