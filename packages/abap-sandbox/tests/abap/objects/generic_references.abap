CLASS ltc_references DEFINITION FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.
  PRIVATE SECTION.
    METHODS number_into_data_reference FOR TESTING.
    METHODS text_into_object_reference FOR TESTING.
ENDCLASS.

CLASS ltc_references IMPLEMENTATION.
  METHOD number_into_data_reference.
    FIELD-SYMBOLS <target> TYPE any.
    DATA(number) = NEW i( 1 ).
    ASSIGN number TO <target>.
    <target> = 5. " test_fail: OBJECTS_MOVE_NOT_SUPPORTED
  ENDMETHOD.

  METHOD text_into_object_reference.
    FIELD-SYMBOLS <target> TYPE any.
    DATA instance TYPE REF TO object.
    ASSIGN instance TO <target>.
    <target> = `text`. " test_fail: OBJECTS_MOVE_NOT_SUPPORTED
  ENDMETHOD.
ENDCLASS.
