id: G0059
version: 1
title: Picking waves, from the notes of a meeting
category: K
origin: G0051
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
