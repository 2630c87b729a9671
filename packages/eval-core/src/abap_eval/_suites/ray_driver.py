"""Doing a suite's runs on a Ray cluster. Nothing is shared with it but values: this side writes the folders."""

import logging
import math
import os
import signal
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Final

from pydantic import SecretStr

from abap_eval._harness import Harness
from abap_eval._parallel import checkpoint, holding, waiting
from abap_eval._result import Result
from abap_eval._store import RunFolder
from abap_eval._suites.ledger import Job
from abap_eval._suites.ray_worker import CarriedFile, Order, WrittenFile, work_on
from abap_eval._trajectory import Observer
from abap_system import InputError

_ATTEMPTS: Final = 3
_CONNECT_SECONDS: Final = 5
_HOW_TO_START: Final = "Start one with `ray start --head`, or set RAY_ADDRESS to the HOST:PORT of its head."


@contextmanager
def connected_to_ray() -> Iterator[int]:
    """Gives the number of the cluster's CPUs. Raises `InputError`."""
    if find_spec("ray") is None:
        raise InputError("--executor ray needs the extra `ray`. In a clone of abap-eval: pip install '.[ray]'")
    address = os.environ.get("RAY_ADDRESS") or "auto"
    _check_address(address)
    import ray

    on_terminate = signal.getsignal(signal.SIGTERM)
    try:
        ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
    except (ConnectionError, RuntimeError, ValueError) as error:
        said = " ".join(str(error).split()).partition(". ")[0]
        raise InputError(f"No Ray cluster could be joined: {said}. {_HOW_TO_START}") from error
    try:
        signal.signal(signal.SIGTERM, on_terminate)  # Ray's own handler would skip the teardown.
        yield max(1, int(ray.cluster_resources().get("CPU", 0)))  # type: ignore[no-untyped-call,unused-ignore]
    finally:
        ray.shutdown()


def _check_address(address: str) -> None:
    """Ray itself tries a dead address for many minutes."""
    if address in ("auto", "local"):
        return
    host, _, port = address.rpartition(":")
    if "://" in address or not port.isdecimal():
        raise InputError("RAY_ADDRESS must be HOST:PORT, as `ray start --head` prints it; ray:// is not supported.")
    try:
        socket.create_connection((host.strip("[]"), int(port)), _CONNECT_SECONDS).close()
    except (OSError, OverflowError, UnicodeError) as error:
        raise InputError(f"No Ray cluster answers at {address}: {error}. {_HOW_TO_START}") from error


class RayExecutor:
    def __init__(
        self, harness: Harness, agent: str, out: Path, warn: Callable[[str], None], cpus_per_run: float
    ) -> None:
        import ray

        self._harness = harness
        self._out = out
        self._warn = warn
        names = {name for provider in harness.providers(agent) for name in provider.environment}
        # As arguments, since Ray shows a runtime environment in its logs and its dashboard.
        self._environment = {name: SecretStr(os.environ[name]) for name in sorted(names) if name in os.environ}
        self._options = {name: _carried(value) for name, value in harness.options.items()}
        share = max(0.001, math.floor(min(1, cpus_per_run) * 1000) / 1000)
        # Ray's own retry would go on in the folder of the lost attempt.
        self._remote: Any = ray.remote(num_cpus=share, max_retries=0, scheduling_strategy="SPREAD")(work_on)

    def __call__(self, job: Job, observer: Observer) -> Result:
        from ray.exceptions import RayError, RayTaskError

        for attempt in range(1, _ATTEMPTS + 1):
            folder = job.new_folder(self._out)
            with folder.live():
                folder.write_trajectory(())
                try:
                    result = self._follow(job, folder, observer)
                except RayError as error:
                    checkpoint()
                    is_lost = not isinstance(error, RayTaskError)
                    if is_lost and attempt < _ATTEMPTS:
                        self._warn(f"Ray lost the worker of {job.task.id}, epoch {job.blank.epoch}. It is repeated.")
                        continue
                    result = job.blank.model_copy(
                        update={"error": _describe(error, is_lost), "started": datetime.now(UTC)}
                    )
                paths = {"run_dir": folder.path, "task_folder": job.blank.task_folder, "options": job.blank.options}
                result = result.model_copy(update=paths)
                folder.write_result(result)
                break
        self._harness.plugins.call("run_finished", result=result)
        return result

    def _follow(self, job: Job, folder: RunFolder, observer: Observer) -> Result:
        import ray

        task = job.task.model_copy(update={"folder": None})
        order = Order(task, job.blank, self._harness.system.name, self._options, self._environment)
        with holding(outlasts_us=True):
            news = self._remote.remote(order)
            with waiting(lambda: _cancel(news)):
                for reference in news:
                    item = ray.get(reference)
                    if isinstance(item, Result):
                        return item
                    if isinstance(item, WrittenFile):
                        folder.write(item.name, item.text)
                    else:
                        folder.append_event(item)
                        observer(item)
        raise ray.exceptions.RayError("The worker ended without a result.")


def _cancel(news: Any) -> None:
    import ray

    with suppress(ray.exceptions.RayError):
        ray.cancel(news)


def _carried(value: object) -> object:
    return CarriedFile(value.name, value.read_bytes()) if isinstance(value, Path) and value.is_file() else value


def _describe(error: Exception, is_lost: bool) -> str:
    if is_lost:
        return f"Ray lost the run's worker {_ATTEMPTS} times ({type(error).__name__})."
    cause = getattr(error, "cause", error)
    said = str(cause).strip().rpartition("\n")[2]
    return f"A Ray worker could not do the run: {said} ({type(cause).__name__}). Is each node set up like this one?"
