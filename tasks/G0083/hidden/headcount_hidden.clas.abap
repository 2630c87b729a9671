CLASS {{P}}headcount_hidden DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.
  PRIVATE SECTION.
    CLASS-DATA views TYPE REF TO if_cds_test_environment.
    DATA postings TYPE i.
    CLASS-METHODS class_setup.
    CLASS-METHODS class_teardown.
    METHODS setup.
    METHODS employ IMPORTING person TYPE i DEFAULT 1 start TYPE d DEFAULT '20200101' leaving TYPE d DEFAULT '99991231'
                             state TYPE {{P}}work_state DEFAULT '3'.
    METHODS post IMPORTING person TYPE i DEFAULT 1 center TYPE kostl DEFAULT 'A' share TYPE i DEFAULT 100
                           first TYPE d DEFAULT '20200101' last TYPE d DEFAULT '99991231'
                           kind TYPE {{P}}post_kind DEFAULT 'S' locked TYPE xfeld OPTIONAL.
    METHODS staff IMPORTING day TYPE d DEFAULT '20250630' RETURNING VALUE(result) TYPE string.

    METHODS first_day_counts FOR TESTING RAISING cx_static_check.
    METHODS last_working_day_counts FOR TESTING RAISING cx_static_check.
    METHODS rehired_person_counts_once FOR TESTING RAISING cx_static_check.
    METHODS dormant_contract_is_left_out FOR TESTING RAISING cx_static_check.
    METHODS transfer_moves_the_person FOR TESTING RAISING cx_static_check.
    METHODS second_job_adds_no_head FOR TESTING RAISING cx_static_check.
    METHODS unapproved_posting_is_ignored FOR TESTING RAISING cx_static_check.
    METHODS part_time_adds_up FOR TESTING RAISING cx_static_check.
    METHODS row_for_each_cost_center FOR TESTING RAISING cx_static_check.
    METHODS only_second_jobs FOR TESTING RAISING cx_static_check.
ENDCLASS.


CLASS {{P}}headcount_hidden IMPLEMENTATION.
  METHOD class_setup.
    views = cl_cds_test_environment=>create( i_for_entity = '{{P}}I_HEADCOUNT' i_select_base_dependencies = abap_true ).
  ENDMETHOD.

  METHOD class_teardown.
    views->destroy( ).
  ENDMETHOD.

  METHOD setup.
    views->clear_doubles( ).
  ENDMETHOD.

  METHOD employ.
    DATA rows TYPE STANDARD TABLE OF {{P}}hr_empl WITH EMPTY KEY.
    rows = VALUE #( ( pernr = person begda = start leaving = leaving work_state = state ) ).
    TRY.
        views->insert_test_data( rows ).
      CATCH cx_cds_failure ##NO_HANDLER.
        " A view that does not read this table has no double for it, and fails only the tests that need it.
    ENDTRY.
  ENDMETHOD.

  METHOD post.
    DATA rows TYPE STANDARD TABLE OF {{P}}hr_post WITH EMPTY KEY.
    postings += 1.
    rows = VALUE #( ( pernr = person seqnr = postings begda = first endda = last kostl = center
                      post_kind = kind share_pct = share locked = locked ) ).
    views->insert_test_data( rows ).
  ENDMETHOD.

  METHOD staff.
    SELECT * FROM {{P}}i_headcount( p_keydate = @day ) ORDER BY costcenter INTO TABLE @DATA(rows).
    LOOP AT rows INTO DATA(row).
      result = |{ result }{ row-costcenter } { row-headcount }/{ row-capacitypercent };|.
    ENDLOOP.
  ENDMETHOD.

  METHOD first_day_counts.
    employ( start = '20250701' ).
    post( ).
    cl_abap_unit_assert=>assert_equals( act = staff( ) exp = `` ).
    cl_abap_unit_assert=>assert_equals( act = staff( '20250701' ) exp = `A 1/100;` ).
  ENDMETHOD.

  METHOD last_working_day_counts.
    employ( leaving = '20250701' state = '2' ).
    post( ).
    cl_abap_unit_assert=>assert_equals( act = staff( ) exp = `A 1/100;` ).
    cl_abap_unit_assert=>assert_equals( act = staff( '20250701' ) exp = `` ).
  ENDMETHOD.

  METHOD rehired_person_counts_once.
    employ( leaving = '20250630' ).
    employ( start = '20250630' ).
    post( ).
    cl_abap_unit_assert=>assert_equals( act = staff( ) exp = `A 1/100;` ).
  ENDMETHOD.

  METHOD dormant_contract_is_left_out.
    employ( leaving = '20250601' ).
    employ( start = '20250601' state = '1' ).
    post( ).
    cl_abap_unit_assert=>assert_equals( act = staff( '20250531' ) exp = `A 1/100;` ).
    cl_abap_unit_assert=>assert_equals( act = staff( ) exp = `` ).
  ENDMETHOD.

  METHOD transfer_moves_the_person.
    employ( ).
    post( last = '20250630' ).
    post( first = '20250701' center = 'B' ).
    cl_abap_unit_assert=>assert_equals( act = staff( ) exp = `A 1/100;` ).
    cl_abap_unit_assert=>assert_equals( act = staff( '20250701' ) exp = `B 1/100;` ).
  ENDMETHOD.

  METHOD second_job_adds_no_head.
    employ( ).
    post( share = 40 ).
    post( share = 40 kind = 'H' ).
    cl_abap_unit_assert=>assert_equals( act = staff( ) exp = `A 1/80;` ).
  ENDMETHOD.

  METHOD unapproved_posting_is_ignored.
    employ( ).
    post( ).
    post( center = 'B' first = '20250601' locked = abap_true ).
    cl_abap_unit_assert=>assert_equals( act = staff( ) exp = `A 1/100;` ).
  ENDMETHOD.

  METHOD part_time_adds_up.
    DO 3 TIMES.
      DATA(person) = sy-index.
      employ( person = person ).
      post( person = person share = 50 ).
    ENDDO.
    cl_abap_unit_assert=>assert_equals( act = staff( ) exp = `A 3/150;` ).
  ENDMETHOD.

  METHOD row_for_each_cost_center.
    employ( ).
    employ( person = 2 ).
    post( ).
    post( person = 2 center = 'B' share = 75 ).
    post( person = 3 center = 'C' ).
    cl_abap_unit_assert=>assert_equals( act = staff( ) exp = `A 1/100;B 1/75;` ).
  ENDMETHOD.

  METHOD only_second_jobs.
    employ( ).
    post( share = 70 ).
    post( center = 'B' share = 30 kind = 'H' ).
    cl_abap_unit_assert=>assert_equals( act = staff( ) exp = `A 1/70;B 0/30;` ).
  ENDMETHOD.
ENDCLASS.
