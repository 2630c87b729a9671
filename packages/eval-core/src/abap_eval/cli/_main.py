"""The start and the end of the process."""

import atexit
import gc
import io
import signal
import sys
from collections.abc import Callable
from typing import Final

import typer

from abap_eval._errors import NoScoreError
from abap_eval._plugins import Plugins
from abap_eval.cli._shell import Shell
from abap_system import InputError, SystemUnavailableError, load_dotenv
from abaplint_bridge import BridgeError

# A run makes many small objects that live on for a while. At Python's own 700, it would look them over all the time.
_OBJECTS_BETWEEN_COLLECTIONS: Final = 50_000


def main() -> None:
    run_command("abap-eval", Plugins(), build_app)


def run_command(name: str, plugins: Plugins, build_app: Callable[[Plugins], typer.Typer]) -> None:
    """Run a program of the harness: with `.env` read, errors in one line, and the usual exit status."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # The collection at exit would look over all that was loaded, for nothing.
    atexit.register(gc.freeze)
    # A polite kill gets the same teardown as Ctrl-C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        signal.signal(signal.SIGHUP, signal.default_int_handler)
    # A terminal that lacks a character must not end the command.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        load_dotenv()
        build_app(plugins)(prog_name=name)
    except InputError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
    except (NoScoreError, SystemUnavailableError, BridgeError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(1)
    finally:
        for plugin, failure in plugins._failures.items():
            print(f"warning: the plugin {plugin} failed: {failure}", file=sys.stderr)


def build_app(plugins: Plugins) -> typer.Typer:
    summary = "Give a language model an ABAP task and ABAP tools, and score the code that it leaves."
    shell = Shell.of_program(plugins, summary, distribution="abap-eval-core", name="abap-eval")
    shell.defer("run", "Let an agent work on tasks, and score what it leaves.", "abap_eval.cli._run:add_run")
    shell.defer("tasks", "List the tasks.", "abap_eval.cli._listings:add_commands")
    shell.defer("plugins", "List what the installed plugins provide.", "abap_eval.cli._listings:add_commands")
    shell.defer("doctor", "Try each part that a run needs.", "abap_eval.cli._doctor:add_doctor")
    plugins.call("register_commands", shell=shell)
    return shell.app
