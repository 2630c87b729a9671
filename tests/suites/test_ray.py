"""On a real Ray, with its nodes on loopback."""

import hashlib
import os
import secrets
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from abap_eval import RunFolder, find_runs

RAY = ("--executor", "ray")
ROOT = Path(__file__).parents[2]

# For a cluster of several nodes Ray swaps 127.0.0.1 for the machine's outer address. Only Linux has more on loopback.
HOST = "127.0.0.2" if sys.platform == "linux" else "127.0.0.1"
TWO_NODES = pytest.mark.skipif(HOST == "127.0.0.1", reason="A second node would not stay on loopback.")
AGENTS = ("dashboard-agent-listen", "dashboard-agent-grpc", "metrics-export", "runtime-env-agent")
PATIENCE = {"RAY_worker_register_timeout_seconds": "170", "RAY_agent_register_timeout_ms": "170000"}


def free_port():
    with socket.create_server((HOST, 0)) as server:
        return server.getsockname()[1]


class Cluster:
    """Each node has one CPU, an empty folder to work in, and none of the toy's environment."""

    def __init__(self, desk, folder):
        self.address = f"{HOST}:{free_port()}"
        self.folder = folder
        self._desk = desk
        self._nodes = {}

    def start(self, name, tries=5):
        head = ["--head", f"--port={self.address.split(':')[1]}", "--include-dashboard=false"]
        role = [f"--address={self.address}"] if self._nodes else [*head, f"--temp-dir={self.folder}"]
        sizes = ["--num-cpus=1", "--object-store-memory=80000000", "--min-worker-port=0", "--max-worker-port=0"]
        line = [sys.executable, "-m", "ray.scripts.scripts", "start", "--block", f"--node-ip-address={HOST}"]
        line += ["--disable-usage-stats", *role, *sizes]
        line += [f"--{agent}-port={free_port()}" for agent in AGENTS]
        inherited = {key: value for key, value in os.environ.items() if not key.startswith(("TOY_", "OPENAI_"))}
        environment = inherited | {"TOY_NODE": name, "PYTHONUNBUFFERED": "1", **PATIENCE}
        environment |= {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "1"} if self._nodes else {}
        (self.folder / name).mkdir(exist_ok=True)
        log = self.folder / f"{name}.log"
        with log.open("w") as file:
            node = subprocess.Popen(
                line, cwd=self.folder / name, env=environment, stdout=file, stderr=file, start_new_session=True
            )
        self._nodes[name] = node
        self._desk.wait_for(lambda: "Ray runtime started" in log.read_text() or node.poll() is not None)
        # Ray gives its agents a fixed few seconds to start, which a busy machine can miss.
        if tries > 1 and "timed out during startup" in log.read_text():
            self.kill(name)
            return self.start(name, tries - 1)
        assert node.poll() is None, log.read_text()
        return None

    def kill(self, name):
        """All of the node's session, which includes what a failed start has orphaned."""
        with self._nodes.pop(name) as node:
            for pid in psutil.pids():
                with suppress(ProcessLookupError):
                    if os.getsid(pid) == node.pid:
                        os.kill(pid, signal.SIGKILL)

    def close(self):
        for name in reversed(list(self._nodes)):
            self.kill(name)


@pytest.fixture
def cluster(desk, monkeypatch):
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
    monkeypatch.setenv("RAY_AUTH_MODE", "token")
    monkeypatch.setenv("RAY_AUTH_TOKEN", secrets.token_hex(32))
    # Ray's sockets lie in this folder, and the path of a socket has to be short.
    with tempfile.TemporaryDirectory(dir="/tmp", ignore_cleanup_errors=True) as folder:
        made = Cluster(desk, Path(folder))
        try:
            made.start("head")
            monkeypatch.setenv("RAY_ADDRESS", made.address)
            yield made
        finally:
            made.close()


def test_without_the_extra_ray_is_wrong_usage(desk, monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    done = desk.run(*RAY)
    assert (done.status, done.out) == (2, "")
    assert "needs the extra `ray`" in done.err


@pytest.mark.parametrize("address", ["{}:{}", "ray://{}:{}", "{}"])
def test_an_address_without_a_cluster_is_refused_at_once(desk, monkeypatch, address):
    monkeypatch.setenv("RAY_ADDRESS", address.format(HOST, free_port()))
    done = desk.run("S1", *RAY)
    assert (done.status, done.out, len(done.err.splitlines())) == (2, "", 1)
    assert "ray start --head" in done.err


@pytest.mark.slow
def test_a_cluster_gets_files_and_secrets_as_values_and_the_driver_writes_the_folders(desk, cluster, monkeypatch):
    secret = "open-sesame-4711"
    monkeypatch.setenv("TOY_KEY", secret)
    (desk.home / "weights.yaml").write_text("own_tests: 5\ncorrectness: 50\n")
    desk.run("S1", "--weights", "weights.yaml")
    done = desk.finish(desk.spawn(*RAY, "--weights", "weights.yaml", "--json"))
    assert [(line["score"], line["reused"]) for line in done.lines] == [(100, True), (100, False), (100, False)]
    assert [node for *_, node in desk.log()] == ["None", "head", "head"]
    assert desk.log("announced") == [[task, "True"] for task in ("S1", "S2", "S3")]
    local, remote, _ = (RunFolder(Path(line["run_dir"])) for line in done.lines)
    assert {path.name for path in remote.path.rglob("*")} == {path.name for path in local.path.rglob("*")}
    assert remote.read_result().options == local.read_result().options
    assert hashlib.sha256(secret.encode()).hexdigest() in remote.read_evidence().trajectory[-1].content
    assert not list((cluster.folder / "head").iterdir())
    files = [path for top in (cluster.folder, desk.home) for path in top.rglob("*") if path.is_file()]
    assert not [path for path in files if secret.encode() in path.read_bytes()]


@pytest.mark.slow
@TWO_NODES
def test_the_runs_of_a_dead_node_are_repeated(desk, cluster):
    cluster.start("second")
    for task in ("S1", "S2"):
        (desk.home / f"hold-{task}").touch()
    driver = desk.spawn(*RAY, "--json")
    desk.wait_for(lambda: {node for *_, node in desk.log()} == {"head", "second"})
    (lost,) = (task for task, _, node in desk.log() if node == "second")
    cluster.kill("second")
    for task in ("S1", "S2"):
        (desk.home / f"hold-{task}").unlink()
    done = desk.finish(driver)
    assert (done.status, len(done.lines), desk.stored) == (0, 3, [("S1", 1), ("S2", 1), ("S3", 1)])
    assert sorted(desk.attempts) == sorted(["S1", "S2", "S3", lost])
    (dead,) = (run for run in find_runs([desk.home / "runs"], unfinished=True) if not run.is_finished)
    assert desk.objects == [f"{prefix}WORK" for prefix in dead.read_prefixes()]


@pytest.mark.slow
def test_a_run_that_loses_three_workers_is_an_infrastructure_error(desk, cluster):
    (desk.home / "hold-S1").touch()
    driver = desk.spawn("S1", *RAY, "--json")
    for count in range(3):
        desk.wait_for(lambda: len(desk.log()) > count)  # noqa: B023
        os.kill(int(desk.log()[count][1]), signal.SIGKILL)
    done = desk.finish(driver)
    assert (done.status, done.lines[0]["status"], desk.stored) == (1, "infra_error", [("S1", 1)])


@pytest.mark.slow
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL], ids=lambda number: number.name)
def test_a_stopped_driver_leaves_no_worker_and_resumes(desk, cluster, number):
    (desk.home / "hold-S2").touch()
    driver = desk.spawn(*RAY, "--json")
    desk.wait_for(lambda: len(desk.attempts) == 2)
    worker = psutil.Process(int(desk.log()[1][1]))
    driver.send_signal(number)
    done = desk.finish(driver)
    assert (done.status, len(desk.objects)) == ((-number, 1) if number == signal.SIGKILL else (130, 0))
    desk.wait_for(lambda: not desk.is_running(worker))
    (desk.home / "hold-S2").unlink()
    assert [line["reused"] for line in desk.finish(desk.spawn(*RAY, "--json")).lines] == [True, False, False]


@pytest.mark.slow
def test_a_node_with_another_engine_gives_no_score(desk, cluster, monkeypatch):
    monkeypatch.setenv("TOY_VERSION", "2")
    done = desk.finish(desk.spawn("S1", *RAY, "--json"))
    assert (done.status, desk.attempts) == (1, [])
    assert "its version of shelf differs" in done.lines[0]["error"]


@pytest.mark.slow
@TWO_NODES
def test_two_nodes_score_real_tasks_and_reach_a_model_with_the_drivers_key(desk, cluster, model_server, monkeypatch):
    cluster.start("second")
    tasks = [ROOT / "tasks" / name for name in ("T01", "T13")]
    done = desk.finish(desk.spawn(*tasks, *RAY, "--json", base=("run", "--agent", "oracle")))
    assert [line["score"] for line in done.lines] == [100, 100]
    model_server.respond = lambda _: "The rate is missing."
    (desk.home / ".env").write_text(f"OPENAI_BASE_URL={model_server.url}\nOPENAI_API_KEY=key-of-the-driver\n")
    done = desk.finish(desk.spawn(*RAY, "--json", "--workers", 3, base=("run", "--agent", "llm", "--model", "m")))
    assert [line["score"] for line in done.lines] == [100] * 3
    assert {headers["Authorization"] for headers in model_server.headers} == {"Bearer key-of-the-driver"}
