REPORT zexample.

TYPES: BEGIN OF rule,
         group  TYPE i,
         amount TYPE i,
       END OF rule,
       rules TYPE STANDARD TABLE OF rule WITH EMPTY KEY.

INTERFACE finder.
  METHODS amount_of IMPORTING group TYPE i RETURNING VALUE(result) TYPE i.
ENDINTERFACE.

CLASS pricing DEFINITION.
  PUBLIC SECTION.
    INTERFACES finder.
    METHODS price IMPORTING orders TYPE rules.
    METHODS first_rules RETURNING VALUE(result) TYPE rules.
  PRIVATE SECTION.
    DATA plain TYPE rules.
    DATA sorted TYPE SORTED TABLE OF rule WITH UNIQUE KEY group amount.
ENDCLASS.

CLASS pricing IMPLEMENTATION.
  METHOD finder~amount_of.
    result = plain[ group = group ]-amount. " finding: standard
  ENDMETHOD.

  METHOD first_rules.
    result = VALUE #( ( plain[ group = 1 ] ) ).
  ENDMETHOD.

  METHOD price.
    DATA(finder) = CAST finder( me ).
    LOOP AT first_rules( ) INTO DATA(order).
      order-amount = finder->amount_of( order-group ).
      LOOP AT sorted INTO DATA(rule) WHERE group = order-group AND amount <= order-amount.
      ENDLOOP.
      LOOP AT sorted INTO rule WHERE group = order-group OR amount = 0. " finding: does not give its key
      ENDLOOP.
      LOOP AT sorted INTO rule WHERE group BETWEEN order-group AND order-amount.
      ENDLOOP.
      LOOP AT sorted INTO rule WHERE group >= order-group.
      ENDLOOP.
      LOOP AT sorted INTO rule WHERE group IS INITIAL AND amount = order-amount.
      ENDLOOP.
      LOOP AT sorted INTO rule WHERE group IS NOT INITIAL AND amount > order-amount. " finding: does not give its key
      ENDLOOP.
      LOOP AT sorted INTO rule WHERE NOT group = order-group. " finding: does not give its key
      ENDLOOP.
      LOOP AT plain INTO rule WHERE group = order-group. " finding: standard
      ENDLOOP.
      LOOP AT sorted INTO rule. " finding: inner loop
        CHECK rule-group = order-group.
      ENDLOOP.
      LOOP AT plain INTO rule.
        CHECK rule-group = 1.
      ENDLOOP.
    ENDLOOP.
    DATA(priced) = VALUE rules( FOR line IN orders WHERE ( group = 1 )
                                ( plain[ group = line-group ] ) ). " finding: standard
  ENDMETHOD.
ENDCLASS.
