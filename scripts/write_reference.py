"""Writes the pages that come from the code: the commands, the hooks and the public API. A test holds them to it."""

import importlib
import inspect
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import typer
from pydantic import BaseModel

from abap_eval import Plugins
from abap_eval._hooks import Hooks
from abap_eval.cli import _main
from abap_mcp_client import _cli as mcp_client
from abap_mutation import _cli as mutation
from abap_sandbox import _cli as sandbox
from abap_taskgen import _cli as taskgen
from adt_teardown import _cli as teardown

ROOT = Path(__file__).parents[1]
_NOTICE = "`scripts/write_reference.py` writes this page from the code."
_COMPLETION = ("install_completion", "show_completion")


def programs() -> dict[str, Any]:
    apps = {
        "abap-eval": _main.build_app(Plugins()),
        "taskgen": taskgen.build_app(Plugins()),
        "mutation": mutation.build_app(Plugins()),
        "abap-sandbox": sandbox.app,
        "abap-mcp-client": mcp_client.app,
        "adt-teardown": teardown.app,
    }
    return {name: typer.main.get_command(app) for name, app in apps.items()}


def pages() -> dict[Path, str]:
    contents = {"docs/commands.md": _commands(), "docs/hooks.md": _hooks(), "tests/pinned/api.txt": _api()}
    return {ROOT / name: "\n".join(lines).strip() + "\n" for name, lines in contents.items()}


def _commands() -> Iterator[str]:
    yield f"# Commands\n\n{_NOTICE} Each program has `--help`, `--version` and `--install-completion`.\n"
    for name, program in programs().items():
        yield from _command(name, program)


def _command(name: str, command: Any) -> Iterator[str]:
    if subcommands := getattr(command, "commands", None):
        if " " not in name:
            yield f"## {name}\n\n{command.help}\n"
        for subname, subcommand in sorted(subcommands.items()):
            if not subcommand.hidden:
                yield from _command(f"{name} {subname}", subcommand)
        return
    command = command.make_context(name, [], resilient_parsing=True).command  # Loads a deferred one.
    yield f"### {name}\n\n{inspect.cleandoc(command.help)}\n\n| Argument | Meaning |\n|---|---|"
    for parameter in command.params:
        if not parameter.hidden and parameter.name not in _COMPLETION:
            is_option = parameter.param_type_name == "option"
            flags = " / ".join(", ".join(names) for names in (parameter.opts, parameter.secondary_opts) if names)
            spelling = flags if is_option else parameter.metavar or parameter.name.upper()
            spelling += "..." if parameter.nargs == -1 else ""
            default = "" if parameter.default in (None, False, "") else f" Default: `{parameter.default}`."
            meaning = f"{parameter.help or ''}{default}".strip().replace("|", "\\|")
            yield f"| `{spelling.replace('|', ' or ')}` | {meaning} |"
    yield ""


def _hooks() -> Iterator[str]:
    yield f"# Hooks\n\n{_NOTICE} Every hook is called on all [plugins](plugins.md).\n"
    for name, hook in vars(Hooks).items():
        if inspect.isfunction(hook):
            yield f"## {name}\n\n```python\ndef {name}{_signature(hook)}: ...\n```\n\n{inspect.getdoc(hook)}\n"


def _signature(function: Any) -> str:
    """Without the modules' names, which are private and differ between Python releases."""
    return re.sub(r"\b(\w+\.)+(?=\w)|'|(?<=\()self(, )?", "", str(inspect.signature(function)))


def _api() -> Iterator[str]:
    for path in sorted(ROOT.glob("packages/*/src/**/*.py"), key=lambda path: path.parts):
        parts = path.with_suffix("").parts[path.parts.index("src", len(ROOT.parts)) + 1 :]
        name = ".".join(parts).removesuffix(".__init__")
        if "._" not in name:
            module = importlib.import_module(name)
            for member in getattr(module, "__all__", ()):
                yield from _describe(f"{name}.{member}", getattr(module, member))


def _describe(name: str, thing: Any) -> Iterator[str]:
    if inspect.isfunction(thing):
        yield f"{name}({_parameters(thing)})"
    elif not inspect.isclass(thing):
        yield name
    else:
        is_model = issubclass(thing, BaseModel)
        fields = (f + "=" * (not info.is_required()) for f, info in thing.model_fields.items()) if is_model else ()
        own_init = vars(thing).get("__init__") if not getattr(thing, "_is_protocol", False) else None
        yield f"{name}({', '.join(fields) if is_model or not own_init else _parameters(own_init)})"
        for attribute, value in sorted(vars(thing).items()):
            if attribute.startswith(("_", "model_")):
                continue
            function = getattr(value, "__func__", value)
            yield f"    .{attribute}({_parameters(function)})" if inspect.isfunction(function) else f"    .{attribute}"


def _parameters(function: Any) -> str:
    """What a caller depends on: names, order, and which may be left out."""
    signature = inspect.signature(function)
    plain = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else ...)
        for each in signature.parameters.values()
        if each.name not in ("self", "cls")
    ]
    return str(inspect.Signature(plain))[1:-1].replace("Ellipsis", "")


if __name__ == "__main__":
    for target, text in pages().items():
        target.write_text(text, encoding="utf-8")
