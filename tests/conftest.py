import json
import os
import runpy
import shutil
import socket
import subprocess
import sys
import threading
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pytest

from abap_eval import Plugins, Runner, Solution, ToolCall, load_solution, load_task
from abap_eval_agents import SolutionPlayer
from abap_system import AbapObject

T01 = Path(__file__).parents[1] / "tasks" / "T01"
FIXTURES = Path(__file__).parent / "abap"


@pytest.fixture(scope="session")
def plugins():
    return Plugins()


@pytest.fixture(scope="session")
def runner(plugins, tmp_path_factory):
    """All its runs have one prefix, so that a source which an earlier test had is not compiled again."""
    made = Runner(plugins, out=tmp_path_factory.mktemp("runs"))
    made.run = partial(made.run, prefix="Z0TESTS_")
    return made


@pytest.fixture(scope="session")
def t01():
    return load_task(T01)


@pytest.fixture
def t01_copy(tmp_path):
    return Path(shutil.copytree(T01, tmp_path / "T01"))


@dataclass(frozen=True)
class Draft:
    """A solution that a test changes step by step. Its first object is the one that is edited."""

    objects: tuple
    report: str

    def edit(self, old, new, include="main"):
        source = self.objects[0].sources[include]
        assert old in source
        return self.with_source(include, source.replace(old, new))

    def with_source(self, include, source):
        return Draft((self.objects[0].with_source(include, source), *self.objects[1:]), self.report)

    def with_tests(self, fixture):
        return self.with_source("testclasses", fixture and (FIXTURES / f"{fixture}.abap").read_text("utf-8"))

    def plus(self, name, source, object_type="CLAS"):
        """With one more object, which the report lists."""
        added = AbapObject(object_type=object_type, name=f"{{{{P}}}}{name}", sources={"main": source})
        return Draft((*self.objects, added), f"{self.report}| {added.name} | {object_type} | created | needed |\n")

    def plus_fixture(self, name):
        return self.plus(name, (FIXTURES / f"{name}.clas.abap").read_text("utf-8"))

    def reporting(self, report):
        return Draft(self.objects, report)

    def solve(self, assignment):
        return SolutionPlayer(Solution(objects=self.objects, report=self.report)).solve(assignment)


@pytest.fixture(scope="session")
def draft_of():
    def load(folder):
        solution = load_solution(folder)
        return Draft(solution.objects, solution.report)

    return load


@pytest.fixture(scope="session")
def reference(draft_of):
    return draft_of(T01 / "reference")


class Script:
    """An agent that takes steps in order: a `Draft`, or a tool's name with its arguments."""

    def __init__(self, *steps, report=None):
        self.steps, self.report, self.results = steps, report, []

    def solve(self, assignment):
        report = ""
        for step in self.steps:
            if isinstance(step, Draft):
                report = step.solve(assignment)
                continue
            arguments = json.loads(json.dumps(step[1]).replace("{{P}}", assignment.prefix))
            self.results.append(assignment.tools.invoke(ToolCall(id="call", name=step[0], arguments=arguments)))
        return report if self.report is None else self.report.replace("{{P}}", assignment.prefix)


@pytest.fixture(scope="session")
def script():
    return Script


@pytest.fixture(scope="session")
def why():
    """All the reasons on a result's card, as one text."""
    return lambda result: result.error or "\n".join(reason.text for reason in result.card.all_reasons)


@pytest.fixture
def command(tmp_path, no_endpoint):
    """Runs `abap-eval` in an empty folder."""

    def run(*arguments, timeout=300):
        line = [sys.executable, "-m", "abap_eval", *map(str, arguments)]
        done = subprocess.run(line, cwd=tmp_path, capture_output=True, text=True, encoding="utf-8", timeout=timeout)
        assert "Traceback" not in done.stderr
        return done

    return run


@pytest.fixture(scope="session")
def fees():
    """A task whose contract class is in the seed, and gains a method."""
    return load_task(Path(__file__).parent / "tasks" / "fees")


@pytest.fixture(scope="session")
def fees_reference(draft_of, fees):
    return draft_of(fees.folder / "reference")


@pytest.fixture(scope="session")
def task_writer():
    """The scripted model of taskgen's own tests."""
    return runpy.run_path(str(T01.parents[1] / "packages" / "taskgen" / "tests" / "conftest.py"))["Writer"]


@pytest.fixture(scope="session")
def peer_programs(tmp_path_factory):
    """The bin folder of an environment with PyPI's ADT client and MCP server. ADT_PEERS may name one that exists."""
    folder = Path(os.environ.get("ADT_PEERS") or tmp_path_factory.mktemp("peers"))
    if not (folder / "bin" / "abap-adt-mcp").exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        line = [folder / "bin" / "pip", "install", "--quiet", "abap-adt-py==0.3.0", "abap-adt-mcp==0.2.0"]
        subprocess.run(line, check=True, env={**os.environ, "PYTHONPATH": ""})
    return folder / "bin"


@pytest.fixture(scope="session")
def abap_adt_mcp(peer_programs):
    """Our ADT server with its faults on, and PyPI's abap-adt-mcp in front of it."""
    from abap_mcp_client import McpServer
    from abap_sandbox.server import Faults, SandboxServer
    from adt_teardown import Connection

    # That program cannot renew a token between its steps on a domain or data element.
    with SandboxServer(password="peer", faults=Faults.of_sap().with_settings(["stale-tokens=0"])) as served:
        with socket.create_server(("127.0.0.1", 0)) as unused:
            port = unused.getsockname()[1]
        login = {"ABAP_ADT_HOST": served.url, "ABAP_ADT_USER": "DEVELOPER", "ABAP_ADT_PASSWORD": "peer"}
        environment = {**os.environ, **login, "ADT_MCP_PORT": str(port), "ADT_MCP_TOKEN": "", "PYTHONPATH": ""}
        pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
        with subprocess.Popen([peer_programs / "abap-adt-mcp"], env=environment, **pipes) as process:
            assert any(b"Uvicorn running" in line for line in process.stderr)
            drain = threading.Thread(target=process.stderr.read)
            drain.start()
            served.mcp_url = f"http://127.0.0.1:{port}/mcp"
            yield served, McpServer(served.mcp_url, adt=Connection(served.url, "DEVELOPER", "peer"), first_pause=0.002)
            process.kill()
            drain.join()
