"""The manual says what the code does."""

import re
import shlex
from pathlib import Path

import pytest
import write_reference

ROOT = Path(__file__).parents[1]
PAGES = sorted(
    path
    for pattern in ("*.md", "docs/*.md", "packages/*/README.md", "examples/*/README.md")
    for path in ROOT.glob(pattern)
)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


@pytest.fixture(scope="module")
def programs():
    return write_reference.programs()


def commands_in(page, programs):
    for block in re.findall(r"```sh\n(.*?)```", page.read_text("utf-8"), re.DOTALL):
        for line in block.replace("\\\n", " ").splitlines():
            if line.split()[:1] and line.split()[0] in programs:
                yield shlex.split(line.removesuffix("&"), comments=True)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_generated_pages_and_the_pinned_api_are_those_of_the_code():
    for path, text in write_reference.pages().items():
        assert path.read_text("utf-8") == text, "If the change is meant, run scripts/write_reference.py."


@each_page
def test_each_command_that_a_page_shows_is_accepted(page, programs):
    for name, *arguments in commands_in(page, programs):
        command = programs[name]
        while hasattr(command, "commands"):
            command = command.commands[arguments.pop(0)]
        command.make_context(name, arguments)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("abap-eval resc", "rescore"),
        ("abap-eval run T01 --judge-m", "--judge-model"),
        ("taskgen generate --cou", "--count"),
        ("mutation check --sav", "--save-faulty"),
        ("abap-sandbox se", "serve"),
        ("abap-mcp-client call --k", "--key"),
        ("adt-teardown delete --dr", "--dry-run"),
    ],
)
@pytest.mark.parametrize("kind", ["bash", "zsh"])
def test_each_program_completes_a_word(programs, typed, offered, kind, monkeypatch, capsys):
    name, *words = typed.split()
    variables = {"COMP_WORDS": typed, "COMP_CWORD": str(len(words)), "_TYPER_COMPLETE_ARGS": typed}
    for variable, value in {**variables, "_COMPLETE": f"complete_{kind}"}.items():
        monkeypatch.setenv(variable, value)
    with pytest.raises(SystemExit):
        programs[name].main([], prog_name=name, complete_var="_COMPLETE")
    assert re.search(rf'(^|"){offered}\b', capsys.readouterr().out)


@each_page
def test_each_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        assert not anchor or anchor in anchors_of(linked), f"{target}#{anchor}"
