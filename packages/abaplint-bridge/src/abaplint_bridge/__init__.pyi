from ._calls import CallGraph, Procedure
from ._errors import BridgeError, NodeError, RuleError, WorkerDiedError, WorkerError, WorkerTimeoutError
from ._install import abaplint_version, install_packages, pinned_versions
from ._models import AbapType, Definition, Issue, Parameter, PublicMember, Rule, Symbol, TableKey
from ._node import Node, find_node
from ._pool import Pool
from ._program import RELEASES, Program, check_rule, lint_rules, parse_source, tokenize, tokenize_cds
from ._tree import ParsedFile, SyntaxNode, Token
from ._worker import Worker

__all__ = [
    "RELEASES",
    "AbapType",
    "BridgeError",
    "CallGraph",
    "Definition",
    "Issue",
    "Node",
    "NodeError",
    "Parameter",
    "ParsedFile",
    "Pool",
    "Procedure",
    "Program",
    "PublicMember",
    "Rule",
    "RuleError",
    "Symbol",
    "SyntaxNode",
    "TableKey",
    "Token",
    "Worker",
    "WorkerDiedError",
    "WorkerError",
    "WorkerTimeoutError",
    "abaplint_version",
    "check_rule",
    "find_node",
    "install_packages",
    "lint_rules",
    "parse_source",
    "pinned_versions",
    "tokenize",
    "tokenize_cds",
]
