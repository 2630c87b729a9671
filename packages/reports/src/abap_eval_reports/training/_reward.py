"""From a result to a reward."""

from typing import Literal

from abap_eval import Result

RewardKind = Literal["score", "scaled"]


def reward_of(result: Result, kind: RewardKind = "score") -> float | None:
    """From 0 to 100; None for a run without a score.

    `scaled` multiplies the points of the other components by the share of correctness, so that tidy wrong code does
    not pay. A task without that component, such as a stop task, gets its score.
    """
    if result.score is None or kind == "score":
        return result.score
    parts = result.card.components if result.card else ()
    correctness = next((part for part in parts if part.name == "correctness" and part.maximum), None)
    if correctness is None:
        return result.score
    earned = min(correctness.points, result.score)
    return round(earned + (result.score - earned) * correctness.points / correctness.maximum, 2)
