id: G0088
version: 1
title: One exception for the three layers of a move-in
category: D
object_type: MSAG
difficulty: 3
release_target: v758
budget: {max_tool_calls: 90, max_activations: 20}
expected_outcome: implement
split: eval
contract:
  - {type: MSAG, name: "{{P}}MOVE_IN"}
  - {type: CLAS, name: "{{P}}CX_MOVE_IN", members: [STEP]}
  - {type: CLAS, name: "{{P}}MOVE_IN_SERVICE"}
coverage_target: 80
craft_checks:
  - custom: exception_keeps_previous
  - custom: no_catch_all
  - custom: short_methods
    options: {statements: 30}
rules:
  1: [move_in_succeeds, partner_message_is_kept, meter_message_is_kept]
  2: [partner_message_is_kept, meter_message_is_kept, first_error_of_the_contract, abort_is_an_error]
  3: [unknown_partner_has_no_message, stale_message_is_not_used, meter_error_without_message, gateway_error_without_message, contract_error_with_text_only]
  4: [warnings_are_no_errors, first_error_of_the_contract, abort_is_an_error, exit_is_an_error]
  5: [first_error_of_the_contract, failed_release_keeps_the_error, meter_message_is_kept]
  6: [meter_message_is_kept, meter_error_without_message, abort_is_an_error]
