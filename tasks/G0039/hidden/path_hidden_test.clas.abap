CLASS {{P}}path_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.

  PRIVATE SECTION.
    DATA environment TYPE REF TO if_cds_test_environment.

    METHODS teardown.
    METHODS path_to_the_items FOR TESTING.
    METHODS path_to_the_contract FOR TESTING.

    METHODS double_tables_of
      IMPORTING entity TYPE csequence.

    METHODS fill_double
      IMPORTING rows TYPE ANY TABLE.

ENDCLASS.


CLASS {{P}}path_hidden_test IMPLEMENTATION.

  METHOD teardown.
    environment->destroy( ).
  ENDMETHOD.

  METHOD path_to_the_items.
    double_tables_of( '{{P}}C_CONTRACT' ).

    SELECT \_item-contractitem AS item FROM {{P}}c_contract WHERE purchasecontract = 'STEEL' INTO TABLE @DATA(rows).
    SORT rows BY item.
    cl_abap_unit_assert=>assert_equals( act = VALUE string_table( FOR row IN rows ( |{ row-item }| ) )
                                        exp = VALUE string_table( ( `00010` ) ( `00020` ) ) ).
  ENDMETHOD.

  METHOD path_to_the_contract.
    double_tables_of( '{{P}}C_CONTRACT_ITEM' ).

    SELECT \_contract-supplier AS supplier FROM {{P}}c_contract_item WHERE purchasecontract = 'FREE' INTO TABLE @DATA(rows).
    cl_abap_unit_assert=>assert_equals( act = VALUE string_table( FOR row IN rows ( |{ row-supplier }| ) )
                                        exp = VALUE string_table( ( `SHOP` ) ) ).
  ENDMETHOD.

  METHOD double_tables_of.
    DATA contracts TYPE STANDARD TABLE OF {{P}}contract WITH EMPTY KEY.
    DATA items TYPE STANDARD TABLE OF {{P}}con_item WITH EMPTY KEY.

    contracts = VALUE #( ( contract_no = 'STEEL' supplier = 'MILL' ) ( contract_no = 'FREE' supplier = 'SHOP' ) ).
    items = VALUE #( ( contract_no = 'STEEL' item_no = 10 )
                     ( contract_no = 'STEEL' item_no = 20 )
                     ( contract_no = 'STEEL' item_no = 30 is_deleted = 'X' )
                     ( contract_no = 'FREE' item_no = 10 ) ).
    environment = cl_cds_test_environment=>create( i_for_entity               = CONV #( entity )
                                                   i_select_base_dependencies = abap_true
                                                   test_associations          = abap_true ).
    fill_double( contracts ).
    fill_double( items ).
  ENDMETHOD.

  METHOD fill_double.
    TRY.
        environment->insert_test_data( rows ).
      CATCH cx_cds_failure ##NO_HANDLER.
        " A view that does not read this table has no double for it, and fails only the tests that need it.
    ENDTRY.
  ENDMETHOD.

ENDCLASS.
