from ._server import McpServer
from ._system import McpSystem

__all__ = ["McpServer", "McpSystem"]
