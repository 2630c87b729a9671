"""Running the agent's own tests: on its code, then on the reference and on each faulty one."""

from collections.abc import Iterable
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
        reference = _Reference(bench, lab.types, task, work)
        sound = reference.run_tests()
        faulty = {name: reference.run_tests_on_faulty(name) for name in task.faulty} if sound.having("passed") else {}
        faulty = {name: with_other_prefix(run, bench.prefix, prefix) for name, run in faulty.items()}
        return with_other_prefix(sound, bench.prefix, prefix), faulty


class _Reference:
    """The reference in a workbench, with the agent's tests moved onto it."""

    def __init__(self, bench: Workbench, types: ObjectTypes, task: Task, work: Work) -> None:
        self._bench, self._types, self._task, self._work = bench, types, task, work
        # Test code in the seed, such as a test double, is there for the agent's tests to use.
        plain = by_ref([*task.seed, *types.production_code(task.solution)]).values()
        bench.set_up("The reference", plain, task.seed_data)
        self._donors = by_ref(work.select(work.delivered))
        if bench.install(self._with_shorthands(plain).values()):
            self._donors = {}
        self._objects = self._with_shorthands(plain)
        self._holders = by_ref(filter(None, map(self._move_tests, work.select(work.test_holders))))

    def run_tests(self) -> TestRun:
        return self._bench.run_tests(self._holders)

    def run_tests_on_faulty(self, name: str) -> TestRun:
        changed = self._types.production_code(overlay(self._task.solution, self._task.faulty[name]))
        faulty = self._objects | self._with_shorthands(changed)
        with_tests = (
            self._types[ref.object_type].with_tests_of(obj, self._holders[ref]) if ref in self._holders else obj
            for ref, obj in faulty.items()
        )
        if errors := self._bench.install(with_tests):
            self._bench.set_up(f"The faulty reference {name}", faulty.values(), {})
            return TestRun(errors=tuple(errors))
        return self.run_tests()

    def _with_shorthands(self, objects: Iterable[AbapObject]) -> dict[ObjectRef, AbapObject]:
        """A test that reaches the contract through the agent's own alias, type or constant is still a test of it."""
        pairs = ((obj, self._donors.get(obj.ref)) for obj in objects)
        return by_ref(
            self._types[obj.object_type].with_shorthands_of(obj, donor) if donor else obj for obj, donor in pairs
        )

    def _move_tests(self, holder: AbapObject) -> AbapObject | None:
        """Install as many of the holder's tests as compile on the reference. Returns the holder as it is then."""
        types, handler = self._types, self._types[holder.object_type]
        own = overlay(self._task.seed, self._work.objects)
        holder = handler.with_tests_fitted(holder, own, list(self._objects.values()))
        is_test_class = handler.without_tests(holder) is None
        in_reference = holder.ref in self._objects and not is_test_class
        moved = handler.with_tests_of(self._objects[holder.ref], holder) if in_reference else holder
        # The agent's additions to an object of the reference belong to the agent's solution, and stay behind.
        names = {ref.name for ref in self._objects}
        others = [obj for obj in self._work.objects if obj.ref not in self._objects]
        others = [obj for obj in others if not names & types[obj.object_type].attached_to(obj)]
        for _ in range(_PRUNING_ROUNDS):
            errors = self._bench.install(types.needed_by([moved], others))
            if not errors:
                return moved
            if self._bench.system.info.shared and not all(error.include and error.line for error in errors):
                # Dropping every test in place of the broken ones would cost points that the agent has earned.
                raise UnsupportedError(
                    f"The system does not say which test of {holder.ref} fails to compile on the reference."
                )
            pruned = handler.without_broken_tests(moved, [error for error in errors if error.ref == moved.ref])
            if pruned == moved:
                break
            moved = pruned
        return None
