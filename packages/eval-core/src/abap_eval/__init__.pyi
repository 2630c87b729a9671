from ._agent import Agent, Assignment
from ._answer import AnswerSpec, load_answer_spec
from ._craft_checks import Code, CraftCheck
from ._errors import InfrastructureError, NoScoreError, SetupError, UnsupportedError
from ._evidence import Effort, Evidence, Examination, Outline, TestOutcome, TestRun, Verdict, Work
from ._hooks import hookimpl
from ._mutators import Change, Mutator
from ._object_types import ObjectProgram, ObjectType, ObjectTypes, Version
from ._parallel import checkpoint, in_parallel
from ._plugins import Plugins
from ._prefix_records import PrefixRecord, recording_prefixes
from ._providers import Options, Provider
from ._proxy import Proxy
from ._result import Result
from ._run import Run
from ._runner import Runner
from ._score import Component, Gate, Reason, Score
from ._scorers import Judge, Question, Scorer
from ._scoring import Scoring
from ._store import RunFolder, find_runs
from ._task import Task, TaskTraits, by_ref, overlay
from ._task_file import CheckEntry, ContractEntry, TaskFile
from ._task_folder import Solution, load_solution, load_task
from ._task_search import find_task_folders, find_tasks
from ._thinking import thinking_in, without_thinking
from ._tool_variants import ToolVariant
from ._trajectory import ChatMessage, Event, Note, Start, ToolCall, ToolUse, Trajectory, Usage
from ._workbench import Lab, SystemOpener, Workbench
from ._yaml import read_yaml

__all__ = [
    "Agent",
    "AnswerSpec",
    "Assignment",
    "Change",
    "ChatMessage",
    "CheckEntry",
    "Code",
    "Component",
    "ContractEntry",
    "CraftCheck",
    "Effort",
    "Event",
    "Evidence",
    "Examination",
    "Gate",
    "InfrastructureError",
    "Judge",
    "Lab",
    "Mutator",
    "NoScoreError",
    "Note",
    "ObjectProgram",
    "ObjectType",
    "ObjectTypes",
    "Options",
    "Outline",
    "Plugins",
    "PrefixRecord",
    "Provider",
    "Proxy",
    "Question",
    "Reason",
    "Result",
    "Run",
    "RunFolder",
    "Runner",
    "Score",
    "Scorer",
    "Scoring",
    "SetupError",
    "Solution",
    "Start",
    "SystemOpener",
    "Task",
    "TaskFile",
    "TaskTraits",
    "TestOutcome",
    "TestRun",
    "ToolCall",
    "ToolUse",
    "ToolVariant",
    "Trajectory",
    "UnsupportedError",
    "Usage",
    "Verdict",
    "Version",
    "Work",
    "Workbench",
    "by_ref",
    "checkpoint",
    "find_runs",
    "find_task_folders",
    "find_tasks",
    "hookimpl",
    "in_parallel",
    "load_answer_spec",
    "load_solution",
    "load_task",
    "overlay",
    "read_yaml",
    "recording_prefixes",
    "thinking_in",
    "without_thinking",
]
