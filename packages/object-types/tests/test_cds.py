import pytest

from abap_eval import Plugins, load_solution, load_task
from abaplint_bridge import Rule


def test_the_reference_scores_100(trial):
    assert trial("views").scored().score == 100


def test_a_view_with_no_rows_and_a_role_with_no_condition_score_0(trial):
    attempt = trial("views").edit("totals.ddls.asddls", ">= $parameters.p_least", "< 0")
    result = (
        attempt.edit("open.dcls.asdcls", "\n    where State = 'O'", "")
        .edit("open.ddls.asddls", "}\n", "}\nwhere id < 0\n")
        .scored()
    )
    assert (result.score, result.gates["G2"], result.gates["G3"]) == (0, True, False)


def test_other_words_for_the_same_keep_the_contract(trial):
    assert trial("views").overlay("views_rewritten").scored().score == 100


def test_each_difference_in_a_view_is_named(trial):
    attempt = trial("views").edit(
        "totals.ddls.asddls",
        "p_least : abap.int4",
        "p_least : abap.int2, p_more : abap.int4",
        ",\n      _Open",
        "",
        "sum( pieces )",
        "cast( sum( pieces ) as abap.dec(15,2) )",
    )
    attempt.edit("open.ddls.asddls", "      customer as", "  key customer as", "as Id", "as OrderId")
    assert attempt.reasons("G2") == [
        "TOTALS:9 TOTALS: the element PIECES has the type DEC(15,2); the contract has INT4",
        "TOTALS:None TOTALS: the parameter P_LEAST has the type INT2; the contract has INT4",
        "TOTALS:None TOTALS has the parameter P_MORE, which the contract does not have",
        "TOTALS:None TOTALS: the association _OPEN is missing, or is not exposed",
        "OPEN:None OPEN: the element ID is missing",
        "OPEN:6 OPEN: the element CUSTOMER must not be part of the key",
        "OPEN:5 OPEN: the element ORDERID must not be part of the key",
    ]


def test_each_difference_in_the_other_objects_is_named(trial):
    attempt = trial("views").edit("open.dcls.asdcls", "on {{P}}Open\n    where State = 'O'", "on {{P}}Totals")
    attempt.edit("totals.ddlx.asddlxs", "position: 10, importance: #HIGH", "position: 20")
    attempt.edit("service.srvd.srvdsrv", "OpenOrders", "Orders").edit("owner.ddla.asddla", "String(20)", "Integer")
    assert [reason.partition(" ")[2] for reason in attempt.reasons("G2")] == [
        "OPEN: a rule for OPEN is missing",
        "TOTALS: @UI.LINEITEM[1].POSITION of CUSTOMER is 20; the contract has 10",
        "TOTALS: @UI.LINEITEM[1].IMPORTANCE of CUSTOMER is missing; the contract has #HIGH",
        "SERVICE: the entity OPENORDERS is missing; the contract has OPEN",
        "OWNER: @OWNER.TEAM is INTEGER; the contract has STRING(20)",
    ]


def test_a_seed_view_that_gains_only_a_blank_element_scores_0(trial):
    attempt = trial("views")
    for name in ("totals.ddls.asddls", "open.ddls.asddls", "open.dcls.asdcls"):
        (attempt.task / "seed" / name).write_text((attempt.solution / name).read_text())
    attempt.edit_task("seed/totals.ddls.asddls", "      sum( pieces ) as Pieces,\n", "")
    result = attempt.edit("totals.ddls.asddls", "sum( pieces )", "cast( 0 as abap.int4 )").scored()
    assert (result.gates["G2"], result.gates["G3"]) == (True, False)


def test_a_view_entity_is_too_new_for_7_50(trial):
    attempt = trial("views").edit_task("task.yaml", "category", "release_target: v750\ncategory")
    assert "TOTALS:3 A view entity needs v755" in attempt.reasons("G6")


def test_abaplint_knows_a_view_whose_element_is_a_parameter(trial):
    attempt = trial("views").edit(
        "totals.ddls.asddls", "      _Open\n", "      $parameters.p_least as Least,\n      _Open\n"
    )
    attempt.edit("totals_test.clas.abap", "DATA pieces TYPE i.", "DATA pieces TYPE {{p}}totals-least.")
    objects = load_task(attempt.task).model_copy(update={"reference": load_solution(attempt.solution).objects})
    program = Plugins().object_types.program(objects.with_prefix("Z000000_").solution, "v758")
    assert program.lint([Rule(name="unknown_types"), Rule(name="check_syntax")]) == []


@pytest.mark.parametrize(
    "call",
    [
        "create( i_for_entity = '{{P}}TOTALS' )",
        "create( '{{P}}TOTALS' )",
        "create_for_multiple_cds( VALUE #( ( i_for_entity = '{{P}}TOTALS' ) ) )",
    ],
)
def test_a_test_of_a_view_catches_the_faults_of_a_reference_that_has_a_view_in_between(trial, call):
    attempt = trial("views").edit("totals_test.clas.abap", "create( i_for_entity = '{{P}}TOTALS' )", call)
    between = "define view entity {{P}}Between as select from {{p}}order { key id, customer, pieces }"
    (attempt.task / "reference" / "between.ddls.asddls").write_text(between)
    for folder in ("reference", "faulty/largest"):
        attempt.edit_task(f"{folder}/totals.ddls.asddls", "from {{p}}order", "from {{P}}Between")
    assert attempt.reasons("own_tests") == []
