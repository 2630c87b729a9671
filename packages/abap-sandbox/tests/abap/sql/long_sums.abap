CLASS ltc_sums DEFINITION FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.
  PRIVATE SECTION.
    METHODS longer_than_the_column FOR TESTING.
ENDCLASS.

CLASS ltc_sums IMPLEMENTATION.
  METHOD longer_than_the_column.
    TYPES ty_hours TYPE p LENGTH 2 DECIMALS 1.
    DATA hours TYPE STANDARD TABLE OF ty_hours WITH EMPTY KEY.
    DATA rounded TYPE i.
    DATA size TYPE p LENGTH 8 DECIMALS 1.
    hours = VALUE #( ( CONV #( '-99.9' ) ) ( CONV #( '-50.7' ) ) ).

    SELECT round( SUM( table_line ), 0 ), abs( SUM( table_line ) ) FROM @hours AS hours INTO ( @rounded, @size ).

    cl_abap_unit_assert=>assert_equals( act = |{ rounded } { size }| exp = `-151 150.6` ).
  ENDMETHOD.
ENDCLASS.
