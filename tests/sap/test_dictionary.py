"""Resolved types and seed data, which the client gets through SQL and a class of its own."""

import pytest

import abap_system as tools
from abap_sandbox import Sandbox
from abap_sandbox.server import Faults


def described(system, ref):
    members = system.call(tools.ObjectStructure(**ref)).members
    return {(member.name, member.kind, member.declaration) for member in members if member.kind != "fixed_value"}


@pytest.mark.parametrize("named", ["DTEL MEINS", "DTEL TIMESTAMPL", "STRU SCX_T100KEY", "TTYP BAPIRET2_T"])
def test_standard_types_are_spelled_as_in_the_sandbox(bench, named):
    ref = dict(zip(("object_type", "name"), named.split(), strict=True))
    assert described(bench.system, ref) == described(Sandbox(), ref) != set()


def test_a_view_is_spelled_as_in_the_sandbox_but_cannot_be_queried(bench, served):
    bench.install("NOTE", "TABL", "note.tabl.ddic")
    view = bench.install("NOTES", "DDLS", "notes.ddls.asddls")
    assert described(bench.system, view) == described(served.host, view)
    assert {kind for _, kind, _ in described(served.host, view)} == {"key", "field", "parameter", "association"}
    served.host.faults = Faults(failing_parameter_queries=True)
    query = tools.SqlQuery(query=f"SELECT * FROM {view['name']}( p_least = 1, p_unit = 'KG' )")
    assert bench.system.call(query).kind == "unsupported"


class TestSeedData:
    @pytest.fixture
    def table(self, bench):
        return bench.install("SEED", "TABL", "seed.tabl.ddic")["name"]

    def test_rows_arrive_as_the_sandbox_loads_them(self, bench, served, table):
        texts = ["`'|{}\"", "two\r\nlines\t", "#41", ",;", " edge ", "$name ${x}", "Größe 漢字 😀", "x`" * 900, ""]
        rows = [{"id": str(number), "text": text} for number, text in enumerate(texts)]
        rows.append({"id": "99", "amount": "-12.5", "booked": "20240229", "code": "7", "bytes": "0aff", "ratio": "0.1"})
        query = tools.SqlQuery(query=f"SELECT * FROM {table} ORDER BY id")
        assert served.host.load_data({table: rows}).success
        expected = served.host.call(query).rows
        assert served.host.load_data({table: [{"id": "100"}]}).success
        assert bench.system.load_data({table: rows}).to_json() == {"success": True}
        assert served.host.call(query).rows == expected
        assert max(len(line) for obj in served.host.objects() for line in obj.sources["main"].splitlines()) <= 255
        assert [info.name for info in bench.system.call(tools.SearchObject(query=f"{bench.prefix}*")).objects] == [
            table
        ]

    @pytest.mark.parametrize("number", [80, *(pytest.param(n, marks=pytest.mark.slow) for n in (0, 20_000))])
    def test_many_rows_take_several_runs(self, bench, served, table, monkeypatch, number):
        if number < 1000:
            monkeypatch.setattr("abap_mcp_client._seed_data._CHARACTERS_IN_A_RUN", 1000)
        served.host.load_data({table: [{"id": "-1"}]})
        rows = [{"id": str(row), "text": "some words"} for row in range(number)]
        assert bench.system.load_data({table: rows}).to_json() == {"success": True}
        assert served.host.call(tools.SqlQuery(query=f"SELECT COUNT(*) FROM {table}")).rows == ((number,),)

    @pytest.mark.slow
    @pytest.mark.parametrize(
        ("rows", "said"),
        [
            ([{"id": "1"}, {"id": "2", "code": "12345"}], "row 2: the value does not fit the field CODE"),
            ([{"id": "1", "other": "x"}], "no field OTHER"),
            ([{"id` ). DELETE": "x"}], "no field"),
            ([{"id": "1"}, {"id": "1"}], "same key"),
            ([{"client": "100"}, {"client": "200"}], "several clients"),
        ],
    )
    def test_rows_that_do_not_fit_are_refused(self, bench, table, rows, said):
        assert said in bench.system.load_data({table: rows}).error

    def test_only_a_table_of_the_run_is_emptied(self, bench, bench_on, served):
        foreign = bench_on(served.host).install("SEED", "TABL", "seed.tabl.ddic")["name"]
        served.host.load_data({foreign: [{"id": "1"}]})
        assert not bench.system.load_data({foreign: []}).success
        assert served.host.call(tools.SqlQuery(query=f"SELECT id FROM {foreign}")).rows == ((1,),)
