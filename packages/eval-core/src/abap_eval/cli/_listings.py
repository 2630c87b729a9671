"""The commands `tasks` and `plugins`."""

from typing import Final

from abap_eval._task_search import select_tasks
from abap_eval.cli._shell import AsJson, Categories, Shell, Splits, TaskNames, Types

_TASK_FIELDS: Final = (
    *("id", "category", "object_type", "difficulty"),
    *("release_target", "expected_outcome", "split", "title"),
)


def add_commands(shell: Shell) -> None:
    def tasks(
        names: TaskNames = None,
        categories: Categories = None,
        types: Types = None,
        splits: Splits = None,
        as_json: AsJson = False,
    ) -> None:
        """List the tasks."""
        chosen = select_tasks(shell.find_tasks(names), category=categories, object_type=types, split=splits)
        rows = [{field: getattr(task, field) for field in _TASK_FIELDS} for task in chosen]
        shell.display(as_json=as_json).table(rows)

    def plugins(as_json: AsJson = False) -> None:
        """List what the installed plugins provide."""
        rows = [
            {
                "kind": catalog.kind,
                "name": entry.name,
                "plugin": catalog.plugin_of[entry.name],
                "summary": entry.summary,
            }
            for catalog in shell.plugins._catalogs()
            for entry in catalog
        ]
        shell.display(as_json=as_json).table(rows)

    shell.command(tasks)
    shell.command(plugins)
