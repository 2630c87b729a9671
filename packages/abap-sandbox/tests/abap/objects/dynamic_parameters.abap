CLASS lcl_target DEFINITION.
  PUBLIC SECTION.
    TYPES ty_code TYPE c LENGTH 5.
    TYPES ty_amount TYPE p LENGTH 8 DECIMALS 2.
    CLASS-METHODS take
      IMPORTING code    TYPE ty_code OPTIONAL
                amount  TYPE ty_amount OPTIONAL
                text    TYPE clike OPTIONAL
                texts   TYPE string_table OPTIONAL
                sibling TYPE REF TO lcl_target OPTIONAL
      RETURNING VALUE(result) TYPE ty_amount.
ENDCLASS.

CLASS lcl_target IMPLEMENTATION.
  METHOD take.
    result = amount.
  ENDMETHOD.
ENDCLASS.

CLASS ltc_parameters DEFINITION FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.
  PRIVATE SECTION.
    METHODS variables_need_the_type FOR TESTING.
    METHODS values_are_converted FOR TESTING.
    METHODS assert_refused IMPORTING name TYPE string value TYPE any.
ENDCLASS.

CLASS ltc_parameters IMPLEMENTATION.
  METHOD variables_need_the_type.
    DATA long_code TYPE c LENGTH 10.
    DATA fine_amount TYPE p LENGTH 8 DECIMALS 3.
    DATA numbers TYPE STANDARD TABLE OF i WITH EMPTY KEY.
    assert_refused( name = `CODE` value = long_code ).
    assert_refused( name = `AMOUNT` value = fine_amount ).
    assert_refused( name = `TEXT` value = fine_amount ).
    assert_refused( name = `TEXTS` value = numbers ).
    assert_refused( name = `SIBLING` value = me ).
  ENDMETHOD.

  METHOD values_are_converted.
    DATA result TYPE i.
    CALL METHOD lcl_target=>('TAKE')
      EXPORTING
        code    = 'A'
        amount  = 1 + 2
        text    = sy-datum
        sibling = NEW lcl_target( )
      RECEIVING
        result  = result.
    cl_abap_unit_assert=>assert_equals( act = result exp = 3 ).
  ENDMETHOD.

  METHOD assert_refused.
    DATA(parameters) = VALUE abap_parmbind_tab( ( name = name value = REF #( value ) ) ).
    TRY.
        CALL METHOD lcl_target=>('TAKE') PARAMETER-TABLE parameters.
        cl_abap_unit_assert=>fail( name ).
      CATCH cx_sy_dyn_call_illegal_type ##NO_HANDLER.
    ENDTRY.
  ENDMETHOD.
ENDCLASS.
