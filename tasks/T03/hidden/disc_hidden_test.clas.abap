CLASS {{P}}disc_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.

  PRIVATE SECTION.
    DATA cut TYPE REF TO {{P}}disc_calc.

    METHODS setup.
    METHODS table_gives_the_rules FOR TESTING.
    METHODS supplied_rules_replace_table FOR TESTING.
    METHODS no_supplied_rule_is_no_rule FOR TESTING.
    METHODS calculators_keep_own_rules FOR TESTING.
    METHODS highest_reached_minimum_wins FOR TESTING.
    METHODS boundary FOR TESTING.
    METHODS higher_step_may_give_less FOR TESTING.
    METHODS other_groups_do_not_count FOR TESTING.
    METHODS below_the_lowest_minimum FOR TESTING.
    METHODS returns_get_no_discount FOR TESTING.
    METHODS half_a_cent_rounds_up FOR TESTING.
    METHODS largest_amount FOR TESTING.
    METHODS order_of_lines_is_kept FOR TESTING.
    METHODS equal_lines_are_kept FOR TESTING.
    METHODS each_call_starts_anew FOR TESTING.
    METHODS many_rules FOR TESTING.

    METHODS assert_line
      IMPORTING group      TYPE {{P}}rule-customer_group
                amount     TYPE {{P}}disc_calc=>ty_amount
                percentage TYPE {{P}}rule-percentage
                discount   TYPE {{P}}disc_calc=>ty_amount.

ENDCLASS.


CLASS {{P}}disc_hidden_test IMPLEMENTATION.

  METHOD setup.
    cut = NEW #( trial_rules = VALUE #( ( customer_group = 'GOLD' min_amount = 1000 percentage = 5 )
                                        ( customer_group = 'CLUB' min_amount = 0 percentage = '12.50' )
                                        ( customer_group = 'GOLD' min_amount = 10000 percentage = '8.25' )
                                        ( customer_group = 'PROJ' min_amount = 50000 percentage = 0 )
                                        ( customer_group = 'PROJ' min_amount = '300.50' percentage = 6 )
                                        ( customer_group = 'GOLD' min_amount = 100 percentage = 2 )
                                        ( customer_group = 'PROJ' min_amount = 8000 percentage = 4 )
                                        ( customer_group = 'FREE' min_amount = 0 percentage = 100 ) ) ).
  ENDMETHOD.

  METHOD table_gives_the_rules.
    cut = NEW #( ).
    assert_line( group = 'WHOL' amount = '499.99' percentage = 0 discount = 0 ).
    assert_line( group = 'WHOL' amount = '6000.00' percentage = '7.50' discount = '450.00' ).
    assert_line( group = 'WHOL' amount = '20000.00' percentage = 11 discount = '2200.00' ).
    assert_line( group = 'RETL' amount = '600.00' percentage = '1.50' discount = '9.00' ).
  ENDMETHOD.

  METHOD supplied_rules_replace_table.
    cut = NEW #( trial_rules = VALUE #( ( client = '999' customer_group = 'WHOL' min_amount = 100 percentage = 1 )
                                        ( customer_group = 'WHOL' min_amount = 200 percentage = 2 ) ) ).
    assert_line( group = 'WHOL' amount = '100.00' percentage = 1 discount = '1.00' ).
    assert_line( group = 'WHOL' amount = '6000.00' percentage = 2 discount = '120.00' ).
    assert_line( group = 'STAF' amount = '6000.00' percentage = 0 discount = 0 ).
  ENDMETHOD.

  METHOD no_supplied_rule_is_no_rule.
    cut = NEW #( trial_rules = VALUE #( ) ).
    assert_line( group = 'WHOL' amount = '6000.00' percentage = 0 discount = 0 ).
  ENDMETHOD.

  METHOD calculators_keep_own_rules.
    DATA(other) = NEW {{P}}disc_calc( ).
    other->calculate( VALUE #( ( customer_group = 'GOLD' amount = 200 ) ) ).
    assert_line( group = 'GOLD' amount = '200.00' percentage = 2 discount = '4.00' ).
    cut = other.
    assert_line( group = 'GOLD' amount = '200.00' percentage = 0 discount = 0 ).
  ENDMETHOD.

  METHOD highest_reached_minimum_wins.
    assert_line( group = 'GOLD' amount = '250.00' percentage = 2 discount = '5.00' ).
    assert_line( group = 'GOLD' amount = '9000.00' percentage = 5 discount = '450.00' ).
    assert_line( group = 'GOLD' amount = '40000.00' percentage = '8.25' discount = '3300.00' ).
  ENDMETHOD.

  METHOD boundary.
    assert_line( group = 'GOLD' amount = '999.99' percentage = 2 discount = '20.00' ).
    assert_line( group = 'GOLD' amount = '1000.00' percentage = 5 discount = '50.00' ).
    assert_line( group = 'GOLD' amount = '1000.01' percentage = 5 discount = '50.00' ).
    assert_line( group = 'PROJ' amount = '300.50' percentage = 6 discount = '18.03' ).
    assert_line( group = 'CLUB' amount = 0 percentage = '12.50' discount = 0 ).
  ENDMETHOD.

  METHOD higher_step_may_give_less.
    assert_line( group = 'PROJ' amount = '9000.00' percentage = 4 discount = '360.00' ).
    assert_line( group = 'PROJ' amount = '60000.00' percentage = 0 discount = 0 ).
  ENDMETHOD.

  METHOD other_groups_do_not_count.
    assert_line( group = 'AAAA' amount = '20000.00' percentage = 0 discount = 0 ).
    assert_line( group = 'GOL' amount = '20000.00' percentage = 0 discount = 0 ).
    assert_line( group = 'HOME' amount = '20000.00' percentage = 0 discount = 0 ).
    assert_line( group = space amount = '20000.00' percentage = 0 discount = 0 ).
  ENDMETHOD.

  METHOD below_the_lowest_minimum.
    assert_line( group = 'GOLD' amount = '99.99' percentage = 0 discount = 0 ).
    assert_line( group = 'PROJ' amount = '300.49' percentage = 0 discount = 0 ).
  ENDMETHOD.

  METHOD returns_get_no_discount.
    assert_line( group = 'GOLD' amount = '-2000.00' percentage = 0 discount = 0 ).
    assert_line( group = 'CLUB' amount = '-0.01' percentage = 0 discount = 0 ).
  ENDMETHOD.

  METHOD half_a_cent_rounds_up.
    assert_line( group = 'GOLD' amount = '100.24' percentage = 2 discount = '2.00' ).
    assert_line( group = 'GOLD' amount = '100.25' percentage = 2 discount = '2.01' ).
    assert_line( group = 'CLUB' amount = '8.04' percentage = '12.50' discount = '1.01' ).
    " 825.00495 becomes 825.01 if it is rounded in two steps.
    assert_line( group = 'GOLD' amount = '10000.06' percentage = '8.25' discount = '825.00' ).
  ENDMETHOD.

  METHOD largest_amount.
    assert_line( group = 'GOLD' amount = '9999999999999.99' percentage = '8.25' discount = '825000000000.00' ).
    assert_line( group = 'FREE' amount = '9999999999999.99' percentage = 100 discount = '9999999999999.99' ).
  ENDMETHOD.

  METHOD order_of_lines_is_kept.
    cl_abap_unit_assert=>assert_equals(
      act = cut->calculate( VALUE #( ( order_id = 7 item = 20 customer_group = 'PROJ' amount = 500 )
                                     ( order_id = 3 item = 10 customer_group = 'GOLD' amount = 2000 )
                                     ( order_id = 9 item = 10 customer_group = 'NONE' amount = 2000 )
                                     ( order_id = 7 item = 10 customer_group = 'PROJ' amount = 100 )
                                     ( order_id = 1 item = 30 customer_group = 'CLUB' amount = 80 ) ) )
      exp = VALUE {{P}}disc_calc=>ty_discounts( ( order_id = 7 item = 20 percentage = 6 discount = 30 )
                                                  ( order_id = 3 item = 10 percentage = 5 discount = 100 )
                                                  ( order_id = 9 item = 10 )
                                                  ( order_id = 7 item = 10 )
                                                  ( order_id = 1 item = 30 percentage = '12.50' discount = 10 ) ) ).
  ENDMETHOD.

  METHOD equal_lines_are_kept.
    cl_abap_unit_assert=>assert_equals(
      act = cut->calculate( VALUE #( order_id = 4 item = 10 customer_group = 'GOLD'
                                     ( amount = 600 ) ( amount = 600 ) ( amount = 50 ) ) )
      exp = VALUE {{P}}disc_calc=>ty_discounts( ( order_id = 4 item = 10 percentage = 2 discount = 12 )
                                                  ( order_id = 4 item = 10 percentage = 2 discount = 12 )
                                                  ( order_id = 4 item = 10 ) ) ).
  ENDMETHOD.

  METHOD each_call_starts_anew.
    assert_line( group = 'GOLD' amount = '200.00' percentage = 2 discount = '4.00' ).
    cl_abap_unit_assert=>assert_initial( cut->calculate( VALUE #( ) ) ).
  ENDMETHOD.

  METHOD many_rules.
    CONSTANTS line_count TYPE i VALUE 1500.
    CONSTANTS group_count TYPE i VALUE 300.
    DATA order_lines TYPE {{P}}disc_calc=>ty_lines.
    DATA expected TYPE {{P}}disc_calc=>ty_discounts.

    " More rules than the spec states stand in for its many lines. Group n gives n MOD 20 + s percent from s hundred euros.
    cut = NEW #( trial_rules = VALUE #( FOR s = 10 THEN s - 1 UNTIL s = 0
                                        FOR n = 0 UNTIL n = group_count
                                        ( customer_group = |G{ n }| min_amount = s * 100 percentage = n MOD 20 + s ) ) ).
    DO line_count TIMES.
      DATA(order_id) = line_count - sy-index.
      DATA(group) = order_id MOD group_count.
      DATA(hundreds) = order_id MOD 11.
      DATA(percentage) = COND i( WHEN hundreds > 0 THEN group MOD 20 + hundreds ).
      APPEND VALUE #( order_id = order_id customer_group = |G{ group }| amount = hundreds * 100 ) TO order_lines.
      APPEND VALUE #( order_id = order_id percentage = percentage discount = hundreds * percentage ) TO expected.
    ENDDO.

    cl_abap_unit_assert=>assert_true( act = xsdbool( cut->calculate( order_lines ) = expected )
                                      msg = |The discounts of { line_count } lines in { group_count } groups| ).
  ENDMETHOD.

  METHOD assert_line.
    cl_abap_unit_assert=>assert_equals(
      act = cut->calculate( VALUE #( ( order_id = 1 item = 10 customer_group = group amount = amount ) ) )
      exp = VALUE {{P}}disc_calc=>ty_discounts( ( order_id = 1 item = 10 percentage = percentage discount = discount ) )
      msg = |{ amount } in group '{ group }'| ).
  ENDMETHOD.

ENDCLASS.
