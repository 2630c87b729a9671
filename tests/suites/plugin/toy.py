"""A system and an agent that cost nothing and need no Node. Files in the folder TOY_HOME steer them.

- `objects/`: what the system holds. Like SAP it is shared, and outlasts a process.
- `hold-TASK`: the agent waits on this task for as long as the file is there.
- `fail-TASK`: the agent's server is down.
- `attempts`, `announced`: a line for each run that reached the agent, and for each call of `run_finished`.
- `crowd`: how many objects the system held, as each run saw it.
"""

import hashlib
import os
import time
from pathlib import Path

from abap_eval import InfrastructureError, Options, Provider, hookimpl
from abap_system import CreateObject, SystemInfo


def home():
    return Path(os.environ["TOY_HOME"])


def log(name, *words):
    with (home() / name).open("a") as file:
        file.write(" ".join(map(str, words)) + "\n")


class Shelf:
    info = SystemInfo(name="shelf", version="1", shared=True)

    def call(self, request, *, key=None):
        if isinstance(request, CreateObject):
            (home() / "objects" / request.name).touch()
        return request.result_type(success=True)

    def teardown(self, prefix):
        for path in (home() / "objects").glob(f"{prefix}*"):
            path.unlink()
        return ()

    def close(self):
        pass


class ToyOptions(Options):
    says: str = "The rate is missing."
    pause: float = 0


class Toy:
    def __init__(self, options):
        self.options = options

    def solve(self, assignment):
        task = assignment.task.id
        assignment.tools.call(CreateObject(object_type="CLAS", name=f"{assignment.prefix}WORK"))
        log("attempts", task, os.getpid(), os.environ.get("TOY_NODE"))
        if self.options.pause:
            print("The toy thinks aloud, which must not reach the JSON lines.")
            time.sleep(self.options.pause)
        log("crowd", len(list((home() / "objects").iterdir())))
        while (home() / f"hold-{task}").exists():
            time.sleep(0.02)
        if (home() / f"fail-{task}").exists():
            raise InfrastructureError("The toy's server is down.")
        key = hashlib.sha256(os.environ.get("TOY_KEY", "").encode()).hexdigest()
        return f"{self.options.says}\n\nKey {key}"


def versions():
    return {"shelf": os.environ.get("TOY_VERSION", "1")}


@hookimpl
def register_systems():
    return [Provider("shelf", "Keeps names in a folder", lambda *_: Shelf, max_workers=6, versions=versions)]


@hookimpl
def register_agents():
    environment = ("TOY_HOME", "TOY_KEY")
    return [
        Provider("toy", "Says one thing", lambda options, _: Toy(options), options=ToyOptions, environment=environment)
    ]


@hookimpl
def run_finished(result):
    if result.agent == "toy":
        log("announced", result.task, (result.run_dir / "result.json").is_file())
