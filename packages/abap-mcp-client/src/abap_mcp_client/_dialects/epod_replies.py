"""EPOD's errors, and its replies about sources.

A reader raises `LookupError`, `TypeError`, `ValueError` or `AttributeError` for a form that it does not know.
"""

import json
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Final, Literal

from abap_mcp_client._adt import checked, place_in
from abap_mcp_client._dialect import FailureError
from abap_system import CheckResult, FailureKind, Message, RunResult

if TYPE_CHECKING:
    from abap_system.serving import Reply

_BUSY: Final = "Concurrent call detected"
_OUTPUT_KEYS: Final = ("output", "consoleOutput", "console", "result")
_PLAIN_ERROR: Final = re.compile(r"\s*(\[[A-Z_]+\] |Error( executing tool)?\b[ :]|<!DOCTYPE html|<html)", re.IGNORECASE)
_MISSING: Final = re.compile(r"(?i)does ?n[o']t (exist|have any)|not found|could not be found")
_HTTP_404: Final = re.compile(r"(?i)(HTTP|status)\W{0,3}404\b|\b404 Not Found|ResourceNotFound")
_REFUSED: Final = re.compile(r"(?i)during the save operation|already exists?\b|ResourceAlreadyExists")
_BAD_REQUEST: Final = re.compile(r"(?i)(HTTP|status)\W{0,3}400\b|\b400 Bad Request")
_DUMP: Final = re.compile(r"(?i)runtime error|short dump|uncaught exception")
_NOT_RUNNABLE: Final = re.compile(r"(?i)does not implement if_oo_adt_classrun|has no active version")
_PASSING: Final = re.compile(
    r"(?i)timed? ?out|\bconnect(ion|ed)\b|\bRFC\b|\bsession\b|log ?on|currently editing|already editing|^\[LOCK\]"
    rf"|(HTTP|status)\W{{0,3}}(5\d\d|40[138]|42[39])\b|{_BUSY}"
)
_SEVERITIES: Final[dict[str, Literal["error", "warning", "info"]]] = {
    **dict.fromkeys(("e", "a", "x", "error", "fatal", "abort"), "error"),
    **dict.fromkeys(("w", "warn", "warning"), "warning"),
    **dict.fromkeys(("i", "s", "", "info", "information", "success"), "info"),
}


def is_busy(reply: "Reply") -> bool:
    return _BUSY in reply.text and _BUSY in (_error_in(reply, _parsed(reply.text)) or "")


def content(tool: str, reply: "Reply", about: Sequence[str]) -> Any:
    """The reply's JSON or text. An error, however it comes, raises `FailureError`."""
    data = _parsed(reply.text)
    is_wrapped = isinstance(data, dict) and data.keys() & {"success", "error", *_OUTPUT_KEYS}
    if tool == "sap_run_class" and not (is_wrapped or reply.is_error):
        # The output of a class may look like anything.
        return reply.text
    error = _error_in(reply, data)
    if error is not None and not (isinstance(data, dict) and _reports_errors(data)):
        raise FailureError(_kind(tool, error, about), error[:2000])
    return data


def source(data: Any) -> str:
    text = data if isinstance(data, str) else first(data, "source", "sourceCode", "content", "code")
    return str(text.replace("\r\n", "\n"))


def confirmation(data: Any) -> None:
    if data["success"] is not True:
        raise ValueError


def write(data: Any) -> CheckResult | None:
    """What the activation said, if there was one. The outer `success` tells only that the source was saved."""
    if data.get("activation") is None:
        confirmation(data)
        return None
    return activation(data["activation"])


def activation(data: Any) -> CheckResult:
    messages = [message(entry) for entry in data.get("messages") or ()]
    if any(_BUSY in entry.message for entry in messages):
        return CheckResult.failure("transient", "The server's connection to SAP was busy.", activated=False)
    if any(entry.severity == "error" for entry in messages):
        return checked(messages, activated=False)
    if data.get("success") is False:
        error = str(data.get("error") or "The activation failed, and the server gives no reason.")
        return CheckResult.failure(_kind("sap_activate", error, ()), error, activated=False, messages=tuple(messages))
    if "success" in data or "messages" not in data:
        confirmation(data)
    return CheckResult(activated=True, messages=tuple(entry for entry in messages if entry.message))


def findings(data: Any) -> list[Message]:
    messages = [message(entry) for entry in data["findings"]]
    if int(data.get("errorCount", 0)) and not any(entry.severity == "error" for entry in messages):
        raise ValueError
    return messages


def console(data: Any) -> RunResult:
    output = data if isinstance(data, str) else first(data, *_OUTPUT_KEYS)
    # ADT explains with HTTP 200 that it cannot run a class.
    if re.match(r"Error: Class does not implement|Object \S+ of type CLAS does not exist", output):
        return RunResult.failure("not_found" if output.startswith("Object") else "rejected", output.strip())
    if re.match(r"\s*(<!DOCTYPE html|<html)", output, re.IGNORECASE) and "msgText" in output:
        said = re.search(r'id="msgText"[^>]*>([^<]*)', output)
        return RunResult.failure("rejected", f"Runtime error: {said[1].strip() if said else 'see short_dumps'}")
    return RunResult(output=output.replace("\r\n", "\n"))


def message(entry: Any) -> Message:
    severity = _SEVERITIES[first(entry, "severity", "type").lower()]
    return Message(**dict(place_in(entry)), severity=severity, message=first(entry, "message", "text", "shortText"))


def first(data: Any, *keys: str) -> Any:
    for key in keys:
        if data.get(key) is not None:
            return data[key]
    raise KeyError(keys[0])


def _parsed(text: str) -> Any:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        return text
    return data if isinstance(data, dict | list) else text


def _error_in(reply: "Reply", data: Any) -> str | None:
    if isinstance(data, dict) and (data.get("success") is False or data.get("error")):
        return str(data.get("error") or data.get("message") or reply.text)
    return reply.text if reply.is_error or (isinstance(data, str) and _PLAIN_ERROR.match(data)) else None


def _reports_errors(data: dict[str, Any]) -> bool:
    """A failed check, activation or test run is an answer."""
    return any(data.get(key) for key in ("messages", "findings", "programs", "activation"))


def _kind(tool: str, error: str, about: Sequence[str]) -> FailureKind:
    """Only a text that is known to mean so blames the request. Any other would turn a fault into a low score."""
    if error.startswith("[SANDBOX]"):
        return "unsupported"
    if _REFUSED.search(error) or (tool == "sap_run_class" and (_DUMP.search(error) or _NOT_RUNNABLE.search(error))):
        return "rejected"
    names_the_object = any(name in error.upper() for name in about)
    if about and (_HTTP_404.search(error) or (names_the_object and _MISSING.search(error))):
        return "not_found"
    if _BAD_REQUEST.search(error) and tool in (
        "sap_sql_query",
        "sap_push_source",
        "sap_push_element",
        "sap_set_source",
    ):
        return "transient" if re.search(r"(?i)\bsession\b", error) else "rejected"
    return "transient" if _PASSING.search(error) else "unsupported"
