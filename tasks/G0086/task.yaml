id: G0086
version: 1
title: All faults of a time sheet in one exception
category: D
object_type: MSAG
difficulty: 3
release_target: v758
budget: {max_tool_calls: 80, max_activations: 20}
expected_outcome: implement
split: eval
contract:
  - {type: MSAG, name: "{{P}}TIME"}
  - {type: CLAS, name: "{{P}}CX_TIME_FAULT", members: [LINE_NUMBER]}
  - {type: CLAS, name: "{{P}}CX_TIME_SHEET", members: [FAULTS]}
  - {type: CLAS, name: "{{P}}SHEET_CHECK"}
coverage_target: 80
craft_checks:
  - custom: no_catch_all
  - custom: short_methods
  - custom: no_magic_numbers
    options: {numbers: [600, 660, 36000, 39600]}
rules:
  1: [days_of_the_week, bad_entries_do_not_count]
  2: [end_must_follow_start, bad_entries_do_not_count]
  3: [unknown_order, archived_order_is_unknown, closed_order, order_faults_still_count]
  4: [overlap_names_the_first_line, touching_is_no_overlap]
  5: [ten_hours_are_allowed, long_day_is_on_its_last_line, overlap_counts_once]
  6: [rest_of_eleven_hours, rest_follows_the_latest_end, free_day_is_enough_rest]
  7: [order_faults_still_count, unknown_order, empty_sheet]
  8: [outage_is_not_a_fault]
equivalent_mutants:
  increment_integer-718103b5: Times are whole minutes.
  increment_integer-1d72de0e: Times are whole minutes.
