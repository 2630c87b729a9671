"""The one sandbox that all clients of a server share."""

import re
import threading
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import Final, cast

from abap_sandbox._pool import EngineLimitError, Key
from abap_sandbox._sandbox import Sandbox
from abap_sandbox._state import Named, State, key_of
from abap_sandbox.server._faults import Faults, matches
from abap_system import (
    AbapObject,
    Activate,
    CheckResult,
    CreateObject,
    InputError,
    ObjectList,
    ResultT,
    SystemInfo,
    ToolRequest,
    WriteMessage,
    WriteSource,
)

_SAVE_FAILURE: Final = "An error occurred during the save operation. The changes were not stored."
_NO_CODE: Final = re.compile(r"""(?m)^\*.*|'[^'\n]*'|`[^`\n]*`|".*""")
_METHOD_DECLARATION: Final = re.compile(r"(?i)\s*(CLASS-)?METHODS\b")
_TYPE_WITH_LENGTH: Final = re.compile(r"(?i)\bTYPE\s+[cnpx]\s+LENGTH\s+\d")


class Host(Sandbox):
    """A sandbox with packages, edit locks and faults. `faults` may be replaced while it serves."""

    def __init__(self, faults: Faults | None = None) -> None:
        super().__init__()
        self.faults = faults or Faults()
        self.turn = threading.RLock()
        """Held for the whole of one request, which may be several calls."""
        self.editors: dict[Key, str] = {}
        """The user who holds each ADT lock."""
        self._packages: dict[Key, str] = {}
        self._occasions: Counter[str] = Counter()
        self._struck: set[tuple[str, Hashable]] = set()

    @property
    def info(self) -> SystemInfo:
        return super().info.model_copy(update={"shared": True})

    @property
    def state(self) -> State:
        """For whoever holds `turn`."""
        return self._state

    def call(self, request: ToolRequest[ResultT], *, key: str | None = None) -> ResultT:
        with self.turn:
            return super().call(request, key=key)

    def objects(self) -> list[AbapObject]:
        """The newest version of every customer object."""
        with self.turn:
            return list((self._state.active | self._state.inactive).values())

    def install(self, objects: Sequence[AbapObject], package: str = "$TMP", *, activate: bool = True) -> None:
        """Put objects into a package, past every fault. Raises `InputError` if they do not activate together."""
        with self.turn:
            if not activate:
                self._state.inactive.update({key_of(obj): obj for obj in objects})
            else:
                try:
                    findings = self._state.activate(objects)
                except EngineLimitError as error:
                    raise InputError(str(error)) from error
                if findings.kind:
                    first = findings.messages[0]
                    raise InputError(f"{first.ref}, line {first.line or 1}: {first.message}")
            for obj in objects:
                self.move(obj, package)

    def move(self, named: Named, package: str) -> None:
        self._packages[key_of(named)] = package.upper()

    def package_of(self, named: Named) -> str:
        """A function module is in the package of its group."""
        obj = self._state.newest(named)
        key = ("FUGR", obj.function_group) if obj and obj.function_group else key_of(named)
        return self._packages.get(key, "$TMP")

    def editor_of(self, named: Named) -> str | None:
        return "DEVELOPER" if matches(self.faults.locked, named.name) else self.editors.get(key_of(named))

    def remove(self, objects: Iterable[Named]) -> None:
        with self.turn:
            for key in map(key_of, objects):
                for entries in (self._state.active, self._state.inactive, self._packages, self.editors):
                    entries.pop(key, None)
                if key[0] == "TABL":
                    self._state.tables.pop(key[1], None)

    def strikes(self, fault: str, every: int, target: Hashable) -> bool:
        """Whether a periodic fault happens now. It spares the next try on the same target, so that a retry works."""
        with self.turn:
            if (fault, target) in self._struck:
                self._struck.remove((fault, target))
                return False
            self._occasions[fault] += 1
            if not every or self._occasions[fault] % every:
                return False
            self._struck.add((fault, target))
            return True

    def call_as_editor(self, request: ToolRequest[ResultT]) -> ResultT:
        """Like `call`, for the client that holds the lock."""
        with self.turn:
            held = {key: self.editors.pop(key) for key in map(key_of, request.targets) if key in self.editors}
            try:
                return self.call(request)
            finally:
                self.editors.update(held)

    def _run(self, request: ToolRequest[ResultT]) -> ResultT:
        if isinstance(request, WriteSource | WriteMessage) and (editor := self.editor_of(request.targets[0])):
            return cast(ResultT, request.fail("denied", f"User {editor} is currently editing {request.name}"))
        if isinstance(request, WriteSource) and self._save_fails(request):
            return cast(ResultT, request.fail("rejected", _SAVE_FAILURE, saved=False))
        activates = isinstance(request, Activate) or (isinstance(request, WriteSource) and request.activate)
        if activates and self.strikes("activation", self.faults.lost_activations, frozenset(request.targets)):
            return self._run_without_activating(request)
        result = super()._run(request)
        if isinstance(request, CreateObject) and result.success:
            self.move(request, "$TMP")
        if isinstance(result, ObjectList):
            placed = tuple(
                info.model_copy(update={"package": info.package and self.package_of(info)}) for info in result.objects
            )
            return result.model_copy(update={"objects": placed})
        return result

    def _save_fails(self, request: WriteSource) -> bool:
        if not (self.faults.bare_save_failures and request.object_type in ("CLAS", "INTF")):
            return False
        statements = _NO_CODE.sub("", request.source).split(".") if self._state.newest(request) else []
        return any(_METHOD_DECLARATION.match(text) and _TYPE_WITH_LENGTH.search(text) for text in statements)

    def _run_without_activating(self, request: ToolRequest[ResultT]) -> ResultT:
        """Errors are reported as ever; only the change of version is undone."""
        state = self._state
        before = dict(state.active)
        result = super()._run(request)
        if isinstance(result, CheckResult) and result.activated:
            state.inactive.update({key: obj for key, obj in state.active.items() if before.get(key) is not obj})
            state.active = before
        return result
