INTERFACE lif_contract.
  METHODS holds FOR TESTING. " unsupported: test method in an interface
ENDINTERFACE.

CLASS lcl_queue DEFINITION.
  PUBLIC SECTION.
    DATA numbers TYPE STANDARD TABLE OF i WITH EMPTY KEY.
    METHODS extend.
ENDCLASS.

CLASS lcl_queue IMPLEMENTATION.
  METHOD extend.
    LOOP AT numbers INTO DATA(number) WHERE table_line > 0.
      numbers = VALUE #( BASE numbers ( - number ) ). " unsupported: BASE
    ENDLOOP.
  ENDMETHOD.
ENDCLASS.
