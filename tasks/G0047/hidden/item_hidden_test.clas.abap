CLASS {{P}}item_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.

  PRIVATE SECTION.
    CLASS-DATA environment TYPE REF TO if_cds_test_environment.
    DATA item_count TYPE i.

    CLASS-METHODS class_setup.
    CLASS-METHODS class_teardown.
    METHODS setup.
    METHODS organization_and_type_of_order FOR TESTING.
    METHODS held_order_is_for_its_creator FOR TESTING.
    METHODS held_item_is_no_held_order FOR TESTING.
    METHODS approver_sees_the_items FOR TESTING.
    METHODS plant_is_checked_on_any_ground FOR TESTING.
    METHODS plant_needs_display FOR TESTING.
    METHODS no_plant_needs_no_role FOR TESTING.
    METHODS requester_needs_no_plant FOR TESTING.
    METHODS requester_needs_the_order FOR TESTING.
    METHODS rows_and_values_are_kept FOR TESTING.

    METHODS item
      IMPORTING order     TYPE ebeln DEFAULT 'OPEN'
                plant     TYPE werks_d DEFAULT '1000'
                creator   TYPE ernam DEFAULT 'OTHER'
                requester TYPE {{P}}po_item-afnam OPTIONAL
                held      TYPE xfeld OPTIONAL.

    "! The user may display orders of the type NB in DE10, and has this activity for the plant 1000.
    METHODS authorize
      IMPORTING plant_activity TYPE string DEFAULT `03`.

    "! The visible items, as one digit each: 1 is the first that the test made.
    METHODS assert_visible
      IMPORTING expected TYPE string.

    METHODS fill_double
      IMPORTING rows TYPE ANY TABLE.

ENDCLASS.


CLASS {{P}}item_hidden_test IMPLEMENTATION.

  METHOD class_setup.
    environment = cl_cds_test_environment=>create( i_for_entity               = '{{P}}I_PO_ITEM'
                                                   i_select_base_dependencies = abap_true
                                                   test_associations          = abap_true ).
  ENDMETHOD.

  METHOD class_teardown.
    environment->destroy( ).
  ENDMETHOD.

  METHOD setup.
    DATA orders TYPE STANDARD TABLE OF {{P}}po_head WITH EMPTY KEY.

    orders = VALUE #( ( ebeln = 'OPEN' bsart = 'NB' ekorg = 'DE10' ernam = 'OTHER' )
                      ( ebeln = 'FRENCH' bsart = 'NB' ekorg = 'FR10' ernam = sy-uname )
                      ( ebeln = 'TRANSFER' bsart = 'UB' ekorg = 'DE10' ernam = 'OTHER' )
                      ( ebeln = 'HELD' bsart = 'NB' ekorg = 'DE10' ernam = 'OTHER' is_held = 'X' )
                      ( ebeln = 'MY HELD' bsart = 'NB' ekorg = 'DE10' ernam = sy-uname is_held = 'X' )
                      ( ebeln = 'INBOX' bsart = 'UB' ekorg = 'FR10' ernam = 'OTHER' approver = sy-uname )
                      ( ebeln = 'INBOX HELD' bsart = 'NB' ekorg = 'DE10' ernam = 'OTHER' approver = sy-uname is_held = 'X' ) ).
    environment->clear_doubles( ).
    fill_double( orders ).
    environment->get_access_control_double( )->disable_access_control( ).
  ENDMETHOD.

  METHOD organization_and_type_of_order.
    item( ).
    item( order = 'FRENCH' ).
    item( order = 'TRANSFER' ).
    authorize( ).

    assert_visible( `1` ).
  ENDMETHOD.

  METHOD held_order_is_for_its_creator.
    item( order = 'MY HELD' ).
    item( order = 'HELD' creator = sy-uname ).
    authorize( ).

    assert_visible( `1` ).
  ENDMETHOD.

  METHOD held_item_is_no_held_order.
    item( held = 'X' ).
    item( order = 'HELD' ).
    authorize( ).

    assert_visible( `1` ).
  ENDMETHOD.

  METHOD approver_sees_the_items.
    item( order = 'INBOX' ).
    item( order = 'INBOX HELD' ).
    authorize( ).

    assert_visible( `1` ).
  ENDMETHOD.

  METHOD plant_is_checked_on_any_ground.
    item( ).
    item( plant = '2000' ).
    item( order = 'INBOX' plant = '2000' ).
    item( order = 'MY HELD' plant = '2000' creator = sy-uname ).
    authorize( ).

    assert_visible( `1` ).
  ENDMETHOD.

  METHOD plant_needs_display.
    item( ).
    item( plant = '' ).
    authorize( `02` ).

    assert_visible( `2` ).
  ENDMETHOD.

  METHOD no_plant_needs_no_role.
    item( order = 'INBOX' plant = '' ).
    item( order = 'INBOX' ).
    item( plant = '' ).
    environment->get_access_control_double( )->enable_access_control(
      cl_cds_test_data=>create_access_control_data( VALUE #( ) ) ).

    assert_visible( `1` ).
  ENDMETHOD.

  METHOD requester_needs_no_plant.
    item( plant = '2000' requester = sy-uname ).
    item( requester = sy-uname ).
    item( plant = '2000' requester = 'OTHER' ).
    authorize( ).

    assert_visible( `12` ).
  ENDMETHOD.

  METHOD requester_needs_the_order.
    item( ).
    item( order = 'TRANSFER' requester = sy-uname ).
    authorize( ).

    assert_visible( `1` ).
  ENDMETHOD.

  METHOD rows_and_values_are_kept.
    item( order = 'HELD' plant = '2000' creator = 'CLERK' requester = 'ENGINEER' ).

    SELECT SINGLE * FROM {{P}}i_po_item INTO @DATA(row).
    cl_abap_unit_assert=>assert_equals(
      act = |{ row-purchaseorder }/{ row-plant }/{ row-createdby }/{ row-requester }/{ row-isheld }/{ row-netprice }|
      exp = `HELD/2000/CLERK/ENGINEER//84.20` ).
  ENDMETHOD.

  METHOD item.
    DATA items TYPE STANDARD TABLE OF {{P}}po_item WITH EMPTY KEY.

    item_count += 1.
    items = VALUE #( ( ebeln = order ebelp = item_count werks = plant ernam = creator afnam = requester is_held = held
                       netpr = '84.20' waers = 'EUR' ) ).
    fill_double( items ).
  ENDMETHOD.

  METHOD authorize.
    DATA(roles) = cl_cds_test_data=>create_access_control_data(
      VALUE #( ( object         = 'M_BEST_EKO'
                 authorizations = VALUE #(
                   ( VALUE #( ( fieldname = 'EKORG' fieldvalues = VALUE #( ( lower_value = 'DE10' ) ) )
                              ( fieldname = 'ACTVT' fieldvalues = VALUE #( ( lower_value = '03' ) ) ) ) ) ) )
               ( object         = 'M_BEST_BSA'
                 authorizations = VALUE #(
                   ( VALUE #( ( fieldname = 'BSART' fieldvalues = VALUE #( ( lower_value = 'NB' ) ) )
                              ( fieldname = 'ACTVT' fieldvalues = VALUE #( ( lower_value = '03' ) ) ) ) ) ) )
               ( object         = 'M_BEST_WRK'
                 authorizations = VALUE #(
                   ( VALUE #( ( fieldname = 'WERKS' fieldvalues = VALUE #( ( lower_value = '1000' ) ) )
                              ( fieldname = 'ACTVT' fieldvalues = VALUE #( ( lower_value = plant_activity ) ) ) ) ) ) ) ) ).
    environment->get_access_control_double( )->enable_access_control( roles ).
  ENDMETHOD.

  METHOD assert_visible.
    SELECT purchaseorderitem FROM {{P}}i_po_item ORDER BY purchaseorderitem INTO TABLE @DATA(rows).
    cl_abap_unit_assert=>assert_equals( act = concat_lines_of( VALUE string_table( FOR row IN rows ( |{ row-purchaseorderitem+4 }| ) ) )
                                        exp = expected ).
  ENDMETHOD.

  METHOD fill_double.
    TRY.
        environment->insert_test_data( rows ).
      CATCH cx_cds_failure ##NO_HANDLER.
        " A view that does not read this table has no double for it, and fails only the tests that need it.
    ENDTRY.
  ENDMETHOD.

ENDCLASS.
