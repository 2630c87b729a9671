CLASS {{P}}notif_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.

  PRIVATE SECTION.
    CLASS-DATA environment TYPE REF TO if_cds_test_environment.

    CLASS-METHODS class_setup.
    CLASS-METHODS class_teardown.
    METHODS setup.
    METHODS only_open_notifications FOR TESTING.
    METHODS fields_and_name FOR TESTING.
    METHODS untranslated_equipment FOR TESTING.
    METHODS required_end_wins FOR TESTING.
    METHODS response_time_is_added FOR TESTING.
    METHODS response_time_of_zero FOR TESTING.
    METHODS no_entry_gives_thirty_days FOR TESTING.
    METHODS red_from_the_next_day FOR TESTING.
    METHODS yellow_for_two_days_ahead FOR TESTING.
    METHODS computed_date_is_rated_too FOR TESTING.
    METHODS breakdown_is_never_green FOR TESTING.
    METHODS late_breakdown_is_red FOR TESTING.

    "! Stores the notification, and gives its one row.
    METHODS listed
      IMPORTING notification  TYPE {{P}}notif
      RETURNING VALUE(result) TYPE {{P}}c_notif_list.

    METHODS assert_criticality
      IMPORTING due_in    TYPE i
                breakdown TYPE xfeld OPTIONAL
                expected  TYPE i.

    METHODS fill_double
      IMPORTING rows TYPE ANY TABLE.

ENDCLASS.


CLASS {{P}}notif_hidden_test IMPLEMENTATION.

  METHOD class_setup.
    environment = cl_cds_test_environment=>create( i_for_entity               = '{{P}}C_NOTIF_LIST'
                                                   i_select_base_dependencies = abap_true ).
  ENDMETHOD.

  METHOD class_teardown.
    environment->destroy( ).
  ENDMETHOD.

  METHOD setup.
    DATA priorities TYPE STANDARD TABLE OF {{P}}priority WITH EMPTY KEY.
    DATA names TYPE STANDARD TABLE OF {{P}}equi_txt WITH EMPTY KEY.

    DATA(foreign) = COND spras( WHEN sy-langu = 'D' THEN 'E' ELSE 'D' ).
    priorities = VALUE #( ( notif_type = 'M1' priority = '1' response_days = 5 )
                          ( notif_type = 'M1' priority = '2' response_days = 14 )
                          ( notif_type = 'M2' priority = '1' response_days = 0 ) ).
    names = VALUE #( ( equipment = 'P-100' langu = foreign equipment_name = 'Speisepumpe' )
                     ( equipment = 'P-100' langu = sy-langu equipment_name = 'Feed pump' )
                     ( equipment = 'K-7' langu = foreign equipment_name = 'Kran' ) ).
    environment->clear_doubles( ).
    fill_double( priorities ).
    fill_double( names ).
  ENDMETHOD.

  METHOD only_open_notifications.
    DATA notifications TYPE STANDARD TABLE OF {{P}}notif WITH EMPTY KEY.

    notifications = VALUE #( reported_on = '20240101'
                             ( notif_no = 'OPEN' )
                             ( notif_no = 'DONE' completed_on = '20240105' )
                             ( notif_no = 'DELETED' is_deleted = 'X' ) ).
    fill_double( notifications ).

    SELECT notification FROM {{P}}c_notif_list INTO TABLE @DATA(rows).
    cl_abap_unit_assert=>assert_equals( act = VALUE string_table( FOR row IN rows ( |{ row-notification }| ) )
                                        exp = VALUE string_table( ( `OPEN` ) ) ).
  ENDMETHOD.

  METHOD fields_and_name.
    DATA(row) = listed( VALUE #( notif_no = '7' short_text = 'Leak' plant = '1000' equipment = 'P-100' reported_on = '20240101' ) ).

    cl_abap_unit_assert=>assert_equals( act = |{ row-shorttext }/{ row-plant }/{ row-equipment }/{ row-equipmentname }|
                                        exp = `Leak/1000/P-100/Feed pump` ).
  ENDMETHOD.

  METHOD untranslated_equipment.
    DATA(row) = listed( VALUE #( equipment = 'K-7' reported_on = '20240101' ) ).

    cl_abap_unit_assert=>assert_equals( act = |{ row-equipment }/{ row-equipmentname }| exp = `K-7/` ).
  ENDMETHOD.

  METHOD required_end_wins.
    DATA(row) = listed( VALUE #( notif_type = 'M1' priority = '1' reported_on = '20240101' required_end = '20240320' ) ).

    cl_abap_unit_assert=>assert_equals( act = row-duedate exp = CONV d( '20240320' ) ).
  ENDMETHOD.

  METHOD response_time_is_added.
    DATA(row) = listed( VALUE #( notif_type = 'M1' priority = '2' reported_on = '20240220' ) ).

    cl_abap_unit_assert=>assert_equals( act = row-duedate exp = CONV d( '20240305' ) ).
  ENDMETHOD.

  METHOD response_time_of_zero.
    DATA(row) = listed( VALUE #( notif_type = 'M2' priority = '1' reported_on = '20240220' ) ).

    cl_abap_unit_assert=>assert_equals( act = row-duedate exp = CONV d( '20240220' ) ).
  ENDMETHOD.

  METHOD no_entry_gives_thirty_days.
    DATA(row) = listed( VALUE #( notif_type = 'M2' priority = '2' reported_on = '20241215' ) ).

    cl_abap_unit_assert=>assert_equals( act = row-duedate exp = CONV d( '20250114' ) ).
  ENDMETHOD.

  METHOD red_from_the_next_day.
    assert_criticality( due_in = -1 expected = 1 ).
    assert_criticality( due_in = 0 expected = 2 ).
  ENDMETHOD.

  METHOD yellow_for_two_days_ahead.
    assert_criticality( due_in = 2 expected = 2 ).
    assert_criticality( due_in = 3 expected = 3 ).
  ENDMETHOD.

  METHOD computed_date_is_rated_too.
    DATA(late) = listed( VALUE #( notif_no = '1' notif_type = 'M1' priority = '1' reported_on = sy-datum - 6 ) ).
    DATA(fresh) = listed( VALUE #( notif_no = '2' notif_type = 'M1' priority = '1' reported_on = sy-datum ) ).

    cl_abap_unit_assert=>assert_equals( act = |{ late-duecriticality } { fresh-duecriticality }| exp = `1 3` ).
  ENDMETHOD.

  METHOD breakdown_is_never_green.
    assert_criticality( due_in = 20 breakdown = 'X' expected = 2 ).
  ENDMETHOD.

  METHOD late_breakdown_is_red.
    assert_criticality( due_in = -1 breakdown = 'X' expected = 1 ).
  ENDMETHOD.

  METHOD listed.
    DATA notifications TYPE STANDARD TABLE OF {{P}}notif WITH EMPTY KEY.

    notifications = VALUE #( ( notification ) ).
    fill_double( notifications ).
    SELECT * FROM {{P}}c_notif_list WHERE notification = @notification-notif_no INTO TABLE @DATA(rows).
    cl_abap_unit_assert=>assert_equals( act = lines( rows ) exp = 1 msg = `Number of rows` ).
    result = CORRESPONDING #( rows[ 1 ] ).
  ENDMETHOD.

  METHOD assert_criticality.
    DATA(row) = listed( VALUE #( notif_no = |{ due_in }| reported_on = sy-datum - 40 required_end = sy-datum + due_in
                                 is_breakdown = breakdown ) ).
    cl_abap_unit_assert=>assert_equals( act = CONV i( row-duecriticality ) exp = expected msg = |Due in { due_in } days| ).
  ENDMETHOD.

  METHOD fill_double.
    TRY.
        environment->insert_test_data( rows ).
      CATCH cx_cds_failure ##NO_HANDLER.
        " A view that does not read this table has no double for it, and fails only the tests that need it.
    ENDTRY.
  ENDMETHOD.

ENDCLASS.
