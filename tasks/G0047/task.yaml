id: G0047
version: 1
title: Protect purchase order items like their orders
category: F
object_type: DCLS
difficulty: 2
release_target: v758
expected_outcome: implement
split: eval
budget: {max_tool_calls: 70, max_activations: 18}
contract:
  - {type: DCLS, name: "{{P}}I_PO_ITEM"}
  - {type: DDLS, name: "{{P}}I_PO_ITEM", members: [PurchaseOrder, PurchaseOrderItem, Plant, CreatedBy, Requester, IsHeld, Currency, NetPrice]}
craft_checks:
  - custom: cds_does_not_bypass
    options: {names: [M_BEST_EKO, M_BEST_BSA]}
  - custom: cds_cardinality_fits_key
  - custom: cds_header_is_complete
standards:
  - abaplint: cds_legacy_view
rules:
  1: [organization_and_type_of_order, held_order_is_for_its_creator, held_item_is_no_held_order, approver_sees_the_items]
  2: [plant_is_checked_on_any_ground, plant_needs_display]
  3: [plant_needs_display, no_plant_needs_no_role]
  4: [requester_needs_no_plant, requester_needs_the_order]
  5: [held_item_is_no_held_order, requester_needs_no_plant, rows_and_values_are_kept]
