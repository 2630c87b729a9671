"""Holding a test run against the tests that the source declares, since an aborted run looks like one with no tests."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Final

from abap_mcp_client._changes import Ask, required
from abap_system import Include, ObjectRef, ReadSource, RunUnitTests, SyntaxCheck, TestResult, UnitTestResult

WHOLE_CLASS: Final = "CLASS_SETUP"
"""The method under which a dialect reports a failure of a test class itself."""
ENDED_BY_A_DUMP: Final = "(DUMP)"
"""The method under which a dialect reports that SAP ran no further test of a class. It is no test, and is dropped."""

_NOT_CODE: Final = re.compile(r"""^\*.*|".*|'[^'\n]*'|`[^`\n]*`|\|(?:\\.|[^|\\\n])*\|""", re.MULTILINE)
_DEFINITION: Final = re.compile(r"CLASS ([\w/]+) DEFINITION\b(.*)")
_NO_BODY: Final = re.compile(r" (DEFERRED|LOAD|LOCAL FRIENDS)\b")
_TEST_METHOD: Final = re.compile(r"[ :,] ?(?!(?:FINAL|ABSTRACT)\b)(\w+) (?:FINAL )?FOR TESTING\b")
_QUITS_ITS_CLASS: Final = re.compile(r"(?i)\bquit\s*=\s*(\S*\b(class|program)|[23])\b")


def completed(run: UnitTestResult, request: RunUnitTests, ask: Ask) -> UnitTestResult:
    """The run with a result for each declared test, or a failure that blames no code if a gap has no explanation."""
    if run.kind == "not_found" and ask(ReadSource(**request.ref.model_dump())).success:
        return request.fail("unsupported", f"The system has {request.ref}, and yet its test run says: {run.error}")
    if not run.success:
        return run
    includes: tuple[Include, ...] = ("main", "testclasses") if request.object_type == "CLAS" else ("main",)
    holds_tests = request.object_type in ("CLAS", "PROG", "FUGR")
    sources = [_active_source(request.ref, include, ask) for include in includes if holds_tests]
    reported = {(test.test_class, test.method) for test in run.tests}
    missing = [test for test in _declared("\n".join(sources), ask) if test not in reported]
    may_quit = any(map(_QUITS_ITS_CLASS.search, sources))
    enders = {
        test.test_class: test
        for test in run.tests
        if test.method in (WHOLE_CLASS, ENDED_BY_A_DUMP) or (may_quit and test.status == "failed")
    }
    if unexplained := [test for test in missing if test[0] not in enders]:
        check = ask(SyntaxCheck(**request.ref.model_dump(), source=sources[0]))
        if check.kind == "rejected" and not run.tests:
            return request.fail("rejected", f"The tests of {request.ref} do not compile.", messages=check.messages)
        error = "The test run was aborted, or SAP declined it: {}->{} has no result.".format(*unexplained[0])
        return request.fail("transient", error, messages=run.messages)
    # A class whose set-up fails runs no method, and each of them has failed.
    casualties = [
        TestResult(test_class=name, method=method, status="failed", messages=enders[name].messages)
        for name, method in missing
        if enders[name].method == WHOLE_CLASS
    ]
    replaced = {(test.test_class, WHOLE_CLASS) for test in casualties}
    kept = [t for t in run.tests if t.method != ENDED_BY_A_DUMP and (t.test_class, t.method) not in replaced]
    tests = (*kept, *casualties)
    return run.model_copy(update={"tests": tests, "failed": sum(test.status == "failed" for test in tests)})


@dataclass
class _Class:
    parent: str | None
    runs_tests: bool
    own_tests: list[str] = field(default_factory=list)


def _declared(source: str, ask: Ask) -> Iterator[tuple[str, str]]:
    """The class and method of each test, with those inherited from a local or a global class."""
    classes = _classes_in(source)
    for name in [name for name, declared in classes.items() if declared.runs_tests]:
        seen: set[str] = set()
        ancestor: str | None = name
        while ancestor and ancestor not in seen:
            seen.add(ancestor)
            if ancestor not in classes and ancestor.startswith(("Y", "Z", "/")):
                classes |= _classes_in(_active_source(ObjectRef(object_type="CLAS", name=ancestor), "main", ask))
            declared = classes.get(ancestor, _Class(None, runs_tests=False))
            yield from ((name, method) for method in declared.own_tests)
            ancestor = declared.parent


def _active_source(ref: ObjectRef, include: Include, ask: Ask) -> str:
    read = ask(ReadSource(**ref.model_dump(), include=include, version="active"))
    return "" if read.kind == "not_found" else required(read).source


def _classes_in(source: str) -> dict[str, _Class]:
    classes: dict[str, _Class] = {}
    holder = None
    for text in _NOT_CODE.sub(" ", source).upper().split("."):
        statement = " ".join(text.split())
        if (definition := _DEFINITION.fullmatch(statement)) and not _NO_BODY.match(additions := definition[2]):
            parent = re.search(r" INHERITING FROM (\S+)", additions)
            runs_tests = "FOR TESTING" in additions and "ABSTRACT" not in additions.split()
            holder = classes[definition[1]] = _Class(parent[1] if parent else None, runs_tests)
        elif statement == "ENDCLASS":
            holder = None
        elif holder and statement.startswith("METHODS"):
            holder.own_tests += _TEST_METHOD.findall(statement)
    return classes
