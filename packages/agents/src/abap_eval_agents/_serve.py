"""The command `serve`."""

import shlex
import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

from abap_eval import Result
from abap_eval.cli import AsJson, OutFolder, Shell, SystemName
from abap_eval_agents._score import one_task
from abap_system import InputError

if TYPE_CHECKING:
    from abap_eval_agents._outside import OutsideRun

_A_YEAR_IN_MINUTES: Final = 525_600
# Time for the client to close its session, which it would otherwise report as a fault.
_LINGER_SECONDS: Final = 1


def add_serve_command(shell: Shell) -> None:
    def serve(
        options: dict[str, object],
        task: Annotated[str, typer.Argument(metavar="TASK", help="An id or a folder.")],
        http: Annotated[bool, typer.Option("--http", help="Streamable HTTP on loopback, in place of stdio.")] = False,
        port: Annotated[int | None, typer.Option(min=0, max=65535, help="Implies --http. Default: a free one.")] = None,
        name: Annotated[str, typer.Option(help="The agent's name in the result.")] = "outside",
        model: Annotated[str | None, typer.Option(help="The model's name in the result.")] = None,
        max_minutes: Annotated[
            float | None, typer.Option(help="Score what is there this long after the first call.")
        ] = None,
        idle_minutes: Annotated[float, typer.Option(help="Give up on a client this quiet. 0 never does.")] = 60,
        score_unfinished: Annotated[
            bool, typer.Option("--score-unfinished", help="Score the work of a client that leaves without finish.")
        ] = False,
        reference_only: Annotated[
            bool, typer.Option("--reference-only", help="The run is a yardstick, and never becomes training data.")
        ] = False,
        system: SystemName = None,
        out: OutFolder = Path("runs"),
        as_json: AsJson = False,
    ) -> None:
        """Offer one run to an outside agent over MCP, and score what it leaves."""
        from abap_eval_agents._outside import OutsideRun, Patience
        from abap_system.serving import StdioServer

        _check(name, max_minutes, idle_minutes)
        chosen = one_task(shell, task)
        stdio = None if http or port is not None else StdioServer()
        display = shell.display(as_json=as_json)
        runner = shell.runner(system, out, options, display, reference_only=reference_only)
        # A client may show its server's standard error to the agent, and the card names hidden tests.
        show: Callable[[Result], None] = _show_briefly if stdio and not as_json else display.result
        with runner.start(chosen, name, model=model) as run, ExitStack() as server:
            try:
                outside = OutsideRun(run, run.set_up(), Patience(max_minutes, idle_minutes, score_unfinished))
            except Exception as error:
                show(run.fail(error))
                raise typer.Exit(1) from error
            _leave_on_signals(outside)
            if stdio:
                if not as_json:
                    display.warn("Waiting for an MCP client on standard input. --http serves on a port instead.")
                stdio.start(outside.service, lambda: outside.leave("it closed the connection"))
            else:
                _listen(server, outside, port or 0)
            result = outside.drive()
            show(result)
            outside.linger((60 * idle_minutes or None) if stdio else _LINGER_SECONDS)
        shell.exit_with([result])

    shell.command(serve, options_of=[*shell.plugins.systems, *shell.plugins.scorers, *shell.plugins.judges])


def _check(name: str, max_minutes: float | None, idle_minutes: float) -> None:
    if not 0 < len(name.strip()) <= 60:
        raise InputError("--name must have 1 to 60 characters.")
    if max_minutes is not None and not 0 < max_minutes <= _A_YEAR_IN_MINUTES:
        raise InputError(f"--max-minutes must be above 0 and at most {_A_YEAR_IN_MINUTES}.")
    if not 0 <= idle_minutes <= _A_YEAR_IN_MINUTES:
        raise InputError(f"--idle-minutes must be from 0 to {_A_YEAR_IN_MINUTES}.")


def _listen(stack: ExitStack, outside: "OutsideRun", port: int) -> None:
    from abap_system.serving import LoopbackServer, bearer_token, mcp_app

    token, token_file = stack.enter_context(bearer_token())
    server = stack.enter_context(LoopbackServer(mcp_app(outside.service, token), port=port))
    if token_file:
        print(f'For the client: export ABAP_MCP_TOKEN="$(cat {shlex.quote(str(token_file))})"', file=sys.stderr)
    print(f"Serving on {server.url}/mcp", file=sys.stderr, flush=True)


def _leave_on_signals(outside: "OutsideRun") -> None:
    """Clients send SIGTERM soon after they close the input, which must not cut the teardown short."""

    def stop(number: int, frame: object) -> None:
        outside.leave(f"the server was stopped by {signal.Signals(number).name}")
        if number == signal.SIGINT:
            signal.signal(signal.SIGINT, signal.default_int_handler)

    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), stop)


def _show_briefly(result: Result) -> None:
    outcome = f"{result.score:g}" if result.score is not None else f"no score ({result.status}): {result.error}"
    print(f"{result.task}: {outcome}\nEvidence: {result.run_dir}", file=sys.stderr, flush=True)
