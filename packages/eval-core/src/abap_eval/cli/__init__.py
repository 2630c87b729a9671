"""The `abap-eval` command, and the shell through which plugins add to it."""

import lazy_loader

# The public names stand in __init__.pyi. Each loads at its first use, so a command loads only what it needs.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
