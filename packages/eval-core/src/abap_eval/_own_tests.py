"""Running the agent's own tests: on its code, then on the reference and on each faulty one."""

from typing import Final

from abap_eval._errors import UnsupportedError
from abap_eval._evidence import TestRun, Work
from abap_eval._names import renamed, spare_names
from abap_eval._object_types import ObjectTypes
from abap_eval._prefix import with_other_prefix
from abap_eval._task import Task, by_ref, overlay
from abap_eval._workbench import Lab, Workbench
from abap_system import AbapObject, ObjectRef

# A system may report only the first error, so each round may uncover the next broken test.
_PRUNING_ROUNDS: Final = 25


def run_own_tests(bench: Workbench, task: Task, work: Work, types: ObjectTypes) -> TestRun:
    if not work.test_holders:
        return TestRun()
    bench.load_data(task.seed_data)
    run = bench.run_tests(work.test_holders, coverage=True)
    # A delivered object that no test uses still has statements to count.
    unmeasured = set(work.delivered) - {entry.ref for entry in run.coverage} - set(work.test_holders)
    untested = [obj.ref for obj in work.select(tuple(unmeasured)) if not types.with_tests([obj])]
    return run.model_copy(update={"coverage": run.coverage + bench.run_tests(untested, coverage=True).coverage})


def run_own_tests_on_references(lab: Lab, task: Task, work: Work, prefix: str) -> tuple[TestRun, dict[str, TestRun]]:
    """The run on the reference, and the run on each faulty one."""
    if not (work.test_holders and task.faulty):
        return TestRun(), {}
    known = {ref.name for ref in work.delivered} | {obj.name for obj in task.seed}
    clashes = {obj.name for obj in task.reference}.intersection(obj.name for obj in work.objects) - known
    task = renamed(task, spare_names(sorted(clashes), {obj.name for obj in (*work.objects, *task.reference)}))
    with lab.bench(prefix) as bench:
        task, work = with_other_prefix(task, prefix, bench.prefix), with_other_prefix(work, prefix, bench.prefix)
        reference = by_ref(lab.types.production_code(task.solution))
        # Test code in the seed, such as a test double, is there for the agent's tests to use.
        reference = by_ref(task.seed) | reference
        bench.set_up("The reference", reference.values(), task.seed_data)
        donors = by_ref(work.select(work.delivered))
        if bench.install(_with_shorthands(reference, donors, lab.types).values()):
            donors = {}
        reference = _with_shorthands(reference, donors, lab.types)
        moved: dict[ObjectRef, AbapObject] = {}
        for holder in work.select(work.test_holders):
            own = overlay(task.seed, work.objects)
            fitted = lab.types[holder.object_type].with_tests_fitted(holder, own, list(reference.values()))
            moved |= _move_tests(bench, fitted, work, reference, lab.types)
        runs = {"": bench.run_tests(moved)}
        for name, changes in task.faulty.items() if runs[""].having("passed") else ():
            faulty = by_ref(lab.types.production_code(overlay(task.solution, changes)))
            faulty = _with_shorthands(faulty, donors, lab.types)
            runs[name] = _run_on_faulty(bench, name, reference | faulty, moved, lab.types)
        runs = {name: with_other_prefix(run, bench.prefix, prefix) for name, run in runs.items()}
        return runs.pop(""), runs


def _with_shorthands(
    objects: dict[ObjectRef, AbapObject], donors: dict[ObjectRef, AbapObject], types: ObjectTypes
) -> dict[ObjectRef, AbapObject]:
    """A test that reaches the contract through the agent's own alias, type or constant is still a test of it."""
    return {
        ref: types[ref.object_type].with_shorthands_of(obj, donors[ref]) if ref in donors else obj
        for ref, obj in objects.items()
    }


def _move_tests(
    bench: Workbench, holder: AbapObject, work: Work, reference: dict[ObjectRef, AbapObject], types: ObjectTypes
) -> dict[ObjectRef, AbapObject]:
    """Install as many of the holder's tests as compile on the reference. Returns the holder as it is then."""
    handler = types[holder.object_type]
    is_test_class = handler.without_tests(holder) is None
    in_reference = holder.ref in reference and not is_test_class
    moved = handler.with_tests_of(reference[holder.ref], holder) if in_reference else holder
    # The agent's additions to an object of the reference belong to the agent's solution, and stay behind.
    names = {ref.name for ref in reference}
    others = [
        obj for obj in work.objects if obj.ref not in reference and not names & types[obj.object_type].attached_to(obj)
    ]
    for _ in range(_PRUNING_ROUNDS):
        errors = bench.install(types.needed_by([moved], others))
        if not errors:
            return {moved.ref: moved}
        if bench.system.info.shared and not all(error.include and error.line for error in errors):
            # Dropping every test in place of the broken ones would cost points that the agent has earned.
            raise UnsupportedError(
                f"The system does not say which test of {holder.ref} fails to compile on the reference."
            )
        pruned = handler.without_broken_tests(moved, [error for error in errors if error.ref == moved.ref])
        if pruned == moved:
            break
        moved = pruned
    return {}


def _run_on_faulty(
    bench: Workbench,
    name: str,
    faulty: dict[ObjectRef, AbapObject],
    moved: dict[ObjectRef, AbapObject],
    types: ObjectTypes,
) -> TestRun:
    with_tests = {
        ref: types[ref.object_type].with_tests_of(obj, moved[ref]) if ref in moved else obj
        for ref, obj in faulty.items()
    }
    if errors := bench.install(with_tests.values()):
        bench.set_up(f"The faulty reference {name}", faulty.values(), {})
        return TestRun(errors=tuple(errors))
    return bench.run_tests(moved)
