CLASS {{P}}cost_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.

  PRIVATE SECTION.
    CLASS-DATA environment TYPE REF TO if_cds_test_environment.
    DATA line_count TYPE i.

    CLASS-METHODS class_setup.
    CLASS-METHODS class_teardown.
    METHODS setup.
    METHODS debits_less_credits FOR TESTING.
    METHODS years_and_currencies_apart FOR TESTING.
    METHODS reversals_do_not_count FOR TESTING.
    METHODS statistical_for_travel_only FOR TESTING.
    METHODS travel_by_document_date FOR TESTING.
    METHODS no_valid_center_is_dummy FOR TESTING.
    METHODS fuel_is_energy FOR TESTING.

    "! Posts the same line once for each of staff, energy and travel.
    METHODS post_for_all
      IMPORTING line TYPE {{P}}co_line.

    "! What the line leaves initial is that of an actual debit of 2025 in EUR, on the cost center 4100.
    METHODS post
      IMPORTING line TYPE {{P}}co_line.

    METHODS assert_reports
      IMPORTING staff  TYPE string
                energy TYPE string OPTIONAL
                travel TYPE string OPTIONAL.

    METHODS fill_double
      IMPORTING rows TYPE ANY TABLE.

ENDCLASS.


CLASS {{P}}cost_hidden_test IMPLEMENTATION.

  METHOD class_setup.
    environment = cl_cds_test_environment=>create_for_multiple_cds(
      VALUE #( i_select_base_dependencies = abap_true
               ( i_for_entity = '{{P}}C_STAFF_COST' )
               ( i_for_entity = '{{P}}C_ENERGY_COST' )
               ( i_for_entity = '{{P}}C_TRAVEL_COST' ) ) ).
  ENDMETHOD.

  METHOD class_teardown.
    environment->destroy( ).
  ENDMETHOD.

  METHOD setup.
    DATA elements TYPE STANDARD TABLE OF {{P}}cost_elm WITH EMPTY KEY.
    DATA centers TYPE STANDARD TABLE OF {{P}}cost_ctr WITH EMPTY KEY.

    elements = VALUE #( ( kstar = 'WAGE' cost_group = 'PERS' ) ( kstar = 'POWER' cost_group = 'ENER' )
                        ( kstar = 'DIESEL' cost_group = 'FUEL' ) ( kstar = 'HOTEL' cost_group = 'TRAV' ) ).
    centers = VALUE #( ( kostl = '4100' datab = '20250101' datbi = '20250331' prctr = 'OLD' )
                       ( kostl = '4100' datab = '20250401' datbi = '99991231' prctr = 'NEW' )
                       ( kostl = '4200' datab = '20250101' datbi = '99991231' prctr = 'NEW' ) ).
    environment->clear_doubles( ).
    fill_double( elements ).
    fill_double( centers ).
  ENDMETHOD.

  METHOD debits_less_credits.
    post_for_all( VALUE #( wkgbtr = '100.50' ) ).
    post_for_all( VALUE #( wkgbtr = 20 kostl = '4200' ) ).
    post_for_all( VALUE #( wkgbtr = 30 beknz = 'H' ) ).

    assert_reports( staff = `2025 NEW 90.50 EUR` energy = `2025 NEW 90.50 EUR 3` travel = `2025 NEW 90.50 EUR` ).
  ENDMETHOD.

  METHOD years_and_currencies_apart.
    post( VALUE #( kstar = 'WAGE' wkgbtr = 1 ) ).
    post( VALUE #( kstar = 'WAGE' wkgbtr = 2 waers = 'USD' ) ).
    post( VALUE #( kstar = 'WAGE' wkgbtr = 4 gjahr = '2026' ) ).

    assert_reports( `2025 NEW 1.00 EUR, 2025 NEW 2.00 USD, 2026 NEW 4.00 EUR` ).
  ENDMETHOD.

  METHOD reversals_do_not_count.
    post_for_all( VALUE #( wkgbtr = 1 ) ).
    post_for_all( VALUE #( wkgbtr = 2 stokz = 'X' ) ).
    post_for_all( VALUE #( wkgbtr = 4 stflg = 'X' ) ).

    assert_reports( staff = `2025 NEW 1.00 EUR` energy = `2025 NEW 1.00 EUR 1` travel = `2025 NEW 1.00 EUR` ).
  ENDMETHOD.

  METHOD statistical_for_travel_only.
    post_for_all( VALUE #( wkgbtr = 1 ) ).
    post_for_all( VALUE #( wkgbtr = 2 wrttp = '11' ) ).
    post_for_all( VALUE #( wkgbtr = 4 wrttp = '01' ) ).
    post_for_all( VALUE #( wkgbtr = 8 wrttp = '11' stokz = 'X' ) ).

    assert_reports( staff = `2025 NEW 1.00 EUR` energy = `2025 NEW 1.00 EUR 1` travel = `2025 NEW 3.00 EUR` ).
  ENDMETHOD.

  METHOD travel_by_document_date.
    post_for_all( VALUE #( wkgbtr = 1 bldat = '20250331' budat = '20250401' ) ).

    assert_reports( staff = `2025 NEW 1.00 EUR` energy = `2025 NEW 1.00 EUR 1` travel = `2025 OLD 1.00 EUR` ).
  ENDMETHOD.

  METHOD no_valid_center_is_dummy.
    post_for_all( VALUE #( wkgbtr = 1 kostl = 'NONE' ) ).
    post( VALUE #( kstar = 'HOTEL' wkgbtr = 2 bldat = '20241231' ) ).

    assert_reports( staff = `2025 DUMMY 1.00 EUR` energy = `2025 DUMMY 1.00 EUR 1` travel = `2025 DUMMY 3.00 EUR` ).
  ENDMETHOD.

  METHOD fuel_is_energy.
    post( VALUE #( kstar = 'POWER' wkgbtr = 1 ) ).
    post( VALUE #( kstar = 'DIESEL' wkgbtr = 2 ) ).

    assert_reports( staff = `` energy = `2025 NEW 3.00 EUR 2` ).
  ENDMETHOD.

  METHOD post_for_all.
    post( VALUE #( BASE line kstar = 'WAGE' ) ).
    post( VALUE #( BASE line kstar = 'POWER' ) ).
    post( VALUE #( BASE line kstar = 'HOTEL' ) ).
  ENDMETHOD.

  METHOD post.
    DATA postings TYPE STANDARD TABLE OF {{P}}co_line WITH EMPTY KEY.

    line_count += 1.
    postings = VALUE #( ( VALUE #( BASE line
                                   buzei = line_count
                                   gjahr = COND #( WHEN line-gjahr IS INITIAL THEN '2025' ELSE line-gjahr )
                                   budat = COND #( WHEN line-budat IS INITIAL THEN '20250515' ELSE line-budat )
                                   bldat = COND #( WHEN line-bldat IS INITIAL THEN '20250515' ELSE line-bldat )
                                   wrttp = COND #( WHEN line-wrttp IS INITIAL THEN '04' ELSE line-wrttp )
                                   kostl = COND #( WHEN line-kostl IS INITIAL THEN '4100' ELSE line-kostl )
                                   beknz = COND #( WHEN line-beknz IS INITIAL THEN 'S' ELSE line-beknz )
                                   waers = COND #( WHEN line-waers IS INITIAL THEN 'EUR' ELSE line-waers ) ) ) ).
    fill_double( postings ).
  ENDMETHOD.

  METHOD assert_reports.
    SELECT * FROM {{P}}c_staff_cost ORDER BY fiscalyear, profitcenter, currency INTO TABLE @DATA(staff_rows).
    SELECT * FROM {{P}}c_energy_cost ORDER BY fiscalyear, profitcenter, currency INTO TABLE @DATA(energy_rows).
    SELECT * FROM {{P}}c_travel_cost ORDER BY fiscalyear, profitcenter, currency INTO TABLE @DATA(travel_rows).

    DATA(texts) = VALUE string_table( FOR s IN staff_rows ( |{ s-fiscalyear } { s-profitcenter } { s-amount } { s-currency }| ) ).
    cl_abap_unit_assert=>assert_equals( act = concat_lines_of( table = texts sep = `, ` ) exp = staff msg = `Staff` ).
    texts = VALUE #( FOR e IN energy_rows ( |{ e-fiscalyear } { e-profitcenter } { e-amount } { e-currency } { e-linecount }| ) ).
    cl_abap_unit_assert=>assert_equals( act = concat_lines_of( table = texts sep = `, ` ) exp = energy msg = `Energy` ).
    texts = VALUE #( FOR t IN travel_rows ( |{ t-fiscalyear } { t-profitcenter } { t-amount } { t-currency }| ) ).
    cl_abap_unit_assert=>assert_equals( act = concat_lines_of( table = texts sep = `, ` ) exp = travel msg = `Travel` ).
  ENDMETHOD.

  METHOD fill_double.
    TRY.
        environment->insert_test_data( rows ).
      CATCH cx_cds_failure ##NO_HANDLER.
        " A view that does not read this table has no double for it, and fails only the tests that need it.
    ENDTRY.
  ENDMETHOD.

ENDCLASS.
