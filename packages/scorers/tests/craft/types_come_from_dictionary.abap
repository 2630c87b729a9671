REPORT zexample.

TYPES: BEGIN OF widened,
         price  TYPE p LENGTH 8 DECIMALS 4, " finding: PRICE
         pieces TYPE i,
       END OF widened,
       BEGIN OF derived,
         price TYPE widened-price,
       END OF derived.
DATA row TYPE derived.
DATA price LIKE row-price.

CLASS buffer DEFINITION.
  PRIVATE SECTION.
    CLASS-DATA price TYPE decfloat34. " finding: PRICE
ENDCLASS.

CLASS buffer IMPLEMENTATION.
ENDCLASS.
