"""What a stranger can add from outside, and what happens when their plugin breaks."""

import json
import runpy
import sys
from pathlib import Path

import abap_eval_no_commit
import pytest

from abap_eval import (
    Change,
    CheckEntry,
    CraftCheck,
    InfrastructureError,
    Mutator,
    ObjectType,
    Plugins,
    Provider,
    RunFolder,
    Runner,
    hookimpl,
)
from abap_eval.testing import ScriptedAgent, changes_of, code_of
from abap_mutation import check_task
from abap_sandbox import Sandbox
from abap_system import (
    CreateObject,
    ObjectInfo,
    ReadSource,
    SearchObject,
    SourceResult,
    WriteSource,
)

EXAMPLES = Path(__file__).parents[1] / "examples"
TRANSFORMATION = {"object_type": "XSLT", "name": "{{P}}TO_XML"}
WRITES_A_TRANSFORMATION = [("create_object", TRANSFORMATION), ("write_source", {**TRANSFORMATION, "source": "<tt/>"})]


class SandboxWithTransformations(Sandbox):
    def __init__(self):
        super().__init__()
        self.transformations = {}

    def call(self, request, *, key=None):
        match request:
            case CreateObject(object_type="XSLT") | WriteSource(object_type="XSLT"):
                self.transformations[request.name] = getattr(request, "source", "")
                return request.result_type()
            case ReadSource(object_type="XSLT"):
                return SourceResult(source=self.transformations[request.name])
        result = super().call(request, key=key)
        if isinstance(request, SearchObject):
            own = (ObjectInfo(object_type="XSLT", name=name) for name in self.transformations)
            return result.model_copy(update={"objects": (*result.objects, *own)})
        return result


class Transformation(ObjectType):
    name = "XSLT"

    def lint_files(self, obj):
        return {}


def swap_strlen(node):
    if node.kind == "MethodName" and node.words == ("STRLEN",):
        yield Change.of(node, "numofchar")


class Stranger:
    @hookimpl
    def register_object_types(self):
        return [Transformation()]

    @hookimpl
    def register_systems(self):
        return [Provider("extended", "", lambda *_: SandboxWithTransformations)]

    @hookimpl
    def register_agents(self):
        return [Provider("transformer", "", lambda *_: ScriptedAgent(WRITES_A_TRANSFORMATION))]

    @hookimpl
    def register_mutators(self):
        return [Mutator("swap_strlen", "", swap_strlen)]


def test_an_object_type_and_an_agent_come_from_outside(t01, tmp_path):
    result = Runner(Plugins([Stranger()]), system="extended", out=tmp_path).run(t01, "transformer")
    assert (result.status, result.agent) == ("scored", "transformer")
    assert [ref.object_type for ref in RunFolder(result.run_dir).read_evidence().work.changed] == ["XSLT"]
    assert [path.read_text() for path in (result.run_dir / "sources").glob("to_xml.xslt.*")] == ["<tt/>"]


def test_without_its_handler_a_type_cannot_be_created(runner, t01):
    agent = ScriptedAgent(WRITES_A_TRANSFORMATION)
    runner.run(t01, agent)
    assert [result["field"] for result in agent.results] == ["object_type"] * 2


def test_a_mutator_comes_from_outside(fees, fees_reference):
    plugins = Plugins([Stranger()])
    assert changes_of(plugins.mutators["swap_strlen"], "DATA(size) = strlen( `a` ).") == [(1, "numofchar")]
    counting = fees_reference.edit("calls + 1", "calls + strlen( `a` )")
    task = fees.model_copy(update={"reference": counting.objects})
    assert "swap_strlen" in {mutant.mutator for mutant in check_task(task, plugins).mutants}


def test_a_test_of_a_check_cannot_pass_on_source_that_does_not_parse():
    with pytest.raises(ValueError, match="Line 2"):
        code_of("REPORT zexample.\nCOMIT WORK.")


RAISING_HOOK = "import abap_eval\n@abap_eval.hookimpl\ndef register_craft_checks(): 1 / 0"


@pytest.mark.parametrize("source", ["import sys\nsys.exit('no licence')", "import no_such_module", RAISING_HOOK])
def test_only_the_runs_that_needed_a_broken_plugin_lose_their_score(shell, t01_copy, tmp_path, monkeypatch, source):
    site = tmp_path / "site"
    (site / "broken-1.dist-info").mkdir(parents=True)
    (site / "broken-1.dist-info" / "METADATA").write_text("Name: broken\nVersion: 1\n")
    (site / "broken-1.dist-info" / "entry_points.txt").write_text("[abap_eval]\nbroken = broken_checks\n")
    (site / "broken_checks.py").write_text(source)
    monkeypatch.syspath_prepend(site)
    monkeypatch.delitem(sys.modules, "broken_checks", raising=False)
    settings = t01_copy / "task.yaml"
    settings.write_text(settings.read_text().replace("craft_checks:\n", "craft_checks:\n  - custom: licensed\n"))

    done = shell("run", t01_copy, "T08", "--agent", "oracle", "--json")

    lines = {line["task"]: line for line in map(json.loads, done.stdout.splitlines())}
    assert (done.returncode, lines["T01"]["score"], lines["T08"]["score"]) == (1, None, 100)
    assert "broken" in lines["T01"]["error"]
    assert "the plugin broken failed" in done.stderr


def test_a_plugin_that_raises_in_a_run_is_named(t01, tmp_path):
    class Crashing:
        @hookimpl
        def register_agents(self):
            return [Provider("crashing", "", lambda *_: self), Provider("unmade", "", lambda *_: 1 / 0)]

        def solve(self, assignment):
            raise KeyError("oops")

    runner = Runner(Plugins([Crashing()]), out=tmp_path)
    result = runner.run(t01, "crashing")
    assert (result.score, result.error.startswith("The plugin Crashing failed: KeyError")) == (None, True)
    with pytest.raises(InfrastructureError, match="The plugin Crashing failed: ZeroDivisionError"):
        runner.run(t01, "unmade")
    assert runner.run(t01, "null").score == 0


def test_a_name_that_two_plugins_register_belongs_to_neither(t01, tmp_path):
    class Rival:
        @hookimpl
        def register_craft_checks(self):
            return [CraftCheck(t01.craft_checks[0].name, "", lambda code: ())]

    result = Runner(Plugins([Rival()]), out=tmp_path).run(t01, "oracle")
    assert (result.score, "Plugins that failed: Rival" in result.error) == (None, True)


def test_the_example_plugin_costs_a_solution_its_points(t01, reference, tmp_path):
    runner = Runner(Plugins([abap_eval_no_commit]), out=tmp_path)
    task = t01.model_copy(update={"craft_checks": (CheckEntry(custom="no_commit"),)})
    committing = reference.with_tests(None).edit("  ENDMETHOD.", "    COMMIT WORK.\n  ENDMETHOD.")
    assert runner.run(task, committing).components["craft"] == 0


def test_the_custom_runner_prints_the_oracles_score(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    runpy.run_path(str(EXAMPLES / "custom_runner.py"), run_name="__main__")
    assert capsys.readouterr().out.endswith("T01: the oracle scores 100\n")
