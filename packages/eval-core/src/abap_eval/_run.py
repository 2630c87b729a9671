"""One run, from set-up to teardown."""

import threading
from contextlib import ExitStack, closing
from typing import NamedTuple, Self

from abap_eval._agent import Agent, Assignment
from abap_eval._evidence import Evidence, Verdict
from abap_eval._examiner import Examiner
from abap_eval._gateway import Gateway
from abap_eval._harness import Harness
from abap_eval._parallel import checkpoint, waiting
from abap_eval._proxy import Proxy
from abap_eval._result import Result
from abap_eval._run_log import RunLog
from abap_eval._scorers import Asking
from abap_eval._store import RunFolder
from abap_eval._task import Task
from abap_eval._tool_variants import ToolVariant
from abap_eval._trajectory import Observer
from abap_eval._workbench import Lab, Workbench
from abap_system import InputError


class _Workplace(NamedTuple):
    bench: Workbench
    gateway: Gateway
    assignment: Assignment


class Run:
    """`Runner.start` makes one. Let an agent `play` it; or `set_up`, use the tools, and then `finish` or `fail`.

    Closing it tears it down, whatever happened.
    """

    def __init__(
        self, harness: Harness, task: Task, blank: Result, folder: RunFolder, observer: Observer | None
    ) -> None:
        self.folder = folder
        self._harness = harness
        self._task = task
        self._lab = Lab(harness.open_system, harness.plugins.object_types, self._record_prefix)
        self._teardown = ExitStack()
        self._tearing_down = threading.RLock()
        self._liveness = ExitStack()
        self._liveness.enter_context(folder.live())
        self._log = RunLog(blank, folder, observer)
        self._workplace: _Workplace | None = None

    def play(self, agent: Agent, *, prefix: str | None = None) -> Result:
        with self:
            try:
                assignment = self.set_up(prefix=prefix)  # 1. Set-up
                with waiting(self.close):
                    report = agent.solve(assignment)  # 2. Run
            except Exception as error:
                return self.fail(error)
            return self.finish(report)

    def finish(self, report: str) -> Result:
        """Examine and score what the agent left. Only `InputError` leaves this; a second call changes nothing."""
        if self._log.has_ended:
            return self._log.result
        if (workplace := self._workplace) is None:
            raise RuntimeError("Only a run that is set up, and not closed, can be finished.")
        try:
            examiner = self._collect(workplace, report)  # 3. Collect
            if examiner.find_contract():  # 4. Gates
                examiner.run_hidden_tests()  # 5. Hidden tests
                examiner.run_atc()  # 6. Checks
                examiner.run_own_tests()  # 7. Own tests
            self._score(examiner.evidence())  # 8. Score
        except Exception as error:
            return self.fail(error)
        return self._end()  # 9. Log, and 10. Teardown

    def set_up(self, *, prefix: str | None = None) -> Assignment:
        """Install the seed, under the wished prefix unless runs share the system. Give what this raises to `fail`."""
        types, trajectory = self._lab.types, self._log.trajectory
        # A run that cannot be scored, or that needs a type without a handler, ends before the agent is paid for.
        self._harness.scoring._scorer_of(self._task)
        for obj in (*self._task.solution, *self._task.hidden_tests):
            types[obj.object_type]
        bench = self._teardown.enter_context(self._lab.bench(prefix))
        self._log.note_system(bench.system.info, bench.prefix)
        task = self._task.with_prefix(bench.prefix)
        bench.set_up("The seed", [obj for group in types.in_groups(task.seed) for obj in group], task.seed_data)
        gateway = self._teardown.enter_context(closing(Gateway(bench.system)))
        variant = self._tool_variant()
        proxy = Proxy(gateway, task, bench.prefix, types, trajectory, variant=variant)
        assignment = Assignment(task=task, prefix=bench.prefix, tools=proxy, types=types, trajectory=trajectory)
        self._log.begin(assignment, variant)
        self._workplace = _Workplace(bench, gateway, assignment)
        return assignment

    def fail(self, error: Exception) -> Result:
        """End without a score. An `InputError` is the user's to mend, and is raised again."""
        if isinstance(error, InputError):
            raise error
        if self._log.has_ended:
            return self._log.result
        self._log.note_failure(error, self._harness.plugins)
        return self._end()

    def close(self) -> None:
        """A run that is closed before it has ended leaves no result. Any thread may do this."""
        with self._tearing_down, self._liveness:
            self._tear_down()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _record_prefix(self, prefix: str) -> None:
        self.folder.record_prefix(prefix)
        self._harness.record_prefix(prefix)

    def _tool_variant(self) -> ToolVariant | None:
        if self._task.tool_variant is not None:
            return ToolVariant(self._task.tool_variant)
        seed = self._log.result.options.get("tool_seed")
        return None if seed is None else ToolVariant.drawn(seed, self._task.id, self._log.result.epoch)

    def _collect(self, workplace: _Workplace, report: str) -> Examiner:
        bench, gateway, assignment = workplace
        # A late call would change what is being scored, and on a shared system could read the hidden tests.
        gateway.close()
        report = report.encode(errors="replace").decode()
        self._log.add_report(report)
        examiner = Examiner(self._lab, bench, assignment, report, self._harness.memory, self._log.result.task_digest)
        self._log.add_sources(examiner.work.objects, report, bench.prefix)
        return examiner

    def _score(self, evidence: Evidence) -> None:
        scoring, judge = self._harness.scoring, self._harness.judge
        scorer = scoring._scorer_of(evidence.task)
        try:
            if judge and isinstance(scorer, Asking) and (question := scorer.question(evidence)):
                # This stays if the judge fails, so that the evidence is never scored as if none had been asked.
                evidence = evidence.model_copy(update={"verdict": Verdict(judge=judge.name)})
                verdict = judge.decide(question)
                evidence = evidence.model_copy(update={"verdict": verdict})
                self._log.note_versions(judge=verdict.judge)
        finally:
            self.folder.write_evidence(evidence)
        self._log.result = self._log.result.with_score(scoring.score(evidence))

    def _end(self) -> Result:
        checkpoint()  # What went wrong while stopping is not the run's outcome.
        effort = self._workplace.assignment.tools.effort if self._workplace else None
        self._tear_down()
        result = self._log.end(effort, self._lab)
        self.close()
        self._harness.plugins.call("run_finished", result=result)
        return result

    def _tear_down(self) -> None:
        with self._tearing_down:
            self._workplace = None
            self._teardown.close()
