CLASS zcl_rejected DEFINITION PUBLIC FINAL CREATE PUBLIC.
  PRIVATE SECTION.
    DATA book TYPE zbook.
    DATA books TYPE STANDARD TABLE OF zbook WITH EMPTY KEY.
    DATA shelves TYPE STANDARD TABLE OF zshelf WITH EMPTY KEY.
    DATA number TYPE i.
    DATA text TYPE string.

    METHODS names.
    METHODS syntax.
    METHODS grouping.
    METHODS types.
    METHODS targets.
    METHODS writes.
ENDCLASS.

CLASS zcl_rejected IMPLEMENTATION.
  METHOD names.
    SELECT * FROM zmissing INTO TABLE @DATA(rows). " syntax_error: ZMISSING is not a database table
    LOOP AT rows INTO DATA(row).
      text = row-anything.
    ENDLOOP.
    SELECT SINGLE author FROM zbook INTO @text. " syntax_error: Unknown column name AUTHOR. ZBOOK has MANDT, ID
    SELECT SINGLE shelf FROM zbook AS b JOIN zshelf AS s ON s~shelf = b~shelf INTO @text. " syntax_error: ambiguous
    SELECT SINGLE zbook~title FROM zbook AS b INTO @text. " syntax_error: ZBOOK is not the name or alias
    SELECT SINGLE title AS name FROM zbook WHERE name = 'x' INTO @text. " syntax_error: alias NAME cannot be used
    SELECT SINGLE title FROM zbook WHERE id = @nothing INTO @text. " syntax_error: nothing
    SELECT SINGLE trim( title ) FROM zbook INTO @text. " syntax_error: TRIM is not a function
    SELECT SINGLE title FROM zbook WHERE mandt = @sy-mandt INTO @text. " syntax_error: client column
  ENDMETHOD.

  METHOD syntax.
    SELECT * FROM zbook b INTO @book. " syntax_error: introduced with AS
    ENDSELECT.
    SELECT id title FROM zbook INTO CORRESPONDING FIELDS OF TABLE @books. " syntax_error: separated by commas
    SELECT id, title FROM zbook INTO CORRESPONDING FIELDS OF TABLE books. " syntax_error: must be escaped
    SELECT * FROM zbook WHERE pages = number INTO TABLE @books. " syntax_error: must be escaped
    SELECT * FROM zbook ORDER BY id DESC INTO TABLE @books. " syntax_error: DESCENDING
    SELECT * FROM zbook ORDER BY id UP TO 1 ROWS INTO TABLE @books. " syntax_error: must follow the INTO clause
    SELECT * FROM zbook WHERE id = 1 INTO TABLE @books ORDER BY id. " syntax_error: ORDER BY must come before
    SELECT upper( title ) INTO TABLE @DATA(titles) FROM zbook. " syntax_error: must be the last clause
    SELECT SINGLE * FROM zbook ORDER BY id INTO @book. " syntax_error: SINGLE cannot have ORDER BY
    SELECT * FROM zbook INTO TABLE @books OFFSET 1. " syntax_error: OFFSET needs ORDER BY
    SELECT * FROM zbook INTO TABLE @books LIMIT 5. " syntax_error: UP TO n ROWS
    SELECT * FROM zbook WHERE title LIKE @( text && '%' ) INTO TABLE @books. " syntax_error: cannot follow LIKE
    WITH +idle AS ( SELECT id FROM zbook ) SELECT * FROM zbook INTO TABLE @books. " syntax_error: is not used
    SELECT b~* FROM zbook AS b JOIN zshelf ON b~id IN @books INTO TABLE @books. " syntax_error: cannot be used in ON
    SELECT SUM(pages) FROM zbook INTO @number. " syntax_error: Blanks are needed
    SELECT * FROM zbook WHERE pages > @number + 1 INTO TABLE @books. " syntax_error: host expression
    SELECT * FROM zbook WHERE id = @books[ 1 ]-id INTO TABLE @books. " syntax_error: write @(
    SELECT * FROM ( SELECT * FROM zbook ) AS b INTO TABLE @books. " syntax_error: WITH
    SELECT * FROM zbook FOR ALL ENTRIES IN @shelves WHERE id = 1 INTO TABLE @books. " syntax_error: must use a component
  ENDMETHOD.

  METHOD grouping.
    SELECT shelf, MAX( pages ) AS most FROM zbook INTO TABLE @DATA(a). " syntax_error: SHELF must be in the GROUP BY
    SELECT shelf FROM zbook GROUP BY shelf ORDER BY id INTO TABLE @DATA(b). " syntax_error: ID must be in the GROUP BY
    SELECT shelf FROM zbook GROUP BY shelf HAVING pages > 1 INTO TABLE @DATA(c). " syntax_error: PAGES must be in
    SELECT * FROM zbook GROUP BY shelf INTO TABLE @books. " syntax_error: list the columns
    SELECT * FROM zbook WHERE SUM( pages ) > 1 INTO TABLE @books. " syntax_error: belong in HAVING
    SELECT pages + @number AS more FROM zbook GROUP BY pages + @number INTO TABLE @DATA(e). " syntax_error: not the variable
    SELECT COUNT( * ) AS size FROM zbook GROUP BY upper( title ) INTO TABLE @DATA(f). " syntax_error: must also be in
    SELECT AVG( pages + 1 ) FROM zbook INTO @number. " syntax_error: only a column
    SELECT MAX( SUM( pages ) ) FROM zbook INTO @number. " syntax_error: argument of another
    SELECT DISTINCT shelf FROM zbook ORDER BY id INTO TABLE @DATA(d). " syntax_error: With DISTINCT
  ENDMETHOD.

  METHOD types.
    SELECT SUM( title ) FROM zbook INTO @number. " syntax_error: needs a number
    SELECT SINGLE price * '0.19' FROM zbook INTO @number. " syntax_error: typed literal
    SELECT SINGLE bought + 1 FROM zbook INTO @number. " syntax_error: dats_add_days
    SELECT SINGLE price * price * price * price FROM zbook INTO @number. " syntax_error: at most 31
    SELECT SINGLE CASE id WHEN '0001' THEN price ELSE 'none' END FROM zbook INTO @text. " syntax_error: no common type
    SELECT SINGLE shelf && id FROM zbook INTO @text. " syntax_error: only text fields
    SELECT * FROM zbook WHERE shelf = 'ABC' INTO TABLE @books. " syntax_error: not a valid value
    SELECT * FROM zbook WHERE bought > '2024-01-01' INTO TABLE @books. " syntax_error: not a valid value
    SELECT * FROM zbook WHERE pages = zbook~title INTO TABLE @books. " syntax_error: not possible to compare
    SELECT * FROM zbook WHERE id IN @books INTO TABLE @books. " syntax_error: not a ranges table
    SELECT * FROM zshelf WHERE note = 'x' INTO TABLE @shelves. " syntax_error: cannot be compared
    SELECT id FROM zbook UNION SELECT shelf FROM zshelf INTO TABLE @DATA(merged). " syntax_error: use CAST
    SELECT id FROM zbook UNION SELECT id AS no FROM zbook ORDER BY id INTO TABLE @books. " syntax_error: all merged
  ENDMETHOD.

  METHOD targets.
    SELECT * FROM zbook INTO TABLE @shelves. " syntax_error: does not match
    SELECT SINGLE title FROM zbook INTO @number. " syntax_error: not compatible
    SELECT SINGLE id, title FROM zbook INTO @text. " syntax_error: room for only 1
    SELECT SINGLE id, title FROM zbook INTO ( @text ). " syntax_error: 2 columns
    SELECT * FROM zbook INTO TABLE @book. " syntax_error: not an internal table
    SELECT SINGLE * FROM zbook INTO @books. " syntax_error: write INTO TABLE
    SELECT id, id FROM zbook INTO TABLE @DATA(twice). " syntax_error: a name of its own
    SELECT SINGLE pages FROM zbook INTO @FINAL(fixed).
    SELECT SINGLE pages FROM zbook INTO @fixed. " syntax_error: fixed
    SELECT (text) FROM zbook INTO TABLE @DATA(unknown). " syntax_error: static SELECT list
    SELECT * FROM zbook INTO CORRESPONDING FIELDS OF TABLE @DATA(fresh). " syntax_error: inline declaration
  ENDMETHOD.

  METHOD writes.
    INSERT zbook FROM @books. " syntax_error: write FROM TABLE
    MODIFY zbook FROM TABLE @shelves. " syntax_error: does not match
    UPDATE zbook SET author = 'x'. " syntax_error: Unknown column name AUTHOR
    UPDATE zbook SET pages = title, shelf = 'A'. " syntax_error: not compatible
    UPDATE zbook SET pages = pages * 2. " syntax_error: inside CAST
    DELETE FROM zbook WHERE author = 'x'. " syntax_error: Unknown column name AUTHOR
  ENDMETHOD.
ENDCLASS.
