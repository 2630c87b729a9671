CLASS {{P}}cost_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.

  PRIVATE SECTION.
    TYPES ty_orders TYPE STANDARD TABLE OF {{P}}pm_order WITH EMPTY KEY.
    TYPES ty_postings TYPE STANDARD TABLE OF {{P}}pm_cost WITH EMPTY KEY.
    TYPES ty_names TYPE STANDARD TABLE OF {{P}}equi_txt WITH EMPTY KEY.
    TYPES ty_amount TYPE {{P}}pm_cost-amount.

    CLASS-DATA environment TYPE REF TO if_cds_test_environment.
    DATA posting_no TYPE {{P}}pm_cost-posting_no.

    CLASS-METHODS class_setup.
    CLASS-METHODS class_teardown.
    METHODS setup.
    METHODS row_for_each_equipment FOR TESTING.
    METHODS row_for_each_year FOR TESTING.
    METHODS row_for_each_currency FOR TESTING.
    METHODS order_without_cost_has_no_row FOR TESTING.
    METHODS plan_values_do_not_count FOR TESTING.
    METHODS deleted_orders_do_not_count FOR TESTING.
    METHODS order_needs_an_equipment FOR TESTING.
    METHODS postings_are_added_up FOR TESTING.
    METHODS credits_reduce_the_cost FOR TESTING.
    METHODS labour_is_its_own_sum FOR TESTING.
    METHODS no_labour_is_zero FOR TESTING.
    METHODS breakdowns_are_their_own_sum FOR TESTING.
    METHODS orders_are_counted_once FOR TESTING.
    METHODS latest_posting_date FOR TESTING.
    METHODS name_is_english FOR TESTING.
    METHODS equipment_without_a_name FOR TESTING.

    METHODS post
      IMPORTING order      TYPE aufnr DEFAULT 'SERVICE'
                amount     TYPE ty_amount DEFAULT 10
                kind       TYPE {{P}}pm_cost-cost_kind DEFAULT 'MAT'
                value_type TYPE {{P}}pm_cost-value_type DEFAULT '04'
                year       TYPE gjahr DEFAULT '2025'
                day        TYPE d DEFAULT '20250310'
                currency   TYPE waers DEFAULT 'EUR'.

    METHODS only_row
      RETURNING VALUE(result) TYPE {{P}}i_equipment_cost.

    "! Each row as its key and its total.
    METHODS assert_totals
      IMPORTING expected TYPE string_table.

    METHODS fill_double
      IMPORTING rows TYPE ANY TABLE.

ENDCLASS.


CLASS {{P}}cost_hidden_test IMPLEMENTATION.

  METHOD class_setup.
    environment = cl_cds_test_environment=>create( i_for_entity               = '{{P}}I_EQUIPMENT_COST'
                                                   i_select_base_dependencies = abap_true ).
  ENDMETHOD.

  METHOD class_teardown.
    environment->destroy( ).
  ENDMETHOD.

  METHOD setup.
    DATA(orders) = VALUE ty_orders( created_on = '20230505'
                                    ( order_no = 'SERVICE' order_type = 'PM01' equipment = 'PRESS' )
                                    ( order_no = 'BREAKDOWN' order_type = 'PM02' equipment = 'PRESS' )
                                    ( order_no = 'OVERHAUL' order_type = 'PM03' equipment = 'PRESS' )
                                    ( order_no = 'DELETED' order_type = 'PM02' equipment = 'PRESS' is_deleted = 'X' )
                                    ( order_no = 'PUMP' order_type = 'PM01' equipment = 'PUMP' )
                                    ( order_no = 'CRANE' order_type = 'PM01' equipment = 'CRANE' )
                                    ( order_no = 'BUILDING' order_type = 'PM01' ) ).
    DATA(names) = VALUE ty_names( ( equipment = 'PRESS' langu = 'D' equipment_name = 'Presse' )
                                  ( equipment = 'PRESS' langu = 'E' equipment_name = 'Hydraulic press' )
                                  ( equipment = 'PRESS' langu = 'F' equipment_name = 'Presse hydraulique' )
                                  ( equipment = 'LATHE' langu = 'E' equipment_name = 'Lathe' )
                                  ( equipment = 'PUMP' langu = 'D' equipment_name = 'Pumpe' ) ).
    environment->clear_doubles( ).
    fill_double( orders ).
    fill_double( names ).
  ENDMETHOD.

  METHOD row_for_each_equipment.
    post( amount = 1 ).
    post( order = 'BREAKDOWN' amount = 2 ).
    post( order = 'PUMP' amount = 4 ).

    assert_totals( VALUE #( ( `PRESS 2025 EUR 3.00` ) ( `PUMP 2025 EUR 4.00` ) ) ).
  ENDMETHOD.

  METHOD row_for_each_year.
    post( amount = 1 year = '2024' ).
    post( amount = 2 year = '2025' ).

    assert_totals( VALUE #( ( `PRESS 2024 EUR 1.00` ) ( `PRESS 2025 EUR 2.00` ) ) ).
  ENDMETHOD.

  METHOD row_for_each_currency.
    post( amount = 1 currency = 'CHF' ).
    post( amount = 2 ).

    assert_totals( VALUE #( ( `PRESS 2025 CHF 1.00` ) ( `PRESS 2025 EUR 2.00` ) ) ).
  ENDMETHOD.

  METHOD order_without_cost_has_no_row.
    post( ).
    post( order = 'PUMP' value_type = '01' ).

    assert_totals( VALUE #( ( `PRESS 2025 EUR 10.00` ) ) ).
  ENDMETHOD.

  METHOD plan_values_do_not_count.
    post( ).
    post( order = 'BREAKDOWN' kind = 'INT' value_type = '01' day = '20251231' ).
    post( value_type = '21' ).

    cl_abap_unit_assert=>assert_equals(
      act = only_row( )
      exp = VALUE {{P}}i_equipment_cost( equipment = 'PRESS' fiscalyear = '2025' currency = 'EUR'
                                         equipmentname = 'Hydraulic press' totalcost = 10
                                         ordercount = 1 lastpostingdate = '20250310' ) ).
  ENDMETHOD.

  METHOD deleted_orders_do_not_count.
    post( ).
    post( order = 'DELETED' ).

    assert_totals( VALUE #( ( `PRESS 2025 EUR 10.00` ) ) ).
  ENDMETHOD.

  METHOD order_needs_an_equipment.
    post( ).
    post( order = 'BUILDING' ).
    post( order = 'ARCHIVED' ).

    assert_totals( VALUE #( ( `PRESS 2025 EUR 10.00` ) ) ).
  ENDMETHOD.

  METHOD postings_are_added_up.
    post( amount = '19.99' ).
    post( amount = '19.99' ).
    post( amount = '1234567890.03' kind = 'INT' ).

    assert_totals( VALUE #( ( `PRESS 2025 EUR 1234567930.01` ) ) ).
  ENDMETHOD.

  METHOD credits_reduce_the_cost.
    post( amount = 50 ).
    post( amount = -50 ).
    post( order = 'PUMP' amount = '-0.01' ).

    assert_totals( VALUE #( ( `PRESS 2025 EUR 0.00` ) ( `PUMP 2025 EUR -0.01` ) ) ).
  ENDMETHOD.

  METHOD labour_is_its_own_sum.
    post( kind = 'INT' amount = '100.25' ).
    post( kind = 'INT' amount = -1 ).
    post( order = 'BREAKDOWN' kind = 'EXT' amount = 20 ).
    post( kind = 'MAT' amount = 4000 ).
    post( kind = 'OVH' amount = 50000 ).

    cl_abap_unit_assert=>assert_equals( act = only_row( )-labourcost exp = CONV ty_amount( '119.25' ) ).
  ENDMETHOD.

  METHOD no_labour_is_zero.
    post( ).

    SELECT equipment FROM {{P}}i_equipment_cost WHERE labourcost = 0 AND breakdowncost = 0 INTO TABLE @DATA(rows).

    cl_abap_unit_assert=>assert_equals( act = lines( rows ) exp = 1 ).
  ENDMETHOD.

  METHOD breakdowns_are_their_own_sum.
    post( order = 'BREAKDOWN' kind = 'INT' amount = '100.25' ).
    post( order = 'BREAKDOWN' amount = 20 ).
    post( amount = 4000 ).
    post( order = 'OVERHAUL' amount = 50000 ).

    cl_abap_unit_assert=>assert_equals( act = only_row( )-breakdowncost exp = CONV ty_amount( '120.25' ) ).
  ENDMETHOD.

  METHOD orders_are_counted_once.
    post( ).
    post( kind = 'INT' ).
    post( order = 'OVERHAUL' ).

    cl_abap_unit_assert=>assert_equals( act = only_row( )-ordercount exp = 2 ).
  ENDMETHOD.

  METHOD latest_posting_date.
    post( day = '20250228' ).
    post( order = 'BREAKDOWN' day = '20251001' ).
    post( day = '20250930' ).

    cl_abap_unit_assert=>assert_equals( act = only_row( )-lastpostingdate exp = CONV d( '20251001' ) ).
  ENDMETHOD.

  METHOD name_is_english.
    post( ).

    cl_abap_unit_assert=>assert_equals( act = only_row( )-equipmentname exp = 'Hydraulic press' ).
  ENDMETHOD.

  METHOD equipment_without_a_name.
    post( order = 'PUMP' ).
    post( order = 'CRANE' ).

    assert_totals( VALUE #( ( `CRANE 2025 EUR 10.00` ) ( `PUMP 2025 EUR 10.00` ) ) ).
    SELECT equipment FROM {{P}}i_equipment_cost WHERE equipmentname <> @space INTO TABLE @DATA(named).
    cl_abap_unit_assert=>assert_initial( named ).
  ENDMETHOD.

  METHOD post.
    posting_no += 1.
    DATA(postings) = VALUE ty_postings( ( order_no = order posting_no = posting_no value_type = value_type cost_kind = kind
                                          fiscal_year = year posting_date = day amount = amount currency = currency ) ).
    fill_double( postings ).
  ENDMETHOD.

  METHOD only_row.
    SELECT * FROM {{P}}i_equipment_cost INTO TABLE @DATA(rows).
    cl_abap_unit_assert=>assert_equals( act = lines( rows ) exp = 1 msg = `Number of rows` ).
    result = rows[ 1 ].
  ENDMETHOD.

  METHOD assert_totals.
    SELECT equipment, fiscalyear, currency, totalcost FROM {{P}}i_equipment_cost
      ORDER BY equipment, fiscalyear, currency
      INTO TABLE @DATA(rows).
    cl_abap_unit_assert=>assert_equals(
      act = VALUE string_table( FOR row IN rows
                                ( |{ row-equipment } { row-fiscalyear } { row-currency } { row-totalcost }| ) )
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
