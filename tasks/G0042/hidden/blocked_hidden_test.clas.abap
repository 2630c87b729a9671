CLASS {{P}}blocked_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.

  PRIVATE SECTION.
    CLASS-DATA environment TYPE REF TO if_cds_test_environment.
    DATA line_count TYPE i.

    CLASS-METHODS class_setup.
    CLASS-METHODS class_teardown.
    METHODS setup.
    METHODS same_block_once FOR TESTING.
    METHODS row_for_each_block_and_item FOR TESTING.
    METHODS free_lines_give_no_row FOR TESTING.
    METHODS delivered_lines_give_no_row FOR TESTING.
    METHODS rejected_item_gives_no_row FOR TESTING.
    METHODS customer_must_exist FOR TESTING.
    METHODS customer_and_material FOR TESTING.
    METHODS german_name_stands_in FOR TESTING.
    METHODS no_other_language_stands_in FOR TESTING.
    METHODS path_to_the_customer FOR TESTING.
    METHODS path_to_all_schedule_lines FOR TESTING.

    METHODS line
      IMPORTING order     TYPE vbeln_va DEFAULT 'A'
                item      TYPE posnr DEFAULT 1
                block     TYPE {{P}}so_sched-lifsp DEFAULT '01'
                delivered TYPE xfeld OPTIONAL.

    "! Each row as its order, the last digit of its item, and its block.
    METHODS assert_rows
      IMPORTING expected TYPE string.

    METHODS fill_double
      IMPORTING rows TYPE ANY TABLE.

ENDCLASS.


CLASS {{P}}blocked_hidden_test IMPLEMENTATION.

  METHOD class_setup.
    environment = cl_cds_test_environment=>create( i_for_entity               = '{{P}}I_BLOCKED_ITEM'
                                                   i_select_base_dependencies = abap_true
                                                   test_associations          = abap_true ).
  ENDMETHOD.

  METHOD class_teardown.
    environment->destroy( ).
  ENDMETHOD.

  METHOD setup.
    DATA headers TYPE STANDARD TABLE OF {{P}}so_head WITH EMPTY KEY.
    DATA items TYPE STANDARD TABLE OF {{P}}so_item WITH EMPTY KEY.
    DATA customers TYPE STANDARD TABLE OF {{P}}customer WITH EMPTY KEY.
    DATA sales_data TYPE STANDARD TABLE OF {{P}}cust_sls WITH EMPTY KEY.
    DATA names TYPE STANDARD TABLE OF {{P}}mat_text WITH EMPTY KEY.

    headers = VALUE #( ( vbeln = 'A' kunnr = 'ALPIN' ) ( vbeln = 'B' kunnr = 'BERG' ) ( vbeln = 'C' kunnr = 'GONE' ) ).
    items = VALUE #( ( vbeln = 'A' posnr = 1 matnr = 'DRIVE' ) ( vbeln = 'A' posnr = 2 matnr = 'ROPE' )
                     ( vbeln = 'A' posnr = 3 matnr = 'DRIVE' abgru = '03' ) ( vbeln = 'B' posnr = 1 matnr = 'CABIN' )
                     ( vbeln = 'C' posnr = 1 matnr = 'DRIVE' ) ).
    customers = VALUE #( ( kunnr = 'ALPIN' name1 = 'Alpin Lifte' ) ( kunnr = 'BERG' ) ).
    sales_data = VALUE #( ( kunnr = 'ALPIN' vkorg = '1000' ) ( kunnr = 'ALPIN' vkorg = '2000' ) ).
    names = VALUE #( ( matnr = 'DRIVE' spras = sy-langu maktx = 'Drive' ) ( matnr = 'ROPE' spras = 'D' maktx = 'Seil' )
                     ( matnr = 'CABIN' spras = COND #( WHEN sy-langu = 'F' THEN 'I' ELSE 'F' ) maktx = 'Cabine' ) ).
    IF sy-langu <> 'D'.
      INSERT VALUE #( matnr = 'DRIVE' spras = 'D' maktx = 'Antrieb' ) INTO TABLE names.
    ENDIF.
    environment->clear_doubles( ).
    fill_double( headers ).
    fill_double( items ).
    fill_double( customers ).
    fill_double( sales_data ).
    fill_double( names ).
  ENDMETHOD.

  METHOD same_block_once.
    line( ).
    line( ).

    assert_rows( `A1:01` ).
  ENDMETHOD.

  METHOD row_for_each_block_and_item.
    line( ).
    line( block = '02' ).
    line( item = 2 ).

    assert_rows( `A1:01 A1:02 A2:01` ).
  ENDMETHOD.

  METHOD free_lines_give_no_row.
    line( ).
    line( block = '' ).
    line( item = 2 block = '' ).

    assert_rows( `A1:01` ).
  ENDMETHOD.

  METHOD delivered_lines_give_no_row.
    line( delivered = 'X' ).
    line( ).
    line( block = '02' delivered = 'X' ).

    assert_rows( `A1:01` ).
  ENDMETHOD.

  METHOD rejected_item_gives_no_row.
    line( ).
    line( item = 3 ).

    assert_rows( `A1:01` ).
  ENDMETHOD.

  METHOD customer_must_exist.
    line( order = 'B' ).
    line( order = 'C' ).

    assert_rows( `B1:01` ).
  ENDMETHOD.

  METHOD customer_and_material.
    line( ).

    SELECT SINGLE * FROM {{P}}i_blocked_item INTO @DATA(row).
    cl_abap_unit_assert=>assert_equals( act = |{ row-customer }/{ row-customername }/{ row-material }/{ row-materialname }|
                                        exp = `ALPIN/Alpin Lifte/DRIVE/Drive` ).
  ENDMETHOD.

  METHOD german_name_stands_in.
    line( item = 2 ).

    SELECT SINGLE materialname FROM {{P}}i_blocked_item INTO @DATA(name).
    cl_abap_unit_assert=>assert_equals( act = name exp = 'Seil' ).
  ENDMETHOD.

  METHOD no_other_language_stands_in.
    line( order = 'B' ).

    SELECT SINGLE * FROM {{P}}i_blocked_item INTO @DATA(row).
    cl_abap_unit_assert=>assert_equals( act = |{ row-material }/{ row-materialname }| exp = `CABIN/` ).
  ENDMETHOD.

  METHOD path_to_the_customer.
    line( ).

    SELECT \_customer-customername AS name FROM {{P}}i_blocked_item INTO TABLE @DATA(rows).
    cl_abap_unit_assert=>assert_equals( act = VALUE string_table( FOR row IN rows ( |{ row-name }| ) )
                                        exp = VALUE string_table( ( `Alpin Lifte` ) ) ).
  ENDMETHOD.

  METHOD path_to_all_schedule_lines.
    line( ).
    line( block = '' ).
    line( block = '02' delivered = 'X' ).
    line( item = 2 block = '' ).
    line( order = 'B' block = '' ).

    SELECT \_scheduleline-scheduleline AS line FROM {{P}}i_blocked_item INTO TABLE @DATA(rows).
    SORT rows BY line.
    cl_abap_unit_assert=>assert_equals( act = VALUE string_table( FOR row IN rows ( |{ row-line }| ) )
                                        exp = VALUE string_table( ( `0001` ) ( `0002` ) ( `0003` ) ) ).
  ENDMETHOD.

  METHOD line.
    DATA schedule TYPE STANDARD TABLE OF {{P}}so_sched WITH EMPTY KEY.

    line_count += 1.
    schedule = VALUE #( ( vbeln = order posnr = item etenr = line_count lifsp = block is_delivered = delivered ) ).
    fill_double( schedule ).
  ENDMETHOD.

  METHOD assert_rows.
    SELECT * FROM {{P}}i_blocked_item ORDER BY salesorder, salesorderitem, deliveryblock INTO TABLE @DATA(rows).
    DATA(texts) = VALUE string_table( FOR row IN rows ( |{ row-salesorder }{ row-salesorderitem+5 }:{ row-deliveryblock }| ) ).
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
