from collections.abc import Iterator

from abap_eval import Code, CraftCheck, Reason
from abap_eval_object_types._cds_source import queries, texts
from abap_eval_object_types._craft._definitions import object_named
from abap_eval_object_types._craft._views import Source, finding, key_elements, sources, views
from abap_system import TableDefinition, read_definition


def _find(code: Code) -> Iterator[Reason]:
    for view in views(code):
        for source in (source for query in queries(view) for source in sources(query)):
            if source.is_to_one and (missing := _key_of(code, source.target) - _compared_fields(source)):
                cause = f"is to one row, but its condition leaves out the key field {', '.join(sorted(missing))}"
                yield finding(view, source.start.line, f"{source.alias} {cause}")


def _key_of(code: Code, name: str) -> set[str]:
    """Without the client, which the system adds. Nothing for a standard table, whose key is not at hand."""
    target = object_named(code, name, "TABL", "DDLS")
    if target is None:
        return set()
    if target.object_type == "DDLS":
        return key_elements(target)
    table = read_definition(target)
    fields = table.fields if isinstance(table, TableDefinition) else ()
    return {f.name for f in fields if f.key and not f.include and f.type.name not in ("CLNT", "MANDT")}


def _compared_fields(source: Source) -> set[str]:
    """In any comparison, since a range on a validity date also picks one row."""
    words = texts(source.condition)
    return {
        field
        for alias, dot, field in zip(words, words[1:], words[2:], strict=False)
        if (alias, dot) == (source.alias, ".")
    }


CHECK = CraftCheck("cds_cardinality_fits_key", "A to-one association or join gives the whole key of its target", _find)
