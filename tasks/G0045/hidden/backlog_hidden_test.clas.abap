CLASS {{P}}backlog_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.

  PRIVATE SECTION.
    CLASS-DATA environment TYPE REF TO if_cds_test_environment.
    CONSTANTS key_date TYPE d VALUE '20250610'.
    DATA counter TYPE i.

    CLASS-METHODS class_setup.
    CLASS-METHODS class_teardown.
    METHODS setup.
    METHODS only_items_to_be_delivered FOR TESTING.
    METHODS request_does_not_matter FOR TESTING.
    METHODS key_date_is_not_yet_due FOR TESTING.
    METHODS all_is_in_the_base_unit FOR TESTING.
    METHODS issues_up_to_the_key_date FOR TESTING.
    METHODS delivery_note_is_no_issue FOR TESTING.
    METHODS reversal_is_taken_off FOR TESTING.
    METHODS nothing_shipped_is_not_null FOR TESTING.
    METHODS items_are_kept_apart FOR TESTING.
    METHODS complete_item_has_no_row FOR TESTING.
    METHODS tolerance_must_be_exceeded FOR TESTING.

    METHODS confirmed
      IMPORTING order     TYPE vbeln_va DEFAULT 'PLAIN'
                item      TYPE posnr DEFAULT 10
                date      TYPE d DEFAULT '20250601'
                quantity  TYPE menge_d DEFAULT 100
                requested TYPE menge_d OPTIONAL.

    "! A delivery note, and a goods movement for it unless the direction is empty.
    METHODS shipped
      IMPORTING order     TYPE vbeln_va DEFAULT 'PLAIN'
                item      TYPE posnr DEFAULT 10
                date      TYPE d DEFAULT '20250602'
                quantity  TYPE menge_d
                direction TYPE shkzg DEFAULT 'H'.

    "! Each row as its order and its due, shipped and backlog quantities.
    METHODS assert_backlog
      IMPORTING expected TYPE string.

    METHODS fill_double
      IMPORTING rows TYPE ANY TABLE.

ENDCLASS.


CLASS {{P}}backlog_hidden_test IMPLEMENTATION.

  METHOD class_setup.
    environment = cl_cds_test_environment=>create( i_for_entity               = '{{P}}C_BACKLOG'
                                                   i_select_base_dependencies = abap_true ).
  ENDMETHOD.

  METHOD class_teardown.
    environment->destroy( ).
  ENDMETHOD.

  METHOD setup.
    DATA items TYPE STANDARD TABLE OF {{P}}ord_item WITH EMPTY KEY.

    items = VALUE #( matnr = 'FILTER' meins = 'ST' posnr = 10 werks = '1000' pstyv = 'TAN'
                     vrkme = 'KAR' umvkz = 12
                     ( vbeln = 'BOXES' )
                     vrkme = 'ST' umvkz = 1
                     ( vbeln = 'PLAIN' )
                     ( vbeln = 'LENIENT' untto = '2.5' )
                     ( vbeln = 'REJECTED' abgru = '01' )
                     posnr = 20
                     ( vbeln = 'PLAIN' )
                     posnr = 10 pstyv = 'TAS'
                     ( vbeln = 'THIRD' )
                     pstyv = 'TAN' werks = '2000'
                     ( vbeln = 'ELSEWHERE' ) ).
    environment->clear_doubles( ).
    fill_double( items ).
  ENDMETHOD.

  METHOD only_items_to_be_delivered.
    confirmed( ).
    confirmed( order = 'REJECTED' ).
    confirmed( order = 'THIRD' ).
    confirmed( order = 'ELSEWHERE' ).

    assert_backlog( `PLAIN 100.000 0.000 100.000` ).
  ENDMETHOD.

  METHOD request_does_not_matter.
    confirmed( quantity = 40 requested = 100 ).
    confirmed( quantity = 25 ).

    assert_backlog( `PLAIN 65.000 0.000 65.000` ).
  ENDMETHOD.

  METHOD key_date_is_not_yet_due.
    confirmed( date = '20250609' quantity = 1 ).
    confirmed( date = key_date ).

    assert_backlog( `PLAIN 1.000 0.000 1.000` ).
  ENDMETHOD.

  METHOD all_is_in_the_base_unit.
    confirmed( order = 'BOXES' quantity = '2.5' ).
    shipped( order = 'BOXES' quantity = 12 ).

    SELECT SINGLE * FROM {{P}}c_backlog( p_plant = '1000', p_keydate = @key_date ) INTO @DATA(row).
    cl_abap_unit_assert=>assert_equals( act = |{ row-salesorderitem } { row-material } { row-baseunit }| exp = `000010 FILTER ST` ).
    assert_backlog( `BOXES 30.000 12.000 18.000` ).
  ENDMETHOD.

  METHOD issues_up_to_the_key_date.
    confirmed( ).
    shipped( date = '20190102' quantity = 1 ).
    shipped( date = key_date quantity = 2 ).
    shipped( date = '20250611' quantity = 4 ).

    assert_backlog( `PLAIN 100.000 3.000 97.000` ).
  ENDMETHOD.

  METHOD delivery_note_is_no_issue.
    confirmed( ).
    shipped( quantity = 100 direction = '' ).

    assert_backlog( `PLAIN 100.000 0.000 100.000` ).
  ENDMETHOD.

  METHOD reversal_is_taken_off.
    confirmed( ).
    shipped( quantity = 100 ).
    shipped( quantity = 30 direction = 'S' ).

    assert_backlog( `PLAIN 100.000 70.000 30.000` ).
  ENDMETHOD.

  METHOD nothing_shipped_is_not_null.
    confirmed( ).

    SELECT COUNT(*) FROM {{P}}c_backlog( p_plant = '1000', p_keydate = @key_date ) WHERE shippedquantity = 0 INTO @DATA(found).
    cl_abap_unit_assert=>assert_equals( act = found exp = 1 ).
  ENDMETHOD.

  METHOD items_are_kept_apart.
    confirmed( ).
    confirmed( item = 20 quantity = 50 ).
    shipped( quantity = 130 ).
    shipped( item = 20 quantity = 10 ).

    assert_backlog( `PLAIN 50.000 10.000 40.000` ).
  ENDMETHOD.

  METHOD complete_item_has_no_row.
    confirmed( ).
    shipped( quantity = 100 ).
    confirmed( order = 'LENIENT' ).

    assert_backlog( `LENIENT 100.000 0.000 100.000` ).
  ENDMETHOD.

  METHOD tolerance_must_be_exceeded.
    confirmed( order = 'LENIENT' quantity = 200 ).
    confirmed( order = 'LENIENT' date = '20250701' ).
    shipped( order = 'LENIENT' quantity = '194.999' ).
    assert_backlog( `LENIENT 200.000 194.999 5.001` ).

    shipped( order = 'LENIENT' quantity = '0.001' ).
    assert_backlog( `` ).
  ENDMETHOD.

  METHOD confirmed.
    DATA schedule TYPE STANDARD TABLE OF {{P}}ord_schd WITH EMPTY KEY.

    counter += 1.
    schedule = VALUE #( ( vbeln = order posnr = item etenr = counter edatu = date wmeng = requested bmeng = quantity
                          vrkme = COND #( WHEN order = 'BOXES' THEN 'KAR' ELSE 'ST' ) ) ).
    fill_double( schedule ).
  ENDMETHOD.

  METHOD shipped.
    DATA deliveries TYPE STANDARD TABLE OF {{P}}dlv_item WITH EMPTY KEY.
    DATA movements TYPE STANDARD TABLE OF {{P}}gds_move WITH EMPTY KEY.

    counter += 1.
    deliveries = VALUE #( ( delivery = |{ counter }| vgbel = order vgpos = item erdat = date lgmng = quantity meins = 'ST' ) ).
    fill_double( deliveries ).
    IF direction IS NOT INITIAL.
      movements = VALUE #( ( mblnr = |{ counter }| delivery = |{ counter }| budat = date shkzg = direction menge = quantity meins = 'ST' ) ).
      fill_double( movements ).
    ENDIF.
  ENDMETHOD.

  METHOD assert_backlog.
    SELECT * FROM {{P}}c_backlog( p_plant = '1000', p_keydate = @key_date ) INTO TABLE @DATA(rows).
    DATA(texts) = VALUE string_table(
      FOR row IN rows ( |{ row-salesorder } { row-duequantity } { row-shippedquantity } { row-backlogquantity }| ) ).
    cl_abap_unit_assert=>assert_equals( act = concat_lines_of( table = texts sep = `, ` ) exp = expected ).
  ENDMETHOD.

  METHOD fill_double.
    TRY.
        environment->insert_test_data( rows ).
      CATCH cx_cds_failure ##NO_HANDLER.
        " A view that does not read this table has no double for it, and fails only the tests that need it.
    ENDTRY.
  ENDMETHOD.

ENDCLASS.
