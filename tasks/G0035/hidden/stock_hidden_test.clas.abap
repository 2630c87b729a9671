CLASS {{P}}stock_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.

  PRIVATE SECTION.
    CLASS-DATA environment TYPE REF TO if_cds_test_environment.
    DATA documents TYPE i.

    CLASS-METHODS class_setup.
    CLASS-METHODS class_teardown.
    METHODS setup.
    METHODS key_date_is_included FOR TESTING.
    METHODS entry_date_has_no_effect FOR TESTING.
    METHODS only_the_given_plant FOR TESTING.
    METHODS same_number_in_two_years FOR TESTING.
    METHODS consignment_does_not_count FOR TESTING.
    METHODS row_for_material_and_location FOR TESTING.
    METHODS unit_is_that_of_the_material FOR TESTING.
    METHODS issues_reduce_the_stock FOR TESTING.
    METHODS stock_can_be_negative FOR TESTING.
    METHODS release_from_inspection FOR TESTING.
    METHODS no_unrestricted_stock_is_zero FOR TESTING.
    METHODS empty_location_is_left_out FOR TESTING.
    METHODS stocks_that_cancel_out_stay FOR TESTING.
    METHODS last_movement_that_counts FOR TESTING.

    "! A document with one item. A negative quantity is an issue.
    METHODS move
      IMPORTING quantity   TYPE menge_d
                material   TYPE matnr DEFAULT 'RESIN'
                plant      TYPE werks_d DEFAULT '1000'
                location   TYPE lgort_d DEFAULT 'RAW'
                stock_type TYPE {{P}}mat_item-stock_type DEFAULT 'F'
                special    TYPE {{P}}mat_item-special_stock OPTIONAL
                posted     TYPE d DEFAULT '20250310'
                entered    TYPE d DEFAULT '20250311'
                number     TYPE mblnr OPTIONAL.

    "! Each row as material, location, total and unrestricted stock.
    METHODS assert_stock
      IMPORTING expected TYPE string_table
                plant    TYPE werks_d DEFAULT '1000'
                key_date TYPE d DEFAULT '20250630'.

    METHODS fill_double
      IMPORTING rows TYPE ANY TABLE.

ENDCLASS.


CLASS {{P}}stock_hidden_test IMPLEMENTATION.

  METHOD class_setup.
    environment = cl_cds_test_environment=>create( i_for_entity               = '{{P}}I_STOCK_ON_DATE'
                                                   i_select_base_dependencies = abap_true ).
  ENDMETHOD.

  METHOD class_teardown.
    environment->destroy( ).
  ENDMETHOD.

  METHOD setup.
    DATA materials TYPE STANDARD TABLE OF {{P}}material WITH EMPTY KEY.

    materials = VALUE #( ( material = 'RESIN' base_unit = 'KG' ) ( material = 'DRUM' base_unit = 'ST' ) ).
    environment->clear_doubles( ).
    fill_double( materials ).
  ENDMETHOD.

  METHOD key_date_is_included.
    move( quantity = 1 posted = '20250629' ).
    move( quantity = 2 posted = '20250630' ).
    move( quantity = 4 posted = '20250701' ).

    assert_stock( VALUE #( ( `RESIN RAW 3.000 3.000` ) ) ).
    assert_stock( key_date = '20250701' expected = VALUE #( ( `RESIN RAW 7.000 7.000` ) ) ).
  ENDMETHOD.

  METHOD entry_date_has_no_effect.
    move( quantity = 1 posted = '20250630' entered = '20250704' ).
    move( quantity = 2 posted = '20250701' entered = '20250628' ).

    assert_stock( VALUE #( ( `RESIN RAW 1.000 1.000` ) ) ).
  ENDMETHOD.

  METHOD only_the_given_plant.
    move( 1 ).
    move( quantity = 2 plant = '2000' ).

    assert_stock( VALUE #( ( `RESIN RAW 1.000 1.000` ) ) ).
    assert_stock( plant = '2000' expected = VALUE #( ( `RESIN RAW 2.000 2.000` ) ) ).
  ENDMETHOD.

  METHOD same_number_in_two_years.
    move( quantity = 1 number = '4900000001' posted = '20240105' ).
    move( quantity = 20 number = '4900000001' posted = '20250105' ).

    assert_stock( VALUE #( ( `RESIN RAW 21.000 21.000` ) ) ).
  ENDMETHOD.

  METHOD consignment_does_not_count.
    move( 1 ).
    move( quantity = 2 special = 'K' ).
    move( quantity = 4 special = 'E' ).
    move( quantity = 8 special = 'K' material = 'DRUM' ).

    assert_stock( VALUE #( ( `RESIN RAW 5.000 5.000` ) ) ).
  ENDMETHOD.

  METHOD row_for_material_and_location.
    move( 1 ).
    move( quantity = 2 location = 'LINE' ).
    move( quantity = 4 material = 'DRUM' ).

    assert_stock( VALUE #( ( `DRUM RAW 4.000 4.000` ) ( `RESIN LINE 2.000 2.000` ) ( `RESIN RAW 1.000 1.000` ) ) ).
  ENDMETHOD.

  METHOD unit_is_that_of_the_material.
    move( quantity = 4 material = 'DRUM' ).

    SELECT SINGLE baseunit FROM {{P}}i_stock_on_date( p_plant = '1000', p_keydate = '20250630' ) INTO @DATA(unit).
    cl_abap_unit_assert=>assert_equals( act = unit exp = 'ST' ).
  ENDMETHOD.

  METHOD issues_reduce_the_stock.
    move( '1234567890.125' ).
    move( '-0.250' ).
    move( '-0.250' ).

    assert_stock( VALUE #( ( `RESIN RAW 1234567889.625 1234567889.625` ) ) ).
  ENDMETHOD.

  METHOD stock_can_be_negative.
    move( 2 ).
    move( -5 ).

    assert_stock( VALUE #( ( `RESIN RAW -3.000 -3.000` ) ) ).
  ENDMETHOD.

  METHOD release_from_inspection.
    move( quantity = 10 stock_type = 'Q' ).
    move( quantity = -6 stock_type = 'Q' ).
    move( 6 ).
    move( quantity = 100 stock_type = 'B' ).

    assert_stock( VALUE #( ( `RESIN RAW 110.000 6.000` ) ) ).
  ENDMETHOD.

  METHOD no_unrestricted_stock_is_zero.
    move( quantity = 1 stock_type = 'Q' ).

    SELECT COUNT( * ) FROM {{P}}i_stock_on_date( p_plant = '1000', p_keydate = '20250630' )
      WHERE unrestrictedstock = 0 INTO @DATA(count).
    cl_abap_unit_assert=>assert_equals( act = count exp = 1 ).
  ENDMETHOD.

  METHOD empty_location_is_left_out.
    move( 5 ).
    move( -5 ).
    move( quantity = 5 location = 'LINE' ).
    move( quantity = 3 material = 'DRUM' stock_type = 'Q' ).
    move( quantity = -3 material = 'DRUM' stock_type = 'Q' ).

    assert_stock( VALUE #( ( `RESIN LINE 5.000 5.000` ) ) ).
  ENDMETHOD.

  METHOD stocks_that_cancel_out_stay.
    move( quantity = 5 stock_type = 'Q' ).
    move( -5 ).

    assert_stock( VALUE #( ( `RESIN RAW 0.000 -5.000` ) ) ).
  ENDMETHOD.

  METHOD last_movement_that_counts.
    move( quantity = -1 posted = '20250502' stock_type = 'Q' ).
    move( quantity = 9 posted = '20250401' ).
    move( quantity = 1 posted = '20250601' special = 'K' ).
    move( quantity = 1 posted = '20250701' ).

    SELECT SINGLE lastmovementdate FROM {{P}}i_stock_on_date( p_plant = '1000', p_keydate = '20250630' ) INTO @DATA(day).
    cl_abap_unit_assert=>assert_equals( act = day exp = CONV d( '20250502' ) ).
  ENDMETHOD.

  METHOD move.
    DATA headers TYPE STANDARD TABLE OF {{P}}mat_doc WITH EMPTY KEY.
    DATA items TYPE STANDARD TABLE OF {{P}}mat_item WITH EMPTY KEY.

    documents += 1.
    DATA(doc_no) = COND mblnr( WHEN number IS INITIAL THEN |{ documents }| ELSE number ).
    headers = VALUE #( ( doc_no = doc_no doc_year = posted(4) posting_date = posted entered_on = entered ) ).
    items = VALUE #( ( doc_no = doc_no doc_year = posted(4) item_no = 1 material = material plant = plant
                       storage_loc = location stock_type = stock_type special_stock = special
                       debit_credit = COND #( WHEN quantity < 0 THEN 'H' ELSE 'S' ) quantity = abs( quantity ) ) ).
    fill_double( headers ).
    fill_double( items ).
  ENDMETHOD.

  METHOD assert_stock.
    SELECT * FROM {{P}}i_stock_on_date( p_plant = @plant, p_keydate = @key_date )
      ORDER BY material, storagelocation
      INTO TABLE @DATA(rows).
    cl_abap_unit_assert=>assert_equals(
      act = VALUE string_table( FOR row IN rows
                                ( |{ row-material } { row-storagelocation } { row-totalstock } { row-unrestrictedstock }| ) )
      exp = expected ).
  ENDMETHOD.

  METHOD fill_double.
    TRY.
        environment->insert_test_data( rows ).
      CATCH cx_cds_failure ##NO_HANDLER.
        " A view that does not read this table has no double for it, and fails only the tests that need it.
    ENDTRY.
  ENDMETHOD.

ENDCLASS.
