"! What becomes usable and what is promised, for each material and day.
CLASS {{P}}atp_ledger DEFINITION PUBLIC FINAL CREATE PUBLIC.

  PUBLIC SECTION.
    METHODS constructor
      IMPORTING today     TYPE d
                materials TYPE {{P}}atp_types=>ty_materials
                receipts  TYPE {{P}}atp_types=>ty_receipts
                promises  TYPE {{P}}atp_types=>ty_promises.

    "! Replaces the promises of the order item by new ones.
    METHODS confirm
      IMPORTING request       TYPE {{P}}atp_types=>ty_request
      RETURNING VALUE(result) TYPE {{P}}atp_types=>ty_promises.

  PRIVATE SECTION.
    TYPES ty_quantity TYPE {{P}}atp_types=>ty_quantity.
    TYPES:
      BEGIN OF ty_entry,
        material TYPE matnr,
        day      TYPE d,
        quantity TYPE ty_quantity,
      END OF ty_entry,
      ty_entries TYPE STANDARD TABLE OF ty_entry WITH EMPTY KEY.

    DATA today TYPE d.
    DATA materials TYPE HASHED TABLE OF {{P}}atp_types=>ty_material WITH UNIQUE KEY material.
    DATA old_promises TYPE {{P}}atp_types=>ty_promises.
    DATA changes TYPE SORTED TABLE OF ty_entry WITH UNIQUE KEY material day.

    METHODS book
      IMPORTING material TYPE matnr
                day      TYPE d
                quantity TYPE ty_quantity OPTIONAL.

    "! The free quantity on the first day and on each later day on which it can grow, in the order of time.
    METHODS free_quantities
      IMPORTING request       TYPE {{P}}atp_types=>ty_request
                first_day     TYPE d
      RETURNING VALUE(result) TYPE ty_entries.

ENDCLASS.


CLASS {{P}}atp_ledger IMPLEMENTATION.

  METHOD constructor.
    me->today = today.
    me->materials = materials.
    old_promises = promises.

    LOOP AT receipts INTO DATA(receipt) WHERE arrival >= today.
      book( material = receipt-material
            day      = CONV #( receipt-arrival + me->materials[ material = receipt-material ]-inspection_days )
            quantity = receipt-quantity ).
    ENDLOOP.
    LOOP AT promises INTO DATA(promise).
      book( material = promise-material day = promise-day quantity = - promise-quantity ).
    ENDLOOP.
  ENDMETHOD.

  METHOD confirm.
    DATA confirmed TYPE ty_quantity.

    LOOP AT old_promises INTO DATA(promise) WHERE order = request-order AND item = request-item.
      book( material = promise-material day = promise-day quantity = promise-quantity ).
    ENDLOOP.

    " The first day needs a balance even if nothing moves on it.
    DATA(first_day) = COND d( WHEN request-wish_date > today THEN request-wish_date ELSE today ).
    book( material = request-material day = first_day ).

    LOOP AT free_quantities( request = request first_day = first_day ) INTO DATA(free).
      IF free-quantity <= confirmed OR ( request-complete = abap_true AND free-quantity < request-quantity ).
        CONTINUE.
      ENDIF.
      APPEND VALUE #( order    = request-order
                      item     = request-item
                      material = request-material
                      day      = free-day
                      quantity = free-quantity - confirmed ) TO result.
      book( material = request-material day = free-day quantity = confirmed - free-quantity ).
      confirmed = free-quantity.
    ENDLOOP.
  ENDMETHOD.

  METHOD book.
    DATA(change) = VALUE ty_entry( material = material day = day quantity = quantity ).
    COLLECT change INTO changes.
  ENDMETHOD.

  METHOD free_quantities.
    DATA balances TYPE ty_entries.

    DATA(master) = materials[ material = request-material ].
    DATA(horizon) = CONV d( '99991231' ).
    IF master-lead_days > 0.
      horizon = today + master-lead_days.
      result = VALUE #( ( day      = COND #( WHEN first_day > horizon THEN first_day ELSE horizon )
                          quantity = request-quantity ) ).
    ENDIF.

    DATA(balance) = master-stock.
    LOOP AT changes INTO DATA(change) WHERE material = request-material AND day < horizon.
      balance += change-quantity.
      IF change-day >= first_day.
        INSERT VALUE #( day = change-day quantity = balance ) INTO balances INDEX 1.
      ENDIF.
    ENDLOOP.

    " Backwards in time, because the lowest later balance limits what is free.
    DATA(lowest) = request-quantity.
    LOOP AT balances INTO DATA(later).
      lowest = nmin( val1 = lowest val2 = later-quantity ).
      INSERT VALUE #( day = later-day quantity = lowest ) INTO result INDEX 1.
    ENDLOOP.
  ENDMETHOD.

ENDCLASS.
