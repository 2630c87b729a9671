"""Which model to ask, where, and how."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Final, Literal
from urllib.parse import urlsplit

from pydantic import Field, Json, JsonValue, ValidationInfo, field_serializer, field_validator

from abap_eval import Options, Usage
from abap_system import InputError

Thinking = Literal["on", "off"]
Price = Annotated[float | None, Field(ge=0, allow_inf_nan=False)]
RetrySeconds = Annotated[
    float,
    Field(ge=0, allow_inf_nan=False, description="How long to wait, in all, for an endpoint that fails. Default: 20."),
]
BaseUrl = Annotated[str | None, Field(description="Such as http://localhost:11434/v1. Default: OPENAI_BASE_URL.")]

RETRY_SECONDS: Final = 20
# The model's name says who answers: a server that comes back on another port does not start a suite anew.
_INCIDENTAL: Final = ("base_url", "retry_seconds", "price_input", "price_cached", "price_output")
_HIDDEN: Final = "***"
_SECRET_NAME: Final = re.compile(r"(?i)(key|token)$|secret|passw|credential|authori[sz]|cookie|^auth$")
_HARMLESS_NAME: Final = re.compile(r"(?i)(stop|[be]os|pad)_token")
_SECRET_VALUE: Final = re.compile(r"sk-|Bearer |\w+://[^/\s]*@")
_OUR_FIELDS: Final = ("model", "messages", "tools", "stream")
_THINKING_SWITCHES: Final = ("enable_thinking", "thinking", "think", "reasoning_effort", "reasoning")
_TOKENS_FOR_A_PRICE: Final = 1_000_000


class ChatOptions(Options):
    model: str | None = Field(None, description="The model's name on the endpoint.")
    base_url: BaseUrl = Field(default_factory=lambda: os.environ.get("OPENAI_BASE_URL") or None)
    extra_body: Annotated[
        Json[dict[str, JsonValue]] | None, Field(description="A JSON object to add to each request.")
    ] = None
    thinking: Thinking | None = Field(None, validate_default=True, description="on or off. Default: the server's.")
    retry_seconds: RetrySeconds = RETRY_SECONDS
    price_input: Price = Field(None, description="The price of a million prompt tokens.")
    price_cached: Price = Field(None, description="The price of a million cached ones. Default: --price-input.")
    price_output: Price = Field(None, description="The price of a million completion tokens.")

    @field_validator("extra_body")
    @classmethod
    def _check_body(cls, body: dict[str, JsonValue] | None) -> dict[str, JsonValue] | None:
        if ours := [name for name in _OUR_FIELDS if (body or {}).get(name)]:
            raise ValueError(f"`{ours[0]}` cannot be set here")
        json.dumps(body, allow_nan=False)
        return body

    @field_validator("thinking")
    @classmethod
    def _record_thinking(cls, given: Thinking | None, info: ValidationInfo) -> Thinking | None:
        stated = thinking_switch_in(info.data.get("extra_body") or {})
        if given and stated and given != stated:
            raise ValueError(f"--extra-body switches thinking {stated}")
        return given or stated

    @field_serializer("extra_body")
    def _hide_secrets(self, body: dict[str, JsonValue] | None) -> JsonValue:
        return _without(body, set(secrets_in(body)))

    def decisive(self) -> dict[str, JsonValue]:
        return {name: value for name, value in super().decisive().items() if name not in _INCIDENTAL}

    def cost_of(self, usage: Usage) -> float | None:
        prices = (self.price_input, self.price_cached, self.price_output)
        if prices == (None, None, None) or usage.prompt_tokens is None or usage.completion_tokens is None:
            return None
        cached = 0 if self.price_cached is None else min(usage.cached_tokens or 0, usage.prompt_tokens)
        counts = (usage.prompt_tokens - cached, cached, usage.completion_tokens)
        return sum(count * (price or 0) for count, price in zip(counts, prices, strict=True)) / _TOKENS_FOR_A_PRICE


def thinking_switch_in(body: Mapping[str, JsonValue]) -> Thinking | None:
    """What a request says about thinking, in any server's words."""
    template = body.get("chat_template_kwargs")
    for place in (template if isinstance(template, dict) else {}, body):
        for value in (place.get(name) for name in _THINKING_SWITCHES):
            switch = value.get("enabled", value.get("type", value.get("effort"))) if isinstance(value, dict) else value
            if switch is not None:
                return "off" if switch in (False, "none", "disabled") else "on"
    return None


def secrets_in(value: JsonValue, *, is_secret: bool = False) -> Iterator[str]:
    if isinstance(value, dict):
        for name, part in value.items():
            named_so = bool(_SECRET_NAME.search(name)) and not _HARMLESS_NAME.fullmatch(name)
            yield from secrets_in(part, is_secret=is_secret or named_so)
    elif isinstance(value, list):
        for part in value:
            yield from secrets_in(part, is_secret=is_secret)
    elif isinstance(value, str) and value and (is_secret or _looks_secret(value)):
        yield value


def _looks_secret(text: str) -> bool:
    return bool(_SECRET_VALUE.match(text)) or text == os.environ.get("OPENAI_API_KEY")


def _without(value: JsonValue, secrets: set[str]) -> JsonValue:
    if isinstance(value, dict):
        return {name: _without(part, secrets) for name, part in value.items()}
    if isinstance(value, list):
        return [_without(part, secrets) for part in value]
    return _HIDDEN if value in secrets else value


def check_url(url: str) -> None:
    try:
        parts = urlsplit(url)
        is_web_address = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:  # Its text may quote a password.
        raise InputError("The base URL has no valid host and port.") from None
    if not is_web_address or not url.isprintable():
        raise InputError("The base URL must start with http:// or https:// and name a host.")
    if parts.username or parts.password or parts.query:
        raise InputError(
            "The base URL is stored with the results, so it may hold no password and no query. Use OPENAI_API_KEY."
        )
