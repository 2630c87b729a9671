id: G0026
version: 1
title: Withholding tax on a supplier payment
category: A
object_type: FUNC
difficulty: 2
release_target: v758
expected_outcome: implement
split: eval
budget: {max_tool_calls: 70, max_activations: 16}
contract:
  - {type: FUNC, name: "{{P}}WHT_CALCULATE"}
  - {type: CLAS, name: "{{P}}WHT_CALCULATOR"}
coverage_target: 80
craft_checks:
  - custom: no_global_state
  - custom: no_catch_all
  - custom: short_methods
    options: {statements: 20}
rules:
  1: [invalid_payments, class_raises_its_exception]
  2: [vat_is_not_taxed, payment_of_vat_only]
  3: [up_to_the_threshold, passing_the_threshold, threshold_reached_before, threshold_passed_before]
  4: [certificate_dates, exemption_is_rounded, exemption_is_limited, earlier_base_is_not_exempt, up_to_the_threshold]
  5: [tax_is_rounded_down, small_tax_is_waived]
  6: [tax_above_the_base_is_owed, payment_of_vat_only]
  7: [vat_is_not_taxed, class_gives_the_same]
