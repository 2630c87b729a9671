"""What commands share."""

import functools
import inspect
import pkgutil
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Self, get_args

import typer
from typer.core import TyperCommand

from abap_eval._errors import InfrastructureError
from abap_system import version_printer

if TYPE_CHECKING:
    from abap_eval._plugins import Plugins
    from abap_eval._providers import Provider
    from abap_eval._result import Result
    from abap_eval._runner import Runner
    from abap_eval._task import Task
    from abap_eval.cli._display import Display

TaskNames = Annotated[
    list[str] | None,
    typer.Argument(metavar="TASK", help="Ids or folders. None means the whole suite: ./tasks, else the shipped one."),
]
Categories = Annotated[list[str] | None, typer.Option("--category", help="Only tasks of this category. Repeatable.")]
Types = Annotated[
    list[str] | None, typer.Option("--type", "--object-type", help="Only tasks with this main object type. Repeatable.")
]
Splits = Annotated[list[str] | None, typer.Option("--split", help="Only tasks of this split: eval or train.")]
SystemName = Annotated[str | None, typer.Option("--system", help="Where the ABAP runs; `plugins` lists the systems.")]
OutFolder = Annotated[Path, typer.Option("--out", help="Each run leaves a folder under this one.")]
Workers = Annotated[int, typer.Option("--workers", min=1, help="How many to work on at once.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object for each line, and nothing else.")]


class Shell:
    def __init__(self, app: typer.Typer, plugins: "Plugins") -> None:
        self.plugins = plugins
        self.app = app

    @classmethod
    def of_program(cls, plugins: "Plugins", summary: str, *, distribution: str, name: str | None = None) -> Self:
        """One with no command yet. `--version` shows that of the distribution, under the name if one is given."""
        app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
        flag = typer.Option("--version", callback=version_printer(distribution, name), help="Show the version.")

        @app.callback(help=summary)
        def program(version: Annotated[bool, flag] = False) -> None: ...

        return cls(app, plugins)

    def defer(self, name: str, summary: str, add: str) -> None:
        """List a command, and load it only if it is chosen, so that `--help` and shell completion stay quick.

        `add` is `module:function`. That function gets a shell, and calls its `command` for the one of this name.
        """

        def load() -> Any:
            app = typer.Typer(rich_markup_mode=None)
            try:
                pkgutil.resolve_name(add)(Shell(app, self.plugins))
                return typer.main.get_group(app).commands[name]
            except Exception as error:  # It may be a stranger's.
                cause = f"{type(error).__name__}: {error}"
                raise InfrastructureError(f"The command {name} did not load from {add}: {cause}") from error

        class Deferred(TyperCommand):
            def make_context(self, *arguments: Any, **named: Any) -> Any:
                return load().make_context(*arguments, **named)

        self.app.command(name, cls=Deferred, help=summary)(lambda: None)

    def command(self, function: Callable[..., None], *, options_of: "Iterable[Provider[object]]" = ()) -> None:
        """Add a typer command. The providers' options become flags, and arrive together in its argument `options`."""
        flags = {flag.name: flag for provider in options_of for flag in _flags(provider)}
        signature = inspect.signature(function)

        @functools.wraps(function)
        def with_options(**arguments: Any) -> None:
            given = {name: value for name in flags if (value := arguments.pop(name)) is not None}
            function(**arguments, **({"options": given} if "options" in signature.parameters else {}))

        parameters = [*(p for p in signature.parameters.values() if p.name != "options"), *flags.values()]
        with_options.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
        with_options.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        self.app.command()(with_options)

    def find_tasks(self, names: Sequence[str] | None) -> "list[Task]":
        from abap_eval._task_search import find_tasks, suite_left_out

        if not names and (other := suite_left_out(self.plugins.suites)):
            self.display(as_json=False).warn(f"This leaves out the suite in {other}. Name that folder to take it.")
        return find_tasks(names or (), self.plugins.suites)

    def display(self, *, as_json: bool) -> "Display":
        from abap_eval.cli._display import Display

        return Display(as_json=as_json)

    def runner(
        self,
        system: str | None,
        out: Path,
        options: Mapping[str, object],
        display: "Display | None" = None,
        *,
        reference_only: bool = False,
    ) -> "Runner":
        from abap_eval._runner import Runner

        return Runner(
            self.plugins,
            system=system,
            out=out,
            options=options,
            observer=display.event if display else None,
            reference_only=reference_only,
        )

    def exit_with(self, results: "Iterable[Result]") -> None:
        """A low score is no failure; a run without one is."""
        raise typer.Exit(0 if all(result.status == "scored" for result in results) else 1)


def _flags(provider: "Provider[object]") -> Iterable[inspect.Parameter]:
    for name, field in provider.options.model_fields.items():
        kinds = (field.annotation, *get_args(field.annotation))
        kind = next((kind for kind in (bool, int, float, Path) if kind in kinds), str)
        option = typer.Option(help=field.description, rich_help_panel=f"Options of {provider.name}", show_default=False)
        annotation = Annotated[kind | None, option]  # type: ignore[valid-type]
        yield inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)
