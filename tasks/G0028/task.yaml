id: G0028
version: 1
title: Sales order header for the order list
category: B
object_type: DDLS
difficulty: 1
release_target: v758
expected_outcome: implement
split: eval
budget: {max_tool_calls: 50, max_activations: 12}
contract:
  - {type: DDLS, name: "{{P}}I_SALES_ORDER"}
craft_checks:
  - custom: cds_cardinality_fits_key
  - custom: cds_does_not_bypass
    options: {names: ["{{P}}CUSTOMER", "{{P}}LAND_T", "{{P}}SO_ITEM"]}
  - custom: cds_header_is_complete
standards:
  - abaplint: cds_legacy_view
rules:
  1: [each_order_once, fields_of_the_header]
  2: [type_name_in_logon_language]
  3: [name_of_the_sold_to_party]
  4: [country_of_the_ship_to_party]
  5: [untranslated_order_type, untranslated_country, archived_customer]
  6: [path_to_the_items, paths_to_the_parties]
