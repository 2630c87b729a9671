CLASS {{P}}overdue_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.

  PRIVATE SECTION.
    CLASS-DATA environment TYPE REF TO if_cds_test_environment.
    CONSTANTS key_date TYPE d VALUE '20250630'.
    DATA payment_count TYPE i.

    CLASS-METHODS class_setup.
    CLASS-METHODS class_teardown.
    METHODS setup.
    METHODS both_running_statuses FOR TESTING.
    METHODS written_off_or_waived FOR TESTING.
    METHODS deferral_moves_the_due_date FOR TESTING.
    METHODS deferral_must_be_in_force FOR TESTING.
    METHODS money_and_offsets_count FOR TESTING.
    METHODS announced_or_returned FOR TESTING.
    METHODS payments_up_to_the_key_date FOR TESTING.
    METHODS payment_is_for_one_instalment FOR TESTING.
    METHODS grace_period_of_the_type FOR TESTING.
    METHODS petty_amount_of_the_type FOR TESTING.
    METHODS default_of_the_company_code FOR TESTING.
    METHODS zero_limits_win_over_default FOR TESTING.
    METHODS no_limits_in_the_company_code FOR TESTING.

    "! A plan with one instalment.
    METHODS plan
      IMPORTING id          TYPE {{P}}ins_plan-plan_no DEFAULT 'A'
                company     TYPE bukrs DEFAULT 'U100'
                type        TYPE {{P}}plan_type DEFAULT 'ST'
                status      TYPE {{P}}plan_status DEFAULT '3'
                inst_status TYPE {{P}}inst_status DEFAULT 'N'
                days_ago    TYPE i DEFAULT 60
                new_date    TYPE d OPTIONAL
                amount      TYPE {{P}}instalmt-amount DEFAULT 100.

    METHODS pay
      IMPORTING id         TYPE {{P}}ins_plan-plan_no DEFAULT 'A'
                instalment TYPE {{P}}payment-inst_no DEFAULT 1
                status     TYPE {{P}}pay_status DEFAULT 'B'
                date       TYPE d DEFAULT '20250601'
                amount     TYPE {{P}}payment-amount.

    "! Each row as its plan, its days overdue and its open amount.
    METHODS assert_overdue
      IMPORTING expected TYPE string.

    METHODS fill_double
      IMPORTING rows TYPE ANY TABLE.

ENDCLASS.


CLASS {{P}}overdue_hidden_test IMPLEMENTATION.

  METHOD class_setup.
    environment = cl_cds_test_environment=>create( i_for_entity               = '{{P}}I_OVERDUE_INST'
                                                   i_select_base_dependencies = abap_true ).
  ENDMETHOD.

  METHOD class_teardown.
    environment->destroy( ).
  ENDMETHOD.

  METHOD setup.
    DATA limits TYPE STANDARD TABLE OF {{P}}plan_cfg WITH EMPTY KEY.

    limits = VALUE #( currency = 'EUR'
                      ( bukrs = 'U100' plan_type = '**' grace_days = 7 petty_amount = 3 )
                      ( bukrs = 'U100' plan_type = 'HS' grace_days = 30 petty_amount = 12 )
                      ( bukrs = 'U100' plan_type = 'CO' )
                      ( bukrs = 'U200' plan_type = 'HS' grace_days = 90 petty_amount = 50 ) ).
    environment->clear_doubles( ).
    fill_double( limits ).
  ENDMETHOD.

  METHOD both_running_statuses.
    plan( status = '1' ).
    plan( id = 'B' status = '2' ).
    plan( id = 'C' status = '3' ).
    plan( id = 'D' status = '4' ).
    plan( id = 'E' status = '5' ).

    assert_overdue( `C 60 100.00, E 60 100.00` ).
  ENDMETHOD.

  METHOD written_off_or_waived.
    plan( ).
    plan( id = 'B' inst_status = 'O' ).
    plan( id = 'C' inst_status = 'W' ).

    assert_overdue( `A 60 100.00` ).
  ENDMETHOD.

  METHOD deferral_moves_the_due_date.
    plan( inst_status = 'D' new_date = '20250610' ).
    plan( id = 'B' inst_status = 'D' new_date = '20250625' ).

    SELECT SINGLE * FROM {{P}}i_overdue_inst( p_keydate = @key_date ) WHERE instalmentplan = 'A' INTO @DATA(row).
    cl_abap_unit_assert=>assert_equals( act = |{ row-instalment } { row-contractaccount } { row-duedate } { row-currency }|
                                        exp = `001 ACCOUNT 20250610 EUR` ).
    assert_overdue( `A 20 100.00` ).
  ENDMETHOD.

  METHOD deferral_must_be_in_force.
    plan( new_date = '20250901' ).

    assert_overdue( `A 60 100.00` ).
  ENDMETHOD.

  METHOD money_and_offsets_count.
    plan( ).
    pay( amount = '10.25' ).
    pay( amount = '10.25' ).
    pay( status = 'C' amount = 20 ).

    assert_overdue( `A 60 59.50` ).
  ENDMETHOD.

  METHOD announced_or_returned.
    plan( ).
    pay( status = 'A' amount = 10 ).
    pay( status = 'R' amount = 20 ).

    assert_overdue( `A 60 100.00` ).
  ENDMETHOD.

  METHOD payments_up_to_the_key_date.
    plan( ).
    pay( date = key_date amount = 10 ).
    pay( date = '20250701' amount = 90 ).

    assert_overdue( `A 60 90.00` ).
  ENDMETHOD.

  METHOD payment_is_for_one_instalment.
    plan( ).
    plan( id = 'B' ).
    pay( instalment = 2 amount = 10 ).
    pay( id = 'B' amount = 120 ).

    assert_overdue( `A 60 100.00` ).
  ENDMETHOD.

  METHOD grace_period_of_the_type.
    plan( type = 'HS' days_ago = 31 ).
    plan( id = 'B' type = 'HS' days_ago = 30 ).

    assert_overdue( `A 31 100.00` ).
  ENDMETHOD.

  METHOD petty_amount_of_the_type.
    plan( type = 'HS' ).
    plan( id = 'B' type = 'HS' ).
    pay( amount = '87.99' ).
    pay( id = 'B' amount = 88 ).

    assert_overdue( `A 60 12.01` ).
  ENDMETHOD.

  METHOD default_of_the_company_code.
    plan( days_ago = 8 amount = '3.01' ).
    plan( id = 'B' days_ago = 7 ).
    plan( id = 'C' amount = 3 ).

    assert_overdue( `A 8 3.01` ).
  ENDMETHOD.

  METHOD zero_limits_win_over_default.
    plan( type = 'CO' days_ago = 1 amount = '0.01' ).

    assert_overdue( `A 1 0.01` ).
  ENDMETHOD.

  METHOD no_limits_in_the_company_code.
    plan( company = 'U200' days_ago = 1 amount = '0.01' ).
    plan( id = 'B' company = 'U200' days_ago = 0 ).
    plan( id = 'C' company = 'U200' ).
    pay( id = 'C' amount = 100 ).

    assert_overdue( `A 1 0.01` ).
  ENDMETHOD.

  METHOD plan.
    DATA plans TYPE STANDARD TABLE OF {{P}}ins_plan WITH EMPTY KEY.
    DATA instalments TYPE STANDARD TABLE OF {{P}}instalmt WITH EMPTY KEY.

    plans = VALUE #( ( plan_no = id account = 'ACCOUNT' bukrs = company plan_type = type status = status ) ).
    instalments = VALUE #( ( plan_no = id inst_no = 1 status = inst_status due_date = key_date - days_ago
                             new_due_date = new_date amount = amount currency = 'EUR' ) ).
    fill_double( plans ).
    fill_double( instalments ).
  ENDMETHOD.

  METHOD pay.
    DATA payments TYPE STANDARD TABLE OF {{P}}payment WITH EMPTY KEY.

    payment_count += 1.
    payments = VALUE #( ( payment_no = |{ payment_count }| plan_no = id inst_no = instalment status = status paid_on = date
                          amount = amount currency = 'EUR' ) ).
    fill_double( payments ).
  ENDMETHOD.

  METHOD assert_overdue.
    SELECT * FROM {{P}}i_overdue_inst( p_keydate = @key_date ) ORDER BY instalmentplan INTO TABLE @DATA(rows).
    DATA(texts) = VALUE string_table( FOR row IN rows ( |{ row-instalmentplan } { row-daysoverdue } { row-openamount }| ) ).
    cl_abap_unit_assert=>assert_equals( act = concat_lines_of( table = texts sep = `, ` ) exp = expected ).
  ENDMETHOD.

  METHOD fill_double.
    TRY.
        environment->insert_test_data( rows ).
      CATCH cx_cds_failure ##NO_HANDLER.
        " A view that does not read this table has no double for it, and fails only the tests that need it.
    ENDTRY.
  ENDMETHOD.

ENDCLASS.
