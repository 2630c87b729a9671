CLASS zcl_case DEFINITION PUBLIC FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.
  PRIVATE SECTION.
    DATA entry TYPE zentry.
    DATA entries TYPE STANDARD TABLE OF zentry WITH EMPTY KEY.
    DATA ids TYPE RANGE OF i.

    METHODS use IMPORTING text TYPE string.
    $definitions
ENDCLASS.

CLASS zcl_case IMPLEMENTATION.
  METHOD use.
    entries = VALUE #( ( id = 1 account = 'A' ) ( id = 2 ) ).
    $statement
  ENDMETHOD.

  $implementations
ENDCLASS.
