"""ABAP Unit's results: a tree of programs, test classes and methods, with alerts on each level.

ADT sends the tree as XML, and EPOD's server as JSON. A form that is not known raises, as in `epod_replies`.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Final, Literal

from abap_mcp_client._adt import place_in
from abap_mcp_client._dialect import FailureError
from abap_mcp_client._errors import ServerError
from abap_mcp_client._test_runs import ENDED_BY_A_DUMP, WHOLE_CLASS
from abap_system import Message, TestResult, UnitTestResult, parse_xml

if TYPE_CHECKING:
    from adt_teardown import Connection

_CORE: Final = "http://www.sap.com/adt/core"
_VERDICT_KEYS: Final = ("status", "passed", "result", "success", "outcome")
# The URI is percent-encoded, and so needs no escaping.
_RUN_ALL_TESTS: Final = f"""<?xml version="1.0" encoding="UTF-8"?>
<aunit:runConfiguration xmlns:aunit="http://www.sap.com/adt/aunit" xmlns:adtcore="{_CORE}">
  <external><coverage active="false"/></external>
  <options>
    <uriType value="semantic"/>
    <testDeterminationStrategy sameProgram="true" assignedTests="false"/>
    <testRiskLevels harmless="true" dangerous="true" critical="true"/>
    <testDurations short="true" medium="true" long="true"/>
  </options>
  <adtcore:objectSets>
    <objectSet kind="inclusive">
      <adtcore:objectReferences><adtcore:objectReference adtcore:uri="{{uri}}"/></adtcore:objectReferences>
    </objectSet>
  </adtcore:objectSets>
</aunit:runConfiguration>"""


def run_through_adt(adt: "Connection", uri: str) -> UnitTestResult:
    from adt_teardown import AdtError, LogonError, RefusedError, Session

    try:
        with Session(adt) as session:
            body = _RUN_ALL_TESTS.format(uri=uri).encode()
            reply = session.post("/sap/bc/adt/abapunit/testruns", body, accept="*/*", content_type="application/xml")
    except LogonError as error:
        raise ServerError(str(error)) from error
    except AdtError as error:
        may_pass = not isinstance(error, RefusedError) or error.status in (429, 502, 503, 504)
        raise FailureError("transient" if may_pass else "unsupported", f"ADT did not run the tests: {error}") from error
    return read_run(_from_xml(reply.decode("utf-8-sig")))


def read_run(data: Any) -> UnitTestResult:
    programs = data if isinstance(data, list) else data["programs"]
    tests = [test for program in programs for holder in program["testClasses"] for test in _tests_of(holder)]
    alerts = [alert for level in (data, *programs) if isinstance(level, dict) for alert in level.get("alerts") or ()]
    if faults := tuple(_said(alert) for alert in alerts if _is_grave(alert)):
        # Above the test classes, only a program that cannot be generated is the fault of the code.
        kind: Literal["rejected", "transient"] = "rejected" if "GENERATE" in faults[0].message else "transient"
        return UnitTestResult.failure(kind, f"The tests did not run: {faults[0].message}", messages=faults)
    passed, failed = (sum(test.status == status for test in tests) for status in ("passed", "failed"))
    return UnitTestResult(passed=passed, failed=failed, tests=tuple(tests))


def _tests_of(holder: Any) -> Iterator[TestResult]:
    for method in holder["testMethods"]:
        alerts = method.get("alerts") or ()
        # No alert means a pass only if nothing else tells a verdict that we would miss.
        verdicts = {str(method[key]).lower() for key in _VERDICT_KEYS if key in method}
        if not alerts and (method.get("failed") or verdicts - {"passed", "pass", "true", "success", "ok"}):
            raise ValueError
        status: Literal["passed", "failed", "skipped"] = "passed"
        if any(map(_is_grave, alerts)):
            status = "failed"
        elif any(alert["kind"] == "abortion" for alert in alerts):
            status = "skipped"
        messages = tuple(map(_said, alerts))
        yield TestResult(test_class=holder["name"], method=method["name"], status=status, messages=messages)
        if any(alert["severity"].lower() == "fatal" or alert["kind"] == "runtimeAbortion" for alert in alerts):
            yield TestResult(test_class=holder["name"], method=ENDED_BY_A_DUMP, status="skipped", messages=messages)
    if faults := tuple(_said(alert) for alert in holder.get("alerts") or () if _is_grave(alert)):
        yield TestResult(test_class=holder["name"], method=WHOLE_CLASS, status="failed", messages=faults)


def _is_grave(alert: Any) -> bool:
    is_tolerable = alert["severity"].lower() in ("tolerable", "tolerant")
    return not (is_tolerable and alert["kind"] in ("warning", "abortion", "noTestClasses"))


def _said(alert: Any) -> Message:
    details = alert.get("details") or ()
    texts = [alert["title"], *([details] if isinstance(details, str) else map(str, details))]
    where = next((dict(place_in(entry)) for entry in alert.get("stack") or () if isinstance(entry, dict)), {})
    return Message(**where, severity="error" if _is_grave(alert) else "warning", message=" ".join(filter(None, texts)))


def _from_xml(text: str) -> dict[str, Any]:
    def level(node: Any) -> dict[str, Any]:
        return {
            "name": node.get(f"{{{_CORE}}}name"),
            "alerts": list(map(alert, node.iterfind("alerts/alert"))),
            "programs": list(map(level, node.iterfind("program"))),
            "testClasses": list(map(level, node.iterfind("testClasses/testClass"))),
            "testMethods": list(map(level, node.iterfind("testMethods/testMethod"))),
        }

    def alert(node: Any) -> dict[str, Any]:
        return {
            **node.attrib,
            "title": node.findtext("title", ""),
            "details": [detail.get("text", "") for detail in node.iter("detail")],
            "stack": [{"uri": entry.get(f"{{{_CORE}}}uri")} for entry in node.iter("stackEntry")],
        }

    root = parse_xml(text)
    if not str(root.tag).endswith("}runResult"):
        raise ValueError(f"ADT answers a test run with {root.tag!s}")
    return level(root)
