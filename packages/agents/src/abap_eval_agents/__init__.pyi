from ._chat import Chat
from ._chat_options import ChatOptions
from ._faults import ContextOverflowError, DeadlineError
from ._llm import LlmAgent, LlmOptions
from ._players import NullAgent, OracleAgent, SolutionPlayer

__all__ = [
    "Chat",
    "ChatOptions",
    "ContextOverflowError",
    "DeadlineError",
    "LlmAgent",
    "LlmOptions",
    "NullAgent",
    "OracleAgent",
    "SolutionPlayer",
]
