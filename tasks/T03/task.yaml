id: T03
version: 1
title: Discount per order line
category: C
object_type: CLAS
difficulty: 2
release_target: v750
expected_outcome: implement
split: eval
budget: {max_tool_calls: 60, max_activations: 15}
contract:
  - {type: CLAS, name: "{{P}}DISC_CALC"}
out_of_scope: ["{{P}}RULE"]
coverage_target: 70
craft_checks:
  - abaplint: db_operation_in_loop
  - custom: lookup_table_is_sorted_or_hashed
  - {custom: holds_data_volume, options: {test: many_rules, max_steps: 3000000}}
rules:
  1: [table_gives_the_rules, supplied_rules_replace_table, no_supplied_rule_is_no_rule, calculators_keep_own_rules]
  2: [highest_reached_minimum_wins, boundary, other_groups_do_not_count, higher_step_may_give_less, many_rules]
  3: [below_the_lowest_minimum, other_groups_do_not_count, returns_get_no_discount]
  4: [half_a_cent_rounds_up, largest_amount]
  5: [order_of_lines_is_kept, equal_lines_are_kept, each_call_starts_anew, many_rules]
