CLASS {{P}}duplicate_hidden_test DEFINITION PUBLIC FINAL FOR TESTING RISK LEVEL HARMLESS DURATION MEDIUM.

  PRIVATE SECTION.
    DATA paid TYPE {{P}}ap_invoices.
    DATA proposal TYPE {{P}}ap_invoices.
    DATA suspects TYPE {{P}}ap_suspects.

    METHODS credit_memos_are_ignored FOR TESTING.
    METHODS suppliers_are_apart FOR TESTING.
    METHODS paid_invoice_is_earlier FOR TESTING.
    METHODS lower_number_is_earlier FOR TESTING.
    METHODS paid_pairs_are_not_reported FOR TESTING.
    METHODS spelling_of_the_reference FOR TESTING.
    METHODS inner_zeros_count FOR TESTING.
    METHODS empty_references_do_not_match FOR TESTING.
    METHODS same_reference_other_amount FOR TESTING.
    METHODS three_days_either_way FOR TESTING.
    METHODS two_references_are_trusted FOR TESTING.
    METHODS amount_and_currency_must_agree FOR TESTING.
    METHODS blank_behind_a_referenced_one FOR TESTING.
    METHODS reference_comes_first FOR TESTING.
    METHODS earliest_not_nearest FOR TESTING.
    METHODS suspect_can_be_an_original FOR TESTING.
    METHODS old_findings_are_replaced FOR TESTING.
    METHODS one_large_supplier FOR TESTING.

    METHODS expect
      IMPORTING expected TYPE {{P}}ap_suspects.

    "! Fills what a test leaves open, and gives each document number its ten digits.
    METHODS completed
      IMPORTING invoices      TYPE {{P}}ap_invoices
      RETURNING VALUE(result) TYPE {{P}}ap_invoices.

ENDCLASS.


CLASS {{P}}duplicate_hidden_test IMPLEMENTATION.

  METHOD credit_memos_are_ignored.
    paid = VALUE #( reference = 'X1' ( document = '7' amount = -50 ) ( document = '8' amount = 0 )
                    reference = 'Y1' ( document = '9' amount = '0.01' ) ).
    proposal = VALUE #( reference = 'X1' ( document = '1' amount = 50 ) ( document = '2' amount = -50 )
                                         ( document = '3' amount = 0 )
                        reference = 'Y1' ( document = '4' amount = '0.01' ) ).

    expect( VALUE #( ( document = '4' original = '9' reason = 'R' ) ) ).
  ENDMETHOD.

  METHOD suppliers_are_apart.
    proposal = VALUE #( amount = 50 ( document = '1' supplier = 'S1' reference = 'X1' )
                                    ( document = '2' supplier = 'S2' reference = 'X1' )
                                    ( document = '3' supplier = 'S3' )
                                    ( document = '4' supplier = 'S2' reference = 'X1' ) ).

    expect( VALUE #( ( document = '4' original = '2' reason = 'R' ) ) ).
  ENDMETHOD.

  METHOD paid_invoice_is_earlier.
    paid = VALUE #( amount = 50 reference = 'X1' ( document = '9' ) ( document = '8' ) ).
    proposal = VALUE #( amount = 50 reference = 'X1' ( document = '1' ) ( document = '2' ) ).

    expect( VALUE #( original = '8' reason = 'R' ( document = '1' ) ( document = '2' ) ) ).
  ENDMETHOD.

  METHOD lower_number_is_earlier.
    proposal = VALUE #( amount = 50 ( document = '4' supplier = 'S1' reference = 'X1' invoice_date = '20250101' )
                                    ( document = '3' supplier = 'S2' reference = 'X1' )
                                    ( document = '2' supplier = 'S1' reference = 'X1' )
                                    ( document = '1' supplier = 'S2' reference = 'X1' ) ).

    expect( VALUE #( reason = 'R' ( document = '3' original = '1' ) ( document = '4' original = '2' ) ) ).
  ENDMETHOD.

  METHOD paid_pairs_are_not_reported.
    paid = VALUE #( amount = 50 reference = 'X1' ( document = '1' ) ( document = '2' ) ).
    proposal = VALUE #( amount = 50 reference = 'X2' ( document = '3' ) ( document = '4' ) ).

    expect( VALUE #( ( document = '4' original = '3' reason = 'R' ) ) ).
  ENDMETHOD.

  METHOD spelling_of_the_reference.
    proposal = VALUE #( amount = 50 ( document = '1' reference = 're-2025/17' )
                                    ( document = '2' reference = ' RE 2025_17.' )
                                    ( document = '3' reference = '#0-0 4711' )
                                    ( document = '4' reference = '4711' ) ).

    expect( VALUE #( reason = 'R' ( document = '2' original = '1' ) ( document = '4' original = '3' ) ) ).
  ENDMETHOD.

  METHOD inner_zeros_count.
    proposal = VALUE #( amount = 50 ( document = '1' reference = 'A17' )
                                    ( document = '2' reference = 'A017' )
                                    ( document = '3' reference = 'A170' )
                                    ( document = '4' reference = '0A017' ) ).

    expect( VALUE #( ( document = '4' original = '2' reason = 'R' ) ) ).
  ENDMETHOD.

  METHOD empty_references_do_not_match.
    proposal = VALUE #( ( document = '1' amount = 10 )
                        ( document = '2' amount = 20 reference = '--' )
                        ( document = '3' amount = 30 reference = '000' )
                        ( document = '4' amount = 30 reference = 'X1' ) ).

    expect( VALUE #( ( document = '4' original = '3' reason = 'A' ) ) ).
  ENDMETHOD.

  METHOD same_reference_other_amount.
    proposal = VALUE #( reference = 'X1' ( document = '1' amount = 50 )
                                         ( document = '2' amount = 60 currency = 'USD' invoice_date = '20240901' ) ).

    expect( VALUE #( ( document = '2' original = '1' reason = 'R' ) ) ).
  ENDMETHOD.

  METHOD three_days_either_way.
    paid = VALUE #( ( document = '9' amount = 50 invoice_date = '20250301' ) ).
    proposal = VALUE #( amount = 50 ( document = '1' reference = 'X1' invoice_date = '20250225' )
                                    ( document = '2' reference = 'X2' invoice_date = '20250226' )
                                    ( document = '3' reference = 'X3' invoice_date = '20250304' )
                                    ( document = '4' reference = 'X4' invoice_date = '20250305' ) ).

    expect( VALUE #( original = '9' reason = 'A' ( document = '2' ) ( document = '3' ) ) ).
  ENDMETHOD.

  METHOD two_references_are_trusted.
    proposal = VALUE #( amount = 50 ( document = '1' reference = 'X1' ) ( document = '2' reference = 'X2' ) ( document = '3' ) ).

    expect( VALUE #( ( document = '3' original = '1' reason = 'A' ) ) ).
  ENDMETHOD.

  METHOD amount_and_currency_must_agree.
    proposal = VALUE #( ( document = '1' amount = 50 )
                        ( document = '2' amount = '50.01' )
                        ( document = '3' amount = 50 currency = 'USD' )
                        ( document = '4' amount = 50 currency = 'USD' ) ).

    expect( VALUE #( ( document = '4' original = '3' reason = 'A' ) ) ).
  ENDMETHOD.

  METHOD blank_behind_a_referenced_one.
    paid = VALUE #( amount = 50 ( document = '1' reference = 'X1' ) ( document = '2' ) ).
    proposal = VALUE #( amount = 50 ( document = '3' reference = 'X3' ) ( document = '4' ) ).

    expect( VALUE #( reason = 'A' ( document = '3' original = '2' ) ( document = '4' original = '1' ) ) ).
  ENDMETHOD.

  METHOD reference_comes_first.
    paid = VALUE #( ( document = '1' amount = 50 ) ( document = '2' amount = 70 reference = 'X1' ) ).
    proposal = VALUE #( ( document = '3' amount = 50 reference = 'X1' ) ).

    expect( VALUE #( ( document = '3' original = '2' reason = 'R' ) ) ).
  ENDMETHOD.

  METHOD earliest_not_nearest.
    paid = VALUE #( amount = 50 ( document = '8' reference = 'X8' invoice_date = '20250313' )
                                ( document = '7' reference = 'X7' invoice_date = '20250312' ) ).
    proposal = VALUE #( amount = 50 ( document = '1' reference = 'X1' invoice_date = '20250310' )
                                    ( document = '2' invoice_date = '20250310' ) ).

    expect( VALUE #( ( document = '2' original = '7' reason = 'A' ) ) ).
  ENDMETHOD.

  METHOD suspect_can_be_an_original.
    proposal = VALUE #( amount = 50 ( document = '1' invoice_date = '20250301' )
                                    ( document = '2' invoice_date = '20250304' )
                                    ( document = '3' invoice_date = '20250307' ) ).

    expect( VALUE #( reason = 'A' ( document = '2' original = '1' ) ( document = '3' original = '2' ) ) ).
  ENDMETHOD.

  METHOD old_findings_are_replaced.
    proposal = VALUE #( amount = 50 reference = 'X1' ( document = '1' ) ( document = '2' ) ).
    expect( VALUE #( ( document = '2' original = '1' reason = 'R' ) ) ).

    DELETE proposal INDEX 1.
    expect( VALUE #( ) ).
  ENDMETHOD.

  METHOD one_large_supplier.
    DATA(invoice) = VALUE {{P}}ap_invoice( supplier = 'S1' currency = 'EUR' amount = '4.90' ).

    DO 6000 TIMES.
      invoice-document = |{ sy-index }|.
      invoice-reference = |P{ sy-index }|.
      invoice-invoice_date = CONV d( '20240101' ) + sy-index DIV 20.
      IF sy-index <= 3500.
        APPEND invoice TO paid.
      ELSE.
        APPEND invoice TO proposal.
      ENDIF.
    ENDDO.
    APPEND VALUE #( document = '9000' reference = 'p-2999' amount = '4.90' ) TO proposal.

    expect( VALUE #( ( document = '9000' original = '2999' reason = 'R' ) ) ).
  ENDMETHOD.

  METHOD expect.
    DATA(proposed_invoices) = completed( proposal ).
    DATA(paid_invoices) = completed( paid ).

    CALL FUNCTION '{{P}}DUPLICATES_FIND'
      EXPORTING proposal = proposed_invoices
                paid     = paid_invoices
      IMPORTING suspects = suspects.
    cl_abap_unit_assert=>assert_equals(
      act = suspects
      exp = VALUE {{P}}ap_suspects( FOR row IN expected ( document = |{ row-document ALPHA = IN }|
                                                         original = |{ row-original ALPHA = IN }|
                                                         reason   = row-reason ) ) ).
  ENDMETHOD.

  METHOD completed.
    result = invoices.
    LOOP AT result ASSIGNING FIELD-SYMBOL(<invoice>).
      <invoice>-document = |{ <invoice>-document ALPHA = IN }|.
      IF <invoice>-supplier IS INITIAL.
        <invoice>-supplier = 'S1'.
      ENDIF.
      IF <invoice>-currency IS INITIAL.
        <invoice>-currency = 'EUR'.
      ENDIF.
      IF <invoice>-invoice_date IS INITIAL.
        <invoice>-invoice_date = '20250601'.
      ENDIF.
    ENDLOOP.
  ENDMETHOD.

ENDCLASS.
