id: G0063
version: 1
title: Quantity in another unit of the material
category: G
object_type: FUNC
difficulty: 1
release_target: v702
expected_outcome: implement
split: eval
budget: {max_tool_calls: 50, max_activations: 14}
contract:
  - {type: FUNC, name: "{{P}}QUANTITY_CONVERT"}
coverage_target: 80
craft_checks:
  - custom: no_catch_all
  - custom: short_methods
    options: {statements: 30}
rules:
  1: [unknown_units, materials_are_apart]
  2: [factor_is_zero, other_bad_factor_is_harmless]
  3: [to_and_from_the_base_unit, between_alternative_units, base_quantity_is_not_rounded, large_factors]
  4: [rounds_to_the_target_unit, same_unit_is_rounded_too, negative_quantity]
  5: [rounds_up_on_request, exact_result_stays, negative_quantity]
  6: [result_too_large]
