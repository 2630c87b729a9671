import random
from decimal import ROUND_HALF_UP, Decimal, localcontext
from itertools import accumulate
from pathlib import Path
from string import Template

import pytest

from abap_sandbox import Limits, Sandbox
from abap_system import Activate, CreateObject, RunAtc, RunClass, RunUnitTests, SqlQuery, WriteSource, read_folder

HERE = Path(__file__).parent
RUN = {"object_type": "CLAS", "name": "ZCL_RUN"}
ACCOUNTS = ["A", "B", "a", "", "C"]


def ledger(limits=None, **tables):
    sandbox = Sandbox(limits)
    objects = read_folder(HERE / "ledger")
    for obj in objects:
        sandbox.call(CreateObject(**obj.ref.model_dump()))
        sandbox.call(WriteSource(**obj.ref.model_dump(), source=obj.sources["main"], activate=False))
    assert sandbox.call(Activate.of(*(obj.ref for obj in objects))).activated
    assert sandbox.load_data(tables).success
    return sandbox


def rows(sandbox, query):
    result = sandbox.call(SqlQuery(query=query, max_rows=1000))
    assert result.success, result.error
    return list(result.rows)


def run(sandbox, body):
    sandbox.call(CreateObject(**RUN))
    source = Template((HERE / "templates/class_run.abap").read_text()).substitute(body=body)
    assert sandbox.call(WriteSource(**RUN, source=source)).activated
    return sandbox.call(RunClass(name="ZCL_RUN"))


def text(number, decimals=4):
    return None if number is None else f"{number + 0:.{decimals}f}"


@pytest.fixture(autouse=True)
def exact_model():
    with localcontext(prec=80):
        yield


def random_entries(generator, widest):
    def amount():
        bound = 10 ** generator.choice([0, 1, 4, 5, generator.randint(1, widest)])
        return Decimal(generator.randint(-bound, bound)).scaleb(-4)

    return [(number, generator.choice(ACCOUNTS), amount()) for number in range(generator.randint(1, 30))]


def entry_rows(entries):
    return [{"id": str(number), "account": account, "amount": text(amount)} for number, account, amount in entries]


@pytest.mark.parametrize("seed", range(12))
def test_aggregates_over_decimals_equal_a_python_model(seed):
    entries = random_entries(random.Random(seed), widest=29)
    sandbox = ledger(zentry=entry_rows(entries))
    groups = {account: [amount for _, other, amount in entries if other == account] for _, account, _ in entries}

    def summary(amounts):
        average = (sum(amounts) / len(amounts)).quantize(Decimal("0.0001"), ROUND_HALF_UP)
        return *map(text, (sum(amounts), min(amounts), max(amounts), average, sum(set(amounts)))), len(set(amounts))

    assert rows(
        sandbox,
        "SELECT account, SUM( amount ), MIN( amount ), MAX( amount ), AVG( amount AS DEC( 31, 4 ) ),"
        " SUM( DISTINCT amount ), COUNT( DISTINCT amount ) FROM zentry GROUP BY account ORDER BY account",
    ) == [(account, *summary(groups[account])) for account in sorted(groups)]
    ascending = sorted(amount for *_, amount in entries)
    assert rows(
        sandbox, "SELECT amount, SUM( amount ) OVER( ORDER BY amount, id ) FROM zentry ORDER BY amount, id"
    ) == [(text(amount), text(total)) for amount, total in zip(ascending, accumulate(ascending), strict=True)]


@pytest.mark.parametrize("seed", range(12))
def test_joins_with_nulls_equal_a_python_model(seed):
    generator = random.Random(seed)
    entries = random_entries(generator, widest=6)
    caps = {code: Decimal(generator.randint(-10, 10)).scaleb(-1) for code in generator.sample([*ACCOUNTS, "Z"], 3)}
    sandbox = ledger(
        zentry=entry_rows(entries), zaccount=[{"code": code, "cap": str(cap)} for code, cap in caps.items()]
    )
    joined = [
        (number, amount, caps[account] if account in caps and amount <= caps[account] else None)
        for number, account, amount in entries
    ]
    on = "ON a~code = e~account AND e~amount <= a~cap"
    filters = {
        "a~cap IS NULL": lambda cap: cap is None,
        "a~cap <> 0": lambda cap: cap is not None and cap != 0,
        "NOT a~cap > 0": lambda cap: cap is not None and cap <= 0,
        "a~cap < 0 OR a~code IS NULL": lambda cap: cap is None or cap < 0,
        "coalesce( a~cap, 1 ) > 0": lambda cap: cap is None or cap > 0,
    }
    for source in (f"zentry AS e LEFT JOIN zaccount AS a {on}", f"zaccount AS a RIGHT JOIN zentry AS e {on}"):
        for condition, holds in filters.items():
            query = f"SELECT e~id, a~cap * 2, COUNT( a~code ) FROM {source} WHERE {condition} GROUP BY e~id, a~cap"
            assert sorted(rows(sandbox, query)) == [
                (number, None if cap is None else text(cap * 2, 1), int(cap is not None))
                for number, _, cap in joined
                if holds(cap)
            ]
    found = [cap for *_, cap in joined]
    outside = rows(
        sandbox,
        f"SELECT id FROM zentry WHERE amount NOT IN ( SELECT a~cap FROM zentry AS e LEFT JOIN zaccount AS a {on} )",
    )
    assert sorted(outside) == [(number,) for number, amount, _ in joined if None not in found and amount not in found]


def test_any_sequence_of_words_is_answered_without_a_fault_of_the_engine():
    generator = random.Random(1)
    sandbox = ledger(zentry=[{"id": "1"}])
    words = "SELECT account , SUM( amount ) AS t FROM zentry AS e WHERE ( id IN ( 1 , 2 ) OR account LIKE 'A%' )"
    words += " GROUP BY account HAVING COUNT( * ) > 0 ORDER BY t"
    spare = [*words.split(), "'", "@x", "CASE", "NULL", "-", "*", "UNION", "e~", "\\_a", "|", "JOIN", "`", "[", "NOT"]
    kinds = set()
    for _ in range(200):
        query = words.split()
        for _ in range(generator.randint(1, 2)):
            place = generator.randrange(len(query))
            query[place : place + generator.randint(0, 2)] = generator.sample(spare, generator.randint(0, 1))
        result = sandbox.call(SqlQuery(query=" ".join(query)))
        assert result.success or result.kind == "rejected", (" ".join(query), result.error)
        kinds.add(result.success)
    assert kinds == {True, False}


@pytest.mark.parametrize(
    ("table", "said"),
    [
        ([{"id": "1"}, {"id": "2", "amont": "1"}], "ZENTRY, row 2: there is no field AMONT"),
        ([{"amount": "1.00001"}], 'ZENTRY, row 1, field AMOUNT: "1.00001" does not fit DEC(31,4)'),
        ([{"posted": "2024-01-31"}], "written YYYYMMDD"),
        ([{"account": "ABC"}], "does not fit CHAR(2)"),
        ([{"id": "1"}, {"ID": "01"}], "row 2: row 1 has the same key"),
    ],
)
def test_rows_that_do_not_fit_are_refused_and_change_nothing(table, said):
    sandbox = ledger(zaccount=[{"code": "A"}])

    result = sandbox.load_data({"zaccount": [], "zentry": table})

    assert result.kind == "invalid_argument"
    assert said in result.error
    assert rows(sandbox, "SELECT code FROM zaccount") == [("A",)]


def test_a_dynamic_list_has_commas_throughout_or_none():
    sandbox = ledger(zentry=[{"id": "1", "account": "A"}])

    assert rows(sandbox, "SELECT id account FROM zentry") == [(1, "A")]
    assert "separated by commas" in sandbox.call(SqlQuery(query="SELECT id, account amount FROM zentry")).error


def test_rows_of_another_client_are_not_seen():
    sandbox = ledger(zentry=[{"id": "1"}, {"client": "999", "id": "2"}])

    assert rows(sandbox, "SELECT id, posted FROM zentry") == [(1, "00000000")]


def test_sql_query_names_its_columns_and_says_when_it_cuts():
    sandbox = ledger(zentry=[{"id": "1"}, {"id": "2"}])

    result = sandbox.call(SqlQuery(query="select id, id + 1 as next from zentry order by id.", max_rows=1))

    assert (result.columns, result.rows) == (("ID", "NEXT"), ((1, 2),))
    assert "max_rows" in result.truncated


@pytest.mark.parametrize(
    "query", ["DELETE FROM zentry", "SELECT id FROM zentry; DELETE FROM zentry", "SELECT * FROM sqlite_master"]
)
def test_sql_query_only_reads_the_dictionary_tables(query):
    sandbox = ledger(zentry=[{"id": "1"}])

    assert sandbox.call(SqlQuery(query=query)).kind == "rejected"
    assert rows(sandbox, "SELECT id FROM zentry") == [(1,)]


def test_unit_tests_leave_no_rows_behind_and_tell_which_real_tables_they_read():
    sandbox = ledger(zentry=[{"id": "1"}])

    for _ in range(2):
        result = sandbox.call(RunUnitTests(object_type="CLAS", name="ZCL_LEDGER_TEST"))
        assert [(test.status, test.tables_read) for test in result.tests] == [
            ("passed", ()),
            ("passed", ("ZACCOUNT",)),
            ("passed", ()),
        ]


def test_a_class_run_keeps_its_writes_unless_a_dump_rolls_them_back():
    sandbox = ledger(zentry=[{"id": "1", "amount": "-0.0001"}])
    insert = "INSERT zentry FROM @( VALUE #( id = {} ) ).".format

    assert run(sandbox, insert(2)).success
    assert run(sandbox, f"{insert(3)} COMMIT WORK. {insert(4)} ASSERT 1 = 2.").dump

    assert rows(sandbox, "SELECT id, amount FROM zentry ORDER BY id") == [(1, "-0.0001"), (2, "0.0000"), (3, "0.0000")]


def test_a_runaway_query_ends_at_the_limit_and_the_next_one_works():
    sandbox = ledger(Limits(steps=50_000), zentry=[{"id": str(number)} for number in range(300)])
    joins = " CROSS JOIN ".join(f"zentry AS {alias}" for alias in "abcde")

    assert run(sandbox, f"SELECT COUNT( * ) FROM {joins}.").dump.runtime_error == "TIME_OUT"
    assert rows(sandbox, "SELECT COUNT( * ) FROM zentry") == [(300,)]


def test_a_number_may_have_any_notation_that_loses_nothing():
    sandbox = ledger(zentry=[{"id": "2.0", "amount": "1.5e0"}, {"id": "3E1", "amount": "25e-2"}])

    assert rows(sandbox, "SELECT id FROM zentry WHERE amount IN ( '1.5', '0.25' ) ORDER BY id") == [(2,), (30,)]
    assert "does not fit INT4" in sandbox.load_data({"zentry": [{"id": "1.5e0"}]}).error


@pytest.mark.parametrize(
    ("statement", "priorities"),
    [
        ("DELETE FROM zentry.", [2]),
        ("UPDATE zentry SET account = 'A'.", [2]),
        ("UPDATE zentry USING CLIENT '100' SET account = 'A'.", [2]),
        ('DELETE FROM zentry. "#EC CI_NOWHERE', []),
        ("DELETE FROM zentry WHERE id = 1.", []),
        ("UPDATE zentry SET account = 'A' WHERE id = 1.", []),
        ("UPDATE zentry FROM @( VALUE #( id = 1 ) ).", []),
    ],
)
def test_atc_finds_a_change_without_where(statement, priorities):
    sandbox, report = ledger(), {"object_type": "PROG", "name": "ZCHANGE"}
    sandbox.call(CreateObject(**report))
    assert sandbox.call(WriteSource(**report, source=f"REPORT zchange.\n{statement}\n")).activated

    assert [finding.priority for finding in sandbox.call(RunAtc(**report)).findings] == priorities
