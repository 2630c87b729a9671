CLASS ltc_case DEFINITION FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.
  PRIVATE SECTION.
    METHODS as_a_row FOR TESTING.
    METHODS as_a_search_value FOR TESTING.
    METHODS as_a_table FOR TESTING.
ENDCLASS.

CLASS ltc_case IMPLEMENTATION.
  METHOD as_a_row.
    DATA texts TYPE string_table.

    DATA(reference) = `A`.
    INSERT reference INTO TABLE texts.
    INSERT reference INTO texts INDEX 1.
    CONCATENATE reference reference INTO DATA(twice).
    APPEND twice TO texts.
    cl_abap_unit_assert=>assert_equals( act = texts exp = VALUE string_table( ( `A` ) ( `A` ) ( `AA` ) ) ).
  ENDMETHOD.

  METHOD as_a_search_value.
    DATA texts TYPE SORTED TABLE OF string WITH UNIQUE KEY table_line.

    texts = VALUE #( ( `A` ) ( `B` ) ).
    DATA(reference) = `B`.
    READ TABLE texts WITH KEY table_line = reference INTO DATA(first).
    READ TABLE texts WITH TABLE KEY table_line = reference INTO DATA(second).
    READ TABLE texts FROM reference INTO DATA(third).
    READ TABLE texts WITH KEY table_line = reference REFERENCE INTO DATA(fourth).
    cl_abap_unit_assert=>assert_equals( act = first && second && third && fourth->* exp = `BBBB` ).
  ENDMETHOD.

  METHOD as_a_table.
    DATA(reference) = VALUE string_table( ( `A` ) ).
    LOOP AT reference INTO DATA(first).
    ENDLOOP.
    READ TABLE reference INTO DATA(second) INDEX 1.
    cl_abap_unit_assert=>assert_equals( act = first && second exp = `AA` ).
  ENDMETHOD.
ENDCLASS.
