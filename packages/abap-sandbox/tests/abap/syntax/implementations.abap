INTERFACE lif_named.
  METHODS name RETURNING VALUE(result) TYPE string.
ENDINTERFACE.

CLASS lcl_shape DEFINITION ABSTRACT.
  PUBLIC SECTION.
    INTERFACES lif_named ALL METHODS ABSTRACT.
    ALIASES name FOR lif_named~name.
    METHODS draw ABSTRACT.
ENDCLASS.

CLASS lcl_polygon DEFINITION ABSTRACT INHERITING FROM lcl_shape.
  PUBLIC SECTION.
    METHODS name REDEFINITION.
ENDCLASS.

CLASS lcl_polygon IMPLEMENTATION.
  METHOD name.
  ENDMETHOD.
ENDCLASS.

CLASS lcl_square DEFINITION INHERITING FROM lcl_polygon.
  PUBLIC SECTION.
    METHODS draw REDEFINITION.
ENDCLASS.

CLASS lcl_square IMPLEMENTATION.
  METHOD draw.
    super->draw( ). " syntax_error: abstract in the superclass
  ENDMETHOD.
ENDCLASS.

CLASS lcl_triangle DEFINITION INHERITING FROM lcl_polygon. " syntax_error: DRAW needs a REDEFINITION
ENDCLASS.

CLASS lcl_circle DEFINITION INHERITING FROM lcl_shape. " syntax_error: LIF_NAMED~NAME needs a REDEFINITION
ENDCLASS.

CLASS lcl_tile DEFINITION INHERITING FROM lcl_square.
ENDCLASS.

CLASS lcl_tile IMPLEMENTATION.
  METHOD draw. " syntax_error: is inherited
  ENDMETHOD.
  METHOD lif_named~name. " syntax_error: is inherited
  ENDMETHOD.
ENDCLASS.

CLASS lcl_singleton DEFINITION CREATE PUBLIC.
  PRIVATE SECTION.
    METHODS constructor. " syntax_error: needs CREATE PRIVATE
ENDCLASS.

CLASS lcl_singleton IMPLEMENTATION.
  METHOD constructor.
  ENDMETHOD.
ENDCLASS.
