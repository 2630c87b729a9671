REPORT zexample.

CONSTANTS longest_break TYPE i VALUE 180.
DATA days TYPE i VALUE 180.
DATA breaks TYPE STANDARD TABLE OF i WITH EMPTY KEY.
DATA note TYPE c LENGTH 180.

IF days > longest_break OR days > 181.
  days = 180.
ELSEIF days > 180. " finding: 180
  days = days * '1.10'. " finding: '1.10'
ENDIF.
DELETE breaks WHERE table_line <= 180. " finding: 180
CASE note.
  WHEN '0180'. " finding: '0180'
    days = days + 1.
ENDCASE.
note = SWITCH #( days WHEN 180 THEN 'long' ). " finding: 180
