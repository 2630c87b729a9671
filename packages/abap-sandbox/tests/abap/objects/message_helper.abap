CLASS tests DEFINITION FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.
  PRIVATE SECTION.
    METHODS any_takes_a_text FOR TESTING.
    METHODS any_takes_an_exception FOR TESTING.
ENDCLASS.

CLASS tests IMPLEMENTATION.
  METHOD any_takes_a_text.
    cl_message_helper=>set_msg_vars_for_any( |{ repeat( val = `a` occ = 50 ) }rest| ).

    cl_abap_unit_assert=>assert_equals( act = sy-msgv2 exp = 'rest' ).
  ENDMETHOD.

  METHOD any_takes_an_exception.
    DATA(failure) = NEW cx_sy_zerodivide( ).

    cl_message_helper=>set_msg_vars_for_any( EXPORTING text = failure IMPORTING string = DATA(text) ).

    cl_abap_unit_assert=>assert_equals( act = text exp = failure->get_text( ) ).
    cl_abap_unit_assert=>assert_not_initial( sy-msgv1 ).
  ENDMETHOD.
ENDCLASS.
