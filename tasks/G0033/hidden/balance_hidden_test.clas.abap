CLASS {{P}}balance_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.

  PRIVATE SECTION.
    CLASS-DATA environment TYPE REF TO if_cds_test_environment.
    DATA item_no TYPE buzei.

    CLASS-METHODS class_setup.
    CLASS-METHODS class_teardown.
    METHODS setup.
    METHODS open_on_the_key_date FOR TESTING.
    METHODS noted_items_never_count FOR TESTING.
    METHODS branch_in_one_company_code FOR TESTING.
    METHODS row_for_each_currency FOR TESTING.
    METHODS down_payments_are_apart FOR TESTING.
    METHODS minimum_is_included FOR TESTING.
    METHODS debit_balance_gets_a_letter FOR TESTING.
    METHODS minimum_is_for_the_local_sum FOR TESTING.
    METHODS down_payment_forces_a_letter FOR TESTING.
    METHODS company_code_and_date_apply FOR TESTING.
    METHODS affiliate_gets_no_letter FOR TESTING.
    METHODS head_office_gets_the_letter FOR TESTING.
    METHODS archived_supplier_has_no_name FOR TESTING.
    METHODS zero_row_has_no_line FOR TESTING.
    METHODS exchange_difference_counts FOR TESTING.

    "! A negative amount is a debit. The local amount is half of an amount in USD, and else the amount.
    METHODS post
      IMPORTING amount   TYPE {{P}}ap_item-amount
                supplier TYPE lifnr DEFAULT 'STEEL'
                company  TYPE bukrs DEFAULT '1000'
                currency TYPE waers DEFAULT 'EUR'
                special  TYPE {{P}}ap_item-special_gl OPTIONAL
                posted   TYPE d DEFAULT '20241115'
                cleared  TYPE d OPTIONAL.

    "! Each row as its key, balance, down payments and local balance. A row with a null value is missing.
    METHODS assert_rows
      IMPORTING expected TYPE string_table.

    "! Each letter as supplier and name, then its lines.
    METHODS assert_letters
      IMPORTING expected TYPE string_table
                minimum  TYPE {{P}}balance_letters=>ty_amount DEFAULT 100
                company  TYPE bukrs DEFAULT '1000'
                key_date TYPE d DEFAULT '20241231'.

    METHODS fill_double
      IMPORTING rows TYPE ANY TABLE.

ENDCLASS.


CLASS {{P}}balance_hidden_test IMPLEMENTATION.

  METHOD class_setup.
    environment = cl_cds_test_environment=>create( i_for_entity               = '{{P}}I_SUPPLIER_BALANCE'
                                                   i_select_base_dependencies = abap_true
                                                   test_associations          = abap_true ).
  ENDMETHOD.

  METHOD class_teardown.
    environment->destroy( ).
  ENDMETHOD.

  METHOD setup.
    DATA suppliers TYPE STANDARD TABLE OF {{P}}supplier WITH EMPTY KEY.
    DATA branches TYPE STANDARD TABLE OF {{P}}branch WITH EMPTY KEY.

    suppliers = VALUE #( ( supplier = 'STEEL' name = 'Ruhrstahl' )
                         ( supplier = 'DEPOT' name = 'Depot' trading_partner = '3000' )
                         ( supplier = 'PAINT' name = 'Colora' )
                         ( supplier = 'SISTER' name = 'Group Services' trading_partner = '2000' ) ).
    branches = VALUE #( ( company_code = '1000' supplier = 'DEPOT' head_office = 'STEEL' ) ).
    environment->clear_doubles( ).
    fill_double( suppliers ).
    fill_double( branches ).
    environment->enable_double_redirection( ).
  ENDMETHOD.

  METHOD open_on_the_key_date.
    post( amount = 1 posted = '20241231' ).
    post( amount = 2 posted = '20250101' ).
    post( amount = 4 cleared = '20241231' ).
    post( amount = 8 cleared = '20250101' ).

    assert_rows( VALUE #( ( `1000 STEEL EUR 9.00 0.00 9.00 EUR` ) ) ).
  ENDMETHOD.

  METHOD noted_items_never_count.
    post( amount = 1 special = 'F' supplier = 'PAINT' ).
    post( amount = 2 special = 'G' ).

    assert_rows( VALUE #( ( `1000 STEEL EUR 2.00 0.00 2.00 EUR` ) ) ).
  ENDMETHOD.

  METHOD branch_in_one_company_code.
    post( 1 ).
    post( amount = 2 supplier = 'DEPOT' ).
    post( amount = 4 supplier = 'DEPOT' company = '2000' ).

    assert_rows( VALUE #( ( `1000 STEEL EUR 3.00 0.00 3.00 EUR` ) ( `2000 DEPOT EUR 4.00 0.00 4.00 EUR` ) ) ).
  ENDMETHOD.

  METHOD row_for_each_currency.
    post( 5 ).
    post( -5 ).
    post( amount = 10 currency = 'USD' ).
    post( amount = -30 currency = 'USD' ).

    assert_rows( VALUE #( ( `1000 STEEL EUR 0.00 0.00 0.00 EUR` ) ( `1000 STEEL USD -20.00 0.00 -10.00 EUR` ) ) ).
  ENDMETHOD.

  METHOD down_payments_are_apart.
    post( amount = -50 special = 'A' ).
    post( amount = 20 special = 'A' ).

    assert_rows( VALUE #( ( `1000 STEEL EUR 0.00 30.00 0.00 EUR` ) ) ).
  ENDMETHOD.

  METHOD minimum_is_included.
    post( 100 ).
    post( amount = '99.99' supplier = 'PAINT' ).

    assert_letters( VALUE #( ( `STEEL Ruhrstahl: EUR 100.00 0.00` ) ) ).
  ENDMETHOD.

  METHOD debit_balance_gets_a_letter.
    post( -100 ).

    assert_letters( VALUE #( ( `STEEL Ruhrstahl: EUR -100.00 0.00` ) ) ).
  ENDMETHOD.

  METHOD minimum_is_for_the_local_sum.
    post( amount = 80 currency = 'USD' ).
    post( 60 ).
    post( amount = 150 supplier = 'PAINT' ).
    post( amount = -120 supplier = 'PAINT' currency = 'USD' ).

    assert_letters( VALUE #( ( `STEEL Ruhrstahl: EUR 60.00 0.00 USD 80.00 0.00` ) ) ).
  ENDMETHOD.

  METHOD down_payment_forces_a_letter.
    post( amount = -10 special = 'A' supplier = 'PAINT' currency = 'CHF' ).
    post( amount = 10 special = 'A' supplier = 'PAINT' ).
    post( amount = 2 supplier = 'PAINT' currency = 'USD' ).
    post( 1 ).

    assert_letters( VALUE #( ( `PAINT Colora: CHF 0.00 10.00 EUR 0.00 -10.00 USD 2.00 0.00` ) ) ).
  ENDMETHOD.

  METHOD company_code_and_date_apply.
    post( 500 ).
    post( amount = 200 company = '2000' cleared = '20241201' ).

    assert_letters( company = '2000' key_date = '20241130' expected = VALUE #( ( `STEEL Ruhrstahl: EUR 200.00 0.00` ) ) ).
  ENDMETHOD.

  METHOD affiliate_gets_no_letter.
    post( amount = 500 supplier = 'SISTER' ).
    post( amount = -5 supplier = 'SISTER' special = 'A' ).

    assert_letters( VALUE #( ) ).
    assert_rows( VALUE #( ( `1000 SISTER EUR 500.00 5.00 500.00 EUR` ) ) ).
  ENDMETHOD.

  METHOD head_office_gets_the_letter.
    post( amount = 500 supplier = 'DEPOT' ).

    assert_letters( VALUE #( ( `STEEL Ruhrstahl: EUR 500.00 0.00` ) ) ).
  ENDMETHOD.

  METHOD archived_supplier_has_no_name.
    post( amount = 300 supplier = 'TIMBER' ).
    post( 200 ).
    post( amount = 100 supplier = 'PAINT' ).

    assert_letters( VALUE #( ( `PAINT Colora: EUR 100.00 0.00` )
                             ( `STEEL Ruhrstahl: EUR 200.00 0.00` )
                             ( `TIMBER : EUR 300.00 0.00` ) ) ).
  ENDMETHOD.

  METHOD zero_row_has_no_line.
    post( 5 ).
    post( -5 ).

    assert_letters( minimum = 0 expected = VALUE #( ( `STEEL Ruhrstahl:` ) ) ).
  ENDMETHOD.

  METHOD exchange_difference_counts.
    DATA items TYPE STANDARD TABLE OF {{P}}ap_item WITH EMPTY KEY.

    items = VALUE #( company_code = '1000' supplier = 'STEEL' posted_on = '20240301' amount = 1000
                     currency = 'USD' local_currency = 'EUR'
                     ( doc_no = '1' debit_credit = 'H' local_amount = 950 )
                     ( doc_no = '2' debit_credit = 'S' local_amount = 900 ) ).
    fill_double( items ).
    post( 50 ).

    assert_letters( VALUE #( ( `STEEL Ruhrstahl: EUR 50.00 0.00` ) ) ).
  ENDMETHOD.

  METHOD post.
    DATA items TYPE STANDARD TABLE OF {{P}}ap_item WITH EMPTY KEY.

    item_no += 1.
    items = VALUE #( ( company_code = company item_no = item_no supplier = supplier special_gl = special
                       debit_credit = COND #( WHEN amount < 0 THEN 'S' ELSE 'H' ) posted_on = posted cleared_on = cleared
                       amount = abs( amount ) currency = currency local_currency = 'EUR'
                       local_amount = COND #( WHEN currency = 'USD' THEN abs( amount ) / 2 ELSE abs( amount ) ) ) ).
    fill_double( items ).
  ENDMETHOD.

  METHOD assert_rows.
    SELECT * FROM {{P}}i_supplier_balance( p_keydate = '20241231' )
      WHERE balance IS NOT NULL AND downpayments IS NOT NULL AND localbalance IS NOT NULL
      ORDER BY companycode, supplier, currency
      INTO TABLE @DATA(rows).
    cl_abap_unit_assert=>assert_equals(
      act = VALUE string_table( FOR row IN rows
                                ( |{ row-companycode } { row-supplier } { row-currency } { row-balance } | &&
                                  |{ row-downpayments } { row-localbalance } { row-localcurrency }| ) )
      exp = expected ).
  ENDMETHOD.

  METHOD assert_letters.
    DATA actual TYPE string_table.

    DATA(letters) = NEW {{P}}balance_letters( )->prepare( company_code = company key_date = key_date minimum = minimum ).
    LOOP AT letters INTO DATA(letter).
      DATA(text) = |{ letter-supplier } { letter-name }:|.
      LOOP AT letter-balances INTO DATA(line).
        text &&= | { line-currency } { line-balance } { line-down_payments }|.
      ENDLOOP.
      APPEND text TO actual.
    ENDLOOP.
    cl_abap_unit_assert=>assert_equals( act = actual exp = expected ).
  ENDMETHOD.

  METHOD fill_double.
    TRY.
        environment->insert_test_data( rows ).
      CATCH cx_cds_failure ##NO_HANDLER.
        " A view that does not read this table has no double for it, and fails only the tests that need it.
    ENDTRY.
  ENDMETHOD.

ENDCLASS.
