import pytest

from abap_eval import Plugins, Provider, RunFolder, Runner, ToolUse, hookimpl
from abap_sandbox import Sandbox
from abap_system import CreateObject, RunAtc, SearchObject, SystemInfo, WriteSource

CLASS = {"object_type": "CLAS", "name": "{{P}}IBAN_VALIDATOR"}
STRANGER = "Z123ABC_SECRET"


class SharedSystem(Sandbox):
    """One sandbox for all runs, as an SAP system is. `fault` may answer a call in the system's place."""

    info = SystemInfo(name="shared", version="1", shared=True)
    fault = staticmethod(lambda request: None)

    def call(self, request, *, key=None):
        return self.fault(request) or super().call(request, key=key)

    def close(self):
        pass

    @hookimpl
    def register_systems(self):
        return [Provider("shared", "", lambda *_: lambda: self)]


@pytest.fixture
def shared():
    system = SharedSystem()
    assert system.call(CreateObject(object_type="CLAS", name=STRANGER)).success
    return system


@pytest.fixture
def shared_runner(shared, tmp_path):
    return Runner(Plugins([shared]), system="shared", out=tmp_path)


@pytest.mark.parametrize(
    ("tool", "arguments", "field", "rule"),
    [
        ("read_source", {"object_type": "CLAS"}, "name", "is required"),
        ("read_source", {**CLASS, "include": "tests"}, "include", "'testclasses'"),
        ("read_source", {"object_type": "CLAS", "nmae": "X"}, "nmae", "is not an argument"),
        ("read_source", {**CLASS, "name": "a b"}, "name", "must match pattern"),
        ("read_source", "{not json", "arguments", "must be a JSON object"),
        ("create_object", {**CLASS, "object_type": "BDEF"}, "object_type", "must be one of"),
        ("search_object", {"query": "Z*", "max_results": 0}, "max_results", "greater than or equal to 1"),
        ("activate", {"objects": [{"object_type": "CLAS"}]}, "objects.0.name", "is required"),
    ],
)
def test_an_invalid_argument_comes_back_with_field_and_rule(runner, t01, script, tool, arguments, field, rule):
    agent = script((tool, arguments))
    assert runner.run(t01, agent).status == "scored"
    (result,) = agent.results
    assert (result["success"], result["kind"], result["field"]) == (False, "invalid_argument", field)
    assert rule in result["rule"]


@pytest.mark.parametrize(
    "step",
    [
        ("delete_object", CLASS),
        ("create_object", {"object_type": "CLAS", "name": "ZCL_MINE"}),
        ("write_source", {"object_type": "CLAS", "name": "CL_ABAP_UNIT_ASSERT", "source": ""}),
        ("activate", {"objects": [CLASS, {"object_type": "CLAS", "name": STRANGER}]}),
    ],
)
def test_what_is_not_allowed_never_reaches_the_system(runner, t01, script, step):
    agent = script(step)
    events = RunFolder(runner.run(t01, agent).run_dir).read_trajectory()
    assert agent.results[0]["kind"] == "denied"
    assert [event.raw_result for event in events if isinstance(event, ToolUse)] == [None]


def test_the_tools_are_shut_while_the_hidden_tests_are_in_the_system(shared, shared_runner, t01, reference):
    late = []
    with shared_runner.start(t01, "late") as run:
        assignment = run.set_up()
        report = reference.with_tests(None).solve(assignment)
        search = SearchObject(query="Z*")
        shared.fault = lambda r: late.append(assignment.tools.call(search)) if isinstance(r, RunAtc) else None
        assert run.finish(report).score == 85
    assert [result.kind for result in late] == ["denied"]


def test_tool_calls_are_a_hard_limit(runner, t01, script):
    agent = script(*[("inactive_objects", {})] * t01.budget.max_tool_calls, ("create_object", CLASS))
    result = runner.run(t01, agent)
    assert (agent.results[-2]["success"], agent.results[-1]["kind"]) == (True, "denied")
    assert RunFolder(result.run_dir).read_evidence().work.inactive == ()


def test_no_tool_reaches_the_hidden_tests_or_the_reference(runner, t01, script):
    agent = script(
        ("search_object", {"query": "Z*"}), ("where_used", {"object_type": "INTF", "name": "{{P}}IBAN_CHECK"})
    )
    result = runner.run(t01, agent)
    assert [found["name"] for found in agent.results[0]["objects"]] == [f"{result.prefix}IBAN_CHECK"]
    assert agent.results[1]["usages"] == []


def test_other_runs_are_hidden_from_the_agent_and_kept_in_the_log(shared_runner, t01, script):
    read = ("read_source", {"object_type": "CLAS", "name": STRANGER})
    agent = script(("search_object", {"query": "Z*"}), ("inactive_objects", {}), read)
    events = RunFolder(shared_runner.run(t01, agent).run_dir).read_trajectory()
    assert STRANGER not in str(agent.results[:2])
    assert agent.results[2]["kind"] == "not_found"
    assert STRANGER in str(next(event for event in events if isinstance(event, ToolUse)).raw_result)


def test_a_shared_system_gives_the_same_scores_and_keeps_only_what_is_not_ours(
    shared, shared_runner, runner, t01, draft_of
):
    flawed = draft_of(t01.folder / "samples" / "flawed")
    assert shared_runner.run(t01, flawed).components == runner.run(t01, flawed).components
    assert [found.name for found in shared.call(SearchObject(query="Z*")).objects] == [STRANGER]


def test_a_bare_save_failure_gets_a_hint_from_the_parser(shared, shared_runner, t01, script):
    error = "An error occurred during the save operation"
    shared.fault = lambda r: (
        r.fail("rejected", error) if isinstance(r, WriteSource) and r.object_type == "CLAS" else None
    )
    write = (
        "write_source",
        {
            **CLASS,
            "source": "CLASS c DEFINITION.\nPUBLIC SECTION.\nMETHODS run IMPORTING iv TYPE c LENGTH 4.\nENDCLASS.",
        },
    )
    agent = script(
        ("create_object", CLASS), write, ("write_source", {**CLASS, "source": "CLASS c DEFINITION. ENDCLASS."})
    )
    events = RunFolder(shared_runner.run(t01, agent).run_dir).read_trajectory()
    hint = agent.results[1]["syntaxCheck"]
    assert (hint["source"], [message["line"] for message in hint["messages"]]) == ("abaplint", [3])
    assert "syntaxCheck" not in agent.results[2]
    assert not any("syntaxCheck" in event.raw_result for event in events if isinstance(event, ToolUse))


def test_a_system_that_fails_the_agents_write_gives_no_score(shared, shared_runner, t01):
    shared.fault = lambda r: (
        r.fail("timeout", "no answer") if isinstance(r, WriteSource) and r.object_type == "CLAS" else None
    )
    result = shared_runner.run(t01, "oracle")
    assert (result.status, result.score) == ("infra_error", None)


def test_what_cannot_be_deleted_marks_the_run_dirty(shared, shared_runner, t01):
    shared.teardown = lambda prefix: [t01.with_prefix(prefix).seed[0].ref]
    result = shared_runner.run(t01, "null")
    assert (result.score, result.dirty, result.leftovers) == (0, True, (f"INTF {result.prefix}IBAN_CHECK",))
