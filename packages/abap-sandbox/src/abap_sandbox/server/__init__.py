"""The sandbox on the network: ADT and MCP on one loopback port. Slow to import, so import it where it is used."""

from abap_sandbox.server._faults import Faults
from abap_sandbox.server._server import SandboxServer

__all__ = ["Faults", "SandboxServer"]
