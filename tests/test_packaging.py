"""The wheels and sdists, and the product as it is installed from them."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from importlib import metadata
from pathlib import Path

import pytest

from abap_sandbox.server import SandboxServer
from abap_system import read_folder

ROOT = Path(__file__).parents[1]
TOY = ROOT / "examples" / "training" / "toy"
PROJECTS = [ROOT, *sorted(path.parent for path in ROOT.glob("packages/*/pyproject.toml"))]
each_project = pytest.mark.parametrize("project", PROJECTS, ids=lambda path: settings_of(path)["name"])


def settings_of(project):
    return tomllib.loads((project / "pyproject.toml").read_text("utf-8"))["project"]


def plain(requirement):
    return re.sub(r"[_.]", "-", re.match(r"[\w.-]+", requirement)[0].lower())


def run(*line, cwd=ROOT, **variables):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | variables
    done = subprocess.run(list(map(str, line)), cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


@each_project
def test_a_package_declares_all_that_it_imports(project):
    settings = settings_of(project)
    extras = [entry for entries in settings.get("optional-dependencies", {}).values() for entry in entries]
    declared = {settings["name"], *map(plain, (*settings["dependencies"], *extras))}
    owners = metadata.packages_distributions() | {
        package.name: [settings_of(other)["name"]] for other in PROJECTS for package in (other / "src").iterdir()
    }
    undeclared = {
        (path.name, module)
        for path in (project / "src").rglob("*.py")
        for module in set(imported_by(path)) - sys.stdlib_module_names
        # A system's plugin module is loaded only by the harness.
        if not declared.intersection(map(plain, owners.get(module, ()))) and "plugin" not in path.with_suffix("").parts
    }
    assert not undeclared


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    for project in PROJECTS:
        run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, project)
    return folder


def built(dist, project, ending):
    settings = settings_of(project)
    return dist / f"{settings['name'].replace('-', '_')}-{settings['version']}{ending}"


def new_environment(folder, *requirements):
    run(sys.executable, "-m", "venv", "--without-pip", folder / "venv")
    programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    install(programs, *requirements)
    return programs


def install(programs, *requirements):
    run(sys.executable, "-m", "pip", "--python", programs.parent, "install", "--quiet", "--no-compile", *requirements)


@pytest.mark.slow
@each_project
def test_a_wheel_built_from_its_sdist_is_whole_and_holds_no_local_path(dist, project):
    with zipfile.ZipFile(built(dist, project, "-py3-none-any.whl")) as wheel:
        files = {name: wheel.read(name) for name in wheel.namelist()}
    tracked = run("git", "ls-files", cwd=project / "src").splitlines()
    assert set(tracked) <= files.keys()
    assert {"LICENSE", "py.typed"} <= {Path(name).name for name in files}
    with tarfile.open(built(dist, project, ".tar.gz")) as sdist:
        files |= {member.name: sdist.extractfile(member).read() for member in sdist if member.isfile()}
    assert not [name for name, content in files.items() if f"{ROOT}/".encode() in content]


@pytest.mark.slow
@each_project
def test_a_wheel_works_with_its_declared_dependencies_alone(dist, project, tmp_path):
    by_name = {settings_of(other)["name"]: other for other in PROJECTS}
    needed = [project]
    for member in needed:
        siblings = (by_name.get(plain(entry)) for entry in settings_of(member)["dependencies"])
        needed += [sibling for sibling in siblings if sibling and sibling not in needed]
    programs = new_environment(tmp_path, *(built(dist, member, "-py3-none-any.whl") for member in needed))
    needs_more = {"__main__", "ray_driver", "ray_worker", *(() if by_name["abap-eval-core"] in needed else ["plugin"])}
    parts = (path.relative_to(project / "src").with_suffix("").parts for path in (project / "src").rglob("*.py"))
    modules = (".".join(each).removesuffix(".__init__") for each in parts if needs_more.isdisjoint(each))
    # The star loads each public name, which takes the package's stub.
    run(programs / "python", "-c", "\n".join(f"from {module} import *" for module in modules), cwd=tmp_path)
    for script in settings_of(project).get("scripts", ()):
        assert settings_of(project)["version"] in run(programs / script, "--version", cwd=tmp_path)


@pytest.fixture(scope="module", params=["wheels", "git"])
def source(request):
    return request.param


@pytest.fixture(scope="module")
def product(dist, source, tmp_path_factory):
    """Its programs. Their path has a blank and a symbolic link in it, as many have on macOS."""
    link = tmp_path_factory.mktemp("link") / "my tools"
    link.symlink_to(tmp_path_factory.mktemp("my tools"))
    return new_environment(link, *(sorted(dist.glob("*.whl")) if source == "wheels" else [f"git+{ROOT.as_uri()}"]))


@pytest.mark.slow
def test_installed_alone_adt_teardown_deletes_a_prefix(dist, source, tmp_path):
    wheel = built(dist, ROOT / "packages" / "adt-teardown", "-py3-none-any.whl")
    url = f"git+{ROOT.as_uri()}#subdirectory=packages/adt-teardown"
    programs = new_environment(tmp_path, wheel if source == "wheels" else url)
    assert not list(programs.parent.rglob("abap*.dist-info"))
    with SandboxServer(password="secret") as server:
        for prefix in ("Z007003_", "Z007004_"):
            server.host.install(read_folder(TOY / "reference", prefix), "$TMP")
        line = ["delete", "Z007003_", "--yes", "--url", server.url, "--user", "DEVELOPER"]
        run(programs / "adt-teardown", *line, cwd=tmp_path, ADT_PASSWORD="secret")
        assert [found.name for found in server.host.objects()] == ["Z007004_SHIPPING"]


@pytest.mark.slow
def test_installed_a_strangers_craft_check_takes_points(product, tmp_path):
    install(product, "--no-deps", ROOT / "examples" / "craft-check-plugin")
    task, solution = shutil.copytree(TOY, tmp_path / "toy"), shutil.copytree(TOY / "reference", tmp_path / "solution")
    with (task / "task.yaml").open("a") as settings:
        settings.write("craft_checks: [{custom: no_commit}]\n")
    code = solution / "shipping.clas.abap"
    code.write_text(code.read_text().replace("ENDMETHOD.", "COMMIT WORK. ENDMETHOD."))
    for folder, points in ((task / "reference", 20), (solution, 0)):
        result = json.loads(run(product / "abap-eval", "score", task, folder, "--json", cwd=tmp_path))
        assert (result["solved"], result["components"]["craft"]) == (True, points)


@pytest.mark.slow
def test_installed_taskgen_generates_twenty_tasks(product, model_server, task_writer, tmp_path):
    model_server.respond = task_writer()
    line = ["generate", "--count", 20, "--model", "m", "--base-url", model_server.url, "--json"]
    records = run(product / "taskgen", *line, cwd=tmp_path, OPENAI_API_KEY="").splitlines()
    assert [json.loads(record)["status"] for record in records] == ["accepted"] * 20
    assert len(list(tmp_path.glob("tasks/G*/task.yaml"))) == 20


@pytest.mark.slow
def test_installed_mutation_accepts_a_shipped_task(product, tmp_path):
    assert json.loads(run(product / "mutation", "check", "G0022", "--json", cwd=tmp_path))["accepted"]


@pytest.mark.slow
def test_installed_the_custom_runner_scores_the_oracle(product, tmp_path):
    runner = shutil.copy(ROOT / "examples" / "custom_runner.py", tmp_path)
    assert "T01: the oracle scores 100" in run(product / "python", runner, cwd=tmp_path)
