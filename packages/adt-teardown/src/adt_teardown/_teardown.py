"""Deleting in order, trying again, and believing only a second search."""

import itertools
import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final, Literal

from adt_teardown._errors import AdtError, ConnectionLostError, RefusedError, UsageError
from adt_teardown._objects import AdtObject, rank, same_uri
from adt_teardown._scope import Scope
from adt_teardown._session import ROOT, Connection, Session
from adt_teardown._survey import Survey, Surveyor
from adt_teardown._xml import CORE, DELETION, attribute, deletion_request, one_line, parse

Status = Literal["deleted", "locked", "left", "kept", "unconfirmed"]

_BATCH: Final = 50
_MOST_ROUNDS: Final = 50
_LOCKED: Final = re.compile(r"(?i)(already|currently) editing|\block|HTTP 423")


@dataclass(frozen=True)
class Outcome:
    """What became of one object.

    `deleted`: a later search did not find it. `locked`, `left`: it is still there. `kept`: deleting it is not safe, or
    was declined. `unconfirmed`: the request went out, and no search followed.
    """

    object: AdtObject
    status: Status
    reason: str = ""

    @property
    def deleted(self) -> bool:
        return self.status == "deleted"


class Teardown:
    """The deletion of one scope. `outcomes` is true at every moment, also after an error or an interrupt.

    `pauses` are the seconds to wait before each further try, once a round has deleted nothing.
    """

    def __init__(self, session: Session, scope: Scope, *, transport: str = "", pauses: Sequence[float] = (1, 2)):
        if not re.fullmatch("[A-Za-z0-9]{0,20}", transport):
            raise UsageError(f"{transport!r} is not the number of a transport request.")
        self._session = session
        self._surveyor = Surveyor(session, scope)
        self._transport = transport.upper()
        self._pauses = pauses
        self._outcomes: dict[tuple[str, str], Outcome] = {}
        self.elsewhere: tuple[AdtObject, ...] = ()
        """Objects under the prefix in other packages."""

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        return tuple(self._outcomes.values())

    def run(self, confirm: Callable[[Sequence[AdtObject]], bool] = lambda _: True) -> tuple[Outcome, ...]:
        """Delete, and give one outcome for each object. No object is deleted before `confirm` has agreed to it."""
        agreed: set[AdtObject] = set()
        pauses = iter(self._pauses)
        present = self._look().deletable
        for _ in range(_MOST_ROUNDS):
            if not present:
                break
            if fresh := [found for found in present if found not in agreed]:
                asked = time.monotonic()
                if not confirm(fresh):
                    for found in fresh:
                        self._record(found, "kept", "the deletion was not confirmed")
                    break
                agreed.update(fresh)
                if time.monotonic() - asked > 5:
                    # While the question was open, an object may have moved to another package.
                    present = self._look().deletable
                    continue
            # What its own round refused may depend on an object of a later type, or they on each other.
            for batch in _batches(present, by_type=bool(fresh)):
                self._delete(batch)
            before, present = present, self._look().deletable
            if set(before) <= set(present):
                if (pause := next(pauses, None)) is None:
                    break
                time.sleep(pause)
        return self.outcomes

    def _look(self) -> Survey:
        survey = self._surveyor.survey()
        self.elsewhere = survey.elsewhere
        present = {_key(found) for found in (*survey.deletable, *survey.kept, *survey.elsewhere)}
        for key, outcome in self._outcomes.items():
            if key not in present:
                self._record(outcome.object, "deleted")
        for found in survey.deletable:
            earlier = self._outcomes.get(_key(found))
            if earlier is None or earlier.status in ("deleted", "kept"):
                self._record(found, "left", "not tried")
            elif earlier.status == "unconfirmed":
                self._record(found, "left", f"{earlier.reason}, but a search still finds it")
        for found, reason in survey.kept.items():
            self._record(found, "kept", reason)
        for found in survey.elsewhere:
            if _key(found) in self._outcomes:
                self._record(found, "kept", f"it is now in package {found.package}")
        return survey

    def _delete(self, batch: Sequence[AdtObject]) -> None:
        for found in batch:
            self._record(found, "unconfirmed", "no reply to its deletion came")
        try:
            reply = self._session.post(
                f"{ROOT}/deletion/delete",
                deletion_request((found.uri for found in batch), self._transport),
                accept="application/vnd.sap.adt.deletion.response.v1+xml",
                content_type="application/vnd.sap.adt.deletion.request.v1+xml",
            )
        except ConnectionLostError:
            return
        except RefusedError as error:
            for found in batch:
                self._record_refusal(found, str(error))
            if len(batch) > 1:
                # One object can spoil the request for all.
                self._delete(batch[: len(batch) // 2])
                self._delete(batch[len(batch) // 2 :])
            return
        try:
            refusals = read_refusals(reply)
        except AdtError:
            refusals = {}
        for found in batch:
            if same_uri(found.uri) not in refusals:
                self._record(found, "unconfirmed", "the reply to its deletion does not name it")
            elif (refusal := refusals[same_uri(found.uri)]) is None:
                self._record(found, "unconfirmed", "the system reported it as deleted")
            else:
                self._record_refusal(found, refusal)

    def _record_refusal(self, found: AdtObject, reason: str) -> None:
        self._record(found, "locked" if _LOCKED.search(reason) else "left", reason)

    def _record(self, found: AdtObject, status: Status, reason: str = "") -> None:
        self._outcomes[_key(found)] = Outcome(found, status, reason)


def teardown(connection: Connection, prefix: str, *, package: str = "$TMP") -> tuple[Outcome, ...]:
    """Log on, delete without asking, and log off. Raises `UsageError` or `AdtError`."""
    scope = Scope(prefix, package)
    with Session(connection) as session:
        return Teardown(session, scope).run()


def read_refusals(body: bytes) -> dict[str, str | None]:
    """The reason for each URI, or None if it counts as deleted. Names repeat in the reply, so only URIs tell apart."""
    refusals: dict[str, str | None] = {}
    for entry in parse(body, "deletionResult").iterchildren("{*}object"):
        texts = [one_line(text.text) for text in entry.iterfind("{*}message/{*}text") if text.text]
        deleted = attribute(entry, DELETION, "isDeleted") == "true"
        refusals[same_uri(attribute(entry, CORE, "uri"))] = None if deleted else "; ".join(texts) or "refused"
    return refusals


def _key(found: AdtObject) -> tuple[str, str]:
    return found.name, same_uri(found.uri)


def _batches(objects: Sequence[AdtObject], *, by_type: bool) -> list[Sequence[AdtObject]]:
    runs = [list(run) for _, run in itertools.groupby(objects, key=rank)] if by_type else [list(objects)]
    size = _BATCH if by_type else 10 * _BATCH
    return [run[start : start + size] for run in runs for start in range(0, len(run), size)]
