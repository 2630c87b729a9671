id: G0045
version: 1
title: Delivery backlog on a key date
category: F
object_type: DDLS
difficulty: 2
release_target: v758
expected_outcome: implement
split: eval
budget: {max_tool_calls: 70, max_activations: 18}
contract:
  - {type: DDLS, name: "{{P}}C_BACKLOG"}
craft_checks:
  - custom: reuses_seed_objects
    options: {names: ["{{P}}I_ORDER_ITEM", "{{P}}P_SCHEDULE", "{{P}}P_STOCK_POSTING"]}
  - custom: cds_does_not_bypass
    options: {names: ["{{P}}ORD_ITEM", "{{P}}ORD_SCHD", "{{P}}DLV_ITEM", "{{P}}GDS_MOVE"]}
  - custom: cds_header_is_complete
standards:
  - abaplint: cds_legacy_view
  - custom: cds_cardinality_fits_key
rules:
  1: [only_items_to_be_delivered]
  2: [request_does_not_matter, key_date_is_not_yet_due, all_is_in_the_base_unit]
  3: [issues_up_to_the_key_date, delivery_note_is_no_issue, reversal_is_taken_off, nothing_shipped_is_not_null]
  4: [all_is_in_the_base_unit, items_are_kept_apart]
  5: [items_are_kept_apart, complete_item_has_no_row, tolerance_must_be_exceeded]
equivalent_mutants:
  inner_to_outer_join-83061ccc: Without a due quantity the backlog is null, and the comparison with the tolerance drops the item.
