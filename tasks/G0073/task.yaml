id: G0073
version: 1
title: Buffer of condition records with scales
category: C
object_type: TTYP
difficulty: 3
release_target: v758
expected_outcome: implement
split: eval
budget: {max_tool_calls: 70, max_activations: 18}
contract:
  - {type: STRU, name: "{{P}}SCALE"}
  - {type: STRU, name: "{{P}}CONDITION", members: [material, customer, valid_from, valid_to]}
  - {type: CLAS, name: "{{P}}PRICE_BUFFER", members: [price_for]}
craft_checks:
  - custom: reuses_seed_objects
    options: {names: ["{{P}}MIN_PIECES"]}
  - custom: lookup_table_is_sorted_or_hashed
  - custom: holds_data_volume
    options: {test: one_material_many_customers, max_steps: 3600000}
rules:
  1: [scale_is_held_once_in_order]
  2: [conditions_come_in_order]
  3: [new_record_splits_an_old_one, new_record_cuts_several, one_day_of_overlap, same_period_is_replaced,
      other_keys_are_untouched, open_end_is_replaced]
  4: [record_without_scales_ends]
  5: [highest_scale_reached, one_material_many_customers]
  6: [customer_before_list, below_customer_scale, no_price]
