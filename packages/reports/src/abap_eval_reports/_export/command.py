"""The command `export`."""

import math
from pathlib import Path
from typing import Annotated, Literal

import typer

from abap_eval.cli import Shell
from abap_system import InputError, Toolbox


def add_export_command(shell: Shell) -> None:
    def export(
        kind: Annotated[
            Literal["sft", "rl"], typer.Argument(metavar="sft|rl", help="Successful runs, or all scored with rewards.")
        ],
        folders: Annotated[list[Path], typer.Argument(metavar="DIR", help="Folders that hold runs.")],
        out: Annotated[Path | None, typer.Option(help="The file to write. Default: standard output.")] = None,
        min_score: Annotated[
            float | None, typer.Option(min=0, help="Default: for sft, solved with 80 or more; for rl, any score.")
        ] = None,
        best: Annotated[int | None, typer.Option(min=1, help="At most this many rows for each task.")] = None,
        reasoning: Annotated[bool, typer.Option(help="Keep the model's reasoning.")] = True,
        keep_duplicates: Annotated[
            bool, typer.Option("--keep-duplicates", help="Keep runs that wrote the same.")
        ] = False,
        tool_seed: Annotated[int | None, typer.Option(help="Give each row other tool names, drawn from this.")] = None,
        reference_only: Annotated[
            list[str] | None, typer.Option(metavar="MODEL", help="Leave this model out too. May be repeated.")
        ] = None,
        tasks: Annotated[
            list[Path] | None,
            typer.Option(exists=True, file_okay=False, help="More tasks, to know eval tasks and origins by."),
        ] = None,
        reward: Annotated[
            Literal["score", "scaled"] | None,
            typer.Option(help="rl: the score, or with the other components scaled by correctness."),
        ] = None,
        pairs: Annotated[bool, typer.Option("--pairs", help="rl: pair better and worse runs of a task.")] = False,
        min_gap: Annotated[float | None, typer.Option(min=0, help="--pairs: the least difference in reward.")] = None,
    ) -> None:
        """Write runs as training data, in JSON lines. Eval tasks and reference-only models are left out."""
        from abap_eval_reports._export.examples import Recipe
        from abap_eval_reports._export.exporting import export_runs

        if kind == "sft" and (pairs or reward):
            raise InputError(f"{'--pairs' if pairs else '--reward'} is an option of export rl, not of export sft.")
        if min_gap is not None and not pairs:
            raise InputError("--min-gap needs --pairs.")
        if math.isnan((min_score or 0) + (min_gap or 0)):
            raise InputError("--min-score and --min-gap must be numbers.")
        recipe = Recipe(
            form="pairs" if pairs else kind,
            generic_tools=tuple(Toolbox(writable_types=shell.plugins.object_types.names).schemas()),
            min_score=min_score,
            best=best,
            keeps_reasoning=reasoning,
            keeps_duplicates=keep_duplicates,
            tool_seed=tool_seed,
            reference_only=tuple(reference_only or ()),
            reward=reward or "score",
            min_gap=min_gap or 0,
        )
        export_runs(folders, out, recipe, [*(tasks or ()), *shell.plugins.suites])

    shell.command(export)
