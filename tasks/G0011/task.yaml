id: G0011
version: 1
title: Moving average price, agreed in a chat
category: K
origin: G0007
tool_variant: 11
object_type: CLAS
difficulty: 3
release_target: v758
expected_outcome: implement
split: eval
budget: {max_tool_calls: 60, max_activations: 15}
contract:
  - {type: CLAS, name: "{{P}}STOCK_VALUATION"}
coverage_target: 80
craft_checks:
  - custom: short_methods
    options: {statements: 30}
  - custom: no_global_state
  - custom: holds_data_volume
    options: {test: many_open_orders, max_steps: 9000000}
