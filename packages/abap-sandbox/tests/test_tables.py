"""Random changes to two tables with several keys leave what they leave in Python's dictionaries."""

import random
from pathlib import Path
from string import Template

import pytest

from abap_sandbox import Limits, judge
from abap_system import AbapObject

CLASS = Template((Path(__file__).parent / "templates" / "keyed_tables.abap").read_text())
KINDS = {
    "standard": "STANDARD TABLE OF ty_row WITH NON-UNIQUE KEY id",
    "sorted": "SORTED TABLE OF ty_row WITH UNIQUE KEY id",
    "hashed": "HASHED TABLE OF ty_row WITH UNIQUE KEY id",
}


def change(rng, tables):
    """Applies a random change to one of the tables, each a dictionary of scores by id, and says it in ABAP."""
    name, other = rng.sample(sorted(tables), 2)
    rows, key, score = tables[name], rng.randrange(12), rng.randrange(4)
    row = f"VALUE #( id = {key} score = {score} tag = {key + 100} )"
    choice = rng.randrange(8)
    if key not in rows:
        rows[key] = score
        return f"INSERT {row} INTO TABLE {name}."
    if choice < 3:
        rows[key] = score
        return [
            f"MODIFY TABLE {name} FROM {row}.",
            f"{name}[ KEY by_tag tag = {key + 100} ]-score = {score}.",
            f"READ TABLE {name} WITH KEY id = {key} ASSIGNING <row>. <row>-score = {score}.",
        ][choice]
    if choice == 3:
        tables[name] = dict(tables[other])
        return f"{name} = {other}."
    if choice == 4:
        del rows[key]
        return f"DELETE TABLE {name} WITH TABLE KEY by_tag COMPONENTS tag = {key + 100}."
    tables[name] = {kept: value for kept, value in rows.items() if value != score}
    return [
        f"DELETE {name} USING KEY by_score WHERE score = {score}.",
        f"LOOP AT {name} INTO row WHERE score = {score}. DELETE TABLE {name} FROM row. ENDLOOP.",
        f"LOOP AT {name} INTO row USING KEY by_score WHERE score = {score}. DELETE {name} USING KEY loop_key. ENDLOOP.",
    ][choice - 5]


def shown(rows, kind):
    primary = sorted(rows) if kind == "sorted" else rows
    ranked = sorted(rows, key=lambda key: (rows[key], key))
    return "".join(f"{key}:{rows[key]} " for key in primary) + "".join(f"{key}," for key in ranked)


@pytest.mark.parametrize("kind", KINDS)
def test_keys_and_copies_follow_random_changes(kind):
    rng = random.Random(kind)
    tables = {"one": {}, "two": {}}
    statements = []
    for _ in range(300):
        statements.append(change(rng, tables))
        if rng.random() < 0.15:
            statements += [f"expect( rows = {name} exp = `{shown(rows, kind)}` )." for name, rows in tables.items()]
    source = CLASS.substitute(kind=KINDS[kind], statements="\n".join(statements))

    judgement = judge([AbapObject(object_type="CLAS", name="zcl_keyed", sources={"main": source})], Limits())

    assert judgement.verdict == "pass", judgement.messages


@pytest.mark.parametrize("case", ["structured_key", "key_range"])
def test_where_on_a_sorted_key_reads_only_its_rows(case):
    source = (Path(__file__).parent / "templates" / f"{case}.abap").read_text()
    tests = AbapObject(object_type="CLAS", name=f"zcl_{case}", sources={"main": source})

    judgement = judge([tests], Limits(steps=2_000_000))

    assert judgement.verdict == "pass", judgement.messages
