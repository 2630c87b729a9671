CLASS {{P}}progress_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.

  PRIVATE SECTION.
    CLASS-DATA environment TYPE REF TO if_cds_test_environment.
    DATA counter TYPE i.

    CLASS-METHODS class_setup.
    CLASS-METHODS class_teardown.
    METHODS setup.
    METHODS item_without_any_history FOR TESTING.
    METHODS items_are_kept_apart FOR TESTING.
    METHODS equal_lines_each_count_once FOR TESTING.
    METHODS reversals_and_returns FOR TESTING.
    METHODS other_movements_do_not_count FOR TESTING.
    METHODS only_receipts_are_converted FOR TESTING.
    METHODS balance_is_rounded_once FOR TESTING.
    METHODS differences_use_rounded_value FOR TESTING.
    METHODS credit_memos_and_parked FOR TESTING.
    METHODS price_corrections_do_not_count FOR TESTING.
    METHODS overdelivery FOR TESTING.
    METHODS completely_delivered FOR TESTING.
    METHODS item_that_needs_no_receipt FOR TESTING.
    METHODS deleted_item_awaits_invoice FOR TESTING.
    METHODS deleted_service_was_invoiced FOR TESTING.
    METHODS settled_deleted_items_go FOR TESTING.

    METHODS order
      IMPORTING number        TYPE ebeln DEFAULT 'A'
                item          TYPE ebelp DEFAULT '00010'
                order_units   TYPE i DEFAULT 1
                base_units    TYPE i DEFAULT 1
                needs_receipt TYPE xfeld DEFAULT 'X'
                complete      TYPE xfeld OPTIONAL
                deleted       TYPE xfeld OPTIONAL.

    METHODS schedule
      IMPORTING quantity TYPE menge_d
                number   TYPE ebeln DEFAULT 'A'
                item     TYPE ebelp DEFAULT '00010'.

    METHODS move
      IMPORTING quantity TYPE menge_d
                kind     TYPE bwart DEFAULT '101'
                number   TYPE ebeln DEFAULT 'A'
                item     TYPE ebelp DEFAULT '00010'.

    METHODS invoice
      IMPORTING quantity   TYPE menge_d
                credit     TYPE xfeld OPTIONAL
                price_only TYPE xfeld OPTIONAL
                status     TYPE {{P}}inv_head-status DEFAULT 'P'
                number     TYPE ebeln DEFAULT 'A'
                item       TYPE ebelp DEFAULT '00010'.

    "! Ordered, received, invoiced, to deliver and to invoice; a semicolon ends a row. A row with a null value is missing.
    METHODS assert_rows
      IMPORTING expected TYPE string.

    METHODS fill_double
      IMPORTING rows TYPE ANY TABLE.

ENDCLASS.


CLASS {{P}}progress_hidden_test IMPLEMENTATION.

  METHOD class_setup.
    environment = cl_cds_test_environment=>create( i_for_entity               = '{{P}}I_PO_PROGRESS'
                                                   i_select_base_dependencies = abap_true ).
  ENDMETHOD.

  METHOD class_teardown.
    environment->destroy( ).
  ENDMETHOD.

  METHOD setup.
    environment->clear_doubles( ).
  ENDMETHOD.

  METHOD item_without_any_history.
    order( ).

    assert_rows( `0 0 0 0 0;` ).
    SELECT SINGLE purchaseorder, purchaseorderitem, orderunit FROM {{P}}i_po_progress INTO @DATA(row).
    cl_abap_unit_assert=>assert_equals( act = |{ row-purchaseorder } { row-purchaseorderitem } { row-orderunit }| exp = `A 00010 KAR` ).
  ENDMETHOD.

  METHOD items_are_kept_apart.
    order( ).
    order( item = '00020' ).
    order( number = 'B' ).
    schedule( 10 ).
    schedule( quantity = 20 item = '00020' ).
    schedule( quantity = 30 number = 'B' ).
    move( quantity = 5 item = '00020' ).
    invoice( quantity = 7 number = 'B' ).

    assert_rows( `10 0 0 10 0;20 5 0 15 5;30 0 7 30 -7;` ).
  ENDMETHOD.

  METHOD equal_lines_each_count_once.
    order( ).
    schedule( 50 ).
    schedule( 50 ).
    move( 10 ).
    move( 10 ).
    move( 10 ).
    invoice( 4 ).
    invoice( 4 ).

    assert_rows( `100 30 8 70 22;` ).
  ENDMETHOD.

  METHOD reversals_and_returns.
    order( ).
    schedule( 100 ).
    move( 100 ).
    move( quantity = 20 kind = '102' ).
    move( quantity = 7 kind = '122' ).
    move( quantity = 2 kind = '123' ).

    assert_rows( `100 75 0 25 75;` ).
  ENDMETHOD.

  METHOD other_movements_do_not_count.
    order( ).
    schedule( 10 ).
    move( quantity = 6 kind = '103' ).
    move( quantity = 1 kind = '124' ).

    assert_rows( `10 0 0 10 0;` ).
  ENDMETHOD.

  METHOD only_receipts_are_converted.
    order( order_units = 2 base_units = 25 ).
    schedule( 10 ).
    move( 50 ).
    invoice( 3 ).

    assert_rows( `10 4 3 6 1;` ).
  ENDMETHOD.

  METHOD balance_is_rounded_once.
    order( base_units = 3 ).
    schedule( 1 ).
    move( 1 ).
    move( 1 ).

    assert_rows( `1 0.667 0 0.333 0.667;` ).
  ENDMETHOD.

  METHOD differences_use_rounded_value.
    order( base_units = 16 ).
    schedule( 1 ).
    move( 1 ).
    invoice( 1 ).

    assert_rows( `1 0.063 1 0.937 -0.937;` ).
  ENDMETHOD.

  METHOD credit_memos_and_parked.
    order( ).
    invoice( 10 ).
    invoice( quantity = 3 credit = 'X' ).
    invoice( quantity = 100 status = 'A' ).
    invoice( quantity = 40 status = 'D' credit = 'X' ).

    assert_rows( `0 0 7 0 -7;` ).
  ENDMETHOD.

  METHOD price_corrections_do_not_count.
    order( ).
    schedule( 10 ).
    invoice( quantity = 10 price_only = 'X' ).
    invoice( quantity = 4 price_only = 'X' credit = 'X' ).

    assert_rows( `10 0 0 10 0;` ).
  ENDMETHOD.

  METHOD overdelivery.
    order( ).
    schedule( 10 ).
    move( 11 ).

    assert_rows( `10 11 0 0 11;` ).
  ENDMETHOD.

  METHOD completely_delivered.
    order( complete = 'X' ).
    schedule( 10 ).
    move( 8 ).
    invoice( 8 ).

    assert_rows( `10 8 8 0 0;` ).
  ENDMETHOD.

  METHOD item_that_needs_no_receipt.
    order( needs_receipt = '' ).
    schedule( 16 ).
    invoice( 6 ).

    assert_rows( `16 0 6 0 10;` ).
  ENDMETHOD.

  METHOD deleted_item_awaits_invoice.
    order( deleted = 'X' ).
    schedule( 10 ).
    move( 4 ).

    assert_rows( `0 4 0 0 4;` ).
  ENDMETHOD.

  METHOD deleted_service_was_invoiced.
    order( deleted = 'X' needs_receipt = '' ).
    schedule( 10 ).
    invoice( 4 ).

    assert_rows( `0 0 4 0 -4;` ).
  ENDMETHOD.

  METHOD settled_deleted_items_go.
    order( deleted = 'X' base_units = 3 ).
    move( 2 ).
    invoice( '0.667' ).
    order( deleted = 'X' item = '00020' ).
    schedule( quantity = 5 item = '00020' ).
    order( deleted = 'X' item = '00030' ).
    move( quantity = 5 item = '00030' ).
    move( quantity = 5 item = '00030' kind = '102' ).
    order( number = 'B' ).

    assert_rows( `0 0 0 0 0;` ).
  ENDMETHOD.

  METHOD order.
    DATA items TYPE STANDARD TABLE OF {{P}}po_item WITH EMPTY KEY.

    items = VALUE #( ( order_no = number item_no = item order_unit = 'KAR' base_unit = 'ST'
                       order_units = order_units base_units = base_units
                       needs_receipt = needs_receipt is_complete = complete is_deleted = deleted ) ).
    fill_double( items ).
  ENDMETHOD.

  METHOD schedule.
    DATA schedule_lines TYPE STANDARD TABLE OF {{P}}po_sched WITH EMPTY KEY.

    counter += 1.
    schedule_lines = VALUE #( ( order_no = number item_no = item line_no = counter quantity = quantity ) ).
    fill_double( schedule_lines ).
  ENDMETHOD.

  METHOD move.
    DATA movements TYPE STANDARD TABLE OF {{P}}po_move WITH EMPTY KEY.

    counter += 1.
    movements = VALUE #( ( move_no = counter order_no = number item_no = item movement_type = kind quantity = quantity ) ).
    fill_double( movements ).
  ENDMETHOD.

  METHOD invoice.
    DATA headers TYPE STANDARD TABLE OF {{P}}inv_head WITH EMPTY KEY.
    DATA items TYPE STANDARD TABLE OF {{P}}inv_item WITH EMPTY KEY.

    " Two documents in a row share a year, and each number comes again in the next year.
    counter += 1.
    DATA(invoice_no) = CONV belnr_d( |510560000{ counter MOD 2 }| ).
    DATA(fiscal_year) = CONV gjahr( 2020 + counter DIV 2 ).
    headers = VALUE #( ( invoice_no = invoice_no fiscal_year = fiscal_year status = status is_credit_memo = credit ) ).
    items = VALUE #( ( invoice_no = invoice_no fiscal_year = fiscal_year line_no = 1 order_no = number item_no = item
                       is_price_only = price_only quantity = quantity ) ).
    fill_double( headers ).
    fill_double( items ).
  ENDMETHOD.

  METHOD assert_rows.
    DATA actual TYPE string.

    SELECT * FROM {{P}}i_po_progress
      WHERE orderedquantity IS NOT NULL AND receivedquantity IS NOT NULL AND invoicedquantity IS NOT NULL
        AND quantitytodeliver IS NOT NULL AND quantitytoinvoice IS NOT NULL
      ORDER BY purchaseorder, purchaseorderitem
      INTO TABLE @DATA(rows).
    LOOP AT rows INTO DATA(row).
      actual &&= |{ row-orderedquantity } { row-receivedquantity } { row-invoicedquantity } | &&
                 |{ row-quantitytodeliver } { row-quantitytoinvoice };|.
    ENDLOOP.
    cl_abap_unit_assert=>assert_equals( act = replace( val = actual sub = `.000` with = `` occ = 0 ) exp = expected ).
  ENDMETHOD.

  METHOD fill_double.
    TRY.
        environment->insert_test_data( rows ).
      CATCH cx_cds_failure ##NO_HANDLER.
        " A view that does not read this table has no double for it, and fails only the tests that need it.
    ENDTRY.
  ENDMETHOD.

ENDCLASS.
