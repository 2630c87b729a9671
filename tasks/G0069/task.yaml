id: G0069
version: 1
title: Reconciliation of goods receipts and invoices
category: C
object_type: PROG
difficulty: 3
release_target: v758
expected_outcome: implement
split: eval
budget: {max_tool_calls: 80, max_activations: 20}
contract:
  - {type: PROG, name: "{{P}}GRIR_LIST"}
  - {type: CLAS, name: "{{P}}GRIR_BALANCE"}
coverage_target: 50
craft_checks:
  - custom: no_select_in_loop
  - custom: no_linear_search_in_loop
  - custom: holds_data_volume
    options: {test: a_month_end, max_steps: 10000000}
standards:
  - custom: text_elements_for_user_text
rules:
  1: [reversed_pair_is_gone, later_reversal_does_not_count, years_are_apart, report_on_an_earlier_date]
  2: [credits_reduce_their_side, items_are_apart]
  3: [each_status, cleared_item_is_left_out]
  4: [oldest_receipt_goes_first, oldest_open_invoice, credits_settle_the_oldest, reversed_pair_is_gone]
  5: [items_are_apart, a_month_end]
  6: [report_for_a_company, report_on_an_earlier_date, report_without_items]
