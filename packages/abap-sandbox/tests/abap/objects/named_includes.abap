CLASS ltc_includes DEFINITION FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.
  PRIVATE SECTION.
    TYPES:
      BEGIN OF ty_point,
        x TYPE i,
        y TYPE i,
      END OF ty_point.
    TYPES BEGIN OF ty_place.
    INCLUDE TYPE ty_point AS point RENAMING WITH SUFFIX _at.
    TYPES END OF ty_place.
    METHODS group_is_no_component FOR TESTING.
    METHODS field_symbols_of_either_type FOR TESTING.
ENDCLASS.

CLASS ltc_includes IMPLEMENTATION.
  METHOD group_is_no_component.
    DATA(place) = VALUE ty_place( x_at = 1 y_at = 2 ).
    cl_abap_unit_assert=>assert_equals( act = place exp = VALUE ty_point( x = 1 y = 2 ) ).
    cl_abap_unit_assert=>assert_equals( act = EXACT ty_point( place ) exp = place-point ).
  ENDMETHOD.

  METHOD field_symbols_of_either_type.
    FIELD-SYMBOLS <point> TYPE ty_point.
    FIELD-SYMBOLS <place> TYPE ty_place.
    DATA(place) = VALUE ty_place( ).
    ASSIGN place TO <point>.
    <point>-y = 2.
    ASSIGN <point> TO <place>.
    <place>-point-x = 1.
    cl_abap_unit_assert=>assert_equals( act = place-point exp = VALUE ty_point( x = 1 y = 2 ) ).
  ENDMETHOD.
ENDCLASS.
