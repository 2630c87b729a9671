CLASS zcl_key_range DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.
  PRIVATE SECTION.
    TYPES:
      BEGIN OF ty_row,
        plant TYPE i,
        day   TYPE i,
      END OF ty_row.

    DATA rows TYPE SORTED TABLE OF ty_row WITH UNIQUE KEY plant day.

    METHODS setup.
    METHODS in_both_directions FOR TESTING.
    METHODS limits_of_another_type FOR TESTING.
ENDCLASS.

CLASS zcl_key_range IMPLEMENTATION.
  METHOD setup.
    rows = VALUE #( FOR n = 0 UNTIL n = 6000 ( plant = n DIV 2000 day = n MOD 2000 ) ).
  ENDMETHOD.

  METHOD in_both_directions.
    DO 1000 TIMES.
      DATA(day) = sy-index.
      DATA(found) = ``.
      LOOP AT rows INTO DATA(row) WHERE plant = 1 AND day > day AND day <= day + 2.
        found = |{ found }{ row-day - day }|.
      ENDLOOP.
      LOOP AT rows INTO row STEP -1 WHERE plant = 1 AND day BETWEEN day AND day + 1.
        found = |{ found }{ row-day - day }|.
      ENDLOOP.
      ASSERT found = `1210`.
    ENDDO.
  ENDMETHOD.

  METHOD limits_of_another_type.
    DELETE rows WHERE plant >= CONV decfloat34( '0.4' ) AND plant < CONV decfloat34( '1.4' ).
    cl_abap_unit_assert=>assert_equals( act = rows[ 2001 ]-plant exp = 2 ).
    cl_abap_unit_assert=>assert_equals( act = lines( rows ) exp = 4000 ).
  ENDMETHOD.
ENDCLASS.
