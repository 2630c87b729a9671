from pathlib import Path

import pytest

from abap_sandbox import Sandbox
from abap_system import (
    CreateObject,
    InactiveObjects,
    InputError,
    ObjectStructure,
    RunUnitTests,
    WriteMessage,
    WriteSource,
    read_folder,
    to_files,
)

CASES = Path(__file__).parent / "abap" / "functions"
OBJECTS = {(obj.object_type, obj.name): obj for obj in read_folder(CASES / "calls")}


def write(sandbox, object_type, name, source=None):
    source = source or OBJECTS[object_type, name].sources["main"]
    return sandbox.call(WriteSource(object_type=object_type, name=name, source=source))


def install(sandbox, object_type, name, **details):
    assert sandbox.call(CreateObject(object_type=object_type, name=name, **details)).success
    result = write(sandbox, object_type, name)
    assert result.activated, result.messages


def failed_tests(sandbox):
    result = sandbox.call(RunUnitTests(object_type="CLAS", name="ZCL_STOCK_TEST"))
    return {test.method for test in result.tests if test.status != "passed"}


def test_modules_and_messages_are_made_with_the_tools():
    sandbox = Sandbox()
    sandbox.call(CreateObject(object_type="MSAG", name="ZSTOCK", description="Nuts & bolts"))
    for number, text in {"001": "&2: &1 is negative", "002": "Stock && more", "003": "Wrong"}.items():
        assert sandbox.call(WriteMessage(name="ZSTOCK", number=number, text=text)).activated
    install(sandbox, "FUGR", "ZSTOCK")
    for name in ("Z_STOCK_ADD", "Z_STOCK_SHARE"):
        install(sandbox, "FUNC", name, function_group="ZSTOCK")
    for name in ("ZCX_STOCK", "ZCX_TRANSFER", "ZCL_STOCK_TEST"):
        install(sandbox, "CLAS", name)
    assert failed_tests(sandbox) == {
        "SENT_ERROR",
        "MESSAGE_FORMS",
        "EXCEPTIONS_WITH_MESSAGE",
        "PLACEHOLDERS_FROM_ATTRIBUTES",
    }

    sandbox.call(WriteMessage(name="ZSTOCK", number="003", text="From & to &"))
    write(sandbox, "FUNC", "Z_STOCK_SHARE", OBJECTS["FUNC", "Z_STOCK_SHARE"].sources["main"].replace("/", "*"))

    assert failed_tests(sandbox) == {"SENT_ERROR", "GROUP_GLOBALS", "CLASS_BASED"}
    members = sandbox.call(ObjectStructure(object_type="MSAG", name="ZSTOCK")).members
    assert [member.name for member in members] == ["001", "002", "003"]
    members = sandbox.call(ObjectStructure(object_type="FUNC", name="Z_STOCK_SHARE")).members
    assert [member.name for member in members] == ["PARTS", "SHARE"]


def test_a_module_activates_its_new_group_and_reports_its_own_lines():
    sandbox = Sandbox()
    sandbox.call(CreateObject(object_type="FUGR", name="ZSAME"))
    sandbox.call(CreateObject(object_type="FUNC", name="ZSAME", function_group="ZSAME"))

    [message] = write(sandbox, "FUNC", "ZSAME", "FUNCTION zsame.\n  missing = 1.\nENDFUNCTION.").messages
    assert (message.object_type, message.line) == ("FUNC", 2)
    assert not write(sandbox, "FUNC", "ZSAME", "FUNCTION zother.\nENDFUNCTION.").activated
    assert write(sandbox, "FUNC", "ZSAME", "FUNCTION zsame.\nENDFUNCTION.").activated
    assert not sandbox.call(InactiveObjects()).objects


def test_files_keep_their_names_without_the_prefix(tmp_path):
    (tmp_path / "tax.fugr.rate.abap").write_text("FUNCTION {{P}}rate.\nENDFUNCTION.\n")
    group, module = read_folder(tmp_path, "Z1_")
    assert (group.name, group.sources) == ("Z1_TAX", {})
    assert (module.name, module.function_group) == ("Z1_RATE", "Z1_TAX")

    (tmp_path / "tax.fugr.sapltax.abap").write_text("INCLUDE L{{P}}taxtop.")
    (tmp_path / "tax.fugr.ltaxtop.abap").write_text("DATA rate TYPE i.")
    group, module = read_folder(tmp_path, "Z1_")

    assert to_files(group, "Z1_") == {"tax.fugr.sapltax.abap": "DATA rate TYPE i."}
    assert list(to_files(module, "Z1_")) == ["tax.fugr.rate.abap"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("ztax.fugr.xml", "<abapGit>\n<a></abapGit>"),
        ("ztax.msag.xml", "<abapGit>\n<a></abapGit>"),
        ("ztax.msag.xml", "<a><T100A/><T100>\n<T100><MSGNR>1</MSGNR></T100></T100></a>"),
    ],
)
def test_bad_xml_names_file_and_line(tmp_path, name, text):
    (tmp_path / name).write_text(text)

    with pytest.raises(InputError, match=f"{name}:2: "):
        read_folder(tmp_path)
