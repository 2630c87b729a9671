import gc
import inspect
import json
import shutil
import tempfile
import weakref
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from abap_eval import ChatMessage, Plugins, Provider, RunFolder, ToolCall, find_runs, hookimpl, load_task
from abap_eval_reports.training import Environment, TrlAdapter
from abap_sandbox import Sandbox
from abap_system import InputError, SystemUnavailableError, fill_prefix

TOY = Path(__file__).parents[1] / "examples" / "training" / "toy"
SOURCE = (TOY / "reference" / "shipping.clas.abap").read_text("utf-8")
TESTS = (TOY / "reference" / "shipping.clas.testclasses.abap").read_text("utf-8")
REPORT = (TOY / "reference" / "report.md").read_text("utf-8")


class Moody(Sandbox):
    """What a source says decides how the system lets the agent down."""

    opened = weakref.WeakSet()

    def __init__(self):
        super().__init__()
        self.opened.add(self)

    def call(self, request, *, key=None):
        if "OUTAGE" in (source := getattr(request, "source", None) or ""):
            raise SystemUnavailableError("The server is gone.")
        return request.fail("unsupported", "No such thing here.") if "EXOTIC" in source else super().call(request)


class MoodyPlugin:
    @hookimpl
    def register_systems(self):
        return [Provider("moody", "", lambda *_: Moody)]


@pytest.fixture(scope="module")
def moody():
    return Environment(Plugins([MoodyPlugin()]), system="moody")


@pytest.fixture(scope="module")
def toy():
    return load_task(TOY)


@pytest.fixture(scope="module")
def template(plugins):
    return Environment(plugins)


@pytest.fixture
def environment(template):
    with template.clone() as environment:
        yield environment


def calls(prefix, source=SOURCE, tests=TESTS):
    target = {"object_type": "CLAS", "name": f"{prefix}SHIPPING"}
    yield "create_object", target
    yield "write_source", {**target, "source": fill_prefix(source, prefix)}
    if tests:
        yield "write_source", {**target, "source": fill_prefix(tests, prefix), "include": "testclasses"}


def play(environment, task, source=SOURCE, tests=TESTS):
    prefix = environment.reset(task, prefix="Z0SAME0_").prefix
    for tool, arguments in calls(prefix, source, tests):
        environment.call(tool, arguments)
    return environment.reward(fill_prefix(REPORT, prefix))


def test_an_episode_shows_prompt_and_tools_and_ends_with_the_score(environment):
    observation = environment.reset(TOY)
    assert [message["role"] for message in observation.messages] == ["system", "user"]
    assert f"{observation.prefix}SHIPPING" in observation.spec
    assert "write_source" in [tool["function"]["name"] for tool in environment.tools]
    for tool, arguments in calls(observation.prefix):
        assert environment.call(tool, json.dumps(arguments))["success"]
    assert not environment.done
    assert environment.reward(fill_prefix(REPORT, observation.prefix)) == 100
    assert environment.done
    assert environment.reward("another report") == 100
    assert environment.call("inactive_objects")["kind"] == "denied"


def test_steps_are_kept_as_a_run_where_asked(plugins, toy, tmp_path):
    with Environment(plugins, out=tmp_path, name="mine") as environment:
        prefix = environment.reset(toy).prefix
        for tool, arguments in calls(prefix):
            call = ToolCall(id="a", name=tool, arguments=json.dumps(arguments))
            (result,) = environment.step(ChatMessage(role="assistant", content="", reasoning="Hm.", tool_calls=(call,)))
            assert result["success"]
        assert environment.step(ChatMessage(role="assistant", content=fill_prefix(REPORT, prefix))) == []
        assert environment.reward() == 100
    (run,) = find_runs([tmp_path])
    assert run.read_result().agent == "mine"
    assert sum(getattr(event, "reasoning", None) == "Hm." for event in run.read_trajectory()) == 3


@pytest.mark.parametrize("arguments", ['{"query": ', "[" * 100_000, "[1]", {"query": 5}, {"self": 1}])
def test_a_malformed_call_is_answered(environment, toy, arguments):
    environment.reset(toy)
    assert environment.call("search_object", arguments)["kind"] == "invalid_argument"
    assert environment.reward() == 0


def test_tidy_wrong_code_pays_less_with_the_scaled_reward(plugins, environment, toy):
    wrong = SOURCE.replace("amount < free_from", "amount <> free_from")
    assert play(environment, toy, wrong, None) == 75
    with Environment(plugins, reward="scaled") as scaled:
        assert play(scaled, toy, wrong, None) == 30 + 45 * 3 / 4
        assert play(scaled, toy, SOURCE, None) == 85


@pytest.mark.parametrize(("word", "status"), [("OUTAGE", "infra_error"), ("EXOTIC", "unsupported")])
def test_no_reward_without_a_score(moody, toy, word, status):
    with moody.clone() as environment:
        assert play(environment, toy, f"* {word}\n{SOURCE}", None) is None
        assert environment.result.status == status
        assert play(environment, toy) == 100


def test_a_failed_set_up_ends_the_episode(environment, toy):
    environment.reset(toy.model_copy(update={"seed_data": {"NO_SUCH_TABLE": ({"a": "1"},)}}))
    assert environment.done
    assert environment.reward() is None


def test_many_episodes_at_once_do_not_meet(template, toy):
    sources = [SOURCE, SOURCE.replace("amount < free_from", "amount <> free_from")] * 2
    environments = [template.clone() for _ in sources]
    for environment, source in zip(environments, sources, strict=True):
        environment.reset(toy, prefix="Z0SAME0_")
        for tool, arguments in calls("Z0SAME0_", source, None):
            assert environment.call(tool, arguments)["success"]
    with ThreadPoolExecutor(2) as pool:
        rewards = pool.map(lambda environment: environment.reward(fill_prefix(REPORT, "Z0SAME0_")), environments)
        assert list(rewards) == [85, 75, 85, 75]


@pytest.mark.parametrize("episodes", [12, pytest.param(3000, marks=pytest.mark.slow)])
def test_episodes_leave_nothing_behind(toy, tmp_path, monkeypatch, episodes):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    template = Environment(Plugins([MoodyPlugin()]), system="moody")
    for number in range(episodes):
        environment = template.clone()
        environment.reset(toy)
        [environment.reward, environment.close, lambda: None][number % 3]()
    del environment
    gc.collect()
    assert not Moody.opened
    assert [list(folder.iterdir()) for folder in tmp_path.glob("*/*")] == [[]]
    del template
    gc.collect()
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"split": "eval"}, "is an eval task"),
        ({"origin": "t01"}, "is a variant of an eval task"),
        ({"origin": "nowhere"}, "is a variant of an unknown task"),
        ({"id": "T02"}, "the id of an eval task"),
    ],
)
def test_eval_tasks_are_refused_unless_asked_for(plugins, environment, toy, changes, said):
    task = toy.model_copy(update=changes)
    with pytest.raises(InputError, match=said):
        environment.reset(task)
    with Environment(plugins, allow_eval=True) as lenient:
        assert lenient.reset(task).spec


@pytest.mark.parametrize("part", ["spec", "reference", "hidden_tests"])
def test_a_relabelled_eval_task_is_refused(environment, toy, t01, part):
    borrowed = t01.spec.upper().replace("\n", "\r\n\r\n") if part == "spec" else getattr(t01, part)
    with pytest.raises(InputError, match="spec, reference or hidden tests of an eval task"):
        environment.reset(toy.model_copy(update={part: borrowed}))


def test_origins_are_followed_to_their_root(plugins, toy, tmp_path):
    for name, origin in [("first", "T03"), ("clean", "null"), ("ring", "ring")]:
        settings = shutil.copytree(TOY, tmp_path / name) / "task.yaml"
        settings.write_text(settings.read_text("utf-8").replace("id: toy", f"id: {name}\norigin: {origin}"), "utf-8")
    with Environment(plugins, tasks=[tmp_path]) as environment:
        assert environment.reset(toy.model_copy(update={"origin": "clean"})).spec
        assert environment.reset("ring").spec
        with pytest.raises(InputError, match="a variant of an eval task"):
            environment.reset(toy.model_copy(update={"origin": "first"}))


def test_wrong_use_is_named(plugins, environment, toy):
    with pytest.raises(RuntimeError, match="reset"):
        environment.reward()
    with pytest.raises(InputError, match="is no prefix"):
        environment.reset(toy, prefix="ZCL_")
    with pytest.raises(InputError, match="score, scaled"):
        Environment(plugins, reward="best")
    with pytest.raises(InputError, match="no tool 'delete'"):
        TrlAdapter([toy], environment, tools=["delete"])
    with pytest.raises(InputError, match="is an eval task"):
        TrlAdapter(["T01"], environment)


def rollouts(adapter, row, sources):
    """As GRPOTrainer drives them."""
    environments = [adapter.environment_factory() for _ in sources]
    for environment, source in zip(environments, sources, strict=True):
        assert environment.reset(**row) is None
        for tool, arguments in calls(row["prefix"], source, None) if source else ():
            assert "success" in json.loads(getattr(environment, tool)(**arguments))
    report = {"role": "assistant", "content": fill_prefix(REPORT, row["prefix"])}
    return environments, [[report]] * len(sources)


def test_the_adapter_has_the_tools_as_its_only_public_methods(environment, toy):
    environment.reset(toy)
    schemas = {tool["function"]["name"]: tool["function"]["parameters"] for tool in environment.tools}
    with TrlAdapter([TOY], environment) as adapter:
        rollout = adapter.environment_factory()
        public = [name for name, _ in inspect.getmembers(type(rollout), inspect.isfunction) if name[0] != "_"]
    assert set(public) == {*schemas, "reset"}
    for name, schema in schemas.items():
        parameters = inspect.signature(getattr(rollout, name)).parameters
        assert list(parameters) == list(schema["properties"])
        assert [p.name for p in parameters.values() if p.default is p.empty] == schema.get("required", [])
        assert all(f"\n    {parameter}: " in getattr(rollout, name).__doc__ for parameter in parameters)


def test_no_score_never_ranks_above_a_low_score_in_trl(moody, toy):
    with TrlAdapter([toy, toy.model_copy(update={"id": "twin"})], moody) as adapter:
        first = rollouts(adapter, adapter.rows[0], [SOURCE, f"* EXOTIC\n{SOURCE}", None])
        second = rollouts(adapter, adapter.rows[1], [f"* OUTAGE\n{SOURCE}", None])
        rewards = adapter.reward(environments=first[0] + second[0], completions=first[1] + second[1], prompts=[])
    assert rewards == [85, 0, 0, None, None]


def test_a_rollout_that_was_cut_off_has_no_report(plugins, toy, tmp_path):
    with TrlAdapter([toy], Environment(plugins, out=tmp_path)) as adapter:
        environments, [[report]] = rollouts(adapter, adapter.rows[0], [SOURCE])
        assert adapter.reward([[{**report, "tool_calls": [{}]}]], environments) == [80]
    assert [RunFolder(path).is_finished for path in tmp_path.glob("*/*")] == [True]


@pytest.mark.parametrize(("reply", "reward"), [("<think>{}</think>", 0), ("<think>Hm.</think>{}", 100)])
def test_thinking_is_no_part_of_the_report(environment, toy, reply, reward):
    environment.reset(toy.model_copy(update={"expected_outcome": "stop", "expected_gap": ("currency",)}))
    assert environment.reward(reply.format("Which currency do the amounts have? I cannot go on without it.")) == reward
