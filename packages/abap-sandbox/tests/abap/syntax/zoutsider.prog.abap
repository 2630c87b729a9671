REPORT zoutsider.

CLASS lcl_counter DEFINITION.
  PUBLIC SECTION.
    CLASS-DATA total TYPE i.
  PRIVATE SECTION.
    CONSTANTS first TYPE i VALUE 1.
    CLASS-DATA count TYPE i VALUE lcl_counter=>first.
    CLASS-METHODS reset IMPORTING start TYPE i DEFAULT lcl_counter=>first.
ENDCLASS.

CLASS lcl_counter IMPLEMENTATION.
  METHOD reset.
    lcl_counter=>count = start.
  ENDMETHOD.
ENDCLASS.

DATA text TYPE string.

START-OF-SELECTION.
  lcl_counter=>total = 1.
  lcl_counter=>count = 1. " syntax_error: private
  lcl_counter=>reset( ). " syntax_error: private
  OVERLAY text WITH pattern. " syntax_error: not found
  SKIP gap. " syntax_error: not found
