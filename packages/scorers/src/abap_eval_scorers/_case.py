"""One run's evidence, with the views of it that gates and components share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Final

from abap_eval import CheckEntry, Code, Evidence, Examination, ObjectProgram, ObjectTypes, Plugins, Reason, Task, Work
from abap_eval_scorers._checks import run_check
from abap_eval_scorers._weights import Weights
from abap_system import AbapObject
from abaplint_bridge import RELEASES

_CURRENT_RELEASE: Final = "v758"


@dataclass(frozen=True)
class Case:
    evidence: Evidence
    examination: Examination
    plugins: Plugins
    weights: Weights

    @property
    def task(self) -> Task:
        return self.evidence.task

    @property
    def work(self) -> Work:
        return self.evidence.work

    @property
    def types(self) -> ObjectTypes:
        return self.plugins.object_types

    @cached_property
    def program(self) -> ObjectProgram:
        """All of the agent's work, tests included."""
        return self.read(self.work.objects)

    def read(self, objects: Iterable[AbapObject]) -> ObjectProgram:
        """For questions of meaning, which must not fail because the code is too new for the task."""
        return self.types.program(objects, max(self.task.release_target, _CURRENT_RELEASE, key=RELEASES.index))

    @cached_property
    def craft_checks(self) -> list[CheckEntry]:
        """Those of the task's that can tell."""

        def can_tell(entry: CheckEntry) -> bool:
            ask = self.plugins.craft_checks[entry.custom].can_tell if entry.custom else None
            return ask is None or ask(self.code_for(entry))

        return list(filter(can_tell, self.task.craft_checks))

    @cached_property
    def craft_findings(self) -> list[list[Reason]]:
        return self.findings(self.craft_checks)

    @cached_property
    def delivered_code(self) -> Code:
        return self.as_delivered(self.work.objects)

    def as_delivered(self, objects: Sequence[AbapObject]) -> Code:
        """The production code of those objects that have the name of a delivered one, in the task's release."""
        production = self.types.production_code(objects)
        judged = [obj for obj in production if obj.ref in self.work.delivered]
        # Without throwaway objects, whose calls would make dead code look used and whose loops are not delivered.
        seed = {obj.ref for obj in self.task.seed}
        context = self.types.needed_by([*judged, *(obj for obj in production if obj.ref in seed)], production)
        program = self.types.program(context, self.task.release_target)
        return Code(
            self.task, judged, program, used=self.types.needed_by(judged, context), hidden=self.examination.hidden
        )

    def findings(self, entries: Sequence[CheckEntry], code: Code | None = None) -> list[list[Reason]]:
        """For each check, what it finds in the delivered code or in this other code."""
        return [run_check(entry, code or self.code_for(entry), self.plugins) for entry in entries]

    def code_for(self, entry: CheckEntry) -> Code:
        if entry.custom and self.plugins.craft_checks[entry.custom].reads_tests:
            judged = self.work.select(self.work.delivered + self.work.test_holders)
            used = self.types.needed_by(judged, self.work.objects)
            return Code(self.task, judged, self.program, used=used, hidden=self.examination.hidden)
        return self.delivered_code
