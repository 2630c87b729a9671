CLASS ltc_pointers DEFINITION FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.
  PRIVATE SECTION.
    TYPES:
      BEGIN OF ty_item,
        code  TYPE n LENGTH 3,
        count TYPE i,
        price TYPE p LENGTH 8 DECIMALS 2,
      END OF ty_item,
      ty_items TYPE STANDARD TABLE OF ty_item WITH DEFAULT KEY.
    METHODS secondary_keys_follow FOR TESTING.
    METHODS collect_follows FOR TESTING.
    METHODS deleted_row_is_unassigned FOR TESTING.
    METHODS condition_without_rows FOR TESTING.
    METHODS primary_key_refuses FOR TESTING.
ENDCLASS.

CLASS ltc_pointers IMPLEMENTATION.
  METHOD secondary_keys_follow.
    DATA items TYPE STANDARD TABLE OF ty_item WITH EMPTY KEY
      WITH NON-UNIQUE SORTED KEY by_count COMPONENTS count
      WITH NON-UNIQUE SORTED KEY by_price COMPONENTS price
      WITH UNIQUE HASHED KEY by_code COMPONENTS code.
    items = VALUE #( FOR n = 1 UNTIL n > 3 ( code = n count = n price = n ) ).
    ASSIGN items[ KEY by_count count = 1 ] TO FIELD-SYMBOL(<item>).
    cl_abap_unit_assert=>assert_equals( act = line_index( items[ KEY by_price price = 1 ] ) exp = 1 ).

    <item>-count = <item>-count + 10.
    <item>-price += 10.
    <item>-code+0(1) = '9'.

    cl_abap_unit_assert=>assert_equals( act = line_index( items[ KEY by_count count = 11 ] ) exp = 3 ).
    cl_abap_unit_assert=>assert_equals( act = line_index( items[ KEY by_price price = 11 ] ) exp = 3 ).
    cl_abap_unit_assert=>assert_true( xsdbool( line_exists( items[ KEY by_code code = '901' ] ) ) ).
  ENDMETHOD.

  METHOD collect_follows.
    DATA(items) = VALUE ty_items( ( code = 1 count = 1 ) ).
    ASSIGN items[ 1 ] TO FIELD-SYMBOL(<first>).
    COLLECT VALUE ty_item( code = 2 count = 1 ) INTO items.
    <first>-code = 3.
    COLLECT VALUE ty_item( code = 1 count = 1 ) INTO items.
    items[ 3 ]-code = 4.
    COLLECT VALUE ty_item( code = 4 count = 1 ) INTO items.

    cl_abap_unit_assert=>assert_equals(
      act = items
      exp = VALUE ty_items( ( code = 3 count = 1 ) ( code = 2 count = 1 ) ( code = 4 count = 2 ) ) ).
  ENDMETHOD.

  METHOD deleted_row_is_unassigned.
    DATA(items) = VALUE ty_items( ( code = 1 ) ( code = 2 ) ).
    ASSIGN items[ 1 ] TO FIELD-SYMBOL(<first>).
    ASSIGN items[ 2 ] TO FIELD-SYMBOL(<second>).
    DELETE items INDEX 1.
    cl_abap_unit_assert=>assert_true( xsdbool( <first> IS NOT ASSIGNED AND <second> IS ASSIGNED ) ).
    CLEAR items.
    cl_abap_unit_assert=>assert_true( xsdbool( <second> IS NOT ASSIGNED ) ).
  ENDMETHOD.

  METHOD condition_without_rows.
    DATA items TYPE ty_items.
    DATA(condition) = `colour = 1`.
    TRY.
        DELETE items WHERE (condition).
        cl_abap_unit_assert=>fail( ).
      CATCH cx_sy_itab_dyn_loop ##NO_HANDLER.
    ENDTRY.
  ENDMETHOD.

  METHOD primary_key_refuses.
    DATA items TYPE SORTED TABLE OF ty_item WITH UNIQUE KEY code.
    INSERT VALUE #( code = 1 ) INTO TABLE items ASSIGNING FIELD-SYMBOL(<item>).
    ASSIGN COMPONENT 'CODE' OF STRUCTURE <item> TO FIELD-SYMBOL(<code>).
    <code>+0(1) = '9'. " test_fail: key field
  ENDMETHOD.
ENDCLASS.
