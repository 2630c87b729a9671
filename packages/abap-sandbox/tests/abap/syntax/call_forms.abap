INTERFACE lif_factory.
  CLASS-METHODS reset.
ENDINTERFACE.

CLASS lcx_locked DEFINITION INHERITING FROM cx_no_check.
  PUBLIC SECTION.
    METHODS constructor IMPORTING holder TYPE string.
ENDCLASS.

CLASS lcx_locked IMPLEMENTATION.
  METHOD constructor.
    super->constructor( ).
  ENDMETHOD.
ENDCLASS.

CLASS lcl_node DEFINITION.
  PUBLIC SECTION.
    DATA next TYPE REF TO lcl_node.
    DATA depth TYPE i READ-ONLY.
    METHODS grow IMPORTING by TYPE i.
    METHODS count IMPORTING step TYPE i OPTIONAL CHANGING total TYPE i.
    METHODS shrink.
  PRIVATE SECTION.
    DATA secret TYPE i.
    METHODS balance.
ENDCLASS.

CLASS lcl_node IMPLEMENTATION.
  METHOD grow.
    next->next->depth = by.
    CALL METHOD next->balance.
  ENDMETHOD.
  METHOD count.
  ENDMETHOD.
  METHOD shrink.
  ENDMETHOD.
  METHOD balance.
  ENDMETHOD.
ENDCLASS.

CLASS lcl_caller DEFINITION.
  PUBLIC SECTION.
    EVENTS done EXPORTING VALUE(count) TYPE i VALUE(note) TYPE string OPTIONAL.
    METHODS call.
    METHODS create.
    METHODS raise IMPORTING count TYPE i.
ENDCLASS.

CLASS lcl_caller IMPLEMENTATION.
  METHOD call.
    DATA node TYPE REF TO lcl_node.
    CALL METHOD node->shrink.
    CALL METHOD node->grow. " syntax_error: must be supplied
    CALL METHOD node->balance. " syntax_error: private
    CALL METHOD lcl_node=>shrink. " syntax_error: not static
    node->count( 1 ). " syntax_error: must be supplied
    node->constructor( ). " syntax_error: called only by
    lif_factory=>reset( ). " syntax_error: no implementation
    node->next->depth = 1. " syntax_error: read-only
    DATA(secret) = NEW lcl_node( )->secret. " syntax_error: private
  ENDMETHOD.

  METHOD create.
    TYPES: BEGIN OF point,
             x TYPE i,
           END OF point.
    DATA node TYPE REF TO lcl_node.
    DATA texts TYPE string_table.
    CREATE OBJECT node TYPE lcl_caller. " syntax_error: cannot point to
    DATA(flat) = NEW point( y = 1 ). " syntax_error: no component Y
    DATA(deep) = NEW point( x = texts ). " syntax_error: cannot be converted
  ENDMETHOD.

  METHOD raise.
    DATA same TYPE i.
    RAISE EVENT done EXPORTING count = count.
    RAISE EVENT done. " syntax_error: must be supplied
    RAISE EVENT done EXPORTING count = count total = 2. " syntax_error: no parameter TOTAL
    same = COND #( WHEN count > 0 THEN count ELSE THROW lcx_locked( holder = `me` ) ).
    same = COND #( WHEN count > 0 THEN count ELSE THROW lcx_locked( ) ). " syntax_error: must be supplied
    same = COND #( WHEN count > 0 THEN count ELSE THROW lcx_locked( holder = count ) ). " syntax_error: type-compatible
    same = COND #( WHEN count > 0 THEN count ELSE THROW lcx_locked( holder = nobody ) ). " syntax_error: not found
    same = SWITCH #( count WHEN 1 THEN count ELSE THROW lcx_nowhere( ) ). " syntax_error: unknown class
    same = SWITCH #( count WHEN 1 THEN count ELSE THROW cx_no_check( ) ). " syntax_error: abstract
    TRY.
        RAISE EXCEPTION TYPE lcx_locked. " syntax_error: must be supplied
      CATCH cx_sy_arithmetic_error cx_sy_zerodivide. " syntax_error: already caught
      CATCH lcx_locked.
      CATCH lcx_locked. " syntax_error: already caught
    ENDTRY.
  ENDMETHOD.
ENDCLASS.
