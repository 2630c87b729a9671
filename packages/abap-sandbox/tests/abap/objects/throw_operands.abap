CLASS lcx_too_long DEFINITION INHERITING FROM cx_no_check.
  PUBLIC SECTION.
    DATA detail TYPE string READ-ONLY.
    METHODS constructor IMPORTING detail TYPE string code TYPE n.
ENDCLASS.

CLASS lcx_too_long IMPLEMENTATION.
  METHOD constructor.
    super->constructor( ).
    me->detail = |{ code+1(2) }: { detail }|.
  ENDMETHOD.
ENDCLASS.

CLASS ltc_throw DEFINITION FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.
  PRIVATE SECTION.
    METHODS takes_expressions FOR TESTING.
ENDCLASS.

CLASS ltc_throw IMPLEMENTATION.
  METHOD takes_expressions.
    DATA(word) = `myTodo`.
    TRY.
        word = COND #( WHEN strlen( word ) < 3 THEN word
                       ELSE THROW lcx_too_long( detail = CONV #( |{ strlen( word ) }| ) code = '042' ) ).
      CATCH lcx_too_long INTO DATA(error).
        word = error->detail.
    ENDTRY.
    cl_abap_unit_assert=>assert_equals( act = word exp = `42: 6` ).
  ENDMETHOD.
ENDCLASS.
