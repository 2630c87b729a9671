CLASS lcl_reader DEFINITION.
  PUBLIC SECTION.
    TYPES: BEGIN OF item,
             id    TYPE i,
             plant TYPE i,
             shelf TYPE i,
           END OF item.
    DATA items TYPE SORTED TABLE OF item WITH UNIQUE KEY id
      WITH NON-UNIQUE SORTED KEY by_place COMPONENTS plant shelf
      WITH UNIQUE HASHED KEY by_slot COMPONENTS shelf id.
    DATA row TYPE item.
    METHODS read.
    METHODS change.
ENDCLASS.

CLASS lcl_reader IMPLEMENTATION.
  METHOD read.
    READ TABLE items INTO row WITH KEY id = 1 plant = 2 BINARY SEARCH.
    READ TABLE items INTO row WITH KEY by_place COMPONENTS plant = 1.
    row = items[ KEY by_slot id = 1 shelf = 2 ].
    row = items[ KEY by_place INDEX 1 ].
    READ TABLE items INTO row WITH KEY plant = 2 BINARY SEARCH. " syntax_error: key component ID
    READ TABLE items INTO row WITH KEY by_slot COMPONENTS shelf = 1. " syntax_error: key component ID
    READ TABLE items INTO row INDEX 1 USING KEY by_slot. " syntax_error: no index
    row = items[ KEY by_place shelf = 1 ]. " syntax_error: key component PLANT
    row = items[ id = 1 id = 2 ]. " syntax_error: twice
    LOOP AT items INTO row USING KEY by_slot WHERE shelf = 1. " syntax_error: key component ID
    ENDLOOP.
  ENDMETHOD.

  METHOD change.
    CONSTANTS: BEGIN OF limits,
                 shelf TYPE i VALUE 9,
               END OF limits.
    MODIFY items FROM row WHERE id = 1. " syntax_error: needs TRANSPORTING
    limits-shelf = 10. " syntax_error: constant
    row-id = row + 1. " syntax_error: cannot be converted to a number
    row-id = sy-datum+6(4). " syntax_error: exceeds
  ENDMETHOD.
ENDCLASS.
