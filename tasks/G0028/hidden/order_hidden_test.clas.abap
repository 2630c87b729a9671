CLASS {{P}}order_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.

  PRIVATE SECTION.
    CLASS-DATA environment TYPE REF TO if_cds_test_environment.

    CLASS-METHODS class_setup.
    CLASS-METHODS class_teardown.
    METHODS setup.
    METHODS each_order_once FOR TESTING.
    METHODS fields_of_the_header FOR TESTING.
    METHODS type_name_in_logon_language FOR TESTING.
    METHODS name_of_the_sold_to_party FOR TESTING.
    METHODS country_of_the_ship_to_party FOR TESTING.
    METHODS untranslated_order_type FOR TESTING.
    METHODS untranslated_country FOR TESTING.
    METHODS archived_customer FOR TESTING.
    METHODS path_to_the_items FOR TESTING.
    METHODS paths_to_the_parties FOR TESTING.

    METHODS order
      IMPORTING number        TYPE vbeln_va
      RETURNING VALUE(result) TYPE {{P}}i_sales_order.

    METHODS fill_double
      IMPORTING rows TYPE ANY TABLE.

ENDCLASS.


CLASS {{P}}order_hidden_test IMPLEMENTATION.

  METHOD class_setup.
    environment = cl_cds_test_environment=>create( i_for_entity               = '{{P}}I_SALES_ORDER'
                                                   i_select_base_dependencies = abap_true
                                                   test_associations          = abap_true ).
  ENDMETHOD.

  METHOD class_teardown.
    environment->destroy( ).
  ENDMETHOD.

  METHOD setup.
    DATA headers TYPE STANDARD TABLE OF {{P}}so_head WITH EMPTY KEY.
    DATA items TYPE STANDARD TABLE OF {{P}}so_item WITH EMPTY KEY.
    DATA customers TYPE STANDARD TABLE OF {{P}}customer WITH EMPTY KEY.
    DATA type_names TYPE STANDARD TABLE OF {{P}}type_txt WITH EMPTY KEY.
    DATA countries TYPE STANDARD TABLE OF {{P}}land_t WITH EMPTY KEY.

    DATA(foreign) = COND spras( WHEN sy-langu = 'D' THEN 'E' ELSE 'D' ).
    headers = VALUE #( ( order_no = 'EXPORT' category = 'C' order_type = 'TA' sold_to = 'BUYER' ship_to = 'SITE' )
                       ( order_no = 'RUSH' category = 'C' order_type = 'SO' sold_to = 'SITE' ship_to = 'DEPOT' )
                       ( order_no = 'OLD' category = 'C' order_type = 'TA' sold_to = 'GONE' ship_to = 'GONE' )
                       ( order_no = 'QUOTE' category = 'B' order_type = 'TA' sold_to = 'BUYER' ship_to = 'SITE' )
                       ( order_no = 'RETURN' category = 'H' order_type = 'TA' sold_to = 'BUYER' ship_to = 'SITE' ) ).
    items = VALUE #( ( order_no = 'EXPORT' item_no = 10 material = 'VALVE' )
                     ( order_no = 'EXPORT' item_no = 20 material = 'SEAL' )
                     ( order_no = 'OLD' item_no = 10 material = 'PUMP' ) ).
    customers = VALUE #( ( customer = 'BUYER' name = 'Nordwerk' country = 'DE' )
                         ( customer = 'SITE' name = 'Nordwerk Linz' country = 'AT' )
                         ( customer = 'DEPOT' name = 'Depot Basel' country = 'CH' ) ).
    type_names = VALUE #( ( langu = foreign order_type = 'TA' type_name = 'Terminauftrag' )
                          ( langu = sy-langu order_type = 'TA' type_name = 'Standard order' )
                          ( langu = foreign order_type = 'SO' type_name = 'Sofortauftrag' ) ).
    countries = VALUE #( ( langu = foreign country = 'AT' country_name = 'Oesterreich' )
                         ( langu = sy-langu country = 'AT' country_name = 'Austria' )
                         ( langu = sy-langu country = 'DE' country_name = 'Germany' )
                         ( langu = foreign country = 'CH' country_name = 'Schweiz' ) ).
    environment->clear_doubles( ).
    fill_double( headers ).
    fill_double( items ).
    fill_double( customers ).
    fill_double( type_names ).
    fill_double( countries ).
  ENDMETHOD.

  METHOD each_order_once.
    SELECT salesorder FROM {{P}}i_sales_order ORDER BY salesorder INTO TABLE @DATA(rows).

    cl_abap_unit_assert=>assert_equals( act = VALUE string_table( FOR row IN rows ( |{ row-salesorder }| ) )
                                        exp = VALUE string_table( ( `EXPORT` ) ( `OLD` ) ( `RUSH` ) ) ).
  ENDMETHOD.

  METHOD fields_of_the_header.
    DATA(row) = order( 'EXPORT' ).

    cl_abap_unit_assert=>assert_equals( act = |{ row-ordertype } { row-soldtoparty } { row-shiptoparty }| exp = `TA BUYER SITE` ).
  ENDMETHOD.

  METHOD type_name_in_logon_language.
    cl_abap_unit_assert=>assert_equals( act = order( 'EXPORT' )-ordertypename exp = 'Standard order' ).
  ENDMETHOD.

  METHOD name_of_the_sold_to_party.
    cl_abap_unit_assert=>assert_equals( act = order( 'EXPORT' )-soldtoname exp = 'Nordwerk' ).
  ENDMETHOD.

  METHOD country_of_the_ship_to_party.
    cl_abap_unit_assert=>assert_equals( act = order( 'EXPORT' )-destinationname exp = 'Austria' ).
  ENDMETHOD.

  METHOD untranslated_order_type.
    cl_abap_unit_assert=>assert_initial( order( 'RUSH' )-ordertypename ).
  ENDMETHOD.

  METHOD untranslated_country.
    cl_abap_unit_assert=>assert_initial( order( 'RUSH' )-destinationname ).
  ENDMETHOD.

  METHOD archived_customer.
    DATA(row) = order( 'OLD' ).

    cl_abap_unit_assert=>assert_equals( act = |{ row-soldtoparty }/{ row-soldtoname }/{ row-destinationname }| exp = `GONE//` ).
  ENDMETHOD.

  METHOD path_to_the_items.
    SELECT \_item-material AS material FROM {{P}}i_sales_order WHERE salesorder = 'EXPORT' INTO TABLE @DATA(rows).
    SORT rows BY material.

    cl_abap_unit_assert=>assert_equals( act = VALUE string_table( FOR row IN rows ( |{ row-material }| ) )
                                        exp = VALUE string_table( ( `SEAL` ) ( `VALVE` ) ) ).
  ENDMETHOD.

  METHOD paths_to_the_parties.
    SELECT SINGLE \_soldto-country AS sold_to, \_shipto-country AS ship_to FROM {{P}}i_sales_order
      WHERE salesorder = 'RUSH'
      INTO @DATA(row).

    cl_abap_unit_assert=>assert_equals( act = |{ row-sold_to } { row-ship_to }| exp = `AT CH` ).
  ENDMETHOD.

  METHOD order.
    SELECT * FROM {{P}}i_sales_order WHERE salesorder = @number INTO TABLE @DATA(rows).
    cl_abap_unit_assert=>assert_equals( act = lines( rows ) exp = 1 msg = `Number of rows` ).
    result = CORRESPONDING #( rows[ 1 ] ).
  ENDMETHOD.

  METHOD fill_double.
    TRY.
        environment->insert_test_data( rows ).
      CATCH cx_cds_failure ##NO_HANDLER.
        " A view that does not read this table has no double for it, and fails only the tests that need it.
    ENDTRY.
  ENDMETHOD.

ENDCLASS.
