import pytest

from abap_eval import find_tasks, load_task
from abap_system import InputError

MINIMAL = 'id: X1\ncategory: A\nexpected_outcome: implement\ncontract:\n  - {type: CLAS, name: "{{P}}CALC"}\n'
FILES = {
    "task.yaml": MINIMAL,
    "spec.md": "Write {{P}}CALC.\n",
    "reference/calc.clas.abap": "* {{P}}calc\n",
    "hidden/calc_test.clas.abap": "* test\n",
    "seed/rule.intf.abap": "* rule\n",
}


def write(folder, files, **options):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, **{"encoding": "utf-8", **options})
    return folder


def test_a_minimal_task_gets_the_defaults(tmp_path):
    task = load_task(write(tmp_path, FILES)).with_prefix("Z1_")
    assert (task.object_type, task.release_target, task.budget.max_tool_calls) == ("CLAS", "v758", 60)
    assert (task.spec, task.contract[0].name) == ("Write Z1_CALC.\n", "Z1_CALC")
    assert [obj.name for obj in task.protected] == ["Z1_RULE"]


def test_bom_crlf_letter_case_and_empty_keys_change_nothing(tmp_path):
    untidy = {name.upper(): text for name, text in FILES.items()}
    untidy["TASK.YAML"] = (
        "\n" + MINIMAL.replace("A\n", "a\n").replace("impl", "Impl").replace("CLAS", "clas") + "rules:\n"
    )
    saved = write(tmp_path / "windows", untidy, encoding="utf-8-sig", newline="\r\n")
    assert load_task(saved).digest == load_task(write(tmp_path / "clean", FILES)).digest


def test_parts_can_be_moved(tmp_path):
    files = {name.replace("hidden/", "checks/").replace("spec.md", "text.md"): text for name, text in FILES.items()}
    files["task.yaml"] += "spec: text.md\nhidden_tests: checks/\nseed: {data: rows.json, faulty_reference: seed/bad/}\n"
    files |= {"seed/bad/calc.clas.abap": "* bad", "rows.json": '{"{{P}}t": [{"amount": 12345678901234567.10}]}'}
    task = load_task(write(tmp_path, files))
    assert (len(task.seed), len(task.hidden_tests), list(task.faulty)) == (1, 1, ["bad"])
    assert task.seed_data == {"{{P}}T": ({"AMOUNT": "12345678901234567.10"},)}


def test_numbers_mean_what_they_spell(tmp_path):
    settings = "budget: {max_tool_calls: 060}\ntitle: 2024-01-31\nexpected_gap: [010, 1.10, 12:30, 1e3, 7]\n"
    rows = '{"T": [{"a": 1e-05, "b": 1.5E3, "c": "NaN \\ud83d\\ude00"}, {"a": 1}]}'
    task = load_task(write(tmp_path, FILES | {"task.yaml": MINIMAL + settings, "seed/data.json": rows}))
    assert (task.budget.max_tool_calls, task.title) == (60, "2024-01-31")
    assert task.expected_gap == ("010", "1.10", "12:30", "1e3", "7")
    assert task.seed_data["T"][0] == {"A": "0.00001", "B": "1500", "C": "NaN 😀"}


def test_a_suite_does_not_pass_over_a_misnamed_task(tmp_path):
    write(tmp_path / "X1", FILES)
    (write(tmp_path / "X2", FILES) / "task.yaml").rename(tmp_path / "X2" / "task.yml")
    with pytest.raises(InputError, match=r"task.yml: must be named task.yaml"):
        find_tasks([], [tmp_path])


BOMB = "a: &a [1, 1]\n" + "".join(f"{chr(98 + n)}: &{chr(98 + n)} [{f'*{chr(97 + n)},' * 9}]\n" for n in range(12))


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"task.yaml": ""}, "task.yaml: must hold lines"),
        (
            {"task.yaml": MINIMAL + "budget: {max_tool_calls: many}"},
            "task.yaml:6: budget.max_tool_calls: must be a valid integer",
        ),
        (
            {"task.yaml": MINIMAL + "dificulty: 2"},
            "task.yaml:6: dificulty: is not a known key; did you mean difficulty",
        ),
        ({"task.yaml": MINIMAL + "release_target: 7.5"}, "task.yaml:6: release_target: must be one of v700"),
        ({"task.yaml": MINIMAL + "id: X2"}, "task.yaml:6: id: is given twice"),
        ({"task.yaml": MINIMAL + "craft_checks: [{options: {}}]"}, "task.yaml:6: craft_checks.0: must have either"),
        ({"task.yaml": MINIMAL + "format_version: 2\nnovel: 1"}, "task.yaml: has format version 2, .* Upgrade"),
        ({"task.yaml": MINIMAL + "spec: ../spec.md"}, "outside the task's folder"),
        ({"task.yaml": MINIMAL + "out_of_scope: [ZOTHER]"}, "ZOTHER is not a seed object"),
        ({"task.yaml": MINIMAL + "title: !!python/name:os.system"}, "task.yaml:6: is not valid YAML"),
        ({"task.yaml": MINIMAL.replace('"', "")}, "task.yaml:5: is not valid YAML.* needs quotes"),
        ({"task.yaml": MINIMAL.replace("category: A\n", "")}, "task.yaml: category: is required"),
        ({"task.yaml": MINIMAL.partition("contract")[0]}, "contract: is required"),
        ({"task.yaml": MINIMAL.replace("CALC", "CALK")}, "CALK is neither in reference/ nor in seed/"),
        ({"task.yaml": "a: " + "[" * 30 + "]" * 30}, "nested more than 20 deep"),
        ({"task.yaml": "a: " + "[" * 50_000}, "task.yaml:1: .*nest"),
        ({"task.yaml": "a: &a [*a]"}, "more than 20,000 values"),
        ({"task.yaml": BOMB}, "more than 20,000 values"),
        ({"seed/data.json": '{"T": [\n{"a": 1,}]}'}, "data.json:2: is not valid JSON"),
        ({"seed/data.json": '{"T": [[1]]}'}, "row 1 of T must map"),
        ({"seed/data.json": "[" * 100_000}, "data.json:1: .*nested more than 20 deep"),
        ({"seed/data.json": '{"T": [{"a": 1}],\n"T": []}'}, 'data.json:2: .*the key "T" is given twice'),
        ({"seed/data.json": '{"T": [{"a": 1, "A": 2}]}'}, "row 1 of T has a field twice"),
        ({"seed/data.json": '{"T": [\n{"a": NaN}]}'}, "data.json:2: .*NaN is not a number"),
        ({"seed/data.json": '{"T": [{"a": "\\ud83d"}]}'}, "half a character"),
        ({"seed/data.json": '{"T":\xa0[]}'}, "U\\+00A0, no-break space"),
        ({"seed/data.json.txt": "{}"}, "data.json.txt: must be named data.json"),
        ({"reference/report.txt": "Done."}, "report.txt: must be named report.md"),
        ({"faulty/calc.clas.abap": ""}, "one folder for each faulty reference"),
        (
            {"reference/calc.clas.abap": "*\xa0\na = '\xa0' && |\xa0|. \"\xa0\n\xa0b = 1."},
            "calc.clas.abap:3: has a no-break",
        ),
        ({"spec.md": "\n"}, "spec.md: is empty"),
        ({"task.yaml": MINIMAL + "budget:\n\tmax_tool_calls: 1"}, "task.yaml:7: .*not tabs"),
        ({"task.yaml": MINIMAL + "title: \x07"}, "task.yaml:6: has the control character"),
        ({"task.yaml": MINIMAL + f"title: &a {'x' * 9000}\nexpected_gap: [{'*a,' * 20}]"}, "unfolds to more than"),
        ({f"seed/{'x' * 23}.intf.abap": ""}, "more than 30 characters"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_task_names_file_place_and_cause(tmp_path, changes, said):
    with pytest.raises(InputError, match=said):
        load_task(write(tmp_path, FILES | changes))


def test_tasks_are_found_by_id_by_folder_and_all_at_once(tmp_path):
    for name in ("own/X1", "shipped/X1", "shipped/X2"):
        write(tmp_path / name, FILES)
    suites = [tmp_path / "absent", tmp_path / "own", tmp_path / "shipped"]

    def found(*names):
        return [task.folder.relative_to(tmp_path).as_posix() for task in find_tasks(names, suites)]

    assert found() == found("x1", "X1") == ["own/X1"]
    assert found("X2") == ["shipped/X2"]
    assert found(str(tmp_path / "shipped")) == ["shipped/X1", "shipped/X2"]


@pytest.mark.parametrize(
    ("written", "installed"),
    [
        ("WRITE: TEXT-001, text-002.", "WRITE: 'It''s'(001), text-002."),
        ("WRITE 'old'(001).", "WRITE 'It''s'(001)."),
        ("a = |TEXT-001 { TEXT-001 } '|. b = TEXT-001+1(1).", "a = |TEXT-001 { 'It''s'(001) } '|. b = 't'."),
        ("a = row-text-001 && 'TEXT-001' && `TEXT-001`. \" TEXT-001", None),
        ("SELECTION-SCREEN BEGIN OF BLOCK b WITH FRAME TITLE TEXT-001.", None),
    ],
)
def test_text_symbols_move_into_the_source_and_into_one_that_replaces_it(tmp_path, written, installed):
    pool = "<abapGit><TPOOL><item><ID>I</ID><KEY>001</KEY><ENTRY>It's</ENTRY></item></TPOOL></abapGit>"
    files = {"seed/list.prog.xml": pool, "seed/list.prog.abap": written, "faulty/a/list.prog.abap": written}
    task = load_task(write(tmp_path, FILES | files))
    reports = [obj for obj in (*task.seed, *task.faulty["a"]) if obj.object_type == "PROG"]
    assert [obj.sources["main"].strip() for obj in reports] == [installed or written] * 2
