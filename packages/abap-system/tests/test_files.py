from pathlib import Path

import pytest

from abap_system import InputError, read_folder, to_files

SOURCE = 'CLASS {{P}}calc DEFINITION PUBLIC.\n  " Größe\nENDCLASS.\n'


def test_a_folder_becomes_objects_under_the_prefix_and_files_again(tmp_path):
    (tmp_path / "src").mkdir()
    files = {"calc.clas.abap": SOURCE, "calc.clas.testclasses.abap": "* tests\n"}
    ignored = {"README.md": "", "package.devc.xml": "<a/>", "calc.clas.abap.bak": "", ".calc.intf.abap": ""}
    for name, text in {**files, **ignored, "calc.clas.xml": "<a><DESCRIPT>Sums</DESCRIPT></a>"}.items():
        (tmp_path / "src" / name).write_text(text, "utf-8")
    (calc,) = read_folder(tmp_path, "Z1_")
    assert (str(calc.ref), calc.description) == ("CLAS Z1_CALC", "Sums")
    assert to_files(calc, "Z1_") == {name: text.replace("{{P}}", "Z1_") for name, text in files.items()}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_how_a_file_was_saved_changes_nothing(tmp_path, encoding, newline):
    (tmp_path / "CALC.Clas.ABAP").write_text(SOURCE, encoding, newline=newline)
    assert read_folder(tmp_path, "{{P}}")[0].sources == {"main": SOURCE}


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.clas.abap", SOURCE.encode("cp1252"), "a.clas.abap:2: is not valid UTF-8"),
        ("a.clas.abap", b" " * 1_000_001, "larger than the limit"),
        ("a.abap", b"", "is not named like an abapGit file"),
        ("a.clas.tests.abap", b"", "is no part of a CLAS"),
        ("a.clas.xml", b"\n<a>\n</b>", "a.clas.xml:3: malformed XML"),
        ("a.clas.xml", b'<!DOCTYPE a [<!ENTITY e "x">]><a>&e;</a>', "DOCTYPE is not allowed"),
    ],
    ids=["encoding", "size", "name", "ending", "xml", "entity"],
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, name, content, said):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=said):
        read_folder(tmp_path)


@pytest.mark.parametrize(
    "saved", [f"{SOURCE}\x1a", f"{SOURCE}\x1a\r\n", f"\ufeff\ufeff{SOURCE}", SOURCE.replace("\n", "\r\r\n")]
)
def test_what_old_tools_add_changes_nothing(tmp_path, saved):
    (tmp_path / "calc.clas.abap").write_bytes(saved.encode())
    assert read_folder(tmp_path, "{{P}}")[0].sources == {"main": SOURCE}


def test_litter_is_passed_over_and_a_linked_folder_is_read(tmp_path):
    (tmp_path / "shared").mkdir()
    (tmp_path / "shared" / "a.clas.abap").write_text("")
    folder = tmp_path / "my lösung"
    folder.mkdir()
    for name in ("._a.clas.abap", "#a.clas.abap#", "a.clas.abap~", "a.clas.abap.rej", "Thumbs.db", "to.todo.txt"):
        (folder / name).write_bytes(b"\0\xff")
    (folder / "linked").symlink_to(tmp_path / "shared")
    (folder / "loop").symlink_to(folder)
    assert [obj.name for obj in read_folder(folder)] == ["A"]


@pytest.mark.parametrize(
    ("name", "make", "said"),
    [
        ("a.clas.testclasses.abap.txt", Path.touch, "is not named like"),
        ("b (1).ddls.asddls", Path.touch, "is not named like"),
        ("b.doma copy.xml", Path.touch, "is not named like"),
        ("a.clas.testclasses.abap", Path.mkdir, "is not a file"),
        ("a.clas.testclasses.abap", lambda path: path.symlink_to("gone"), "leads nowhere"),
        ("a/" * 31, lambda path: path.mkdir(parents=True), "nested more than 30 deep"),
    ],
)
def test_a_source_is_never_passed_over_in_silence(tmp_path, name, make, said):
    (tmp_path / "a.clas.abap").touch()
    make(tmp_path / name)
    with pytest.raises(InputError, match=said):
        read_folder(tmp_path)
