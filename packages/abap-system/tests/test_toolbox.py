import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from abap_system import TOOLS, ObjectList, Toolbox, ToolRequest, WriteSource

TOOLBOX = Toolbox(writable_types=["CLAS", "BDEF"])
SCHEMAS = {schema.name: schema.parameters for schema in TOOLBOX.schemas()}
FIELDS = sorted({field for tool in TOOLS for field in tool.model_fields})
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=5) | st.sampled_from(["CLAS", "ZCL_A", "main"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(FIELDS), inner, max_size=4),
    max_leaves=6,
)


@pytest.mark.parametrize("name", SCHEMAS)
def test_a_schema_is_closed_and_stands_alone(name):
    assert SCHEMAS[name]["additionalProperties"] is False
    assert not any(word in json.dumps(SCHEMAS[name]) for word in ("$ref", "anyOf"))


def test_only_writable_types_can_be_created_and_all_can_be_read():
    assert SCHEMAS["create_object"]["properties"]["object_type"]["enum"] == ["CLAS", "BDEF"]
    assert {"TABL", "BDEF"} <= set(SCHEMAS["read_source"]["properties"]["object_type"]["enum"])


def test_arguments_are_normalised():
    arguments = {"object_type": "CLAS", "name": "zcl_a", "source": "\ufeffa\r\nb", "element": None}
    assert TOOLBOX.parse("write_source", arguments) == WriteSource(object_type="CLAS", name="ZCL_A", source="a\nb")


def test_an_empty_list_is_an_answer_and_a_failure_has_none():
    assert ObjectList().to_json() == {"success": True, "objects": []}
    assert ObjectList.failure("denied", "no").to_json() == {"success": False, "kind": "denied", "error": "no"}


@settings(derandomize=True, deadline=None, database=None, max_examples=100)
@given(st.sampled_from(sorted(SCHEMAS)), JSON)
def test_any_arguments_give_a_request_or_name_field_and_rule(name, arguments):
    parsed = TOOLBOX.parse(name, arguments)
    assert isinstance(parsed, ToolRequest) or (parsed.kind == "invalid_argument" and parsed.field and parsed.rule)
