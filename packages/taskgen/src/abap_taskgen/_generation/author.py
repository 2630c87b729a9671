"""One job, from its order to its record. Each reply is stored before it is used, so a job can be played again."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Final

from abap_eval import ChatMessage, InfrastructureError, without_thinking
from abap_eval_agents import Chat, ContextOverflowError
from abap_system import SystemUnavailableError
from abap_taskgen._corpus import Known
from abap_taskgen._generation import prompt
from abap_taskgen._generation.bundle import apply_reply
from abap_taskgen._generation.chain import Chain
from abap_taskgen._generation.delivery import Delivery
from abap_taskgen._generation.ledger import Job, Record, Reply, SolverRun, Status, Verdict
from abap_taskgen._generation.purse import HaltError, Purse
from abap_taskgen._generation.solver import BlindSolver
from abap_taskgen._problem import Problem
from abap_taskgen._shelf import read_stored, store, write_files
from abaplint_bridge import BridgeError

_REPAIRS: Final = 3
_EMPTY_IN_A_ROW: Final = 3
_EMPTY: Final = Problem(cause="empty_reply", text="the reply is empty")


@dataclass(frozen=True)
class Author:
    """Several threads may use it at once."""

    chat: Chat
    model: str
    max_tokens: int
    opening: Callable[[Job, Known | None], list[ChatMessage]]
    chain: Chain
    solver: BlindSolver | None
    delivery: Delivery
    purse: Purse
    tell: Callable[[str], None]

    def work(self, job: Job, origin: Known | None) -> Record:
        try:
            return self._until_the_end(job, origin)
        except HaltError as halt:
            return job.summary("open", error=str(halt))
        except (InfrastructureError, SystemUnavailableError, BridgeError) as error:
            # A failure may pass. One that comes back is brought about by this bundle, and must not hold up its batch.
            mark = job.folder / "failed-once"
            if mark.exists():
                return close(job, job.summary("infra_error", error=str(error)))
            mark.touch()
            return job.summary("open", error=str(error))

    def _until_the_end(self, job: Job, origin: Known | None) -> Record:
        files: dict[str, str] = {}
        problems: list[Problem] = []
        attempts = empty = 0
        for call in count(1):
            is_new = not job.path(call, "reply.json").exists()
            if is_new:
                if empty >= _EMPTY_IN_A_ROW:
                    raise self.purse.halt(f"The model endpoint gave {empty} empty replies in a row.")
                self._ask(job, call, self.opening(job, origin) + (prompt.repair(files, problems) if problems else []))
            message = read_stored(job.path(call, "reply.json"), Reply).message
            text, is_cut = without_thinking(message.content), message.finish_reason == "length"
            if not (text.strip() or is_cut):
                store(job.path(call, "verdict.json"), Verdict(problems=(_EMPTY,)))
                empty += is_new
                continue
            files, problems = apply_reply(files, text, is_cut=is_cut)
            outcome = self._judge(job, call, files, problems, origin)
            if isinstance(outcome, Record):
                return close(job, outcome)
            problems, attempts, empty = outcome, attempts + 1, 0
            if attempts > _REPAIRS:
                break
        write_files(job.folder / "rejected", files)
        status: Status = "unsupported" if {problem.cause for problem in problems} == {"unsupported"} else "rejected"
        return close(job, job.summary(status, error=str(problems[0])))

    def _ask(self, job: Job, call: int, messages: list[ChatMessage]) -> None:
        self.purse.allow_call()
        self.tell(f"{job.order.id}: call {call}")
        request = job.path(call, "request.md")
        write_files(request.parent, {request.name: "".join(f"<!-- {m.role} -->\n{m.content}\n\n" for m in messages)})
        started = time.monotonic()
        try:
            message = self.chat.ask(messages, max_tokens=self.max_tokens)
        except InfrastructureError as error:
            advice = " Try a lower --max-tokens." if isinstance(error, ContextOverflowError) else ""
            raise self.purse.halt(f"{error}{advice}") from error
        store(
            job.path(call, "reply.json"), Reply(message=message, model=self.model, seconds=time.monotonic() - started)
        )
        self.purse.pay(message.usage)

    def _judge(
        self, job: Job, call: int, files: dict[str, str], problems: list[Problem], origin: Known | None
    ) -> Record | list[Problem]:
        """`problems` are those of the reply itself. A bundle that passes is delivered."""
        path, started = job.path(call, "verdict.json"), time.monotonic()
        if path.exists() and (earlier := read_stored(path, Verdict).problems):
            return list(earlier)
        if not problems:
            candidate = self.chain.examine(job.order, files, origin)
            problems = candidate.problems
            if self.solver and candidate.task and not problems:
                if not job.path(call, "solver.json").exists():
                    store(job.path(call, "solver.json"), self.solver.attempt(candidate.task, self.purse))
                problems = list(read_stored(job.path(call, "solver.json"), SolverRun).problems)
            if not problems:
                store(path, Verdict(problems=(), seconds=time.monotonic() - started))
                outcome = self.delivery.deliver(job, candidate)
                if isinstance(outcome, Record):
                    return outcome
                problems = outcome
        store(path, Verdict(problems=tuple(problems), seconds=time.monotonic() - started))
        self.tell(f"{job.order.id}: not accepted: {', '.join(dict.fromkeys(problem.cause for problem in problems))}")
        return problems


def close(job: Job, record: Record) -> Record:
    store(job.folder / "record.json", record)
    return record
