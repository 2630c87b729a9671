"""The built-in mutators, registered as anyone's are."""

from typing import TYPE_CHECKING

from abap_eval import hookimpl

if TYPE_CHECKING:
    from abap_eval import Mutator

__all__: list[str] = []


@hookimpl
def register_mutators() -> "list[Mutator]":
    from abap_mutation._mutators import built_in_mutators

    return built_in_mutators()
