"""Reading a task's folder."""

import os
import re
from collections.abc import Iterable
from decimal import Decimal
from pathlib import Path
from typing import Final

from abap_eval._answer import load_answer_spec
from abap_eval._json import read_json
from abap_eval._task import Task
from abap_eval._task_file import PLACEHOLDER, TaskFile
from abap_eval._yaml import read_yaml
from abap_system import (
    AbapObject,
    InputError,
    Model,
    embed_text_symbols,
    max_name_length,
    read_folder,
    read_text,
    to_files,
)

_PREFIX_LENGTH: Final = 8
_MAX_DATA_BYTES: Final = 20_000_000
_NO_BREAK_SPACE_IN_CODE: Final = re.compile(
    r"""^\*.* | ".* | '[^'\n]*' | `[^`\n]*` | [|}](?:\\.|[^|{\\\n])*+[|{]? | (\xa0)""", re.MULTILINE | re.VERBOSE
)


class Solution(Model):
    """A folder of objects, as in `reference/`, with its final message."""

    objects: tuple[AbapObject, ...]
    report: str


def load_solution(folder: Path) -> Solution:
    """Raises `InputError`."""
    report = _entry(folder, "report.md")
    return Solution(objects=_objects(folder), report=read_text(report) if report.exists() else "")


def load_task(folder: Path) -> Task:
    """Raises `InputError`."""
    file = read_yaml(_entry(folder, "task.yaml"), TaskFile)
    seed = _part(folder, file.seed.objects, "seed")
    data = _part(folder, file.seed.data, "") if file.seed.data else _entry(seed, "data.json")
    lone_faulty = _part(folder, file.seed.faulty_reference, "seed/ref_faulty")
    hidden = _part(folder, file.hidden_tests, "hidden")
    reference_folder = _entry(folder, "reference")
    reference = load_solution(reference_folder) if reference_folder.exists() else Solution(objects=(), report="")
    faulty = [*_faulty_folders(_entry(folder, "faulty")), *([lone_faulty] if lone_faulty.exists() else [])]
    main_type = file.object_type or next((entry.type for entry in file.contract), None)
    seed_objects = _objects(seed, skip=lone_faulty) if seed.exists() else ()
    answer = load_answer_spec(_part(folder, file.spec, "answer.json")) if file.expected_outcome == "answer" else None
    task = Task(
        **{**file.settings(), "object_type": main_type},
        spec=answer.prompt if answer else _spec(_part(folder, file.spec, "spec.md")),
        answer=answer,
        seed=seed_objects,
        seed_data=_table_rows(data) if data.exists() else {},
        reference=_with_texts(reference.objects, seed_objects),
        reference_report=reference.report,
        hidden_tests=_objects(hidden) if hidden.exists() else (),
        faulty={path.name: _with_texts(_objects(path), (*seed_objects, *reference.objects)) for path in faulty},
        folder=folder,
    )
    _check_names(task)
    if task.expected_outcome == "implement" and not task.hidden_tests:
        raise InputError.at(hidden, "must hold the hidden test classes")
    return task


def load_question(path: Path) -> Task:
    """An answer task that is one JSON file, and asks about what the system already holds. Raises `InputError`."""
    answer = load_answer_spec(path)
    name = re.sub(r"[^A-Za-z0-9_.-]+", "-", answer.id or path.stem).lstrip("_.-")[:80] or "question"
    return Task(id=name, category="F", expected_outcome="answer", spec=answer.prompt, answer=answer)


def find_entry(folder: Path, name: str) -> Path:
    """The file or folder of this name in any letter case, else one that was meant to be it. It need not exist."""
    if os.path.lexists(folder / name) or not folder.is_dir():
        return folder / name
    present = {path.name.lower(): path for path in sorted(folder.iterdir(), reverse=True)}
    name_lower = name.lower()
    spellings = (
        name_lower,
        name_lower.replace(".yaml", ".yml"),
        f"{name_lower}.txt",
        name_lower.replace(".md", ".txt"),
    )
    return next((present[spelling] for spelling in spellings if spelling in present), folder / name)


def subfolders(folder: Path) -> list[Path]:
    if not folder.is_dir():
        return []
    return sorted(path for path in folder.iterdir() if path.is_dir() and not path.name.startswith((".", "__")))


def _entry(folder: Path, name: str) -> Path:
    """A part that is misnamed or out of reach must not pass for one that was left out."""
    path = find_entry(folder, name)
    if path.name.lower() != name.lower():
        raise InputError.at(path, f"must be named {name}")
    if path.is_symlink() and not path.exists():
        raise InputError.at(path, "is a link that leads nowhere")
    return path


def _faulty_folders(faulty: Path) -> list[Path]:
    if faulty.is_file() or any(faulty.glob("[!.]*.abap")):
        raise InputError.at(faulty, "must hold one folder for each faulty reference, with the files in that")
    if broken := next((path for path in faulty.glob("[!.]*") if not path.exists()), None):
        raise InputError.at(broken, "is a link that leads nowhere")
    return subfolders(faulty)


def _spec(path: Path) -> str:
    if not (text := read_text(path)).strip():
        raise InputError.at(path, "is empty")
    return text


def _part(folder: Path, given: str | None, default: str) -> Path:
    path = folder
    for step in Path((given or default).replace("\\", "/")).parts:
        path = _entry(path, step)
    if given and not path.resolve().is_relative_to(folder.resolve()):
        raise InputError.at(folder / "task.yaml", f"{given} is outside the task's folder")
    if given and not path.exists():
        raise InputError.at(folder / "task.yaml", f"{given} does not exist")
    return path


def _objects(folder: Path, skip: Path | None = None) -> tuple[AbapObject, ...]:
    objects = read_folder(folder, PLACEHOLDER, skip=skip)
    for obj in objects:
        _refuse_no_break_spaces(obj, folder)
        limit = max_name_length(obj.object_type)
        if len(obj.name) - len(PLACEHOLDER) + _PREFIX_LENGTH > limit:
            cause = f"the name of {obj.ref} has more than {limit} characters once the prefix takes {_PREFIX_LENGTH}"
            raise InputError.at(folder, cause)
    return _with_texts(objects)


def _refuse_no_break_spaces(obj: AbapObject, folder: Path) -> None:
    """Code that was copied from a web page looks sound, does not activate, and would score 0."""
    for name, text in to_files(obj, PLACEHOLDER).items():
        tokens = _NO_BREAK_SPACE_IN_CODE.finditer(text) if name.endswith(".abap") and "\xa0" in text else ()
        if found := next((token for token in tokens if token[1]), None):
            cause = "has a no-break space (U+00A0) in its code; use plain spaces"
            raise InputError.at(folder / name, cause, text.count("\n", 0, found.start()) + 1)


def _with_texts(objects: Iterable[AbapObject], earlier: Iterable[AbapObject] = ()) -> tuple[AbapObject, ...]:
    """A source that replaces an earlier one keeps its text symbols."""
    pools = {obj.ref: obj.text_elements for obj in earlier if obj.text_elements}
    return tuple(embed_text_symbols(obj, pools.get(obj.ref)) for obj in objects)


def _table_rows(path: Path) -> dict[str, tuple[dict[str, str], ...]]:
    # Numbers stay text, so that no float touches an amount.
    content = read_json(path, _MAX_DATA_BYTES, parse_float=_without_exponent, parse_int=str)
    if not isinstance(content, dict) or not all(isinstance(rows, list) for rows in content.values()):
        raise InputError.at(path, 'must have the form {"TABLE": [{"field": value}]}')
    tables: dict[str, tuple[dict[str, str], ...]] = {}
    for table, rows in content.items():
        for number, row in enumerate(rows, 1):
            if not isinstance(row, dict) or any(isinstance(value, list | dict) for value in row.values()):
                raise InputError.at(path, f"row {number} of {table} must map field names to texts or numbers")
            if len(set(map(str.upper, row))) < len(row):
                raise InputError.at(path, f"row {number} of {table} has a field twice, in different letter case")
        tables[table.upper()] = tables.get(table.upper(), ()) + tuple(
            {field.upper(): _as_text(value) for field, value in row.items() if value is not None} for row in rows
        )
    return tables


def _without_exponent(number: str) -> str:
    """Programs write 0.00001 as 1e-05. An exponent that only a float can have stays."""
    return f"{Decimal(number):f}" if re.search(r"[eE][-+]?0*[0-3]?\d$", number) else number


def _as_text(value: object) -> str:
    return ("X" if value else "") if isinstance(value, bool) else str(value)


def _check_names(task: Task) -> None:
    known = {obj.ref for obj in task.solution}
    for entry in task.contract if task.expected_outcome == "implement" else ():
        if entry.ref not in known:
            advice = "" if entry.name.startswith(PLACEHOLDER) else f"; its name must start with {PLACEHOLDER}"
            raise task.fault(f"contract: {entry.ref} is neither in reference/ nor in seed/{advice}")
    for name in task.out_of_scope or ():
        if name not in {obj.name for obj in task.seed}:
            raise task.fault(f"out_of_scope: {name} is not a seed object")
    if clash := next((obj for obj in task.hidden_tests if obj.ref in known), None):
        raise task.fault(f"the hidden test {clash.ref} has the name of an object in reference/ or seed/")
