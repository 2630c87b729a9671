"""The mutation check, from a task or a folder to its report."""

import hashlib
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Final

from abap_eval import Lab, Plugins, SetupError, SystemOpener, Task, UnsupportedError, Workbench
from abap_mutation._candidates import Candidate, candidates_in
from abap_mutation._fast import FastJudge
from abap_mutation._mutators._shared import DECLARATIONS
from abap_mutation._outcome import Outcome, outcome_of
from abap_mutation._plain import by_rebuilding, by_swapping, run_all_tests
from abap_mutation._report import SURVIVING, Mutant, Report, Status, decide
from abap_mutation._source import PLACEHOLDER, Source, sources_of
from abap_mutation._subject import Subject, subject_of_folder, subject_of_task
from abap_system import InputError, TestTracer, UnitTestResult

SHARED_SAMPLE: Final = 12
"""On SAP a mutant takes 10 to 50 seconds."""

PREFIX: Final = "Z0MUTAN_"


def check_task(
    task: Task,
    plugins: Plugins | None = None,
    *,
    open_system: SystemOpener | None = None,
    sample: int | None = None,
    rebuild: bool = False,
    record_prefix: Callable[[str], None] = lambda prefix: None,
) -> Report:
    """Try the mutants of the reference on the hidden tests. The task is as it was loaded, with `{{P}}`.

    `open_system` is the default system's unless given. `sample` bounds the number of mutants. `rebuild` takes no short
    cut: each mutant gets a new workbench and all tests. `record_prefix` hears of each prefix on a shared system before
    it is used. Raises `InfrastructureError` or `SystemUnavailableError` if the system fails.
    """
    plugins = plugins or installed_plugins()
    if task.expected_outcome != "implement":
        return Report(task=task.id, status="not_applicable", reason=f"The task expects to {task.expected_outcome}.")
    lab = Lab(open_system or plugins.create(plugins.system()), plugins.object_types, record_prefix)
    return _check(subject_of_task(task, lab.types), plugins, lab, sample, rebuild)


def check_folder(
    folder: Path,
    plugins: Plugins | None = None,
    *,
    open_system: SystemOpener | None = None,
    sample: int | None = None,
    rebuild: bool = False,
) -> Report:
    """Like `check_task`, for abapGit files and the ABAP Unit tests among them. Also raises `InputError`."""
    plugins = plugins or installed_plugins()
    open_system = open_system or plugins.create(plugins.system())
    subject = subject_of_folder(folder, plugins.object_types)
    system = open_system()
    system.close()
    if system.info.shared:
        cause = f"has no prefix of its own, so on {system.info.name} its mutants would overwrite the real objects"
        raise InputError.at(folder, f"{cause}; leave out --system")
    return _check(subject, plugins, Lab(open_system, plugins.object_types, lambda prefix: None), sample, rebuild)


@cache
def installed_plugins() -> Plugins:
    return Plugins()


def candidates_of(subject: Subject, plugins: Plugins) -> tuple[list[Source], list[Candidate]]:
    targets = sorted(subject.targets, key=lambda obj: (obj.name, obj.object_type))
    sources = [source for obj in targets for source in sources_of(obj, plugins.object_types)]
    return sources, [candidate for source in sources for candidate in candidates_in(source, plugins.mutators)]


class _NoMutantRunsError(Exception):
    def __init__(self, status: Status, reason: str) -> None:
        super().__init__(reason)
        self.status = status


def _check(subject: Subject, plugins: Plugins, lab: Lab, sample: int | None, rebuild: bool) -> Report:
    sources, candidates = candidates_of(subject, plugins)
    has_logic = any(candidate.mutator.counted for candidate in candidates) or any(map(_has_logic, sources))
    candidates = candidates if has_logic else []
    try:
        with lab.bench(PREFIX) as bench:
            chosen = _choose(candidates, sample, is_shared=bench.system.info.shared)
            outcomes = _try(lab, bench, subject, chosen, rebuild)
    except _NoMutantRunsError as error:
        reason = str(error).replace(bench.prefix, PLACEHOLDER)
        return Report(task=subject.name, status=error.status, reason=reason, leftovers=tuple(lab.leftovers))
    if not has_logic:
        reason = "There is no logic to mutate."
        return Report(task=subject.name, status="not_applicable", reason=reason, leftovers=tuple(lab.leftovers))
    mutants = [_mutant(*tried, subject, bench.prefix) for tried in zip(chosen, outcomes, strict=True)]
    report = Report(
        task=subject.name,
        status="rejected",
        reason="",
        mutants=tuple(mutants),
        left_out=len(candidates) - len(chosen),
        stale_marks=_stale_marks(subject, candidates, mutants),
        leftovers=tuple(lab.leftovers),
        files={mutant.file: subject.files.text_of(mutant.file) for mutant in mutants},
    )
    return decide(report)


def _has_logic(source: Source) -> bool:
    statements = (node.nodes()[0] for node in source.root.find("Normal", level="block"))
    return source.object.object_type == "DDLS" or any(
        statement.kind not in DECLARATIONS for node in statements for statement in node.statements()
    )


def _choose(candidates: Sequence[Candidate], sample: int | None, *, is_shared: bool) -> list[Candidate]:
    """A sample is the same each time. It takes the kinds that count first, and these in turns."""
    if is_shared:
        # One endless loop blocks the connection for minutes.
        candidates = [candidate for candidate in candidates if not candidate.context.in_open_loop]
        sample = sample or SHARED_SAMPLE
    turns: dict[str, int] = {}
    ranks = {}
    for candidate in sorted(candidates, key=lambda entry: hashlib.sha256(entry.id.encode()).digest()):
        turns[candidate.mutator.name] = turn = turns.get(candidate.mutator.name, 0) + 1
        ranks[candidate] = (not candidate.mutator.counted, turn)
    chosen = set(sorted(ranks, key=ranks.__getitem__)[:sample])
    return [candidate for candidate in candidates if candidate in chosen]


def _try(lab: Lab, bench: Workbench, subject: Subject, candidates: Sequence[Candidate], rebuild: bool) -> list[Outcome]:
    filled = subject.with_prefix(bench.prefix)
    try:
        bench.set_up(f"The code with its {subject.tests}", filled.objects, filled.rows)
    except SetupError as error:
        raise _NoMutantRunsError("reference_fails", str(error)) from error
    except UnsupportedError as error:
        raise _NoMutantRunsError("unsupported", str(error)) from error
    if isinstance(bench.system, TestTracer) and not (rebuild or bench.system.info.shared):
        judge = FastJudge(bench, bench.system, filled)
        _require_passing(judge.baseline, subject)
        return judge.judge(candidates)
    results = run_all_tests(bench, filled)
    _require_passing(results, subject)
    if rebuild:
        return list(by_rebuilding(lab, subject, candidates))
    passing = sum(len(result.tests) for result in results)
    return [outcome for _, outcome in by_swapping(bench, filled, candidates, passing)]


def _require_passing(results: Sequence[UnitTestResult], subject: Subject) -> None:
    code = "reference" if subject.tests == "hidden tests" else "unchanged code"
    tests = [test for result in results for test in result.tests]
    if failed := [test for test in tests if test.status == "failed"]:
        named = (f"{t.test_class}->{t.method}: {' '.join(m.message for m in t.messages[:1])}" for t in failed[:5])
        count = f"{len(failed)} of its {len(tests)} {subject.tests}"
        raise _NoMutantRunsError("reference_fails", f"The {code} fails {count}, so no mutant ran. {'; '.join(named)}")
    for outcome in map(outcome_of, results):
        if outcome.verdict != "survived":
            raise _NoMutantRunsError(
                "reference_fails" if outcome.verdict == "invalid" else "unsupported", outcome.reason
            )
    if not any(test.status == "passed" for test in tests):
        raise _NoMutantRunsError("rejected", f"There are no {subject.tests} that run, so no mutant ran.")


def _mutant(candidate: Candidate, outcome: Outcome, subject: Subject, prefix: str) -> Mutant:
    source, killer = candidate.source, outcome.killer
    (line, column), (end_line, end_column) = source.place_of(candidate.start), source.place_of(candidate.end)
    file, file_line = subject.files.locate(source, line)
    is_marked = candidate.id in subject.marks and outcome.verdict in SURVIVING
    return Mutant(
        id=candidate.id,
        mutator=candidate.mutator.name,
        counted=candidate.mutator.counted,
        verdict="equivalent" if is_marked else outcome.verdict,
        reason=subject.marks[candidate.id] if is_marked else outcome.reason.replace(prefix, PLACEHOLDER),
        killed_by=f"{killer.test_class}->{killer.method}".replace(prefix, PLACEHOLDER) if killer else None,
        ran_away=outcome.ran_away,
        file=file,
        line=file_line,
        column=column,
        end_line=end_line + file_line - line,
        end_column=end_column,
        original=source.text[candidate.start : candidate.end],
        replacement=candidate.replacement,
        diff=_diff(candidate, line, end_line, file, file_line),
    )


def _diff(candidate: Candidate, line: int, end_line: int, file: str, file_line: int) -> str:
    old, new = candidate.source.lines, candidate.text.split("\n")
    removed, added = old[line - 1 : end_line], new[line - 1 : end_line + len(new) - len(old)]
    hunk = f"@@ -{file_line},{len(removed)} +{file_line - (not added)},{len(added)} @@"
    return "\n".join([f"--- {file}", f"+++ {file}", hunk, *(f"-{s}" for s in removed), *(f"+{s}" for s in added)])


def _stale_marks(subject: Subject, candidates: Sequence[Candidate], mutants: Sequence[Mutant]) -> dict[str, str]:
    known = {candidate.id for candidate in candidates}
    causes = {mutant.id: f"it is {mutant.verdict}" for mutant in mutants if mutant.verdict in ("killed", "invalid")}
    causes |= {mark: "there is no such mutant" for mark in subject.marks if mark not in known}
    return {mark: causes[mark] for mark in subject.marks if mark in causes}
