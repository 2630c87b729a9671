"""What a plugin registers to add a kind of mutant."""

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass

from abaplint_bridge import SyntaxNode, Token


@dataclass(frozen=True)
class Change:
    """Puts a text in place of all from one token to another."""

    first: Token
    last: Token
    text: str

    @classmethod
    def of(cls, part: SyntaxNode | Token, text: str) -> "Change":
        """An empty text removes the part. That works for a link of a chained statement too."""
        return cls(part, part, text) if isinstance(part, Token) else cls(part.tokens[0], part.tokens[-1], text)


@dataclass(frozen=True)
class Mutator:
    """One kind of small fault that tests should catch."""

    name: str
    summary: str
    mutate: Callable[[SyntaxNode], Iterable[Change]]
    """Gets each node of the production code's syntax trees. Each change that it gives is one mutant."""
    _: KW_ONLY
    counted: bool = False
    """Whether these mutants decide if a task is accepted. The others are reported apart."""
