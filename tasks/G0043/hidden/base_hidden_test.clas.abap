CLASS {{P}}base_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.

  PRIVATE SECTION.
    CLASS-DATA environment TYPE REF TO if_cds_test_environment.

    CLASS-METHODS class_setup.
    CLASS-METHODS class_teardown.
    METHODS setup.
    METHODS only_lines_that_are_counted FOR TESTING.
    METHODS elements_of_a_credit FOR TESTING.
    METHODS profit_center_of_the_report FOR TESTING.

    METHODS fill_double
      IMPORTING rows TYPE ANY TABLE.

ENDCLASS.


CLASS {{P}}base_hidden_test IMPLEMENTATION.

  METHOD class_setup.
    environment = cl_cds_test_environment=>create( i_for_entity               = '{{P}}I_COST_LINE'
                                                   i_select_base_dependencies = abap_true ).
  ENDMETHOD.

  METHOD class_teardown.
    environment->destroy( ).
  ENDMETHOD.

  METHOD setup.
    DATA elements TYPE STANDARD TABLE OF {{P}}cost_elm WITH EMPTY KEY.
    DATA centers TYPE STANDARD TABLE OF {{P}}cost_ctr WITH EMPTY KEY.
    DATA postings TYPE STANDARD TABLE OF {{P}}co_line WITH EMPTY KEY.

    elements = VALUE #( ( kstar = 'WAGE' cost_group = 'PERS' ) ( kstar = 'DIESEL' cost_group = 'FUEL' )
                        ( kstar = 'HOTEL' cost_group = 'TRAV' ) ( kstar = 'PAPER' cost_group = 'OFFI' ) ).
    centers = VALUE #( kostl = '4100' ( datab = '20250101' datbi = '20250331' prctr = 'OLD' )
                                      ( datab = '20250401' datbi = '99991231' prctr = 'NEW' ) ).
    postings = VALUE #( gjahr = '2025' kostl = '4100' bldat = '20250320' budat = '20250405' wkgbtr = 7 waers = 'EUR'
                        buzei = 1 beknz = 'H'
                        ( belnr = 'WAGE' kstar = 'WAGE' wrttp = '04' )
                        beknz = 'S'
                        ( belnr = 'WAGE STAT' kstar = 'WAGE' wrttp = '11' )
                        ( belnr = 'TRIP' kstar = 'HOTEL' wrttp = '11' )
                        ( belnr = 'PAPER' kstar = 'PAPER' wrttp = '04' )
                        ( belnr = 'UNKNOWN' kstar = 'OTHER' wrttp = '04' )
                        ( belnr = 'REVERSED' kstar = 'WAGE' wrttp = '04' stokz = 'X' )
                        kostl = 'NONE'
                        ( belnr = 'FUEL' kstar = 'DIESEL' wrttp = '04' ) ).
    environment->clear_doubles( ).
    fill_double( elements ).
    fill_double( centers ).
    fill_double( postings ).
  ENDMETHOD.

  METHOD only_lines_that_are_counted.
    SELECT document FROM {{P}}i_cost_line ORDER BY document INTO TABLE @DATA(rows).

    cl_abap_unit_assert=>assert_equals( act = VALUE string_table( FOR row IN rows ( |{ row-document }| ) )
                                        exp = VALUE string_table( ( `FUEL` ) ( `TRIP` ) ( `WAGE` ) ) ).
  ENDMETHOD.

  METHOD elements_of_a_credit.
    SELECT SINGLE * FROM {{P}}i_cost_line WHERE document = 'WAGE' INTO @DATA(row).

    cl_abap_unit_assert=>assert_equals(
      act = |{ row-documentline } { row-costgroup } { row-fiscalyear } { row-profitcenter } { row-amount } { row-currency }|
      exp = `001 PERS 2025 NEW -7.00 EUR` ).
  ENDMETHOD.

  METHOD profit_center_of_the_report.
    SELECT SINGLE * FROM {{P}}i_cost_line WHERE document = 'TRIP' INTO @DATA(trip).
    SELECT SINGLE * FROM {{P}}i_cost_line WHERE document = 'FUEL' INTO @DATA(fuel).

    cl_abap_unit_assert=>assert_equals( act = |{ trip-profitcenter } { fuel-costgroup } { fuel-profitcenter }| exp = `OLD FUEL DUMMY` ).
  ENDMETHOD.

  METHOD fill_double.
    TRY.
        environment->insert_test_data( rows ).
      CATCH cx_cds_failure ##NO_HANDLER.
        " A view that does not read this table has no double for it, and fails only the tests that need it.
    ENDTRY.
  ENDMETHOD.

ENDCLASS.
