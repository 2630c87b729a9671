id: G0050
version: 1
title: Confirmation dates for sales order items
category: C
object_type: FUNC
difficulty: 3
release_target: v758
expected_outcome: implement
split: eval
budget: {max_tool_calls: 70, max_activations: 18}
contract:
  - {type: FUNC, name: "{{P}}ATP_CONFIRM"}
coverage_target: 80
craft_checks:
  - custom: holds_data_volume
    options: {test: many_materials, max_steps: 13000000}
  - custom: no_global_state
  - custom: short_methods
rules:
  1: [receipt_needs_inspection, overdue_receipt_is_ignored]
  2: [later_promise_is_protected, overdue_promise_still_counts, receipt_covers_later_promise, same_day_is_netted,
      shortage_blocks_earlier_days]
  3: [priority_then_order, requests_compete, many_materials]
  4: [own_promises_are_given_up, promise_is_safe_until_its_turn]
  5: [split_over_receipts, wish_in_the_past, wish_between_receipts]
  6: [complete_delivery, failed_complete_takes_nothing]
  7: [rest_at_end_of_lead_time, demand_after_lead_time, receipt_on_the_last_day]
  8: [priority_then_order, old_result_is_replaced]
