CLASS zcl_shelf_reader DEFINITION PUBLIC FINAL CREATE PUBLIC.
  PUBLIC SECTION.
    INTERFACES if_oo_adt_classrun.
ENDCLASS.

CLASS zcl_shelf_reader IMPLEMENTATION.
  METHOD if_oo_adt_classrun~main.
    SELECT SINGLE book, mark FROM zi_shelf INTO @DATA(shelf).
    out->write( |{ shelf-book } { shelf-mark }| ).
  ENDMETHOD.
ENDCLASS.
