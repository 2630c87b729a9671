CLASS {{P}}pay_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.

  PRIVATE SECTION.
    CLASS-DATA environment TYPE REF TO if_cds_test_environment.
    CONSTANTS myself TYPE pernr_d VALUE '00000001'.
    CONSTANTS colleague TYPE pernr_d VALUE '00000002'.
    CONSTANTS without_user TYPE pernr_d VALUE '00000003'.
    DATA period TYPE i.

    CLASS-METHODS class_setup.
    CLASS-METHODS class_teardown.
    METHODS setup.
    METHODS one_row_for_each_result FOR TESTING.
    METHODS elements_of_a_result FOR TESTING.
    METHODS area_and_group_must_fit FOR TESTING.
    METHODS authorizations_are_not_mixed FOR TESTING.
    METHODS patterns_in_authorizations FOR TESTING.
    METHODS other_infotype_gives_nothing FOR TESTING.
    METHODS reader_sees_no_draft FOR TESTING.
    METHODS writer_sees_both_in_own_area FOR TESTING.
    METHODS draft_of_employee_without_user FOR TESTING.
    METHODS own_result_needs_no_role FOR TESTING.
    METHODS own_draft_is_hidden FOR TESTING.
    METHODS own_draft_hidden_from_writer FOR TESTING.

    METHODS pay
      IMPORTING employee TYPE pernr_d DEFAULT colleague
                area     TYPE {{P}}pay_res-personnel_area DEFAULT 'DE01'
                group    TYPE {{P}}pay_res-employee_group DEFAULT '1'
                released TYPE xfeld DEFAULT 'X'.

    "! Gives the user two authorizations: the described one, and one to read the area FR01 and the group 9.
    METHODS authorize
      IMPORTING level    TYPE string
                area     TYPE string DEFAULT `DE01`
                group    TYPE string DEFAULT `1`
                infotype TYPE string DEFAULT `0008`.

    "! The visible results, as one digit each: 1 is the first that the test made.
    METHODS assert_visible
      IMPORTING expected TYPE string.

    METHODS fill_double
      IMPORTING rows TYPE ANY TABLE.

ENDCLASS.


CLASS {{P}}pay_hidden_test IMPLEMENTATION.

  METHOD class_setup.
    environment = cl_cds_test_environment=>create( i_for_entity               = '{{P}}I_PAY_RESULT'
                                                   i_select_base_dependencies = abap_true ).
  ENDMETHOD.

  METHOD class_teardown.
    environment->destroy( ).
  ENDMETHOD.

  METHOD setup.
    DATA ids TYPE STANDARD TABLE OF {{P}}emp_comm WITH EMPTY KEY.

    ids = VALUE #( ( employee = myself kind = '0001' comm_id = sy-uname )
                   ( employee = myself kind = '0020' comm_id = '4417' )
                   ( employee = colleague kind = '0001' comm_id = 'E00002' )
                   ( employee = without_user kind = '0020' comm_id = sy-uname ) ).
    environment->clear_doubles( ).
    fill_double( ids ).
    environment->get_access_control_double( )->disable_access_control( ).
  ENDMETHOD.

  METHOD one_row_for_each_result.
    pay( employee = myself released = '' ).
    pay( ).
    pay( employee = without_user ).

    assert_visible( `123` ).
  ENDMETHOD.

  METHOD elements_of_a_result.
    pay( ).

    SELECT SINGLE * FROM {{P}}i_pay_result INTO @DATA(row).
    cl_abap_unit_assert=>assert_equals(
      act = |{ row-employee } { row-payperiod } { row-personnelarea } { row-employeegroup } { row-isreleased } | &&
            |{ row-systemuser } { row-netpay } { row-currency }|
      exp = `00000002 202501 DE01 1 X E00002 2914.37 EUR` ).
  ENDMETHOD.

  METHOD area_and_group_must_fit.
    pay( ).
    pay( area = 'DE02' ).
    pay( group = '2' ).
    authorize( `R` ).

    assert_visible( `1` ).
  ENDMETHOD.

  METHOD authorizations_are_not_mixed.
    pay( ).
    pay( area = 'FR01' group = '9' ).
    pay( area = 'FR01' ).
    pay( group = '9' ).
    authorize( `R` ).

    assert_visible( `12` ).
  ENDMETHOD.

  METHOD patterns_in_authorizations.
    pay( area = 'DE07' group = '4' ).
    pay( area = 'AT01' ).
    authorize( level = `*` area = `DE*` group = `*` ).

    assert_visible( `1` ).
  ENDMETHOD.

  METHOD other_infotype_gives_nothing.
    pay( ).
    pay( released = '' ).
    pay( area = 'FR01' group = '9' ).
    authorize( level = `*` infotype = `0002` ).

    assert_visible( `3` ).
  ENDMETHOD.

  METHOD reader_sees_no_draft.
    pay( ).
    pay( released = '' ).
    pay( employee = without_user ).
    authorize( `R` ).

    assert_visible( `13` ).
  ENDMETHOD.

  METHOD writer_sees_both_in_own_area.
    pay( ).
    pay( released = '' ).
    pay( released = '' area = 'FR01' group = '9' ).
    pay( released = '' group = '2' ).
    authorize( `W` ).

    assert_visible( `12` ).
  ENDMETHOD.

  METHOD draft_of_employee_without_user.
    pay( employee = without_user released = '' ).
    pay( employee = without_user released = '' area = 'DE02' ).
    authorize( `W` ).

    assert_visible( `1` ).
  ENDMETHOD.

  METHOD own_result_needs_no_role.
    pay( employee = myself ).
    pay( ).
    pay( employee = without_user ).
    environment->get_access_control_double( )->enable_access_control(
      cl_cds_test_data=>create_access_control_data( VALUE #( ) ) ).

    assert_visible( `1` ).
  ENDMETHOD.

  METHOD own_draft_is_hidden.
    pay( employee = myself area = 'DE02' ).
    pay( employee = myself area = 'DE02' released = '' ).
    authorize( `R` ).

    assert_visible( `1` ).
  ENDMETHOD.

  METHOD own_draft_hidden_from_writer.
    pay( employee = myself ).
    pay( employee = myself released = '' ).
    pay( released = '' ).
    authorize( level = `*` area = `*` group = `*` ).

    assert_visible( `13` ).
  ENDMETHOD.

  METHOD pay.
    DATA results TYPE STANDARD TABLE OF {{P}}pay_res WITH EMPTY KEY.

    period += 1.
    results = VALUE #( ( employee = employee pay_period = 202500 + period personnel_area = area employee_group = group
                         is_released = released net_pay = '2914.37' currency = 'EUR' ) ).
    fill_double( results ).
  ENDMETHOD.

  METHOD authorize.
    DATA(roles) = cl_cds_test_data=>create_access_control_data(
      VALUE #( ( object         = 'P_ORGIN'
                 authorizations = VALUE #(
                   ( VALUE #( ( fieldname = 'INFTY' fieldvalues = VALUE #( ( lower_value = infotype ) ) )
                              ( fieldname = 'AUTHC' fieldvalues = VALUE #( ( lower_value = level ) ) )
                              ( fieldname = 'PERSA' fieldvalues = VALUE #( ( lower_value = area ) ) )
                              ( fieldname = 'PERSG' fieldvalues = VALUE #( ( lower_value = group ) ) ) ) )
                   ( VALUE #( ( fieldname = 'INFTY' fieldvalues = VALUE #( ( lower_value = '0008' ) ) )
                              ( fieldname = 'AUTHC' fieldvalues = VALUE #( ( lower_value = 'R' ) ) )
                              ( fieldname = 'PERSA' fieldvalues = VALUE #( ( lower_value = 'FR01' ) ) )
                              ( fieldname = 'PERSG' fieldvalues = VALUE #( ( lower_value = '9' ) ) ) ) ) ) ) ) ).
    environment->get_access_control_double( )->enable_access_control( roles ).
  ENDMETHOD.

  METHOD assert_visible.
    SELECT payperiod FROM {{P}}i_pay_result ORDER BY payperiod INTO TABLE @DATA(rows).
    cl_abap_unit_assert=>assert_equals( act = concat_lines_of( VALUE string_table( FOR row IN rows ( |{ row-payperiod+5 }| ) ) )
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
