id: G0007
version: 1
title: Moving average price
category: A
object_type: CLAS
difficulty: 3
release_target: v758
expected_outcome: implement
split: eval
budget: {max_tool_calls: 60, max_activations: 15}
contract:
  - {type: CLAS, name: "{{P}}STOCK_VALUATION"}
coverage_target: 80
craft_checks:
  - custom: short_methods
    options: {statements: 30}
  - custom: no_global_state
  - custom: holds_data_volume
    options: {test: many_open_orders, max_steps: 9000000}
rules:
  1: [receipt_changes_the_average, each_call_starts_anew, many_open_orders]
  2: [issue_uses_value_not_price, issue_above_the_stock]
  3: [orders_are_kept_apart, open_value_is_an_average, open_value_leaves_no_cent, invoice_runs_ahead_of_receipt]
  4: [receipt_changes_the_average, invoice_before_receipt, receipt_runs_ahead_of_invoice]
  5: [invoice_with_full_coverage, invoice_before_receipt, invoice_runs_ahead_of_receipt]
  6: [short_coverage, coverage_of_matched_quantity, no_stock_no_coverage, value_does_not_go_negative]
  7: [price_unit_and_empty_stock, no_stock_no_coverage]
