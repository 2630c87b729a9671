"""The activation rules of CDS. What views return is tested in `abap/cds/library`, on which these sources rest."""

import random
from pathlib import Path

import pytest

from abap_sandbox import Sandbox, judge
from abap_system import (
    AbapObject,
    Activate,
    CreateObject,
    ObjectStructure,
    RunClass,
    SyntaxCheck,
    WriteSource,
    read_folder,
)

LIBRARY = [obj for obj in read_folder(Path(__file__).parent / "abap/cds/library") if obj.object_type != "CLAS"]
ENTITY = "define view entity ZV as select from"
UNION = f"@Metadata.ignorePropagatedAnnotations: true {ENTITY}"
OLDER = "@AbapCatalog.sqlViewName: 'ZVSQL' define view ZV as select from"
JOIN = f"{ENTITY} zbook as b join zauthor as a on a.author = b.author"
TO_AUTHOR = f"{ENTITY} zbook association to zauthor as _a on _a.author = zbook.author"
AMOUNT = "currency, @Semantics.amount.currencyCode: 'currency'"
ROLE = "@MappingRole: true define role ZV { grant select on"
EXTENSION = "@Metadata.layer: #CORE annotate entity"


def judged(source):
    kinds = {"define role": "DCLS", "annotate": "DDLX", "define service": "SRVD", "define annotation": "DDLA"}
    object_type = next((kind for words, kind in kinds.items() if words in source), "DDLS")
    return judge([*LIBRARY, AbapObject(object_type=object_type, name="ZV", sources={"main": source})])


@pytest.mark.parametrize(
    "source",
    [
        f"{ENTITY} zbook {{ key book, price, currency as Money }};",
        f"{ENTITY} zbook {{ author, {AMOUNT} sum( price ) as Total }} group by author, currency having count( * ) > 1",
        f"{ENTITY} zbook {{ {AMOUNT} case when pages > 9 then price else abap.curr'0.00' end as Due }}",
        f"{ENTITY} zbook {{ {AMOUNT} cast( curr_to_decfloat_amount( price ) * 2 as abap.curr( 15, 2 ) ) as Due }}",
        f"{ENTITY} zbook {{ unit, @Semantics.quantity.unitOfMeasure: 'unit' -weight as Lift }}",
        f"{ENTITY} zbook {{ lpad( cast( pages as abap.char( 11 ) ), 6, '0' ) as Padded, -pages as Less }}",
        f"{ENTITY} zbook {{ cast( substring( published, 1, 4 ) as gjahr ) as FiscalYear }} where price > 9.5",
        f"{ENTITY} zbook {{ fltp_to_dec( cast( pages as abap.fltp ) * 0.5 as abap.dec( 9, 1 ) ) as Half }}",
        f"{ENTITY} zbook {{ book }} /* none */ where ( pages > 1 or genre != '' ) and title like 'A#_%' escape '#' --",
        f"{ENTITY} ZI_Author._Books[ genre = 'P' ] as poem {{ poem.title }}",
        f"{ENTITY} ZI_Author {{ _Books._Author.name, _Books.author, _Books._Author }}",
        f"{ENTITY} zbook association to ZV as _Next on _Next.book = $projection.pages {{ key book, pages, _Next }}",
        f"{ENTITY} zbook association to ZI_Figures as _f on _f.book = zbook.book {{ book, _f }}",
        f"{ENTITY} zbook association to ZI_Figures as _f on _f.book = zbook.book {{ _f( p_today: '20200101' ).tax }}",
        f"{ENTITY} zbook as a join zbook as b join zauthor as c on c.author = b.author on a.book = b.book {{ c.name }}",
        f"{TO_AUTHOR} with default filter _a.region = 'EU' {{ author, _a.name, _a }} where _a.name is not initial",
        f"{TO_AUTHOR} {{ _a.name, count( * ) as Books }} group by _a.name",
        f"{ENTITY} zbook {{ tstmp_to_dats( dats_tims_to_tstmp( published, '120000', 'UTC', $session.client, 'NULL' ),"
        " abap_system_timezone( $session.client, 'NULL' ), $session.client, 'NULL' ) as Noon }",
        f"{ENTITY} zbook {{ tstmp_add_seconds( tstmp_current_utctimestamp(), abap.dec'60', 'NULL' ) as Soon }}",
        f"{ENTITY} zbook {{ dats_is_valid( coalesce( published, '99991231' ) ) as Valid }}",
        f"{OLDER} zauthor {{ * }}",
        f"{ROLE} ZI_Book where pages between '1' and 99 and not genre = 'X'; grant select on ZI_Shelf; }}",
        f"{ROLE} ZI_Book where inheriting conditions from entity ZI_Author default true; }}",
    ],
)
def test_activates(source):
    judgement = judged(source)

    assert judgement.verdict == "no_tests", judgement.messages


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("define view entity ZOther as select from zbook { book }", "must define ZV"),
        ("define table ZV { key id : abap.int4; }", "not a CDS view"),
        ("define view ZV as select from zbook { book }", "sqlViewName"),
        (f"@AbapCatalog.sqlViewName: 'ZVSQL' {ENTITY} zbook {{ book }}", "cannot have the annotation"),
        (f"@AccessControl.authorizationCheck: #NEVER {ENTITY} zbook {{ book }}", "#NOT_REQUIRED"),
        (f"@Owner.team: 'x' {ENTITY} zbook {{ book }}", "is unknown"),
        (f"{ENTITY} zbook {{ @ZOwner.stage: #GONE book }}", "#DRAFT"),
        (f"{ENTITY} zbook {{ @UI.lineItem.position: 1 book }}", "is an array"),
        ("define view entity ZV with parameters p : abap.int4 default 1 as select from zbook { book }", "no default"),
        ("define view entity ZV with parameters book : abap.int4 as select from zbook { book }", "given twice"),
        (f"{ENTITY} zmissing {{ book }}", "ZMISSING is not"),
        (f"{ENTITY} ZV {{ book }}", "built on itself"),
        (f"{ENTITY} ZI_Figures {{ book }}", "P_TODAY"),
        (f"{ENTITY} zbook {{ * }}", "cannot select *"),
        (f"{ENTITY} zbook {{ client, book }}", "client field"),
        (f"{ENTITY} zbook {{ book, }}", "is expected"),
        (f"{ENTITY} zbook {{ book title }}", "A comma"),
        (f"{ENTITY} zbook {{ pages + 1 }}", "needs a name"),
        (f"{ENTITY} zbook {{ book, title as Book }}", "given twice"),
        (f"{ENTITY} zbook {{ pages as Hours }}", "reserved word"),
        (f"{ENTITY} zbook {{ title, key book }}", "must stand before"),
        (f"{ENTITY} zbook {{ book }} order by book", "no ORDER BY"),
        (f"{ENTITY} zbook {{ book }} where genre in ( 'A' )", "no IN"),
        (f"{ENTITY} zbook {{ book }} wHeRe book = 1", "keyword wHeRe"),
        (f"{ENTITY} zbook {{ book as Id }} where Id = 1", "ID cannot be used in WHERE"),
        (f"{ENTITY} zbook {{ book }} where pages = '5'", "without quotes"),
        (f"{ENTITY} zbook {{ book }} where author = '1'", "exactly 3 digits"),
        (f"{ENTITY} zbook {{ book }} where price > rebate", "cannot be compared"),
        (f"{ENTITY} zbook {{ book }} where sum( pages ) > 1", "HAVING"),
        (f"{ENTITY} zbook {{ count( book ) as Books }}", "count( distinct"),
        (f"{ENTITY} zbook {{ avg( pages ) as Mean }}", "needs its type"),
        (f"{ENTITY} zbook {{ avg( pages as abap.dec( 9, 2 ) ) as Mean }}", "10 places before"),
        (f"{ENTITY} zbook {{ division( price, pages, 2 ) as PerPage }}", "does not take CURR"),
        (f"{ENTITY} zbook {{ round( price, 0 ) as Whole }}", "needs its currency"),
        (f"{ENTITY} zbook {{ instr( title, genre ) as Found }}", "must be a literal"),
        (f"{ENTITY} zbook {{ left( title, 1 ) as Letter }} group by left( title, 1 )", "only fields"),
        (f"{ENTITY} zbook {{ sum( pages ) as Total, $projection.Total + 1 as More }}", "cannot reuse"),
        (f"{ENTITY} zbook {{ $projection.b + 1 as a, $projection.a + 1 as b }}", "defined by itself"),
        (f"{ENTITY} zbook {{ extract_year( published ) as Y }}", "not a function of CDS"),
        (f"{ENTITY} zbook {{ rebate * 0.5 as Half }}", "FLTP"),
        (f"{ENTITY} zbook {{ cast( pages as abap.numc( 5 ) ) as N }}", "use lpad"),
        (f"{ENTITY} zbook {{ cast( pages as abap.char( 5 ) ) as N }}", "11 characters"),
        (f"{ENTITY} zbook {{ cast( pages as zmissing ) as N }}", "does not exist"),
        (f"{ENTITY} zbook {{ price }}", "needs its currency"),
        (f"{ENTITY} zbook {{ currency, sum( price ) as Total }} group by currency", "needs its currency"),
        (f"{ENTITY} zbook {{ unit, weight * 2 as Both_ }}", "needs its unit"),
        (f"{ENTITY} zbook {{ {AMOUNT} -price as Refund }}", "CURR takes no minus sign"),
        (f"{ENTITY} zbook {{ weight + 1 as More }}", "between quantity and number"),
        (f"{ENTITY} zbook {{ title, @Semantics.amount.currencyCode: 'title' price }}", "type CUKY"),
        (f"{ENTITY} zbook {{ @Semantics.amount.currencyCode: 'currency' price }}", "no element"),
        (f"{ENTITY} zbook {{ {AMOUNT} price * 2 as Twice }}", "curr_to_decfloat_amount"),
        (f"{ENTITY} zbook {{ {AMOUNT} coalesce( price, rebate ) as Either }}", "cannot share a result"),
        (f"{UNION} zbook {{ price, currency }}", "needs its currency"),
        (f"{OLDER} zbook {{ pages / 2 as Half }}", "division("),
        (f"{JOIN} {{ b.book }} where region = 'EU'", "prefix"),
        (f"{JOIN} {{ zbook.book }}", "prefix"),
        (f"{TO_AUTHOR} {{ book, _a }}", "must also select the field AUTHOR"),
        (f"{TO_AUTHOR} {{ author, key _a }}", "cannot be a key"),
        (f"{TO_AUTHOR} {{ author, _a[ region = 'EU' ] }}", "needs an alias"),
        (f"{TO_AUTHOR} and _a.city = 'X' {{ book }}", "Unknown column name CITY"),
        (f"{ENTITY} zbook association to zmissing as _m on _m.id = zbook.book {{ book }}", "ZMISSING is not"),
        (f"{ENTITY} zbook association to zauthor as _a on _a.author = $projection.author {{ book }}", "no element"),
        (f"{ENTITY} ZI_Author {{ name }} where _Books.pages > 1", "many rows"),
        (f"{ENTITY} zbook {{ title }} union select from zbook {{ title }}", "ignorePropagatedAnnotations"),
        (f"{UNION} zbook {{ title }} union select from zauthor {{ name }}", "must be named TITLE"),
        (f"{UNION} zbook {{ key title }} union select from zbook {{ title }}", "must be a key"),
        (f"{UNION} zbook {{ title }} union select from zbook {{ title, book }}", "1 and 2 elements"),
        (f"{UNION} zbook {{ title }} union select from zbook {{ book as title }}", "use cast"),
        (f"{UNION} zbook {{ title }} union select from zbook {{ @EndUserText.label: 'x' title }}", "first query"),
        ("define role ZV { grant select on ZI_Book; }", "@MappingRole"),
        (f"{ROLE} zbook; }}", "not a CDS entity"),
        (f"{ROLE} ZI_Book where isbn = '1'; }}", "ISBN"),
        (f"{ROLE} ZI_Book where ( isbn ) = aspect pfcg_auth( s_book, isbn ); }}", "ISBN"),
        (f"{ROLE} ZI_Book where ( genre, title ) = aspect pfcg_auth( s_book, genre ); }}", "to 2 elements"),
        (f"{ROLE} ZI_Author where inheriting conditions from entity ZI_Guarded; }}", "GENRE"),
        ("annotate entity ZI_Author with { @EndUserText.label: 'x' name; }", "@Metadata.layer"),
        (f"{EXTENSION} ZI_Book with {{ @EndUserText.label: 'x' title; }}", "allowExtensions"),
        (f"{EXTENSION} ZI_Author with {{ @EndUserText.label: 'x' title; }}", "no element TITLE"),
        (f"{EXTENSION} ZI_Author with {{ @Semantics.amount.currencyCode: 'x' name; }}", "cannot be used"),
        ("define service ZV { expose ZI_Missing; }", "does not exist"),
        ("define service ZV { expose ZI_Book as Item; expose ZI_Author as Item; }", "exposed twice"),
        ("define annotation ZV { level : Colour; }", "no type of an annotation"),
    ],
)
def test_is_refused(source, cause):
    judgement = judged(f"\n{source}")

    assert judgement.verdict == "syntax_error", judgement.messages
    assert (judgement.messages[0].name, judgement.messages[0].line) == ("ZV", 2)
    assert cause in judgement.messages[0].message


@pytest.mark.parametrize(
    "source",
    [
        "define abstract entity ZV { id : abap.int4; }",
        "define view entity ZV as projection on ZI_Book { key book }",
        f"{ENTITY} mara {{ matnr }}",
        f"{ENTITY} I_Product {{ Product }}",
        f"{ENTITY} zbook {{ {'( ' * 200}pages{' )' * 200} as Deep }}",
        f"{ROLE} ZI_Author where all _Books.genre = 'P'; }}",
    ],
)
def test_is_unsupported(source):
    assert judged(source).verdict == "unsupported"


@pytest.fixture
def sandbox():
    system = Sandbox()
    for obj in LIBRARY:
        assert system.call(CreateObject(object_type=obj.object_type, name=obj.name)).success
    for obj in sorted(LIBRARY, key=lambda obj: obj.object_type != "TABL"):
        system.call(WriteSource(object_type=obj.object_type, name=obj.name, source=obj.sources["main"], activate=False))
    assert system.call(Activate(objects=[obj.ref.model_dump() for obj in LIBRARY])).success
    return system


def test_structure_has_resolved_types(sandbox):
    def members(name):
        found = sandbox.call(ObjectStructure(object_type="DDLS", name=name)).members
        return {member.name: (member.kind, member.declaration) for member in found}

    figures = members("ZI_FIGURES")

    assert figures["P_TODAY"] == ("parameter", "DATS")
    assert figures["BOOK"] == ("key", "INT4")
    assert figures["DOUBLED"] == ("field", "CURR(12,2)")
    assert members("ZI_AUTHOR")["_POETRY"] == ("association", "TO MANY ZI_BOOK")


def test_a_change_reaches_the_views_above(sandbox):
    source = "define view entity ZI_Book as select from zbook { key book, author }"

    assert sandbox.call(SyntaxCheck(object_type="DDLS", name="ZI_HEIR")).success
    assert sandbox.call(WriteSource(object_type="DDLS", name="ZI_BOOK", source=source)).success
    assert "GENRE" in sandbox.call(SyntaxCheck(object_type="DDLS", name="ZI_HEIR")).messages[0].message


def test_a_reader_follows_each_change_of_its_view(sandbox):
    def outcome(view):
        source = f"define view entity ZI_Shelf as select from zbook {view}"
        assert sandbox.call(WriteSource(object_type="DDLS", name="ZI_SHELF", source=source)).success
        sandbox.call(WriteSource(object_type="CLAS", name="ZCL_SHELF_READER", source=reader))
        return sandbox.call(RunClass(name="ZCL_SHELF_READER")).output.split()

    reader = (Path(__file__).parent / "templates" / "shelf_reader.clas.abap").read_text("utf-8")
    sandbox.call(CreateObject(object_type="DDLS", name="ZI_SHELF"))
    sandbox.call(CreateObject(object_type="CLAS", name="ZCL_SHELF_READER"))
    sandbox.load_data({"ZBOOK": [{"book": 1}, {"book": 2}]})

    assert outcome("{ key book, 'ab' as mark } where book = 1") == ["1", "ab"]
    assert outcome("{ key book, 'cd' as mark } where book = 2") == ["2", "cd"]
    assert outcome("{ key book, 'wider' as mark } where book = 2") == ["2", "wider"]


def test_damaged_sources_get_an_answer(sandbox):
    rng = random.Random(4)
    for obj in rng.choices([obj for obj in LIBRARY if obj.object_type != "TABL"], k=150):
        words = obj.sources["main"].split(" ")
        words[rng.randrange(len(words))] = rng.choice(["", *words])

        result = sandbox.call(SyntaxCheck(object_type=obj.object_type, name=obj.name, source=" ".join(words)))

        assert not any("The engine" in message.message for message in result.messages), " ".join(words)
