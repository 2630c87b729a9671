from ._server import McpServer

__all__ = ["McpServer"]
