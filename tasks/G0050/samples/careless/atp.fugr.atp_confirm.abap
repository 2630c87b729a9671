FUNCTION {{P}}atp_confirm
  IMPORTING
    VALUE(today) TYPE d
    materials TYPE {{P}}atp_types=>ty_materials
    receipts TYPE {{P}}atp_types=>ty_receipts
    promises TYPE {{P}}atp_types=>ty_promises
    VALUE(requests) TYPE {{P}}atp_types=>ty_requests
  EXPORTING
    VALUE(confirmations) TYPE {{P}}atp_types=>ty_promises.

  DATA(ledger) = NEW {{P}}atp_ledger( today = today materials = materials receipts = receipts promises = promises ).

  SORT requests BY priority order item.
  LOOP AT requests INTO DATA(request).
    APPEND LINES OF ledger->confirm( request ) TO confirmations.
  ENDLOOP.
  SORT confirmations BY order item day.

ENDFUNCTION.
