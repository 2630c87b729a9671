CLASS {{P}}estimate_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.

  PRIVATE SECTION.
    DATA readings TYPE STANDARD TABLE OF {{P}}meter_reading WITH DEFAULT KEY.

    METHODS:
      cancelled_and_later_readings FOR TESTING,
      estimates_are_no_history FOR TESTING,
      rollover_in_the_history FOR TESTING,
      replaced_meter FOR TESTING,
      new_meter_is_the_start FOR TESTING,
      a_year_is_enough FOR TESTING,
      whole_older_interval_joins FOR TESTING,
      parts_of_months FOR TESTING,
      february_of_a_leap_year FOR TESTING,
      thirty_days_are_needed FOR TESTING,
      history_without_weight FOR TESTING,
      rounds_once FOR TESTING,
      reading_on_the_day FOR TESTING,
      never_behind_a_billed_estimate FOR TESTING,
      billed_estimate_rolled_over FOR TESTING,
      result_rolls_over FOR TESTING.

    "! A common year has the weight 1,601. A day has 10 from December to February, 5 in spring and autumn, 1 or 0 in summer.
    METHODS check
      IMPORTING date        TYPE datum DEFAULT '20250510'
                digits      TYPE int4 DEFAULT 5
                consumption TYPE i OPTIONAL
                reading     TYPE i OPTIONAL
                subrc       TYPE i DEFAULT 0.

ENDCLASS.


CLASS {{P}}estimate_hidden_test IMPLEMENTATION.

  METHOD cancelled_and_later_readings.
    readings = VALUE #( kind = 'A' ( read_on = '20250430' reading = 400 )
                                   ( read_on = '20250511' reading = 900 )
                                   ( read_on = '20250503' reading = 800 is_cancelled = 'X' )
                                   ( read_on = '20250331' reading = 100 )
                        kind = 'E' ( read_on = '20250504' reading = 700 is_cancelled = 'X' )
                                   ( read_on = '20250601' reading = 950 ) ).
    check( consumption = 20 reading = 420 ).
  ENDMETHOD.

  METHOD estimates_are_no_history.
    readings = VALUE #( ( kind = 'E' read_on = '20250131' reading = 90 ) ( kind = 'A' read_on = '20250331' reading = 100 )
                        ( kind = 'E' read_on = '20250415' reading = 600 ) ( kind = 'A' read_on = '20250430' reading = 400 ) ).
    check( consumption = 20 reading = 420 ).
  ENDMETHOD.

  METHOD rollover_in_the_history.
    readings = VALUE #( kind = 'A' ( read_on = '20250331' reading = 999999900 ) ( read_on = '20250430' reading = 200 ) ).
    check( digits = 9 consumption = 20 reading = 220 ).
  ENDMETHOD.

  METHOD replaced_meter.
    " The year without readings does not fill the base: 140 + 1,390 units on the weights 150 + 615.
    readings = VALUE #( ( kind = 'A' read_on = '20230930' reading = 5000 ) ( kind = 'A' read_on = '20231031' reading = 5500 )
                        ( kind = 'A' read_on = '20231130' reading = 5770 ) ( kind = 'A' read_on = '20231231' reading = 6390 )
                        ( kind = 'N' read_on = '20250331' reading = 3 ) ( kind = 'A' read_on = '20250430' reading = 143 ) ).
    check( consumption = 20 reading = 163 ).
  ENDMETHOD.

  METHOD new_meter_is_the_start.
    readings = VALUE #( ( kind = 'A' read_on = '20250331' reading = 100 ) ( kind = 'A' read_on = '20250430' reading = 400 )
                        ( kind = 'E' read_on = '20250502' reading = 450 ) ( kind = 'N' read_on = '20250505' reading = 900 ) ).
    check( consumption = 10 reading = 910 ).
  ENDMETHOD.

  METHOD a_year_is_enough.
    readings = VALUE #( kind = 'A' ( read_on = '20211231' reading = 0 ) ( read_on = '20221231' reading = 9000 )
                                   ( read_on = '20230630' reading = 9500 ) ( read_on = '20231231' reading = '10601' ) ).
    check( date = '20240131' consumption = 310 reading = '10911' ).
  ENDMETHOD.

  METHOD whole_older_interval_joins.
    " The newest interval has 364 days. With the one before it, the base has two years.
    readings = VALUE #( kind = 'A' ( read_on = '20201231' reading = 0 ) ( read_on = '20211231' reading = '20000' )
                                   ( read_on = '20230101' reading = '25000' ) ( read_on = '20231231' reading = '26404' ) ).
    check( date = '20240131' consumption = 620 reading = '27024' ).
  ENDMETHOD.

  METHOD parts_of_months.
    " The base has 50 + 310 + 50, and the estimate 260 + 280 + 5.
    readings = VALUE #( kind = 'A' ( read_on = '20241120' reading = 0 ) ( read_on = '20250105' reading = 4100 ) ).
    check( date = '20250301' consumption = 5450 reading = 9550 ).
    readings = VALUE #( kind = 'A' ( read_on = '20241130' reading = 0 ) ( read_on = '20250130' reading = 6100 ) ).
    check( date = '20250305' consumption = 3150 reading = 9250 ).
  ENDMETHOD.

  METHOD february_of_a_leap_year.
    readings = VALUE #( kind = 'A' ( read_on = '20231231' reading = 0 ) ( read_on = '20240131' reading = '31000' ) ).
    check( date = '20240210' consumption = 9655 reading = '40655' ).
  ENDMETHOD.

  METHOD thirty_days_are_needed.
    check( subrc = 1 ).
    readings = VALUE #( ( kind = 'A' read_on = '20250101' reading = 0 ) ( kind = 'N' read_on = '20250401' reading = 100 )
                        ( kind = 'A' read_on = '20250430' reading = 400 ) ).
    check( subrc = 1 ).
  ENDMETHOD.

  METHOD history_without_weight.
    readings = VALUE #( kind = 'A' ( read_on = '20240630' reading = 0 ) ( read_on = '20240831' reading = 3 ) ).
    check( subrc = 1 ).
    readings[ 2 ]-read_on = '20240901'.
    check( date = '20240903' consumption = 6 reading = 9 ).
  ENDMETHOD.

  METHOD rounds_once.
    readings = VALUE #( kind = 'A' ( read_on = '20250331' reading = 0 ) ( read_on = '20250430' reading = 40 ) ).
    check( consumption = 3 reading = 43 ).
    check( date = '20250601' consumption = 9 reading = 49 ).
    check( date = '20250509' consumption = 2 reading = 42 ).
  ENDMETHOD.

  METHOD reading_on_the_day.
    readings = VALUE #( kind = 'A' ( read_on = '20250331' reading = 100 ) ( read_on = '20250510' reading = 400 ) ).
    check( consumption = 0 reading = 400 ).
  ENDMETHOD.

  METHOD never_behind_a_billed_estimate.
    readings = VALUE #( ( kind = 'A' read_on = '20250331' reading = 100 ) ( kind = 'E' read_on = '20250506' reading = 450 )
                        ( kind = 'A' read_on = '20250430' reading = 400 ) ( kind = 'E' read_on = '20250502' reading = 430 ) ).
    check( consumption = 50 reading = 450 ).
    check( date = '20250531' consumption = 62 reading = 462 ).
  ENDMETHOD.

  METHOD billed_estimate_rolled_over.
    readings = VALUE #( ( kind = 'A' read_on = '20250331' reading = 9670 ) ( kind = 'A' read_on = '20250430' reading = 9970 )
                        ( kind = 'E' read_on = '20250505' reading = 15 ) ).
    check( digits = 4 consumption = 45 reading = 15 ).
  ENDMETHOD.

  METHOD result_rolls_over.
    readings = VALUE #( kind = 'A' ( read_on = '20250331' reading = '99690' ) ( read_on = '20250430' reading = '99990' ) ).
    check( consumption = 20 reading = 10 ).
  ENDMETHOD.

  METHOD check.
    DATA weights TYPE STANDARD TABLE OF {{P}}month_weight WITH DEFAULT KEY.
    DATA actual_consumption TYPE int4.
    DATA actual_reading TYPE int4.

    weights = VALUE #( ( month_no = 10 weight = 155 ) ( month_no = 11 weight = 150 ) ( month_no = 12 weight = 310 )
                       ( month_no = 1 weight = 310 ) ( month_no = 2 weight = 280 ) ( month_no = 3 weight = 155 )
                       ( month_no = 4 weight = 150 ) ( month_no = 5 weight = 31 ) ( month_no = 6 weight = 30 )
                       ( month_no = 7 weight = 0 ) ( month_no = 8 weight = 0 ) ( month_no = 9 weight = 30 ) ).
    DATA(history) = readings.
    CALL FUNCTION '{{P}}READING_ESTIMATE'
      EXPORTING  iv_date        = date
                 iv_digits      = digits
      IMPORTING  ev_consumption = actual_consumption
                 ev_reading     = actual_reading
      TABLES     it_readings    = history
                 it_weights     = weights
      EXCEPTIONS no_history     = 1.
    cl_abap_unit_assert=>assert_subrc( act = sy-subrc exp = subrc ).
    IF subrc = 0.
      cl_abap_unit_assert=>assert_equals( act = actual_consumption exp = consumption ).
      cl_abap_unit_assert=>assert_equals( act = actual_reading exp = reading ).
    ENDIF.
  ENDMETHOD.

ENDCLASS.
