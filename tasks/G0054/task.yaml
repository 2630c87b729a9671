id: G0054
version: 1
title: Stock transfer over the old posting modules
category: D
object_type: FUNC
difficulty: 3
release_target: v758
expected_outcome: implement
split: eval
budget: {max_tool_calls: 80, max_activations: 20}
contract:
  - {type: FUNC, name: "{{P}}STOCK_TRANSFER"}
  - {type: CLAS, name: "{{P}}CX_TRANSFER", members: [item_number]}
  - {type: CLAS, name: "{{P}}CX_TRANSFER_STUCK", members: [open_documents]}
coverage_target: 80
craft_checks:
  - custom: short_methods
    options: {statements: 30}
  - custom: class_based_exceptions
  - custom: no_global_state
rules:
  1: [items_are_checked_first, zero_and_negative_quantity]
  2: [issue_then_receipt, items_build_on_each_other, old_documents_are_replaced]
  3: [shortage_keeps_its_message, message_survives_the_undo, blocked_plant_is_a_refusal, text_outlives_later_messages]
  4: [unknown_source, unknown_target]
  5: [message_survives_the_undo, earlier_items_are_undone, earlier_transfer_stays]
  6: [issue_cannot_be_cancelled, undo_stops_at_the_failure, stuck_keeps_the_first_fault]
