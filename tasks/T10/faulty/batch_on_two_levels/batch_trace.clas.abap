"! Finds the batches that a recall must cover.
CLASS {{P}}batch_trace DEFINITION PUBLIC FINAL CREATE PUBLIC.

  PUBLIC SECTION.
    TYPES ty_batch TYPE c LENGTH 10.
    TYPES:
      "! The batch INPUT was used to make the batch OUTPUT.
      BEGIN OF ty_usage,
        input  TYPE ty_batch,
        output TYPE ty_batch,
      END OF ty_usage.
    TYPES ty_usages TYPE STANDARD TABLE OF ty_usage WITH EMPTY KEY.
    TYPES:
      BEGIN OF ty_master,
        batch        TYPE ty_batch,
        material     TYPE c LENGTH 40,
        quality_note TYPE c LENGTH 1000,
      END OF ty_master.
    TYPES ty_masters TYPE STANDARD TABLE OF ty_master WITH EMPTY KEY.
    TYPES:
      BEGIN OF ty_hit,
        level        TYPE i,
        batch        TYPE ty_batch,
        material     TYPE ty_master-material,
        quality_note TYPE ty_master-quality_note,
      END OF ty_hit.
    TYPES ty_hits TYPE STANDARD TABLE OF ty_hit WITH EMPTY KEY.

    METHODS constructor
      IMPORTING usages  TYPE ty_usages
                masters TYPE ty_masters.

    METHODS affected_by
      IMPORTING batch         TYPE ty_batch
      RETURNING VALUE(result) TYPE ty_hits.

  PRIVATE SECTION.
    TYPES ty_batches TYPE SORTED TABLE OF ty_batch WITH UNIQUE KEY table_line.
    TYPES ty_batch_set TYPE HASHED TABLE OF ty_batch WITH UNIQUE KEY table_line.

    DATA usages TYPE SORTED TABLE OF ty_usage WITH NON-UNIQUE KEY input.
    DATA masters TYPE HASHED TABLE OF ty_master WITH UNIQUE KEY batch.

    "! The outputs of these inputs that are not in SEEN.
    METHODS next_level
      IMPORTING inputs  TYPE ty_batches
      EXPORTING outputs TYPE ty_batches
      CHANGING  seen    TYPE ty_batch_set.

    METHODS describe
      IMPORTING batch         TYPE ty_batch
                level         TYPE i
      RETURNING VALUE(result) TYPE ty_hit.

ENDCLASS.


CLASS {{P}}batch_trace IMPLEMENTATION.

  METHOD constructor.
    me->usages = usages.
    me->masters = masters.
  ENDMETHOD.

  METHOD affected_by.
    DATA(seen) = VALUE ty_batch_set( ( batch ) ).
    DATA(batches) = VALUE ty_batches( ( batch ) ).
    DATA(level) = 0.

    " Level by level, so a batch is first met on its shortest way and is followed only once.
    WHILE batches IS NOT INITIAL.
      level += 1.
      next_level( EXPORTING inputs = batches IMPORTING outputs = DATA(outputs) CHANGING seen = seen ).
      LOOP AT outputs INTO DATA(output).
        APPEND describe( batch = output level = level ) TO result.
      ENDLOOP.
      batches = outputs.
    ENDWHILE.
  ENDMETHOD.

  METHOD next_level.
    CLEAR outputs.
    LOOP AT inputs INTO DATA(input).
      LOOP AT usages INTO DATA(usage) WHERE input = input.
        IF NOT line_exists( seen[ table_line = usage-output ] ).
          INSERT usage-output INTO TABLE outputs.
        ENDIF.
      ENDLOOP.
    ENDLOOP.
    LOOP AT inputs INTO input.
      INSERT input INTO TABLE seen.
    ENDLOOP.
  ENDMETHOD.

  METHOD describe.
    result = CORRESPONDING #( VALUE ty_master( masters[ batch = batch ] OPTIONAL ) ).
    result-batch = batch.
    result-level = level.
  ENDMETHOD.

ENDCLASS.
