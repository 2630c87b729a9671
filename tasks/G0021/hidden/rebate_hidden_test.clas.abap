CLASS {{P}}rebate_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.

  PRIVATE SECTION.
    DATA source TYPE REF TO ltd_source.
    DATA agreements TYPE REF TO {{P}}agreements.

    METHODS setup.
    METHODS own_agreement_starts_later FOR TESTING.
    METHODS dates_in_falling_order FOR TESTING.
    METHODS agreement_between_shop_and_top FOR TESTING.
    METHODS no_agreement_yet FOR TESTING.
    METHODS expired_agreement_is_none FOR TESTING.
    METHODS gap_between_two_agreements FOR TESTING.
    METHODS volumes_follow_the_dates FOR TESTING.
    METHODS accruals_of_a_group FOR TESTING.
    METHODS one_call_for_all_dates FOR TESTING.
    METHODS one_call_without_agreement FOR TESTING.
    METHODS two_sources_side_by_side FOR TESTING.
    METHODS many_customers FOR TESTING.

    METHODS assert_agreement
      IMPORTING customer TYPE {{P}}rebate_source=>ty_customer
                date     TYPE d
                expected TYPE {{P}}rebate_source=>ty_id.
    METHODS assert_accruals
      IMPORTING invoices TYPE {{P}}rebate_volumes=>ty_invoices
                expected TYPE {{P}}rebate_accrual=>ty_accruals.

ENDCLASS.


CLASS {{P}}rebate_hidden_test IMPLEMENTATION.

  METHOD setup.
    source = NEW #( ).
    agreements = NEW #( source ).
  ENDMETHOD.

  METHOD own_agreement_starts_later.
    assert_agreement( customer = 'REGION' date = '20260331' expected = 'GROUP26' ).
    assert_agreement( customer = 'REGION' date = '20260401' expected = 'SPRING' ).
    assert_agreement( customer = 'REGION' date = '20260630' expected = 'SPRING' ).
    assert_agreement( customer = 'REGION' date = '20260701' expected = 'GROUP26' ).
  ENDMETHOD.

  METHOD dates_in_falling_order.
    assert_agreement( customer = 'REGION' date = '20260801' expected = 'GROUP26' ).
    assert_agreement( customer = 'REGION' date = '20260501' expected = 'SPRING' ).
    assert_agreement( customer = 'REGION' date = '20250501' expected = 'GROUP25' ).
  ENDMETHOD.

  METHOD agreement_between_shop_and_top.
    assert_agreement( customer = 'SHOP' date = '20260201' expected = 'GROUP26' ).
    assert_agreement( customer = 'SHOP' date = '20260501' expected = 'SPRING' ).
  ENDMETHOD.

  METHOD no_agreement_yet.
    assert_agreement( customer = 'SHOP' date = '20241231' expected = space ).
    assert_agreement( customer = 'GROUP' date = '20250101' expected = 'GROUP25' ).
    assert_agreement( customer = 'SHOP' date = '20250101' expected = 'GROUP25' ).
  ENDMETHOD.

  METHOD expired_agreement_is_none.
    cl_abap_unit_assert=>assert_initial( agreements->valid_for( customer = 'GROUP' date = '20270101' ) ).
  ENDMETHOD.

  METHOD gap_between_two_agreements.
    assert_accruals( invoices = VALUE #( customer = 'GROUP' amount = 1000
                                         ( billed_on = '20251201' ) ( billed_on = '20251130' ) ( billed_on = '20251231' ) )
                     expected = VALUE #( ( agreement = 'GROUP25' amount = 10 ) ) ).
  ENDMETHOD.

  METHOD volumes_follow_the_dates.
    DATA(volumes) = NEW {{P}}rebate_volumes( agreements )->sum_up( VALUE #( ( customer = 'SHOP' billed_on = '20260110' amount = 70 )
                                                                        ( customer = 'SHOP' billed_on = '20260410' amount = 50 )
                                                                        ( customer = 'KIOSK' billed_on = '20260410' amount = 9 )
                                                                        ( customer = 'REGION' billed_on = '20260411' amount = -8 ) ) ).
    cl_abap_unit_assert=>assert_equals( act = lines( volumes ) exp = 2 ).
    cl_abap_unit_assert=>assert_equals( act = volumes[ id = 'GROUP26' ]-amount exp = 70 ).
    cl_abap_unit_assert=>assert_equals( act = volumes[ id = 'SPRING' ]-amount exp = 42 ).
  ENDMETHOD.

  METHOD accruals_of_a_group.
    assert_accruals( invoices = VALUE #( ( customer = 'SHOP' billed_on = '20260110' amount = 4000 )
                                         ( customer = 'SHOP' billed_on = '20260410' amount = '1000.50' )
                                         ( customer = 'GROUP' billed_on = '20260410' amount = 1000 )
                                         ( customer = 'REGION' billed_on = '20250410' amount = 999 ) )
                     expected = VALUE #( ( agreement = 'GROUP25' )
                                         ( agreement = 'GROUP26' amount = 150 )
                                         ( agreement = 'SPRING' amount = '10.01' ) ) ).
  ENDMETHOD.

  METHOD one_call_for_all_dates.
    assert_agreement( customer = 'SHOP' date = '20250201' expected = 'GROUP25' ).
    assert_agreement( customer = 'SHOP' date = '20260201' expected = 'GROUP26' ).
    assert_agreement( customer = 'REGION' date = '20250202' expected = 'GROUP25' ).
    cl_abap_unit_assert=>assert_initial( source->repeated_calls ).
  ENDMETHOD.

  METHOD one_call_without_agreement.
    DATA(accrual) = NEW {{P}}rebate_accrual( source ).
    accrual->calculate( VALUE #( customer = 'KIOSK' amount = 1 ( billed_on = '20260101' ) ( billed_on = '20260102' ) ) ).
    NEW {{P}}agreements( NEW ltd_source( ) ).
    accrual->calculate( VALUE #( ( customer = 'KIOSK' amount = 1 billed_on = '20260103' ) ) ).
    cl_abap_unit_assert=>assert_initial( source->repeated_calls ).
  ENDMETHOD.

  METHOD two_sources_side_by_side.
    DATA(real) = NEW {{P}}rebate_accrual( source ).
    DATA(planned) = NEW {{P}}rebate_accrual( NEW ltd_source( lowest_percent = 2 ) ).
    DATA(invoices) = VALUE {{P}}rebate_volumes=>ty_invoices( ( customer = 'SHOP' billed_on = '20260110' amount = 2000 ) ).
    cl_abap_unit_assert=>assert_equals( act = real->calculate( invoices )
                                        exp = VALUE {{P}}rebate_accrual=>ty_accruals( ( agreement = 'GROUP26' amount = 20 ) ) ).
    cl_abap_unit_assert=>assert_equals( act = planned->calculate( invoices )
                                        exp = VALUE {{P}}rebate_accrual=>ty_accruals( ( agreement = 'GROUP26' amount = 40 ) ) ).
  ENDMETHOD.

  METHOD many_customers.
    DATA(invoices) = VALUE {{P}}rebate_volumes=>ty_invoices( FOR n = 1 UNTIL n > 3000
                                                             ( customer = |KIOSK{ n }| billed_on = '20260110' amount = 5 ) ).
    APPEND VALUE #( customer = 'SHOP' billed_on = '20260110' amount = 2000 ) TO invoices.
    assert_accruals( invoices = invoices expected = VALUE #( ( agreement = 'GROUP26' amount = 20 ) ) ).
  ENDMETHOD.

  METHOD assert_agreement.
    cl_abap_unit_assert=>assert_equals( act = agreements->valid_for( customer = customer date = date )-id
                                        exp = expected
                                        msg = |{ customer } on { date }| ).
  ENDMETHOD.

  METHOD assert_accruals.
    cl_abap_unit_assert=>assert_equals( act = NEW {{P}}rebate_accrual( source )->calculate( invoices ) exp = expected ).
  ENDMETHOD.

ENDCLASS.
