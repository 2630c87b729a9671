id: G0023
version: 1
title: Interest on arrears, to the cent
category: E
object_type: CLAS
difficulty: 3
release_target: v758
expected_outcome: implement
split: eval
budget: {max_tool_calls: 60, max_activations: 15}
contract:
  - {type: CLAS, name: "{{P}}ARREARS"}
coverage_target: 85
craft_checks:
  - custom: short_methods
    options: {statements: 25}
  - custom: no_global_state
  - abaplint: obsolete_statement
  - abaplint: nesting
    options: {depth: 3}
rules:
  1: [total_is_not_sum_of_periods, grace_is_in_calendar_days, payment_in_grace_is_on_time, late_payments_do_not_count, interest_ends_with_the_debt, month_ends, rates_over_several_years]
  2: [rates_over_several_years, rate_starts_on_the_due_date, business_rate_and_fee]
  3: [interest_number_is_whole, divisor_has_two_decimals, interest_is_rounded_twice, total_is_not_sum_of_periods]
  4: [minimum_is_before_rounding, grace_is_in_calendar_days, business_rate_and_fee, fee_is_in_whole_units, consumer_pays_no_fee]
