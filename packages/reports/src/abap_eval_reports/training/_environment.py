"""An environment for reinforcement learning."""

import copy
import itertools
import json
import re
import shutil
import tempfile
import weakref
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Final, Self, get_args

from pydantic import JsonValue

from abap_eval import (
    Assignment,
    ChatMessage,
    Plugins,
    Result,
    RunFolder,
    Runner,
    Task,
    ToolCall,
    find_tasks,
    without_thinking,
)
from abap_eval_reports.training._holdout import Holdout, Lineage
from abap_eval_reports.training._reward import RewardKind, reward_of
from abap_system import InputError, Model, ToolResult, ToolSchema

_MAX_ARGUMENT_DEPTH: Final = 20


class Observation(Model):
    """The start of an episode. If the set-up failed, it is empty and the episode is over."""

    system_prompt: str = ""
    spec: str = ""
    prefix: str = ""

    @property
    def messages(self) -> list[dict[str, str]]:
        """As a chat template takes them."""
        return [{"role": "system", "content": self.system_prompt}, {"role": "user", "content": self.spec}]


class Environment:
    """One episode at a time: `reset`, then `call` or `step`, then `reward`. For more at once, `clone` it."""

    def __init__(
        self,
        plugins: Plugins | None = None,
        *,
        reward: RewardKind = "score",
        allow_eval: bool = False,
        tasks: Sequence[Path | str] = (),
        out: Path | str | None = None,
        name: str = "policy",
        system: str | None = None,
        options: Mapping[str, object] | None = None,
    ) -> None:
        """`tasks` are more folders of tasks. With `out`, each episode leaves a run's folder, with `name` as its agent.

        `system` and `options` are those of a `Runner`. Raises `InputError`.
        """
        if reward not in get_args(RewardKind):
            raise InputError(f"There is no reward {reward!r}. Use one of: {', '.join(get_args(RewardKind))}.")
        self.options = dict(options or {})
        self._reward = reward
        self._allow_eval = allow_eval
        self._shared = _Shared(plugins or Plugins(), [*map(Path, tasks)], out, name, system, options)
        self._episode: _Episode | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def clone(self) -> Self:
        """Another one with the same settings and caches, and no episode. Each may be used on a thread of its own."""
        other = copy.copy(self)
        other._episode = None
        return other

    def find_tasks(self, *names: str | Path) -> list[Task]:
        """By id or by folder. Raises `InputError`."""
        return find_tasks([*map(str, names)], self._shared.suites)

    def reset(self, task: Task | str | Path, *, prefix: str | None = None) -> Observation:
        """End the last episode and start one. Raises `InputError`, as for a task that may not be trained on.

        A wished `prefix` gives several episodes the same prompt. A system that runs share draws its own all the same.
        """
        self.close()
        if prefix is not None and not re.fullmatch(r"Z[A-Z0-9]{6}_", prefix):
            raise InputError(f"{prefix!r} is no prefix: that is Z, six capital letters or digits, and _.")
        if not isinstance(task, Task):
            found = self.find_tasks(task)
            if len(found) > 1:
                raise InputError(f"{task} holds {len(found)} tasks; name one of them.")
            task = found[0]
        if not self._allow_eval and (refusal := self._shared.holdout.refusal(Lineage.of(task))):
            raise InputError(f"The task {task.id} is {refusal}. To evaluate and not train, pass allow_eval=True.")
        self._episode = _Episode(self._shared, task, prefix)
        return self.observation

    @property
    def observation(self) -> Observation:
        return self._current.observation

    @property
    def tools(self) -> list[dict[str, JsonValue]]:
        """The episode's tools, as chat templates and OpenAI-compatible endpoints take them."""
        return [{"type": "function", "function": tool.model_dump()} for tool in self._current.tools]

    @property
    def done(self) -> bool:
        return self._current.result is not None

    @property
    def result(self) -> Result | None:
        """Of the episode, once it is over: status, gates, components and the reason for each lost point."""
        return self._current.result

    def call(self, tool: str, arguments: JsonValue = None) -> dict[str, JsonValue]:
        """Run one tool call. `arguments` is an object, or its JSON text. Whatever is wrong comes back as a result."""
        episode = self._current
        return episode.call(ToolCall(id=f"call_{next(episode.call_numbers)}", name=tool, arguments=_parsed(arguments)))

    def step(self, message: ChatMessage) -> list[dict[str, JsonValue]]:
        """Log a turn of the policy, and give the result of each of its calls. A turn without a call is the report."""
        episode = self._current
        calls = [call.model_copy(update={"arguments": _parsed(call.arguments)}) for call in message.tool_calls]
        episode.say(message.model_copy(update={"tool_calls": tuple(calls)}))
        if not calls:
            episode.finish(message.content)
        return [episode.call(call) for call in calls]

    def reward(self, report: str = "") -> float | None:
        """End the episode with this report, unless it is over. None if it has no score: see `result.status`."""
        return reward_of(self._current.finish(report), self._reward)

    def close(self) -> None:
        """Tear the episode down. `reset` may follow."""
        episode, self._episode = self._episode, None
        if episode:
            episode.close()

    @property
    def _current(self) -> "_Episode":
        if self._episode is None:
            raise RuntimeError("There is no episode. Call reset first.")
        return self._episode


class _Shared:
    """What an environment and its clones have in common."""

    def __init__(
        self,
        plugins: Plugins,
        tasks: Sequence[Path],
        out: Path | str | None,
        name: str,
        system: str | None,
        options: Mapping[str, object] | None,
    ) -> None:
        for folder in tasks:
            if not folder.is_dir():
                raise InputError.at(folder, "is not a folder")
        self.name = name
        self.suites = [*tasks, *plugins.suites]
        self.keeps_runs = out is not None
        if out is None:
            out = tempfile.mkdtemp(prefix="abap-eval-")
            weakref.finalize(self, shutil.rmtree, out, ignore_errors=True)
        self.runner = Runner(plugins, system=system, out=Path(out), options=options)
        self.epochs = itertools.count(1)

    @cached_property
    def holdout(self) -> Holdout:
        return Holdout(self.suites)


class _Episode:
    def __init__(self, shared: _Shared, task: Task, prefix: str | None) -> None:
        self.result: Result | None = None
        self.observation = Observation()
        self.tools: Sequence[ToolSchema] = ()
        self.call_numbers = itertools.count(1)
        self._assignment: Assignment | None = None
        self._run = shared.runner.start(task, shared.name, epoch=next(shared.epochs))
        # An environment that is dropped without `close` still gets its teardown.
        self.close = weakref.finalize(self, _clear_away, self._run.close, self._run.folder, shared.keeps_runs)
        try:
            self._assignment = given = self._run.set_up(prefix=prefix)
        except Exception as error:
            self._end(self._run.fail(error))
        else:
            self.observation = Observation(system_prompt=given.system_prompt, spec=given.task.spec, prefix=given.prefix)
            self.tools = given.tools.schemas()

    def say(self, message: ChatMessage) -> None:
        if self._assignment:
            self._assignment.say(message)

    def call(self, call: ToolCall) -> dict[str, JsonValue]:
        if self._assignment:
            try:
                return self._assignment.tools.invoke(call)
            except Exception as error:
                self._end(self._run.fail(error))
        return ToolResult.failure("denied", "The episode is over.").to_json()

    def finish(self, report: str) -> Result:
        """Thinking is no part of the report, so a gap that is named only there earns nothing."""
        return self.result or self._end(self._run.finish(without_thinking(report)))

    def _end(self, result: Result) -> Result:
        self.result, self._assignment = result, None
        self.close()
        return result


def _clear_away(close: Callable[[], None], folder: RunFolder, keeps_runs: bool) -> None:
    close()
    # With neither a result nor a prefix for a later teardown, the folder would only read as a damaged run.
    if not (keeps_runs and (folder.is_finished or folder.read_prefixes())):
        shutil.rmtree(folder.path, ignore_errors=True)


def _parsed(arguments: JsonValue) -> JsonValue:
    """Text that is no JSON stays text, and the tool says what is wrong with it."""
    if not isinstance(arguments, str):
        return {} if arguments is None else arguments
    try:
        value: JsonValue = json.loads(arguments or "{}")
        return value if _depth(value) <= _MAX_ARGUMENT_DEPTH else arguments
    except (ValueError, RecursionError):
        return arguments


def _depth(value: JsonValue) -> int:
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else None
    return 0 if parts is None else 1 + max(map(_depth, parts), default=0)
