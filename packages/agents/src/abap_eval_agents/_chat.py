"""Asking a model on an OpenAI-compatible endpoint."""

import json
import math
import os
import random
import time
from collections.abc import Callable, Sequence
from typing import Any, Final

from abap_eval import ChatMessage, Event, InfrastructureError, Note, checkpoint
from abap_eval_agents._chat_options import ChatOptions, check_url, secrets_in, thinking_switch_in
from abap_eval_agents._endpoint import Endpoint
from abap_eval_agents._faults import ContextOverflowError, DeadlineError, Fault, classify, window_in
from abap_eval_agents._wire import read_message, write_messages
from abap_system import InputError, ToolSchema

_FIRST_PAUSE: Final = 0.25
_LONGEST_PAUSE: Final = 30
_LONGEST_RETRY_AFTER: Final = 120
_GLANCE_SECONDS: Final = 0.1
_SAMPLES: Final = 3
_THINKING_FIELDS: Final = ("chat_template_kwargs", "reasoning_effort")
_QUOTED_CHARACTERS: Final = 400
_SHORTEST_SECRET: Final = 4


class Chat:
    """A model on an endpoint. It keeps no conversation, and many threads may use it at once."""

    def __init__(self, options: ChatOptions, *, key_variable: str = "OPENAI_API_KEY") -> None:
        """Raises `InputError`."""
        url = options.base_url or os.environ.get("OPENAI_BASE_URL") or None
        key = os.environ.get(key_variable, "").strip()
        if not options.model:
            raise InputError("Name the model with --model NAME.")
        if not (url or key):
            raise InputError("A model needs --base-url URL (or OPENAI_BASE_URL), such as http://localhost:11434/v1.")
        if not (key.isascii() and key.isprintable()):
            raise InputError(f"{key_variable} holds a character that no key has.")
        if url:
            check_url(url)
        self._options = options
        self._extra_body = options.extra_body or {}
        self._secrets = [text for text in (key, *secrets_in(options.extra_body)) if len(text) >= _SHORTEST_SECRET]
        self._endpoint = Endpoint(url, key)
        self._refused_fields: frozenset[str] = frozenset()

    def ask(
        self,
        conversation: Sequence[Event],
        tools: Sequence[ToolSchema] = (),
        *,
        max_tokens: int | None = None,
        deadline: float = math.inf,
        on_retry: Callable[[Note, float], None] | None = None,
    ) -> ChatMessage:
        """The model's next message, with its usage, cost and finish reason. It may be empty, or cut off.

        `deadline` is a moment of `time.monotonic`. `on_retry` hears of each failure, and of the seconds that it costs.
        Raises `InfrastructureError`, of which `ContextOverflowError` and `DeadlineError` are kinds.
        """

        def keep_waiting() -> None:
            checkpoint()
            if time.monotonic() >= deadline:
                raise DeadlineError(f"The time ran out before the model endpoint {self._endpoint.url} answered.")

        patience = _Patience(self._options.retry_seconds)
        refused = set(self._refused_fields)
        while True:
            keep_waiting()
            started = time.monotonic()
            request = self._request(conversation, tools, max_tokens, refused)
            body = self._endpoint.post(request, keep_waiting)
            outcome = self._read(body, conversation) if isinstance(body, str) else body
            if isinstance(outcome, ChatMessage):
                # Only now is it known that those fields were the cause: an error may just repeat the request.
                self._refused_fields |= refused
                return outcome
            if field := self._refused_field(outcome, request):
                refused.add(field)
                continue
            if outcome.kind == "overflow":
                raise ContextOverflowError(self._describe(outcome), window_in(outcome.said))
            pause = patience.pause_after(outcome)
            if pause is None or time.monotonic() + pause >= deadline:
                raise InfrastructureError(f"{self._describe(outcome)} {patience.verdict(outcome)}".strip())
            resume = time.monotonic() + pause
            if on_retry:
                on_retry(Note(kind="retry", text=self._describe(outcome)), resume - started)
            while (left := resume - time.monotonic()) > 0:
                time.sleep(min(left, _GLANCE_SECONDS))
                checkpoint()

    def _request(
        self, events: Sequence[Event], tools: Sequence[ToolSchema], max_tokens: int | None, refused: set[str]
    ) -> dict[str, Any]:
        request: dict[str, Any] = {"model": self._options.model, "messages": write_messages(events)}
        if tools:
            request["tools"] = [{"type": "function", "function": tool.model_dump()} for tool in tools]
            request["parallel_tool_calls"] = False
        if max_tokens and "max_completion_tokens" not in self._extra_body:
            request["max_completion_tokens" if "max_tokens" in refused else "max_tokens"] = max_tokens
        if self._options.thinking and not thinking_switch_in(self._extra_body):
            # llama.cpp, vLLM and MLX read the first of these; Ollama and hosted endpoints read the second.
            thinks = self._options.thinking == "on"
            request["chat_template_kwargs"] = {"enable_thinking": thinks}
            request["reasoning_effort"] = "medium" if thinks else "none"
        ours = {name: value for name, value in request.items() if name not in refused}
        for name, value in self._extra_body.items():
            ours[name] = ours[name] | value if isinstance(value, dict) and isinstance(ours.get(name), dict) else value
        return {name: value for name, value in ours.items() if value is not None}

    def _refused_field(self, fault: Fault, request: dict[str, Any]) -> str | None:
        """Strict servers refuse by name a field that they do not know. One way to switch thinking has to stay."""
        spare = ["parallel_tool_calls"]
        if all(name in request for name in _THINKING_FIELDS):
            spare += _THINKING_FIELDS
        if "max_completion_tokens" in fault.said:
            spare.append("max_tokens")
        refused = [name for name in spare if name in request and name not in self._extra_body and name in fault.said]
        return min(refused, key=fault.said.index, default=None) if fault.kind == "lasting" else None

    def _read(self, body: str, conversation: Sequence[Event]) -> ChatMessage | Fault:
        try:
            completion = json.loads(body)
            if error := _error_in(completion):
                code = error.get("code") if isinstance(error, dict) else None
                is_status = str(code).isdecimal() and 400 <= int(str(code)) < 600
                return classify(int(str(code)) if is_status else 200, json.dumps(error), {})
            message = read_message(completion, conversation)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            return Fault("transient", "sent something that is no chat completion", body)
        usage = message.usage and message.usage.model_copy(update={"cost": self._options.cost_of(message.usage)})
        return message.model_copy(update={"usage": usage})

    def _describe(self, fault: Fault) -> str:
        said = fault.said
        for secret in self._secrets:  # Some servers repeat the key, or the request, that they refuse.
            said = said.replace(secret, "***").replace(json.dumps(secret)[1:-1], "***")
        quoted = " ".join(said.split())[:_QUOTED_CHARACTERS].rstrip(".") or "(nothing)"
        return f"The model endpoint {self._endpoint.url} {fault.what}: {quoted}."


class _Patience:
    """The retries of one request. The time that a server works before it fails is not waiting, and does not count."""

    def __init__(self, seconds: float) -> None:
        self._left = seconds
        self._longest_retry_after = max(seconds, _LONGEST_RETRY_AFTER)
        self._step = _FIRST_PAUSE
        self._tries = self._samples = 0

    def pause_after(self, fault: Fault) -> float | None:
        """None to give up."""
        self._tries += 1
        self._samples += fault.kind == "sampling"
        self._left -= fault.seconds_waited
        is_hopeless = fault.kind == "lasting" or fault.retry_after > self._longest_retry_after
        if is_hopeless or self._samples == _SAMPLES or self._left <= 0:
            return None
        step = min(self._step, self._left)
        self._left -= step
        self._step = min(2 * self._step, _LONGEST_PAUSE)
        # The jitter keeps workers that failed together from coming back together.
        return max(0.75 * step, fault.retry_after) + random.uniform(0, 0.5 * step)

    def verdict(self, fault: Fault) -> str:
        if fault.retry_after > self._longest_retry_after:
            return f"It asks for a wait of {fault.retry_after:.0f} s, which needs a longer --retry-seconds."
        return f"Gave up after {self._tries} tries. {fault.advice}" if self._tries > 1 else fault.advice


def _error_in(completion: Any) -> object:
    """A gateway that has already sent its 200 can only report a failure in the body."""
    choice = (completion.get("choices") or [{}])[0]
    if completion.get("object") == "error":
        return completion
    broke_off = choice.get("finish_reason") in ("error", "abort", "insufficient_system_resource")
    return completion.get("error") or choice.get("error") or (broke_off and f"finish_reason: {choice['finish_reason']}")
