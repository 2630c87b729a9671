"""Choosing the runs. Of each candidate only a few bytes are held; its conversation is read again to be written."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Final, NamedTuple, TypeVar

from abap_eval import Result
from abap_eval_reports._export.examples import Example, Recipe
from abap_eval_reports._reading import OnSkip
from abap_eval_reports.training._holdout import Holdout, Lineage
from abap_system import InputError

DEFAULT_MIN_SCORE: Final = 80
# The model did not see all that the trajectory shows.
_CUT_CONTEXT: Final = "context_cut"

ValueT = TypeVar("ValueT")


class Candidate(NamedTuple):
    """The best sorts first: the highest reward, then the fewest calls."""

    minus_reward: float
    calls: int
    fingerprint: bytes
    folder: str
    model: str
    task: Lineage
    setting: bytes
    shapes: frozenset[str]


Pick = tuple[Candidate, ...]
"""The runs of one row: one, or the better and the worse."""


class Selection:
    def __init__(self, recipe: Recipe, holdout: Holdout, on_skip: OnSkip) -> None:
        self.runs = 0
        self.left_out: Counter[str] = Counter()
        self.models: set[str] = set()
        """Each name that `--reference-only` could mean."""
        self._recipe = recipe
        self._holdout = holdout
        self._on_skip = on_skip
        self._reference_only = {model_name(name) for name in recipe.reference_only}
        self._lineages: dict[str, Lineage] = {}
        self._held: dict[object, object] = {}

    def choose(self, results: Iterable[Result]) -> list[Pick]:
        by_task: defaultdict[str, list[Candidate]] = defaultdict(list)
        # Whether a model is reference-only, or a task a variant of an eval task, may show only in the last run.
        for candidate in list(self._candidates(results)):
            if refusal := self._holdout.refusal(candidate.task):
                self.left_out[f"the task is {refusal}"] += 1
            elif candidate.model in self._reference_only:
                self.left_out["the model is reference-only"] += 1
            else:
                by_task[candidate.task.id].append(candidate)
        return _with_each_shape_first([pick for task in sorted(by_task) for pick in self._picks(sorted(by_task[task]))])

    def _candidates(self, results: Iterable[Result]) -> Iterator[Candidate]:
        for result in results:
            self.runs += 1
            model = model_name(result.model or result.agent)
            self.models.add(model)
            if result.reference_only:
                self._reference_only.add(model)
            if traits := result.task_traits:
                origin = (traits.origin or "").strip().lower() or None
                self._holdout.add_origin(
                    Lineage(id=result.task.lower(), is_eval=traits.split != "train", origin=origin)
                )
            try:
                outcome = self._unfit(result, model) or self._candidate(Example(result, self._recipe), model)
            except InputError as error:
                self._on_skip(str(error))
                outcome = "the run's folder is damaged"
            if isinstance(outcome, str):
                self.left_out[outcome] += 1
            else:
                yield outcome

    def _unfit(self, result: Result, model: str) -> str | None:
        """As far as the result alone tells."""
        minimum = self._recipe.min_score
        if result.task_traits and result.task_traits.split != "train":
            return "the task is an eval task"
        if model in self._reference_only:
            return "the model is reference-only"
        if result.score is None:
            return "the run has no score"
        if minimum is not None and result.score < minimum:
            return f"the score is below {minimum:g}"
        if minimum is None and self._recipe.form == "sft" and not (result.solved and result.score >= DEFAULT_MIN_SCORE):
            return f"the task is not solved with a score of {DEFAULT_MIN_SCORE} or more (see --min-score)"
        return "the model's context was cut" if result.flags.get(_CUT_CONTEXT) else None

    def _candidate(self, example: Example, model: str) -> Candidate | str:
        if self._recipe.form == "sft" and not example.as_run.report.strip():
            return "the run has no report"
        key = f"{example.result.task} {example.result.task_digest}"
        if key not in self._lineages:
            self._lineages[key] = Lineage.of(example.task, example.as_run.prefix)
            self._holdout.add_origin(self._lineages[key])
        return Candidate(
            -example.reward,
            len(example.as_run.uses),
            example.fingerprint,
            str(example.result.run_dir),
            self._once(model),
            self._lineages[key],
            self._once(example.setting if self._recipe.form == "pairs" else b""),
            self._once(example.shapes),
        )

    def _once(self, value: ValueT) -> ValueT:
        return self._held.setdefault(value, value)  # type: ignore[return-value]

    def _picks(self, ranked: Sequence[Candidate]) -> list[Pick]:
        """Of one task."""
        if not self._recipe.keeps_duplicates:
            first: dict[tuple[bytes, bytes], Candidate] = {}
            for candidate in ranked:
                first.setdefault((candidate.fingerprint, candidate.setting), candidate)
            self.left_out["the run is a duplicate of another"] += len(ranked) - len(first)
            ranked = list(first.values())
        picks: list[Pick] = [(candidate,) for candidate in ranked]
        if self._recipe.form == "pairs":
            picks = sorted(self._pairs(ranked), key=lambda pair: (-_gap(pair), pair))
            self.left_out["no run with the same prompt is left that is better or worse"] += len(ranked) - 2 * len(picks)
        best = self._recipe.best or len(picks)
        self.left_out[f"the task has its best {best}"] += sum(map(len, picks[best:]))
        return picks[:best]

    def _pairs(self, ranked: Sequence[Candidate]) -> Iterator[Pick]:
        """The best with the worst, the second best with the second worst: each run once, so the output stays linear."""
        groups: defaultdict[bytes, list[Candidate]] = defaultdict(list)
        for candidate in ranked:
            groups[candidate.setting].append(candidate)
        for group in groups.values():
            for pair in zip(group[: len(group) // 2], reversed(group), strict=False):
                if _gap(pair) > 0 and _gap(pair) >= self._recipe.min_gap and pair[0].fingerprint != pair[1].fingerprint:
                    yield pair


def model_name(name: str) -> str:
    return name.strip().lower()


def _gap(pair: Pick) -> float:
    return round(pair[1].minus_reward - pair[0].minus_reward, 2)


def _with_each_shape_first(picks: Sequence[Pick]) -> list[Pick]:
    """`datasets` infers all types from a file's first 10 MB, and refuses or mangles a later row of a new shape."""
    seen: set[tuple[int, str]] = set()
    first: list[Pick] = []
    rest: list[Pick] = []
    for pick in picks:
        shapes = {(place, shape) for place, candidate in enumerate(pick) for shape in candidate.shapes}
        (rest if shapes <= seen else first).append(pick)
        seen |= shapes
    return first + rest
