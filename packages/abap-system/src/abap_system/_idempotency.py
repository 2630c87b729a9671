"""One effect for one key."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final, cast

from abap_system._requests import ResultT, ToolRequest
from abap_system._results import ToolResult

# Several times the longest wait between two tries of a call.
_KEPT_SECONDS: Final = 3600
_WORTH_ANOTHER_TRY: Final = ("transient", "timeout")


@dataclass(frozen=True)
class _Entry:
    request: ToolRequest[ToolResult]
    result: ToolResult
    expires: float


class KeyLedger:
    """The receiver's record of idempotency keys. Safe to share between threads."""

    def __init__(self, *, kept_seconds: float = _KEPT_SECONDS, clock: Callable[[], float] = time.monotonic) -> None:
        self._kept_seconds = kept_seconds
        self._clock = clock
        self._changed = threading.Condition()
        self._in_progress: set[str] = set()
        self._entries: OrderedDict[str, _Entry] = OrderedDict()

    def once(self, request: ToolRequest[ResultT], key: str | None, act: Callable[[], ResultT]) -> ResultT:
        """What `act` gives, or the stored result if the key is known. A failure that may pass is not stored."""
        if key is None or not request.mutating:
            return act()
        if (earlier := self._claim(key)) is not None:
            if earlier.request != request:
                return cast(ResultT, request.result_type.invalid("key", "was already used for a different call"))
            return cast(ResultT, earlier.result.model_copy(update={"replayed": True}))
        result = None
        try:
            result = act()
            return result
        finally:
            self._release(key, request, result)

    def _claim(self, key: str) -> _Entry | None:
        with self._changed:
            self._changed.wait_for(lambda: key not in self._in_progress)
            while self._entries and next(iter(self._entries.values())).expires <= self._clock():
                self._entries.popitem(last=False)
            if key not in self._entries:
                self._in_progress.add(key)
            return self._entries.get(key)

    def _release(self, key: str, request: ToolRequest[ToolResult], result: ToolResult | None) -> None:
        with self._changed:
            if result is not None and result.kind not in _WORTH_ANOTHER_TRY:
                self._entries[key] = _Entry(request, result, self._clock() + self._kept_seconds)
            self._in_progress.remove(key)
            self._changed.notify_all()
