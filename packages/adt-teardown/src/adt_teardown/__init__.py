"""Delete the objects of one prefix from an SAP system, through ADT."""

from adt_teardown._errors import AdtError, LogonError, RefusedError, UsageError
from adt_teardown._objects import AdtObject
from adt_teardown._scope import Scope
from adt_teardown._session import Connection, Session
from adt_teardown._survey import Survey, survey
from adt_teardown._teardown import Outcome, Status, Teardown, teardown

__all__ = [
    "AdtError",
    "AdtObject",
    "Connection",
    "LogonError",
    "Outcome",
    "RefusedError",
    "Scope",
    "Session",
    "Status",
    "Survey",
    "Teardown",
    "UsageError",
    "survey",
    "teardown",
]
