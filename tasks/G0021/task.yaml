id: G0021
version: 1
title: Red test in the rebate accrual
category: I
object_type: CLAS
difficulty: 3
release_target: v758
expected_outcome: implement
split: eval
budget: {max_tool_calls: 60, max_activations: 15}
contract:
  - {type: CLAS, name: "{{P}}REBATE_ACCRUAL"}
  - {type: CLAS, name: "{{P}}REBATE_VOLUMES"}
  - {type: CLAS, name: "{{P}}AGREEMENTS"}
coverage_target: 45  # The fault is in one of the three classes, which has about half of the statements.
craft_checks:
  - custom: no_global_state
  - custom: holds_data_volume
    options: {test: many_customers, max_steps: 4000000}
rules:
  1: [own_agreement_starts_later, dates_in_falling_order, agreement_between_shop_and_top, no_agreement_yet, expired_agreement_is_none, gap_between_two_agreements]
  2: [gap_between_two_agreements, volumes_follow_the_dates, accruals_of_a_group, many_customers]
  3: [accruals_of_a_group]
  4: [one_call_for_all_dates, one_call_without_agreement]
  5: [two_sources_side_by_side]
