id: G0008
version: 1
title: Spread a freight charge over items
category: A
object_type: CLAS
difficulty: 2
release_target: v758
expected_outcome: implement
split: eval
budget: {max_tool_calls: 60, max_activations: 15}
contract:
  - {type: CLAS, name: "{{P}}FREIGHT_SPLIT"}
coverage_target: 80
craft_checks:
  - custom: short_methods
    options: {statements: 30}
  - custom: holds_data_volume
    options: {test: large_shipment, max_steps: 7000000}
rules:
  1: [yen_have_no_decimals, dinars_have_three_decimals, charge_finer_than_currency]
  2: [free_items_get_nothing, nobody_to_pay]
  3: [split_by_weight, weightless_item_gets_nothing, values_replace_zero_weights, equal_parts_are_last_resort]
  4: [largest_loss_gets_the_cent, large_amounts, large_shipment]
  5: [equal_loss_higher_base_first, equal_base_lower_item_first]
  6: [credit_mirrors_the_charge]
  7: [split_by_weight, free_items_get_nothing, large_shipment]
equivalent_mutants:
  increment_integer-83124c30: Equal bases give equal parts, whatever their size.
