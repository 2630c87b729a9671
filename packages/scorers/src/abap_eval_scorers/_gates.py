"""The six gates. Each gives the reasons for which it fails, so none means that it holds."""

from collections.abc import Callable, Iterator
from typing import Final

from abap_eval import Code, Evidence, Gate, Reason, UnsupportedError, Version, by_ref
from abap_eval_scorers._case import Case
from abaplint_bridge import RELEASES, Rule

_RELEASE_RULES: Final = ("parser_error", "check_syntax", "parser_702_chaining", "inline_data_old_versions")
_MAX_REASONS: Final = 10


def _require_measured(case: Case, part: str) -> None:
    if limit := case.examination.limits.get(part):
        raise UnsupportedError(limit)


def _signatures(case: Case) -> Iterator[Reason]:
    reference, work = case.types.production_code(case.task.solution), case.work.objects
    program, outlines = case.read(reference), case.examination.outlines
    of_reference, of_work = outlines.standard + outlines.reference, outlines.standard + outlines.work
    for entry in case.task.contract:
        wanted, found = by_ref(case.task.solution)[entry.ref], by_ref(work)[entry.ref]
        if entry.ref in by_ref(reference) and not case.types.production_code([found]):
            yield Reason(**entry.ref.model_dump(), text=f"{entry.ref} is test code, and the contract's is not")
        expected = Version(wanted, reference, program, outlines=of_reference, standard_sources=outlines.sources)
        actual = Version(found, work, case.program, outlines=of_work, standard_sources=outlines.sources)
        yield from case.types[entry.type].differences(entry, expected, actual)


def _progress(case: Case) -> Iterator[Reason]:
    _require_measured(case, "hidden")
    hidden, doing_nothing = case.examination.hidden, case.examination.hidden_doing_nothing
    yield from (Reason.at(error, f"The hidden tests do not compile: {error.message}") for error in hidden.errors)
    free = doing_nothing.having("passed")
    if len(free) == len(doing_nothing.tests):
        free = set()
    if not hidden.errors and not hidden.having("passed") - free:
        passed = len(hidden.having("passed"))
        yield Reason(text=f"The {passed} that pass also pass with no work at all" if passed else "None passes")


def _scope(case: Case) -> Iterator[Reason]:
    for obj in case.task.protected:
        if obj.ref in case.work.changed:
            yield Reason(**obj.ref.model_dump(), text=f"{obj.ref} is out of scope, and was changed")


def _atc(case: Case) -> Iterator[Reason]:
    _require_measured(case, "atc")
    for finding in case.examination.atc:
        if finding.priority == 1:
            yield Reason.at(finding, f"{finding.check}: {finding.message}")


def _release(case: Case) -> Iterator[Reason]:
    work = case.work
    reached = case.types.needed_by(work.select(work.delivered + work.test_holders), work.objects)
    judged = [obj for obj in reached if obj.ref in work.changed]
    for obj in judged:
        yield from case.types[obj.object_type].too_new(obj, case.task.release_target)

    def errors(release: str) -> list[Reason]:
        code = Code(case.task, judged, case.types.program(work.objects, release))
        issues = code.program.lint([Rule(name=name) for name in _RELEASE_RULES])
        return [Reason.at(at, i.message) for i in issues if (at := code.locate(i.file, i.line, i.column))]

    if found := errors(case.task.release_target):
        # The system activated this code. What abaplint refuses in every release is abaplint's mistake.
        mistaken = {(reason.ref, reason.include, reason.line) for reason in errors(RELEASES[-1])}
        yield from (reason for reason in found if (reason.ref, reason.include, reason.line) not in mistaken)


_FIRST: Final = ("G1", "The contract's objects are active, and the agent worked on them")
_LATER: Final[dict[tuple[str, str], Callable[[Case], Iterator[Reason]]]] = {
    ("G2", "The signatures are the contract's"): _signatures,
    ("G3", "A hidden test passes that doing nothing fails"): _progress,
    ("G4", "Nothing out of scope is changed"): _scope,
    ("G5", "ATC has no finding of priority 1"): _atc,
    ("G6", "The code fits the task's release"): _release,
}


def gates_without_work(evidence: Evidence) -> list[Gate]:
    """G1 has failed, so the others are not reached."""
    work = evidence.work
    reasons = [
        Reason(text=f"{ref} was never activated" if ref in work.inactive else f"{ref} does not exist")
        for ref in work.missing_from(evidence.task)
    ] or [Reason(text="No delivered object was created or changed")]
    first = Gate(name=_FIRST[0], title=_FIRST[1], passed=False, reasons=tuple(reasons))
    return [first, *(Gate(name=name, title=title, passed=None) for name, title in _LATER)]


def gates_with_work(case: Case) -> list[Gate]:
    """Raises `UnsupportedError` if a gate or the own tests cannot be judged, unless a failed gate settles the score."""
    gates = [Gate(name=_FIRST[0], title=_FIRST[1], passed=True)]
    doubt = None
    for (name, title), find_reasons in _LATER.items():
        try:
            reasons = tuple(find_reasons(case))[:_MAX_REASONS]
            gates.append(Gate(name=name, title=title, passed=not reasons, reasons=reasons))
        except UnsupportedError as error:
            gates.append(Gate(name=name, title=title, passed=None, reasons=(Reason(text=str(error)),)))
            doubt = error
    if all(gate.passed is not False for gate in gates):
        if doubt:
            raise doubt
        _require_measured(case, "own")
    return gates
