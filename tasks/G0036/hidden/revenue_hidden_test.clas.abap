CLASS {{P}}revenue_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.

  PRIVATE SECTION.
    CLASS-DATA environment TYPE REF TO if_cds_test_environment.
    DATA documents TYPE i.

    CLASS-METHODS class_setup.
    CLASS-METHODS class_teardown.
    METHODS setup.
    METHODS deputy_gives_no_second_row FOR TESTING.
    METHODS same_employee_listed_twice FOR TESTING.
    METHODS deputy_follows_a_deleted_rep FOR TESTING.
    METHODS other_functions_do_not_count FOR TESTING.
    METHODS lowest_counter_of_each_area FOR TESTING.
    METHODS area_without_a_rep_stays FOR TESTING.
    METHODS each_billing_item_once FOR TESTING.
    METHODS credit_memos_and_cancellations FOR TESTING.
    METHODS rep_of_the_documents_area FOR TESTING.
    METHODS payer_left_the_sales_area FOR TESTING.
    METHODS one_rep_in_two_channels FOR TESTING.

    METHODS sell_in
      IMPORTING channel  TYPE {{P}}cust_sls-channel DEFAULT '10'
                org      TYPE vkorg DEFAULT '1000'
                customer TYPE kunnr DEFAULT 'PUMPS'.

    METHODS partner
      IMPORTING counter  TYPE i
                employee TYPE i
                kind     TYPE {{P}}partner-partner_func DEFAULT 'VE'
                deleted  TYPE xfeld OPTIONAL
                channel  TYPE {{P}}cust_sls-channel DEFAULT '10'
                org      TYPE vkorg DEFAULT '1000'
                customer TYPE kunnr DEFAULT 'PUMPS'.

    "! A document with two items, each of this amount.
    METHODS bill
      IMPORTING amount    TYPE {{P}}bill_itm-net_amount DEFAULT 50
                channel   TYPE {{P}}cust_sls-channel DEFAULT '10'
                org       TYPE vkorg DEFAULT '1000'
                year      TYPE gjahr DEFAULT '2025'
                credit    TYPE xfeld OPTIONAL
                cancelled TYPE xfeld OPTIONAL.

    "! Each row as year, representative, revenue and number of items; a semicolon ends a row.
    METHODS assert_revenue
      IMPORTING expected TYPE string.

    "! Each row as its key and its representative.
    METHODS assert_customers
      IMPORTING expected TYPE string.

    METHODS fill_double
      IMPORTING rows TYPE ANY TABLE.

ENDCLASS.


CLASS {{P}}revenue_hidden_test IMPLEMENTATION.

  METHOD class_setup.
    environment = cl_cds_test_environment=>create_for_multiple_cds(
      VALUE #( i_select_base_dependencies = abap_true
               ( i_for_entity = '{{P}}C_REVENUE' )
               ( i_for_entity = '{{P}}I_BILLING_ITEM' )
               ( i_for_entity = '{{P}}I_CUSTOMER_SALES' ) ) ).
  ENDMETHOD.

  METHOD class_teardown.
    environment->destroy( ).
  ENDMETHOD.

  METHOD setup.
    environment->clear_doubles( ).
    sell_in( ).
  ENDMETHOD.

  METHOD deputy_gives_no_second_row.
    partner( counter = 1 employee = 8 ).
    partner( counter = 2 employee = 7 ).
    partner( counter = 3 employee = 9 ).

    assert_customers( `PUMPS 1000 10 8;` ).
  ENDMETHOD.

  METHOD same_employee_listed_twice.
    partner( counter = 1 employee = 7 ).
    partner( counter = 2 employee = 7 ).
    bill( ).

    assert_revenue( `2025 7 100.00 2;` ).
  ENDMETHOD.

  METHOD deputy_follows_a_deleted_rep.
    partner( counter = 1 employee = 7 deleted = 'X' ).
    partner( counter = 4 employee = 9 ).
    partner( counter = 10 employee = 8 ).

    assert_customers( `PUMPS 1000 10 9;` ).
  ENDMETHOD.

  METHOD other_functions_do_not_count.
    partner( counter = 1 employee = 5 kind = 'ZM' ).
    partner( counter = 2 employee = 6 kind = 'ZM' ).
    partner( counter = 2 employee = 7 ).
    partner( counter = 3 employee = 8 ).

    assert_customers( `PUMPS 1000 10 7;` ).
  ENDMETHOD.

  METHOD lowest_counter_of_each_area.
    sell_in( channel = '30' ).
    sell_in( org = '2000' ).
    sell_in( customer = 'VALVES' ).
    partner( counter = 1 employee = 1 ).
    partner( counter = 2 employee = 9 ).
    partner( counter = 2 employee = 2 channel = '30' ).
    partner( counter = 3 employee = 3 org = '2000' ).
    partner( counter = 4 employee = 4 customer = 'VALVES' ).

    assert_customers( `PUMPS 1000 10 1;PUMPS 1000 30 2;PUMPS 2000 10 3;VALVES 1000 10 4;` ).
  ENDMETHOD.

  METHOD area_without_a_rep_stays.
    sell_in( channel = '30' ).
    partner( counter = 1 employee = 7 deleted = 'X' ).
    bill( ).

    assert_customers( `PUMPS 1000 10 0;PUMPS 1000 30 0;` ).
    assert_revenue( `2025 0 100.00 2;` ).
  ENDMETHOD.

  METHOD each_billing_item_once.
    sell_in( channel = '30' ).
    partner( counter = 1 employee = 7 ).
    partner( counter = 2 employee = 8 ).
    bill( ).

    SELECT * FROM {{P}}i_billing_item ORDER BY billingitem INTO TABLE @DATA(rows).
    cl_abap_unit_assert=>assert_equals(
      act = VALUE string_table( FOR row IN rows ( |{ row-billingitem } { row-customer } { row-salesrep } { row-netamount }| ) )
      exp = VALUE string_table( ( `000010 PUMPS 00000007 50.00` ) ( `000020 PUMPS 00000007 50.00` ) ) ).
  ENDMETHOD.

  METHOD credit_memos_and_cancellations.
    partner( counter = 1 employee = 7 ).
    partner( counter = 2 employee = 8 ).
    bill( ).
    bill( amount = 10 credit = 'X' ).
    bill( amount = 400 cancelled = 'X' ).

    assert_revenue( `2025 7 80.00 4;` ).
  ENDMETHOD.

  METHOD rep_of_the_documents_area.
    sell_in( channel = '30' ).
    sell_in( org = '2000' ).
    partner( counter = 1 employee = 7 ).
    partner( counter = 1 employee = 8 channel = '30' ).
    partner( counter = 1 employee = 9 org = '2000' ).
    bill( ).
    bill( amount = 2 channel = '30' ).
    bill( amount = 3 org = '2000' ).

    assert_revenue( `2025 7 100.00 2;2025 8 4.00 2;2025 9 6.00 2;` ).
  ENDMETHOD.

  METHOD payer_left_the_sales_area.
    partner( counter = 1 employee = 7 ).
    partner( counter = 1 employee = 8 channel = '30' ).
    bill( channel = '30' ).

    assert_revenue( `2025 0 100.00 2;` ).
  ENDMETHOD.

  METHOD one_rep_in_two_channels.
    sell_in( channel = '30' ).
    partner( counter = 1 employee = 7 ).
    partner( counter = 1 employee = 7 channel = '30' ).
    bill( ).
    bill( channel = '30' ).
    bill( year = '2024' ).

    assert_revenue( `2024 7 100.00 2;2025 7 200.00 4;` ).
  ENDMETHOD.

  METHOD sell_in.
    DATA areas TYPE STANDARD TABLE OF {{P}}cust_sls WITH EMPTY KEY.

    areas = VALUE #( ( customer = customer sales_org = org channel = channel ) ).
    fill_double( areas ).
  ENDMETHOD.

  METHOD partner.
    DATA partners TYPE STANDARD TABLE OF {{P}}partner WITH EMPTY KEY.

    partners = VALUE #( ( customer = customer sales_org = org channel = channel partner_func = kind counter = counter
                          employee = employee is_deleted = deleted ) ).
    fill_double( partners ).
  ENDMETHOD.

  METHOD bill.
    DATA headers TYPE STANDARD TABLE OF {{P}}bill_hdr WITH EMPTY KEY.
    DATA items TYPE STANDARD TABLE OF {{P}}bill_itm WITH EMPTY KEY.

    documents += 1.
    headers = VALUE #( ( billing_no = |{ documents }| sales_org = org channel = channel payer = 'PUMPS' billing_year = year
                         currency = 'EUR' is_credit_memo = credit is_cancelled = cancelled ) ).
    items = VALUE #( billing_no = |{ documents }| material = 'PUMP' net_amount = amount ( item_no = 10 ) ( item_no = 20 ) ).
    fill_double( headers ).
    fill_double( items ).
  ENDMETHOD.

  METHOD assert_revenue.
    SELECT * FROM {{P}}c_revenue WHERE salesrep IS NOT NULL ORDER BY billingyear, salesrep INTO TABLE @DATA(rows).
    cl_abap_unit_assert=>assert_equals(
      act = concat_lines_of( VALUE string_table(
              FOR row IN rows ( |{ row-billingyear } { CONV i( row-salesrep ) } { row-revenue } { row-itemcount };| ) ) )
      exp = expected ).
  ENDMETHOD.

  METHOD assert_customers.
    SELECT * FROM {{P}}i_customer_sales WHERE salesrep IS NOT NULL ORDER BY customer, salesorg, channel INTO TABLE @DATA(rows).
    cl_abap_unit_assert=>assert_equals(
      act = concat_lines_of( VALUE string_table(
              FOR row IN rows ( |{ row-customer } { row-salesorg } { row-channel } { CONV i( row-salesrep ) };| ) ) )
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
