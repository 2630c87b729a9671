CLASS {{P}}trip_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.

  PRIVATE SECTION.
    CLASS-DATA environment TYPE REF TO if_cds_test_environment.
    DATA trip_count TYPE i.

    CLASS-METHODS class_setup.
    CLASS-METHODS class_teardown.
    METHODS setup.
    METHODS traveller_sees_all_own_trips FOR TESTING.
    METHODS approver_sees_all_but_drafts FOR TESTING.
    METHODS deputy_must_be_active FOR TESTING.
    METHODS deputy_sees_no_secret_or_draft FOR TESTING.
    METHODS company_and_center_must_fit FOR TESTING.
    METHODS no_center_needs_no_role_for_it FOR TESTING.
    METHODS display_shows_no_secret_trip FOR TESTING.
    METHODS change_shows_only_secret_trips FOR TESTING.
    METHODS center_always_needs_display FOR TESTING.
    METHODS no_role_shows_a_draft FOR TESTING.
    METHODS view_keeps_cancelled_trips FOR TESTING.
    METHODS reader_selects_and_sorts FOR TESTING.
    METHODS reader_decides_nothing FOR TESTING.
    METHODS accrual_covers_hidden_trips FOR TESTING.

    METHODS trip
      IMPORTING traveller TYPE {{P}}trip-traveller DEFAULT 'OTHER'
                approver  TYPE {{P}}trip-approver DEFAULT 'STRANGER'
                status    TYPE {{P}}trip-status DEFAULT 'A'
                secret    TYPE xfeld OPTIONAL
                start     TYPE d DEFAULT '20250601'
                company   TYPE bukrs DEFAULT '1000'
                area      TYPE kokrs DEFAULT 'A000'
                center    TYPE kostl DEFAULT 'SALES'.

    "! The activities for the company code 1000 and for the cost center SALES in A000. Empty means no authorization.
    METHODS authorize
      IMPORTING company TYPE string OPTIONAL
                center  TYPE string OPTIONAL.

    "! The visible trips, as one digit each: 1 is the first that the test made.
    METHODS assert_visible
      IMPORTING expected TYPE string.

    METHODS assert_read
      IMPORTING expected TYPE string.

    METHODS fill_double
      IMPORTING rows TYPE ANY TABLE.

ENDCLASS.


CLASS {{P}}trip_hidden_test IMPLEMENTATION.

  METHOD class_setup.
    environment = cl_cds_test_environment=>create( i_for_entity               = '{{P}}I_TRIP'
                                                   i_select_base_dependencies = abap_true
                                                   test_associations          = abap_true ).
  ENDMETHOD.

  METHOD class_teardown.
    environment->destroy( ).
  ENDMETHOD.

  METHOD setup.
    DATA deputies TYPE STANDARD TABLE OF {{P}}deputy WITH EMPTY KEY.

    deputies = VALUE #( ( approver = 'BOSS' deputy = sy-uname is_active = 'X' )
                        ( approver = 'BOSS' deputy = 'SECOND' is_active = 'X' )
                        ( approver = 'FORMER' deputy = sy-uname )
                        ( approver = 'FORMER' deputy = 'SECOND' is_active = 'X' )
                        ( approver = sy-uname deputy = 'STRANGER' is_active = 'X' ) ).
    environment->clear_doubles( ).
    fill_double( deputies ).
    environment->get_access_control_double( )->disable_access_control( ).
  ENDMETHOD.

  METHOD traveller_sees_all_own_trips.
    trip( traveller = sy-uname status = 'D' ).
    trip( traveller = sy-uname secret = 'X' ).
    trip( ).
    authorize( ).

    assert_visible( `12` ).
  ENDMETHOD.

  METHOD approver_sees_all_but_drafts.
    trip( approver = sy-uname status = 'S' ).
    trip( approver = sy-uname secret = 'X' ).
    trip( approver = sy-uname status = 'D' ).
    authorize( ).

    assert_visible( `12` ).
  ENDMETHOD.

  METHOD deputy_must_be_active.
    trip( approver = 'BOSS' ).
    trip( approver = 'FORMER' ).
    authorize( ).

    assert_visible( `1` ).
  ENDMETHOD.

  METHOD deputy_sees_no_secret_or_draft.
    trip( approver = 'BOSS' ).
    trip( approver = 'BOSS' secret = 'X' ).
    trip( approver = 'BOSS' status = 'D' ).
    authorize( ).

    assert_visible( `1` ).
  ENDMETHOD.

  METHOD company_and_center_must_fit.
    trip( approver = 'BOSS' ).
    trip( approver = 'FORMER' ).
    trip( company = '2000' ).
    trip( center = 'PLANT' ).
    trip( area = 'B000' ).
    authorize( company = `03` center = `03` ).

    assert_visible( `12` ).
  ENDMETHOD.

  METHOD no_center_needs_no_role_for_it.
    trip( center = '' ).
    trip( center = '' company = '2000' ).
    trip( ).
    authorize( company = `03` ).

    assert_visible( `1` ).
  ENDMETHOD.

  METHOD display_shows_no_secret_trip.
    trip( ).
    trip( secret = 'X' ).
    trip( secret = 'X' center = '' ).
    authorize( company = `03` center = `*` ).

    assert_visible( `1` ).
  ENDMETHOD.

  METHOD change_shows_only_secret_trips.
    trip( ).
    trip( secret = 'X' ).
    trip( secret = 'X' center = 'PLANT' ).
    authorize( company = `02` center = `03` ).

    assert_visible( `2` ).
  ENDMETHOD.

  METHOD center_always_needs_display.
    trip( secret = 'X' ).
    trip( secret = 'X' center = '' ).
    authorize( company = `02` center = `02` ).

    assert_visible( `2` ).
  ENDMETHOD.

  METHOD no_role_shows_a_draft.
    trip( status = 'D' ).
    trip( status = 'D' secret = 'X' ).
    trip( status = 'P' ).
    authorize( company = `*` center = `*` ).

    assert_visible( `3` ).
  ENDMETHOD.

  METHOD view_keeps_cancelled_trips.
    trip( status = 'X' ).
    trip( status = 'X' company = '2000' ).
    authorize( company = `03` center = `03` ).

    assert_visible( `1` ).
  ENDMETHOD.

  METHOD reader_selects_and_sorts.
    trip( start = '20250701' ).
    trip( start = '20250531' ).
    trip( ).
    trip( status = 'X' ).
    trip( company = '2000' ).
    trip( ).
    authorize( company = `03` center = `03` ).

    assert_read( `361` ).
  ENDMETHOD.

  METHOD reader_decides_nothing.
    trip( status = 'D' ).

    assert_read( `1` ).
  ENDMETHOD.

  METHOD accrual_covers_hidden_trips.
    trip( traveller = sy-uname ).
    trip( secret = 'X' ).
    trip( status = 'P' ).
    trip( company = '2000' ).
    authorize( ).

    assert_visible( `1` ).
    cl_abap_unit_assert=>assert_equals( act = NEW {{P}}month_end( )->accrual( company_code = '1000' currency = 'EUR' ) exp = 200 ).
    cl_abap_unit_assert=>assert_initial( NEW {{P}}month_end( )->accrual( company_code = '1000' currency = 'USD' ) ).
  ENDMETHOD.

  METHOD trip.
    DATA trips TYPE STANDARD TABLE OF {{P}}trip WITH EMPTY KEY.

    trip_count += 1.
    trips = VALUE #( ( trip_no = trip_count traveller = traveller approver = approver status = status is_confidential = secret
                       start_date = start bukrs = company kokrs = area kostl = center cost = 100 currency = 'EUR' ) ).
    fill_double( trips ).
  ENDMETHOD.

  METHOD authorize.
    DATA(roles) = cl_cds_test_data=>create_access_control_data(
      VALUE #( ( object         = 'F_BKPF_BUK'
                 authorizations = COND #( WHEN company IS NOT INITIAL THEN VALUE #(
                   ( VALUE #( ( fieldname = 'BUKRS' fieldvalues = VALUE #( ( lower_value = '1000' ) ) )
                              ( fieldname = 'ACTVT' fieldvalues = VALUE #( ( lower_value = company ) ) ) ) ) ) ) )
               ( object         = 'K_CSKS'
                 authorizations = COND #( WHEN center IS NOT INITIAL THEN VALUE #(
                   ( VALUE #( ( fieldname = 'KOKRS' fieldvalues = VALUE #( ( lower_value = 'A000' ) ) )
                              ( fieldname = 'KOSTL' fieldvalues = VALUE #( ( lower_value = 'SALES' ) ) )
                              ( fieldname = 'ACTVT' fieldvalues = VALUE #( ( lower_value = center ) ) ) ) ) ) ) ) ) ).
    environment->get_access_control_double( )->enable_access_control( roles ).
  ENDMETHOD.

  METHOD assert_visible.
    SELECT trip FROM {{P}}i_trip ORDER BY trip INTO TABLE @DATA(rows).
    cl_abap_unit_assert=>assert_equals( act = concat_lines_of( VALUE string_table( FOR row IN rows ( |{ row-trip+9 }| ) ) )
                                        exp = expected ).
  ENDMETHOD.

  METHOD assert_read.
    DATA(rows) = NEW {{P}}trip_reader( )->starting_from( '20250601' ).
    cl_abap_unit_assert=>assert_equals( act = concat_lines_of( VALUE string_table( FOR row IN rows ( |{ row-trip+9 }| ) ) )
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
