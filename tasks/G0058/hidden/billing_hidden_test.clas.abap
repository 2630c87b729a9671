CLASS {{P}}billing_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.

  PRIVATE SECTION.
    TYPES ty_amount TYPE {{P}}bill_item-netwr.

    CLASS-DATA database TYPE REF TO if_osql_test_environment.
    DATA customer TYPE kunnr VALUE '0000004711'.
    DATA items TYPE STANDARD TABLE OF {{P}}bill_item WITH EMPTY KEY.
    DATA total TYPE ty_amount.

    CLASS-METHODS class_setup.
    CLASS-METHODS class_teardown.
    METHODS the_invoice_of_the_dump FOR TESTING.
    METHODS small_invoice_of_labels FOR TESTING.
    METHODS price_for_2500 FOR TESTING.
    METHODS price_for_10000 FOR TESTING.
    METHODS price_with_four_decimals FOR TESTING.
    METHODS price_unit_left_empty FOR TESTING.
    METHODS customer_price_comes_first FOR TESTING.
    METHODS customer_scale_not_reached FOR TESTING.
    METHODS scale_of_whole_units FOR TESTING.
    METHODS scale_with_a_fraction FOR TESTING.
    METHODS scale_below_one FOR TESTING.
    METHODS no_price FOR TESTING.
    METHODS unknown_unit FOR TESTING.
    METHODS items_are_added FOR TESTING.
    METHODS other_callers_get_the_price FOR TESTING.
    METHODS prices_are_read_once FOR TESTING.
    METHODS a_long_invoice FOR TESTING.

    METHODS bill
      IMPORTING expected_subrc TYPE i DEFAULT 0.

    METHODS expect_value
      IMPORTING item     TYPE {{P}}bill_item
                expected TYPE ty_amount.

ENDCLASS.


CLASS {{P}}billing_hidden_test IMPLEMENTATION.

  METHOD class_setup.
    DATA prices TYPE STANDARD TABLE OF {{P}}billprc WITH EMPTY KEY.
    DATA units TYPE STANDARD TABLE OF {{P}}billuom WITH EMPTY KEY.

    " All tests share this data, because the modules keep it for the session.
    prices = VALUE #( ( matnr = 'LABEL' price = 41 price_unit = 1000 )
                      ( matnr = 'LABEL' min_qty = 2000000 price = 37 price_unit = 1000 )
                      ( matnr = 'LABEL' kunnr = '0000004711' min_qty = 1000000 price = '38.50' price_unit = 1000 )
                      ( matnr = 'SLEEVE' price = 61 price_unit = 2500 )
                      ( matnr = 'CAP' price = '70.1234' price_unit = 10000 )
                      ( matnr = 'SOLVENT' price = '1.2875' price_unit = 1 )
                      ( matnr = 'PRINTER' price = 349 )
                      ( matnr = 'PRINTER' min_qty = 10 price = 319 price_unit = 1 )
                      ( matnr = 'PIGMENT' min_qty = '0.25' price = 940 price_unit = 1 )
                      ( matnr = 'PIGMENT' min_qty = '2.5' price = 880 price_unit = 1 )
                      ( matnr = 'TAPE' price = 412 price_unit = 100 ) ).
    units = VALUE #( ( matnr = 'LABEL' vrkme = 'PAL' umrez = 200000 umren = 1 )
                     ( matnr = 'PIGMENT' vrkme = 'G' umrez = 1 umren = 1000 )
                     vrkme = 'EA' umrez = 1 umren = 1
                     ( matnr = 'LABEL' ) ( matnr = 'SLEEVE' ) ( matnr = 'CAP' ) ( matnr = 'SOLVENT' )
                     ( matnr = 'PRINTER' ) ( matnr = 'TAPE' ) ( matnr = 'SAMPLE' ) ).
    database = cl_osql_test_environment=>create( VALUE #( ( '{{P}}BILLPRC' ) ( '{{P}}BILLUOM' ) ) ).
    database->insert_test_data( prices ).
    database->insert_test_data( units ).
  ENDMETHOD.

  METHOD class_teardown.
    database->destroy( ).
  ENDMETHOD.

  METHOD the_invoice_of_the_dump.
    expect_value( item = VALUE #( matnr = 'LABEL' menge = 200 vrkme = 'PAL' ) expected = 1540000 ).
  ENDMETHOD.

  METHOD small_invoice_of_labels.
    expect_value( item = VALUE #( matnr = 'LABEL' menge = 505 vrkme = 'EA' ) expected = '20.71' ).
  ENDMETHOD.

  METHOD price_for_2500.
    expect_value( item = VALUE #( matnr = 'SLEEVE' menge = 5000 vrkme = 'EA' ) expected = 122 ).
  ENDMETHOD.

  METHOD price_for_10000.
    expect_value( item = VALUE #( matnr = 'CAP' menge = 1000000 vrkme = 'EA' ) expected = '7012.34' ).
  ENDMETHOD.

  METHOD price_with_four_decimals.
    expect_value( item = VALUE #( matnr = 'SOLVENT' menge = 1000 vrkme = 'EA' ) expected = '1287.50' ).
  ENDMETHOD.

  METHOD price_unit_left_empty.
    expect_value( item = VALUE #( matnr = 'PRINTER' menge = 9 vrkme = 'EA' ) expected = 3141 ).
  ENDMETHOD.

  METHOD customer_price_comes_first.
    expect_value( item = VALUE #( matnr = 'LABEL' menge = 10 vrkme = 'PAL' ) expected = 77000 ).
    customer = '0000000815'.
    expect_value( item = VALUE #( matnr = 'LABEL' menge = 10 vrkme = 'PAL' ) expected = 74000 ).
  ENDMETHOD.

  METHOD customer_scale_not_reached.
    expect_value( item = VALUE #( matnr = 'LABEL' menge = 4 vrkme = 'PAL' ) expected = 32800 ).
  ENDMETHOD.

  METHOD scale_of_whole_units.
    expect_value( item = VALUE #( matnr = 'PRINTER' menge = 10 vrkme = 'EA' ) expected = 3190 ).
  ENDMETHOD.

  METHOD scale_with_a_fraction.
    expect_value( item = VALUE #( matnr = 'PIGMENT' menge = 2499 vrkme = 'G' ) expected = '2349.06' ).
    expect_value( item = VALUE #( matnr = 'PIGMENT' menge = 2500 vrkme = 'G' ) expected = 2200 ).
  ENDMETHOD.

  METHOD scale_below_one.
    items = VALUE #( ( matnr = 'PIGMENT' menge = 249 vrkme = 'G' ) ).

    bill( expected_subrc = 2 ).
  ENDMETHOD.

  METHOD no_price.
    items = VALUE #( ( matnr = 'SAMPLE' menge = 1 vrkme = 'EA' ) ).

    bill( expected_subrc = 2 ).
  ENDMETHOD.

  METHOD unknown_unit.
    items = VALUE #( ( matnr = 'LABEL' menge = 1 vrkme = 'KG' ) ).

    bill( expected_subrc = 1 ).
  ENDMETHOD.

  METHOD items_are_added.
    items = VALUE #( vrkme = 'EA' menge = 2 ( matnr = 'SOLVENT' ) ( matnr = 'PRINTER' ) ( matnr = 'LABEL' ) ).

    bill( ).

    cl_abap_unit_assert=>assert_equals( act = items[ 1 ]-netwr exp = CONV ty_amount( '2.58' ) ).
    cl_abap_unit_assert=>assert_equals( act = total exp = CONV ty_amount( '700.66' ) ).
  ENDMETHOD.

  METHOD other_callers_get_the_price.
    DATA row TYPE {{P}}billprc.

    CALL FUNCTION '{{P}}PRICE_READ'
      EXPORTING i_matnr      = CONV matnr( 'CAP' )
                i_kunnr      = customer
                i_menge      = CONV {{P}}bill_item-menge( 1 )
      IMPORTING e_price      = row-price
                e_price_unit = row-price_unit.

    cl_abap_unit_assert=>assert_equals( act = row exp = VALUE {{P}}billprc( price = '70.1234' price_unit = 10000 ) ).
  ENDMETHOD.

  METHOD prices_are_read_once.
    DO 30 TIMES.
      expect_value( item = VALUE #( matnr = 'TAPE' menge = 50 vrkme = 'EA' ) expected = 206 ).
      UPDATE {{P}}billprc SET price = 500 WHERE matnr = 'TAPE'.
    ENDDO.
  ENDMETHOD.

  METHOD a_long_invoice.
    items = VALUE #( FOR n = 1 UNTIL n > 30 ( matnr = 'SLEEVE' menge = 2500 vrkme = 'EA' ) ).

    bill( ).

    cl_abap_unit_assert=>assert_equals( act = total exp = CONV ty_amount( 1830 ) ).
  ENDMETHOD.

  METHOD bill.
    CALL FUNCTION '{{P}}INVOICE_VALUE'
      EXPORTING  i_kunnr  = customer
      IMPORTING  e_total  = total
      TABLES     t_items  = items
      EXCEPTIONS no_unit  = 1
                 no_price = 2.
    cl_abap_unit_assert=>assert_subrc( exp = expected_subrc ).
  ENDMETHOD.

  METHOD expect_value.
    items = VALUE #( ( item ) ).
    bill( ).
    cl_abap_unit_assert=>assert_equals( act = items[ 1 ]-netwr exp = expected ).
  ENDMETHOD.

ENDCLASS.
