CLASS {{P}}arrears_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.

  PRIVATE SECTION.
    DATA cut TYPE REF TO {{P}}arrears.
    DATA invoice TYPE {{P}}arrears=>ty_invoice.
    DATA notice TYPE {{P}}arrears=>ty_notice.

    METHODS setup.
    METHODS interest_number_is_whole FOR TESTING.
    METHODS divisor_has_two_decimals FOR TESTING.
    METHODS interest_is_rounded_twice FOR TESTING.
    METHODS total_is_not_sum_of_periods FOR TESTING.
    METHODS minimum_is_before_rounding FOR TESTING.
    METHODS grace_is_in_calendar_days FOR TESTING.
    METHODS payment_in_grace_is_on_time FOR TESTING.
    METHODS late_payments_do_not_count FOR TESTING.
    METHODS interest_ends_with_the_debt FOR TESTING.
    METHODS month_ends FOR TESTING.
    METHODS rates_over_several_years FOR TESTING.
    METHODS rate_starts_on_the_due_date FOR TESTING.
    METHODS business_rate_and_fee FOR TESTING.
    METHODS fee_is_in_whole_units FOR TESTING.
    METHODS consumer_pays_no_fee FOR TESTING.

    METHODS assert_interest
      IMPORTING key_date TYPE d
                expected TYPE {{P}}arrears=>ty_amount.
    METHODS assert_periods
      IMPORTING expected TYPE {{P}}arrears=>ty_periods.

ENDCLASS.


CLASS {{P}}arrears_hidden_test IMPLEMENTATION.

  METHOD setup.
    cut = NEW #( VALUE #( ( valid_from = '20240101' percent = '3.62' )
                          ( valid_from = '20200101' percent = -1 )
                          ( valid_from = '20220101' percent = 4 )
                          ( valid_from = '20250101' percent = '-4.50' )
                          ( valid_from = '20210101' percent = -5 )
                          ( valid_from = '20230101' percent = '3.96' ) ) ).
    invoice = VALUE #( amount = 10000 due_on = '20220110' ).
  ENDMETHOD.

  METHOD interest_number_is_whole.
    invoice-amount = '1234.56'.
    assert_interest( key_date = '20220120' expected = '3.08' ).
    invoice-amount = 1255.
    assert_interest( key_date = '20220120' expected = '3.15' ).
  ENDMETHOD.

  METHOD divisor_has_two_decimals.
    invoice = VALUE #( amount = 90000000 due_on = '20240110' ).
    assert_interest( key_date = '20240210' expected = '646551.72' ).
  ENDMETHOD.

  METHOD interest_is_rounded_twice.
    invoice = VALUE #( amount = 1000 due_on = '20240110' ).
    assert_interest( key_date = '20240120' expected = '2.40' ).
    assert_periods( VALUE #( ( ends_on = '20240120' days = 10 balance = 1000 percent = '8.62' interest = '2.40' ) ) ).
  ENDMETHOD.

  METHOD total_is_not_sum_of_periods.
    invoice-amount = 1230.
    invoice-payments = VALUE #( ( paid_on = '20220120' amount = 1 ) ).
    assert_interest( key_date = '20220130' expected = '6.15' ).
    assert_periods( VALUE #( days = 10 percent = 9 interest = '3.08' ( ends_on = '20220120' balance = 1230 )
                                                                     ( ends_on = '20220130' balance = 1229 ) ) ).
  ENDMETHOD.

  METHOD minimum_is_before_rounding.
    invoice-amount = 400.
    assert_interest( key_date = '20220120' expected = 1 ).
    invoice-due_on = '20230110'.
    assert_interest( key_date = '20230120' expected = 0 ).
    cl_abap_unit_assert=>assert_initial( notice ).
  ENDMETHOD.

  METHOD grace_is_in_calendar_days.
    invoice-due_on = '20220114'.
    invoice-is_business = abap_true.
    assert_interest( key_date = '20220117' expected = 0 ).
    cl_abap_unit_assert=>assert_initial( notice ).
    assert_interest( key_date = '20220118' expected = '14.45' ).
  ENDMETHOD.

  METHOD payment_in_grace_is_on_time.
    invoice-payments = VALUE #( ( paid_on = '20220114' amount = 2000 )
                                ( paid_on = '20220113' amount = 3000 )
                                ( paid_on = '20211220' amount = 1000 ) ).
    assert_interest( key_date = '20220115' expected = 7 ).
    assert_periods( VALUE #( percent = 9 ( ends_on = '20220114' days = 4 balance = 6000 interest = 6 )
                                         ( ends_on = '20220115' days = 1 balance = 4000 interest = 1 ) ) ).
  ENDMETHOD.

  METHOD late_payments_do_not_count.
    invoice-payments = VALUE #( amount = 500 ( paid_on = '20220210' ) ( paid_on = '20220301' ) ).
    assert_interest( key_date = '20220210' expected = 75 ).
    assert_periods( VALUE #( ( ends_on = '20220210' days = 30 balance = 10000 percent = 9 interest = 75 ) ) ).
  ENDMETHOD.

  METHOD interest_ends_with_the_debt.
    invoice-payments = VALUE #( ( paid_on = '20220310' amount = 5 )
                                ( paid_on = '20220120' amount = 4000 )
                                ( paid_on = '20220120' amount = '5999.50' )
                                ( paid_on = '20220210' amount = '0.50' ) ).
    assert_interest( key_date = '20220410' expected = 25 ).
    assert_periods( VALUE #( percent = 9 ( ends_on = '20220120' days = 10 balance = 10000 interest = 25 )
                                         ( ends_on = '20220210' days = 20 balance = '0.50' ) ) ).
  ENDMETHOD.

  METHOD month_ends.
    invoice-payments = VALUE #( amount = 2000 ( paid_on = '20220130' ) ( paid_on = '20220131' ) ( paid_on = '20220228' ) ).
    assert_interest( key_date = '20220331' expected = 124 ).
    assert_periods( VALUE #( percent = 9 ( ends_on = '20220130' days = 20 balance = 10000 interest = 50 )
                                         ( ends_on = '20220228' days = 28 balance = 6000 interest = 42 )
                                         ( ends_on = '20220331' days = 32 balance = 4000 interest = 32 ) ) ).
  ENDMETHOD.

  METHOD rates_over_several_years.
    invoice-due_on = '20191230'.
    assert_interest( key_date = '20220201' expected = '476.39' ).
    assert_periods( VALUE #( balance = 10000 ( ends_on = '20200101' days = 1 percent = 5 interest = '1.39' )
                                             ( ends_on = '20210101' days = 360 percent = 4 interest = 400 )
                                             ( ends_on = '20220201' days = 30 percent = 9 interest = 75 ) ) ).
  ENDMETHOD.

  METHOD rate_starts_on_the_due_date.
    invoice-due_on = '20250101'.
    assert_interest( key_date = '20260101' expected = 50 ).
    assert_periods( VALUE #( ( ends_on = '20260101' days = 360 balance = 10000 percent = '0.50' interest = 50 ) ) ).
  ENDMETHOD.

  METHOD business_rate_and_fee.
    invoice-due_on = '20210110'.
    assert_interest( key_date = '20210410' expected = 0 ).
    invoice-is_business = abap_true.
    assert_interest( key_date = '20210410' expected = 100 ).
    cl_abap_unit_assert=>assert_equals( act = notice-fee exp = 40 ).
  ENDMETHOD.

  METHOD fee_is_in_whole_units.
    invoice = VALUE #( amount = 255 due_on = '20210101' is_business = abap_true
                       payments = VALUE #( ( paid_on = '20210102' amount = 55 ) ) ).
    assert_interest( key_date = '20210701' expected = 4 ).
    cl_abap_unit_assert=>assert_equals( act = notice-fee exp = 26 ).
  ENDMETHOD.

  METHOD consumer_pays_no_fee.
    assert_interest( key_date = '20220210' expected = 75 ).
    cl_abap_unit_assert=>assert_initial( notice-fee ).
  ENDMETHOD.

  METHOD assert_interest.
    notice = cut->calculate( invoice = invoice key_date = key_date ).
    cl_abap_unit_assert=>assert_equals( act = notice-interest exp = expected ).
  ENDMETHOD.

  METHOD assert_periods.
    cl_abap_unit_assert=>assert_equals( act = notice-periods exp = expected ).
  ENDMETHOD.

ENDCLASS.
