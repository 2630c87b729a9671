id: G0022
version: 1
title: Exceptions of a goods issue
category: D
object_type: CLAS
difficulty: 3
release_target: v758
expected_outcome: implement
split: eval
budget: {max_tool_calls: 80, max_activations: 20}
contract:
  - {type: CLAS, name: "{{P}}GOODS_ISSUE"}
  - {type: CLAS, name: "{{P}}CX_GI", members: [item_number, material]}
  - {type: CLAS, name: "{{P}}CX_GI_RETRYABLE"}
  - {type: CLAS, name: "{{P}}CX_GI_LOCKED", members: [locked_by]}
  - {type: CLAS, name: "{{P}}CX_GI_FINAL"}
  - {type: CLAS, name: "{{P}}CX_GI_SHORTAGE", members: [missing]}
coverage_target: 80
craft_checks:
  - custom: exception_text_from_message_class
  - custom: no_swallowed_exception
  - custom: short_methods
rules:
  1: [whole_stock_is_booked, failed_material_is_left_alone, second_attempt_succeeds]
  2: [whole_stock_is_booked, items_of_a_material_add_up]
  3: [foreign_lock_names_the_user, timeout_in_read_is_retryable, unknown_material_is_final, lock_behind_two_gateways, gateway_with_other_cause, undelivered_booking_may_repeat]
  4: [timeout_in_booking_is_final, forwarded_timeout_in_booking, undelivered_booking_may_repeat]
  5: [foreign_lock_names_the_user, timeout_in_read_is_retryable, unknown_material_is_final, lock_behind_two_gateways]
  6: [timeout_in_booking_is_final, failed_material_is_left_alone]
  7: [later_shortage_beats_a_lock, first_final_fault_is_raised, first_retryable_is_raised]
  8: [whole_stock_is_booked, timeout_in_read_is_retryable, timeout_in_booking_is_final, second_attempt_succeeds]
  9: [items_of_a_material_add_up, foreign_lock_names_the_user, timeout_in_read_is_retryable, unknown_material_is_final]
