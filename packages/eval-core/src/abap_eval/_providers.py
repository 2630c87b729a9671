"""What a plugin registers to add an agent, a system, a scorer or a judge."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

from pydantic import JsonValue, ValidationError

from abap_eval._digest import file_digest
from abap_system import InputError, Model

MadeT = TypeVar("MadeT", covariant=True)


class Options(Model):
    """Base of a provider's settings. Each field becomes a flag and is stored with the results, so none is a secret."""

    @classmethod
    def out_of(cls, given: Mapping[str, object]) -> Self:
        """Takes its own fields out of all the options that a user gave. Raises `InputError`."""
        try:
            return cls.model_validate({name: given[name] for name in cls.model_fields if name in given})
        except ValidationError as error:
            fault = error.errors()[0]
            flag = f"--{str(fault['loc'][0]).replace('_', '-')}: " if fault["loc"] else ""
            raise InputError(f"{flag}{fault['msg']}") from error

    def decisive(self) -> dict[str, JsonValue]:
        """What results depend on: runs that differ in this are never mixed. A file counts by its content.

        Override it to leave out what changes no result, or to add what comes from the environment.
        """
        files = {name: file_digest(value) for name, value in self if isinstance(value, Path) and value.is_file()}
        return self.model_dump(mode="json", exclude_none=True) | files


@dataclass(frozen=True)
class Provider(Generic[MadeT]):
    """Makes an agent, a system, a scorer or a judge."""

    name: str
    summary: str
    create: Callable[..., MadeT]
    """Gets the options and the `Plugins`. Raises `InputError` for options that cannot work."""
    _: KW_ONLY
    options: type[Options] = Options
    diagnose: Callable[[Any], str | Iterator[tuple[str, str]] | None] | None = None
    """For `doctor`: tries the real thing with these options, and says what works, at once or step by step.

    It gives None if it is not configured.
    """
    default: bool = False
    """Of a system: it is used where none is named."""
    max_workers: int | None = None
    """Of a system: the most runs that it can hold at once."""
    versions: Callable[[], Mapping[str, str]] = dict
    """Of the programs behind it, by name. Each result records them."""
    environment: tuple[str, ...] = ()
    """The variables that it reads, secrets among them. Workers on other machines get these, and no others."""


def stored_settings(providers: Iterable[Provider[object]], given: Mapping[str, object]) -> dict[str, JsonValue]:
    each = (provider.options.out_of(given).model_dump(mode="json", exclude_none=True) for provider in providers)
    return {name: value for settings in each for name, value in settings.items()}


def decisive_settings(providers: Iterable[Provider[object]], given: Mapping[str, object]) -> dict[str, JsonValue]:
    return {name: value for provider in providers for name, value in provider.options.out_of(given).decisive().items()}
