"""What happens in a run, in order."""

from collections.abc import Callable, Iterable
from typing import Annotated, Literal

from pydantic import Field, JsonValue

from abap_system import Model, ToolSchema


class Start(Model):
    type: Literal["start"] = "start"
    format_version: Literal[1] = 1
    task: str
    agent: str
    prefix: str
    tools: tuple[ToolSchema, ...]
    tool_variant: int | None = None
    """None for the generic tools."""


class ToolCall(Model):
    id: str
    name: str
    arguments: JsonValue
    """As the model sent them: text, if they were not valid JSON."""


class Usage(Model):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    cached_tokens: int | None = None
    """A part of the prompt tokens."""
    reasoning_tokens: int | None = None
    """A part of the completion tokens."""
    cost: float | None = None
    """In the currency of the prices that were given."""

    @classmethod
    def total(cls, parts: Iterable["Usage"]) -> "Usage | None":
        """A figure is None if no part has it."""
        figures = [part.model_dump(exclude_none=True) for part in parts]
        names = {name for figure in figures for name in figure}
        return cls(**{name: sum(figure.get(name, 0) for figure in figures) for name in names}) if figures else None


class ChatMessage(Model):
    type: Literal["message"] = "message"
    role: Literal["system", "user", "assistant"]
    content: str
    reasoning: str | None = None
    reasoning_fields: tuple[str, ...] = ()
    """The fields in which the reasoning came, and went back."""
    opaque: dict[str, dict[str, JsonValue]] = {}
    """Fields that went back unread, such as signed reasoning: a call's under its id, the message's own under ""."""
    tool_calls: tuple[ToolCall, ...] = ()
    usage: Usage | None = None
    finish_reason: str | None = None
    model: str | None = None
    """As the server names it."""
    fingerprint: str | None = None
    """The server's name for its build or configuration."""


class ToolUse(Model):
    type: Literal["tool"] = "tool"
    call: ToolCall
    result: dict[str, JsonValue]
    """What the agent saw."""
    raw_result: dict[str, JsonValue] | None = None
    """What the system said; None if the call did not reach it."""
    seconds: float


class Note(Model):
    """Something about the run that is no part of the conversation. The result's `flags` count these by kind."""

    type: Literal["note"] = "note"
    kind: str
    text: str
    is_hindrance: bool = False
    """The model's server let it down. The run then gets a full score or none."""


Event = Annotated[Start | ChatMessage | ToolUse | Note, Field(discriminator="type")]
Observer = Callable[[Event], None]


class Trajectory:
    def __init__(self, observer: Observer | None = None) -> None:
        self.events: list[Event] = []
        self._observer = observer

    def add(self, event: Event) -> None:
        self.events.append(event)
        if self._observer:
            self._observer(event)
