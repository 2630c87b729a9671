CLASS ltc_case DEFINITION FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.
  PRIVATE SECTION.
    METHODS layout FOR TESTING RAISING cx_static_check.
    METHODS numbers FOR TESTING RAISING cx_static_check.
    METHODS alpha FOR TESTING RAISING cx_static_check.
    METHODS dates FOR TESTING RAISING cx_static_check.
ENDCLASS.

CLASS ltc_case IMPLEMENTATION.
  METHOD layout.
    DATA(align) = cl_abap_format=>a_right.
    cl_abap_unit_assert=>assert_equals( act = |{ `a` WIDTH = 3 CASE = UPPER }/| exp = `A  /` ).
    cl_abap_unit_assert=>assert_equals( act = |{ `a` case = upper width = 4 align = center pad = '*' }| exp = `*A**` ).
    cl_abap_unit_assert=>assert_equals( act = |{ 7 WIDTH = 1 + 2 ALIGN = (align) PAD = '0' }| exp = `007` ).
    cl_abap_unit_assert=>assert_equals( act = |\{\|\}\\${ 1 }`| exp = `{|}\$1``` ).
    cl_abap_unit_assert=>assert_equals( act = |a\tb| exp = `a` && cl_abap_char_utilities=>horizontal_tab && `b` ).
    cl_abap_unit_assert=>assert_equals( act = `` && -1 && 'a  ' && 2 exp = `-1a2` ).
    cl_abap_unit_assert=>assert_equals( act = 'a ' & 'b' exp = 'a b' ).
  ENDMETHOD.

  METHOD numbers.
    DATA amount TYPE p LENGTH 16 DECIMALS 2 VALUE '-1234567.45'.
    DATA(exact) = CONV decfloat34( '-123.45600' ).
    cl_abap_unit_assert=>assert_equals( act = |{ amount DECIMALS = 1 SIGN = RIGHT }| exp = `1234567.5-` ).
    cl_abap_unit_assert=>assert_equals( act = |{ amount NUMBER = USER } { amount COUNTRY = 'US ' }|
                                        exp = `-1.234.567,45 -1,234,567.45` ).
    cl_abap_unit_assert=>assert_equals( act = |{ 12345 CURRENCY = 'HUF' }| exp = `12345` ).
    cl_abap_unit_assert=>assert_equals( act = |{ amount CURRENCY = 'JPY' } { 12345 CURRENCY = 'KWD' }|
                                        exp = `-123456745 12.345` ).
    cl_abap_unit_assert=>assert_equals( act = |{ 0 ZERO = NO }/{ 5 SIGN = LEFTSPACE }/{ 5 DECIMALS = 2 }|
                                        exp = `/ 5/5.00` ).
    cl_abap_unit_assert=>assert_equals( act = |{ exact } { exact STYLE = SIGN_AS_POSTFIX }| exp = `-123.456 123.456-` ).
    cl_abap_unit_assert=>assert_equals( act = |{ exact STYLE = SCIENTIFIC } { exact STYLE = ENGINEERING }|
                                        exp = `-1.23456E+02 -123.456E+00` ).
    cl_abap_unit_assert=>assert_equals( act = |{ exact STYLE = SCIENTIFIC_WITH_LEADING_ZERO }| exp = `-0.123456E+03` ).
    cl_abap_unit_assert=>assert_equals( act = |{ 9996 STYLE = SCIENTIFIC DECIMALS = 2 }| exp = `1.00E+04` ).
    DATA(third) = CONV f( '0.66666666666666663' ).
    cl_abap_unit_assert=>assert_equals( act = |{ third } { third EXPONENT = -1 } { third DECIMALS = 3 }|
                                        exp = `0.66666666666666663 6.6666666666666663E-01 0.667` ).
  ENDMETHOD.

  METHOD alpha.
    TYPES key TYPE c LENGTH 6.
    DATA key TYPE key.
    key = |{ `12` ALPHA = IN }|.
    cl_abap_unit_assert=>assert_equals( act = key exp = '000012' ).
    cl_abap_unit_assert=>assert_equals( act = CONV key( |{ `7` ALPHA = IN }| ) exp = '000007' ).
    cl_abap_unit_assert=>assert_equals( act = |{ key ALPHA = OUT }/| exp = `12    /` ).
    cl_abap_unit_assert=>assert_equals( act = |{ '12' ALPHA = IN WIDTH = 4 }{ 'A1 ' ALPHA = IN }/| exp = `0012A1 /` ).
  ENDMETHOD.

  METHOD dates.
    DATA(day) = CONV d( '20240229' ).
    DATA stamp TYPE timestampl VALUE '20240229233000.1234567'.
    cl_abap_unit_assert=>assert_equals( act = |{ day DATE = USER } { day COUNTRY = 'US ' } { day XSD = YES }|
                                        exp = `29.02.2024 02/29/2024 2024-02-29` ).
    cl_abap_unit_assert=>assert_equals( act = |{ stamp TIMESTAMP = ISO }| exp = `2024-02-29T23:30:00,1234567` ).
    cl_abap_unit_assert=>assert_equals( act = |{ stamp TIMEZONE = 'CET' DECIMALS = 2 }|
                                        exp = `2024-03-01 00:30:00.12` ).
    cl_abap_unit_assert=>assert_equals( act = |{ CONV utclong( '2024-02-29 01:02:03' ) }|
                                        exp = `2024-02-29 01:02:03.0000000` ).
  ENDMETHOD.
ENDCLASS.
