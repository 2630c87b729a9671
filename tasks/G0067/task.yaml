id: G0067
version: 1
title: List of service anniversaries
category: G
object_type: PROG
difficulty: 1
release_target: v702
expected_outcome: implement
split: eval
budget: {max_tool_calls: 60, max_activations: 16}
contract:
  - {type: PROG, name: "{{P}}JUBILEE_LIST"}
  - {type: CLAS, name: "{{P}}JUBILEES"}
coverage_target: 30
craft_checks:
  - custom: text_elements_for_user_text
  - custom: no_magic_numbers
    options: {numbers: [25, 40]}
  - custom: short_methods
    options: {statements: 30}
rules:
  1: [only_three_anniversaries, credited_date_comes_first]
  2: [entry_on_a_leap_day]
  3: [period_includes_its_ends, period_over_new_year, several_in_a_long_period]
  4: [must_still_be_employed]
  5: [by_date_then_number]
  6: [list_over_new_year, list_without_anniversaries]
equivalent_mutants:
  increment_integer-c435e0a5: The first digit of the month is 0 already, and numeric text is filled from the right.
