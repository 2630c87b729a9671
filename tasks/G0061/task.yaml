id: G0061
version: 1
title: Seniority date of an employee
category: G
object_type: FUNC
difficulty: 2
release_target: v702
expected_outcome: implement
split: eval
budget: {max_tool_calls: 60, max_activations: 15}
contract:
  - {type: FUNC, name: "{{P}}SENIORITY_DATE"}
coverage_target: 80
craft_checks:
  - custom: short_methods
    options: {statements: 30}
  - custom: no_magic_numbers
    options: {numbers: [30, 180, 181]}
  - custom: no_global_state
rules:
  1: [invalid_periods]
  2: [not_employed, first_and_last_day, future_does_not_count]
  3: [parallel_contracts, contract_within_another]
  4: [break_of_180_days, break_of_181_days, old_leave_is_lost_too, leave_is_no_break]
  5: [thirty_days_are_free, extended_leave_is_one, separate_leaves, leave_runs_on_key_date]
  6: [first_and_last_day, break_of_180_days]
