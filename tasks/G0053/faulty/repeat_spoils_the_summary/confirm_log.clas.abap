"! The return table of an upload.
CLASS {{P}}confirm_log DEFINITION PUBLIC FINAL CREATE PUBLIC.

  PUBLIC SECTION.
    DATA messages TYPE bapiret2_t READ-ONLY.

    METHODS add_refusal
      IMPORTING refusal TYPE REF TO {{P}}cx_confirm
                row     TYPE i.

    METHODS add_unreadable_minutes
      IMPORTING item TYPE {{P}}confirm_item
                row  TYPE i.

    METHODS add_summary
      IMPORTING booked TYPE i
                total  TYPE i.

  PRIVATE SECTION.
    DATA has_error TYPE abap_bool.

    METHODS add
      IMPORTING VALUE(message) TYPE bapiret2.

    METHODS add_exception
      IMPORTING error TYPE REF TO if_t100_message
                type  TYPE bapi_mtype
                row   TYPE i.

    METHODS variable
      IMPORTING error         TYPE REF TO object
                attribute     TYPE scx_attrname
      RETURNING VALUE(result) TYPE symsgv.

ENDCLASS.


CLASS {{P}}confirm_log IMPLEMENTATION.

  METHOD add_refusal.
    DATA(key) = refusal->if_t100_message~t100key.
    add_exception( error = refusal
                   type  = COND #( WHEN key = {{P}}cx_confirm=>already_booked THEN 'W'
                                   WHEN key = {{P}}cx_confirm=>closing_runs THEN 'A'
                                   ELSE 'E' )
                   row   = row ).
    IF refusal->previous IS BOUND.
      add_exception( error = CAST #( refusal->previous ) type = 'I' row = row ).
    ENDIF.
  ENDMETHOD.

  METHOD add_unreadable_minutes.
    add( VALUE #( type       = 'E'
                  id         = '{{P}}CONFIRM'
                  number     = '010'
                  message_v1 = shift_left( item-confirm_id )
                  message_v2 = condense( item-minutes )
                  parameter  = 'ITEMS'
                  row        = row
                  field      = 'MINUTES' ) ).
  ENDMETHOD.

  METHOD add_summary.
    add( VALUE #( type       = COND #( WHEN has_error = abap_true THEN 'W' ELSE 'S' )
                  id         = '{{P}}CONFIRM'
                  number     = '011'
                  message_v1 = |{ booked }|
                  message_v2 = |{ total }| ) ).
  ENDMETHOD.

  METHOD add_exception.
    DATA(key) = error->t100key.
    add( VALUE #( type       = type
                  id         = key-msgid
                  number     = key-msgno
                  message_v1 = variable( error = error attribute = key-attr1 )
                  message_v2 = variable( error = error attribute = key-attr2 )
                  message_v3 = variable( error = error attribute = key-attr3 )
                  message_v4 = variable( error = error attribute = key-attr4 )
                  parameter  = 'ITEMS'
                  row        = row ) ).
  ENDMETHOD.

  METHOD variable.
    IF attribute IS INITIAL.
      RETURN.
    ENDIF.
    ASSIGN error->(attribute) TO FIELD-SYMBOL(<value>).
    IF sy-subrc = 0.
      result = <value>.
      SHIFT result LEFT DELETING LEADING space.
    ENDIF.
  ENDMETHOD.

  METHOD add.
    MESSAGE ID message-id TYPE message-type NUMBER message-number
            WITH message-message_v1 message-message_v2 message-message_v3 message-message_v4
            INTO message-message.
    APPEND message TO messages.
    IF message-type CA 'EAW'.
      has_error = abap_true.
    ENDIF.
  ENDMETHOD.

ENDCLASS.
