"""The environment in the shape that TRL's `GRPOTrainer` asks for. Nothing here imports TRL."""

import hashlib
import inspect
import json
import weakref
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, Final, Self

from abap_eval import Task
from abap_eval_reports.training._environment import Environment
from abap_system import InputError, ToolSchema

_PYTHON_TYPES: Final = {"string": str, "integer": int, "number": float, "boolean": bool, "array": list, "object": dict}
_LOWEST_REWARD: Final = 0.0


class _Rollout:
    """TRL offers each public method but `reset` to the model as a tool."""

    def __init__(self, environment: Environment, tasks: Mapping[str, Task]) -> None:
        self._environment = environment
        self._tasks = tasks
        self._group: tuple[str, str] | None = None

    def reset(self, task: str, prefix: str, **_: object) -> None:
        """Gets the columns of a row of the adapter's."""
        self._group = task, prefix
        given = self._environment.reset(self._tasks[task], prefix=prefix)
        if given.prefix not in (prefix, ""):
            self._environment.close()
            raise InputError(
                "The rollouts of a group share one prefix, so each needs a system of its own: the sandbox."
            )


class TrlAdapter:
    """Gives a trainer its `train_dataset` (from `rows`), its `environment_factory` and its `reward_funcs`."""

    def __init__(
        self,
        tasks: Sequence[Task | str | Path],
        environment: Environment | None = None,
        *,
        tools: Collection[str] | None = None,
        seed: int = 0,
    ) -> None:
        """Each rollout gets a clone of `environment`. `tools` narrows the tools; `seed` draws the prefixes.

        Every task is set up once, so that a faulty one shows now. Raises `InputError`.
        """
        self._template = (environment or Environment()).clone()
        if self._template.options.get("tool_seed") is not None:
            raise InputError("TRL shows the same tools with every prompt, so the option tool_seed cannot be used.")
        self._environments: weakref.WeakSet[Environment] = weakref.WeakSet()
        self._tasks: dict[str, Task] = {}
        self.rows: list[dict[str, Any]] = []
        """One for each task, with the columns `prompt`, `task` and `prefix`."""
        offered: dict[str, ToolSchema] = {}
        for entry in tasks:
            for task in [entry] if isinstance(entry, Task) else self._template.find_tasks(entry):
                offered |= {tool.name: tool for tool in self._add(task, seed)}
        if not self.rows:
            raise InputError("The adapter needs at least one task.")
        if unknown := sorted(set(tools or ()) - offered.keys()):
            raise InputError(f"There is no tool {unknown[0]!r}. Use some of: {', '.join(offered)}.")
        methods = {name: _method(tool) for name, tool in offered.items() if tools is None or name in tools}
        self._rollout: type[_Rollout] = type("AbapRollout", (_Rollout,), methods)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def environment_factory(self) -> Any:
        environment = self._template.clone()
        self._environments.add(environment)
        return self._rollout(environment, self._tasks)

    def reward(
        self, completions: Sequence[Sequence[Mapping[str, Any]]], environments: Sequence[Any], **_: object
    ) -> list[float | None]:
        """A reward function, and not TRL's `get_reward`, since only this sees the report.

        TRL treats None as the mean of its group, which beats every low score. So `unsupported`, which a policy can
        bring about, gets the lowest reward, and any other lack of a score leaves its whole group without rewards.
        """
        rewards, void = [], set()
        for rollout, completion in zip(environments, completions, strict=True):
            reward = rollout._environment.reward(_report_in(completion))
            if reward is None and rollout._environment.result.status != "unsupported":
                void.add(rollout._group)
            rewards.append(_LOWEST_REWARD if reward is None else reward)
        return [None if each._group in void else reward for each, reward in zip(environments, rewards, strict=True)]

    def close(self) -> None:
        """Tear down the episodes that are under way."""
        for environment in list(self._environments):
            environment.close()

    def _add(self, task: Task, seed: int) -> list[ToolSchema]:
        if task.id in self._tasks:
            raise InputError(f"Two tasks have the id {task.id}.")
        self._tasks[task.id] = task = task.model_copy(update={"tool_variant": None})
        prefix = f"Z0{hashlib.sha256(f'{seed} {task.id}'.encode()).hexdigest()[:5].upper()}_"
        with self._template as environment:
            _Rollout(environment, self._tasks).reset(task.id, prefix)
            if environment.result:
                raise InputError(f"The task {task.id} cannot be set up: {environment.result.error}")
            self.rows.append({"prompt": environment.observation.messages, "task": task.id, "prefix": prefix})
            return [ToolSchema.model_validate(tool["function"]) for tool in environment.tools]


def _report_in(completion: Sequence[Mapping[str, Any]]) -> str:
    last = completion[-1] if completion else {}
    return str(last.get("content") or "") if last.get("role") == "assistant" and not last.get("tool_calls") else ""


def _method(tool: ToolSchema) -> Callable[..., str]:
    """transformers derives a tool's schema from a function's signature and docstring, so these mirror the schema."""

    def method(self: _Rollout, /, **arguments: Any) -> str:
        return json.dumps(self._environment.call(tool.name, arguments), ensure_ascii=False)

    schema: dict[str, Any] = tool.parameters
    properties: dict[str, Any] = schema.get("properties", {})
    parameters = [
        inspect.Parameter(
            name,
            inspect.Parameter.KEYWORD_ONLY,
            default=inspect.Parameter.empty if name in schema.get("required", ()) else node.get("default"),
            annotation=_annotation(node),
        )
        for name, node in properties.items()
    ]
    receiver = inspect.Parameter("self", inspect.Parameter.POSITIONAL_ONLY)
    method.__signature__ = inspect.Signature([receiver, *parameters])  # type: ignore[attr-defined]
    method.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    method.__name__ = method.__qualname__ = tool.name
    arguments = "".join(f"\n    {name}: {_description(name, node)}" for name, node in properties.items())
    method.__doc__ = " ".join(tool.description.split()) + (f"\n\nArgs:{arguments}" if arguments else "")
    return method


def _annotation(node: Mapping[str, Any]) -> Any:
    kind: Any = _PYTHON_TYPES[node["type"]]
    return kind[_annotation(node["items"])] if "items" in node else kind


def _description(name: str, node: Mapping[str, Any]) -> str:
    """With what a type hint cannot say."""
    words = [node.get("description") or f"The {name.replace('_', ' ')}."]
    if fields := node.get("items", node).get("properties"):
        words.append(f"{'Each' if 'items' in node else 'It'} has the keys {' and '.join(fields)}.")
    if "default" in node:
        words.append(f"The default is {json.dumps(node['default'])}.")
    if "enum" in node:
        words.append(f"(choices: {json.dumps(node['enum'])})")
    return " ".join(" ".join(words).split())
