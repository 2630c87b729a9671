id: G0095
version: 1
title: Invoice amounts in group currency
category: F
object_type: DDLS
difficulty: 3
release_target: v758
budget: {max_tool_calls: 80, max_activations: 22}
expected_outcome: implement
split: eval
contract:
  - {type: DDLS, name: "{{P}}I_INVOICE_GROUP"}
craft_checks:
  - custom: reuses_seed_objects
    options: {names: ["{{P}}I_EXCH_RATE"]}
  - custom: cds_no_binary_float
  - custom: cds_no_needless_distinct
  - custom: cds_header_is_complete
rules:
  1: [row_for_each_invoice, companies_have_their_own_type]
  2: [newest_rate_up_to_the_date, companies_have_their_own_type, other_pairs_are_not_used, unreleased_rate_is_skipped]
  3: [direct_quote, indirect_quote, factors_of_a_direct_quote, factors_of_an_indirect_quote, quotation_changes_over_time,
      rounds_once, credit_memo]
  4: [group_currency_stays]
  5: [no_rate_yet, other_pairs_are_not_used]
equivalent_mutants:
  inner_to_outer_join-dd4df402: Each invoice has a company.
  inner_to_outer_join-ab33c037: The WHERE clause needs a rate, so it drops the rows that an outer join adds.
