id: G0068
version: 1
title: Payment file for the house bank
category: G
object_type: CLAS
difficulty: 2
release_target: v702
expected_outcome: implement
split: eval
budget: {max_tool_calls: 60, max_activations: 15}
contract:
  - {type: CLAS, name: "{{P}}PAYMENT_FILE"}
coverage_target: 80
craft_checks:
  - custom: short_methods
    options: {statements: 25}
  - custom: no_magic_numbers
    options: {numbers: [999999999.99, 99999999999, 1000000000, 10000000000, 100000000000]}
  - custom: no_catch_all
rules:
  1: [header_record, payment_record, trailer_record, order_is_kept, no_payments]
  2: [umlauts_are_spelled_out, other_characters_become_spaces, name_is_cut_last, header_record]
  3: [amount_limits, bad_accounts, first_fault_is_named]
  4: [zero_is_left_out]
  5: [trailer_record, account_total_wraps, large_amount_total]
