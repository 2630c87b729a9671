"""ADT's calls as they go over the wire. tests/test_adt_peers.py has the clients that others wrote."""

import base64
import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from lxml import etree
from typer.testing import CliRunner

from abap_sandbox._cli import app
from abap_sandbox.server import Faults, SandboxServer
from abap_system import AbapObject, InputError, ReadSource, SearchObject, WriteSource, read_definition

ROOT = "/sap/bc/adt"
ABAP = Path(__file__).parent / "adt"
CORE = 'xmlns:adtcore="http://www.sap.com/adt/core"'
CLASS = "/oo/classes/zcl_sign"
KINDS = {
    "PROG": ("/programs/programs", "abapProgram"),
    "CLAS": ("/oo/classes", "abapClass"),
    "INTF": ("/oo/interfaces", "abapInterface"),
    "FUGR": ("/functions/groups", "abapFunctionGroup"),
    "FUNC": ("/functions/groups/zgroup/fmodules", "abapFunctionModule"),
    "TABL": ("/ddic/tables", "blueSource"),
    "STRU": ("/ddic/structures", "blueSource"),
    "DDLS": ("/ddic/ddl/sources", "ddlSource"),
    "DCLS": ("/acm/dcl/sources", "dclSource"),
    "DDLX": ("/ddic/ddlx/sources", "ddlxSource"),
    "SRVD": ("/ddic/srvd/sources", "srvdSource"),
    "DDLA": ("/ddic/ddla/sources", "ddlaSource"),
    "DOMA": ("/ddic/domains", "domain"),
    "DTEL": ("/ddic/dataelements", "wbobj"),
    "TTYP": ("/ddic/tabletypes", "tableType"),
    "MSAG": ("/messageclass", "messageClass"),
}


class Client(httpx.Client):
    def __init__(self, server, user="DEVELOPER"):
        headers = {"X-sap-adt-sessiontype": "stateful"}
        super().__init__(base_url=server.url + ROOT, auth=(user, "pw"), headers=headers, verify=False, timeout=300)
        self.fetch_token()

    def fetch_token(self):
        self.headers["x-csrf-token"] = self.get("/discovery", headers={"x-csrf-token": "fetch"}).headers["x-csrf-token"]

    def create(self, object_type, name, package="$TMP"):
        collection, root = KINDS[object_type]
        body = f'\n <{root} {CORE} adtcore:name="{name}"><adtcore:packageRef adtcore:name="{package}"/></{root}>'
        return self.post(collection, content=body)

    def lock(self, uri):
        return {"lockHandle": values(self.post(uri, params={"_action": "LOCK"}), "//LOCK_HANDLE/text()")[0]}

    def write(self, uri, text, part="/source/main"):
        handle = self.lock(uri)
        reply = self.put(uri + part, params=handle, content=text)
        self.post(uri, params={"_action": "UNLOCK", **handle})
        return reply

    def about(self, path, *uris, more="", **parameters):
        references = "".join(f'<adtcore:objectReference adtcore:uri="{ROOT}{uri}"/>' for uri in uris)
        return self.post(path, params=parameters, content=f"<set {CORE}>{more}{references}</set>")

    def deletion(self, action, *uris):
        entries = "".join(f'<object adtcore:uri="{ROOT}{uri}"/>' for uri in uris)
        body = f'<request xmlns="http://www.sap.com/adt/deletion" {CORE}>{entries}</request>'
        return self.post(f"/deletion/{action}", content=body)

    def search(self, query, **parameters):
        parameters |= {"operation": "quickSearch", "query": query}
        return self.get("/repository/informationsystem/search", params=parameters)


def values(reply, path):
    assert reply.is_success, reply.text
    return etree.fromstring(reply.content).xpath(path)


def attributes(reply, name):
    return values(reply, f"//@*[local-name()='{name}']")


def source(file):
    return (ABAP / file).read_text("utf-8")


@pytest.fixture(scope="module")
def running():
    with SandboxServer(password="pw") as server:
        yield server


@pytest.fixture
def server(running):
    running.host.faults = Faults()
    running.host.remove(running.host.objects())
    sources = {"main": source("sign.abap"), "testclasses": source("sign_tests.abap")}
    running.host.install([AbapObject(object_type="CLAS", name="ZCL_SIGN", sources=sources)])
    return running


@pytest.fixture
def adt(server):
    client = Client(server)
    yield client
    client.close()


def test_nothing_is_served_without_the_password(server):
    for auth in (None, ("DEVELOPER", "wrong"), ("", "pw")):
        assert httpx.get(f"{server.url}{ROOT}{CLASS}/source/main", auth=auth, verify=False).status_code == 401


def test_a_change_needs_the_token_with_its_cookie(adt):
    adt.cookies.clear()
    refused = adt.create("PROG", "ZP")
    assert (refused.status_code, refused.headers["x-csrf-token"]) == (403, "Required")
    adt.fetch_token()
    assert adt.create("PROG", "ZP").status_code == 200


@pytest.mark.parametrize("status", [401, 403])
def test_a_token_goes_stale_and_a_new_one_works(server, adt, status):
    server.host.faults = Faults(stale_tokens=1, stale_token_401=status == 401)
    del adt.headers["X-sap-adt-sessiontype"]
    assert adt.create("PROG", "ZP").status_code == status
    adt.fetch_token()
    assert adt.create("PROG", "ZP").is_success


@pytest.mark.parametrize("object_type", KINDS)
def test_each_type_is_created_written_found_and_deleted(server, adt, object_type):
    adt.create("FUGR", "ZGROUP", "ZPROD")
    uri = f"{KINDS[object_type][0]}/%2facme%2fnew"
    assert adt.create(object_type, "/ACME/NEW", "ZPROD").is_success
    assert "already exists" in adt.create(object_type, "/ACME/NEW").text
    if object_type in ("DOMA", "DTEL", "TTYP", "MSAG"):
        form = adt.get(uri).text.replace('description=""', 'description="Changed"')
        assert adt.write(uri, form, part="").is_success
        assert ">Changed<" in server.host.call(ReadSource(object_type=object_type, name="/ACME/NEW")).source
    else:
        assert adt.write(uri, "Größe\r\n".encode()).is_success
        assert adt.get(f"{uri}/source/main").text == "Größe\n"
    found = adt.search("/acme/*", packageName="ZPROD")
    assert attributes(found, "uri")[0] == ROOT + uri
    assert server.host.call(SearchObject(query="/ACME/*")).objects[0].package == "ZPROD"
    assert set(attributes(adt.deletion("delete", uri), "isDeleted")) == {"true"}
    assert attributes(adt.search("/ACME/*"), "name") == []


def test_a_table_type_keeps_its_key_through_the_form(server, adt):
    adt.create("TTYP", "ZROWS")
    form = """<tableType xmlns="http://www.sap.com/dictionary/tabletype" xmlns:t="http://www.sap.com/dictionary/tabletype">
      <rowType><typeKind>dictionaryType</typeKind><typeName>ZROW</typeName></rowType><accessType>hashed</accessType>
      <primaryKey><definition>keyComponents</definition><kind>unique</kind>
        <components><component t:name="B"/><component t:name="A"/></components></primaryKey></tableType>"""
    adt.write("/ddic/tabletypes/zrows", adt.write("/ddic/tabletypes/zrows", form, "").content, "")
    key = read_definition(server.host.objects()[-1]).primary_key
    assert (key.access, key.unique, key.components) == ("hashed", True, ("B", "A"))


def test_a_lock_keeps_others_out_until_a_stateless_request(server, adt):
    handle, other = adt.lock(CLASS), Client(server, "OTHER")
    assert "DEVELOPER is currently editing" in other.post(CLASS, params={"_action": "LOCK"}).text
    assert other.put(f"{CLASS}/source/main", params=handle, content="x").status_code == 423
    assert server.host.call(WriteSource(object_type="CLAS", name="ZCL_SIGN", source="x")).kind == "denied"
    assert "You are already editing ZCL_SIGN" in other.deletion("delete", CLASS).text
    assert values(other.deletion("check", CLASS), "//*[local-name()='lockUser']/text()") == ["DEVELOPER"]
    adt.get("/discovery", headers={"X-sap-adt-sessiontype": "stateless"})
    assert adt.put(f"{CLASS}/source/main", params=handle, content="x").status_code == 423
    assert other.lock(CLASS)
    other.get(f"{server.url}/sap/public/bc/icf/logoff")
    other.close()
    assert adt.lock(CLASS)


def test_a_new_class_has_no_test_include(adt):
    adt.create("CLAS", "ZCL_NEW")
    assert adt.get("/oo/classes/zcl_new/includes/testclasses").status_code == 404
    assert adt.write("/oo/classes/zcl_new", "", "/includes/testclasses").status_code == 500


def test_a_failed_activation_is_200_with_the_position_in_href(adt):
    adt.write(CLASS, source("sign.abap").replace("result = -1", "unknown = -1"))
    reply = adt.about("/activation", CLASS)
    assert values(reply, "//msg[@type='E']/@href")[0].startswith(f"{ROOT}{CLASS}/source/main#start=11,")
    assert attributes(adt.get("/activation/inactiveobjects"), "name") == ["ZCL_SIGN"]
    assert adt.get(f"{CLASS}/source/main", params={"version": "active"}).text == source("sign.abap")


def test_an_activation_is_reported_and_does_not_happen(server, adt):
    server.host.faults = Faults(lost_activations=1)
    adt.write(CLASS, source("sign.abap").replace("-1", "-2"))
    for inactive in (["ZCL_SIGN"], []):
        assert attributes(adt.about("/activation", CLASS), "activationExecuted") == ["true"]
        assert attributes(adt.get("/activation/inactiveobjects"), "name") == inactive


def test_a_bare_save_failure_stores_nothing(server, adt):
    server.host.faults = Faults(bare_save_failures=True)
    assert (
        "during the save operation" in adt.write(CLASS, source("sign.abap").replace("TYPE i", "TYPE c LENGTH 4")).text
    )
    assert adt.get(f"{CLASS}/source/main").text == source("sign.abap")
    assert adt.write(CLASS, source("sign.abap").replace("value TYPE i", 'value TYPE i " TYPE c LENGTH 4')).is_success


def test_a_check_run_takes_unsaved_text_and_marks_a_missing_object(adt):
    content = base64.b64encode(source("sign.abap").replace("result = -1", "unknown = -1").encode()).decode()
    body = f"""<c:checkObjectList xmlns:c="http://www.sap.com/adt/checkrun" {CORE}>
      <c:checkObject adtcore:uri="{ROOT}{CLASS}"><c:artifacts><c:artifact c:uri="{ROOT}{CLASS}/source/main">
        <c:content>{content}</c:content></c:artifact></c:artifacts></c:checkObject>
      <c:checkObject adtcore:uri="{ROOT}/oo/classes/zcl_absent"/></c:checkObjectList>"""
    reply = adt.post("/checkruns", content=body)
    assert (attributes(reply, "status"), attributes(reply, "type")) == (["processed", "notProcessed"], ["E"])


def test_unit_tests_come_with_their_coverage(adt):
    run = adt.about("/abapunit/testruns", CLASS, more='<external><coverage active="true"/></external>')
    assert [len(method) for method in values(run, "//testMethod")] == [0, 1]
    measurement = attributes(run, "uri")[0].removeprefix(ROOT)
    assert adt.get(measurement).status_code == 405
    outer, inner = values(adt.about(measurement, CLASS), "//coverage[@type='statement']")
    assert 0 < int(inner.get("executed")) < int(inner.get("total")) == int(outer.get("total"))


def test_an_unknown_atc_variant_silently_checks_nothing(server, adt):
    server.host.install([AbapObject(object_type="PROG", name="ZP", sources={"main": "REPORT zp.\nBREAK-POINT.\n"})])
    for variant, findings in {"ABAP_SANDBOX": 1, "MISSPELT": 0}.items():
        worklist = adt.post("/atc/worklists", params={"checkVariant": variant}).text
        adt.about("/atc/runs", "/programs/programs/zp", worklistId=worklist)
        assert len(attributes(adt.get(f"/atc/worklists/{worklist}"), "location")) == findings


def test_a_search_is_capped_without_a_word(server, adt):
    for name in ("ZA_1", "ZAB1", "ZA_2"):
        adt.create("DDLS" if name == "ZA_2" else "PROG", name)
    assert attributes(adt.search("ZA_*"), "type") == ["PROG/P", "DDLS/DF", "STOB/DO"]
    assert attributes(adt.search("ZA*", objectType="DDLS"), "name") == ["ZA_2"]
    server.host.faults = Faults(search_cap=2, underscore_wildcard=True)
    assert attributes(adt.search("ZA_*", maxResults=9), "name") == ["ZAB1", "ZA_1"]


@pytest.mark.parametrize(
    ("method", "path", "body", "status"),
    [
        ("POST", "/activation", "<unclosed>", 400),
        ("POST", "/activation", '<!DOCTYPE a [<!ENTITY e "x">]><a>&e;</a>', 400),
        (
            "POST",
            "/oo/classes",
            f'<abapClass {CORE} adtcore:name="Z A"><adtcore:packageRef adtcore:name="A"/></abapClass>',
            400,
        ),
        ("POST", "/datapreview/freestyle", b"\xff", 400),
        ("POST", "/datapreview/freestyle", "DELETE FROM t000", 400),
        ("POST", "/oo/classrun/%00", "", 400),
        ("GET", "/oo/classes/zcl_absent/source/main", "", 404),
        ("GET", "/oo/classes/zcl_sign/includes/other", "", 404),
        ("GET", "/oo/classes//acme/cl_a/source/main", "", 404),
        ("GET", "/repository/informationsystem/search?operation=quickSearch&query=Z*&maxResults=x", "", 400),
    ],
)
def test_a_bad_request_gets_an_adt_exception(adt, method, path, body, status):
    reply = adt.request(method, path, content=body)
    assert (reply.status_code, etree.QName(etree.fromstring(reply.content)).localname) == (status, "exception")


@pytest.mark.parametrize("setting", ["slow", "search-cap", "search-cap=0", "stale-tokens=often", "locked"])
def test_a_wrong_fault_is_named(setting):
    with pytest.raises(InputError, match=f"--fault {setting.partition('=')[0]}"):
        Faults().with_settings([setting])


def test_a_folder_that_does_not_activate_is_wrong_input(tmp_path):
    (tmp_path / "zp.prog.abap").write_text("REPORT zp.\nunknown = 1.\n")
    done = CliRunner().invoke(app, ["serve", str(tmp_path)])
    assert (done.exit_code, "PROG ZP, line 2" in done.stderr) == (2, True)


def test_the_command_serves_a_folder_with_its_faults(tmp_path, monkeypatch):
    def use_and_interrupt():
        url = json.loads(sys.stdout.buffer.getvalue())["adt_url"] + ROOT
        with httpx.Client(auth=("ME", "pw"), verify=False, timeout=60) as client:
            seen.extend(
                [
                    client.get(f"{url}/programs/programs/zp/source/main").text,
                    client.post(f"{url}/activation").status_code,
                ]
            )
        raise KeyboardInterrupt

    seen = []
    (tmp_path / "zp.prog.abap").write_text("REPORT zp.")
    monkeypatch.setenv("ADT_PASSWORD", "pw")
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(
        "abap_sandbox._serve.threading", SimpleNamespace(Event=lambda: SimpleNamespace(wait=use_and_interrupt))
    )
    done = CliRunner().invoke(app, ["serve", str(tmp_path), "--json", "--fault", "stale-token-401"])
    assert (done.exit_code, seen) == (0, ["REPORT zp.", 401])


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_the_command_serves_until_it_is_interrupted(tmp_path):
    (tmp_path / ".env").write_text("ADT_PASSWORD=pw\n")
    environment = {name: value for name, value in os.environ.items() if name != "ADT_PASSWORD"}
    line = [sys.executable, "-m", "abap_sandbox", "serve", "--json", "--fault", "stale-token-401"]
    with subprocess.Popen(line, cwd=tmp_path, env=environment, stdout=subprocess.PIPE) as process:
        try:
            url = json.loads(process.stdout.readline())["adt_url"] + ROOT
            assert httpx.get(f"{url}/discovery", auth=("ME", "pw"), timeout=60).status_code == 200
            assert httpx.post(f"{url}/activation", auth=("ME", "pw"), timeout=60).status_code == 401
        finally:
            process.send_signal(signal.SIGTERM)
    assert process.returncode == 0
