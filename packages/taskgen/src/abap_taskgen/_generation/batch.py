"""One `generate` command: its jobs, planned or taken up again, and worked on side by side."""

import threading
from collections import Counter
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from pathlib import Path

from abap_eval import TaskFile, in_parallel
from abap_eval_agents import Chat
from abap_system import InputError
from abap_taskgen._corpus import Corpus, Known
from abap_taskgen._generation import prompt
from abap_taskgen._generation.author import Author, close
from abap_taskgen._generation.chain import Chain
from abap_taskgen._generation.delivery import Delivery
from abap_taskgen._generation.ledger import Job, Ledger, Record
from abap_taskgen._generation.options import GenerationOptions
from abap_taskgen._generation.order import Order, Planner, Wishes
from abap_taskgen._generation.purse import Purse
from abap_taskgen._generation.solver import BlindSolver
from abap_taskgen._kinds import FAMILY_OF, VARIANT
from abap_taskgen._trials import Trials


class Batch:
    def __init__(
        self, tasks: Path, wishes: Wishes, options: GenerationOptions, trials: Trials, others: Sequence[Path] = ()
    ) -> None:
        """`others` are further folders of tasks to look at. Raises `InputError`."""
        self._tasks = tasks
        self._wishes = wishes
        self._options = options
        self._trials = trials
        self._chat = Chat(options)
        self._solver = BlindSolver(options.of_solver(), trials) if options.solver_model else None
        suites = [*others, *trials.plugins.suites]
        self._corpus = Corpus([tasks, *suites])
        if wishes.category == VARIANT and not self._origins():
            raise InputError(f"There is no {wishes.split} task to vary that fits the options. Generate some first.")
        self._ledger = Ledger(tasks)
        self._delivery = Delivery(tasks, suites, self._ledger, self._corpus)
        self._varied = Counter(known.settings.origin for known in self._corpus)
        self._choosing = threading.Lock()

    def run(self, size: int, workers: int, tell: Callable[[str], None]) -> Generator[Record, None, None]:
        """A record for each job, also for those that ended in an earlier command."""
        with self._ledger.batch(self._wishes, size, self._plan) as jobs:
            author = self._author(jobs, tell)
            waiting = [job for job in jobs if job.record is None]
            if begun := sum(bool(job.record or next(job.replies(), None)) for job in jobs):
                tell(f"Resuming: {len(jobs) - len(waiting)} of {len(jobs)} jobs have ended, {begun} have replies.")
            yield from filter(None, [job.record for job in jobs])
            # Variants come last, since their origins may be among the others.
            for are_variants in (False, True):
                chosen = [job for job in waiting if (job.order.category == VARIANT) == are_variants]
                records = in_parallel(lambda job: self._work(author, job, jobs), chosen, workers, in_order=False)
                with closing(records):
                    yield from records

    def _author(self, jobs: Sequence[Job], tell: Callable[[str], None]) -> Author:
        options, plugins = self._options, self._trials.plugins
        return Author(
            chat=self._chat,
            model=options.model or "",
            max_tokens=options.max_tokens,
            opening=lambda job, origin: prompt.opening(job.order, plugins, self._corpus, origin),
            chain=Chain(self._trials, self._corpus),
            solver=self._solver,
            delivery=self._delivery,
            purse=Purse(options.max_cost, sum(job.summary("open").usage.cost or 0 for job in jobs)),
            tell=tell,
        )

    def _plan(self, jobs: list[Job], needed: int) -> list[Order]:
        self._corpus.refresh()
        own = (known.settings for known in self._corpus if known.folder.parent == self._tasks.resolve())
        counted = {settings.id: _as_order(settings) for settings in own if settings.expected_outcome != "answer"}
        counted |= {job.order.id: job.order for job in jobs if job.order.id in counted or job.record is None}
        planner, first = Planner(counted.values()), int(self._delivery.free_id()[1:])
        return [planner.order(f"G{first + step:04}", self._wishes) for step in range(needed)]

    def _work(self, author: Author, job: Job, batch: Sequence[Job]) -> Record:
        if job.order.category != VARIANT:
            return author.work(job, None)
        if origin := self._origin_for(job):
            return author.work(job, origin)
        may_come = any(other.order.category != VARIANT and other.record is None for other in batch)
        error = f"There is no task of the split {job.order.split} to vary."
        record = job.summary("open" if may_come else "rejected", error=error)
        return record if may_come else close(job, record)

    def _origin_for(self, job: Job) -> Known | None:
        order = job.order
        with self._choosing:
            origin = (
                self._corpus.find(order.origin)
                if order.origin
                else min(
                    self._origins(),
                    key=lambda known: (self._varied[known.settings.id], _family(known) != FAMILY_OF[order.object_type]),
                    default=None,
                )
            )
            if origin:
                self._varied[origin.settings.id] += 1
                taken = _as_order(origin.settings).model_dump(include={"object_type", "release", "difficulty"})
                job.change_order(order.model_copy(update={**taken, "origin": origin.settings.id}))
            return origin

    def _origins(self) -> list[Known]:
        """A variant has its origin's split, so nothing of an eval task becomes training data."""
        wishes = self._wishes

        def fits(known: Known) -> bool:
            order = _as_order(known.settings)
            if wishes.origin:
                return order.id == wishes.origin
            wanted = wishes.model_dump(include={"object_type", "release", "difficulty", "split"}, exclude_none=True)
            is_plain = known.settings.expected_outcome == "implement" and order.category != VARIANT
            return is_plain and wanted.items() <= order.model_dump().items()

        return list(filter(fits, self._corpus))


def _as_order(settings: TaskFile) -> Order:
    return Order(
        id=settings.id,
        category=settings.category,
        object_type=settings.object_type or next((entry.type for entry in settings.contract), ""),
        release=settings.release_target,
        difficulty=settings.difficulty,
        split=settings.split,
    )


def _family(known: Known) -> str | None:
    return FAMILY_OF.get(_as_order(known.settings).object_type)
