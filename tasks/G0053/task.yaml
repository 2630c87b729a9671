id: G0053
version: 1
title: Time confirmations from a mobile app
category: D
object_type: FUNC
difficulty: 2
release_target: v758
expected_outcome: implement
split: eval
budget: {max_tool_calls: 70, max_activations: 16}
contract:
  - {type: FUNC, name: "{{P}}CONFIRM_UPLOAD"}
coverage_target: 80
craft_checks:
  - custom: no_catch_all
  - custom: short_methods
  - custom: no_global_state
  - custom: reuses_seed_objects
    options: {names: ["{{P}}CONFIRM_SERVICE"]}
rules:
  1: [good_items_are_booked, goes_on_after_a_bad_item]
  2: [refusal_keeps_its_message, variables_follow_the_text_id]
  3: [repeat_is_a_warning, repeat_within_the_upload]
  4: [cause_follows_the_refusal, unknown_order]
  5: [minutes_are_no_number, minutes_overflow]
  6: [closing_ends_the_upload]
  7: [good_items_are_booked, empty_upload, closing_ends_the_upload, calls_are_independent]
  8: [refusal_keeps_its_message, minutes_are_no_number, good_items_are_booked]
