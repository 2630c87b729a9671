CLASS {{P}}atp_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION MEDIUM.

  PRIVATE SECTION.
    DATA materials TYPE {{P}}atp_types=>ty_materials.
    DATA receipts TYPE {{P}}atp_types=>ty_receipts.
    DATA promises TYPE {{P}}atp_types=>ty_promises.
    DATA requests TYPE {{P}}atp_types=>ty_requests.
    DATA confirmations TYPE {{P}}atp_types=>ty_promises.

    METHODS setup.
    METHODS receipt_needs_inspection FOR TESTING.
    METHODS overdue_receipt_is_ignored FOR TESTING.
    METHODS later_promise_is_protected FOR TESTING.
    METHODS overdue_promise_still_counts FOR TESTING.
    METHODS receipt_covers_later_promise FOR TESTING.
    METHODS same_day_is_netted FOR TESTING.
    METHODS shortage_blocks_earlier_days FOR TESTING.
    METHODS priority_then_order FOR TESTING.
    METHODS requests_compete FOR TESTING.
    METHODS own_promises_are_given_up FOR TESTING.
    METHODS promise_is_safe_until_its_turn FOR TESTING.
    METHODS split_over_receipts FOR TESTING.
    METHODS wish_in_the_past FOR TESTING.
    METHODS wish_between_receipts FOR TESTING.
    METHODS complete_delivery FOR TESTING.
    METHODS failed_complete_takes_nothing FOR TESTING.
    METHODS rest_at_end_of_lead_time FOR TESTING.
    METHODS demand_after_lead_time FOR TESTING.
    METHODS receipt_on_the_last_day FOR TESTING.
    METHODS old_result_is_replaced FOR TESTING.
    METHODS many_materials FOR TESTING.

    METHODS expect
      IMPORTING expected TYPE {{P}}atp_types=>ty_promises.

ENDCLASS.


CLASS {{P}}atp_hidden_test IMPLEMENTATION.

  METHOD setup.
    materials = VALUE #( ( material = 'M' stock = 100 ) ( material = 'B' stock = 5 ) ).
    requests = VALUE #( ( order = 'A' material = 'M' wish_date = '20250605' quantity = 150 ) ).
  ENDMETHOD.

  METHOD receipt_needs_inspection.
    materials[ 1 ]-inspection_days = 4.
    receipts = VALUE #( material = 'M' ( arrival = '20250628' quantity = 80 ) ( arrival = '20250602' quantity = 10 ) ).

    expect( VALUE #( order = 'A' material = 'M'
                     ( day = '20250605' quantity = 100 )
                     ( day = '20250606' quantity = 10 )
                     ( day = '20250702' quantity = 40 ) ) ).
  ENDMETHOD.

  METHOD overdue_receipt_is_ignored.
    materials[ 1 ]-inspection_days = 4.
    receipts = VALUE #( ( material = 'M' arrival = '20250601' quantity = 80 ) ).

    expect( VALUE #( ( order = 'A' material = 'M' day = '20250605' quantity = 100 ) ) ).
  ENDMETHOD.

  METHOD later_promise_is_protected.
    promises = VALUE #( ( order = 'X' material = 'M' day = '20250610' quantity = 70 ) ).
    receipts = VALUE #( ( material = 'M' arrival = '20250620' quantity = 50 ) ).

    expect( VALUE #( order = 'A' material = 'M' ( day = '20250605' quantity = 30 ) ( day = '20250620' quantity = 50 ) ) ).
  ENDMETHOD.

  METHOD overdue_promise_still_counts.
    promises = VALUE #( ( order = 'X' material = 'M' day = '20250520' quantity = '99.5' ) ).

    expect( VALUE #( ( order = 'A' material = 'M' day = '20250605' quantity = '0.5' ) ) ).
  ENDMETHOD.

  METHOD receipt_covers_later_promise.
    promises = VALUE #( ( order = 'X' material = 'M' day = '20250615' quantity = 70 ) ).
    receipts = VALUE #( ( material = 'M' arrival = '20250610' quantity = 60 ) ).

    expect( VALUE #( ( order = 'A' material = 'M' day = '20250605' quantity = 90 ) ) ).
  ENDMETHOD.

  METHOD same_day_is_netted.
    promises = VALUE #( order = 'X' material = 'M' day = '20250610' quantity = 35 ( item = 10 ) ( item = 20 ) ).
    receipts = VALUE #( material = 'M' arrival = '20250610' quantity = 45 ( ) ( ) ).

    expect( VALUE #( order = 'A' material = 'M' ( day = '20250605' quantity = 100 ) ( day = '20250610' quantity = 20 ) ) ).
  ENDMETHOD.

  METHOD shortage_blocks_earlier_days.
    promises = VALUE #( ( order = 'X' material = 'M' day = '20250615' quantity = 130 ) ).
    receipts = VALUE #( material = 'M' ( arrival = '20250610' quantity = 10 ) ( arrival = '20250620' quantity = 50 ) ).

    expect( VALUE #( ( order = 'A' material = 'M' day = '20250620' quantity = 30 ) ) ).
  ENDMETHOD.

  METHOD priority_then_order.
    requests = VALUE #( material = 'M' wish_date = '20250605' quantity = 40
                        ( order = 'A' item = 10 priority = 10 )
                        ( order = 'C' item = 10 priority = 2 )
                        ( order = 'B' item = 30 priority = 2 )
                        ( order = 'B' item = 20 priority = 2 )
                        ( order = 'D' item = 10 priority = 1 ) ).

    expect( VALUE #( material = 'M' day = '20250605'
                     ( order = 'B' item = 20 quantity = 40 )
                     ( order = 'B' item = 30 quantity = 20 )
                     ( order = 'D' item = 10 quantity = 40 ) ) ).
  ENDMETHOD.

  METHOD requests_compete.
    receipts = VALUE #( ( material = 'M' arrival = '20250610' quantity = 50 ) ).
    requests = VALUE #( ( order = 'A' material = 'M' wish_date = '20250612' quantity = 80 )
                        ( order = 'B' material = 'B' wish_date = '20250605' quantity = 80 )
                        ( order = 'C' material = 'M' wish_date = '20250605' quantity = 80 ) ).

    expect( VALUE #( ( order = 'A' material = 'M' day = '20250612' quantity = 80 )
                     ( order = 'B' material = 'B' day = '20250605' quantity = 5 )
                     ( order = 'C' material = 'M' day = '20250605' quantity = 70 ) ) ).
  ENDMETHOD.

  METHOD own_promises_are_given_up.
    promises = VALUE #( material = 'M'
                        ( order = 'A' day = '20250530' quantity = 30 )
                        ( order = 'A' item = 20 day = '20250610' quantity = 15 )
                        ( order = 'A' day = '20250612' quantity = 50 ) ).

    expect( VALUE #( ( order = 'A' material = 'M' day = '20250605' quantity = 85 ) ) ).
  ENDMETHOD.

  METHOD promise_is_safe_until_its_turn.
    promises = VALUE #( ( order = 'B' material = 'M' day = '20250610' quantity = 70 ) ).
    requests = VALUE #( material = 'M' wish_date = '20250605'
                        ( order = 'A' quantity = 90 ) ( order = 'B' quantity = 45 ) ( order = 'C' quantity = 90 ) ).

    expect( VALUE #( material = 'M' day = '20250605'
                     ( order = 'A' quantity = 30 ) ( order = 'B' quantity = 45 ) ( order = 'C' quantity = 25 ) ) ).
  ENDMETHOD.

  METHOD split_over_receipts.
    receipts = VALUE #( material = 'M' quantity = 30
                        ( arrival = '20250625' ) ( arrival = '20250610' ) ( arrival = '20250620' ) ).
    APPEND VALUE #( order = 'B' material = 'M' wish_date = '20250605' quantity = 25 ) TO requests.

    expect( VALUE #( material = 'M'
                     ( order = 'A' day = '20250605' quantity = 100 )
                     ( order = 'A' day = '20250610' quantity = 30 )
                     ( order = 'A' day = '20250620' quantity = 20 )
                     ( order = 'B' day = '20250620' quantity = 10 )
                     ( order = 'B' day = '20250625' quantity = 15 ) ) ).
  ENDMETHOD.

  METHOD wish_in_the_past.
    requests[ 1 ]-wish_date = '20250501'.
    receipts = VALUE #( ( material = 'M' arrival = '20250602' quantity = 10 ) ).

    expect( VALUE #( ( order = 'A' material = 'M' day = '20250602' quantity = 110 ) ) ).
  ENDMETHOD.

  METHOD wish_between_receipts.
    promises = VALUE #( ( order = 'X' material = 'M' day = '20250603' quantity = 120 ) ).
    receipts = VALUE #( material = 'M' quantity = 30 ( arrival = '20250604' ) ( arrival = '20250606' ) ).

    expect( VALUE #( order = 'A' material = 'M' ( day = '20250605' quantity = 10 ) ( day = '20250606' quantity = 30 ) ) ).
  ENDMETHOD.

  METHOD complete_delivery.
    requests[ 1 ]-complete = abap_true.
    promises = VALUE #( ( order = 'X' material = 'M' day = '20250615' quantity = 30 ) ).
    receipts = VALUE #( material = 'M' ( arrival = '20250610' quantity = 60 ) ( arrival = '20250620' quantity = 20 ) ).

    expect( VALUE #( ( order = 'A' material = 'M' day = '20250620' quantity = 150 ) ) ).
  ENDMETHOD.

  METHOD failed_complete_takes_nothing.
    requests[ 1 ]-complete = abap_true.
    promises = VALUE #( ( order = 'A' material = 'M' day = '20250615' quantity = 60 ) ).
    APPEND VALUE #( order = 'B' material = 'M' wish_date = '20250605' quantity = 100 ) TO requests.

    expect( VALUE #( ( order = 'B' material = 'M' day = '20250605' quantity = 100 ) ) ).
  ENDMETHOD.

  METHOD rest_at_end_of_lead_time.
    materials = VALUE #( ( material = 'M' stock = 100 lead_days = 10 inspection_days = 3 )
                         ( material = 'B' stock = 5 lead_days = 1 ) ).
    requests = VALUE #( quantity = 150
                        ( order = 'A' material = 'M' wish_date = '20250605' complete = abap_true )
                        ( order = 'B' material = 'M' wish_date = '20250605' )
                        ( order = 'C' material = 'B' wish_date = '20250602' ) ).

    expect( VALUE #( ( order = 'A' material = 'M' day = '20250612' quantity = 150 )
                     ( order = 'B' material = 'M' day = '20250605' quantity = 100 )
                     ( order = 'B' material = 'M' day = '20250612' quantity = 50 )
                     ( order = 'C' material = 'B' day = '20250602' quantity = 5 )
                     ( order = 'C' material = 'B' day = '20250603' quantity = 145 ) ) ).
  ENDMETHOD.

  METHOD demand_after_lead_time.
    materials[ 1 ]-lead_days = 10.
    promises = VALUE #( order = 'X' material = 'M' ( day = '20250611' quantity = 20 ) ( day = '20250612' quantity = 500 ) ).
    requests = VALUE #( material = 'M'
                        ( order = 'A' wish_date = '20250701' quantity = 900 )
                        ( order = 'B' wish_date = '20250605' quantity = 90 ) ).

    expect( VALUE #( material = 'M'
                     ( order = 'A' day = '20250701' quantity = 900 )
                     ( order = 'B' day = '20250605' quantity = 80 )
                     ( order = 'B' day = '20250612' quantity = 10 ) ) ).
  ENDMETHOD.

  METHOD receipt_on_the_last_day.
    materials[ 1 ]-lead_days = 10.
    receipts = VALUE #( material = 'M' quantity = 20 ( arrival = '20250612' ) ( arrival = '20250613' ) ).

    expect( VALUE #( order = 'A' material = 'M' ( day = '20250605' quantity = 100 ) ( day = '20250612' quantity = 50 ) ) ).
  ENDMETHOD.

  METHOD old_result_is_replaced.
    expect( VALUE #( ( order = 'A' material = 'M' day = '20250605' quantity = 100 ) ) ).
    expect( VALUE #( ( order = 'A' material = 'M' day = '20250605' quantity = 100 ) ) ).
    CLEAR requests.
    expect( VALUE #( ) ).
  ENDMETHOD.

  METHOD many_materials.
    DATA expected TYPE {{P}}atp_types=>ty_promises.
    DATA number TYPE n LENGTH 10.
    DATA(material) = VALUE {{P}}atp_types=>ty_material( stock = 10 ).
    DATA(receipt) = VALUE {{P}}atp_types=>ty_receipt( arrival = '20250610' quantity = 5 ).
    DATA(promise) = VALUE {{P}}atp_types=>ty_promise( item = 20 day = '20250612' quantity = 8 ).

    CLEAR: materials, requests.
    DO 6000 TIMES.
      promise-order = promise-material = receipt-material = material-material = number = sy-index.
      APPEND material TO materials.
      APPEND receipt TO receipts.
      APPEND promise TO promises.
    ENDDO.
    " Only the last materials are asked for, so that a search from the first row has far to go.
    LOOP AT promises INTO promise FROM 4501.
      APPEND VALUE #( BASE CORRESPONDING #( promise ) item = 10 wish_date = '20250605' quantity = 9 ) TO requests.
      APPEND VALUE #( BASE promise item = 10 day = '20250605' quantity = 7 ) TO expected.
    ENDLOOP.

    expect( expected ).
  ENDMETHOD.

  METHOD expect.
    CALL FUNCTION '{{P}}ATP_CONFIRM'
      EXPORTING today         = CONV d( '20250602' )
                materials     = materials
                receipts      = receipts
                promises      = promises
                requests      = requests
      IMPORTING confirmations = confirmations.
    cl_abap_unit_assert=>assert_equals( act = confirmations exp = expected ).
  ENDMETHOD.

ENDCLASS.
