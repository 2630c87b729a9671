"""Keeping a few mutants as faulty references of a task."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Final

from abap_eval import Lab, Plugins, SystemOpener, Task, by_ref, load_task
from abap_mutation._candidates import Candidate
from abap_mutation._check import PREFIX, candidates_of, installed_plugins
from abap_mutation._outcome import outcome_of, strongest
from abap_mutation._plain import by_swapping, run_all_tests
from abap_mutation._report import Report
from abap_mutation._source import PLACEHOLDER
from abap_mutation._subject import may_hold_tests, subject_of_task
from abap_system import InputError, to_files

_MOST_TRIES: Final = 20
_FAULTY: Final = "faulty"


def save_faulty(
    task: Task,
    report: Report,
    plugins: Plugins | None = None,
    *,
    open_system: SystemOpener | None = None,
    count: int = 3,
    record_prefix: Callable[[str], None] = lambda prefix: None,
) -> list[Path]:
    """Write killed mutants of different kinds under the task's `faulty/`, and give the new folders.

    Only a mutant that the reference's own tests catch too is kept, so the oracle keeps its score. Nothing is
    overwritten, and those that an earlier call saved count towards `count`. Raises `InputError`.
    """
    if task.folder is None:
        raise task.fault("has no folder to save in")
    plugins = plugins or installed_plugins()
    folder, task = task.folder, load_task(task.folder)
    parent = next((path for path in folder.iterdir() if path.name.lower() == _FAULTY), folder / _FAULTY)
    kinds = {
        mutator.name for mutator in plugins.mutators for name in task.faulty if name.startswith(f"{mutator.name}-")
    }
    saved = []
    lab = Lab(open_system or plugins.create(plugins.system()), plugins.object_types, record_prefix)
    for candidate in list(_caught_by_own_tests(task, report, plugins, lab, kinds, count)):
        obj = candidate.source.object.model_copy(update={"sources": {candidate.source.include: candidate.text}})
        target = parent / candidate.id
        try:
            target.mkdir(parents=True)
            for name, text in to_files(obj, PLACEHOLDER).items():
                (target / name).write_text(text, encoding="utf-8", newline="\n")
        except OSError as error:
            raise InputError.at(target, f"cannot be written: {error.strerror}") from error
        saved.append(target)
    return saved


def _caught_by_own_tests(
    task: Task, report: Report, plugins: Plugins, lab: Lab, kinds: set[str], count: int
) -> Iterator[Candidate]:
    # A mutant that runs away would slow down each scored run.
    killed = {mutant.id for mutant in report.mutants if mutant.verdict == "killed" and not mutant.ran_away}
    holders = [obj for obj in task.solution if obj.ref in by_ref(task.reference) and may_hold_tests(obj)]
    if not (killed and holders) or len(kinds) >= count:
        return
    subject = subject_of_task(task, lab.types)
    solution = by_ref(task.solution)
    targets = [solution[obj.ref] for obj in subject.targets]
    subject = replace(subject, objects=task.solution, targets=targets, holders=holders)
    known = {text for changes in task.faulty.values() for obj in changes for text in obj.sources.values()}
    candidates = [c for c in candidates_of(subject, plugins)[1] if c.id in killed and c.text not in known]
    with lab.bench(PREFIX) as bench:
        filled = subject.with_prefix(bench.prefix)
        bench.set_up("The reference", filled.objects, filled.rows)
        results = run_all_tests(bench, filled)
        if (baseline := strongest(map(outcome_of, results))).verdict != "survived":
            raise task.fault(f"the reference fails its own tests, so they catch nothing: {baseline.reason}")
        ordered = sorted(candidates, key=lambda candidate: not candidate.mutator.counted)
        # Lazily, so that a kind which is found meanwhile is tried no more.
        wanted = (c for c in ordered if c.mutator.name not in kinds and c.id not in task.faulty and len(kinds) < count)
        for tries, (candidate, outcome) in enumerate(by_swapping(bench, filled, wanted, 0), 1):
            if outcome.verdict == "killed" and not outcome.ran_away:
                kinds.add(candidate.mutator.name)
                yield candidate
            if tries >= _MOST_TRIES and bench.system.info.shared:
                return
