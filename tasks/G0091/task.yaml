id: G0091
version: 1
title: Dunning proposal without static state
category: E
object_type: CLAS
difficulty: 3
release_target: v758
budget: {max_tool_calls: 80, max_activations: 20}
expected_outcome: implement
split: eval
contract:
  - {type: CLAS, name: "{{P}}DUNNING"}
coverage_target: 80
craft_checks:
  - custom: no_global_state
  - custom: no_select_in_loop
  - custom: holds_data_volume
    options: {test: with_many_customers, max_steps: 10000000, max_selects: 10}
rules:
  1: [open_items_of_the_company, grace_days, unknown_customer, credits_need_not_be_due, small_balance,
      block_is_inclusive, only_the_last_block_counts, level_rises_to_three, interval_between_letters, waiting_item_sets_the_level,
      fee_falls_back, with_many_customers]
  2: [order_of_the_letters, credit_can_set_the_order]
  3: [companies_have_their_own_fees, changed_data_is_seen]
