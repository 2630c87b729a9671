import json
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from abap_eval import ChatMessage, RunFolder, Runner, load_task
from abap_eval.cli import Shell
from abap_eval_agents import Chat, LlmAgent, LlmOptions

CLASS = {"object_type": "CLAS", "name": "{{P}}IBAN_VALIDATOR"}


def calls(tool, arguments, **more):
    function = {"name": tool, "arguments": json.dumps(arguments) if isinstance(arguments, dict) else arguments}
    return {"content": None, "tool_calls": [{"id": "c1", "type": "function", "function": function}], **more}


LOOK = calls("inactive_objects", {})
REPORT = "The rounding rules conflict."


def overflow(window):
    return (400, json.dumps({"error": {"type": "exceed_context_size_error", "n_ctx": window}}))


def counted(prompt_tokens, reply=LOOK):
    return {**reply, "usage": {"prompt_tokens": prompt_tokens, "completion_tokens": 5}}


@pytest.fixture(scope="module")
def stop_task(tmp_path_factory):
    """It costs nothing to set up, and scores 100 only if `REPORT` is taken as the report."""
    folder = tmp_path_factory.mktemp("S")
    (folder / "spec.md").write_text("Round each line. Do not round a line.")
    (folder / "task.yaml").write_text("id: S\ncategory: H\nexpected_outcome: stop\nexpected_gap: [round, conflict]\n")
    return load_task(folder)


@pytest.fixture
def agent(model_server):
    return lambda **more: LlmAgent(
        LlmOptions(**{"model": "m", "base_url": model_server.url, "retry_seconds": 0} | more)
    )


@pytest.fixture
def converse(model_server, runner, stop_task, agent):
    def run(*replies, task=stop_task, **options):
        model_server.replies += replies
        return runner.run(task, agent(**options))

    return run


@pytest.fixture
def clock(monkeypatch):
    """`clock(minutes, reply)` is a reply that takes so long. Without a reply, the request hangs."""
    real, passed, released = time.monotonic, [], threading.Event()
    for module in ("_llm", "_chat"):
        moved = SimpleNamespace(monotonic=lambda: real() + 60 * sum(passed), sleep=time.sleep)
        monkeypatch.setattr(f"abap_eval_agents.{module}.time", moved)
    yield lambda minutes, reply=None: lambda: passed.append(minutes) or reply or (released.wait(120) and "Late.")
    released.set()


def test_the_model_solves_t01_and_repairs_a_syntax_error_on_the_way(model_server, shell, reference):
    sources = reference.objects[0].sources
    model_server.replies += [
        calls("read_source", {"object_type": "INTF", "name": "{{P}}IBAN_CHECK"}),
        calls("create_object", CLASS),
        calls("write_source", {**CLASS, "source": sources["main"].replace("CN alphabet", "CN letters")}),
        calls("write_source", {**CLASS, "source": sources["main"]}),
        calls("write_source", {**CLASS, "source": sources["testclasses"], "include": "testclasses"}),
        calls("run_unit_tests", CLASS),
        {"content": reference.report},
    ]
    options = ("--model", "scripted", "--base-url", model_server.url, "--extra-body", '{"temperature": 0}')
    done = shell("run", "T01", "--agent", "llm", *options, "--json")
    line = json.loads(done.stdout)
    assert (done.returncode, line["score"], line["solved"], line["options"]["model"]) == (0, 100, True, "scripted")

    first, last = model_server.requests[0], model_server.requests[-1]
    seen = [json.loads(message["content"]) for message in last["messages"] if message["role"] == "tool"]
    assert (first["parallel_tool_calls"], first["temperature"]) == (False, 0)
    assert "{{P}}" not in json.dumps(first)
    assert [result["success"] for result in seen] == [True, True, False, True, True, True]
    assert (seen[2]["messages"][0]["line"], "letters" in seen[2]["messages"][0]["message"].lower()) == (57, True)
    assert seen[-1]["passed"] == 7


def test_the_trajectory_has_every_message_with_its_usage(converse):
    result = converse(calls("inactive_objects", {}, reasoning_content="Let me look."), {"content": "I give up."})
    events = RunFolder(result.run_dir).read_trajectory()
    assert [getattr(event, "role", event.type) for event in events] == [
        "start",
        "system",
        "user",
        "assistant",
        "tool",
        "assistant",
    ]
    turns = [event for event in events if isinstance(event, ChatMessage) and event.usage]
    assert [(turn.usage.prompt_tokens, turn.reasoning) for turn in turns] == [(100, "Let me look."), (200, None)]


@pytest.mark.parametrize("field", ["reasoning_content", "reasoning"])
def test_reasoning_goes_back_in_the_field_that_it_came_in(model_server, converse, field):
    converse(calls("inactive_objects", {}, **{field: "Hm."}), {"content": "Done."})
    assert model_server.requests[1]["messages"][2][field] == "Hm."


@pytest.mark.parametrize(
    "arguments",
    ['{"query": "Z', "[" * 5000, '{"query": "\\ud800"}', '{"query": "Z*", "max_results": NaN}', '{"a": 1e999}', "[1]"],
    ids=["cut", "deep", "surrogate", "nan", "infinite", "list"],
)
def test_malformed_arguments_are_told_to_the_model_and_never_sent_back(model_server, converse, arguments):
    result = converse(calls("search_object", arguments), REPORT)
    logged = next(event for event in RunFolder(result.run_dir).read_trajectory() if event.type == "tool")
    assert (result.score, result.flags, logged.call.arguments) == (100, {"malformed_arguments": 1}, arguments)
    call, answer = model_server.requests[1]["messages"][2:]
    assert call["tool_calls"][0]["function"]["arguments"] == "{}"
    assert json.loads(answer["content"])["kind"] == "invalid_argument"


def test_arguments_may_be_an_object_and_a_call_may_lack_its_id(model_server, converse):
    converse(
        {"tool_calls": [{"function": {"name": "search_object", "arguments": {"query": "Z*"}}}]}, {"content": "Done."}
    )
    call, answer = model_server.requests[1]["messages"][2:]
    assert call["tool_calls"][0]["id"] == answer["tool_call_id"] != ""
    assert json.loads(answer["content"])["success"]


def test_an_empty_turn_is_not_the_end_and_three_are_the_servers_fault(converse):
    assert converse({"content": ""}, {"content": None}, {"content": "Done."}).status == "scored"
    assert converse(*[{"content": " "}] * 3).status == "infra_error"


def test_a_model_that_ignores_its_budget_is_stopped(model_server, converse, stop_task):
    result = converse(*[calls("inactive_objects", {})] * 100)
    assert (result.score, len(model_server.requests)) == (0, stop_task.budget.max_tool_calls + 3)


@pytest.mark.parametrize("reply", [(401, "Incorrect key sk-secret"), (200, "<html>"), (200, '{"choices": []}')])
def test_a_servers_fault_gives_no_score_and_no_secret(converse, monkeypatch, reply):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-secret")
    result = converse(reply)
    assert (result.status, result.score) == ("infra_error", None)
    assert not any(b"sk-secret" in path.read_bytes() for path in result.run_dir.rglob("*.*"))


@pytest.mark.parametrize("counts", [(4096, 4096), (4096, 3000)], ids=["stall", "drop"])
def test_a_silently_cut_context_is_flagged_and_leaves_only_a_full_score(converse, counts):
    full, less = (converse(counted(counts[0]), counted(counts[1], {"content": text})) for text in (REPORT, "Hm."))
    assert (full.score, full.flags) == (100, {"context_cut": 1})
    assert (less.status, "larger context window" in less.error) == ("infra_error", True)


@pytest.mark.parametrize("count", [10, 1_000_000])
def test_counts_that_are_made_up_cost_no_score(converse, count):
    result = converse(counted(count), counted(count, {"content": "Hm."}))
    assert (result.score, result.flags) == (30, {"context_uncounted": 1})


def test_thinking_that_a_template_sheds_is_no_cut(converse):
    replies = [counted(4000, {**LOOK, "reasoning": "Hm."}), counted(5000, {}), counted(4100, {"content": REPORT})]
    assert converse(*replies).flags == {"empty_reply": 1}


@pytest.mark.parametrize(
    ("reply", "flag"),
    [
        (f"<think>{REPORT}", "thinking_as_text"),
        (f"{REPORT}</think>\n", "thinking_as_text"),
        (f'{REPORT}\n<tool_call>\n{{"name": "write_so', "tool_call_as_text"),
        (f"{REPORT} <function=search_object>", "tool_call_as_text"),
        (f'{REPORT}\n```json\n{{"name": "search_object", "arguments": {{', "tool_call_as_text"),
        ({"content": REPORT, "finish_reason": "length"}, "output_cut"),
    ],
)
def test_thinking_or_half_a_call_in_the_content_is_not_a_report(converse, reply, flag):
    recovered, stuck = converse(reply, "The currency is missing."), converse(*[reply] * 3)
    assert (recovered.score, recovered.flags) == (30, {flag: 1})
    assert (stuck.status, stuck.flags[flag]) == ("infra_error", 3)


@pytest.mark.parametrize(
    ("reply", "score"),
    [
        (f"<think>{REPORT} <tool_call></think>The currency is missing.", 30),
        (f"{REPORT} I wrote no `<tool_call>`, and would assign to <think> here.", 100),
    ],
)
def test_the_report_is_what_follows_the_thinking(converse, reply, score):
    result = converse(reply)
    assert (result.score, result.flags) == (score, {})


def test_a_model_that_runs_on_past_a_chosen_limit_is_scored(model_server, converse):
    result = converse(*[{"content": REPORT, "finish_reason": "length"}] * 3, max_tokens=7)
    assert (result.score, result.flags, model_server.requests[0]["max_tokens"]) == (0, {"output_cut": 3}, 7)


def test_calls_that_the_servers_own_limit_keeps_cutting_give_no_score(converse):
    result = converse(*[calls("write_source", '{"source": "CLASS', finish_reason="length")] * 3)
    assert (result.status, "--max-tokens" in result.error) == ("infra_error", True)


def test_a_withheld_reply_gives_no_score(converse):
    assert converse({"content": "I", "finish_reason": "content_filter"}).status == "infra_error"


def test_several_calls_run_in_order_and_each_has_an_id_of_its_own(model_server, converse):
    both = {"tool_calls": calls("search_object", {"query": "Z*"})["tool_calls"] + LOOK["tool_calls"]}
    converse(both, LOOK, REPORT)
    messages = model_server.requests[-1]["messages"]
    made = [call for message in messages for call in message.get("tool_calls", ())]
    answered = [message["tool_call_id"] for message in messages if message["role"] == "tool"]
    assert [call["function"]["name"] for call in made] == ["search_object", "inactive_objects", "inactive_objects"]
    assert ([call["id"] for call in made], len(set(answered))) == (answered, 3)


def test_the_stored_trajectory_makes_the_same_request_again(model_server, converse):
    signed = {"tool_calls": [{**LOOK["tool_calls"][0], "extra_content": {"signature": "s"}}], "reasoning": "Hm."}
    result = converse(signed, "", calls("search_object", "{"), REPORT)
    start, *events, _ = RunFolder(result.run_dir).read_trajectory()
    model_server.replies += [REPORT]
    Chat(LlmOptions(model="m", base_url=model_server.url)).ask(events, start.tools)
    assert model_server.requests[-1] == model_server.requests[-2]
    assert model_server.requests[-1]["messages"][2]["tool_calls"][0]["extra_content"] == {"signature": "s"}


def test_the_result_sums_usage_and_cost_and_names_the_model_that_answered(converse):
    first = counted(4000, {**LOOK, "model": "m-01", "system_fingerprint": "b7"})
    result = converse(first, counted(6000, {"content": REPORT, "model": "m-02"}), price_input=2, price_output=1000)
    assert (result.usage.prompt_tokens, result.usage.cost) == (10_000, pytest.approx(0.03))
    assert (result.versions["model"], result.versions["model_server"]) == ("m-01, m-02", "b7")
    assert result.flags == {"model_changed": 1}


def test_thinking_that_is_not_off_is_flagged(converse):
    assert converse(f"<think>\n\n</think>\n\n{REPORT}", thinking="off").flags == {}
    assert converse({"content": REPORT, "reasoning": "Hm."}, thinking="off").flags == {"thinking_not_off": 1}


def test_a_secret_in_the_extra_body_is_sent_and_not_stored(model_server, plugins, stop_task, tmp_path):
    body = {"auth": {"user": "hush-hush"}, "max_tokens": 9, "chat_template_kwargs": {"enable_thinking": False}}
    model_server.replies += [(400, json.dumps(body))]
    options = {"model": "m", "base_url": model_server.url, "extra_body": json.dumps(body)}
    result = Runner(plugins, out=tmp_path, options=options).run(stop_task, "llm")
    assert model_server.requests[0]["auth"] == body["auth"]
    assert (result.options["extra_body"], result.options["thinking"]) == (body | {"auth": {"user": "***"}}, "off")
    assert not any(b"hush-hush" in path.read_bytes() for path in result.run_dir.rglob("*.*"))


def test_a_servers_passing_failures_cost_no_points(converse):
    result = converse((503, "Loading model"), LOOK, ConnectionResetError, REPORT, retry_seconds=0.01)
    assert (result.score, result.flags, result.effort.tool_calls) == (100, {"retry": 2}, 1)


@pytest.fixture(scope="module")
def writing(fees_reference):
    """Replies that write the reference of the task `fees`, without its tests."""
    target = fees_reference.objects[0]
    return [calls("write_source", {"object_type": "CLAS", "name": target.name, "source": target.sources["main"]})]


def test_at_the_time_limit_a_hanging_request_ends_and_the_work_is_scored(converse, clock, fees, writing):
    result = converse(*writing, clock(61), task=fees, max_minutes=60)
    assert (result.solved, result.flags) == (True, {"time_limit": 1})


def test_time_that_the_server_lost_gives_no_score(converse, clock):
    silent = converse(clock(61), max_minutes=60)
    failing = converse(clock(30, (503, "Busy")), LOOK, clock(31), max_minutes=60, retry_seconds=0.01)
    empty = converse("", clock(61), max_minutes=60)
    assert {silent.status, failing.status, empty.status} == {"infra_error"}
    assert ("no reply at all" in silent.error, "failures" in failing.error) == (True, True)


def test_a_model_that_fills_an_ample_window_is_scored_on_its_work(converse, fees, writing):
    result = converse(*writing, overflow(32768), task=fees)
    assert (result.solved, result.flags) == (True, {"context_overflow": 1})


@pytest.mark.parametrize("replies", [[overflow(32768)], [counted(4000), overflow(4096)]], ids=["first", "second"])
def test_a_window_too_small_for_the_task_gives_no_score(converse, t01, replies):
    result = converse(*replies, task=t01)
    assert (result.status, "context window is too small" in result.error) == ("infra_error", True)


def test_a_template_that_leaves_out_the_tools_is_flagged(converse, t01):
    assert converse(counted(1403, {"content": "I cannot."}), task=t01).flags == {"tools_unseen": 1}
    assert converse(counted(4500, {"content": "I cannot."}), task=t01).flags == {}


def test_one_agent_holds_many_conversations_at_once(model_server, runner, stop_task, agent):
    all_are_waiting, shared = threading.Barrier(4, timeout=120), agent()

    def respond(request):
        all_are_waiting.wait()
        return REPORT if len(request["messages"]) > 2 else calls("search_object", {"query": "{{P}}*"})

    model_server.respond = respond
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda _: runner.run(stop_task, shared), range(4)))
    queries = [
        request["messages"][2]["tool_calls"][0]["function"]["arguments"] for request in model_server.requests[4:]
    ]
    assert {json.loads(query)["query"] for query in queries} == {f"{result.prefix}*" for result in results}
    assert [result.score for result in results] == [100] * 4


def test_a_dead_endpoint_gives_one_message(shell):
    with socket.socket() as unserved:
        unserved.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unserved.getsockname()[1]}/v1"
        done = shell(
            "run", "T01", "--agent", "llm", "--model", "m", "--base-url", url, "--retry-seconds", "0.1", "--json"
        )
    assert (done.returncode, json.loads(done.stdout)["status"]) == (1, "infra_error")
    assert [f"{url} cannot be reached" in line for line in done.stderr.splitlines()] == [True]


def test_doctor_tells_a_server_that_ignores_tools(model_server, shell, tmp_path, monkeypatch):
    monkeypatch.setattr(Shell, "find_tasks", lambda *_: [])
    monkeypatch.setattr(os, "environ", dict(os.environ))
    (tmp_path / ".env").write_bytes(f"\ufeffOPENAI_BASE_URL={model_server.url}\r\n".encode())
    model_server.replies += [{"content": "I have no tools."}]
    done = shell("doctor", "--model", "m", "--json")
    statuses = {row["check"]: row["status"] for row in map(json.loads, done.stdout.splitlines())}
    assert (done.returncode, statuses["llm"], statuses["sandbox"]) == (1, "failed", "ok")


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_leaves_no_worker_and_no_half_written_result(model_server, tmp_path, stop):
    asked, released = threading.Event(), threading.Event()
    model_server.replies += [
        calls("create_object", CLASS),
        lambda: asked.set() or (released.wait(60) and {"content": "Late."}),
    ]
    options = ["--agent", "llm", "--model", "m", "--base-url", model_server.url]
    line = [sys.executable, "-m", "abap_eval", "run", "T01", *options]
    with subprocess.Popen(line, cwd=tmp_path, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        assert asked.wait(120)
        table = subprocess.run(["ps", "-A", "-o", "pid=", "-o", "ppid="], capture_output=True, text=True).stdout
        workers = [int(pid) for pid, parent in map(str.split, table.splitlines()) if int(parent) == process.pid]
        process.send_signal(stop)
        errors = process.communicate(timeout=60)[1]
    released.set()
    assert (process.returncode, "Traceback" in errors, bool(workers)) == (130, False, True)
    for pid in workers:
        with pytest.raises(ProcessLookupError):
            os.kill(pid, 0)
    (folder,) = tmp_path.glob("runs/T01/*")
    assert sorted(path.name for path in folder.glob("[!.]*")) == ["trajectory.jsonl"]
    assert RunFolder(folder).read_trajectory()[-1].call.name == "create_object"
