from ._display import Display
from ._main import main, run_command
from ._shell import AsJson, OutFolder, Shell, SystemName, TaskNames, Workers
from ._text import plain

__all__ = [
    "AsJson",
    "Display",
    "OutFolder",
    "Shell",
    "SystemName",
    "TaskNames",
    "Workers",
    "main",
    "plain",
    "run_command",
]
