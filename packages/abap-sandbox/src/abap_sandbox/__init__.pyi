from ._limits import Limits
from ._pool import stop_workers
from ._sandbox import Sandbox
from ._verdict import Judgement, Verdict, judge

__all__ = ["Judgement", "Limits", "Sandbox", "Verdict", "judge", "stop_workers"]
