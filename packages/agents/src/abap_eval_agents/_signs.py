"""What a conversation shows about the server behind it."""

import json
from collections.abc import Iterator, Sequence
from typing import Final

from abap_eval import Assignment, ChatMessage, Event, Note, without_thinking
from abap_eval_agents._chat_options import ChatOptions
from abap_eval_agents._wire import write_messages

_CHARACTERS_IN_A_TOKEN: Final = 3
_MOST_CHARACTERS_IN_A_TOKEN: Final = 8
# A count below this, or above one token for each character, is made up or leaves out what is cached.
_SMALLEST_WINDOW: Final = 2000


def notes_on(reply: ChatMessage, earlier: Sequence[Event], options: ChatOptions) -> Iterator[Note]:
    replies = _replies(earlier)
    if before := _count_before_a_stall(reply, earlier):
        sign = f"prompt_tokens went from {before} to {_prompt_tokens(reply)}, although the conversation grew"
        if _SMALLEST_WINDOW <= before <= _characters(earlier) + _tool_characters(earlier):
            text = f"The server seems to cut the conversation: {sign}. Give it a larger context window."
            yield Note(kind="context_cut", text=text, is_hindrance=True)
        else:
            yield Note(kind="context_uncounted", text=f"The server's counts cannot show whether it cuts: {sign}.")
    if not replies and not reply.tool_calls and _lacks_the_tools(reply, earlier):
        text = "The prompt is too short to hold the tools: the chat template leaves them out, or the server cuts it."
        yield Note(kind="tools_unseen", text=text)
    if replies and reply.model and replies[-1].model not in (None, reply.model):
        yield Note(kind="model_changed", text=f"{reply.model} answered, after {replies[-1].model}.")
    if options.thinking == "off" and _thinks(reply):
        yield Note(kind="thinking_not_off", text="The model thought, although thinking is switched off.")
    for call in reply.tool_calls:
        if not isinstance(call.arguments, dict):
            yield Note(kind="malformed_arguments", text=f"The arguments of the call {call.id} are no JSON object.")


def had_room(assignment: Assignment, window: int | None) -> bool:
    """Whether the context window held the first request and the reference solution. If not, no model could pass."""
    task, events = assignment.task, assignment.trajectory.events
    replies = _replies(events)
    if not replies:
        return False
    needed = sum(len(source) for obj in task.reference for source in obj.sources.values())
    used = _characters(events[events.index(replies[0]) :])
    first_prompt = _prompt_tokens(replies[0])
    offered = (window - first_prompt) * _CHARACTERS_IN_A_TOKEN if window and first_prompt else 0
    return max(used, offered) >= needed


def _count_before_a_stall(reply: ChatMessage, earlier: Sequence[Event]) -> int | None:
    now = _prompt_tokens(reply)
    if not now:
        return None
    messages = [event for event in earlier if isinstance(event, ChatMessage)]
    replies = _replies(earlier)
    before = _prompt_tokens(replies[-1]) if replies else None
    # Templates leave out all earlier thinking once the user has spoken again, so the count may drop then.
    sheds_thinking = bool(replies) and messages[-1].role == "user" and any(map(_thinks, replies))
    return before if before and now <= before and not sheds_thinking else None


def _lacks_the_tools(reply: ChatMessage, earlier: Sequence[Event]) -> bool:
    """Whether the server counted enough tokens for the messages, and too few for the tools as well."""
    tools, messages = _tool_characters(earlier), _characters(earlier)
    return messages <= (_prompt_tokens(reply) or 0) * _MOST_CHARACTERS_IN_A_TOKEN < messages + tools


def _thinks(reply: ChatMessage) -> bool:
    hidden = reply.content.removesuffix(without_thinking(reply.content))
    counted = reply.usage and reply.usage.reasoning_tokens
    # With thinking off, some templates still write an empty pair of tags.
    return bool((reply.reasoning or "").strip() or counted or len(hidden.split()) > len(("<think>", "</think>")))


def _replies(events: Sequence[Event]) -> list[ChatMessage]:
    return [event for event in events if isinstance(event, ChatMessage) and event.role == "assistant"]


def _prompt_tokens(reply: ChatMessage) -> int | None:
    return reply.usage.prompt_tokens if reply.usage else None


def _characters(events: Sequence[Event]) -> int:
    return len(json.dumps(write_messages(events), ensure_ascii=False))


def _tool_characters(events: Sequence[Event]) -> int:
    return sum(len(tool.model_dump_json()) for event in events if event.type == "start" for tool in event.tools)
