from ._answer import AnswerScorer
from ._implement import ImplementScorer
from ._stop import StopScorer
from ._weights import Weights

__all__ = ["AnswerScorer", "ImplementScorer", "StopScorer", "Weights"]
