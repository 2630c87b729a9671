CLASS {{P}}arrears DEFINITION PUBLIC FINAL CREATE PUBLIC.

  PUBLIC SECTION.
    TYPES ty_amount TYPE p LENGTH 8 DECIMALS 2.
    TYPES ty_percent TYPE p LENGTH 3 DECIMALS 2.
    TYPES:
      BEGIN OF ty_base_rate,
        valid_from TYPE d,
        percent    TYPE ty_percent,
      END OF ty_base_rate.
    TYPES ty_base_rates TYPE STANDARD TABLE OF ty_base_rate WITH EMPTY KEY.
    TYPES:
      BEGIN OF ty_payment,
        paid_on TYPE d,
        amount  TYPE ty_amount,
      END OF ty_payment.
    TYPES:
      BEGIN OF ty_invoice,
        amount      TYPE ty_amount,
        due_on      TYPE d,
        is_business TYPE abap_bool,
        payments    TYPE STANDARD TABLE OF ty_payment WITH EMPTY KEY,
      END OF ty_invoice.
    TYPES:
      BEGIN OF ty_period,
        ends_on  TYPE d,
        days     TYPE i,
        balance  TYPE ty_amount,
        percent  TYPE ty_percent,
        interest TYPE ty_amount,
      END OF ty_period.
    TYPES ty_periods TYPE STANDARD TABLE OF ty_period WITH EMPTY KEY.
    TYPES:
      BEGIN OF ty_notice,
        periods  TYPE ty_periods,
        interest TYPE ty_amount,
        fee      TYPE ty_amount,
      END OF ty_notice.

    METHODS constructor
      IMPORTING base_rates TYPE ty_base_rates.

    METHODS calculate
      IMPORTING invoice       TYPE ty_invoice
                key_date      TYPE d
      RETURNING VALUE(result) TYPE ty_notice.

  PRIVATE SECTION.
    TYPES:
      BEGIN OF ty_ev,
        dat TYPE d,
        art TYPE c LENGTH 1,
        btr TYPE ty_amount,
        prz TYPE ty_percent,
      END OF ty_ev.

    DATA gt_basis TYPE ty_base_rates.
    CLASS-DATA gt_ev TYPE STANDARD TABLE OF ty_ev WITH DEFAULT KEY.
    CLASS-DATA: gv_off  TYPE p LENGTH 8 DECIMALS 2,
                gv_zz   TYPE p LENGTH 8,
                gv_div  TYPE p LENGTH 5 DECIMALS 2,
                gv_hlp  TYPE p LENGTH 9 DECIMALS 3,
                gv_sum  LIKE gv_hlp,
                gv_satz TYPE ty_percent.

ENDCLASS.


CLASS {{P}}arrears IMPLEMENTATION.

  METHOD constructor.
    gt_basis = base_rates.
    SORT gt_basis BY valid_from.
  ENDMETHOD.

  METHOD calculate.
    DATA: ls_ev  TYPE ty_ev,
          ls_b   TYPE ty_base_rate,
          ls_z   TYPE ty_payment,
          ls_p   TYPE ty_period,
          lv_bas TYPE ty_percent,
          lv_von TYPE d,
          lv_kar TYPE d,
          lv_t1  TYPE i,
          lv_t2  TYPE i,
          lv_tg  TYPE i.

    REFRESH gt_ev.
    CLEAR gv_sum.
    MOVE invoice-amount TO gv_off.
    MOVE invoice-due_on TO lv_von.
* 3 working days of grace
    lv_kar = lv_von + 3.
    IF key_date > lv_kar.
      LOOP AT invoice-payments INTO ls_z.
        IF ls_z-paid_on > lv_kar.
          IF ls_z-paid_on < key_date.
            CLEAR ls_ev.
            ls_ev-dat = ls_z-paid_on.
            ls_ev-art = 'Z'.
            ls_ev-btr = ls_z-amount.
            APPEND ls_ev TO gt_ev.
          ENDIF.
        ELSE.
          SUBTRACT ls_z-amount FROM gv_off.
        ENDIF.
      ENDLOOP.
      LOOP AT gt_basis INTO ls_b.
        IF ls_b-valid_from > lv_von.
          CHECK ls_b-valid_from < key_date.
          CLEAR ls_ev.
          ls_ev-dat = ls_b-valid_from.
          ls_ev-art = 'B'.
          ls_ev-prz = ls_b-percent.
          APPEND ls_ev TO gt_ev.
        ELSE.
          lv_bas = ls_b-percent.
        ENDIF.
      ENDLOOP.
      CLEAR ls_ev.
      ls_ev-dat = key_date.
      APPEND ls_ev TO gt_ev.
      SORT gt_ev BY dat.

      LOOP AT gt_ev INTO ls_ev.
* 30/360, the last day of a month counts as the 30th
        lv_t1 = lv_von+6(2).
        lv_t2 = ls_ev-dat+6(2).
        IF lv_t1 = 31.
          lv_t1 = 30.
        ENDIF.
        IF lv_t2 = 31.
          lv_t2 = 30.
        ENDIF.
        COMPUTE lv_tg = ( ls_ev-dat(4) - lv_von(4) ) * 360 + ( ls_ev-dat+4(2) - lv_von+4(2) ) * 30 + lv_t2 - lv_t1.
        IF lv_tg > 0.
          IF gv_off > 0.
            gv_satz = lv_bas + 5.
            IF invoice-is_business = 'X'.
*             ADD 3 TO gv_satz.
              ADD 4 TO gv_satz.
            ENDIF.
            IF gv_satz > 0.
* interest = balance * rate * days / 36000
              gv_zz = gv_off * lv_tg / 100.
              gv_div = 360 / gv_satz.
              MOVE gv_zz TO gv_hlp.
              DIVIDE gv_hlp BY gv_div.
              ADD gv_hlp TO gv_sum.
              ls_p-ends_on = ls_ev-dat.
              ls_p-days = lv_tg.
              ls_p-balance = gv_off.
              ls_p-percent = gv_satz.
              MOVE gv_hlp TO ls_p-interest.
              APPEND ls_p TO result-periods.
            ENDIF.
          ENDIF.
        ENDIF.
        lv_von = ls_ev-dat.
        CASE ls_ev-art.
          WHEN 'Z'.
            SUBTRACT ls_ev-btr FROM gv_off.
          WHEN 'B'.
            lv_bas = ls_ev-prz.
        ENDCASE.
      ENDLOOP.
    ENDIF.

    MOVE gv_sum TO result-interest.
* no letter for small amounts
    IF gv_sum < 1.
      CLEAR result.
    ELSE.
      IF invoice-is_business = 'X'.
* flat fee, at most a tenth of the invoice
        gv_zz = invoice-amount / 10.
        IF gv_zz > 40.
          gv_zz = 40.
        ENDIF.
        MOVE gv_zz TO result-fee.
      ENDIF.
    ENDIF.
  ENDMETHOD.

ENDCLASS.
