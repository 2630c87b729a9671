REPORT zexample.

TYPES: BEGIN OF item,
         order TYPE i,
         kind  TYPE i,
       END OF item,
       items TYPE STANDARD TABLE OF item WITH EMPTY KEY,
       BEGIN OF order,
         items TYPE items,
       END OF order,
       orders TYPE STANDARD TABLE OF order WITH EMPTY KEY.

CLASS billing DEFINITION.
  PUBLIC SECTION.
    METHODS by_group IMPORTING all TYPE items.
    METHODS by_order IMPORTING all TYPE items orders TYPE orders.
  PRIVATE SECTION.
    METHODS hand_on IMPORTING part TYPE items.
    METHODS scan_part IMPORTING part TYPE items kind TYPE i.
    METHODS scan_any IMPORTING some TYPE items.
ENDCLASS.

CLASS billing IMPLEMENTATION.
  METHOD by_group.
    DATA collected TYPE items.
    DATA growing TYPE items.

    LOOP AT all INTO DATA(item) GROUP BY item-order INTO DATA(order).
      DATA(members) = VALUE items( FOR member IN GROUP order ( member ) ).
      hand_on( members ).
      scan_any( members ).
      scan_any( all ).
      DATA(copy) = all.
      item = copy[ kind = 1 ]. " finding: COPY
      CLEAR collected.
      LOOP AT GROUP order INTO item.
        item = members[ kind = 1 ]. " finding: MEMBERS
        APPEND item TO collected.
        APPEND item TO growing.
      ENDLOOP.
      item = collected[ kind = 1 ].
      item = growing[ kind = 1 ]. " finding: GROWING
      IF item IS INITIAL.
        CLEAR growing.
      ENDIF.
    ENDLOOP.
  ENDMETHOD.

  METHOD by_order.
    LOOP AT orders ASSIGNING FIELD-SYMBOL(<order>).
      DATA(item) = <order>-items[ kind = 1 ].
      hand_on( <order>-items ).
      DATA(twins) = VALUE items( FOR each IN all ( <order>-items[ kind = each-kind ] ) ). " finding: standard
    ENDLOOP.
    twins = VALUE #( FOR order IN orders ( order-items[ kind = 1 ] ) ).
  ENDMETHOD.

  METHOD hand_on.
    scan_part( part = part kind = 1 ).
  ENDMETHOD.

  METHOD scan_part.
    LOOP AT part INTO DATA(item) WHERE kind = kind.
      item = part[ order = item-order ]. " finding: PART
    ENDLOOP.
    LOOP AT part INTO item.
      CHECK item-kind = kind.
    ENDLOOP.
  ENDMETHOD.

  METHOD scan_any.
    DATA own TYPE items.

    APPEND some[ kind = 1 ] TO own. " finding: SOME
    DATA(item) = own[ kind = 1 ].
    DATA(copy) = some.
    item = copy[ kind = 1 ]. " finding: COPY
    DATA appended TYPE items.
    APPEND LINES OF some TO appended.
    item = appended[ kind = 1 ]. " finding: APPENDED
  ENDMETHOD.
ENDCLASS.
