import re
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import abap_sandbox
from abap_taskgen._checks import CHECKS, run_checks
from abap_taskgen._checks.reserved_word import RESERVED_WORDS
from abap_taskgen._corpus import Corpus
from abap_taskgen._reading.files import TaskFiles
from abap_taskgen._shelf import write_files

TASKS = Path(__file__).parents[3] / "tasks"
HEAD = "id: X1\ncategory: A\nexpected_outcome: implement\n"
ABAP, VIEW, SPEC = "seed/probe.prog.abap", "seed/probe.ddls.asddls", "spec.md"
ENTITY = "define view entity {{P}}probe with parameters p_x : abap.int4 as select from {{P}}item as i "
ITEM = "define table {{P}}item { key id : abap.int4; qty : abap.int4; amount : abap.curr(15,2); }"
UNION = "@Metadata: { ignorePropagatedAnnotations: true } " + ENTITY + "{ key id } union all select from {{P}}item "


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    return Corpus([Path(shutil.copytree(TASKS / "T03", tmp_path_factory.mktemp("shipped") / "T03")).parent])


@pytest.fixture
def problems(tmp_path, shipped):
    def find(files, spell=str):
        shutil.rmtree(tmp_path / "X1", ignore_errors=True)
        files = {**files, "task.yaml": HEAD + files["task.yaml"]}
        write_files(tmp_path / "X1", {path: spell(text) for path, text in files.items()})
        return run_checks(TaskFiles(tmp_path / "X1"), shipped)

    return find


@pytest.mark.parametrize("name", [check.name for check in CHECKS if check.name != "variant_split"])
def test_each_check_passes_a_sound_task_and_places_a_flaw(problems, bundle, flaws, name):
    object_type, spoil = flaws[name]
    sound = bundle("X1", "A", object_type)
    assert problems(sound) == []
    found = [problem for problem in problems(spoil(sound)) if problem.cause == name]
    assert found[0].file in spoil(sound)
    assert found[0].line
    assert found[0].remedy
    as_windows_saves_it = problems(spoil(sound), lambda text: "\ufeff" + text.replace("\n", "\r\n"))
    assert [problem for problem in as_windows_saves_it if problem.cause == name] == found


@pytest.mark.parametrize(
    ("path", "text", "cause"),
    [
        (ABAP, "* METHODS m IMPORTING a TYPE c LENGTH 4.\nx = 'METHODS m IMPORTING a TYPE c LENGTH 4.'.", None),
        (ABAP, "METHODS m IMPORTING a TYPE c length TYPE i. DATA a TYPE c LENGTH 4.", None),
        (ABAP, "methods: m, n importing value(a) type p decimals 2.", "length_in_signature"),
        (ABAP, "METHODS {{P}}a_long_interface~and_a_long_method REDEFINITION.", None),
        (ABAP, f"METHODS {'a' * 30} FOR TESTING.", None),
        (ABAP, f"METHODS: b, {'a' * 31} FOR TESTING.", "name_length"),
        (ABAP, "PARAMETERS p_company TYPE i.", "name_length"),
        (ABAP, "SELECT id qty FROM t INTO TABLE rows WHERE id = row-id.", None),
        (ABAP, "SELECT SINGLE id qty FROM t INTO (a, b) WHERE id IN (1, 2).", None),
        (ABAP, "SELECT a~id, SUM( qty ) AS n FROM t AS a JOIN u AS b ON a~id = b~id INTO TABLE @DATA(r).", None),
        (ABAP, "DATA qty TYPE i. SELECT id FROM t WHERE id = qty AND x = @( f( a = b-c ) ) INTO @DATA(r).", None),
        (ABAP, "SELECT CASE WHEN a IS NULL THEN b ELSE c END AS d FROM t UP TO 1 ROWS INTO (@a, @b).", None),
        (ABAP, "INSERT INTO t VALUES @row. MODIFY t FROM TABLE @rows. x = |SELECT a, b { y } INTO z.|.", None),
        (ABAP, "SELECT id qty FROM t INTO TABLE @rows.", "mixed_sql"),
        (ABAP, "SELECT id, qty FROM t INTO TABLE rows.", "mixed_sql"),
        (ABAP, "DATA wanted TYPE i. SELECT id FROM t INTO TABLE @rows WHERE id = wanted.", "mixed_sql"),
        (ABAP, "UPDATE t SET qty = @qty WHERE id = <row>-id.", "mixed_sql"),
        (VIEW, ENTITY + "{ key id, qty * 2 as twice, count( * ) as n, amount + amount as a } // :p_x", None),
        (VIEW, ENTITY + "{ key id, cast( i.amount as abap.dec(15,2) ) * 2 as twice, 'default :p_x' as t }", None),
        (VIEW, ENTITY + "{ key id, qty * i.amount as total }", "amount_arithmetic"),
        (VIEW, ENTITY + "{ key id, ( amount - amount ) / 2 as half }", "amount_arithmetic"),
        (VIEW, ENTITY + "inner join v( p_x : $parameters.p_x ) as v on v.id = i.id { key i.id }", None),
        (VIEW, ENTITY + "inner join v( p_x : :p_x ) as v on v.id = i.id { key i.id }", "colon_parameter"),
        (VIEW, ENTITY.replace(" entity", "") + "{ key id, amount * 2 as a } where qty > :p_x", None),
        (VIEW, ENTITY + "{ key id, i.qty as Mode }", "reserved_word"),
        (VIEW, UNION + "{ key id }", None),
        (VIEW, UNION + "{ id }", "union"),
        (VIEW, UNION.replace("true", "false") + "{ key id }", "union"),
        ("seed/probe.tabl.ddic", ENTITY + "{ key id }", "table_as_view"),
        ("seed/a_long_name.tabl.ddic", "define structure {{P}}a_long_name { hours : abap.int4; }", None),
        ("seed/nine_long.tabl.ddic", "define table {{P}}nine_long { key id : abap.int4; }", "name_length"),
        ("samples/wrong/probe.prog.abap", "METHODS m IMPORTING a TYPE c LENGTH 4.", None),
    ],
)
def test_a_check_tells_a_fault_from_what_only_looks_like_one(problems, bundle, path, text, cause):
    files = {**bundle("X1", "A", "CLAS"), "seed/item.tabl.ddic": ITEM, path: text}
    assert {problem.cause for problem in problems(files)} == {cause} - {None}


@pytest.mark.parametrize("item", ["3. More.", "3) More.", "- **R3** More.", "| 3 | More |", "### Rule 3"])
def test_a_rule_is_found_however_it_is_numbered(problems, bundle, item):
    files = bundle("X1", "A", "CLAS")
    files[SPEC] = files[SPEC].replace("## Constraints", f"   7. A step.\n\n```\n8. Code\n```\n{item}\n## Constraints")
    assert [problem.text for problem in problems(files)] == ["business rule 3 has no hidden test"]
    assert problems({**files, "task.yaml": files["task.yaml"].partition("rules:")[0]}) == []


@pytest.mark.parametrize(
    ("keys", "causes"),
    [("", ["near_duplicate"]), ("origin: T03", []), ("origin: T03\nsplit: train", ["variant_split"])],
)
def test_only_a_variant_in_the_same_split_may_resemble_a_task(taskgen, tmp_path, keys, causes):
    settings = Path(shutil.copytree(TASKS / "T03", tmp_path / "X1")) / "task.yaml"
    settings.write_text(settings.read_text().replace("id: T03", "id: X1").replace("split: eval", keys))
    status, (line,) = taskgen("check", "X1", "--json")
    assert (status, [problem["cause"] for problem in line["problems"]]) == (len(causes), causes)


@pytest.mark.slow
def test_the_shipped_tasks_pass(taskgen):
    status, said = taskgen("check", TASKS)
    assert status == 0, said


def test_a_folder_that_cannot_be_read_does_not_stop_the_others(taskgen, tmp_path):
    write_files(tmp_path, {"broken/task.yaml": "id: [\n"})
    shutil.copytree(TASKS / "T01", tmp_path / "T01")
    status, lines = taskgen("check", "broken", "T01", "--json")
    assert (status, [line["valid"] for line in lines]) == (2, [False, True])
    assert "task.yaml:2: is not valid YAML" in lines[0]["error"]


def test_the_reserved_words_are_the_sandboxs():
    source = (Path(abap_sandbox.__file__).parent / "engine/dictionary/rules/reserved_words.js").read_text("utf-8")
    assert set(re.search("`(.*?)`", source, re.DOTALL)[1].split()) == RESERVED_WORDS


PIECES = (
    "define view entity with parameters select from join to as union key cast sum p_x a.b ( ) { } [ ] , : . * @ ' | "
)
PIECES += "METHODS CLASS TYPE LENGTH BEGIN OF INTO INHERITING FROM FUNCTION EXCEPTIONS"


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES.split()), max_size=25).map(" ".join))
def test_broken_sources_break_no_check(tmp_path_factory, shipped, text):
    folder = tmp_path_factory.mktemp("broken")
    contract = 'contract: [{type: CLAS, name: "{{P}}A"}, {type: DDLS, name: "{{P}}A"}]'
    sources = {"reference/a.clas.abap": f"{text} .", "reference/a.ddls.asddls": ENTITY + text, "seed/a.tabl.ddic": text}
    write_files(folder, {"task.yaml": HEAD + contract, **sources, "seed/b.ddls.asddls": text, "seed/b.doma.xml": text})
    assert all(problem.line >= 1 for problem in run_checks(TaskFiles(folder), shipped))
