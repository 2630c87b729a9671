CLASS {{P}}price_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.

  PRIVATE SECTION.
    CLASS-DATA environment TYPE REF TO if_cds_test_environment.

    CLASS-METHODS class_setup.
    CLASS-METHODS class_teardown.
    METHODS setup.
    METHODS rows_are_the_assortment FOR TESTING.
    METHODS both_ends_are_in_the_period FOR TESTING.
    METHODS approved_as_the_view_says FOR TESTING.
    METHODS older_price_after_a_promotion FOR TESTING.
    METHODS own_price_beats_newer_ones FOR TESTING.
    METHODS head_office_before_the_list FOR TESTING.
    METHODS only_one_level_up FOR TESTING.
    METHODS customer_without_head_office FOR TESTING.
    METHODS latest_first_day_wins FOR TESTING.
    METHODS last_change_breaks_a_tie FOR TESTING.
    METHODS number_breaks_a_full_tie FOR TESTING.
    METHODS invalid_record_wins_no_tie FOR TESTING.
    METHODS free_is_a_price FOR TESTING.
    METHODS price_of_one_piece FOR TESTING.

    METHODS record
      IMPORTING number   TYPE i
                customer TYPE kunnr DEFAULT 'BRANCH'
                material TYPE matnr DEFAULT 'BOLT'
                first    TYPE d DEFAULT '20250101'
                last     TYPE d DEFAULT '20251231'
                changed  TYPE {{P}}price-changed_at DEFAULT '20241201120000'
                amount   TYPE {{P}}price-amount DEFAULT 10
                pieces   TYPE i DEFAULT 1
                currency TYPE waers DEFAULT 'EUR'
                status   TYPE {{P}}price-status DEFAULT 'A'
                deleted  TYPE xfeld OPTIONAL.

    "! The one row of a customer for the material BOLT, as source, record, price and currency.
    METHODS assert_price
      IMPORTING expected TYPE string
                customer TYPE kunnr DEFAULT 'BRANCH'
                key_date TYPE d DEFAULT '20250615'.

    METHODS fill_double
      IMPORTING rows TYPE ANY TABLE.

ENDCLASS.


CLASS {{P}}price_hidden_test IMPLEMENTATION.

  METHOD class_setup.
    environment = cl_cds_test_environment=>create( i_for_entity               = '{{P}}I_CUSTOMER_PRICE'
                                                   i_select_base_dependencies = abap_true ).
  ENDMETHOD.

  METHOD class_teardown.
    environment->destroy( ).
  ENDMETHOD.

  METHOD setup.
    DATA customers TYPE STANDARD TABLE OF {{P}}customer WITH EMPTY KEY.
    DATA listings TYPE STANDARD TABLE OF {{P}}listing WITH EMPTY KEY.

    customers = VALUE #( ( customer = 'BRANCH' head_office = 'HEAD' )
                         ( customer = 'HEAD' head_office = 'GROUP' )
                         ( customer = 'GROUP' )
                         ( customer = 'SINGLE' ) ).
    listings = VALUE #( ( customer = 'BRANCH' material = 'BOLT' )
                        ( customer = 'BRANCH' material = 'NUT' )
                        ( customer = 'SINGLE' material = 'BOLT' ) ).
    environment->clear_doubles( ).
    fill_double( customers ).
    fill_double( listings ).
  ENDMETHOD.

  METHOD rows_are_the_assortment.
    record( number = 1 ).
    record( number = 2 customer = 'HEAD' ).
    record( number = 3 material = 'WASHER' ).

    SELECT * FROM {{P}}i_customer_price( p_keydate = '20250615' ) ORDER BY customer, material INTO TABLE @DATA(rows).
    cl_abap_unit_assert=>assert_equals(
      act = VALUE string_table( FOR row IN rows ( |{ row-customer } { row-material } { row-pricesource }| ) )
      exp = VALUE string_table( ( `BRANCH BOLT C` ) ( `BRANCH NUT N` ) ( `SINGLE BOLT N` ) ) ).
  ENDMETHOD.

  METHOD both_ends_are_in_the_period.
    record( number = 1 first = '20250615' last = '20250615' ).

    assert_price( key_date = '20250614' expected = `N 0 0.0000 ` ).
    assert_price( `C 1 10.0000 EUR` ).
    assert_price( key_date = '20250616' expected = `N 0 0.0000 ` ).
  ENDMETHOD.

  METHOD approved_as_the_view_says.
    record( number = 1 status = 'T' last = '00000000' ).
    record( number = 2 status = 'W' first = '20250201' ).
    record( number = 3 deleted = 'X' first = '20250301' ).

    assert_price( `C 1 10.0000 EUR` ).
  ENDMETHOD.

  METHOD older_price_after_a_promotion.
    record( number = 1 ).
    record( number = 2 first = '20250501' last = '20250531' ).
    record( number = 3 first = '20250701' ).

    assert_price( `C 1 10.0000 EUR` ).
  ENDMETHOD.

  METHOD own_price_beats_newer_ones.
    record( number = 1 amount = 30 currency = 'CHF' ).
    record( number = 2 customer = 'HEAD' first = '20250201' ).
    record( number = 3 customer = '' first = '20250301' ).

    assert_price( `C 1 30.0000 CHF` ).
  ENDMETHOD.

  METHOD head_office_before_the_list.
    record( number = 1 last = '20250614' ).
    record( number = 2 customer = 'HEAD' amount = 20 currency = 'USD' ).
    record( number = 3 customer = '' first = '20250301' ).

    assert_price( `H 2 20.0000 USD` ).
  ENDMETHOD.

  METHOD only_one_level_up.
    record( number = 1 customer = 'GROUP' ).
    record( number = 2 customer = '' amount = 7 ).

    assert_price( `L 2 7.0000 EUR` ).
  ENDMETHOD.

  METHOD customer_without_head_office.
    record( number = 1 customer = '' ).
    record( number = 2 customer = '' material = 'NUT' first = '20250201' ).

    assert_price( customer = 'SINGLE' expected = `L 1 10.0000 EUR` ).
  ENDMETHOD.

  METHOD latest_first_day_wins.
    record( number = 1 first = '20250301' amount = 8 ).
    record( number = 2 first = '20250201' amount = 9 changed = '20250601080000' currency = 'USD' ).
    record( number = 3 first = '20250101' amount = 5 ).

    assert_price( `C 1 8.0000 EUR` ).
  ENDMETHOD.

  METHOD last_change_breaks_a_tie.
    record( number = 1 changed = '20241201120001' amount = 8 ).
    record( number = 2 ).

    assert_price( `C 1 8.0000 EUR` ).
  ENDMETHOD.

  METHOD number_breaks_a_full_tie.
    record( number = 9 customer = '' amount = 12 ).
    record( number = 10 customer = '' amount = 11 ).
    record( number = 11 customer = '' changed = '20241130120000' ).
    record( number = 12 customer = '' first = '20241231' ).

    assert_price( `L 10 11.0000 EUR` ).
  ENDMETHOD.

  METHOD invalid_record_wins_no_tie.
    record( number = 1 customer = 'HEAD' ).
    record( number = 2 customer = 'HEAD' last = '20250131' ).
    record( number = 3 customer = 'HEAD' last = '20250131' changed = '20250102120000' ).

    assert_price( `H 1 10.0000 EUR` ).
  ENDMETHOD.

  METHOD free_is_a_price.
    record( number = 1 amount = 0 ).
    record( number = 2 customer = '' ).

    assert_price( `C 1 0.0000 EUR` ).
  ENDMETHOD.

  METHOD price_of_one_piece.
    record( number = 1 amount = '18.45' pieces = 1000 ).
    record( number = 2 customer = 'SINGLE' amount = '999999999.97' pieces = 3 ).

    assert_price( `C 1 0.0185 EUR` ).
    assert_price( customer = 'SINGLE' expected = `C 2 333333333.3233 EUR` ).
  ENDMETHOD.

  METHOD record.
    DATA prices TYPE STANDARD TABLE OF {{P}}price WITH EMPTY KEY.

    prices = VALUE #( ( record_no = number customer = customer material = material valid_from = first valid_to = last
                        amount = amount currency = currency per_pieces = pieces
                        status = status is_deleted = deleted changed_at = changed ) ).
    fill_double( prices ).
  ENDMETHOD.

  METHOD assert_price.
    SELECT * FROM {{P}}i_customer_price( p_keydate = @key_date )
      WHERE customer = @customer AND material = 'BOLT'
      INTO TABLE @DATA(rows).
    cl_abap_unit_assert=>assert_equals(
      act = VALUE string_table( FOR row IN rows
                                ( |{ row-pricesource } { CONV i( row-pricerecord ) } { row-unitprice } { row-currency }| ) )
      exp = VALUE string_table( ( expected ) ) ).
  ENDMETHOD.

  METHOD fill_double.
    TRY.
        environment->insert_test_data( rows ).
      CATCH cx_cds_failure ##NO_HANDLER.
        " A view that does not read this table has no double for it, and fails only the tests that need it.
    ENDTRY.
  ENDMETHOD.

ENDCLASS.
