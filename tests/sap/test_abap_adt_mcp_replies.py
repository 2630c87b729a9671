"""The dialect of `abap-adt-mcp` on replies that the real program gave, so that the usual run installs nothing."""

import json
import os
from contextlib import closing
from pathlib import Path

import pytest

from abap_mcp_client._dialect import FailureError
from abap_mcp_client._dialects import DIALECTS
from abap_mcp_client._link import Link
from abap_sandbox.server import Faults
from abap_system import SystemUnavailableError, Toolbox, ToolSchema, fill_prefix
from abap_system.serving import Reply

TESTS_FOLDER = Path(__file__).parents[1]
RECORDING = TESTS_FOLDER / "peers" / "abap_adt_mcp_replies.json"
COUNTER = {"object_type": "CLAS", "name": "ZREC_COUNTER"}
UNUSED_ADT = object()
MAIN, TESTS = (
    fill_prefix((TESTS_FOLDER / "abap" / file).read_text("utf-8"), "ZREC_")
    for file in ("counter.clas.abap", "counter_tests.abap")
)


class Replay:
    """A link that gives these replies in order."""

    def __init__(self, exchanges):
        self.exchanges = list(exchanges)
        self.tools = [ToolSchema(name=exchange["tool"], description="", parameters={}) for exchange in exchanges]

    def call(self, tool, arguments, **_):
        exchange = self.exchanges.pop(0)
        assert tool == exchange["tool"]
        return Reply(text=exchange["text"], is_error=exchange.get("is_error", False))


def asker(dialect):
    def ask(tool, **arguments):
        request = Toolbox().parse(tool, arguments)
        try:
            return dialect.answer(request, None)
        except FailureError as failure:
            return request.fail(failure.kind, str(failure))

    return ask


def on(*exchanges, atc_variant=None):
    link = Replay(exchanges)
    return asker(DIALECTS["abap-adt-mcp"](link, link.tools, atc_variant=atc_variant, adt=UNUSED_ADT))


def said(tool, *records):
    return {"tool": tool, "text": "\n".join(r if isinstance(r, str) else json.dumps(r, indent=2) for r in records)}


def work_on_a_class(ask):
    assert ask("read_source", **COUNTER).kind == "not_found"
    assert ask("create_object", **COUNTER).success
    assert ask("create_object", **COUNTER).kind == "rejected"
    faulty = ask("write_source", **COUNTER, source=MAIN.replace("value + 1", "unknown + 1"))
    assert (faulty.kind, faulty.saved, faulty.messages[-1].line) == ("rejected", True, 11)
    assert [info.name for info in ask("inactive_objects").objects] == ["ZREC_COUNTER"]
    assert ask("syntax_check", **COUNTER).messages[0].line == 11
    assert ask("write_source", **COUNTER, source=MAIN).activated
    assert ask("write_source", **COUNTER, include="testclasses", source=TESTS).activated
    assert ask("run_class", name="ZREC_COUNTER").output.strip() == "After 1 comes 2"
    assert ask("run_atc", **COUNTER).variant == "ABAP_SANDBOX"
    assert ("NEXT", "method") in [(member.name, member.kind) for member in ask("object_structure", **COUNTER).members]
    assert ask("where_used", **COUNTER).usages == ()
    assert [(info.name, info.package) for info in ask("search_object", query="ZREC_*").objects] == [
        ("ZREC_COUNTER", "$TMP")
    ]
    assert ask("create_object", object_type="TTYP", name="ZREC_ROWS").kind == "unsupported"


def test_the_recorded_replies_are_understood():
    work_on_a_class(on(*json.loads(RECORDING.read_text("utf-8"))))


@pytest.mark.slow
def test_the_program_still_replies_so(abap_adt_mcp, monkeypatch):
    """With RECORD set, this writes the recording anew."""
    served, server = abap_adt_mcp
    exchanges, call = [], Link.call

    def recorded(link, tool, arguments, **options):
        reply = call(link, tool, arguments, **options)
        exchanges.append({"tool": tool, **reply.model_dump()})
        return reply

    monkeypatch.setattr(served.host, "faults", Faults())
    monkeypatch.setattr(Link, "call", recorded)
    with closing(server.open()) as system:
        work_on_a_class(asker(system._dialect))
        assert not system.teardown("ZREC_")
    if "RECORD" in os.environ:
        RECORDING.write_text(json.dumps(exchanges, indent=1) + "\n", "utf-8")


@pytest.mark.parametrize(
    ("variant", "infos"), [("DEFAULT", []), ("MINE", [{"type": "TOOL_FAILURE", "description": "No prerequisites"}])]
)
def test_an_atc_run_with_another_variant_or_a_missing_check_is_not_clean(variant, infos):
    run = said("run_atc", {"check_variant": variant, "infos": infos, "findings": []})
    ask = on(said("get_source", MAIN), run, said("list_inactive_objects", "[]"), atc_variant="MINE")
    assert ask("run_atc", **COUNTER).kind == "unsupported"


def test_a_refused_log_on_stops_the_run():
    refusal = said("search_objects", "Error executing tool search_objects: 401 - Login failed: Unauthorized")
    with pytest.raises(SystemUnavailableError, match="ABAP_ADT_PASSWORD"):
        on(refusal | {"is_error": True})("search_object", query="Z*")
