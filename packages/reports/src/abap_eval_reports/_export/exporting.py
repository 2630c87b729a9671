"""Writing the rows, and saying what was left out."""

import json
import os
import re
import sys
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Final

from abap_eval import RunFolder
from abap_eval_reports._export.conversation import Json
from abap_eval_reports._export.examples import Example, Recipe
from abap_eval_reports._export.selection import Pick, Selection, model_name
from abap_eval_reports._output import counted, whole_file
from abap_eval_reports._reading import read_runs
from abap_eval_reports.training._holdout import Holdout
from abap_system import InputError

# Python's `splitlines` breaks a line at these, and JSON does not escape them.
_LINE_BREAKS: Final = re.compile("[\x85\u2028\u2029]")


def export_runs(folders: Sequence[Path], out: Path | None, recipe: Recipe, task_folders: Iterable[Path]) -> None:
    """Raises `InputError`."""
    results = read_runs(folders, _skip)
    selection = Selection(recipe, Holdout(task_folders), _skip)
    try:
        with nullcontext(sys.stdout.buffer) if out is None or str(out) == "-" else whole_file(out) as file:
            picks = selection.choose(results)
            if not selection.runs:
                raise InputError(f"There is no finished run under {', '.join(map(str, folders))}.")
            for pick in picks:
                file.write(_line(_row(pick, recipe)))
            file.flush()
    except BrokenPipeError:
        # The reader has what it wanted. Python would fail again as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return
    for name in recipe.reference_only:
        if model_name(name) not in selection.models:
            _say(f"warning: --reference-only {name} matches no run. The models: {', '.join(sorted(selection.models))}")
    written = counted(len(picks), "pair" if recipe.form == "pairs" else "row")
    _say(f"Exported {written} from {counted(selection.runs, 'run')}, and left out {selection.left_out.total()}.")
    for why, count in (+selection.left_out).most_common():
        _say(f"  {count} left out: {why}")


def _row(pick: Pick, recipe: Recipe) -> Json:
    first, *others = (Example(RunFolder(Path(candidate.folder)).read_result(), recipe) for candidate in pick)
    return first.row_against(others[0]) if others else first.row()


def _line(row: Json) -> bytes:
    text = _LINE_BREAKS.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(row, ensure_ascii=False))
    # A model can send half of a surrogate pair, which Arrow refuses even as an escape.
    return text.encode(errors="replace") + b"\n"


def _skip(cause: str) -> None:
    _say(f"skipped {cause}")


def _say(text: str) -> None:
    print(text, file=sys.stderr)
