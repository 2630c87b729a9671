id: G0072
version: 1
title: Types for the stages of line-haul routes
category: C
object_type: TTYP
difficulty: 2
release_target: v758
expected_outcome: implement
split: eval
budget: {max_tool_calls: 60, max_activations: 15}
contract:
  - {type: STRU, name: "{{P}}STAGE"}
  - {type: CLAS, name: "{{P}}TIMETABLE", members: [next_departure, driving_minutes]}
craft_checks:
  - custom: reuses_seed_objects
    options: {names: ["{{P}}STAGE_NO", "{{P}}MINUTES"]}
  - custom: lookup_table_is_sorted_or_hashed
  - custom: holds_data_volume
    options: {test: large_network, max_steps: 3800000}
rules:
  1: [stage_is_held_once, equal_departures_are_held]
  2: [loop_is_in_route_order]
  3: [hub_has_a_secondary_key]
  4: [earliest_from_the_time_on, tie_goes_to_lowest_route, large_network]
  5: [after_last_comes_first, hub_without_departure]
  6: [minutes_between_two_hubs, round_trip, hubs_in_the_wrong_order]
