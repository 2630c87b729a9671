id: G0075
version: 1
title: Proper types for the table of inspection results
category: E
object_type: TABL
difficulty: 3
release_target: v758
expected_outcome: implement
split: eval
budget: {max_tool_calls: 90, max_activations: 25}
contract:
  - {type: TABL, name: "{{P}}QM_RES"}
craft_checks:
  - custom: ddic_fields_use_data_elements
  - custom: ddic_elements_have_labels
  - custom: ddic_fixed_values_have_texts
  - custom: ddic_has_foreign_keys
    options: {check_tables: ["{{P}}QM_LOT", "{{P}}QM_CODE"]}
rules:
  1: [each_field_has_an_element, new_elements_have_domains]
  2: [lot_has_its_element, defect_has_its_element]
  3: [lot_and_defect_are_checked]
  4: [all_valuations_are_allowed]
  5: [reading_has_a_sign, remark_keeps_lower_case, sample_keeps_its_zeros]
  6: [fields_keep_their_places]
