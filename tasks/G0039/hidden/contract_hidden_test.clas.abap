CLASS {{P}}contract_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.

  PRIVATE SECTION.
    CLASS-DATA environment TYPE REF TO if_cds_test_environment.
    DATA order_count TYPE i.

    CLASS-METHODS class_setup.
    CLASS-METHODS class_teardown.
    METHODS setup.
    METHODS each_contract_once FOR TESTING.
    METHODS each_live_item_once FOR TESTING.
    METHODS call_offs_add_up FOR TESTING.
    METHODS deleted_call_off_is_ignored FOR TESTING.
    METHODS return_counts_negative FOR TESTING.
    METHODS open_quantity_stops_at_zero FOR TESTING.
    METHODS deleted_item_keeps_its_value FOR TESTING.
    METHODS zero_is_not_null FOR TESTING.
    METHODS warning_from_eighty_percent FOR TESTING.
    METHODS exhausted_at_the_target FOR TESTING.
    METHODS no_target_is_no_limit FOR TESTING.

    METHODS call_off
      IMPORTING contract  TYPE ebeln DEFAULT 'STEEL'
                item      TYPE ebelp DEFAULT 10
                quantity  TYPE menge_d DEFAULT 1
                value     TYPE {{P}}call_off-net_value DEFAULT 1
                is_return TYPE xfeld OPTIONAL
                deleted   TYPE xfeld OPTIONAL.

    "! The released value and the status.
    METHODS assert_contract
      IMPORTING contract TYPE ebeln DEFAULT 'STEEL'
                expected TYPE string.

    "! The released and the open quantity of the first item of STEEL.
    METHODS assert_item
      IMPORTING expected TYPE string.

    METHODS fill_double
      IMPORTING rows TYPE ANY TABLE.

ENDCLASS.


CLASS {{P}}contract_hidden_test IMPLEMENTATION.

  METHOD class_setup.
    environment = cl_cds_test_environment=>create_for_multiple_cds(
      VALUE #( i_select_base_dependencies = abap_true
               ( i_for_entity = '{{P}}C_CONTRACT' )
               ( i_for_entity = '{{P}}C_CONTRACT_ITEM' ) ) ).
  ENDMETHOD.

  METHOD class_teardown.
    environment->destroy( ).
  ENDMETHOD.

  METHOD setup.
    DATA contracts TYPE STANDARD TABLE OF {{P}}contract WITH EMPTY KEY.
    DATA items TYPE STANDARD TABLE OF {{P}}con_item WITH EMPTY KEY.

    contracts = VALUE #( currency = 'EUR'
                         ( contract_no = 'STEEL' supplier = 'MILL' target_value = 10000 )
                         ( contract_no = 'FREE' supplier = 'SHOP' )
                         ( contract_no = 'EMPTY' supplier = 'NEW' target_value = 5 ) ).
    items = VALUE #( order_unit = 'KG'
                     ( contract_no = 'STEEL' item_no = 10 target_qty = 100 )
                     ( contract_no = 'STEEL' item_no = 20 target_qty = 50 )
                     ( contract_no = 'STEEL' item_no = 30 target_qty = 20 is_deleted = 'X' )
                     ( contract_no = 'FREE' item_no = 10 target_qty = 7 ) ).
    environment->clear_doubles( ).
    fill_double( contracts ).
    fill_double( items ).
  ENDMETHOD.

  METHOD each_contract_once.
    call_off( ).
    call_off( item = 20 ).

    SELECT * FROM {{P}}c_contract ORDER BY purchasecontract INTO TABLE @DATA(rows).
    cl_abap_unit_assert=>assert_equals(
      act = VALUE string_table( FOR row IN rows ( |{ row-purchasecontract } { row-supplier } { row-targetvalue } { row-currency }| ) )
      exp = VALUE string_table( ( `EMPTY NEW 5.00 EUR` ) ( `FREE SHOP 0.00 EUR` ) ( `STEEL MILL 10000.00 EUR` ) ) ).
  ENDMETHOD.

  METHOD each_live_item_once.
    call_off( ).
    call_off( ).
    call_off( item = 20 deleted = 'X' ).

    SELECT * FROM {{P}}c_contract_item ORDER BY purchasecontract, contractitem INTO TABLE @DATA(rows).
    cl_abap_unit_assert=>assert_equals(
      act = VALUE string_table( FOR row IN rows ( |{ row-purchasecontract } { row-contractitem } { row-targetquantity } { row-orderunit }| ) )
      exp = VALUE string_table( ( `FREE 00010 7.000 KG` ) ( `STEEL 00010 100.000 KG` ) ( `STEEL 00020 50.000 KG` ) ) ).
  ENDMETHOD.

  METHOD call_offs_add_up.
    call_off( quantity = '10.250' value = '100.10' ).
    call_off( quantity = '10.250' value = '100.10' ).
    call_off( item = 20 value = 50 ).
    call_off( contract = 'FREE' ).

    assert_item( `20.500 79.500` ).
    assert_contract( `250.20 O` ).
  ENDMETHOD.

  METHOD deleted_call_off_is_ignored.
    call_off( quantity = 5 value = 50 ).
    call_off( deleted = 'X' ).
    call_off( quantity = 2 value = 2 deleted = 'X' is_return = 'X' ).

    assert_item( `5.000 95.000` ).
    assert_contract( `50.00 O` ).
  ENDMETHOD.

  METHOD return_counts_negative.
    call_off( quantity = 110 value = 11000 ).
    call_off( quantity = 40 value = 4000 is_return = 'X' ).

    assert_item( `70.000 30.000` ).
    assert_contract( `7000.00 O` ).
  ENDMETHOD.

  METHOD open_quantity_stops_at_zero.
    call_off( quantity = '100.500' ).

    assert_item( `100.500 0.000` ).
  ENDMETHOD.

  METHOD deleted_item_keeps_its_value.
    call_off( value = 5000 ).
    call_off( item = 30 value = 4000 ).

    assert_contract( `9000.00 W` ).
  ENDMETHOD.

  METHOD zero_is_not_null.
    SELECT COUNT(*) FROM {{P}}c_contract WHERE releasedvalue = 0 AND consumptionstatus = 'O' INTO @DATA(contracts).
    SELECT COUNT(*) FROM {{P}}c_contract_item WHERE releasedquantity = 0 AND openquantity = targetquantity INTO @DATA(items).

    cl_abap_unit_assert=>assert_equals( act = |{ contracts } { items }| exp = `3 3` ).
  ENDMETHOD.

  METHOD warning_from_eighty_percent.
    call_off( value = '7999.99' ).
    assert_contract( `7999.99 O` ).

    call_off( value = '0.01' ).
    assert_contract( `8000.00 W` ).
  ENDMETHOD.

  METHOD exhausted_at_the_target.
    call_off( value = '9999.99' ).
    assert_contract( `9999.99 W` ).

    call_off( value = '0.01' ).
    assert_contract( `10000.00 E` ).
  ENDMETHOD.

  METHOD no_target_is_no_limit.
    call_off( contract = 'FREE' value = 900 ).

    assert_contract( contract = 'FREE' expected = `900.00 O` ).
  ENDMETHOD.

  METHOD call_off.
    DATA call_offs TYPE STANDARD TABLE OF {{P}}call_off WITH EMPTY KEY.

    order_count += 1.
    call_offs = VALUE #( ( order_no = |{ order_count }| order_item = 10 contract_no = contract contract_item = item
                           quantity = quantity order_unit = 'KG' net_value = value currency = 'EUR'
                           is_return = is_return is_deleted = deleted ) ).
    fill_double( call_offs ).
  ENDMETHOD.

  METHOD assert_contract.
    SELECT SINGLE * FROM {{P}}c_contract WHERE purchasecontract = @contract INTO @DATA(row).
    cl_abap_unit_assert=>assert_equals( act = |{ row-releasedvalue } { row-consumptionstatus }| exp = expected ).
  ENDMETHOD.

  METHOD assert_item.
    SELECT SINGLE * FROM {{P}}c_contract_item WHERE purchasecontract = 'STEEL' AND contractitem = '00010' INTO @DATA(row).
    cl_abap_unit_assert=>assert_equals( act = |{ row-releasedquantity } { row-openquantity }| exp = expected ).
  ENDMETHOD.

  METHOD fill_double.
    TRY.
        environment->insert_test_data( rows ).
      CATCH cx_cds_failure ##NO_HANDLER.
        " A view that does not read this table has no double for it, and fails only the tests that need it.
    ENDTRY.
  ENDMETHOD.

ENDCLASS.
