"""The score of a task that asks a question about code."""

import json
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from abap_eval import AnswerSpec, Evidence, InfrastructureError, Reason, Score, Task, UnsupportedError
from abaplint_bridge import find_node

_MATCHER: Final = Path(__file__).resolve().parent / "anti_needles.mjs"
_SECONDS_FOR_A_PATTERN: Final = 3
_QUOTED_CHARACTERS: Final = 80


class AntiNeedleError(UnsupportedError):
    """A pattern is not valid, or does not come to an end."""


class AnswerScorer:
    def check_task(self, task: Task) -> None:
        try:
            list(_anti_needle_faults(_spec_of(task), ""))
        except AntiNeedleError as error:
            raise task.fault(str(error)) from error

    def score(self, evidence: Evidence) -> Score:
        faults = faults_of_answer(_spec_of(evidence.task), evidence.report)
        if not faults:
            return Score(total=100, solved=True)
        system = evidence.system
        if evidence.effort.tool_calls and not evidence.task.seed and system and not system.shared:
            raise UnsupportedError(
                f"The question has no seed, so it asks about SAP's own objects, which {system.name} does not hold."
            )
        return Score(total=0, solved=False, reasons=tuple(Reason(text=fault) for fault in faults))


def faults_of_answer(spec: AnswerSpec, answer: str) -> list[str]:
    """Why the answer fails; nothing if it passes. Raises `AntiNeedleError`."""
    return [*_needle_faults(spec, answer), *_anti_needle_faults(spec, answer)]


def _spec_of(task: Task) -> AnswerSpec:
    if task.answer is None:
        raise task.fault("an answer task needs its question, in answer.json")
    return task.answer


def _needle_faults(spec: AnswerSpec, answer: str) -> Iterator[str]:
    success = spec.success
    folded = str.lower if success.case_insensitive else str
    text = folded(answer)
    missing = [needle for needle in success.needles if folded(needle) not in text]
    if success.type == "substring_all":
        yield from (f"The answer lacks {needle!r}" for needle in missing)
    elif len(missing) == len(success.needles):
        yield f"The answer has none of {', '.join(map(repr, missing))}"


def _anti_needle_faults(spec: AnswerSpec, answer: str) -> Iterator[str]:
    """Python's regular expressions differ from JavaScript's, so Node does the matching."""
    if not spec.anti_needles:
        return
    request = {"patterns": spec.anti_needles, "text": answer, "milliseconds": int(_SECONDS_FOR_A_PATTERN * 1000)}
    done = subprocess.run([find_node().path, _MATCHER], input=json.dumps(request).encode(), capture_output=True)
    if done.returncode:
        raise InfrastructureError(f"Node ended with status {done.returncode} while it matched the anti-needles.")
    for index, outcome in enumerate(json.loads(done.stdout)):
        pattern = spec.anti_needles[index]
        if "invalid" in outcome:
            raise AntiNeedleError(f"antiNeedles.{index}: is not valid JavaScript: {outcome['invalid']}")
        if "runaway" in outcome:
            cause = f"/{pattern}/ runs away: it took more than {_SECONDS_FOR_A_PATTERN} s on this answer"
            raise AntiNeedleError(f"antiNeedles.{index}: {cause}")
        if "match" in outcome:
            yield f"The anti-needle /{pattern}/ matches {outcome['match'][:_QUOTED_CHARACTERS]!r}"
