"""Files and terminals as users have them, where more than one package reads them."""

import io
import os
import shutil
import sys
from pathlib import Path

import pytest

import abap_eval.cli
from abap_eval import RunFolder
from abap_system import InputError, load_dotenv
from adt_teardown import UsageError
from adt_teardown._dotenv import read_dotenv

T01 = Path(__file__).parents[1] / "tasks" / "T01"


@pytest.fixture
def dotenv(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "environ", {})
    return Path(".env")


@pytest.mark.parametrize(
    ("content", "password"),
    [
        ("ADT_PASSWORD=pä#$x # mine\r\n".encode("utf-8-sig"), "pä#$x"),
        ("\ufeffexport ADT_PASSWORD = 'a\\tb'\r".encode("utf-16-be"), "a\\tb"),
        (b'ADT_PASSWORD="a\\t\\"b"', 'a\t"b'),
        (b"ADT_PASSWORD= # none yet", ""),
        (b"ADT_PASSWORD=007\x1a", "007"),
    ],
)
def test_both_readers_of_dotenv_find_the_same_password(dotenv, content, password):
    dotenv.write_bytes(content)
    load_dotenv()
    assert os.environ["ADT_PASSWORD"] == read_dotenv(dotenv)["ADT_PASSWORD"] == password


@pytest.mark.parametrize("line", [b'ADT_PASSWORD="secret', b"ADT_PASSWORD=secret\xe4"])
@pytest.mark.parametrize("read", [load_dotenv, lambda: read_dotenv(Path(".env"))])
def test_a_bad_line_of_dotenv_is_named_and_not_shown(dotenv, line, read):
    dotenv.write_bytes(b"ADT_USER=ME\n\n" + line)
    with pytest.raises((InputError, UsageError), match=r"^\.env:3: ") as refusal:
        read()
    assert "secret" not in str(refusal.value)


def test_a_terminal_that_lacks_a_character_still_gets_the_score_card(shell, monkeypatch):
    terminal = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")

    def main():
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", terminal)
            abap_eval.cli.main()

    assert shell("run", T01.with_name("T08"), "--agent", "oracle", main=main).returncode == 0
    assert b"100" in terminal.buffer.getvalue()


@pytest.mark.parametrize("kept", [slice(0), slice(1, None), slice(-1), slice(None, None, 2)])
def test_a_trajectory_that_has_lost_lines_is_no_evidence(tmp_path, kept):
    stored = next((Path(__file__).parent / "pinned" / "run-1").rglob("trajectory.jsonl"))
    folder = RunFolder(shutil.copytree(stored.parent, tmp_path / "run"))
    assert folder.read_evidence().trajectory
    (folder.path / stored.name).write_bytes(b"".join(stored.read_bytes().splitlines(keepends=True)[kept]))
    with pytest.raises(InputError, match=r"trajectory\.jsonl: is damaged: lines are missing"):
        folder.read_evidence()
