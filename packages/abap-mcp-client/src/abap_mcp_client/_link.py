"""A session that outlasts a server's passing faults."""

import random
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING, Final, TypeVar

from pydantic import JsonValue

from abap_mcp_client._address import Address
from abap_mcp_client._errors import ReplyLostError, ServerError, SessionLostError
from abap_system import ToolSchema

if TYPE_CHECKING:
    from abap_mcp_client._session import Session
    from abap_system.serving import Reply

AnswerT = TypeVar("AnswerT")

DEFAULT_TIMEOUT: Final = 900
_BUSY_REPEATS: Final = 8
_LOST_REPLY_REPEATS: Final = 3


class Traffic:
    """What all links to one server share. Once it has refused a concurrent call, they take turns."""

    def __init__(self, first_pause: float) -> None:
        self.first_pause = first_pause
        self.is_congested = False
        self._turn = threading.RLock()

    @contextmanager
    def turn(self) -> Iterator[None]:
        with self._turn if self.is_congested else nullcontext():
            yield

    def pause(self, repeat: int) -> None:
        time.sleep(self.first_pause * 2**repeat * random.uniform(0.75, 1.25))


class Link:
    """One session, which opens when it is first needed. Safe to share between threads."""

    def __init__(self, address: Address, timeout: float, traffic: Traffic) -> None:
        self.traffic = traffic
        self.lost_sessions = 0
        self._address = address
        self._timeout = timeout
        self._lock = threading.RLock()
        self._session: Session | None = None
        self._is_closed = False

    def introduce(self) -> tuple[tuple[str, str], list[ToolSchema]]:
        """The server's name and version, and its tools."""
        return self._ask(lambda session: (session.server, session.tools()), repeatable=True)

    def call(
        self,
        tool: str,
        arguments: Mapping[str, JsonValue],
        *,
        repeatable: bool,
        is_busy: "Callable[[Reply], bool]",
        key: str | None = None,
    ) -> "Reply":
        """Raises a `ServerError`; `ReplyLostError` at once if the call is not `repeatable`."""

        def send() -> "Reply":
            return self._ask(lambda session: session.call(tool, arguments, key), repeatable=repeatable)

        with self.traffic.turn():
            reply = send()
        if not is_busy(reply):
            return reply
        self.traffic.is_congested = True
        for repeat in range(_BUSY_REPEATS):
            self.traffic.pause(repeat)
            with self.traffic.turn():
                if not is_busy(reply := send()):
                    break
        return reply

    def close(self) -> None:
        """Also from another thread, while a call is waiting."""
        self._is_closed = True
        self._drop_session()

    def _drop_session(self) -> None:
        session, self._session = self._session, None
        if session:
            session.close()

    def _ask(self, question: "Callable[[Session], AnswerT]", *, repeatable: bool) -> AnswerT:
        has_reopened, lost_replies = False, 0
        with self._lock:
            while True:
                try:
                    return question(self._open())
                except SessionLostError:
                    self.lost_sessions += 1
                    self._drop_session()
                    if has_reopened:
                        raise
                    has_reopened = True
                    self.traffic.pause(0)
                except ReplyLostError:
                    if self._address.command:
                        self._drop_session()  # The process has ended. The next call starts another.
                    if not repeatable or lost_replies == _LOST_REPLY_REPEATS:
                        raise
                    self.traffic.pause(lost_replies)
                    lost_replies += 1

    def _open(self) -> "Session":
        from abap_mcp_client._session import Session

        if self._is_closed:
            raise ServerError(f"The session on {self._address} is closed.")
        if self._session is None:
            try:
                self._session = Session(self._address, timeout=self._timeout)
            except ReplyLostError as error:
                raise ServerError(str(error)) from None
        return self._session
