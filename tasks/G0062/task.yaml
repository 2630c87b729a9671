id: G0062
version: 1
title: Estimated meter reading
category: G
object_type: FUNC
difficulty: 3
release_target: v702
expected_outcome: implement
split: eval
budget: {max_tool_calls: 70, max_activations: 18}
contract:
  - {type: FUNC, name: "{{P}}READING_ESTIMATE"}
coverage_target: 80
craft_checks:
  - custom: short_methods
    options: {statements: 30}
  - custom: no_magic_numbers
    options: {numbers: [365]}
  - custom: no_global_state
rules:
  1: [cancelled_and_later_readings, estimates_are_no_history]
  2: [rollover_in_the_history, replaced_meter, new_meter_is_the_start]
  3: [a_year_is_enough, whole_older_interval_joins, replaced_meter]
  4: [parts_of_months, february_of_a_leap_year]
  5: [thirty_days_are_needed, history_without_weight]
  6: [parts_of_months, rounds_once, reading_on_the_day]
  7: [never_behind_a_billed_estimate, billed_estimate_rolled_over, estimates_are_no_history]
  8: [result_rolls_over, billed_estimate_rolled_over]
