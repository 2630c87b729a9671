"""What is counted ends a program with a dump. What depends on the machine, or is too large, gives no verdict."""

from pathlib import Path
from string import Template

import pytest

from abap_sandbox import Limits, judge
from abap_system import AbapObject

TEMPLATE = Template((Path(__file__).parent / "templates" / "limits.abap").read_text())
SMALL = Limits(steps=200_000, table_fields=5_000)


def judge_body(body, limits=SMALL):
    source = TEMPLATE.substitute(body=body)
    return judge([AbapObject(object_type="CLAS", name="zcl_case", sources={"main": source})], limits)


@pytest.mark.parametrize(
    ("body", "runtime_error"),
    [
        ("DO 100000 TIMES. DO 100000 TIMES. ENDDO. ENDDO.", "TIME_OUT"),
        ("APPEND text TO texts. LOOP AT texts INTO text. APPEND text TO texts. ENDLOOP.", "TSV_TNEW_PAGE_ALLOC_FAILED"),
        ("APPEND text TO texts. DO. APPEND LINES OF texts TO texts. ENDDO.", "TSV_TNEW_PAGE_ALLOC_FAILED"),
        ("text = `a`. DO. text = text && text. ENDDO.", "TSV_TNEW_PAGE_ALLOC_FAILED"),
    ],
)
def test_a_runaway_fails_its_test(body, runtime_error):
    judgement = judge_body(body)

    assert judgement.verdict == "test_fail"
    assert runtime_error in judgement.messages[0].message


@pytest.mark.parametrize(
    ("statement", "verdict"),
    [
        ("number = number + 1.", "pass"),
        ("TRY. text = texts[ 1 ]. CATCH cx_sy_itab_line_not_found. ENDTRY.", "test_fail"),
        ("FIND PCRE `(\\d+)-x` IN `abc 1234-y 55`.", "test_fail"),
        ("number = sqrt( CONV decfloat34( 2 ) ).", "test_fail"),
        ("cl_abap_typedescr=>describe_by_data( text ).", "test_fail"),
    ],
)
def test_costly_statements_take_more_steps(statement, verdict):
    assert judge_body(f"DO 10000 TIMES. {statement} ENDDO.", Limits(steps=200_000)).verdict == verdict


@pytest.mark.parametrize(("head", "verdict"), [("DO 200000 TIMES.", "pass"), ("DO.", "test_fail")])
def test_a_stated_volume_allows_more_steps(head, verdict):
    body = f"{head} IF sy-index = 200000. EXIT. ENDIF. ENDDO."

    assert judge_body(body, Limits(steps=300_000)).verdict == verdict


@pytest.mark.parametrize(
    ("body", "limits", "cause"),
    [
        ("DO. ENDDO.", Limits(steps=10**15, loop_passes=10**15, seconds=0.05), "more than 0.05 s"),
        (
            "DO. APPEND to_upper( repeat( val = `a` occ = 100000 ) ) TO texts. ENDDO.",
            Limits(memory_megabytes=1),
            "1 MB",
        ),
    ],
)
def test_a_measured_limit_gives_no_verdict(body, limits, cause):
    judgement = judge_body(body, limits)

    assert judgement.verdict == "unsupported"
    assert cause in judgement.messages[0].message


SHAPES = {
    "operators in one expression": (500, lambda n: "number = 1\n" + "+ number\n" * n + "."),
    "nested parentheses": (50, lambda n: "number =\n" + "abs(\n" * n + "1\n" + ")\n" * n + "."),
    "nested control structures": (100, lambda n: "IF number = 0.\n" * n + "ENDIF.\n" * n),
    "nested table expressions": (6, lambda n: f"RETURN. text = {'texts[ ' * n}1{' ]' * n}."),
    "words or rows side by side": (5000, lambda n: "texts = VALUE #(\n" + "( `a` )\n" * (n - 1) + ")."),
}


@pytest.mark.parametrize("what", SHAPES)
def test_source_is_taken_up_to_a_limit_and_refused_past_it(what):
    most, body = SHAPES[what]

    accepted, refused = judge_body(body(most), Limits()), judge_body(body(most + 1))

    assert (accepted.verdict, refused.verdict) == ("pass", "unsupported")
    assert f"more than {most:,} {what}" in refused.messages[0].message
    assert refused.messages[0].line >= 12


@pytest.mark.parametrize(
    ("body", "what"),
    [
        ("number = 1\n" + "+ 1\n" * 400 + ":\n" + "+ 1,\n" * 400 + "+ 1.", "words in one include"),
        ("texts = VALUE #(\n" + f"( {'text && ' * 9}text )\n" * 2500 + ").", "words in one statement"),
        ("DEFINE sum. number = 1\n" + "&1 1\n" * 501 + ". END-OF-DEFINITION. sum DIV.", "operators"),
    ],
    ids=["chain", "table", "macro"],
)
def test_size_is_measured_with_chains_and_macros_expanded(body, what):
    judgement = judge_body(body)

    assert judgement.verdict == "unsupported"
    assert what in judgement.messages[0].message


def test_a_dynamic_condition_that_is_too_long_gives_no_verdict():
    condition = "text = repeat( val = `table_line = 'a' OR ` occ = 5000 ) && `table_line = 'b'`."
    judgement = judge_body(f"APPEND text TO texts. {condition} DELETE texts WHERE (text).", Limits())

    assert judgement.verdict == "unsupported"
    assert "more than 20000 words" in judgement.messages[0].message


def test_what_a_runaway_held_does_not_count_against_the_next_test():
    limits = Limits(table_fields=3000, memory_megabytes=100)
    source = (Path(__file__).parent / "templates" / "runaways.abap").read_text()

    judgement = judge([AbapObject(object_type="CLAS", name="zcl_case", sources={"main": source})], limits)

    assert [test.status for test in judgement.tests] == ["failed"] * 4
