id: G0058
version: 1
title: Overflow in the billing run
category: I
object_type: FUNC
difficulty: 3
release_target: v758
expected_outcome: implement
split: eval
budget: {max_tool_calls: 70, max_activations: 16}
contract:
  - {type: FUGR, name: "{{P}}BILLING"}
  - {type: FUGR, name: "{{P}}BILL_PRICES"}
  - {type: FUGR, name: "{{P}}BILL_UNITS"}
  - {type: FUNC, name: "{{P}}INVOICE_VALUE"}
  - {type: FUNC, name: "{{P}}PRICE_READ"}
  - {type: FUNC, name: "{{P}}QUANTITY_TO_BASE"}
coverage_target: 70
craft_checks:
  - custom: types_come_from_dictionary
    options: {names: [min_qty, price, price_unit]}
  - custom: holds_data_volume
    options: {test: a_long_invoice, max_selects: 4}
  - custom: no_catch_all
rules:
  1: [the_invoice_of_the_dump, unknown_unit]
  2: [customer_price_comes_first, customer_scale_not_reached, scale_of_whole_units, scale_with_a_fraction,
      scale_below_one, no_price]
  3: [the_invoice_of_the_dump, small_invoice_of_labels, price_for_2500, price_for_10000, price_with_four_decimals,
      price_unit_left_empty]
  4: [items_are_added, a_long_invoice]
  5: [other_callers_get_the_price, prices_are_read_once]
