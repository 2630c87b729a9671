"""What is checked: a task, or a folder of objects with their tests."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from abap_eval import ObjectTypes, Task, by_ref, read_yaml
from abap_mutation._files import Files
from abap_mutation._test_code import global_helpers
from abap_system import AbapObject, InputError, Model, TableRows, embed_text_symbols, fill_prefix, read_folder


@dataclass(frozen=True)
class Subject:
    """Names and texts hold `{{P}}` until `with_prefix` fills it in."""

    name: str
    objects: Sequence[AbapObject]
    """All that is installed."""
    targets: Sequence[AbapObject]
    """Those to mutate."""
    holders: Sequence[AbapObject]
    """Those whose tests must catch the mutants."""
    rows: TableRows
    marks: Mapping[str, str]
    files: Files
    tests: str = "hidden tests"

    def with_prefix(self, prefix: str) -> "Subject":
        objects, targets, holders = (
            [with_prefix(obj, prefix) for obj in group] for group in (self.objects, self.targets, self.holders)
        )
        rows = {
            fill_prefix(table, prefix): [
                {name: fill_prefix(text, prefix) for name, text in row.items()} for row in lines
            ]
            for table, lines in self.rows.items()
        }
        return replace(self, objects=objects, targets=targets, holders=holders, rows=rows)


class _FolderSettings(Model):
    format_version: Literal[1] = 1
    equivalent_mutants: dict[str, Annotated[str, Field(pattern=r"\S")]] = {}


def with_prefix(obj: AbapObject, prefix: str) -> AbapObject:
    return AbapObject.model_validate_json(fill_prefix(obj.model_dump_json(), prefix))


def subject_of_task(task: Task, types: ObjectTypes) -> Subject:
    """The whole of each object that the reference changes is the task's: a model may rewrite any line of it."""
    seed, solution = by_ref(task.seed), task.solution if task.expected_outcome == "implement" else []
    # abaplint cannot read the placeholder.
    readable = {obj.ref: with_prefix(obj, "Z") for obj in solution}
    contract = {readable[entry.ref].ref for entry in task.contract if entry.ref in readable}
    helpers = global_helpers(list(readable.values()), contract, types)
    objects, targets = [], []
    for obj in solution:
        production = _production_code(readable[obj.ref], types)
        if obj == seed.get(obj.ref):
            objects.append(obj)
        elif production:
            # The reference's own tests have no say here, and would be compiled again with each mutant.
            objects.append(obj if "testclasses" in production.sources else obj.with_source("testclasses", None))
            before = obj.ref in seed and _production_code(with_prefix(seed[obj.ref], "Z"), types)
            if production.ref not in helpers and not (before and not types.differ(production, before)):
                targets.append(objects[-1])
        elif obj.ref in seed or _is_named(obj, [*solution, *task.hidden_tests]):
            objects.append(obj)
    files = Files(task.folder, ("reference", "seed", ""))
    holders = [obj for obj in task.hidden_tests if may_hold_tests(obj)]
    return Subject(
        task.id, [*objects, *task.hidden_tests], targets, holders, task.seed_data, task.equivalent_mutants, files
    )


def subject_of_folder(folder: Path, types: ObjectTypes) -> Subject:
    """Raises `InputError`."""
    objects = [embed_text_symbols(obj) for obj in read_folder(folder) if obj.object_type in types.names]
    if not objects:
        raise InputError.at(folder, "holds neither a task.yaml nor abapGit files")
    holders = [obj for obj in objects if may_hold_tests(obj)]
    path = folder / "mutation.yaml"
    settings = read_yaml(path, _FolderSettings) if path.is_file() else _FolderSettings()
    marks = {mutant.strip().lower(): reason for mutant, reason in settings.equivalent_mutants.items()}
    return Subject(str(folder), objects, objects, holders, {}, marks, Files(folder), "tests")


def may_hold_tests(obj: AbapObject) -> bool:
    is_abap = obj.object_type in ("CLAS", "PROG", "FUGR", "FUNC")
    return is_abap and any("TESTING" in text.upper() for text in obj.sources.values())


def _production_code(obj: AbapObject, types: ObjectTypes) -> AbapObject | None:
    return types[obj.object_type].without_tests(obj)


def _is_named(obj: AbapObject, others: Sequence[AbapObject]) -> bool:
    return any(obj.name in text.upper() for other in others if other.ref != obj.ref for text in other.sources.values())
