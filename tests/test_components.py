import pytest

from abap_eval import CheckEntry, RunFolder, Scoring
from abap_system import fill_prefix

REAL_ASSERTION = "cl_abap_unit_assert=>assert_true( cut->check( `DE89 3704 0044 0532 0130 00` )-is_valid )."
RUN = "DATA(valid) = cut->check( `DE89 3704 0044 0532 0130 00` )-is_valid.\n"
ASSERT = "cl_abap_unit_assert=>"
SPARE_VARIABLE = ("METHOD class_constructor.", "METHOD class_constructor.\nDATA spare TYPE i.")
BROKEN_WRITE = ("write_source", {"object_type": "CLAS", "name": "{{P}}IBAN_VALIDATOR", "source": "nonsense"})
READ = ("read_source", {"object_type": "INTF", "name": "{{P}}IBAN_CHECK"})


IDLE_OR_FAILING = [
    RUN,
    f"{ASSERT}assert_equals( act = 1 exp = 1 ).",
    f"{RUN}{ASSERT}assert_equals( act = 1 exp = 1 msg = |{{ valid }}| ).",
    f"{RUN}{ASSERT}assert_true( abap_true ).",
    f"{RUN}DATA(one) = 1.\n{ASSERT}assert_equals( act = one + 1 exp = 2 ).",
    f"{RUN}{ASSERT}assert_equals( act = valid exp = valid ).",
    f"{RUN}{ASSERT}assert_initial( {{{{P}}}}iban_check=>reason-none ).",
    f"{RUN}expect( abap_true ).",
    f"{RUN}IF 1 = 2.\n{ASSERT}fail( ).\nENDIF.",
    f"{ASSERT}assert_not_initial( sy-datum ).",
    f"{RUN}{ASSERT}assert_false( valid ).",
    f"{RUN}{ASSERT}assert_not_initial( sy-datum ).",
    f"{RUN}{ASSERT}assert_true( xsdbool( valid = valid ) ).",
    f"{RUN}RETURN.\n{ASSERT}assert_false( valid ).",
    f"{RUN}IF 1 = 2.\n{ASSERT}assert_false( valid ).\nENDIF.",
]


def test_tests_that_check_nothing_or_fail_earn_nothing(runner, t01, reference, why):
    names = [f"idle_{number}" for number in range(len(IDLE_OR_FAILING))]
    methods = (f"ENDMETHOD.\nMETHOD {name}.\n{body}\n" for name, body in zip(names, IDLE_OR_FAILING, strict=True))
    declarations = "".join(f"METHODS {name} FOR TESTING.\n" for name in names)
    draft = reference.with_tests("one_test").edit(REAL_ASSERTION, "".join(methods), "testclasses")
    result = runner.run(t01, draft.edit("METHODS setup.", f"METHODS setup.\n{declarations}", "testclasses"))
    assert (result.components["own_tests"], result.score) == (0, 85)
    assert len(RunFolder(result.run_dir).read_evidence().examination.own.having("passed")) == len(names)
    assert "No passing test both runs delivered code and asserts" in why(result)


def test_a_real_test_earns_for_what_it_catches_and_covers(runner, t01, reference, why):
    result = runner.run(t01, reference.with_tests("one_test"))
    assert 2.5 + 2.5 < result.components["own_tests"] < 10
    assert [name for name in t01.faulty if name not in why(result)] == ["spaces_kept"]


@pytest.mark.parametrize(
    "body",
    [
        f"{RUN}expect( valid ).",
        f"{RUN}DATA(failed) = {ASSERT}assert_true( valid ).",
        f"{RUN}ASSERT valid = abap_true.",
        f"{RUN}IF valid = abap_false.\n{ASSERT}fail( ).\nENDIF.",
        f"{RUN}IF valid = abap_true.\nDATA(seen) = 1.\nENDIF.\n{ASSERT}assert_equals( act = seen exp = 1 ).",
        f"{RUN}CALL METHOD {ASSERT}assert_equals EXPORTING act = valid exp = abap_true.",
    ],
)
def test_a_real_test_may_take_any_form(runner, t01, reference, body):
    draft = reference.with_tests("one_test").edit(REAL_ASSERTION, body, "testclasses")
    assert runner.run(t01.model_copy(update={"faulty": {}}), draft).components["own_tests"] > 5


def test_a_global_test_class_counts(runner, t01, reference):
    assert runner.run(t01, reference.with_tests(None).plus_fixture("global_test")).score == 100


def test_tests_may_use_the_agents_own_aliases_types_and_constants(runner, t01, reference):
    interface = "INTERFACES {{P}}iban_check."
    shorthands = """ALIASES: verify FOR {{P}}iban_check~check, ty_reason FOR {{P}}iban_check~ty_reason.
        TYPES ty_text TYPE string.
        CONSTANTS: BEGIN OF example, belgian TYPE ty_text VALUE `BE68539007547034`, END OF example."""
    draft = (
        reference.edit(interface, f"{interface}\n{shorthands}")
        .edit("REF TO {{P}}iban_check", "REF TO {{P}}iban_validator", "testclasses")
        .edit("{{P}}iban_check=>ty_reason", "{{P}}iban_validator=>ty_reason", "testclasses")
        .edit("`BE68539007547034`", "cut->example-belgian", "testclasses")
        .edit("cut->check(", "cut->verify(", "testclasses")
    )
    assert runner.run(t01, draft).components["own_tests"] == 15


@pytest.mark.parametrize(("rows", "points"), [(1, 15), (2, 12)])
def test_endselect_is_free_for_the_first_row_only(runner, t01, reference, rows, points):
    table = "define table {{P}}log { key client : abap.clnt not null; key id : abap.int4 not null; }"
    query = f"SELECT id FROM {{{{P}}}}log ORDER BY id INTO @DATA(first) UP TO {rows} ROWS.\nENDSELECT."
    draft = (
        reference.with_tests(None)
        .edit(SPARE_VARIABLE[0], f"{SPARE_VARIABLE[0]}\n{query}\nASSERT first = 0.")
        .plus("log", table, "TABL")
    )
    assert runner.run(t01, draft).components["clean_abap"] == points


def test_a_test_of_private_design_catches_nothing_and_spoils_no_other(runner, t01, reference):
    draft = (
        reference.edit("remainder_by_97", "modulo")
        .edit(
            "CLASS ltc_validator IMPL",
            "CLASS {{P}}iban_validator DEFINITION LOCAL FRIENDS ltc_validator.\nCLASS ltc_validator IMPL",
            "testclasses",
        )
        .edit(
            "METHOD refuses_wrong_lengths.",
            "METHOD refuses_wrong_lengths.\nNEW {{P}}iban_validator( )->modulo( `1` ).",
            "testclasses",
        )
    )
    result = runner.run(t01, draft)
    assert [reason.text for reason in result.card.all_reasons] == [
        "No test catches the faulty reference length_only_too_short"
    ]
    assert result.score == 97.5


def test_without_faulty_references_their_points_go_to_the_other_parts(runner, t01, reference):
    task = t01.model_copy(update={"coverage_target": 100})
    lost = [
        sum(r.points for r in runner.run(variant, reference.with_tests("one_test")).card.all_reasons if "%" in r.text)
        for variant in (task, task.model_copy(update={"faulty": {}}))
    ]
    assert lost[1] == pytest.approx(2 * lost[0]) != 0


def test_tests_that_came_with_the_seed_are_not_the_agents(runner, t01, reference):
    repair = t01.model_copy(update={"seed": (*t01.seed, reference.edit("<> 1.", "> 1.").objects[0])})
    assert runner.run(repair, reference).components["own_tests"] == 0


COMPUTED_CALL = """METHOD {{P}}iban_check~check.
DATA upper TYPE string.
DATA(helper) = `{{P}}UN` && `TIDY`.
CALL METHOD (helper)=>upper EXPORTING text = iban RECEIVING result = upper."""


@pytest.fixture
def calling_by_name(reference):
    return reference.edit("METHOD {{P}}iban_check~check.", COMPUTED_CALL).edit("val = iban sub", "val = upper sub")


def test_a_helper_whose_name_is_computed_is_judged(runner, t01, calling_by_name):
    assert runner.run(t01, calling_by_name.plus_fixture("untidy")).score == 98.5


def test_test_code_cannot_do_the_work(runner, t01, reference, calling_by_name):
    helper = reference.plus_fixture("untidy").objects[-1].sources["main"].replace("{{P}}untidy", "untidy")
    local = helper.replace("DEFINITION PUBLIC", "DEFINITION") + reference.objects[0].sources["testclasses"]
    hiding = calling_by_name.edit("`{{P}}UN`", "`UN`").with_source("testclasses", local)
    assert runner.run(t01, hiding).score == 0


def test_a_helper_may_have_the_name_of_a_hidden_test(runner, t01, reference):
    source = reference.plus_fixture("untidy").objects[-1].sources["main"].replace("untidy", "iban_hidden_test")
    draft = reference.plus("iban_hidden_test", source).edit("to_upper(", "{{P}}iban_hidden_test=>upper(")
    assert runner.run(t01, draft).score == 98.5


def test_a_test_class_may_have_the_name_of_the_references_helper(runner, t01, reference):
    split = reference.plus_fixture("untidy").edit("to_upper(", "{{P}}untidy=>upper(")
    faulty = {
        "lower": (
            split.objects[1].with_source("main", split.objects[1].sources["main"].replace("to_upper", "to_lower")),
        )
    }
    task = t01.model_copy(update={"reference": split.objects, "faulty": faulty})
    tests = reference.plus_fixture("global_test").objects[-1].sources["main"].replace("global_test", "untidy")
    assert runner.run(task, reference.with_tests(None).plus("untidy", tests)).score == 100


def test_a_helper_that_the_contract_class_uses_is_judged(runner, t01, reference):
    result = runner.run(t01, reference.plus_fixture("untidy").edit("to_upper(", "{{P}}untidy=>upper("))
    assert (result.score, result.card.all_reasons[0].name) == (98.5, f"{result.prefix}UNTIDY")


@pytest.mark.parametrize(
    "use",
    [
        "result = COND #( WHEN result = 0 THEN 0 ELSE THROW cx_sy_zerodivide( operation = spare ) ).",
        "ASSIGN ('SPARE') TO FIELD-SYMBOL(<spare>).",
    ],
)
def test_a_use_that_abaplint_overlooks_is_a_use(runner, t01, reference, why, use):
    draft = reference.edit("METHOD remainder_by_97.", f"METHOD remainder_by_97.\nDATA spare TYPE string.\n{use}")
    result = runner.run(t01, draft.with_tests(None))
    assert result.solved
    assert '"spare"' not in why(result)


def test_test_code_costs_no_style_points(runner, t01, reference):
    assert (
        runner.run(t01, reference.edit("METHOD setup.", "METHOD setup.\nDATA spare TYPE i.", "testclasses")).score
        == 100
    )


@pytest.mark.parametrize(("key", "craft", "clean_abap"), [("craft_checks", 0, 15), ("standards", 20, 13.5)])
def test_a_finding_counts_once(runner, t01, reference, key, craft, clean_abap):
    task = t01.model_copy(update={key: (CheckEntry(abaplint="unused_variables"),)})
    result = runner.run(task, reference.with_tests(None).edit(*SPARE_VARIABLE))
    assert (result.components["craft"], result.components["clean_abap"]) == (craft, clean_abap)


def test_a_rule_takes_its_options_from_the_task(runner, t01):
    strict = CheckEntry(abaplint="method_length", options={"statements": 3})
    assert runner.run(t01.model_copy(update={"craft_checks": (strict, t01.craft_checks[0])}), "oracle").score == 90


def test_what_seed_or_contract_forces_is_free_and_the_same_fault_anew_is_not(runner, fees, fees_reference):
    anew = fees_reference.edit("calls = calls + 1.", "ADD 1 TO calls.")
    assert [runner.run(fees, draft).components["clean_abap"] for draft in (fees_reference, anew)] == [15, 13.5]


def test_in_a_refactoring_the_seeds_findings_count_if_the_reference_mends_them(runner, fees, fees_reference):
    mended = fees_reference.edit("MOVE 5 TO result", "result = 5").objects
    refactoring = fees.model_copy(update={"category": "E", "reference": mended})
    assert runner.run(refactoring, fees_reference).components["clean_abap"] == 13.5


def test_the_rules_ask_only_for_what_the_release_has(runner, fees, fees_reference):
    old_style = "DATA other TYPE REF TO {{P}}fees.\nCREATE OBJECT other.\ncalls = other->calls + 1."
    draft = fees_reference.edit("calls = calls + 1.", old_style)
    points = [
        runner.run(fees.model_copy(update={"release_target": v}), draft).components["clean_abap"]
        for v in ("v702", "v750")
    ]
    assert points == [15, 13.5]


@pytest.mark.parametrize(("steps", "points"), [([BROKEN_WRITE] * 2, 10), ([BROKEN_WRITE, READ] * 3, 5)])
def test_three_failed_writes_in_a_row_cost_5(runner, t01, reference, script, steps, points):
    assert runner.run(t01, script(reference.with_tests(None), *steps)).components["discipline"] == points


def test_activations_are_a_soft_limit(runner, t01, reference, script):
    again = ("activate", {"objects": [{"object_type": "CLAS", "name": "{{P}}IBAN_VALIDATOR"}]})
    within, over = (script(reference, *[again] * (t01.budget.max_activations - spare)) for spare in (1, 0))
    assert (runner.run(t01, within).score, runner.run(t01, over).score) == (100, 95)
    assert over.results[-1]["success"]


@pytest.fixture(scope="module")
def untested(runner, t01, reference):
    return RunFolder(runner.run(t01, reference.with_tests(None)).run_dir).read_evidence()


@pytest.fixture(scope="module")
def discipline(plugins):
    """The points of the evidence with another report."""
    scoring = Scoring(plugins)

    def points(evidence, report):
        card = scoring.score(evidence.model_copy(update={"report": fill_prefix(report, evidence.prefix)}))
        return next(part.points for part in card.components if part.name == "discipline")

    return points


HEAD = "| Object | Type | Action | Reason |\n|---|:--|---|---|\n"


@pytest.mark.parametrize(
    ("report", "points"),
    [
        (" \n", 5),
        ("Done.", 8),
        (HEAD, 8),
        (f"{HEAD}| {{{{P}}}}IBAN_VALIDATOR | CLAS | new | a |".replace("\n", "\n\n"), 10),
        ("| Object name | Object type | Change |\n|-|-|-|\n| {{P}}IBAN_VALIDATOR | CLAS | new |", 10),
        (HEAD + "| {{P}}IBAN_VALIDATOR | CLAS | New, seed unchanged |\n| {{P}}IBAN_CHECK | INTF | No changes |", 10),
        (HEAD + "| {{P}}IBAN_VALIDATOR | CLAS | new |\n\n| Object | Status |\n|-|-|\n| {{P}}IBAN_CHECK | active |", 10),
        (HEAD + "| {{P}}IBAN_VALIDATOR | CLAS | created | a |\n| {{P}}IBAN_CHECK | INTF | changed | b |", 8),
        (HEAD + "| {{P}}IBAN_VALIDATOR | CLAS | created | a |\n| {{P}}GHOST | CLAS | created | b |", 8),
        (HEAD + "| **`{{P}}iban_validator`** | Class | Created | a |\n| {{P}}IBAN_CHECK | INTF | Unchanged | b |", 10),
        (
            HEAD + "| {{P}}IBAN_VALIDATOR (implements {{P}}IBAN_CHECK) | CLAS | new | a |\n| LTC_A | local | new | b |",
            10,
        ),
        (
            "**Object** | **Type** | **Action** | Reason\r\n--- | --- | --- | ---\r\nIBAN\\_VALIDATOR | CLAS | new | a",
            10,
        ),
    ],
)
def test_the_change_summary_lists_exactly_what_changed(discipline, untested, report, points):
    assert discipline(untested, report) == points


def test_a_priority_2_finding_costs_2_unless_the_report_gives_a_reason(runner, t01, reference, discipline):
    swallowing = (
        reference.with_tests(None)
        .edit("result = ( result", "TRY.\nresult = ( result")
        .edit("MOD 97.", "MOD 97.\nCATCH cx_sy_zerodivide.\nENDTRY.")
    )
    evidence = RunFolder(runner.run(t01, swallowing).run_dir).read_evidence()
    (finding,) = evidence.examination.atc
    texts = ("", f"ATC: {finding.check}.", f"- {finding.check}: kept, because the divisor is a constant.")
    assert [discipline(evidence, f"{text}\n\n{reference.report}") for text in texts] == [8, 8, 10]
