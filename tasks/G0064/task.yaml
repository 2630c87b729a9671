id: G0064
version: 1
title: Release steps of a purchase order
category: G
object_type: FUNC
difficulty: 3
release_target: v740sp05
expected_outcome: implement
split: eval
budget: {max_tool_calls: 70, max_activations: 18}
contract:
  - {type: FUNC, name: "{{P}}RELEASE_STEPS"}
coverage_target: 80
craft_checks:
  - custom: short_methods
    options: {statements: 30}
  - custom: no_magic_numbers
    options: {numbers: [1.1, 11, 110]}
  - custom: no_global_state
rules:
  1: [limits_are_exclusive, own_group_or_general]
  2: [small_increase_stays_released, increase_over_a_limit]
  3: [absence_includes_its_ends, chain_of_substitutes, circle_of_substitutes]
  4: [creator_never_releases, absent_creator_is_passed, circle_of_substitutes]
  5: [vacant_top_goes_up, second_person_is_added, creator_never_releases, nobody_is_left]
  6: [one_step_for_each_person, second_person_is_added]
  7: [limits_are_exclusive, nobody_is_left]
