id: G0087
version: 1
title: New putaway errors in an existing message class
category: D
object_type: MSAG
difficulty: 2
release_target: v750
budget: {max_tool_calls: 70, max_activations: 18}
expected_outcome: implement
split: eval
contract:
  - {type: MSAG, name: "{{P}}WHSE"}
  - {type: CLAS, name: "{{P}}CX_WAREHOUSE", members: [BIN_UNKNOWN, BIN_BLOCKED, BIN_FULL, COUNT_DIFFERS, TOO_HEAVY, HAZARD_MIX, BIN, PALLET, BIN_HAZARD, EXCESS_KG, NEEDS_SUPERVISOR]}
  - {type: CLAS, name: "{{P}}PUTAWAY"}
coverage_target: 70
craft_checks:
  - custom: exception_text_from_message_class
  - custom: no_magic_numbers
    options: {numbers: [4, 21]}
  - custom: short_methods
    options: {statements: 20}
rules:
  1: [too_heavy, exact_load_fits, no_load_limit, fractions_are_rounded_up]
  2: [hazard_classes_differ, harmless_goods_mix, same_hazard_class]
  3: [old_errors_come_first, hazard_comes_before_weight]
  4: [text_ids_name_the_messages, too_heavy, hazard_classes_differ]
  5: [who_needs_a_supervisor]
  6: [old_errors_come_first, count_keeps_its_text, scanner_keeps_its_prompts]
