CLASS {{P}}slow_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.

  PRIVATE SECTION.
    CLASS-DATA environment TYPE REF TO if_cds_test_environment.
    CONSTANTS key_date TYPE d VALUE '20250630'.
    DATA document TYPE i.

    CLASS-METHODS class_setup.
    CLASS-METHODS class_teardown.
    METHODS setup.
    METHODS default_limit_is_exceeded FOR TESTING.
    METHODS limit_of_the_group FOR TESTING.
    METHODS limit_of_zero_is_the_default FOR TESTING.
    METHODS safety_parts_of_this_plant FOR TESTING.
    METHODS needs_stock_and_a_master FOR TESTING.
    METHODS negative_location_is_ignored FOR TESTING.
    METHODS three_kinds_of_issue FOR TESTING.
    METHODS issues_that_do_not_count FOR TESTING.
    METHODS issue_on_the_key_date_counts FOR TESTING.
    METHODS first_receipt_without_issue FOR TESTING.
    METHODS issue_wins_over_receipts FOR TESTING.
    METHODS no_issue_is_the_initial_date FOR TESTING.
    METHODS class_keeps_its_order FOR TESTING.
    METHODS class_reads_no_table FOR TESTING.

    "! A material that has 5 pieces in one location of the plant 1000.
    METHODS stocked
      IMPORTING material TYPE matnr DEFAULT 'A'
                group    TYPE matkl OPTIONAL
                days_ago TYPE i DEFAULT 900.

    METHODS moved
      IMPORTING material  TYPE matnr DEFAULT 'A'
                type      TYPE bwart
                days_ago  TYPE i
                plant     TYPE werks_d DEFAULT '1000'
                cancelled TYPE xfeld OPTIONAL.

    "! Each row of the view as its material and its idle days.
    METHODS assert_idle
      IMPORTING expected TYPE string.

    METHODS fill_double
      IMPORTING rows TYPE ANY TABLE.

ENDCLASS.


CLASS {{P}}slow_hidden_test IMPLEMENTATION.

  METHOD class_setup.
    environment = cl_cds_test_environment=>create( i_for_entity               = '{{P}}I_SLOW_MOVER'
                                                   i_select_base_dependencies = abap_true ).
  ENDMETHOD.

  METHOD class_teardown.
    environment->destroy( ).
  ENDMETHOD.

  METHOD setup.
    DATA limits TYPE STANDARD TABLE OF {{P}}idle_lim WITH EMPTY KEY.

    limits = VALUE #( ( matkl = 'CHEM' max_days = 90 ) ( matkl = 'TOOL' max_days = 400 ) ( matkl = 'ZERO' )
                      ( matkl = 'FOOD' max_days = 1 ) ).
    environment->clear_doubles( ).
    environment->enable_double_redirection( ).
    fill_double( limits ).
  ENDMETHOD.

  METHOD default_limit_is_exceeded.
    stocked( days_ago = 181 ).
    stocked( material = 'B' days_ago = 180 ).

    assert_idle( `A:181` ).
  ENDMETHOD.

  METHOD limit_of_the_group.
    stocked( group = 'CHEM' days_ago = 91 ).
    stocked( material = 'B' group = 'TOOL' days_ago = 400 ).
    stocked( material = 'C' group = 'FOOD' days_ago = 2 ).

    assert_idle( `A:91 C:2` ).
  ENDMETHOD.

  METHOD limit_of_zero_is_the_default.
    stocked( group = 'ZERO' days_ago = 181 ).
    stocked( material = 'B' group = 'ZERO' days_ago = 180 ).

    assert_idle( `A:181` ).
  ENDMETHOD.

  METHOD safety_parts_of_this_plant.
    DATA settings TYPE STANDARD TABLE OF {{P}}mat_plnt WITH EMPTY KEY.

    settings = VALUE #( ( werks = '1000' matnr = 'A' is_safety_part = 'X' ) ( werks = '1000' matnr = 'B' )
                        ( werks = '2000' matnr = 'C' is_safety_part = 'X' ) ).
    fill_double( settings ).
    stocked( ).
    stocked( material = 'B' ).
    stocked( material = 'C' ).

    assert_idle( `B:900 C:900` ).
  ENDMETHOD.

  METHOD needs_stock_and_a_master.
    DATA materials TYPE STANDARD TABLE OF {{P}}material WITH EMPTY KEY.
    DATA stocks TYPE STANDARD TABLE OF {{P}}stock WITH EMPTY KEY.

    materials = VALUE #( ersda = '20200101' ( matnr = 'EMPTY' ) ( matnr = 'ELSEWHERE' ) ).
    stocks = VALUE #( ( werks = '1000' matnr = 'EMPTY' ) ( werks = '2000' matnr = 'ELSEWHERE' labst = 1 )
                      ( werks = '1000' matnr = 'ORPHAN' labst = 1 ) ).
    fill_double( materials ).
    fill_double( stocks ).
    moved( material = 'ORPHAN' type = '261' days_ago = 500 ).
    stocked( ).

    assert_idle( `A:900` ).
  ENDMETHOD.

  METHOD negative_location_is_ignored.
    DATA stocks TYPE STANDARD TABLE OF {{P}}stock WITH EMPTY KEY.

    stocks = VALUE #( werks = '1000' matnr = 'A' ( lgort = '0002' labst = '0.5' ) ( lgort = '0003' labst = -20 ) ).
    fill_double( stocks ).
    stocked( ).
    moved( type = '261' days_ago = 400 ).
    moved( type = '261' days_ago = 365 ).

    SELECT SINGLE * FROM {{P}}i_slow_mover( p_plant = '1000', p_keydate = @key_date ) INTO @DATA(row).
    cl_abap_unit_assert=>assert_equals( act = |{ row-stockquantity } { row-baseunit } { row-lastissuedate }| exp = `5.500 ST 20240630` ).
  ENDMETHOD.

  METHOD three_kinds_of_issue.
    stocked( ).
    stocked( material = 'B' ).
    stocked( material = 'C' ).
    moved( type = '201' days_ago = 201 ).
    moved( material = 'B' type = '261' days_ago = 261 ).
    moved( material = 'C' type = '601' days_ago = 601 ).
    moved( material = 'C' type = '311' days_ago = 5 ).

    assert_idle( `A:201 B:261 C:601` ).
  ENDMETHOD.

  METHOD issues_that_do_not_count.
    stocked( ).
    moved( type = '261' days_ago = 300 ).
    moved( type = '261' days_ago = 20 cancelled = 'X' ).
    moved( type = '261' days_ago = 10 plant = '2000' ).
    moved( type = '261' days_ago = -1 ).

    assert_idle( `A:300` ).
  ENDMETHOD.

  METHOD issue_on_the_key_date_counts.
    stocked( ).
    stocked( material = 'B' ).
    moved( type = '601' days_ago = 0 ).
    moved( material = 'B' type = '601' days_ago = -1 ).

    assert_idle( `B:900` ).
  ENDMETHOD.

  METHOD first_receipt_without_issue.
    stocked( ).
    stocked( material = 'B' ).
    moved( type = '101' days_ago = 700 cancelled = 'X' ).
    moved( type = '101' days_ago = 500 ).
    moved( type = '101' days_ago = 10 ).
    moved( material = 'B' type = '311' days_ago = 800 ).
    moved( material = 'B' type = '561' days_ago = 600 ).

    assert_idle( `A:500 B:600` ).
  ENDMETHOD.

  METHOD issue_wins_over_receipts.
    stocked( ).
    moved( type = '101' days_ago = 500 ).
    moved( type = '261' days_ago = 400 ).
    moved( type = '101' days_ago = 10 ).

    assert_idle( `A:400` ).
  ENDMETHOD.

  METHOD no_issue_is_the_initial_date.
    stocked( ).
    stocked( material = 'B' ).
    moved( material = 'B' type = '101' days_ago = 500 ).

    SELECT COUNT(*) FROM {{P}}i_slow_mover( p_plant = '1000', p_keydate = @key_date )
      WHERE lastissuedate = '00000000'
      INTO @DATA(never_issued).
    cl_abap_unit_assert=>assert_equals( act = never_issued exp = 2 ).
  ENDMETHOD.

  METHOD class_keeps_its_order.
    stocked( material = 'C' days_ago = 365 ).
    stocked( material = 'B' ).
    stocked( ).
    moved( type = '261' days_ago = 365 ).

    cl_abap_unit_assert=>assert_equals(
      act = NEW {{P}}slow_movers( )->find( plant = '1000' key_date = key_date )
      exp = VALUE {{P}}slow_movers=>slow_movers( baseunit = 'ST' stockquantity = 5
                                                 ( material = 'B' idledays = 900 )
                                                 ( material = 'A' idledays = 365 lastissuedate = '20240630' )
                                                 ( material = 'C' idledays = 365 ) ) ).
  ENDMETHOD.

  METHOD class_reads_no_table.
    stocked( ).
    environment->disable_double_redirection( ).

    DATA(found) = NEW {{P}}slow_movers( )->find( plant = '1000' key_date = key_date ).
    cl_abap_unit_assert=>assert_equals( act = VALUE string_table( FOR row IN found ( |{ row-material }| ) )
                                        exp = VALUE string_table( ( `A` ) ) ).
  ENDMETHOD.

  METHOD stocked.
    DATA materials TYPE STANDARD TABLE OF {{P}}material WITH EMPTY KEY.
    DATA stocks TYPE STANDARD TABLE OF {{P}}stock WITH EMPTY KEY.

    materials = VALUE #( ( matnr = material matkl = group meins = 'ST' ersda = key_date - days_ago ) ).
    stocks = VALUE #( ( werks = '1000' matnr = material lgort = '0001' labst = 5 meins = 'ST' ) ).
    fill_double( materials ).
    fill_double( stocks ).
  ENDMETHOD.

  METHOD moved.
    DATA movements TYPE STANDARD TABLE OF {{P}}movement WITH EMPTY KEY.

    document += 1.
    movements = VALUE #( ( mblnr = |{ document }| werks = plant matnr = material bwart = type budat = key_date - days_ago
                           is_cancelled = cancelled ) ).
    fill_double( movements ).
  ENDMETHOD.

  METHOD assert_idle.
    SELECT * FROM {{P}}i_slow_mover( p_plant = '1000', p_keydate = @key_date ) ORDER BY material INTO TABLE @DATA(rows).
    DATA(texts) = VALUE string_table( FOR row IN rows ( |{ row-material }:{ row-idledays }| ) ).
    cl_abap_unit_assert=>assert_equals( act = concat_lines_of( table = texts sep = ` ` ) exp = expected ).
  ENDMETHOD.

  METHOD fill_double.
    TRY.
        environment->insert_test_data( rows ).
      CATCH cx_cds_failure ##NO_HANDLER.
        " A view that does not read this table has no double for it, and fails only the tests that need it.
    ENDTRY.
  ENDMETHOD.

ENDCLASS.
