"""Going through the checklist: a person at a terminal, or a model."""

import json
import re
from contextlib import suppress
from typing import Final

import typer

from abap_eval import ChatMessage, Task, Usage, without_thinking
from abap_eval.cli import plain
from abap_eval_agents import Chat
from abap_taskgen._example import files_in, fill, listing
from abap_taskgen._review.verdicts import CHECKLIST, Review, review_of

_TRIES: Final = 3
_LONGEST_FILE: Final = 60_000
_MAX_CANDIDATES: Final = 200


def ask_person(task: Task, why: list[str], name: str) -> Review | None:
    """None if the task is skipped."""
    typer.echo(plain(f"\n{task.id}: {task.title} ({'; '.join(why)})\nFolder: {task.folder}").plain, err=True)
    for line in task.spec.split("\n"):
        typer.echo(f"  {plain(line).plain}", err=True)
    if not typer.confirm("Review it now?", default=True, err=True):
        return None
    failed = [point for point, question in CHECKLIST.items() if not typer.confirm(question, default=None, err=True)]
    return review_of(task, failed, typer.prompt("Note", default="", show_default=False, err=True), name)


def ask_model(task: Task, chat: Chat, model: str) -> Review | None:
    """None if it gives no verdict that can be read. Raises `InfrastructureError`."""
    files = files_in(task.folder) if task.folder else {"spec.md": task.spec}
    shown = {
        path: text[:_LONGEST_FILE] for path, text in files.items() if not re.match("(?i)samples/|generation", path)
    }
    questions = "\n".join(f"- `{point}`: {question}" for point, question in CHECKLIST.items())
    messages = [
        ChatMessage(role="system", content=fill("review.md", checklist=questions)),
        ChatMessage(role="user", content=listing(shown)),
    ]
    usages = []
    for _ in range(_TRIES):
        reply = chat.ask(messages)
        usages.append(reply.usage)
        if answers := _answers_in(without_thinking(reply.content)):
            failed = [point for point in CHECKLIST if not answers[point]]
            review = review_of(task, failed, str(answers.get("note") or ""), model, is_model=True)
            return review.model_copy(update={"usage": Usage.total(filter(None, usages))})
    return None


def _answers_in(text: str) -> dict[str, object] | None:
    """The last object that answers each point with true or false."""
    for start in [found.start() for found in re.finditer(r'\{\s*"', text)][: -_MAX_CANDIDATES - 1 : -1]:
        with suppress(ValueError, RecursionError):
            answers: dict[str, object] = json.JSONDecoder(strict=False).raw_decode(text, start)[0]
            if all(isinstance(answers.get(point), bool) for point in CHECKLIST):
                return answers
    return None
