CLASS lcl_stock DEFINITION.
  PUBLIC SECTION.
    TYPES ty_authors TYPE STANDARD TABLE OF zauthor WITH EMPTY KEY.
    TYPES ty_books TYPE STANDARD TABLE OF zbook WITH EMPTY KEY.
    TYPES ty_numbers TYPE STANDARD TABLE OF i WITH EMPTY KEY.

    CLASS-METHODS authors RETURNING VALUE(result) TYPE ty_authors.
    CLASS-METHODS books RETURNING VALUE(result) TYPE ty_books.
ENDCLASS.

CLASS lcl_stock IMPLEMENTATION.
  METHOD authors.
    result = VALUE #( ( author = 1 name = 'Ada' region = 'EU' agent = sy-uname )
                      ( author = 2 name = 'Ben' region = 'US' agent = 'SOMEONE' ) ).
  ENDMETHOD.

  METHOD books.
    result = VALUE #( unit = 'KG' published = '19990101'
                      ( book = 1 author = 1 title = 'Tides' genre = 'N' pages = 300 price = '19.99' currency = 'EUR'
                        weight = '0.450' rebate = '2.75' )
                      ( book = 2 author = 1 title = 'Odes' genre = 'P' pages = 50 price = '12.00' currency = 'JPY' )
                      ( book = 3 author = 2 title = 'Dust' genre = 'N' pages = 90 price = '5.00' currency = 'EUR' )
                      ( book = 4 author = 9 title = 'Lost' genre = 'X' ) ).
  ENDMETHOD.
ENDCLASS.


CLASS ltc_views DEFINITION FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.
  PRIVATE SECTION.
    CLASS-METHODS class_setup.
    METHODS path_joins_outer_or_inner FOR TESTING.
    METHODS exposed_again_under_new_name FOR TESTING.
    METHODS exposed_with_filter FOR TESTING.
    METHODS expressions FOR TESTING.
    METHODS amount_follows_its_currency FOR TESTING.
    METHODS first_query_decides_types FOR TESTING.
    METHODS older_view_hides_client FOR TESTING.
    METHODS rtti_lists_elements FOR TESTING.
    METHODS role_filters FOR TESTING.
    METHODS role_is_inherited FOR TESTING.
    METHODS privileged_access FOR TESTING.
    METHODS rows_for_parameter_values FOR TESTING.
    METHODS sql_double_stays_outside FOR TESTING.
ENDCLASS.

CLASS ltc_views IMPLEMENTATION.
  METHOD class_setup.
    INSERT zauthor FROM TABLE @( lcl_stock=>authors( ) ).
    INSERT zbook FROM TABLE @( lcl_stock=>books( ) ).
  ENDMETHOD.

  METHOD path_joins_outer_or_inner.
    SELECT book FROM zi_shelf ORDER BY PRIMARY KEY INTO TABLE @DATA(shelved).
    cl_abap_unit_assert=>assert_equals( act = lines( shelved ) exp = 2 ).
    SELECT SINGLE book FROM zi_book WHERE \_author-name IS NULL INTO @DATA(orphan).
    cl_abap_unit_assert=>assert_equals( act = orphan exp = 4 ).
  ENDMETHOD.

  METHOD exposed_again_under_new_name.
    SELECT SINGLE \_author-name FROM zi_shelf WHERE book = 2 INTO @DATA(name).
    cl_abap_unit_assert=>assert_equals( act = name exp = 'Ada' ).
  ENDMETHOD.

  METHOD exposed_with_filter.
    SELECT title FROM zi_author\_poetry AS poem INTO TABLE @DATA(poems).
    cl_abap_unit_assert=>assert_equals( act = |{ lines( poems ) } { poems[ 1 ]-title }| exp = `1 Odes` ).
  ENDMETHOD.

  METHOD expressions.
    DATA row TYPE zi_figures.

    SELECT SINGLE * FROM zi_figures WHERE book = 1 INTO @row.
    cl_abap_unit_assert=>assert_equals(
        act = |{ row-doubled } { row-parcel } { row-tax } { row-cuttax } { row-sheets } { row-thick }|
        exp = `39.98 1.350 1.3993 1.39 37.500 1` ).
    cl_abap_unit_assert=>assert_equals( act = |{ row-genretext }/{ row-caption }| exp = `Novel/TIDES 001` ).
    cl_abap_unit_assert=>assert_equals( act = row-reader exp = sy-uname ).
    SELECT SINGLE book FROM zi_figures( p_today = '19980101' ) WHERE genretext IS NULL AND thick = 0 INTO @DATA(book).
    cl_abap_unit_assert=>assert_equals( act = book exp = 4 ).
  ENDMETHOD.

  METHOD amount_follows_its_currency.
    SELECT shifted FROM zi_figures WHERE book <= 2 ORDER BY book INTO TABLE @DATA(rows).
    cl_abap_unit_assert=>assert_equals( act = rows[ 1 ]-shifted exp = CONV decfloat34( '19.99' ) ).
    cl_abap_unit_assert=>assert_equals( act = rows[ 2 ]-shifted exp = CONV decfloat34( 1200 ) ).
  ENDMETHOD.

  METHOD first_query_decides_types.
    SELECT * FROM zi_names ORDER BY word INTO TABLE @DATA(rows).
    cl_abap_unit_assert=>assert_equals(
        act = REDUCE string( INIT text = `` FOR row IN rows NEXT text = |{ text }{ row-word }{ row-figure } | )
        exp = `Du0 EU0 Lo0 Ti2 US0 ` ).
  ENDMETHOD.

  METHOD older_view_hides_client.
    DATA: BEGIN OF row,
            name  TYPE c LENGTH 20,
            total TYPE p LENGTH 7 DECIMALS 2,
          END OF row.

    SELECT SINGLE * FROM zi_classic( p_genre = 'N' ) WHERE name = 'Ada' INTO @row.
    cl_abap_unit_assert=>assert_equals( act = |{ row-name } { row-total }| exp = `Ada 39.98` ).
  ENDMETHOD.

  METHOD rtti_lists_elements.
    DATA(fields) = CAST cl_abap_structdescr( cl_abap_typedescr=>describe_by_name( 'ZI_BOOK' ) )->get_ddic_field_list( ).
    cl_abap_unit_assert=>assert_equals( act = |{ lines( fields ) } { fields[ 1 ]-keyflag } { fields[ 7 ]-reffield }|
                                        exp = `8 X CURRENCY` ).
  ENDMETHOD.

  METHOD role_filters.
    DATA books TYPE lcl_stock=>ty_numbers.

    SELECT book FROM zi_guarded ORDER BY book INTO TABLE @books.
    cl_abap_unit_assert=>assert_equals( act = books exp = VALUE lcl_stock=>ty_numbers( ( 1 ) ( 2 ) ( 4 ) ) ).
  ENDMETHOD.

  METHOD role_is_inherited.
    DATA books TYPE lcl_stock=>ty_numbers.

    SELECT book FROM zi_heir ORDER BY book INTO TABLE @books.
    cl_abap_unit_assert=>assert_equals( act = books exp = VALUE lcl_stock=>ty_numbers( ( 2 ) ( 4 ) ) ).
  ENDMETHOD.

  METHOD privileged_access.
    SELECT COUNT( * ) FROM zi_guarded WITH PRIVILEGED ACCESS INTO @DATA(count).
    cl_abap_unit_assert=>assert_equals( act = count exp = 4 ).
  ENDMETHOD.

  METHOD rows_for_parameter_values.
    TYPES figures TYPE STANDARD TABLE OF zi_figures WITH EMPTY KEY.

    DATA(environment) = cl_osql_test_environment=>create( VALUE #( ( 'ZI_FIGURES' ) ) ).
    environment->insert_test_data( VALUE figures( ( book = 1 ) ) ).
    DATA(double) = environment->insert_test_data(
        i_data             = VALUE figures( ( book = 2 ) )
        i_parameter_values = VALUE #( ( parameter_name = 'p_today' parameter_value = '20240101' ) ) ).
    SELECT SUM( book ) FROM zi_figures( p_today = '20240101' ) INTO @DATA(both).
    SELECT SUM( book ) FROM zi_figures( p_today = '20240102' ) INTO @DATA(first).
    double->clear( ).
    SELECT SUM( book ) FROM zi_figures( p_today = '20240101' ) INTO @DATA(none).
    environment->destroy( ).
    cl_abap_unit_assert=>assert_equals( act = |{ both } { first } { none }| exp = `3 1 0` ).
  ENDMETHOD.

  METHOD sql_double_stays_outside.
    DATA(environment) = cl_osql_test_environment=>create( VALUE #( ( 'ZBOOK' ) ) ).
    SELECT COUNT( * ) FROM zi_book INTO @DATA(count).
    environment->destroy( ).
    cl_abap_unit_assert=>assert_equals( act = count exp = 4 ).
  ENDMETHOD.
ENDCLASS.


CLASS ltc_doubles DEFINITION FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.
  PRIVATE SECTION.
    DATA environment TYPE REF TO if_cds_test_environment.

    METHODS teardown.
    METHODS first_level_is_doubled FOR TESTING.
    METHODS base_tables_are_doubled FOR TESTING.
    METHODS listed_table_is_doubled FOR TESTING.
    METHODS sql_needs_redirection FOR TESTING.
    METHODS associations_are_doubled FOR TESTING.
    METHODS path_reaches_base_doubles FOR TESTING.
    METHODS views_share_their_doubles FOR TESTING.
    METHODS access_control_is_a_double FOR TESTING.
ENDCLASS.

CLASS ltc_doubles IMPLEMENTATION.
  METHOD teardown.
    environment->destroy( ).
  ENDMETHOD.

  METHOD first_level_is_doubled.
    DATA books TYPE STANDARD TABLE OF zi_book WITH EMPTY KEY.

    environment = cl_cds_test_environment=>create( 'zi_guarded' ).
    books = VALUE #( ( book = 7 ) ).
    environment->get_double( 'ZI_BOOK' )->insert( cl_cds_test_data=>create( books ) ).
    SELECT SINGLE book FROM zi_guarded INTO @DATA(book).
    cl_abap_unit_assert=>assert_equals( act = book exp = 7 ).
    TRY.
        environment->insert_test_data( lcl_stock=>books( ) ).
        cl_abap_unit_assert=>fail( 'The table lies below the doubled view' ).
      CATCH cx_cds_failure.
        environment->clear_doubles( ).
    ENDTRY.
    SELECT COUNT( * ) FROM zi_guarded.
    cl_abap_unit_assert=>assert_equals( act = sy-dbcnt exp = 0 ).
  ENDMETHOD.

  METHOD base_tables_are_doubled.
    environment = cl_cds_test_environment=>create_for_multiple_cds(
                      VALUE #( ( i_for_entity = 'ZI_SHELF' i_select_base_dependencies = abap_true )
                               ( i_for_entity = 'ZI_AUTHOR' ) ) ).
    environment->insert_test_data( lcl_stock=>authors( ) ).
    environment->insert_test_data( lcl_stock=>books( ) ).
    SELECT COUNT( * ) FROM zi_shelf INNER JOIN zi_author ON authorid = writer.
    cl_abap_unit_assert=>assert_equals( act = sy-dbcnt exp = 2 ).
  ENDMETHOD.

  METHOD listed_table_is_doubled.
    environment = cl_cds_test_environment=>create( i_for_entity      = 'ZI_HEIR'
                                                   i_dependency_list = VALUE #( ( name = 'ZBOOK' type = 'TABLE' ) ) ).
    environment->insert_test_data( lcl_stock=>books( ) ).
    SELECT COUNT( * ) FROM zi_heir.
    cl_abap_unit_assert=>assert_equals( act = sy-dbcnt exp = 4 ).
  ENDMETHOD.

  METHOD sql_needs_redirection.
    environment = cl_cds_test_environment=>create( 'ZI_BOOK' ).
    environment->insert_test_data( lcl_stock=>books( ) ).
    SELECT COUNT( * ) FROM zbook INTO @DATA(real).
    environment->enable_double_redirection( ).
    SELECT COUNT( * ) FROM zbook INTO @DATA(doubled).
    cl_abap_unit_assert=>assert_equals( act = |{ real } { doubled }| exp = `0 4` ).
  ENDMETHOD.

  METHOD associations_are_doubled.
    DATA authors TYPE STANDARD TABLE OF zi_author WITH EMPTY KEY.

    environment = cl_cds_test_environment=>create( i_for_entity = 'ZI_BOOK' test_associations = abap_true ).
    authors = VALUE #( ( authorid = 9 name = 'Nina' ) ).
    environment->insert_test_data( authors ).
    environment->insert_test_data( lcl_stock=>books( ) ).
    SELECT SINGLE \_author-name FROM zi_book WHERE book = 4 INTO @DATA(name).
    cl_abap_unit_assert=>assert_equals( act = name exp = 'Nina' ).
  ENDMETHOD.

  METHOD path_reaches_base_doubles.
    DATA authors TYPE STANDARD TABLE OF zauthor WITH EMPTY KEY.

    environment = cl_cds_test_environment=>create( i_for_entity               = 'ZI_BOOK'
                                                   i_select_base_dependencies = abap_true
                                                   test_associations          = abap_true ).
    authors = VALUE #( ( author = 9 name = 'Nina' ) ).
    environment->insert_test_data( authors ).
    environment->insert_test_data( lcl_stock=>books( ) ).
    SELECT SINGLE \_author-name FROM zi_book WHERE book = 4 INTO @DATA(name).
    cl_abap_unit_assert=>assert_equals( act = name exp = 'Nina' ).
  ENDMETHOD.

  METHOD views_share_their_doubles.
    DATA authors TYPE STANDARD TABLE OF zauthor WITH EMPTY KEY.

    environment = cl_cds_test_environment=>create_for_multiple_cds(
        VALUE #( i_select_base_dependencies = abap_true ( i_for_entity = 'ZI_GUARDED' ) ( i_for_entity = 'ZI_AUTHOR' ) ) ).
    authors = VALUE #( ( author = 9 agent = 'STRANGER' ) ).
    environment->insert_test_data( authors ).
    environment->insert_test_data( lcl_stock=>books( ) ).
    environment->get_access_control_double( )->enable_access_control( cl_cds_test_data=>create_access_control_data(
        VALUE #( ( object         = 'S_BOOK'
                   authorizations = VALUE #(
                       ( VALUE #( ( fieldname = 'GENRE' fieldvalues = VALUE #( ( lower_value = '*' ) ) )
                                  ( fieldname = 'ACTVT' fieldvalues = VALUE #( ( lower_value = '03' ) ) ) ) ) ) ) ) ) ).
    SELECT COUNT( * ) FROM zi_guarded INTO @DATA(allowed).
    cl_abap_unit_assert=>assert_equals( act = allowed exp = 3 ).
  ENDMETHOD.

  METHOD access_control_is_a_double.
    environment = cl_cds_test_environment=>create( i_for_entity = 'ZI_GUARDED' i_select_base_dependencies = abap_true ).
    environment->insert_test_data( lcl_stock=>books( ) ).
    DATA(poetry) = cl_cds_test_data=>create_access_control_data(
        VALUE #( ( object         = 'S_BOOK'
                   authorizations = VALUE #(
                       ( VALUE #( ( fieldname = 'GENRE' fieldvalues = VALUE #( ( lower_value = 'P' ) ) )
                                  ( fieldname = 'ACTVT' fieldvalues = VALUE #( ( lower_value = '0*' ) ) ) ) )
                       ( VALUE #( ( fieldname = 'GENRE' fieldvalues = VALUE #( ( lower_value = '*' ) ) )
                                  ( fieldname = 'ACTVT' fieldvalues = VALUE #( ( lower_value = '02' ) ) ) ) ) ) ) ) ).
    environment->get_access_control_double( )->enable_access_control( poetry ).
    SELECT COUNT( * ) FROM zi_guarded INTO @DATA(allowed).
    environment->get_access_control_double( )->disable_access_control( ).
    SELECT COUNT( * ) FROM zi_guarded INTO @DATA(all).
    cl_abap_unit_assert=>assert_equals( act = |{ allowed } { all }| exp = `1 4` ).
  ENDMETHOD.
ENDCLASS.
