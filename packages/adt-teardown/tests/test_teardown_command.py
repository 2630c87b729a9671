import json
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

COMMAND = [sys.executable, "-m", "adt_teardown"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and a terminal")


@pytest.mark.parametrize(
    ("command", "status"), [(["list"], "found"), (["delete", "--dry-run", "--yes"], "would_delete")]
)
def test_listing_only_reads(sap, shell, command, status):
    sap.add("ZRUN_A", "CLAS/OC"), sap.add("ZRUN_B", package="ZPROD")
    done = shell(*command, "ZRUN_", "--json")
    assert [(line["object_type"], line["name"], line["status"]) for line in done.lines] == [("CLAS", "ZRUN_A", status)]
    assert (done.exit_code, {request.method for request in sap.requests}) == (0, {"GET"})
    assert "1 in other packages (ZPROD)" in done.stderr


def test_with_no_terminal_and_no_yes_nothing_is_deleted(sap, shell):
    sap.add("ZRUN_A")
    done = shell("delete", "ZRUN_")
    assert (done.exit_code, sap.asked_to_delete) == (2, [])
    assert "PROG ZRUN_A" in done.stderr
    assert "--yes" in done.stderr


@posix_only
@pytest.mark.parametrize(
    ("answer", "status", "left"), [pytest.param(b"y\n", 0, [], marks=pytest.mark.slow), (b"\n", 1, ["ZRUN_A"])]
)
def test_on_a_terminal_it_asks(sap, shell, answer, status, left):
    sap.add("ZRUN_A")
    keyboard, terminal = os.openpty()
    os.write(keyboard, answer)
    done = subprocess.run([*COMMAND, "delete", "ZRUN_"], stdin=terminal, capture_output=True, text=True, timeout=120)
    os.close(keyboard), os.close(terminal)
    assert (done.returncode, sap.names) == (status, left)
    assert "[y/N]" in done.stderr


def test_the_exit_status_is_1_if_anything_is_left(sap, shell):
    sap.add("ZRUN_A"), sap.add("ZRUN_B", package=None)
    done = shell("delete", "ZRUN_", "--yes", "--json")
    assert (done.exit_code, [line["deleted"] for line in done.lines]) == (1, [True, False])
    sap.entries.clear()
    assert shell("delete", "ZRUN_", "--yes").exit_code == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["ZA*"], "wildcard"),
        (["ZRUN_", "--url", "a4h:50000"], "https://host:port"),
        (["ZRUN_", "--url", "http://me:secret@127.0.0.1"], "ADT_PASSWORD"),
        (["ZRUN_", "--user", ""], "ADT_USER"),
        (["ZRUN_", "--client", "1"], "three digits"),
        (["ZRUN_", "--ca-file", "absent.pem"], "absent.pem"),
    ],
)
def test_wrong_usage_sends_nothing(sap, shell, arguments, cause):
    done = shell("delete", "--yes", *arguments)
    assert (done.exit_code, sap.requests) == (2, [])
    assert cause in done.stderr
    assert "secret" not in done.stderr


@pytest.mark.parametrize("line", ["ADT_PASSWORD={} # mine", "export ADT_PASSWORD = '{}'", 'ADT_PASSWORD="{}"'])
def test_settings_come_from_dotenv_unless_the_environment_has_them(sap, shell, monkeypatch, line):
    monkeypatch.delenv("ADT_PASSWORD")
    sap.password += "#$x"
    Path(".env").write_bytes(f"\ufeff{line.format(sap.password)}\r\nADT_USER=OTHER\r\n".encode())
    assert shell("list", "ZRUN_").exit_code == 0


def test_a_system_that_dies_leaves_a_true_report(sap, shell):
    sap.add("ZRUN_A")
    sap.intercept = lambda request: sap.asked_to_delete and (500, f"Bad header {sap.password}", {})
    done = shell("delete", "ZRUN_", "--yes", "--json")
    assert (done.exit_code, [line["status"] for line in done.lines]) == (1, ["unconfirmed"])


@posix_only
def test_an_interrupt_reports_what_was_done(sap, shell):
    sap.add("ZRUN_A", "INTF/OI"), sap.add("ZRUN_B"), sap.add("ZRUN_C", "DOMA/DD")
    ended = threading.Event()

    def interrupt(request):
        if "zrun_b" in request.body:
            process.send_signal(signal.SIGINT)
            ended.wait(120)
            return "hang up"
        return None

    sap.intercept = interrupt
    line = [*COMMAND, "delete", "ZRUN_", "--yes", "--json"]
    process = subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
    stdout, stderr = process.communicate(timeout=120)
    ended.set()
    assert [json.loads(line)["reason"] for line in stdout.splitlines()] == [
        "the system reported it as deleted",
        "no reply to its deletion came",
        "not tried",
    ]
    assert (process.returncode, "Traceback" in stderr) == (130, False)


def among_neighbours(sap, objects):
    sap.cap, sap.underscore_wildcard = min(objects - 10, 200), True
    for number in range(objects):
        sap.add(f"ZRUN_{number:03}", ("CLAS/OC", "PROG/P", "TABL/DT", "DOMA/DD")[number % 4])
    return sorted([sap.add("ZRUN0001").name, sap.add("ZRUN").name, sap.add("ZRUN_001X", package="ZPROD").name])


def test_more_objects_than_a_page_or_a_request_holds_go_and_no_other(sap, shell):
    neighbours = among_neighbours(sap, 220)
    done = shell("delete", "ZRUN_", "--yes", "--json")
    assert (done.exit_code, len(done.lines), len(sap.asked_to_delete), sap.names) == (0, 220, 220, neighbours)


@pytest.mark.slow
@posix_only
def test_it_installs_and_works_alone(sap, shell, tmp_path):
    neighbours = among_neighbours(sap, 1000)
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def run(*line):
        return subprocess.run(line, env=environment, check=True, capture_output=True, text=True).stdout

    run(sys.executable, "-m", "venv", tmp_path / "alone")
    run(tmp_path / "alone/bin/pip", "install", Path(__file__).parents[1])
    installed = run(tmp_path / "alone/bin/pip", "list", "--format=freeze").lower()
    assert ("adt-teardown" in installed, "abap" in installed) == (True, False)
    run(tmp_path / "alone/bin/adt-teardown", "delete", "ZRUN_", "--yes")
    assert sap.names == neighbours
