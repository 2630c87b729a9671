FUNCTION-POOL {{P}}bill_prices.

TYPES: BEGIN OF ty_scale,
         kunnr      TYPE kunnr,
         min_qty    TYPE {{P}}billprc-min_qty,
         price      TYPE {{P}}billprc-price,
         price_unit TYPE n LENGTH 5,
       END OF ty_scale,
       ty_scales TYPE STANDARD TABLE OF ty_scale WITH EMPTY KEY.

TYPES: BEGIN OF ty_material,
         matnr  TYPE matnr,
         scales TYPE ty_scales,
       END OF ty_material.

DATA gt_buffer TYPE HASHED TABLE OF ty_material WITH UNIQUE KEY matnr.

FORM get_scales USING pv_matnr TYPE matnr CHANGING ct_scales TYPE ty_scales.
  DATA: ls_material TYPE ty_material,
        ls_scale    TYPE ty_scale,
        lt_rows     TYPE STANDARD TABLE OF {{P}}billprc WITH EMPTY KEY,
        ls_row      TYPE {{P}}billprc.

  READ TABLE gt_buffer INTO ls_material WITH TABLE KEY matnr = pv_matnr.
  IF sy-subrc <> 0.
    SELECT * FROM {{P}}billprc INTO TABLE lt_rows WHERE matnr = pv_matnr ORDER BY kunnr DESCENDING min_qty DESCENDING.
    LOOP AT lt_rows INTO ls_row.
      MOVE-CORRESPONDING ls_row TO ls_scale.
      IF ls_scale-price_unit = 0.
        ls_scale-price_unit = 1.
      ENDIF.
      APPEND ls_scale TO ls_material-scales.
    ENDLOOP.
    ls_material-matnr = pv_matnr.
    INSERT ls_material INTO TABLE gt_buffer.
  ENDIF.
  ct_scales = ls_material-scales.
ENDFORM.
