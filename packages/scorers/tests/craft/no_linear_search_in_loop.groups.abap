REPORT zexample.

TYPES: BEGIN OF price,
         valid_from TYPE d,
       END OF price,
       prices TYPE STANDARD TABLE OF price WITH EMPTY KEY,
       BEGIN OF history,
         material TYPE i,
         prices   TYPE prices,
       END OF history,
       materials TYPE STANDARD TABLE OF i WITH EMPTY KEY.

CLASS pricing DEFINITION.
  PUBLIC SECTION.
    METHODS in_the_loop IMPORTING materials TYPE materials day TYPE d.
    METHODS before_the_loop IMPORTING materials TYPE materials day TYPE d.
  PRIVATE SECTION.
    DATA histories TYPE HASHED TABLE OF history WITH UNIQUE KEY material.
    DATA ranked TYPE STANDARD TABLE OF history WITH EMPTY KEY.
    METHODS in_a_method IMPORTING material TYPE i day TYPE d.
ENDCLASS.

CLASS pricing IMPLEMENTATION.
  METHOD in_the_loop.
    DATA seen TYPE prices.

    LOOP AT materials INTO DATA(material).
      in_a_method( material = material day = day ).
      DATA(price) = histories[ material = material ]-prices[ valid_from = day ].
      READ TABLE histories WITH TABLE KEY material = material REFERENCE INTO DATA(found).
      price = found->prices[ valid_from = day ].
      DATA(own) = VALUE #( histories[ material = material ]-prices OPTIONAL ).
      price = own[ valid_from = day ].
      DATA(pointer) = REF #( histories[ material = material ] ).
      price = pointer->prices[ valid_from = day ].

      price = ranked[ 1 ]-prices[ valid_from = day ]. " finding: standard
      price = ranked[ material = material ]-prices[ 1 ]. " finding: RANKED
      seen = VALUE #( BASE seen ( histories[ material = material ]-prices[ 1 ] ) ).
      price = seen[ valid_from = day ]. " finding: SEEN
    ENDLOOP.
  ENDMETHOD.

  METHOD before_the_loop.
    DATA(history) = histories[ material = 1 ].
    LOOP AT materials INTO DATA(material).
      DATA(price) = history-prices[ valid_from = day + material ]. " finding: HISTORY
    ENDLOOP.
  ENDMETHOD.

  METHOD in_a_method.
    ASSIGN histories[ material = material ] TO FIELD-SYMBOL(<history>).
    LOOP AT <history>-prices INTO DATA(price) WHERE valid_from <= day.
      RETURN.
    ENDLOOP.
  ENDMETHOD.
ENDCLASS.
