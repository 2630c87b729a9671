id: G0014
version: 1
title: Matching a bank statement to open items
category: C
object_type: CLAS
difficulty: 3
release_target: v758
expected_outcome: implement
split: eval
budget: {max_tool_calls: 60, max_activations: 15}
contract:
  - {type: CLAS, name: "{{P}}BANK_MATCHER"}
coverage_target: 80
craft_checks:
  - custom: holds_data_volume
    options: {test: large_customer, max_steps: 8000000}
  - custom: short_methods
  - custom: no_global_state
rules:
  1: [only_free_items_are_summed, later_reference_beats_amount, oldest_item_of_the_amount, balance_after_the_other_passes, each_call_starts_anew]
  2: [note_names_several_items, long_numbers]
  3: [note_names_several_items, items_of_two_customers, only_free_items_are_summed, large_customer]
  4: [only_allowed_discounts, all_discounts_or_none]
  5: [double_payment_is_not_guessed, account_needs_one_owner]
  6: [later_reference_beats_amount, oldest_item_of_the_amount, large_customer]
  7: [balance_of_the_due_items, balance_after_the_other_passes, balance_is_tried_once]
  8: [note_names_several_items, oldest_item_of_the_amount, each_call_starts_anew]
