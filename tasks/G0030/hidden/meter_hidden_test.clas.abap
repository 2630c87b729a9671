CLASS {{P}}meter_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.

  PRIVATE SECTION.
    CLASS-DATA environment TYPE REF TO if_cds_test_environment.
    DATA counter TYPE i.

    CLASS-METHODS class_setup.
    CLASS-METHODS class_teardown.
    METHODS setup.
    METHODS day_of_installation_counts FOR TESTING.
    METHODS day_of_removal_does_not_count FOR TESTING.
    METHODS meter_in_the_store_has_no_row FOR TESTING.
    METHODS label_keeps_later_zeros FOR TESTING.
    METHODS label_of_longest_serial FOR TESTING.
    METHODS valid_to_the_end_of_the_year FOR TESTING.
    METHODS calibrated_on_a_leap_day FOR TESTING.
    METHODS latest_extension_of_own_lot FOR TESTING.
    METHODS extension_never_shortens FOR TESTING.
    METHODS failed_test_does_not_extend FOR TESTING.
    METHODS test_counts_from_its_day FOR TESTING.
    METHODS expires_after_the_last_day FOR TESTING.
    METHODS due_from_ninety_days FOR TESTING.
    METHODS never_calibrated FOR TESTING.

    METHODS add_meter
      IMPORTING kind       TYPE {{P}}meter-meter_type DEFAULT 'GAS'
                calibrated TYPE d DEFAULT '20170615'
                installed  TYPE d DEFAULT '20170701'
                removed    TYPE d OPTIONAL
                lot        TYPE {{P}}meter-lot OPTIONAL
                maker      TYPE {{P}}meter-maker DEFAULT 'ELS'
                serial     TYPE {{P}}meter-serial_no DEFAULT '000000000001'.

    METHODS add_sample
      IMPORTING tested  TYPE d
                year    TYPE {{P}}mtr_lot-extended_to
                outcome TYPE {{P}}mtr_lot-outcome DEFAULT 'P'.

    "! Each row as last valid day, days left and status; a semicolon ends a row.
    METHODS assert_rows
      IMPORTING expected TYPE string
                key_date TYPE d DEFAULT '20251201'.

    METHODS label
      RETURNING VALUE(result) TYPE string.

    METHODS fill_double
      IMPORTING rows TYPE ANY TABLE.

ENDCLASS.


CLASS {{P}}meter_hidden_test IMPLEMENTATION.

  METHOD class_setup.
    environment = cl_cds_test_environment=>create( i_for_entity               = '{{P}}I_METER_STATUS'
                                                   i_select_base_dependencies = abap_true ).
  ENDMETHOD.

  METHOD class_teardown.
    environment->destroy( ).
  ENDMETHOD.

  METHOD setup.
    DATA meter_types TYPE STANDARD TABLE OF {{P}}mtr_type WITH EMPTY KEY.

    meter_types = VALUE #( ( meter_type = 'GAS' valid_years = 8 ) ( meter_type = 'HEAT' valid_years = 5 ) ).
    environment->clear_doubles( ).
    fill_double( meter_types ).
  ENDMETHOD.

  METHOD day_of_installation_counts.
    add_meter( installed = '20251201' ).
    add_meter( installed = '20251202' kind = 'HEAT' ).

    assert_rows( `20251231 30 D;` ).
  ENDMETHOD.

  METHOD day_of_removal_does_not_count.
    add_meter( removed = '20251202' ).
    add_meter( removed = '20251201' kind = 'HEAT' ).

    assert_rows( `20251231 30 D;` ).
  ENDMETHOD.

  METHOD meter_in_the_store_has_no_row.
    add_meter( ).
    add_meter( installed = '00000000' ).

    assert_rows( `20251231 30 D;` ).
  ENDMETHOD.

  METHOD label_keeps_later_zeros.
    add_meter( maker = 'eLs' serial = '000000040700' ).

    cl_abap_unit_assert=>assert_equals( act = label( ) exp = `ELS-40700/09` ).
  ENDMETHOD.

  METHOD label_of_longest_serial.
    add_meter( serial = '19A003180042' ).

    cl_abap_unit_assert=>assert_equals( act = label( ) exp = `ELS-19A003180042/09` ).
  ENDMETHOD.

  METHOD valid_to_the_end_of_the_year.
    add_meter( calibrated = '20170101' ).
    add_meter( calibrated = '20171231' ).

    assert_rows( `20251231 30 D;20251231 30 D;` ).
  ENDMETHOD.

  METHOD calibrated_on_a_leap_day.
    add_meter( kind = 'HEAT' calibrated = '20240229' installed = '20240301' ).

    assert_rows( `20291231 1491 V;` ).
  ENDMETHOD.

  METHOD latest_extension_of_own_lot.
    add_meter( lot = 'LOT' ).
    add_meter( lot = 'OTHER' ).
    add_sample( tested = '20240901' year = '2027' ).
    add_sample( tested = '20250901' year = '2026' ).

    assert_rows( `20271231 760 V;20251231 30 D;` ).
  ENDMETHOD.

  METHOD extension_never_shortens.
    add_meter( lot = 'LOT' ).
    add_sample( tested = '20190901' year = '2023' ).

    assert_rows( `20251231 30 D;` ).
  ENDMETHOD.

  METHOD failed_test_does_not_extend.
    add_meter( lot = 'LOT' ).
    add_sample( tested = '20250901' year = '2029' outcome = 'F' ).

    assert_rows( `20251231 30 D;` ).
  ENDMETHOD.

  METHOD test_counts_from_its_day.
    add_meter( lot = 'LOT' ).
    add_sample( tested = '20251202' year = '2026' ).

    assert_rows( `20251231 30 D;` ).
    assert_rows( key_date = '20251202' expected = `20261231 394 V;` ).
  ENDMETHOD.

  METHOD expires_after_the_last_day.
    add_meter( ).

    assert_rows( key_date = '20251231' expected = `20251231 0 D;` ).
    assert_rows( key_date = '20260101' expected = `20251231 -1 X;` ).
  ENDMETHOD.

  METHOD due_from_ninety_days.
    add_meter( ).

    assert_rows( key_date = '20251001' expected = `20251231 91 V;` ).
    assert_rows( key_date = '20251002' expected = `20251231 90 D;` ).
  ENDMETHOD.

  METHOD never_calibrated.
    add_meter( calibrated = '00000000' ).
    add_meter( calibrated = '00000000' lot = 'LOT' ).
    add_sample( tested = '20250901' year = '2029' ).

    assert_rows( `00000000 0 N;00000000 0 N;` ).
  ENDMETHOD.

  METHOD add_meter.
    DATA meters TYPE STANDARD TABLE OF {{P}}meter WITH EMPTY KEY.

    counter += 1.
    meters = VALUE #( ( meter = |M{ counter }| meter_type = kind maker = maker serial_no = serial built_in = '2009' lot = lot
                        calibrated_on = calibrated installed_on = installed removed_on = removed ) ).
    fill_double( meters ).
  ENDMETHOD.

  METHOD add_sample.
    DATA samples TYPE STANDARD TABLE OF {{P}}mtr_lot WITH EMPTY KEY.

    samples = VALUE #( ( lot = 'LOT' tested_on = tested outcome = outcome extended_to = year ) ).
    fill_double( samples ).
  ENDMETHOD.

  METHOD assert_rows.
    SELECT * FROM {{P}}i_meter_status( p_keydate = @key_date ) ORDER BY meter INTO TABLE @DATA(rows).
    cl_abap_unit_assert=>assert_equals(
      act = concat_lines_of( VALUE string_table( FOR row IN rows ( |{ row-validuntil } { row-daysleft } { row-status };| ) ) )
      exp = expected ).
  ENDMETHOD.

  METHOD label.
    SELECT SINGLE meterlabel FROM {{P}}i_meter_status( p_keydate = '20251201' ) INTO @DATA(text).
    result = text.
  ENDMETHOD.

  METHOD fill_double.
    TRY.
        environment->insert_test_data( rows ).
      CATCH cx_cds_failure ##NO_HANDLER.
        " A view that does not read this table has no double for it, and fails only the tests that need it.
    ENDTRY.
  ENDMETHOD.

ENDCLASS.
