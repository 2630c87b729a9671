CLASS {{P}}freight_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.

  PUBLIC SECTION.
    INTERFACES {{P}}carrier.
    INTERFACES {{P}}tariff.

  PRIVATE SECTION.
    TYPES ty_weight TYPE p LENGTH 5 DECIMALS 3.

    CONSTANTS day_of_price_rise TYPE d VALUE '20120701'.

    DATA cut TYPE REF TO {{P}}freight_calc.
    DATA bands TYPE {{P}}tariff=>ty_bands.
    DATA fuel_surcharge TYPE {{P}}tariff=>ty_percentage.
    DATA tariff_date TYPE d.
    DATA shipping_date TYPE d VALUE '20120630'.
    DATA parcels TYPE {{P}}freight_calc=>ty_parcels.
    DATA expected TYPE {{P}}freight_calc=>ty_charges.

    METHODS setup.
    METHODS tariff_of_the_shipping_date FOR TESTING.
    METHODS started_kilogram_counts FOR TESTING.
    METHODS whole_kilogram_stays FOR TESTING.
    METHODS lowest_sufficient_band FOR TESTING.
    METHODS band_includes_its_maximum FOR TESTING.
    METHODS zones_are_separate FOR TESTING.
    METHODS unknown_zone_takes_default FOR TESTING.
    METHODS own_zone_never_takes_default FOR TESTING.
    METHODS too_heavy_is_not_rated FOR TESTING.
    METHODS no_weight_is_not_rated FOR TESTING.
    METHODS no_band_at_all FOR TESTING.
    METHODS fuel_surcharge_on_all FOR TESTING.
    METHODS charge_is_rounded_half_up FOR TESTING.
    METHODS free_band_is_rated FOR TESTING.
    METHODS order_of_parcels_is_kept FOR TESTING.
    METHODS each_call_starts_anew FOR TESTING.
    METHODS parcels_of_a_day FOR TESTING.

    METHODS add_band
      IMPORTING zone       TYPE {{P}}tariff=>ty_zone
                max_weight TYPE i
                base_fee   TYPE {{P}}tariff=>ty_amount
                per_kg     TYPE {{P}}tariff=>ty_amount.

    METHODS expect
      IMPORTING zone     TYPE {{P}}tariff=>ty_zone
                weight   TYPE ty_weight
                amount   TYPE {{P}}tariff=>ty_amount OPTIONAL
                is_rated TYPE abap_bool DEFAULT abap_true.

    METHODS assert_charges.

ENDCLASS.


CLASS {{P}}freight_hidden_test IMPLEMENTATION.

  METHOD setup.
    add_band( zone = 'DE' max_weight = 31 base_fee = '9.00' per_kg = '0.20' ).
    add_band( zone = 'ROW' max_weight = 70 base_fee = '60.00' per_kg = '2.00' ).
    add_band( zone = 'DE' max_weight = 5 base_fee = '4.00' per_kg = '0.50' ).
    add_band( zone = 'EU1' max_weight = 8 base_fee = '12.00' per_kg = '1.00' ).
    add_band( zone = 'ROW' max_weight = 2 base_fee = '25.00' per_kg = '3.00' ).
    add_band( zone = 'DE' max_weight = 10 base_fee = '6.00' per_kg = '0.30' ).
    CREATE OBJECT cut EXPORTING carrier = me.
  ENDMETHOD.

  METHOD tariff_of_the_shipping_date.
    expect( zone = 'DE' weight = 4 amount = '6.00' ).
    assert_charges( ).

    shipping_date = day_of_price_rise.
    expect( zone = 'DE' weight = 4 amount = '10.50' ).
    assert_charges( ).
  ENDMETHOD.

  METHOD started_kilogram_counts.
    expect( zone = 'DE' weight = '0.001' amount = '4.50' ).
    expect( zone = 'DE' weight = '3.001' amount = '6.00' ).
    expect( zone = 'DE' weight = '3.999' amount = '6.00' ).
    assert_charges( ).
  ENDMETHOD.

  METHOD whole_kilogram_stays.
    expect( zone = 'DE' weight = 1 amount = '4.50' ).
    expect( zone = 'DE' weight = 3 amount = '5.50' ).
    assert_charges( ).
  ENDMETHOD.

  METHOD lowest_sufficient_band.
    " The next band would be cheaper.
    add_band( zone = 'EU1' max_weight = 30 base_fee = '10.00' per_kg = '0.10' ).
    expect( zone = 'EU1' weight = 7 amount = '19.00' ).
    expect( zone = 'DE' weight = 7 amount = '8.10' ).
    expect( zone = 'DE' weight = 20 amount = '13.00' ).
    assert_charges( ).
  ENDMETHOD.

  METHOD band_includes_its_maximum.
    expect( zone = 'DE' weight = '5.000' amount = '6.50' ).
    expect( zone = 'DE' weight = '5.001' amount = '7.80' ).
    expect( zone = 'DE' weight = '31.000' amount = '15.20' ).
    assert_charges( ).
  ENDMETHOD.

  METHOD zones_are_separate.
    expect( zone = 'EU1' weight = 2 amount = '14.00' ).
    expect( zone = 'DE' weight = 8 amount = '8.40' ).
    expect( zone = 'ROW' weight = 3 amount = '66.00' ).
    assert_charges( ).
  ENDMETHOD.

  METHOD unknown_zone_takes_default.
    expect( zone = 'AU' weight = 2 amount = '31.00' ).
    expect( zone = 'EU' weight = '2.500' amount = '66.00' ).
    expect( zone = 'US' weight = 70 amount = '200.00' ).
    assert_charges( ).
  ENDMETHOD.

  METHOD own_zone_never_takes_default.
    expect( zone = 'DE' weight = '31.001' is_rated = abap_false ).
    expect( zone = 'EU1' weight = 9 is_rated = abap_false ).
    assert_charges( ).
  ENDMETHOD.

  METHOD too_heavy_is_not_rated.
    expect( zone = 'ROW' weight = '70.001' is_rated = abap_false ).
    expect( zone = 'US' weight = 5000 is_rated = abap_false ).
    assert_charges( ).
  ENDMETHOD.

  METHOD no_weight_is_not_rated.
    expect( zone = 'DE' weight = 0 is_rated = abap_false ).
    expect( zone = 'DE' weight = '-0.500' is_rated = abap_false ).
    expect( zone = 'US' weight = -3 is_rated = abap_false ).
    assert_charges( ).
  ENDMETHOD.

  METHOD no_band_at_all.
    DELETE bands WHERE zone = {{P}}tariff=>default_zone.
    expect( zone = 'US' weight = 1 is_rated = abap_false ).
    expect( zone = 'AU' weight = 1 is_rated = abap_false ).
    assert_charges( ).
  ENDMETHOD.

  METHOD fuel_surcharge_on_all.
    fuel_surcharge = 10.
    expect( zone = 'DE' weight = '3.200' amount = '6.60' ).
    expect( zone = 'US' weight = 70 amount = '220.00' ).
    assert_charges( ).
  ENDMETHOD.

  METHOD charge_is_rounded_half_up.
    " Before rounding: 5.0625, 6.1875 and 14.625
    fuel_surcharge = '12.50'.
    expect( zone = 'DE' weight = 1 amount = '5.06' ).
    expect( zone = 'DE' weight = 3 amount = '6.19' ).
    expect( zone = 'DE' weight = 20 amount = '14.63' ).
    assert_charges( ).
  ENDMETHOD.

  METHOD free_band_is_rated.
    add_band( zone = 'LOC' max_weight = 3 base_fee = 0 per_kg = 0 ).
    expect( zone = 'LOC' weight = 2 amount = 0 ).
    assert_charges( ).
  ENDMETHOD.

  METHOD order_of_parcels_is_kept.
    expect( zone = 'US' weight = 1 amount = '28.00' ).
    expect( zone = 'DE' weight = 40 is_rated = abap_false ).
    expect( zone = 'EU1' weight = 1 amount = '13.00' ).
    expect( zone = 'DE' weight = 0 is_rated = abap_false ).
    expect( zone = 'DE' weight = 2 amount = '5.00' ).
    expect( zone = 'DE' weight = 2 amount = '5.00' ).
    assert_charges( ).
  ENDMETHOD.

  METHOD each_call_starts_anew.
    expect( zone = 'DE' weight = 2 amount = '5.00' ).
    assert_charges( ).
    assert_charges( ).
  ENDMETHOD.

  METHOD parcels_of_a_day.
    DATA zone TYPE {{P}}tariff=>ty_zone.
    DATA weight TYPE ty_weight.
    DATA max_weight TYPE i.
    DATA fee TYPE {{P}}tariff=>ty_amount.

    " More bands than the spec states stand in for its many parcels. A band of n kilograms costs n euros.
    DO 300 TIMES.
      zone = |{ sy-index }|.
      DO 10 TIMES.
        max_weight = sy-index.
        fee = max_weight.
        add_band( zone = zone max_weight = max_weight base_fee = fee per_kg = 0 ).
      ENDDO.
    ENDDO.
    DO 1500 TIMES.
      zone = |{ sy-index MOD 300 + 1 }|.
      weight = sy-index MOD 7 + 4.
      fee = weight.
      expect( zone = zone weight = weight amount = fee ).
    ENDDO.
    assert_charges( ).
  ENDMETHOD.

  METHOD {{P}}carrier~get_tariff.
    tariff_date = valid_on.
    result = me.
  ENDMETHOD.

  METHOD {{P}}tariff~get_bands.
    FIELD-SYMBOLS <band> TYPE {{P}}tariff=>ty_band.

    result = bands.
    IF tariff_date = day_of_price_rise.
      LOOP AT result ASSIGNING <band>.
        <band>-base_fee = <band>-base_fee * 2.
      ENDLOOP.
    ENDIF.
  ENDMETHOD.

  METHOD {{P}}tariff~get_fuel_surcharge.
    result = fuel_surcharge.
    IF tariff_date = day_of_price_rise.
      result = 5.
    ENDIF.
  ENDMETHOD.

  METHOD add_band.
    DATA band TYPE {{P}}tariff=>ty_band.

    band-zone = zone.
    band-max_weight = max_weight.
    band-base_fee = base_fee.
    band-price_per_kg = per_kg.
    APPEND band TO bands.
  ENDMETHOD.

  METHOD expect.
    DATA parcel TYPE {{P}}freight_calc=>ty_parcel.
    DATA charge TYPE {{P}}freight_calc=>ty_charge.

    " The numbers are in no order: 3, 6, 2, 5, 1, 4.
    parcel-parcel_id = ( 3 * lines( parcels ) + 3 ) MOD 7.
    parcel-zone = zone.
    parcel-weight = weight.
    APPEND parcel TO parcels.

    charge-parcel_id = parcel-parcel_id.
    charge-is_rated = is_rated.
    charge-amount = amount.
    APPEND charge TO expected.
  ENDMETHOD.

  METHOD assert_charges.
    DATA charges TYPE {{P}}freight_calc=>ty_charges.

    charges = cut->rate( parcels = parcels shipping_date = shipping_date ).
    cl_abap_unit_assert=>assert_equals( act = charges exp = expected ).
    CLEAR: parcels, expected.
  ENDMETHOD.

ENDCLASS.
