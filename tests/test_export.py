import json
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import jinja2
import pytest

from abap_eval import ChatMessage, Note, Runner, ToolCall, ToolVariant, find_tasks, load_task
from abap_eval_agents import LlmAgent, LlmOptions
from abap_system import Toolbox, fill_prefix

TOY = Path(__file__).parents[1] / "examples" / "training" / "toy"
SOURCE = (TOY / "reference" / "shipping.clas.abap").read_text("utf-8")
WRONG = SOURCE.replace("amount < free_from", "amount <> free_from")
REPORT = (TOY / "reference" / "report.md").read_text("utf-8")
TEMPLATE = """{% for tool in tools %}<tool>{{ tool.function | tojson }}</tool>
{% endfor %}{% for message in messages %}<{{ message.role }}>{{ message.content }}
{% for call in message.tool_calls | default([]) %}<call {{ call.id }} {{ call.function.name }}
{%- for name, value in call.function.arguments.items() %}\t{{ name }}={{ value | tojson }}{% endfor %}
{% endfor %}{% if message.role == "tool" %}<answers {{ message.tool_call_id }}>
{% endif %}{% endfor %}"""


@dataclass
class Talker:
    """Logs its turns as a chat model does. It gives each call the same id, and writes the prefix in lower case."""

    source: str = SOURCE
    reasoning: str | None = None
    slips: bool = False
    flag: str | None = None
    report: str = REPORT

    def solve(self, assignment):
        def turn(*calls, content=""):
            made = tuple(ToolCall(id="same", name=name, arguments=arguments) for name, arguments in calls)
            assignment.say(ChatMessage(role="assistant", content=content, reasoning=self.reasoning, tool_calls=made))
            for call in made:
                assignment.tools.invoke(call)

        target = {"object_type": "CLAS", "name": f"{assignment.prefix}SHIPPING"}
        if self.slips:
            turn(("create_object", '{"name": '), ("get_source", target), ("search_object", {"max_results": 10**30}))
            turn()
            assignment.say(ChatMessage(role="user", content="Go on."))
        if self.flag:
            assignment.trajectory.add(Note(kind=self.flag, text=""))
        source = fill_prefix(self.source, assignment.prefix.lower())
        words = "<think>Inline.</think>\nNow write_source: größer\u2028\ud83d"
        turn(("create_object", target), ("write_source", {**target, "source": source}), content=words)
        turn(content=(report := fill_prefix(self.report, assignment.prefix)))
        return report


@pytest.fixture(scope="module")
def stock(plugins, tmp_path_factory, t01):
    """Runs by name."""
    toy, out = load_task(TOY), tmp_path_factory.mktemp("stock")
    runner, varied = Runner(plugins, out=out), Runner(plugins, out=out, options={"tool_seed": 1})
    stop = toy.model_copy(update={"id": "ask", "expected_outcome": "stop", "expected_gap": ("currency",)})

    class Asker:
        def solve(self, assignment):
            return "Which currency do the amounts have? I cannot go on without it."

    runs = {
        "oracle": runner.run(toy, "oracle"),
        "oracle again": runner.run(toy, "oracle"),
        "oracle varied": varied.run(toy, "oracle"),
        "null": runner.run(toy, "null"),
        "talker": runner.run(toy, Talker(reasoning="First create_object.")),
        "slips": runner.run(toy, Talker(slips=True)),
        "wrong": runner.run(toy, Talker(WRONG)),
        "silent": runner.run(toy, Talker(report="")),
        "cut": runner.run(toy, Talker(flag="context_cut")),
        "stop": runner.run(stop, Asker()),
        "eval": runner.run(t01, "null"),
        "relabelled": runner.run(t01.model_copy(update={"id": "mine", "split": "train"}), "null"),
    }
    return {name: result.run_dir for name, result in runs.items()}


@pytest.fixture
def runs(stock, tmp_path):
    """Copies a run into the folder that `export` reads, with changes to its result."""

    def add(name, traits=None, task_changes=None, **changes):
        folder = shutil.copytree(stock[name], tmp_path / "runs" / f"{len(list(tmp_path.glob('runs/*')))}")
        edit(
            folder / "result.json", lambda result: result.update(changes) or result["task_traits"].update(traits or {})
        )
        edit(folder / "evidence.json", lambda evidence: evidence["task"].update(traits or {}, **task_changes or {}))
        return folder

    return add


def edit(path, change):
    content = json.loads(path.read_bytes())
    change(content)
    path.write_text(json.dumps(content), "utf-8")


@pytest.fixture
def export(shell, tmp_path):
    """Gives the rows, and what was said on standard error."""

    def run(kind, *flags, status=0):
        done = shell("export", kind, tmp_path / "runs", *flags)
        assert done.returncode == status, done.stderr
        rows = [json.loads(line) for line in done.stdout.splitlines()]
        for row in rows:
            for column in {"messages", "chosen", "rejected"} & row.keys():
                assert_well_formed(row[column])
        return rows, done.stderr

    return run


def calls_in(messages):
    return [call["function"] for message in messages for call in message.get("tool_calls", ())]


def assert_well_formed(messages):
    awaited, ids = [], []
    for message in messages:
        assert isinstance(message["content"], str)
        if message["role"] == "tool":
            assert (message["tool_call_id"], message["name"]) == awaited.pop(0)
            continue
        assert not awaited
        awaited = [(call["id"], call["function"]["name"]) for call in message.get("tool_calls", ())]
        ids += [call_id for call_id, _ in awaited]
    assert len(set(ids)) == len(ids)
    assert all(isinstance(call["arguments"], dict) for call in calls_in(messages))
    assert messages[-1]["role"] == "assistant"
    assert not awaited


def test_tool_calls_come_through_a_chat_template(runs, export):
    events = [json.loads(line) for line in (runs("oracle") / "trajectory.jsonl").read_bytes().splitlines()]
    [row], said = export("sft")
    text = jinja2.Template(TEMPLATE, undefined=jinja2.StrictUndefined).render(row)
    rendered = [line.split("\t") for line in text.splitlines() if line.startswith("<call ")]
    read_back = [
        (head.split()[2], {name: json.loads(value) for name, value in (part.split("=", 1) for part in parts)})
        for head, *parts in rendered
    ]
    assert read_back == [(e["call"]["name"], e["call"]["arguments"]) for e in events if e["type"] == "tool"]
    assert len(read_back) == text.count("<answers ") == 4
    assert [tool["function"] for tool in row["tools"]] == events[0]["tools"]
    assert row["messages"][-1]["content"] == fill_prefix(REPORT, events[0]["prefix"])
    assert (row["format_version"], row["task"], row["agent"], row["score"]) == (1, "toy", "oracle", 100)
    assert said == "Exported 1 row from 1 run, and left out 0.\n"


def test_only_successful_runs_are_examples(runs, export):
    for name in ("oracle", "null", "talker", "wrong", "silent", "cut", "stop"):
        runs(name)
    runs("slips", status="unsupported", score=None)
    rows, said = export("sft")
    assert sorted((row["task"], row["score"]) for row in rows) == [("ask", 100), ("toy", 85), ("toy", 100)]
    for cause in ("2 left out: the task is not solved", "has no report", "context was cut", "has no score"):
        assert cause in said
    assert sorted(row["score"] for row in export("sft", "--min-score", 75)[0]) == [75, 85, 100, 100]
    assert [row["score"] for row in export("sft", "--min-score", 85.5)[0]] == [100, 100]
    assert [row["score"] for row in export("sft", "--min-score", 0, "--best", 1)[0]] == [100, 100]


def test_prefix_tool_names_and_times_make_no_new_example(runs, export):
    for name in ("oracle", "oracle again", "oracle varied"):
        runs(name)
    rows, said = export("sft")
    assert len(rows) == 1
    assert "2 left out: the run is a duplicate" in said
    assert len(export("sft", "--keep-duplicates")[0]) == 3


def test_slips_are_not_taught_but_are_rewarded_as_they_were(runs, export):
    runs("slips")
    [taught], _ = export("sft")
    assert [message["role"] for message in taught["messages"]][2:] == ["assistant", "tool", "tool", "assistant"]
    [rewarded], _ = export("rl", "--tool-seed", 1)
    calls = calls_in(rewarded["messages"])
    assert [call["name"] for call in calls[:3]] == ["create_object", "get_source", "search_object"]
    assert calls[0]["arguments"] == calls[2]["arguments"] == {}
    assert {"role": "user", "content": "Go on."} in rewarded["messages"]


def test_a_model_s_answer_to_a_question_is_an_example(plugins, model_server, export, tmp_path):
    question = tmp_path / "question.json"
    question.write_text(
        '{"prompt": "Is any object inactive?", "success": {"type": "substring_any", "needles": ["No"]}}'
    )
    [task] = find_tasks([str(question)], [])
    model_server.replies += [
        {"content": None, "tool_calls": [{"function": {"name": "inactive_objects", "arguments": "{"}}]},
        {"content": None, "tool_calls": [{"function": {"name": "inactive_objects", "arguments": "{}"}}]},
        {"content": "<tool_call>"},
        {"content": "The list is empty.</think>No, none."},
    ]
    agent = LlmAgent(LlmOptions(model="scripted", base_url=model_server.url))
    Runner(plugins, out=tmp_path / "runs").run(task.model_copy(update={"split": "train"}), agent)
    [row], _ = export("sft")
    assert calls_in(row["messages"]) == [{"name": "inactive_objects", "arguments": {}}]
    assert row["messages"][4:] == [
        {"role": "assistant", "content": "No, none.", "reasoning_content": "The list is empty."}
    ]
    assert row["tools"] == model_server.requests[0]["tools"]


def test_reasoning_is_kept_or_not(runs, export):
    runs("talker"), runs("wrong")
    rows, _ = export("rl")
    assert [row["messages"][2]["reasoning_content"] for row in rows] == ["First create_object.", "Inline."]
    assert rows[0]["messages"][-1]["reasoning_content"] == "First create_object."
    assert rows[0]["messages"][2]["content"] == "Now write_source: größer\u2028?"
    text = json.dumps(export("rl", "--no-reasoning")[0])
    assert not any(word in text for word in ("reasoning_content", "First create", "Inline.", "<think>"))


@pytest.mark.parametrize("name", ["talker", "oracle varied"])
def test_tool_names_vary_with_the_seed_and_stay_consistent(runs, export, name):
    runs(name)
    [one], [again], [other], [plain] = (
        export("sft", *flags)[0] for flags in [("--tool-seed", n) for n in "112"] + [()]
    )
    assert one == again
    assert one["tools"] != other["tools"] != plain["tools"] != one["tools"]
    variant, generic = ToolVariant(int(one["tool_variant"])), Toolbox()
    assert [tool["function"]["name"] for tool in one["tools"]] == [variant.schema(s).name for s in generic.schemas()]
    for call in calls_in(one["messages"]):
        original = variant.generic_call(ToolCall(id="", **call), generic.schemas())
        assert generic.parse(original.name, original.arguments).tool in ("create_object", "write_source", "activate")
    assert not any(word in json.dumps([one["messages"], one["tools"]]) for word in ("write_source", "create_object"))


def test_a_syntax_hint_keeps_its_origin(runs, export):
    trajectory = runs("oracle") / "trajectory.jsonl"
    hint = '"syntaxCheck": {"source": "abaplint", "messages": []}, "saved"'
    trajectory.write_text(trajectory.read_text("utf-8").replace('"saved"', hint, 1), "utf-8")
    [row], _ = export("sft", "--tool-seed", 3)
    assert json.loads(row["messages"][5]["content"])["syntaxCheck"]["source"] == row["hint_sources"] == "abaplint"


def test_rewards_come_with_their_components(runs, export):
    for name in ("null", "wrong", "stop"):
        runs(name)
    runs("oracle", status="infra_error", score=None)
    rows, _ = export("rl")
    assert [(row["reward"], row["components"]["correctness"]) for row in rows] == [(100, None), (75, 30), (0, 0)]
    assert [row["reward"] for row in export("rl", "--reward", "scaled")[0]] == [100, 63.75, 0]


def test_a_pair_shares_prompt_prefix_and_tools(runs, export):
    best, worst = runs("oracle varied"), runs("wrong")
    runs("talker"), runs("stop"), runs("null", task_digest="another version")
    runs("silent", scoring_digest="other weights", score=1)
    [pair], said = export("rl", "--pairs")
    prefix, other = (json.loads((folder / "result.json").read_bytes())["prefix"] for folder in (best, worst))
    assert (pair["chosen_reward"], pair["rejected_reward"]) == (100, 75)
    assert [message["role"] for message in pair["prompt"]] == ["system", "user"]
    assert prefix in pair["prompt"][0]["content"]
    assert other not in json.dumps(pair).upper()
    assert f"CLASS {prefix.lower()}shipping" in json.dumps(pair["rejected"])
    offered = {tool["function"]["name"] for tool in pair["tools"]}
    assert "write_source" not in offered
    assert {call["name"] for call in calls_in(pair["chosen"] + pair["rejected"])} <= offered
    assert "4 left out: no run with the same prompt" in said
    assert export("rl", "--pairs", "--min-gap", 26)[0] == []


def test_equal_rewards_make_no_pair(runs, export):
    runs("talker"), runs("slips")
    assert export("rl", "--pairs")[0] == []


@pytest.mark.parametrize("kind", ["sft", "rl"])
def test_eval_tasks_and_their_variants_are_refused(runs, export, kind):
    def variant(name, origin, **traits):
        runs("oracle", traits={"origin": origin, **traits}, task=name, task_changes={"id": name})

    variant("of-suite", "T03")
    variant("of-variant", "of-suite")
    variant("of-own", "zown")
    variant("zown", None, split="eval")
    variant("of-unknown", "gone")
    variant("t02", None)
    variant("of-train", "toy")
    runs("oracle"), runs("eval")
    rows, said = export(kind)
    assert sorted(row["task"] for row in rows) == ["of-train", "toy"]
    assert "left out 7" in said
    for cause in (
        "2 left out: the task is an eval",
        "3 left out: the task is a variant of an eval",
        "unknown",
        "the id",
    ):
        assert cause in said


def test_an_eval_task_is_known_by_its_content(runs, export, tmp_path):
    runs("relabelled"), runs("oracle")
    assert [row["task"] for row in export("rl")[0]] == ["toy"]
    settings = shutil.copytree(TOY, tmp_path / "mine" / "held") / "task.yaml"
    settings.write_text(settings.read_text("utf-8").replace("toy", "held").replace("train", "eval"), "utf-8")
    rows, said = export("rl", "--tasks", tmp_path / "mine")
    assert not rows
    assert "2 left out: the task is marked train, with the spec" in said


def test_one_marked_run_makes_a_model_reference_only(runs, export):
    runs("oracle", model="Big"), runs("talker", model="small"), runs("wrong", model="third")
    runs("eval", model="big", reference_only=True, status="infra_error", score=None)
    rows, said = export("rl", "--reference-only", "third", "--reference-only", "typo")
    assert [row["model"] for row in rows] == ["small"]
    assert "2 left out: the model is reference-only" in said
    assert "typo matches no run" in said


def test_a_new_shape_of_row_never_comes_late(runs, export):
    for name in "abc":
        runs("stop", task=name, task_changes={"id": name})
    runs("oracle")
    assert [row["task"] for row in export("rl")[0]] == ["a", "toy", "b", "c"]


@pytest.mark.parametrize(
    ("file", "content"),
    [("trajectory.jsonl", ""), ("trajectory.jsonl", '{"type": "st'), ("evidence.json", "[]"), ("result.json", "{")],
)
def test_a_damaged_run_is_named_and_skipped(runs, export, file, content):
    damaged = runs("oracle") / file
    damaged.write_text(content, "utf-8")
    runs("talker")
    rows, said = export("sft")
    assert [row["score"] for row in rows] == [85]
    assert str(damaged) in said


def test_the_file_appears_whole_or_not_at_all(runs, export, tmp_path):
    out = tmp_path / "data" / "sft.jsonl"
    folder = runs("oracle")
    assert export("sft", "--out", out)[0] == []
    written = out.read_bytes()
    assert [json.loads(written)] == export("sft")[0]
    shutil.rmtree(folder)
    assert "no finished run" in export("sft", "--out", out, status=2)[1]
    assert [path.read_bytes() for path in out.parent.iterdir()] == [written]
    assert "cannot be written" in export("sft", "--out", out.parent, status=2)[1]
    assert "an option of export rl" in export("sft", "--pairs", status=2)[1]


@pytest.mark.slow
def test_a_closed_pipe_is_quiet(runs, tmp_path):
    runs("oracle")
    line = [sys.executable, "-m", "abap_eval", "export", "sft", tmp_path / "runs"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
