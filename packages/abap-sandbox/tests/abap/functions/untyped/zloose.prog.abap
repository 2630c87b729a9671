REPORT zloose.

CLASS ltc_untyped DEFINITION FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.
  PRIVATE SECTION.
    METHODS takes_any_type FOR TESTING.
    METHODS table_is_passed_by_reference FOR TESTING.
ENDCLASS.

CLASS ltc_untyped IMPLEMENTATION.
  METHOD takes_any_type.
    DATA total TYPE i.
    DATA(words) = VALUE string_table( ( `a` ) ( `b` ) ).
    CALL FUNCTION 'Z_LOOSE_COUNT' EXPORTING start = '10' IMPORTING total = total TABLES rows = words.
    cl_abap_unit_assert=>assert_equals( act = total exp = 14 ).
  ENDMETHOD.

  METHOD table_is_passed_by_reference.
    DATA(words) = VALUE string_table( ( `a` ) ( `b` ) ).
    LOOP AT words ASSIGNING FIELD-SYMBOL(<word>).
      CALL FUNCTION 'Z_LOOSE_COUNT' EXPORTING start = 0 TABLES rows = words.
      <word> = to_upper( <word> ).
    ENDLOOP.
    cl_abap_unit_assert=>assert_equals( act = concat_lines_of( words ) exp = `AB` ).
  ENDMETHOD.
ENDCLASS.
