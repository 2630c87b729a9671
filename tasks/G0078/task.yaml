id: G0078
version: 1
title: Reasons for rejecting a complaint
category: F
object_type: DOMA
difficulty: 2
release_target: v758
expected_outcome: implement
split: eval
budget: {max_tool_calls: 80, max_activations: 20}
contract:
  - {type: DOMA, name: "{{P}}REJECT"}
  - {type: DTEL, name: "{{P}}REJECT"}
  - {type: CLAS, name: "{{P}}CODE_LISTS"}
craft_checks:
  - custom: ddic_elements_have_labels
  - custom: ddic_fields_use_data_elements
rules:
  1: [domain_points_to_the_codes, element_has_the_domain, tables_are_customizing, texts_hang_on_the_codes]
  2: [text_in_the_language, text_falls_back, retired_code_keeps_its_text, retired_code_is_not_offered, codes_come_by_rank]
  3: [causes_work_as_before]
