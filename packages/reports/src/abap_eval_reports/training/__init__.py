"""Training on tasks: an RL environment, its reward, and an adapter for TRL."""

from abap_eval_reports.training._environment import Environment, Observation
from abap_eval_reports.training._reward import RewardKind, reward_of
from abap_eval_reports.training._trl import TrlAdapter

__all__ = ["Environment", "Observation", "RewardKind", "TrlAdapter", "reward_of"]
