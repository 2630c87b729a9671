id: G0056
version: 1
title: Source determination for many requisitions
category: E
object_type: FUNC
difficulty: 2
release_target: v752
expected_outcome: implement
split: eval
budget: {max_tool_calls: 70, max_activations: 18}
contract:
  - {type: FUNC, name: "{{P}}SOURCES_ASSIGN"}
  - {type: FUGR, name: "{{P}}SOURCING"}
coverage_target: 80
craft_checks:
  - custom: no_select_in_loop
  - custom: no_linear_search_in_loop
  - custom: holds_data_volume
    options: {test: a_planning_run, max_selects: 10}
rules:
  1: [cheapest_for_one_piece, tie_goes_to_lower_supplier, validity_of_the_source, late_supplier_is_left_out,
      minimum_quantity, plant_record_comes_first, plant_record_is_final, fixed_source_wins, fixed_source_is_unfit,
      blocked_or_unknown_supplier, block_for_one_supplier, block_for_all, assigned_item_is_kept, plants_are_apart]
  2: [a_planning_run]
