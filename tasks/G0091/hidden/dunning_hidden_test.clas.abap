CLASS {{P}}dunning_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.
  PRIVATE SECTION.
    TYPES ty_debtors TYPE STANDARD TABLE OF {{P}}debtor WITH EMPTY KEY.
    TYPES ty_items TYPE STANDARD TABLE OF {{P}}ar_item WITH EMPTY KEY.
    TYPES ty_blocks TYPE STANDARD TABLE OF {{P}}ar_block WITH EMPTY KEY.
    TYPES ty_fees TYPE STANDARD TABLE OF {{P}}ar_fee WITH EMPTY KEY.

    CLASS-DATA database TYPE REF TO if_osql_test_environment.
    DATA doc_no TYPE {{P}}ar_item-doc_no.

    CLASS-METHODS class_setup.
    CLASS-METHODS class_teardown.
    METHODS setup.
    METHODS open_items_of_the_company FOR TESTING RAISING cx_static_check.
    METHODS grace_days FOR TESTING RAISING cx_static_check.
    METHODS unknown_customer FOR TESTING RAISING cx_static_check.
    METHODS credits_need_not_be_due FOR TESTING RAISING cx_static_check.
    METHODS small_balance FOR TESTING RAISING cx_static_check.
    METHODS block_is_inclusive FOR TESTING RAISING cx_static_check.
    METHODS only_the_last_block_counts FOR TESTING RAISING cx_static_check.
    METHODS level_rises_to_three FOR TESTING RAISING cx_static_check.
    METHODS interval_between_letters FOR TESTING RAISING cx_static_check.
    METHODS waiting_item_sets_the_level FOR TESTING RAISING cx_static_check.
    METHODS fee_falls_back FOR TESTING RAISING cx_static_check.
    METHODS order_of_the_letters FOR TESTING RAISING cx_static_check.
    METHODS credit_can_set_the_order FOR TESTING RAISING cx_static_check.
    METHODS companies_have_their_own_fees FOR TESTING RAISING cx_static_check.
    METHODS changed_data_is_seen FOR TESTING RAISING cx_static_check.
    METHODS with_many_customers FOR TESTING RAISING cx_static_check.

    METHODS add
      IMPORTING company  TYPE bukrs DEFAULT '1000'
                customer TYPE kunnr DEFAULT 'A'
                due      TYPE d DEFAULT '20250501'
                amount   TYPE {{P}}ar_item-amount DEFAULT 100
                cleared  TYPE d OPTIONAL
                level    TYPE i OPTIONAL
                dunned   TYPE d OPTIONAL.

    "! @parameter letters | Of each: customer, level, items, balance and fee, on 15 June 2025
    METHODS expect
      IMPORTING letters TYPE string
                company TYPE bukrs DEFAULT '1000'.
ENDCLASS.


CLASS {{P}}dunning_hidden_test IMPLEMENTATION.

  METHOD class_setup.
    database = cl_osql_test_environment=>create(
      VALUE #( ( '{{P}}DEBTOR' ) ( '{{P}}AR_ITEM' ) ( '{{P}}AR_BLOCK' ) ( '{{P}}AR_FEE' ) ) ).
  ENDMETHOD.

  METHOD class_teardown.
    database->destroy( ).
  ENDMETHOD.

  METHOD setup.
    database->clear_doubles( ).
    database->insert_test_data( VALUE ty_debtors( company = '1000' ( customer = 'A' ) ( customer = 'B' ) ( customer = 'C' )
                                                                   ( customer = 'G' grace_days = 5 )
                                                  company = '2000' ( customer = 'A' ) ( customer = 'X' ) ) ).
  ENDMETHOD.

  METHOD open_items_of_the_company.
    add( amount = 11 ).
    add( amount = 200 cleared = '20250615' ).
    add( amount = 3000 cleared = '20250616' ).
    add( company = '2000' ).
    expect( `A 1 2 3011.00 0.00;` ).
  ENDMETHOD.

  METHOD grace_days.
    add( customer = 'G' due = '20250609' amount = 20 ).
    add( customer = 'G' due = '20250610' ).
    add( customer = 'G' due = '20250610' amount = '0.50' ).
    add( due = '20250615' ).
    expect( `G 1 1 20.00 0.00;` ).
  ENDMETHOD.

  METHOD unknown_customer.
    add( customer = 'X' ).
    add( ).
    expect( `A 1 1 100.00 0.00;` ).
  ENDMETHOD.

  METHOD credits_need_not_be_due.
    add( ).
    add( due = '20251231' amount = -30 level = 2 ).
    add( amount = 0 level = 2 ).
    add( amount = '0.50' ).
    expect( `A 1 2 70.50 0.00;` ).
  ENDMETHOD.

  METHOD small_balance.
    add( amount = 10 ).
    add( customer = 'B' ).
    add( customer = 'B' amount = '-90.01' ).
    expect( `A 1 1 10.00 0.00;` ).
  ENDMETHOD.

  METHOD block_is_inclusive.
    database->insert_test_data( VALUE ty_blocks( ( customer = 'A' valid_from = '20250615' valid_to = '20250615' )
                                                 ( customer = 'B' valid_from = '20250101' valid_to = '20250614' )
                                                 ( customer = 'C' valid_from = '20250616' valid_to = '20251231' ) ) ).
    add( ).
    add( customer = 'B' ).
    add( customer = 'C' ).
    expect( `B 1 1 100.00 0.00;C 1 1 100.00 0.00;` ).
  ENDMETHOD.

  METHOD only_the_last_block_counts.
    database->insert_test_data( VALUE ty_blocks( ( customer = 'A' valid_from = '20250601' valid_to = '20250630' )
                                                 ( customer = 'A' valid_from = '20251201' valid_to = '20251231' )
                                                 ( customer = 'B' valid_from = '20250301' valid_to = '20250331' )
                                                 ( customer = 'B' valid_from = '20250101' valid_to = '20250731' ) ) ).
    add( ).
    add( customer = 'B' ).
    expect( `A 1 1 100.00 0.00;` ).
  ENDMETHOD.

  METHOD level_rises_to_three.
    add( level = 1 dunned = '20250520' ).
    add( ).
    add( customer = 'B' level = 3 dunned = '20250520' ).
    expect( `B 3 1 100.00 0.00;A 2 2 200.00 0.00;` ).
  ENDMETHOD.

  METHOD interval_between_letters.
    add( level = 1 dunned = '20250601' ).
    add( customer = 'B' level = 1 dunned = '20250602' ).
    add( customer = 'B' amount = -5 ).
    expect( `A 2 1 100.00 0.00;` ).
  ENDMETHOD.

  METHOD waiting_item_sets_the_level.
    add( level = 2 dunned = '20250610' ).
    add( amount = 5 ).
    expect( `A 2 2 105.00 0.00;` ).
  ENDMETHOD.

  METHOD fee_falls_back.
    database->insert_test_data( VALUE ty_fees( company = '1000' ( dunn_level = 2 fee = '7.50' ) ( dunn_level = 4 fee = 40 ) ) ).
    add( level = 2 ).
    add( customer = 'B' ).
    add( customer = 'C' level = 1 ).
    expect( `A 3 1 100.00 7.50;C 2 1 100.00 7.50;B 1 1 100.00 0.00;` ).
  ENDMETHOD.

  METHOD order_of_the_letters.
    add( due = '20250503' ).
    add( customer = 'C' due = '20250502' ).
    add( customer = 'B' due = '20250502' ).
    add( customer = 'G' due = '20250504' level = 1 ).
    add( due = '20250101' cleared = '20250201' ).
    expect( `G 2 1 100.00 0.00;C 1 1 100.00 0.00;B 1 1 100.00 0.00;A 1 1 100.00 0.00;` ).
  ENDMETHOD.

  METHOD credit_can_set_the_order.
    add( ).
    add( customer = 'B' due = '20250601' ).
    add( customer = 'B' due = '20250401' amount = -1 ).
    expect( `B 1 1 99.00 0.00;A 1 1 100.00 0.00;` ).
  ENDMETHOD.

  METHOD companies_have_their_own_fees.
    database->insert_test_data( VALUE ty_fees( ( company = '1000' dunn_level = 0 fee = 9 )
                                               ( company = '1000' dunn_level = 1 fee = 2 )
                                               ( company = '2000' dunn_level = 1 fee = 3 ) ) ).
    add( ).
    add( company = '2000' amount = 50 ).
    expect( `A 1 1 100.00 2.00;` ).
    expect( company = '2000' letters = `A 1 1 50.00 3.00;` ).
  ENDMETHOD.

  METHOD changed_data_is_seen.
    database->insert_test_data( VALUE ty_blocks( ( customer = 'B' valid_from = '20250601' valid_to = '20250630' ) ) ).
    add( ).
    expect( `A 1 1 100.00 0.00;` ).
    database->insert_test_data( VALUE ty_blocks( ( customer = 'A' valid_from = '20250601' valid_to = '20250630' ) ) ).
    expect( `` ).
  ENDMETHOD.

  METHOD with_many_customers.
    database->insert_test_data( VALUE ty_debtors( FOR n = 1 UNTIL n > 3500 ( company = '3000' customer = |K{ n }| ) ) ).
    database->insert_test_data( VALUE ty_items( FOR n = 1 UNTIL n > 3500
                                                ( company = '3000' doc_no = n customer = |K{ n }| due_on = '20250501' amount = 20 ) ) ).
    DATA(letters) = {{P}}dunning=>propose( company = '3000' key_date = '20250615' ).
    cl_abap_unit_assert=>assert_equals( act = lines( letters ) exp = 3500 ).
    cl_abap_unit_assert=>assert_equals( act = letters[ 3500 ]-customer exp = 'K3500' ).
  ENDMETHOD.

  METHOD add.
    doc_no += 1.
    database->insert_test_data( VALUE ty_items( ( company = company doc_no = doc_no customer = customer due_on = due amount = amount
                                                  cleared_on = cleared dunn_level = level dunned_on = dunned ) ) ).
  ENDMETHOD.

  METHOD expect.
    DATA actual TYPE string.

    LOOP AT {{P}}dunning=>propose( company = company key_date = '20250615' ) INTO DATA(letter).
      actual = |{ actual }{ letter-customer } { letter-dunn_level } { letter-item_count } { letter-balance } { letter-fee };|.
    ENDLOOP.
    cl_abap_unit_assert=>assert_equals( act = actual exp = letters ).
  ENDMETHOD.

ENDCLASS.
