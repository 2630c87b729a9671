CLASS zcx_transfer DEFINITION PUBLIC INHERITING FROM cx_static_check.
  PUBLIC SECTION.
    INTERFACES if_t100_message.

    DATA source TYPE string READ-ONLY.
    DATA target TYPE string READ-ONLY.
    DATA: BEGIN OF route,
            via TYPE string VALUE `C`,
          END OF route.

    METHODS constructor
      IMPORTING previous LIKE previous OPTIONAL
                source   TYPE string
                target   TYPE string.
ENDCLASS.

CLASS zcx_transfer IMPLEMENTATION.
  METHOD constructor.
    super->constructor( previous = previous ).
    me->source = source.
    me->target = target.
  ENDMETHOD.
ENDCLASS.
