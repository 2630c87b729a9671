id: G0093
version: 1
title: Order backlog report without macros and nested SELECTs
category: E
object_type: PROG
difficulty: 2
release_target: v752
budget: {max_tool_calls: 70, max_activations: 18}
expected_outcome: implement
split: eval
contract:
  - {type: PROG, name: "{{P}}BACKLOG"}
coverage_target: 50
craft_checks:
  - custom: no_select_in_loop
  - custom: no_global_state
  - abaplint: no_macros
  - custom: reuses_seed_objects
    options: {names: ["{{P}}BACKLOG_QUERY"]}
rules:
  1: [periods_have_their_limits, key_date_moves_the_periods, deliveries_follow_line_numbers, block_ends_the_item,
      rejected_item_is_left_out, each_line_is_rounded, row_for_each_currency, orders_with_backlog_count, delivered_customer_has_no_row]
  2: [highest_backlog_first]
  3: [other_sales_organization, empty_list_is_shown]
