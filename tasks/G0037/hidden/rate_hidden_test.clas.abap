CLASS {{P}}rate_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.

  PRIVATE SECTION.
    CLASS-DATA environment TYPE REF TO if_cds_test_environment.
    DATA lot_no TYPE {{P}}insp_lot-lot_no.
    DATA defect_no TYPE {{P}}defect-defect_no.

    CLASS-METHODS class_setup.
    CLASS-METHODS class_teardown.
    METHODS setup.
    METHODS only_goods_receipts_count FOR TESTING.
    METHODS only_decided_lots_count FOR TESTING.
    METHODS row_for_plant_and_material FOR TESTING.
    METHODS month_of_the_decision FOR TESTING.
    METHODS lots_and_rejections FOR TESTING.
    METHODS defects_do_not_repeat_the_lot FOR TESTING.
    METHODS unit_counts_once FOR TESTING.
    METHODS same_unit_number_in_two_lots FOR TESTING.
    METHODS other_defects_do_not_count FOR TESTING.
    METHODS rate_is_rounded_half_up FOR TESTING.
    METHODS only_skipped_lots FOR TESTING.

    METHODS lot
      IMPORTING size     TYPE i DEFAULT 10
                decision TYPE {{P}}insp_lot-decision DEFAULT 'A'
                origin   TYPE {{P}}insp_lot-origin DEFAULT '01'
                plant    TYPE werks_d DEFAULT '1000'
                material TYPE matnr DEFAULT 'HOUSING'
                decided  TYPE d DEFAULT '20250303'.

    "! A defect in the latest lot.
    METHODS defect
      IMPORTING unit     TYPE i
                severity TYPE {{P}}defect-defect_class DEFAULT '2'.

    "! The one row, as lots, rejected lots, inspected units, defective units and rate. A row with a null value is missing.
    METHODS assert_figures
      IMPORTING expected TYPE string.

    METHODS assert_keys
      IMPORTING expected TYPE string_table.

    METHODS fill_double
      IMPORTING rows TYPE ANY TABLE.

ENDCLASS.


CLASS {{P}}rate_hidden_test IMPLEMENTATION.

  METHOD class_setup.
    environment = cl_cds_test_environment=>create( i_for_entity               = '{{P}}I_DEFECT_RATE'
                                                   i_select_base_dependencies = abap_true ).
  ENDMETHOD.

  METHOD class_teardown.
    environment->destroy( ).
  ENDMETHOD.

  METHOD setup.
    environment->clear_doubles( ).
  ENDMETHOD.

  METHOD only_goods_receipts_count.
    lot( ).
    lot( origin = '04' decision = 'R' ).
    defect( 1 ).

    assert_figures( `1 0 10 0 0.00` ).
  ENDMETHOD.

  METHOD only_decided_lots_count.
    lot( ).
    lot( decision = '' decided = '00000000' ).
    lot( decision = 'C' ).
    defect( 1 ).

    assert_figures( `1 0 10 0 0.00` ).
  ENDMETHOD.

  METHOD row_for_plant_and_material.
    lot( ).
    lot( plant = '2000' ).
    lot( material = 'SHAFT' ).

    assert_keys( VALUE #( ( `1000 HOUSING 202503 1` ) ( `1000 SHAFT 202503 1` ) ( `2000 HOUSING 202503 1` ) ) ).
  ENDMETHOD.

  METHOD month_of_the_decision.
    lot( decided = '20250301' ).
    lot( decided = '20250331' ).
    lot( decided = '20250401' ).
    lot( decided = '20260301' ).

    assert_keys( VALUE #( ( `1000 HOUSING 202503 2` ) ( `1000 HOUSING 202504 1` ) ( `1000 HOUSING 202603 1` ) ) ).
  ENDMETHOD.

  METHOD lots_and_rejections.
    lot( decision = 'R' ).
    lot( decision = 'R' ).
    lot( size = 0 ).

    assert_figures( `3 2 20 0 0.00` ).
  ENDMETHOD.

  METHOD defects_do_not_repeat_the_lot.
    lot( decision = 'R' ).
    defect( 1 ).
    defect( 2 ).
    defect( unit = 3 severity = '1' ).

    assert_figures( `1 1 10 3 30.00` ).
  ENDMETHOD.

  METHOD unit_counts_once.
    lot( ).
    defect( 4 ).
    defect( 4 ).
    defect( unit = 4 severity = '1' ).

    assert_figures( `1 0 10 1 10.00` ).
  ENDMETHOD.

  METHOD same_unit_number_in_two_lots.
    lot( size = 1 ).
    defect( 1 ).
    lot( size = 1 ).
    defect( 1 ).

    assert_figures( `2 0 2 2 100.00` ).
  ENDMETHOD.

  METHOD other_defects_do_not_count.
    lot( ).
    defect( unit = 1 severity = '3' ).
    defect( unit = 2 severity = '' ).

    assert_figures( `1 0 10 0 0.00` ).
  ENDMETHOD.

  METHOD rate_is_rounded_half_up.
    lot( size = 2 ).
    defect( 1 ).
    lot( size = 30 ).

    assert_figures( `2 0 32 1 3.13` ).
  ENDMETHOD.

  METHOD only_skipped_lots.
    lot( size = 0 ).

    assert_figures( `1 0 0 0 0.00` ).
  ENDMETHOD.

  METHOD lot.
    DATA lots TYPE STANDARD TABLE OF {{P}}insp_lot WITH EMPTY KEY.

    lot_no = lot_no + 1.
    lots = VALUE #( ( lot_no = lot_no plant = plant material = material origin = origin created_on = '20250227'
                      sample_size = size decision = decision decided_on = decided ) ).
    fill_double( lots ).
  ENDMETHOD.

  METHOD defect.
    DATA defects TYPE STANDARD TABLE OF {{P}}defect WITH EMPTY KEY.

    defect_no = defect_no + 1.
    defects = VALUE #( ( lot_no = lot_no defect_no = defect_no unit_no = unit defect_class = severity ) ).
    fill_double( defects ).
  ENDMETHOD.

  METHOD assert_figures.
    SELECT * FROM {{P}}i_defect_rate
      WHERE rejectedlots IS NOT NULL AND defectiveunits IS NOT NULL AND defectrate IS NOT NULL
      INTO TABLE @DATA(rows).
    cl_abap_unit_assert=>assert_equals(
      act = VALUE string_table( FOR row IN rows ( |{ row-lotcount } { row-rejectedlots } { row-inspectedunits } | &&
                                                  |{ row-defectiveunits } { row-defectrate }| ) )
      exp = VALUE string_table( ( expected ) ) ).
  ENDMETHOD.

  METHOD assert_keys.
    SELECT * FROM {{P}}i_defect_rate ORDER BY plant, material, decisionmonth INTO TABLE @DATA(rows).
    cl_abap_unit_assert=>assert_equals(
      act = VALUE string_table( FOR row IN rows ( |{ row-plant } { row-material } { row-decisionmonth } { row-lotcount }| ) )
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
