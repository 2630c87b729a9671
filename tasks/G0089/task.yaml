id: G0089
version: 1
title: Payroll posting run that can go on after a warning
category: D
object_type: CLAS
difficulty: 3
release_target: v758
budget: {max_tool_calls: 80, max_activations: 20}
expected_outcome: implement
split: eval
contract:
  - {type: CLAS, name: "{{P}}POSTING_RUN"}
  - {type: CLAS, name: "{{P}}CX_PAY_WARNING", members: [EMPLOYEE, REASON]}
coverage_target: 80
craft_checks:
  - custom: exception_keeps_previous
  - custom: no_catch_all
  - custom: short_methods
    options: {statements: 30}
rules:
  1: [posts_under_the_lock, locked_by_another_run]
  2: [posts_under_the_lock, lines_are_summed_and_sorted, zero_lines_are_left_out, nothing_to_post]
  3: [closed_cost_centre_goes_on, one_warning_for_each_pair]
  4: [negative_net_is_left_out, zero_net_is_posted, left_out_employee_is_silent]
  5: [warnings_follow_the_employees, caller_gives_up, plain_catch_gives_up]
  6: [missing_account_is_final, ledger_error_is_wrapped, warning_then_error]
  7: [lock_is_held_during_a_warning, caller_gives_up, plain_catch_gives_up, unexpected_error_releases, run_can_be_repeated]
