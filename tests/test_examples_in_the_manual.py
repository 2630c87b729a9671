"""The manual's `sh` and `python` blocks run, each page's from top to bottom in a folder of its own.

- The folder holds what a reader is taken to have, such as `runs` and `my-tasks`.
- Each address leads to a server of the test: the one that the page started on that port, else the scripted model or
  the sandbox's server.
- A command for the whole suite gets one small task, and `--count` is 1.
- What needs a program or a library of others is left out. test_manual.py still parses our commands among it.
"""

import json
import os
import pkgutil
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from unittest.mock import patch

import pytest
import write_reference

from abap_eval import load_task
from abap_sandbox.server import SandboxServer
from abap_system import fill_prefix, read_folder
from abap_taskgen._review.verdicts import CHECKLIST

ROOT = Path(__file__).parents[1]
TOY = ROOT / "examples" / "training" / "toy"
ENTRY_POINTS = {
    name: target
    for path in ROOT.glob("packages/*/pyproject.toml")
    for name, target in tomllib.loads(path.read_text("utf-8"))["project"].get("scripts", {}).items()
}
OF_OTHERS = re.compile(
    r"^(source|pipx?|uv|pytest|ray|claude|jq) |^(llama|(python )?scripts|python examples/training)/"
    r"| abap-adt-mcp &|--executor ray"
)
LIBRARIES_OF_OTHERS = re.compile(r"^(from|import) (datasets|trl)\b.*", re.MULTILINE)
ADDRESS = re.compile(r"https?://[\w.]+(?::(\d+))?(/v1)?")
COSTLY = (
    *(f"docs/{name}.md" for name in ("abap-adt-mcp", "generating", "mcp-servers", "mutation", "outside-agents")),
    *(f"packages/{name}/README.md" for name in ("abap-mcp-client", "mutation", "taskgen")),
    "docs/sandbox-server.md",
)
programs = cache(write_reference.programs)


def steps_of(page):
    """Each line for the shell and each Python example, with its language."""
    for language, block in re.findall(r"```(sh|python)\n(.*?)```", page.read_text("utf-8"), re.DOTALL):
        if language == "sh":
            lines = map(str.strip, re.sub(r"(?<=\|)\n|\\\n", " ", block).splitlines())
            yield from ((language, line) for line in lines if line and not OF_OTHERS.search(line))
        elif not re.fullmatch(r"def .*: \.\.\.\n", block):
            yield language, block


def is_for_the_whole_suite(program, arguments):
    context = programs()[program].commands[arguments[0]].make_context(program, arguments[1:])
    return any(not context.params[each.name] for each in context.command.params if "whole suite" in (each.help or ""))


class Reader:
    """Types what a page shows."""

    def __init__(self, shell, model_url, stack):
        self.shell, self.model_url, self.stack = shell, model_url, stack
        self.sap = stack.enter_context(SandboxServer(password="password", token="token"))
        self.started = {}
        self.names = {"system": self.sap.host, "token": "token", "objects": read_folder(Path("path/to/abapgit/src"))}
        os.environ.update(OPENAI_BASE_URL=model_url, ABAP_MCP_TOKEN="token")
        os.environ.update(ADT_URL=self.sap.url, ADT_USER="DEVELOPER", ADT_PASSWORD="password")

    def redirect(self, text):
        return ADDRESS.sub(lambda url: self.model_url if url[2] else self.started.get(url[1], self.sap.url), text)

    def run_python(self, block):
        code = compile(self.redirect(block), "the example", "exec")
        if LIBRARIES_OF_OTHERS.search(block):
            code = "\n".join(re.findall(r"^from abap.*", block, re.MULTILINE))
        exec(code, self.names)

    def run_sh(self, line):
        words = shlex.split(os.path.expandvars(self.redirect(line)), comments=True)
        words = [self.model_url if word == "URL" else word for word in words]
        if re.match(r"(export )?\w+=", line):
            self.assign(line)
        elif words[-1] == "&":
            self.start(*words[:-1])
        else:
            self.run(*(words[:-2] if words[-2] == ">" else words))

    def assign(self, line):
        for name, value in re.findall(r"(\w+)=(\$\(.*\)|\S+)", line):
            if value.startswith("$(python "):
                value = subprocess.check_output([sys.executable, *shlex.split(value[2:-1])[1:]], text=True).strip()
            if value != "...":
                os.environ[name] = self.redirect(value)

    def run(self, program, *arguments):
        arguments = [
            "1" if flag == "--count" else word for flag, word in zip(("", *arguments), arguments, strict=False)
        ]
        if is_for_the_whole_suite(program, arguments):
            arguments.append("small")
        done = self.shell(*arguments, main=pkgutil.resolve_name(ENTRY_POINTS[program]))
        assert done.returncode == 0, f"{program} {shlex.join(arguments)}\n{done.stdout}{done.stderr}"

    def start(self, program, *arguments):
        """A server, on a free port."""
        at = arguments.index("--port") + 1
        package = ENTRY_POINTS[program].partition(".")[0]
        line = [sys.executable, "-m", package, *arguments[:at], "0", *arguments[at + 1 :]]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        process = self.stack.enter_context(subprocess.Popen(line, **pipes))
        self.stack.callback(process.terminate)
        self.started[arguments[at]] = next(filter(None, map(ADDRESS.search, process.stdout)))[0]


def solve_the_toy(request):
    name = {"object_type": "CLAS", "name": "{{P}}SHIPPING"}
    source, tests = ((TOY / "reference" / f"shipping.clas{end}").read_text() for end in (".abap", ".testclasses.abap"))
    calls = [
        ("create_object", name),
        ("write_source", name | {"source": source}),
        ("write_source", name | {"source": tests, "include": "testclasses"}),
    ]
    turn = sum(message["role"] == "assistant" for message in request["messages"])
    if turn == len(calls):
        return (TOY / "reference" / "report.md").read_text()
    tool, arguments = calls[turn]
    return {"tool_calls": [{"id": f"call{turn}", "function": {"name": tool, "arguments": json.dumps(arguments)}}]}


@pytest.fixture
def model(model_server, task_writer):
    writer = task_writer()

    def respond(request):
        asked = json.dumps(request["messages"])
        if "tools" in request:
            return solve_the_toy(request)
        if "Main object type:" in asked:
            return writer(request)
        return json.dumps(dict.fromkeys(CHECKLIST, True)) if "clear_spec" in asked else "YES"

    model_server.respond = respond
    return model_server


@pytest.fixture(scope="module")
def belongings(runner, tmp_path_factory):
    home = tmp_path_factory.mktemp("reader")
    for place in ("examples/training/toy", "my-tasks/toy", "my/task", "path/to/task", "small"):
        shutil.copytree(TOY, home / place)
    settings = home / "small" / "task.yaml"
    settings.write_text(settings.read_text().replace("split: train", "split: eval"))
    for name in ("T01", "Q01"):
        shutil.copytree(ROOT / "tasks" / name, home / "tasks" / name)
    for place in ("path/to/src", "path/to/abapgit/src"):
        (home / place).mkdir(parents=True)
        for file in (TOY / "reference").glob("*.abap"):
            (home / place / f"zcl_{file.name}").write_text(fill_prefix(file.read_text(), "ZCL_"))
    (home / "my-answer").mkdir()
    (home / "my-answer" / "report.md").write_text("Two of the rules cannot both hold. Which one is meant?")
    (home / "weights.yaml").write_text("correctness: 50\ncraft: 10\n")
    for place, model, agent in (("runs", "my-model", "oracle"), ("other-runs", "other-model", "null")):
        with runner.start(load_task(TOY), "llm", model=model) as run:
            result = run.finish(runner.agent(agent).solve(run.set_up()))
        shutil.copytree(result.run_dir, home / place / "toy" / model)
    return home


@pytest.mark.parametrize(
    "page",
    [
        pytest.param(page, id=name, marks=[pytest.mark.slow] * (name in COSTLY))
        for pattern in ("*.md", "docs/*.md", "packages/*/README.md", "examples/*/README.md")
        for page in sorted(ROOT.glob(pattern))
        if any(steps_of(page)) and (name := page.relative_to(ROOT).as_posix())
    ],
)
def test_what_a_page_shows_runs(page, belongings, shell, model, tmp_path):
    shutil.copytree(belongings, tmp_path, dirs_exist_ok=True)
    with patch.dict(os.environ), ExitStack() as stack:
        reader = Reader(shell, model.url, stack)
        for language, text in steps_of(page):
            (reader.run_sh if language == "sh" else reader.run_python)(text)
