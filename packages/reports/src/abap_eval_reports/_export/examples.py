"""From a run's folder to an example, and from examples to rows."""

import hashlib
import json
from dataclasses import dataclass
from typing import Final, Literal

from abap_eval import Result, RunFolder, Task, ToolVariant
from abap_eval_reports._export.conversation import Conversation, Json, with_prefix
from abap_eval_reports._export.renaming import can_be_renamed, in_generic_tools, in_variant
from abap_eval_reports.training import RewardKind, reward_of
from abap_system import InputError, ToolSchema

FORMAT_VERSION: Final = 1
_NEUTRAL_PREFIX: Final = "Z000000_"


@dataclass(frozen=True)
class Recipe:
    """What the user asked for."""

    form: Literal["sft", "rl", "pairs"]
    generic_tools: tuple[ToolSchema, ...]
    min_score: float | None = None
    best: int | None = None
    keeps_reasoning: bool = True
    keeps_duplicates: bool = False
    tool_seed: int | None = None
    reference_only: tuple[str, ...] = ()
    reward: RewardKind = "score"
    min_gap: float = 0


class Example:
    def __init__(self, result: Result, recipe: Recipe) -> None:
        """Of a scored run. Raises `InputError`."""
        evidence = RunFolder(result.run_dir).read_evidence()
        try:
            conversation = Conversation.of(evidence.trajectory, evidence.report)
        except ValueError as error:
            raise InputError.at(result.run_dir / "trajectory.jsonl", f"is damaged: {error}") from error
        if recipe.form == "sft":
            conversation = conversation.without_slips()
        if not recipe.keeps_reasoning:
            conversation = conversation.without_reasoning()
        self.result = result
        self.task: Task = evidence.task
        self.reward = float(reward_of(result, recipe.reward) or 0)
        self.as_run = conversation
        self.generic = in_generic_tools(conversation, recipe.generic_tools)
        self._recipe = recipe

    @property
    def setting(self) -> bytes:
        """The same for runs with the same task, prompt, tools, kind of system and weights."""
        given = [self.generic.prompt_messages(), self.generic.tool_list()]
        result = self.result
        return self._digest([result.task_digest, result.scoring_digest, result.system and result.system.name, given])

    @property
    def fingerprint(self) -> bytes:
        """Of the task's text and all that the agent wrote. Results hold times and ids, and so are no part of it."""
        written = [message for message in self.generic.completion_messages() if message["role"] != "tool"]
        return self._digest([self.result.task, self.generic.prompt[-1].content, written])

    @property
    def shapes(self) -> frozenset[str]:
        """Those of the row's types that not every row shows."""
        keys = {" ".join(message) for message in self.as_run.completion_messages()}
        components = {name for name, points in self.result.components.items() if points is not None}
        return frozenset({*keys, *components, ",".join(self.result.components)})

    def row(self) -> Json:
        conversation = self.as_run
        if (number := self._drawn_variant()) is not None and can_be_renamed(self.generic):
            conversation = in_variant(self.generic, number)
        messages = conversation.prompt_messages() + conversation.completion_messages()
        return {"messages": messages, **self._task_columns(conversation), **self._run_columns()}

    def row_against(self, worse: "Example") -> Json:
        """Both have the same `setting`. The worse run moves to this one's prefix and tool names."""
        chosen, rejected = self.generic, worse.generic
        number = self.as_run.tool_variant if (drawn := self._drawn_variant()) is None else drawn
        if number is not None and can_be_renamed(chosen) and can_be_renamed(rejected):
            chosen, rejected = in_variant(chosen, number), in_variant(rejected, number)
        moved = with_prefix(json.dumps(rejected.completion_messages()), rejected.prefix, chosen.prefix)
        return {
            "prompt": chosen.prompt_messages(),
            "chosen": chosen.completion_messages(),
            "rejected": json.loads(moved),
            **self._task_columns(chosen),
            **{f"chosen_{name}": value for name, value in self._run_columns().items()},
            **{f"rejected_{name}": value for name, value in worse._run_columns().items()},
        }

    def _drawn_variant(self) -> int | None:
        seed = self._recipe.tool_seed
        return None if seed is None else ToolVariant.drawn(seed, self.fingerprint.hex()).number

    # Text stands where null or a list would: Arrow takes a column's type from the first rows, and null has none.
    def _task_columns(self, conversation: Conversation) -> Json:
        return {
            "tools": conversation.tool_list(),
            "format_version": FORMAT_VERSION,
            "task": self.result.task,
            "task_version": self.result.task_version,
            "task_digest": self.result.task_digest,
            "scoring_digest": self.result.scoring_digest,
            "category": self.task.category,
            "system": self.result.system.name if self.result.system else "",
            "tool_variant": "" if conversation.tool_variant is None else str(conversation.tool_variant),
        }

    def _run_columns(self) -> Json:
        result = self.result
        columns = {
            "agent": result.agent,
            "model": result.model or "",
            "epoch": result.epoch,
            "run": result.run_dir.absolute().name,
            "score": float(result.score or 0),
            "solved": result.solved,
            "hint_sources": ",".join(self.as_run.hint_sources),
        }
        rewards = {"reward": self.reward, "components": result.components}
        return columns if self._recipe.form == "sft" else columns | rewards

    def _digest(self, value: object) -> bytes:
        text = with_prefix(json.dumps(value, sort_keys=True), self.generic.prefix, _NEUTRAL_PREFIX)
        return hashlib.blake2b(text.encode(), digest_size=12).digest()
