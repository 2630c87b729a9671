id: G0082
version: 1
title: Types for route stages, with other tool names
category: K
object_type: TTYP
difficulty: 2
release_target: v758
expected_outcome: implement
split: eval
origin: G0072
tool_variant: 82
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
