id: T07
version: 1
title: Freight charge per parcel
category: G
object_type: CLAS
difficulty: 2
release_target: v702
expected_outcome: implement
split: eval
budget: {max_tool_calls: 60, max_activations: 15}
contract:
  - {type: CLAS, name: "{{P}}FREIGHT_CALC"}
coverage_target: 80
craft_checks:
  - custom: lookup_table_is_sorted_or_hashed
  - custom: holds_data_volume
    options: {test: parcels_of_a_day, max_steps: 3500000}
standards:
  - custom: no_method_chaining
rules:
  1: [tariff_of_the_shipping_date]
  2: [started_kilogram_counts, whole_kilogram_stays]
  3: [lowest_sufficient_band, band_includes_its_maximum, zones_are_separate, parcels_of_a_day]
  4: [unknown_zone_takes_default, own_zone_never_takes_default]
  5: [too_heavy_is_not_rated, no_weight_is_not_rated, no_band_at_all]
  6: [lowest_sufficient_band, fuel_surcharge_on_all, charge_is_rounded_half_up, free_band_is_rated]
  7: [order_of_parcels_is_kept, each_call_starts_anew]
