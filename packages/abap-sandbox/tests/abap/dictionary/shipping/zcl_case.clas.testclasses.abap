CLASS ltc_dictionary DEFINITION FINAL FOR TESTING RISK LEVEL HARMLESS DURATION SHORT.
  PRIVATE SECTION.
    METHODS includes_are_columns FOR TESTING.
    METHODS group_names_included_fields FOR TESTING.
    METHODS deep_structure FOR TESTING.
    METHODS table_type_has_its_keys FOR TESTING.
    METHODS fields_are_listed FOR TESTING.
    METHODS foreign_keys_are_listed FOR TESTING.
    METHODS fixed_values_are_listed FOR TESTING.
    METHODS rtti_lists_fields FOR TESTING.
    METHODS rtti_describes_elements FOR TESTING.
    METHODS rtti_knows_local_types FOR TESTING.
ENDCLASS.

CLASS ltc_dictionary IMPLEMENTATION.
  METHOD includes_are_columns.
    INSERT zparcel FROM @( VALUE #( parcel = 1 zip = 42 city_fr = 'Bern' fee = '1.005' ) ).
    SELECT SINGLE * FROM zparcel WHERE city_fr = 'Bern' INTO @DATA(row).
    cl_abap_unit_assert=>assert_equals( act = |{ row-zip } { row-fee }| exp = `00042 1.01` ).
  ENDMETHOD.

  METHOD group_names_included_fields.
    DATA row TYPE zparcel.

    row-sender = VALUE zplace( city = 'Graz' ).
    DATA(copy) = row.
    copy-zip_fr = 7.
    cl_abap_unit_assert=>assert_equals( act = |{ copy-city_fr } { copy-sender-zip } { copy-zip }| exp = `Graz 00007 00000` ).
  ENDMETHOD.

  METHOD deep_structure.
    DATA(tour) = VALUE ztour( depot-city = 'Lyon' parcels = VALUE #( ( parcel = 1 ) ) extra = NEW i( 3 ) unit = 'KGM' ).
    tour-stamp = utclong_current( ).
    cl_abap_unit_assert=>assert_equals( act = |{ tour-depot-city } { lines( tour-parcels ) } { tour-unit }| exp = `Lyon 1 KG` ).
  ENDMETHOD.

  METHOD table_type_has_its_keys.
    DATA(parcels) = VALUE zparcels( ( parcel = 2 speed = 'EX' ) ( parcel = 1 speed = 'S1' ) ).
    INSERT VALUE #( parcel = 2 ) INTO TABLE parcels.
    cl_abap_unit_assert=>assert_subrc( exp = 4 ).
    cl_abap_unit_assert=>assert_equals( act = parcels[ 1 ]-parcel exp = 1 ).
    cl_abap_unit_assert=>assert_equals( act = parcels[ KEY by_speed INDEX 1 ]-parcel exp = 2 ).
  ENDMETHOD.

  METHOD fields_are_listed.
    SELECT fieldname FROM dd03l WHERE tabname = 'ZPARCEL' AND position BETWEEN 4 AND 8 ORDER BY position INTO TABLE @DATA(rows).
    cl_abap_unit_assert=>assert_equals(
        act = REDUCE string( INIT text = `` FOR row IN rows NEXT text = |{ text }{ row-fieldname } | )
        exp = `.INCLUDE ZIP CITY .INCLU-_FR ZIP_FR ` ).
    SELECT SINGLE tabclass, clidep, contflag FROM dd02l WHERE tabname = 'ZPARCEL' INTO @DATA(table).
    cl_abap_unit_assert=>assert_equals( act = |{ table-tabclass } { table-clidep } { table-contflag }| exp = `TRANSP X A` ).
    SELECT SINGLE rowtype, accessmode FROM dd40l WHERE typename = 'ZPARCELS' INTO @DATA(table_type).
    cl_abap_unit_assert=>assert_equals( act = |{ table_type-rowtype } { table_type-accessmode }| exp = `ZPARCEL S` ).
  ENDMETHOD.

  METHOD foreign_keys_are_listed.
    SELECT SINGLE fieldname, checktable, frkart FROM dd08l WHERE tabname = 'ZPARCEL_NOTE' INTO @DATA(key).
    cl_abap_unit_assert=>assert_equals( act = |{ key-fieldname } { key-checktable } { key-frkart }| exp = `NOTED ZPARCEL TEXT` ).
    SELECT SINGLE fortable, forkey FROM dd05s WHERE tabname = 'ZPARCEL_NOTE' AND primpos = 2 INTO @DATA(field).
    cl_abap_unit_assert=>assert_equals( act = |{ field-fortable } { field-forkey }| exp = `ZPARCEL_NOTE NOTED` ).
  ENDMETHOD.

  METHOD fixed_values_are_listed.
    SELECT SINGLE value~domvalue_h, text~ddtext
      FROM dd04l AS element
      INNER JOIN dd07l AS value ON value~domname = element~domname
      INNER JOIN dd07t AS text ON text~domname = value~domname AND text~valpos = value~valpos
      WHERE element~rollname = 'ZSPEED' AND value~domvalue_l = 'S1' AND text~ddlanguage = @sy-langu
      INTO @DATA(row).
    cl_abap_unit_assert=>assert_equals( act = |{ row-domvalue_h } { row-ddtext }| exp = `S3 Standard` ).
  ENDMETHOD.

  METHOD rtti_lists_fields.
    DATA(fields) = CAST cl_abap_structdescr( cl_abap_typedescr=>describe_by_name( 'ZPARCEL' ) )->get_ddic_field_list( ).
    DATA(parcel) = fields[ 2 ].
    cl_abap_unit_assert=>assert_equals( act = |{ parcel-datatype } { parcel-leng } { parcel-offset } { parcel-keyflag }|
                                        exp = `INT4 000010 000008 X` ).
    cl_abap_unit_assert=>assert_equals( act = fields[ fieldname = 'CITY_FR' ]-position exp = 7 ).
    cl_abap_unit_assert=>assert_equals( act = fields[ fieldname = 'FEE' ]-reffield exp = 'CURRENCY' ).
  ENDMETHOD.

  METHOD rtti_describes_elements.
    DATA row TYPE zparcel.

    DATA(speed) = CAST cl_abap_elemdescr( cl_abap_typedescr=>describe_by_data( row-speed ) ).
    DATA(field) = speed->get_ddic_field( ).
    cl_abap_unit_assert=>assert_equals( act = |{ field-domname } { field-scrtext_s }| exp = `ZSPEED Speed` ).
    DATA(values) = speed->get_ddic_fixed_values( ).
    cl_abap_unit_assert=>assert_equals( act = |{ values[ 2 ]-option } { values[ 2 ]-high }| exp = `BT S3` ).
    DATA(fee) = CAST cl_abap_elemdescr( cl_abap_typedescr=>describe_by_data( row-fee ) )->get_ddic_field( ).
    cl_abap_unit_assert=>assert_equals( act = |{ fee-datatype } { fee-leng }| exp = `CURR 000007` ).
    DATA(zip) = CAST cl_abap_elemdescr( cl_abap_typedescr=>describe_by_name( 'ZPARCEL-ZIP' ) )->get_ddic_field( ).
    cl_abap_unit_assert=>assert_equals( act = zip-datatype exp = 'NUMC' ).
  ENDMETHOD.

  METHOD rtti_knows_local_types.
    TYPES ty_code TYPE c LENGTH 2.
    DATA code TYPE ty_code.

    cl_abap_unit_assert=>assert_false( cl_abap_typedescr=>describe_by_data( code )->is_ddic_type( ) ).
    DATA(parcels) = CAST cl_abap_tabledescr( cl_abap_typedescr=>describe_by_name( 'ZPARCELS' ) ).
    cl_abap_unit_assert=>assert_true( parcels->is_ddic_type( ) ).
    cl_abap_unit_assert=>assert_equals( act = |{ parcels->table_kind } { parcels->key[ 1 ]-name }| exp = `O PARCEL` ).
  ENDMETHOD.
ENDCLASS.
