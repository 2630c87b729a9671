CLASS zcl_stock_test DEFINITION PUBLIC FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.
  PRIVATE SECTION.
    METHODS messages_are_in_t100 FOR TESTING.
    METHODS group_globals FOR TESTING.
    METHODS message_raising FOR TESTING.
    METHODS error_message FOR TESTING.
    METHODS class_based FOR TESTING.
    METHODS wrong_calls FOR TESTING.
    METHODS parameter_table FOR TESTING.
    METHODS message_forms FOR TESTING.
    METHODS exceptions_with_message FOR TESTING.
    METHODS placeholders_from_attributes FOR TESTING.
    METHODS sent_error FOR TESTING.
ENDCLASS.

CLASS zcl_stock_test IMPLEMENTATION.
  METHOD messages_are_in_t100.
    SELECT SINGLE text FROM t100 WHERE sprsl = 'E' AND arbgb = 'ZSTOCK' AND msgnr = '001' INTO @DATA(text).
    cl_abap_unit_assert=>assert_char_cp( act = text exp = '*&*' ).
  ENDMETHOD.

  METHOD group_globals.
    DATA: before TYPE i, share TYPE p LENGTH 4 DECIMALS 1.
    CALL FUNCTION 'Z_STOCK_ADD' IMPORTING stock = before.
    CALL FUNCTION 'Z_STOCK_ADD' EXPORTING quantity = 5 - before.
    CALL FUNCTION 'Z_STOCK_SHARE' EXPORTING parts = 2 CHANGING share = share.
    cl_abap_unit_assert=>assert_equals( act = share exp = '2.5' ).
  ENDMETHOD.

  METHOD message_raising.
    DATA log TYPE STANDARD TABLE OF symsg WITH EMPTY KEY.
    DATA stock TYPE i VALUE 77.
    CALL FUNCTION 'Z_STOCK_ADD'
      EXPORTING  quantity = -3
                 note     = 'Nails'
      IMPORTING  stock    = stock
      TABLES     log      = log
      EXCEPTIONS too_many = 1
                 OTHERS   = 2.
    cl_abap_unit_assert=>assert_subrc( exp = 2 ).
    MESSAGE ID sy-msgid TYPE sy-msgty NUMBER sy-msgno WITH sy-msgv1 sy-msgv2 INTO DATA(text).
    cl_abap_unit_assert=>assert_equals( act = |{ text }, { stock }, { log[ 1 ]-msgv1 }|
                                        exp = `Nails: 3- is negative, 77, Nails` ).
  ENDMETHOD.

  METHOD error_message.
    CALL FUNCTION 'Z_STOCK_ADD' EXPORTING quantity = 101 EXCEPTIONS error_message = 7.
    cl_abap_unit_assert=>assert_equals( act = |{ sy-subrc } { sy-msgty }{ sy-msgno }| exp = `7 E002` ).
  ENDMETHOD.

  METHOD class_based.
    DATA share TYPE i.
    CALL FUNCTION 'Z_STOCK_ADD'.
    TRY.
        CALL FUNCTION 'Z_STOCK_SHARE' EXPORTING parts = 0 CHANGING share = share.
        cl_abap_unit_assert=>fail( ).
      CATCH cx_sy_zerodivide.
    ENDTRY.
  ENDMETHOD.

  METHOD wrong_calls.
    DATA note TYPE c LENGTH 5.
    DATA caught TYPE string.
    DO 4 TIMES.
      TRY.
          CASE sy-index.
            WHEN 1.
              CALL FUNCTION 'Z_STOCK_REMOVE'.
            WHEN 2.
              CALL FUNCTION 'Z_STOCK_ADD' EXPORTING note = note.
            WHEN 3.
              CALL FUNCTION 'Z_STOCK_ADD' EXPORTING amount = 1.
            WHEN 4.
              CALL FUNCTION 'Z_STOCK_SHARE' EXPORTING parts = 1.
          ENDCASE.
        CATCH cx_sy_dyn_call_error INTO DATA(error).
          caught = caught && substring_after( val = cl_abap_classdescr=>get_class_name( error ) sub = `CALL` ).
      ENDTRY.
    ENDDO.
    cl_abap_unit_assert=>assert_equals( act = caught exp = `_ILLEGAL_FUNC_ILLEGAL_TYPE_PARAM_NOT_FOUND_PARAM_MISSING` ).
  ENDMETHOD.

  METHOD parameter_table.
    DATA(name) = `Z_STOCK_ADD`.
    DATA(parameters) = VALUE abap_func_parmbind_tab( ( name = 'QUANTITY' kind = abap_func_exporting value = NEW i( -1 ) ) ).
    DATA(exceptions) = VALUE abap_func_excpbind_tab( ( name = 'NEGATIVE' value = 3 ) ).
    CALL FUNCTION name PARAMETER-TABLE parameters EXCEPTION-TABLE exceptions.
    cl_abap_unit_assert=>assert_subrc( exp = 3 ).
  ENDMETHOD.

  METHOD message_forms.
    MESSAGE i003(zstock) WITH 'A' `B` INTO DATA(plain).
    MESSAGE i002(zstock) INTO DATA(ampersand).
    MESSAGE w999(zstock) WITH 'A' INTO DATA(missing).
    MESSAGE 'Saved' TYPE 'S' DISPLAY LIKE 'E'.
    cl_abap_unit_assert=>assert_equals( act = |{ plain }; { ampersand }; { missing }; { sy-msgid }{ sy-msgv1 }|
                                        exp = `From A to B; Stock & more; W:ZSTOCK:999 A; 00Saved` ).
  ENDMETHOD.

  METHOD placeholders_from_attributes.
    TRY.
        RAISE EXCEPTION TYPE zcx_transfer MESSAGE e003(zstock) EXPORTING previous = NEW zcx_stock( ) target = 'B' source = 'A'.
      CATCH zcx_transfer INTO DATA(error).
    ENDTRY.
    cl_abap_unit_assert=>assert_equals( act = error->get_text( ) exp = `From B to A` ).

    error->if_t100_message~t100key-attr1 = 'ROUTE-VIA'.
    error->if_t100_message~t100key-attr2 = 'ROUTE-NONE'.
    cl_abap_unit_assert=>assert_equals( act = error->get_text( ) exp = `From C to &ROUTE-NONE&` ).
  ENDMETHOD.

  METHOD exceptions_with_message.
    TRY.
        RAISE EXCEPTION TYPE zcx_stock MESSAGE w003(zstock) WITH 1 2.
      CATCH zcx_stock INTO DATA(first).
        MESSAGE first.
    ENDTRY.
    TRY.
        RAISE EXCEPTION TYPE zcx_stock USING MESSAGE EXPORTING previous = first.
      CATCH zcx_stock INTO DATA(second).
    ENDTRY.
    cl_abap_unit_assert=>assert_equals( act = |{ first->if_t100_dyn_msg~msgty } { second->get_text( ) }|
                                        exp = `W From 1 to 2` ).
    cl_message_helper=>set_msg_vars_for_clike( second->get_text( ) ).
    cl_abap_unit_assert=>assert_equals( act = sy-msgv1 exp = 'From 1 to 2' ).

    DATA line TYPE bapiret2.
    cl_message_helper=>set_msg_vars_for_if_t100_msg( first ).
    CALL FUNCTION 'BALW_BAPIRETURN_GET2'
      EXPORTING type = 'E' cl = sy-msgid number = sy-msgno par1 = sy-msgv1 par2 = sy-msgv2 row = 4
      IMPORTING return = line.
    cl_abap_unit_assert=>assert_equals( act = |{ line-type }{ line-number } { line-row } { line-message }|
                                        exp = `E003 4 From 1 to 2` ).
  ENDMETHOD.

  METHOD sent_error.
    MESSAGE e002(zstock). " test_fail: MESSAGE_TYPE_E: Stock & more
  ENDMETHOD.
ENDCLASS.
