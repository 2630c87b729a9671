"! Test doubles do not reach into a submitted report, so the tests of the report read the seed data.
CLASS {{P}}grir_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.

  PRIVATE SECTION.
    TYPES ty_lines TYPE {{P}}grir_balance=>ty_lines.

    DATA history TYPE {{P}}grir_balance=>ty_history.

    METHODS:
      setup,
      teardown,
      reversed_pair_is_gone FOR TESTING,
      later_reversal_does_not_count FOR TESTING,
      years_are_apart FOR TESTING,
      credits_reduce_their_side FOR TESTING,
      items_are_apart FOR TESTING,
      each_status FOR TESTING,
      cleared_item_is_left_out FOR TESTING,
      oldest_receipt_goes_first FOR TESTING,
      oldest_open_invoice FOR TESTING,
      credits_settle_the_oldest FOR TESTING,
      a_month_end FOR TESTING,
      report_for_a_company FOR TESTING,
      report_on_an_earlier_date FOR TESTING,
      report_without_items FOR TESTING.

    "! Documents are numbered from 1. A unit costs 10.
    METHODS post
      IMPORTING event    TYPE {{P}}po_hist-event
                day      TYPE d DEFAULT '20250301'
                quantity TYPE {{P}}po_hist-quantity DEFAULT 1
                order    TYPE ebeln DEFAULT 'A'
                item     TYPE i DEFAULT 10.

    METHODS cancel IMPORTING number TYPE i day TYPE d DEFAULT '20250331'.
    METHODS expect IMPORTING rows TYPE ty_lines.
    METHODS expect_one IMPORTING status TYPE c quantity TYPE {{P}}grir_line-open_quantity since TYPE d.
    METHODS expect_shown IMPORTING rows TYPE ty_lines.

ENDCLASS.


CLASS {{P}}grir_hidden_test IMPLEMENTATION.

  METHOD setup.
    cl_salv_bs_runtime_info=>set( display = abap_false metadata = abap_false data = abap_true ).
  ENDMETHOD.

  METHOD teardown.
    cl_salv_bs_runtime_info=>clear_all( ).
  ENDMETHOD.

  METHOD reversed_pair_is_gone.
    cancel( 3 ).
    post( event = 'GR' day = '20250303' ).
    post( event = 'GR' day = '20250320' ).
    expect_one( status = 'G' quantity = 1 since = '20250303' ).
  ENDMETHOD.

  METHOD later_reversal_does_not_count.
    post( event = 'GR' day = '20250331' ).
    post( event = 'IR' day = '20250401' ).
    cancel( number = 1 day = '20250401' ).
    expect_one( status = 'G' quantity = 1 since = '20250331' ).
  ENDMETHOD.

  METHOD years_are_apart.
    post( event = 'GR' day = '20250303' ).
    history = VALUE #( BASE history
      ( gjahr = 2024 belnr = '1' posting_date = '20241230' event = 'GR' ebeln = 'A' ebelp = 10 quantity = 4 amount = 40 )
      ( gjahr = 2025 belnr = '2' posting_date = '20250102' event = 'RV' ref_year = 2024 ref_doc = '1' ) ).
    expect_one( status = 'G' quantity = 1 since = '20250303' ).
  ENDMETHOD.

  METHOD credits_reduce_their_side.
    post( event = 'GR' quantity = 20 ).
    post( event = 'RT' quantity = 1 ).
    post( event = 'IR' quantity = 8 ).
    post( event = 'CM' quantity = 3 ).
    expect_one( status = 'G' quantity = 14 since = '20250301' ).
  ENDMETHOD.

  METHOD items_are_apart.
    post( event = 'GR' order = 'B' ).
    post( event = 'IR' item = 20 day = '20250302' ).
    post( event = 'GR' ).
    expect( VALUE #( ( ebeln = 'A' ebelp = 10 status = 'G' open_quantity = 1 open_amount = 10 open_since = '20250301' )
                     ( ebeln = 'A' ebelp = 20 status = 'I' open_quantity = -1 open_amount = -10 open_since = '20250302' )
                     ( ebeln = 'B' ebelp = 10 status = 'G' open_quantity = 1 open_amount = 10 open_since = '20250301' ) ) ).
  ENDMETHOD.

  METHOD each_status.
    post( event = 'IR' day = '20250309' ).
    post( event = 'GR' ).
    post( event = 'GR' day = '20250315' quantity = '0.5' ).
    history[ 1 ]-amount = 9.
    history[ 3 ]-amount = 1.
    history[ 2 ]-amount = 8.
    expect( VALUE #( ( ebeln = 'A' ebelp = 10 status = 'G' open_quantity = '0.5' open_since = '20250315' ) ) ).
    cancel( 3 ).
    expect( VALUE #( ( ebeln = 'A' ebelp = 10 status = 'P' open_amount = -1 open_since = '20250309' ) ) ).
  ENDMETHOD.

  METHOD cleared_item_is_left_out.
    post( event = 'GR' order = 'B' ).
    post( event = 'IR' order = 'B' ).
    post( event = 'IR' ).
    expect_one( status = 'I' quantity = -1 since = '20250301' ).
  ENDMETHOD.

  METHOD oldest_receipt_goes_first.
    post( event = 'GR' day = '20250310' quantity = 5 ).
    post( event = 'GR' day = '20250301' quantity = 5 ).
    post( event = 'IR' day = '20250312' quantity = '4.5' ).
    expect_one( status = 'G' quantity = '5.5' since = '20250301' ).
    post( event = 'IR' day = '20250313' quantity = '0.5' ).
    expect_one( status = 'G' quantity = 5 since = '20250310' ).
  ENDMETHOD.

  METHOD oldest_open_invoice.
    post( event = 'IR' day = '20250301' quantity = 2 ).
    post( event = 'IR' day = '20250305' quantity = 2 ).
    post( event = 'IR' day = '20250309' quantity = 2 ).
    post( event = 'GR' day = '20250320' quantity = 3 ).
    expect_one( status = 'I' quantity = -3 since = '20250305' ).
  ENDMETHOD.

  METHOD credits_settle_the_oldest.
    post( event = 'GR' day = '20250301' quantity = 5 ).
    post( event = 'IR' day = '20250302' quantity = 5 ).
    post( event = 'GR' day = '20250310' quantity = 5 ).
    post( event = 'CM' day = '20250315' quantity = 2 ).
    expect_one( status = 'G' quantity = 7 since = '20250301' ).
    post( event = 'RT' day = '20250316' quantity = 2 ).
    expect_one( status = 'G' quantity = 5 since = '20250310' ).
  ENDMETHOD.

  METHOD a_month_end.
    DO 2000 TIMES.
      DATA(item) = 2001 - sy-index.
      post( event = 'GR' item = item ).
      post( event = 'IR' item = item ).
      cancel( lines( history ) ).
    ENDDO.
    expect( VALUE #( FOR number = 1 UNTIL number > 2000
                     ( ebeln = 'A' ebelp = number status = 'G' open_quantity = 1 open_amount = 10 open_since = '20250301' ) ) ).
  ENDMETHOD.

  METHOD report_for_a_company.
    SUBMIT {{P}}grir_list WITH p_bukrs = '1000' WITH p_date = '20250331' WITH s_ebeln = '4500000001' AND RETURN.
    expect_shown( VALUE #( ( ebeln = '4500000001' ebelp = 10 status = 'G' open_quantity = 10 open_amount = 100
                             open_since = '20250303' ) ) ).
  ENDMETHOD.

  METHOD report_on_an_earlier_date.
    SUBMIT {{P}}grir_list WITH p_bukrs = '1000' WITH p_date = '20250330' AND RETURN.
    expect_shown( VALUE #( ebelp = 10
      ( ebeln = '4500000001' status = 'P' open_amount = -4 open_since = '20250310' )
      ( ebeln = '4500000002' status = 'I' open_quantity = -2 open_amount = -50 open_since = '20250320' ) ) ).
  ENDMETHOD.

  METHOD report_without_items.
    SUBMIT {{P}}grir_list WITH p_bukrs = '2000' WITH p_date = '20250331' AND RETURN.
    expect_shown( VALUE #( ) ).
  ENDMETHOD.

  METHOD post.
    DATA(own_number) = lines( history ) + 1.
    APPEND VALUE #( gjahr = 2025 belnr = |{ own_number }| posting_date = day event = event
                    ebeln = order ebelp = item quantity = quantity amount = quantity * 10 ) TO history.
  ENDMETHOD.

  METHOD cancel.
    DATA(own_number) = lines( history ) + 1.
    APPEND VALUE #( gjahr = 2025 belnr = |{ own_number }| posting_date = day event = 'RV'
                    ref_year = 2025 ref_doc = |{ number }| ) TO history.
  ENDMETHOD.

  METHOD expect.
    cl_abap_unit_assert=>assert_equals( act = {{P}}grir_balance=>open_items( history = history key_date = '20250331' )
                                        exp = rows ).
  ENDMETHOD.

  METHOD expect_one.
    expect( VALUE #( ( ebeln = 'A' ebelp = 10 status = status open_quantity = quantity open_amount = quantity * 10
                       open_since = since ) ) ).
  ENDMETHOD.

  METHOD expect_shown.
    DATA actual TYPE ty_lines.
    FIELD-SYMBOLS <shown> TYPE ANY TABLE.

    TRY.
        cl_salv_bs_runtime_info=>get_data_ref( IMPORTING r_data = DATA(shown) ).
      CATCH cx_salv_bs_sc_runtime_info.
        CLEAR shown.
    ENDTRY.
    IF shown IS BOUND.
      ASSIGN shown->* TO <shown>.
      cl_abap_unit_assert=>assert_not_initial( act = <shown> msg = `An empty ALV list is shown` ).
      MOVE-CORRESPONDING <shown> TO actual.
    ENDIF.
    cl_abap_unit_assert=>assert_equals( act = actual exp = rows ).
  ENDMETHOD.

ENDCLASS.
