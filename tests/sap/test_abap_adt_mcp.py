"""Runs through the real `abap-adt-mcp` program, in front of the sandbox's ADT server."""

import json
from contextlib import closing
from pathlib import Path

import pytest

from abap_system import (
    AbapObject,
    CreateObject,
    ReadSource,
    RunUnitTests,
    WriteMessage,
    WriteSource,
    messages_of,
    read_definition,
)

pytestmark = pytest.mark.slow
ABAP = Path(__file__).parents[1] / "abap"
XML = "<abapGit><abap><values>{}</values></abap></abapGit>"
DEFINITIONS = {
    ("DOMA", "ZFORM_STATE"): "<DD01V><DOMNAME>ZFORM_STATE</DOMNAME><DATATYPE>CHAR</DATATYPE><LENG>2</LENG>"
    "<LOWERCASE>X</LOWERCASE><DDTEXT>A &amp; B</DDTEXT></DD01V>"
    "<DD07V_TAB><DD07V><DOMVALUE_L>a</DOMVALUE_L><DDTEXT>First</DDTEXT></DD07V></DD07V_TAB>",
    ("DTEL", "ZFORM_STATUS"): "<DD04V><ROLLNAME>ZFORM_STATUS</ROLLNAME><DOMNAME>ZFORM_STATE</DOMNAME>"
    "<REFKIND>D</REFKIND><DDTEXT>Status</DDTEXT></DD04V>",
}


@pytest.mark.parametrize(("agent", "score"), [("oracle", 100), ("null", 0)])
def test_t01_scores_as_in_the_sandbox_and_leaves_nothing(abap_adt_mcp, command, monkeypatch, agent, score):
    served, _ = abap_adt_mcp
    for name, value in {"ADT_URL": served.url, "ADT_USER": "DEVELOPER", "ADT_PASSWORD": "peer"}.items():
        monkeypatch.setenv(name, value)
    done = command("run", "T01", "--agent", agent, "--system", "mcp", "--mcp-url", served.mcp_url, "--json")
    assert (done.returncode, json.loads(done.stdout)["score"]) == (0, score), done.stdout + done.stderr
    assert served.host.objects() == []


@pytest.fixture
def system(abap_adt_mcp):
    with closing(abap_adt_mcp[1].open()) as system:
        yield system
        assert not system.teardown("ZFORM_")


def install(system, object_type, name, source, **more):
    assert system.call(CreateObject(object_type=object_type, name=name, **more)).success
    written = system.call(WriteSource(object_type=object_type, name=name, source=source))
    assert written.activated, written
    read = system.call(ReadSource(object_type=object_type, name=name, version="active")).source
    return AbapObject(object_type=object_type, name=name, sources={"main": read})


def test_objects_without_source_text_keep_their_definition(system):
    domain, element = (read_definition(install(system, *ref, XML.format(xml))) for ref, xml in DEFINITIONS.items())
    assert (str(domain.type), domain.lowercase, domain.description) == ("abap.char(2)", True, "A & B")
    assert ([value.low for value in domain.fixed_values], element.type.name) == (["a"], "ZFORM_STATE")
    texts = "<T100A><ARBGB>ZFORM_M</ARBGB></T100A><T100><T100><MSGNR>001</MSGNR><TEXT>One</TEXT></T100></T100>"
    assert messages_of(install(system, "MSAG", "ZFORM_M", XML.format(texts))) == {"001": "One"}
    assert system.call(WriteMessage(name="ZFORM_M", number="002", text="Two")).success


def test_a_module_is_reached_through_its_group(system):
    assert system.call(CreateObject(object_type="FUGR", name="ZFORM_G")).success
    source = "FUNCTION zform_f.\n  RETURN.\nENDFUNCTION.\n"
    assert install(system, "FUNC", "ZFORM_F", source, function_group="ZFORM_G").sources["main"] == source


def test_one_method_is_replaced_and_inherited_tests_are_counted(system):
    install(system, "CLAS", "ZFORM_COUNTER", (ABAP / "counter.clas.abap").read_text("utf-8").replace("{{P}}", "zform_"))
    counter = {"object_type": "CLAS", "name": "ZFORM_COUNTER"}
    tests = (ABAP / "counter_tests.abap").read_text("utf-8").replace("{{P}}", "zform_").replace("FINAL", "ABSTRACT")
    tests += "CLASS ltc_heir DEFINITION INHERITING FROM ltc_counter FOR TESTING.\nENDCLASS.\n"
    assert system.call(WriteSource(**counter, include="testclasses", source=tests)).activated
    assert system.call(WriteSource(**counter, element="next", source="METHOD next.\nresult = 0.\nENDMETHOD.")).activated
    run = system.call(RunUnitTests(**counter))
    assert {(test.test_class, test.method): test.status for test in run.tests} == {
        ("LTC_HEIR", "COUNTS_UP"): "failed",
        ("LTC_HEIR", "COUNTS_DOWN"): "passed",
    }
