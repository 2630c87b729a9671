id: G0084
version: 1
title: Check of a SEPA mandate before a direct debit
category: D
object_type: MSAG
difficulty: 1
release_target: v758
expected_outcome: implement
split: eval
contract:
  - {type: MSAG, name: "{{P}}SEPA"}
  - {type: CLAS, name: "{{P}}CX_MANDATE", members: [MANDATE_ID]}
  - {type: CLAS, name: "{{P}}MANDATE_CHECK"}
coverage_target: 80
craft_checks:
  - custom: exception_text_from_message_class
  - custom: no_magic_numbers
    options: {numbers: [36]}
  - custom: short_methods
    options: {statements: 25}
rules:
  1: [unsigned_mandate, signed_too_late, signed_on_the_due_date]
  2: [revoked_mandate, revocation_in_the_future]
  3: [one_off_is_used_once]
  4: [expires_after_last_use, never_used_expires, leap_day]
  5: [first_reason_counts]
  6: [exception_is_a_t100_message, longest_id_fits]
