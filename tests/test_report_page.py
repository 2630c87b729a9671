import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from abap_eval import ChatMessage, Note, RunFolder, Runner, ToolCall, ToolVariant, load_solution
from abap_system import fill_prefix

MARKUP = '</script><!--<script>alert(1)</script><img src="x" onerror="alert(2)"> &amp; {{ 7 * 7 }} \u2028 $&'
HOSTILE = "<i>model</i>"
CLASS = {"object_type": "CLAS", "name": "{{P}}IBAN_VALIDATOR"}

expect.set_options(timeout=60_000)


class Repairer:
    """Fails a write, repairs it, and replaces one method, all under other tool names. It talks in markup."""

    def __init__(self, source):
        self.source = f"{source}* {MARKUP[:60]}\n"

    def solve(self, assignment):
        method = re.search(r"(?ms)^ *METHOD (\S+)\.$.*?ENDMETHOD\.", self.source)
        commented = method[0].replace("  ENDMETHOD.", '  " checked\n  ENDMETHOD.')
        steps = [
            ("create_object", CLASS),
            ("write_source", {**CLASS, "source": self.source.replace("ENDIF.", "ENDIFF.", 1)}),
            ("write_source", {**CLASS, "source": self.source}),
            ("write_source", {**CLASS, "source": commented, "element": method[1]}),
            (MARKUP, {MARKUP: MARKUP}),
        ]
        for name, arguments in json.loads(fill_prefix(json.dumps(steps), assignment.prefix)):
            call = ToolVariant(3).call(ToolCall(id="call", name=name, arguments=arguments))
            assignment.say(ChatMessage(role="assistant", content="", reasoning=f"\ud800{MARKUP}", tool_calls=(call,)))
            assignment.tools.invoke(call)
        assignment.trajectory.add(Note(kind="<b>odd</b>", text=MARKUP))
        return MARKUP


class Dead:
    def solve(self, assignment):
        raise ConnectionError(MARKUP)


@pytest.fixture(scope="module")
def runs(plugins, tmp_path_factory, t01):
    """The hostile model has a real run of T01, which is copied to three more tasks with other scores."""
    out = tmp_path_factory.mktemp("runs")
    runner, task = Runner(plugins, out=out), t01.model_copy(update={"tool_variant": 3})
    source = load_solution(t01.folder / "samples" / "flawed").objects[0].sources["main"]
    real = runner.run(task, Repairer(source), agent_name=HOSTILE)
    assert 9 < real.score < 100
    runner.run(task, "null")
    runner.run(task, Dead(), agent_name="null", epoch=2)
    for name, score in (("T2", 100), ("T10", 9), ("T3", None)):
        status = "unsupported" if score is None else "scored"
        copy = RunFolder(shutil.copytree(real.run_dir, out / name / "copy"))
        copy.write_result(real.model_copy(update={"task": name, "score": score, "status": status}))
    (out / "T10" / "copy" / "evidence.json").write_text("{")
    return out


@pytest.fixture
def address(runs, shell):
    if not (path := runs / "new" / "page.html").exists():
        assert "evidence.json: is damaged" in shell("report", runs, "--html", path, "--reference", HOSTILE).stderr
    return path.as_uri()


@pytest.fixture
def overview(page, address):
    page.goto(address)
    return page


@pytest.fixture
def run_page(overview):
    tile(overview, f"T01, {HOSTILE}").click()
    expect(overview.locator("#run h1")).to_contain_text("T01")
    return overview


def tile(page, label):
    return page.locator(f'a.chip[aria-label^="{label}"]')


def shown_tasks(page):
    return page.locator("#task-table tbody tr:visible th b").all_inner_texts()


def test_the_overview_compares_the_models(overview):
    assert overview.locator(".chart .who b").all_inner_texts() == [HOSTILE, "null"]
    assert (overview.locator(".chart .mean").count(), overview.locator(".chart .interval").count()) == (2, 1)
    expect(overview.locator(".heat tr", has_text="A Pure logic").locator("td").last).to_contain_text("behind")
    expect(overview.locator("#unscored")).to_contain_text(MARKUP)


def test_the_table_sorts_by_keyboard_and_mouse_with_missing_scores_last(overview):
    heading = overview.locator("#task-table").get_by_role("button", name=HOSTILE)
    heading.press("Enter")
    assert shown_tasks(overview) == ["T10", "T01", "T2", "T3"]
    heading.click()
    assert shown_tasks(overview) == ["T2", "T01", "T10", "T3"]
    overview.get_by_role("button", name="Task").click()
    assert shown_tasks(overview) == ["T01", "T2", "T3", "T10"]
    overview.keyboard.press("/")
    overview.keyboard.type("t1")
    assert shown_tasks(overview) == ["T10"]


def test_links_keys_and_the_back_button_lead_where_they_should(run_page):
    page = run_page
    page.keyboard.press("j")
    expect(page.locator(".verdict")).to_contain_text("null, epoch 1")
    expect(page.locator(".card li", has_text="G1").first).to_contain_text("failed")
    page.get_by_role("link", name="Next").click()
    expect(page.locator("header.run")).to_contain_text(f"No score. ConnectionError: {MARKUP}")
    page.go_back()
    expect(page.locator(".verdict")).to_contain_text("null, epoch 1")
    page.keyboard.press("Escape")
    expect(tile(page, f"T01, {HOSTILE}")).to_be_focused()
    expect(tile(page, f"T01, {HOSTILE}")).to_be_in_viewport()
    tile(page, "T10").press("Enter")
    expect(page.locator("header.run .notice")).to_contain_text("evidence.json: is damaged")
    expect(page.locator(".message").last).to_contain_text(MARKUP)
    page.goto(page.url.partition("#")[0] + "#run/none/%E0")
    expect(page.locator("#run h1")).to_contain_text("no such run")


def test_a_finding_leads_to_its_line_also_after_a_reload(run_page):
    link = run_page.locator(".card a.place").first
    reason = link.locator("..").inner_text().removesuffix(link.inner_text())
    line = link.inner_text().rpartition(":")[2]
    link.click()
    run_page.reload()
    target = run_page.locator(".line.target")
    expect(target).to_be_in_viewport()
    expect(target.locator(".margin")).to_have_attribute("data-text", line)
    expect(run_page.locator(".line.target + .finding")).to_have_text(reason)
    assert "ENDMETHOD" in run_page.locator(".file .keyword").all_text_contents()


def test_failed_tests_and_each_writes_diff_are_shown(run_page):
    expect(run_page.locator("details", has_text="Hidden tests")).to_contain_text("10 of 12 pass")
    failed = run_page.locator("[id$='/tests'] li:has(.badge.bad)")
    expect(failed).to_contain_text(["Expected 'WRONG_CHECKSUM'", "CX_SY_RANGE_OUT_OF_BOUNDS"])
    refused, repair, method = run_page.locator(".write").all()
    expect(refused.locator(".messages")).to_contain_text("ENDIFF")
    expect(repair.locator("del")).to_have_text(["ENDIFF."])
    expect(repair.locator("ins")).to_have_text(["ENDIF."])
    expect(method.locator("ins, del")).to_have_text(['" checked'])


def test_markup_from_a_model_stays_text(run_page):
    run_page.evaluate("document.querySelectorAll('details').forEach((part) => (part.open = true))")
    assert run_page.locator(".message > .prose").last.text_content() == MARKUP
    expect(run_page.locator(".message .inner .prose").first).to_contain_text(MARKUP)
    expect(run_page.locator(".tool").last.locator("pre").first).to_contain_text("onerror")
    expect(run_page.locator(".file .comment", has_text="</script>")).to_have_count(1)
    assert run_page.locator("img, i, main script").count() == 0
    assert "default-src 'none'" in run_page.locator("meta[http-equiv]").get_attribute("content")


def test_the_page_is_light_or_dark_and_fits_a_phone(run_page):
    def is_dark():
        return run_page.evaluate("parseInt(getComputedStyle(document.body).backgroundColor.slice(4))") < 50

    assert not is_dark()
    run_page.emulate_media(color_scheme="dark")
    assert is_dark()
    run_page.get_by_role("button", name="Light / dark").click()
    assert not is_dark()
    run_page.set_viewport_size({"width": 340, "height": 700})
    assert run_page.evaluate("document.documentElement.scrollWidth") == 340
    run_page.go_back()
    expect(run_page.locator("#scores")).to_be_visible()
    assert run_page.evaluate("document.documentElement.scrollWidth") == 340


def test_a_page_of_many_runs_is_packed_and_opens_each(runs, page, shell, tmp_path):
    original = RunFolder(runs / "T2" / "copy")
    for epoch in range(1, 102):
        copy = RunFolder(shutil.copytree(original.path, tmp_path / str(epoch) / "same-name"))
        copy.write_result(original.read_result().model_copy(update={"epoch": epoch}))
    shell("report", tmp_path, "--html", tmp_path / "page.html")
    assert (tmp_path / "page.html").stat().st_size < 300_000
    page.goto((tmp_path / "page.html").as_uri())
    page.locator("a.chip").last.click()
    expect(page.locator(".verdict")).to_contain_text("epoch 101")
    assert page.locator(".message > .prose").last.text_content() == MARKUP
