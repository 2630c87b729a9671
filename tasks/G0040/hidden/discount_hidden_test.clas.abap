CLASS {{P}}discount_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.

  PRIVATE SECTION.
    CLASS-DATA environment TYPE REF TO if_cds_test_environment.

    CLASS-METHODS class_setup.
    CLASS-METHODS class_teardown.
    METHODS setup.
    METHODS open_invoices_of_the_company FOR TESTING.
    METHODS only_block_r_passes FOR TESTING.
    METHODS supplier_of_the_company_code FOR TESTING.
    METHODS terms_must_exist FOR TESTING.
    METHODS fields_of_the_invoice FOR TESTING.
    METHODS rate_changes_after_last_day FOR TESTING.
    METHODS second_rate_to_its_last_day FOR TESTING.
    METHODS payment_before_the_baseline FOR TESTING.
    METHODS half_a_cent_rounds_up FOR TESTING.
    METHODS rounded_only_once FOR TESTING.
    METHODS yen_keep_their_digits FOR TESTING.

    METHODS invoice
      IMPORTING number   TYPE belnr_d DEFAULT 'A'
                company  TYPE bukrs DEFAULT '1000'
                supplier TYPE lifnr DEFAULT 'S1'
                terms    TYPE dzterm DEFAULT 'ZB01'
                cleared  TYPE d OPTIONAL
                block    TYPE {{P}}invoice-zlspr OPTIONAL
                base     TYPE {{P}}invoice-skfbt DEFAULT 1000
                currency TYPE waers DEFAULT 'EUR'.

    METHODS assert_invoices
      IMPORTING expected TYPE string.

    "! The discount and the payment of the one invoice.
    METHODS assert_amounts
      IMPORTING pay_date TYPE d DEFAULT '20250301'
                expected TYPE string.

    METHODS fill_double
      IMPORTING rows TYPE ANY TABLE.

ENDCLASS.


CLASS {{P}}discount_hidden_test IMPLEMENTATION.

  METHOD class_setup.
    environment = cl_cds_test_environment=>create( i_for_entity               = '{{P}}I_CASH_DISCOUNT'
                                                   i_select_base_dependencies = abap_true ).
  ENDMETHOD.

  METHOD class_teardown.
    environment->destroy( ).
  ENDMETHOD.

  METHOD setup.
    DATA terms TYPE STANDARD TABLE OF {{P}}pay_term WITH EMPTY KEY.
    DATA accounts TYPE STANDARD TABLE OF {{P}}supp_cc WITH EMPTY KEY.

    terms = VALUE #( ( zterm = 'ZB01' ztag1 = 14 zprz1 = 3 ztag2 = 30 zprz2 = '1.125' ) ( zterm = 'NET' ) ).
    accounts = VALUE #( ( lifnr = 'S1' bukrs = '1000' ) ( lifnr = 'S1' bukrs = '2000' ) ( lifnr = 'S2' bukrs = '2000' )
                        ( lifnr = 'S3' bukrs = '1000' zahls = 'A' ) ).
    environment->clear_doubles( ).
    fill_double( terms ).
    fill_double( accounts ).
  ENDMETHOD.

  METHOD open_invoices_of_the_company.
    invoice( ).
    invoice( number = 'B' company = '2000' ).
    invoice( number = 'C' cleared = '20250401' ).

    assert_invoices( `A` ).
  ENDMETHOD.

  METHOD only_block_r_passes.
    invoice( block = 'R' ).
    invoice( number = 'B' block = 'A' ).
    invoice( number = 'C' block = 'R' cleared = '20250225' ).

    assert_invoices( `A` ).
  ENDMETHOD.

  METHOD supplier_of_the_company_code.
    invoice( supplier = 'S2' ).
    invoice( number = 'B' supplier = 'S3' ).

    assert_invoices( `B` ).
  ENDMETHOD.

  METHOD terms_must_exist.
    invoice( terms = 'GONE' ).
    invoice( number = 'B' terms = 'NET' ).

    assert_invoices( `B` ).
  ENDMETHOD.

  METHOD fields_of_the_invoice.
    invoice( ).

    SELECT SINGLE * FROM {{P}}i_cash_discount( p_companycode = '1000', p_paydate = '20250301' ) INTO @DATA(row).
    cl_abap_unit_assert=>assert_equals( act = |{ row-fiscalyear } { row-supplier } { row-grossamount } { row-currency }|
                                        exp = `2025 S1 1190.00 EUR` ).
  ENDMETHOD.

  METHOD rate_changes_after_last_day.
    invoice( ).

    assert_amounts( pay_date = '20250306' expected = `30.00 1160.00` ).
    assert_amounts( pay_date = '20250307' expected = `11.25 1178.75` ).
  ENDMETHOD.

  METHOD second_rate_to_its_last_day.
    invoice( ).

    assert_amounts( pay_date = '20250322' expected = `11.25 1178.75` ).
    assert_amounts( pay_date = '20250323' expected = `0.00 1190.00` ).
  ENDMETHOD.

  METHOD payment_before_the_baseline.
    invoice( ).

    assert_amounts( pay_date = '20250101' expected = `30.00 1160.00` ).
  ENDMETHOD.

  METHOD half_a_cent_rounds_up.
    invoice( base = '100.50' ).

    assert_amounts( `3.02 1186.98` ).
  ENDMETHOD.

  METHOD rounded_only_once.
    invoice( base = '0.44' ).

    assert_amounts( pay_date = '20250310' expected = `0.00 1190.00` ).
  ENDMETHOD.

  METHOD yen_keep_their_digits.
    invoice( base = '812.55' currency = 'JPY' ).

    assert_amounts( `24.38 1165.62` ).
  ENDMETHOD.

  METHOD invoice.
    DATA invoices TYPE STANDARD TABLE OF {{P}}invoice WITH EMPTY KEY.

    invoices = VALUE #( ( bukrs = company gjahr = '2025' belnr = number lifnr = supplier zterm = terms zfbdt = '20250220'
                          augdt = cleared zlspr = block wrbtr = 1190 skfbt = base waers = currency ) ).
    fill_double( invoices ).
  ENDMETHOD.

  METHOD assert_invoices.
    SELECT invoice FROM {{P}}i_cash_discount( p_companycode = '1000', p_paydate = '20250301' ) ORDER BY invoice INTO TABLE @DATA(rows).
    cl_abap_unit_assert=>assert_equals( act = concat_lines_of( VALUE string_table( FOR row IN rows ( |{ row-invoice }| ) ) )
                                        exp = expected ).
  ENDMETHOD.

  METHOD assert_amounts.
    SELECT SINGLE * FROM {{P}}i_cash_discount( p_companycode = '1000', p_paydate = @pay_date ) INTO @DATA(row).
    cl_abap_unit_assert=>assert_equals( act = |{ row-discountamount } { row-paymentamount }| exp = expected ).
  ENDMETHOD.

  METHOD fill_double.
    TRY.
        environment->insert_test_data( rows ).
      CATCH cx_cds_failure ##NO_HANDLER.
        " A view that does not read this table has no double for it, and fails only the tests that need it.
    ENDTRY.
  ENDMETHOD.

ENDCLASS.
