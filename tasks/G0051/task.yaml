id: G0051
version: 1
title: Picking waves by route and cut-off
category: C
object_type: FUNC
difficulty: 2
release_target: v750
expected_outcome: implement
split: eval
budget: {max_tool_calls: 65, max_activations: 16}
contract:
  - {type: FUNC, name: "{{P}}WAVES_PLAN"}
coverage_target: 80
craft_checks:
  - custom: holds_data_volume
    options: {test: a_full_day, max_steps: 9000000}
  - custom: no_global_state
  - custom: short_methods
rules:
  1: [last_pick_decides, delivery_stays_together]
  2: [first_cutoff_in_reach, too_late_or_unknown_route, routes_do_not_mix]
  3: [order_of_loading, limit_can_be_reached, closed_wave_stays_closed, limit_is_that_of_the_cutoff]
  4: [heavy_delivery_goes_alone, heavy_delivery_comes_first]
  5: [numbers_follow_the_cutoffs, routes_do_not_mix]
  6: [delivery_stays_together, second_planning_replaces, a_full_day]
