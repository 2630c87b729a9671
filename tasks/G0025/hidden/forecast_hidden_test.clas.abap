CLASS {{P}}forecast_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.

  PRIVATE SECTION.
    CLASS-DATA environment TYPE REF TO if_cds_test_environment.
    DATA item_no TYPE buzei.

    CLASS-METHODS class_setup.
    CLASS-METHODS class_teardown.
    METHODS setup.
    METHODS both_ledgers_in_one_list FOR TESTING.
    METHODS cleared_items_have_no_row FOR TESTING.
    METHODS equal_instalments_both_stay FOR TESTING.
    METHODS doubtful_from_level_three FOR TESTING.
    METHODS any_payment_block FOR TESTING.
    METHODS credit_memos_have_other_sign FOR TESTING.
    METHODS large_supplier_invoice FOR TESTING.
    METHODS delay_of_the_company_code FOR TESTING.
    METHODS early_payer_on_due_date FOR TESTING.
    METHODS credit_memo_is_not_delayed FOR TESTING.
    METHODS discount_is_taken FOR TESTING.
    METHODS discount_for_paying_at_once FOR TESTING.
    METHODS discount_is_rounded_half_up FOR TESTING.
    METHODS credit_memo_has_no_discount FOR TESTING.

    METHODS receivable
      IMPORTING customer TYPE kunnr DEFAULT 'NEW'
                company  TYPE bukrs DEFAULT '1000'
                side     TYPE shkzg DEFAULT 'S'
                level    TYPE int1 DEFAULT 0
                cleared  TYPE belnr_d OPTIONAL.

    METHODS payable
      IMPORTING amount  TYPE {{P}}ap_item-amount DEFAULT 200
                side    TYPE shkzg DEFAULT 'H'
                percent TYPE {{P}}ap_item-discount_percent DEFAULT 0
                days    TYPE int2 DEFAULT 10
                block   TYPE {{P}}ap_item-payment_block OPTIONAL
                cleared TYPE belnr_d OPTIONAL.

    "! Each row as its date and cash flow, in the order in which the items were made.
    METHODS assert_flows
      IMPORTING expected TYPE string_table.

    METHODS fill_double
      IMPORTING rows TYPE ANY TABLE.

ENDCLASS.


CLASS {{P}}forecast_hidden_test IMPLEMENTATION.

  METHOD class_setup.
    environment = cl_cds_test_environment=>create( i_for_entity               = '{{P}}I_CASH_FORECAST'
                                                   i_select_base_dependencies = abap_true ).
  ENDMETHOD.

  METHOD class_teardown.
    environment->destroy( ).
  ENDMETHOD.

  METHOD setup.
    DATA history TYPE STANDARD TABLE OF {{P}}pay_hist WITH EMPTY KEY.

    history = VALUE #( ( customer = 'LATE' company_code = '1000' delay_days = 20 )
                       ( customer = 'LATE' company_code = '2000' delay_days = 1 )
                       ( customer = 'EARLY' company_code = '1000' delay_days = -4 ) ).
    environment->clear_doubles( ).
    fill_double( history ).
  ENDMETHOD.

  METHOD both_ledgers_in_one_list.
    receivable( ).
    payable( ).

    SELECT * FROM {{P}}i_cash_forecast ORDER BY accounttype INTO TABLE @DATA(rows).
    cl_abap_unit_assert=>assert_equals(
      act = VALUE string_table( FOR row IN rows ( |{ row-accounttype } { row-companycode } { row-fiscalyear } | &&
                                                  |{ row-document } { row-documentitem } { row-partner } { row-currency }| ) )
      exp = VALUE string_table( ( `D 1000 2024 1800000001 001 NEW EUR` ) ( `K 3000 2025 1900000001 002 STEEL USD` ) ) ).
  ENDMETHOD.

  METHOD cleared_items_have_no_row.
    receivable( cleared = '1400000001' ).
    payable( cleared = '1500000001' ).
    receivable( ).

    assert_flows( VALUE #( ( `20250103 100.00` ) ) ).
  ENDMETHOD.

  METHOD equal_instalments_both_stay.
    payable( ).
    payable( ).

    assert_flows( VALUE #( ( `20250303 -200.00` ) ( `20250303 -200.00` ) ) ).
  ENDMETHOD.

  METHOD doubtful_from_level_three.
    receivable( level = 2 ).
    receivable( level = 3 ).
    receivable( level = 4 ).

    assert_flows( VALUE #( ( `20250103 100.00` ) ) ).
  ENDMETHOD.

  METHOD any_payment_block.
    payable( block = 'A' ).
    payable( block = 'R' side = 'S' ).
    payable( amount = 7 ).

    assert_flows( VALUE #( ( `20250303 -7.00` ) ) ).
  ENDMETHOD.

  METHOD credit_memos_have_other_sign.
    receivable( side = 'H' ).
    payable( side = 'S' ).

    assert_flows( VALUE #( ( `20250103 -100.00` ) ( `20250303 200.00` ) ) ).
  ENDMETHOD.

  METHOD large_supplier_invoice.
    payable( amount = '1234567890123.45' ).

    assert_flows( VALUE #( ( `20250303 -1234567890123.45` ) ) ).
  ENDMETHOD.

  METHOD delay_of_the_company_code.
    receivable( customer = 'LATE' ).
    receivable( customer = 'LATE' company = '2000' ).
    receivable( customer = 'LATE' company = '3000' ).

    assert_flows( VALUE #( ( `20250123 100.00` ) ( `20250104 100.00` ) ( `20250103 100.00` ) ) ).
  ENDMETHOD.

  METHOD early_payer_on_due_date.
    receivable( customer = 'EARLY' ).

    assert_flows( VALUE #( ( `20250103 100.00` ) ) ).
  ENDMETHOD.

  METHOD credit_memo_is_not_delayed.
    receivable( customer = 'LATE' side = 'H' ).

    assert_flows( VALUE #( ( `20250103 -100.00` ) ) ).
  ENDMETHOD.

  METHOD discount_is_taken.
    payable( percent = 3 ).
    payable( percent = '0.125' ).

    assert_flows( VALUE #( ( `20250211 -194.00` ) ( `20250211 -199.75` ) ) ).
  ENDMETHOD.

  METHOD discount_for_paying_at_once.
    payable( percent = 2 days = 0 ).

    assert_flows( VALUE #( ( `20250201 -196.00` ) ) ).
  ENDMETHOD.

  METHOD discount_is_rounded_half_up.
    payable( amount = '100.25' percent = 2 ).
    payable( amount = '100.24' percent = 2 ).

    assert_flows( VALUE #( ( `20250211 -98.24` ) ( `20250211 -98.24` ) ) ).
  ENDMETHOD.

  METHOD credit_memo_has_no_discount.
    payable( side = 'S' percent = 3 ).

    assert_flows( VALUE #( ( `20250303 200.00` ) ) ).
  ENDMETHOD.

  METHOD receivable.
    DATA items TYPE STANDARD TABLE OF {{P}}ar_item WITH EMPTY KEY.

    item_no += 1.
    items = VALUE #( ( company_code = company fiscal_year = '2024' doc_no = '1800000001' item_no = item_no
                       customer = customer debit_credit = side amount = 100 currency = 'EUR'
                       baseline_date = '20241220' net_days = 14 dunning_level = level clearing_doc = cleared ) ).
    fill_double( items ).
  ENDMETHOD.

  METHOD payable.
    DATA items TYPE STANDARD TABLE OF {{P}}ap_item WITH EMPTY KEY.

    item_no += 1.
    items = VALUE #( ( company_code = '3000' fiscal_year = '2025' doc_no = '1900000001' item_no = item_no
                       supplier = 'STEEL' debit_credit = side amount = amount currency = 'USD'
                       baseline_date = '20250201' net_days = 30 discount_days = days discount_percent = percent
                       payment_block = block clearing_doc = cleared ) ).
    fill_double( items ).
  ENDMETHOD.

  METHOD assert_flows.
    SELECT documentitem, expecteddate, cashflow FROM {{P}}i_cash_forecast ORDER BY documentitem INTO TABLE @DATA(rows).
    cl_abap_unit_assert=>assert_equals( act = VALUE string_table( FOR row IN rows ( |{ row-expecteddate } { row-cashflow }| ) )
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
