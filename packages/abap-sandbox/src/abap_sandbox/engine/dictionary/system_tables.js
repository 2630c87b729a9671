// The content of the tables in which the dictionary describes itself. Their columns are in `repository.dict`.
import { libraryObjects } from "../repository/library.js";
import { fieldRow, fixedValueRows, flag, typeRow } from "./records.js";
import { annotationOf, resolve, resolveDefinition } from "./resolve.js";

/** @import { Repository } from "../repository/repository.js" */
/** @import { Definition, DomainDefinition, TableDefinition, TableTypeDefinition } from "./definitions.js" */
/** @import { Row } from "./records.js" */

const ENHANCEMENT = ["NOT_EXTENSIBLE", "EXTENSIBLE_CHARACTER", "EXTENSIBLE_CHARACTER_NUMERIC", "EXTENSIBLE_ANY"];
const ACCESS_MODES = { standard: "T", sorted: "S", hashed: "H", index: "I", any: "A" };
/** @type {Record<string, string>} */
const FOREIGN_KEY_TYPES = { "#KEY": "KEY", "#NON_KEY": "REF", "#TEXT_KEY": "TEXT" };
const KEY_DEFINITIONS = { default: "D", row: "T", components: "K", empty: "N", generic: "G" };

/**
 * @template {Definition} T
 * @param {string[]} objectTypes
 * @param {(definition: T, repository: Repository) => Row | Row[]} describe
 * @returns {(repository: Repository) => Record<string, string>[]}
 */
function rowsOf(objectTypes, describe) {
  return (repository) =>
    [...libraryObjects(), ...repository.customerObjects()]
      .filter(({ type, definition }) => objectTypes.includes(type) && definition)
      .flatMap(({ definition }) => describe(/** @type {T} */ (definition), repository))
      .map((row) => {
        const filled = Object.entries(/** @type {Row} */ (row)).filter(([, value]) => value !== undefined);
        return { AS4LOCAL: "A", DDLANGUAGE: "E", ...Object.fromEntries(filled.map(([name, v]) => [name, String(v)])) };
      });
}

const tables = rowsOf(["TABL", "STRU"], tableRow);
const domains = rowsOf(["DOMA"], (domain, repository) => typeRow(resolveDefinition(domain, repository)));
const fixedValues = rowsOf(["DOMA"], (/** @type {DomainDefinition} */ domain) => fixedValueRows(domain));
const elements = rowsOf(["DTEL"], (element, repository) => {
  const row = typeRow(resolveDefinition(element, repository));
  const reference = row.COMPTYPE === "R" ? { REFKIND: "R", DOMNAME: row.ROLLNAME } : {};
  return { ...row, REFKIND: row.DOMNAME && "D", ...reference, ROLLNAME: element.name };
});

/** @type {Record<string, (repository: Repository) => Record<string, string>[]>} */
export const SYSTEM_TABLES = {
  DD01L: domains,
  DD01T: domains,
  DD02L: tables,
  DD02T: tables,
  DD03L: rowsOf(["TABL", "STRU"], (/** @type {TableDefinition} */ table, repository) =>
    fieldRows(table, repository).map((row, index) => ({ ...row, TABNAME: table.name, POSITION: index + 1 })),
  ),
  DD04L: elements,
  DD04T: elements,
  DD05S: rowsOf(["TABL", "STRU"], (/** @type {TableDefinition} */ table, repository) =>
    foreignKeys(table, repository).flatMap((key) => foreignKeyFieldRows(key, repository)),
  ),
  DD07L: fixedValues,
  DD07T: fixedValues,
  DD08L: rowsOf(["TABL", "STRU"], (/** @type {TableDefinition} */ table, repository) =>
    foreignKeys(table, repository).map(({ row }) => row),
  ),
  DD40L: rowsOf(["TTYP"], tableTypeRow),
  T100: (repository) =>
    repository
      .customerObjects("MSAG")
      .flatMap(({ name, messages = {} }) =>
        Object.entries(messages).map(([MSGNR, TEXT]) => ({ SPRSL: "E", ARBGB: name, MSGNR, TEXT })),
      ),
};

/**
 * @param {TableDefinition} table
 * @param {Repository} repository
 */
function tableRow(table, repository) {
  const symbol = (/** @type {string} */ name) => annotationOf(table, `ABAPCATALOG.${name}`)?.slice(1) ?? "";
  const first = fieldRows(table, repository).find(({ PRECFIELD }) => !PRECFIELD);
  return {
    TABNAME: table.name,
    TABCLASS: table.kind === "table" ? "TRANSP" : "INTTAB",
    CLIDEP: flag(first?.KEYFLAG && first.DATATYPE === "CLNT"),
    CONTFLAG: symbol("DELIVERYCLASS"),
    MAINFLAG: { ALLOWED: "X", NOT_ALLOWED: "N" }[symbol("DATAMAINTENANCE")],
    EXCLASS: ENHANCEMENT.indexOf(symbol("ENHANCEMENT.CATEGORY") || symbol("ENHANCEMENTCATEGORY")) + 1,
    DDTEXT: annotationOf(table, "ENDUSERTEXT.LABEL"),
  };
}

/**
 * An include has a row of its own before its fields, and so has a substructure.
 * @param {TableDefinition} table
 * @param {Repository} repository
 * @returns {Row[]}
 */
function fieldRows(table, repository, depth = 0) {
  const resolved = resolveDefinition(table, repository);
  if (resolved.kind !== "structure") return [];
  return resolved.fields.flatMap((field, index) => {
    const { entry, type } = field;
    const row = fieldRow(field);
    // This table has one letter for all integers up to INT4.
    const letter = ["b", "s", "I"].includes(String(row.INTTYPE)) ? "X" : type.kind === "elementary" ? row.INTTYPE : "";
    const startsInclude = entry.include && resolved.fields[index - 1]?.entry !== entry;
    const FIELDNAME = entry.suffix ? `.INCLU-${entry.suffix}` : ".INCLUDE";
    const include = { FIELDNAME, PRECFIELD: entry.type.name, KEYFLAG: flag(entry.key), COMPTYPE: "S", ADMINFIELD: 0 };
    return [
      ...(startsInclude ? [include] : []),
      { ...row, INTTYPE: letter, DEPTH: depth, ADMINFIELD: entry.include ? 1 : 0 },
      ...(type.kind === "structure" ? fieldRows(type.definition, repository, depth + 1) : []),
    ];
  });
}

/**
 * @param {TableDefinition} table
 * @param {Repository} repository
 */
function foreignKeys(table, repository) {
  const resolved = resolveDefinition(table, repository);
  return (resolved.kind === "structure" ? resolved.fields : []).flatMap(({ name, declared }) => {
    if (!declared.foreign_key) return [];
    const { check_table: CHECKTABLE, fields } = declared.foreign_key;
    const FRKART = FOREIGN_KEY_TYPES[annotationOf(declared, "ABAPCATALOG.FOREIGNKEY.KEYTYPE") ?? ""];
    return [{ row: { TABNAME: table.name, FIELDNAME: name, CHECKTABLE, FRKART }, fields }];
  });
}

/**
 * A row for each key field of the check table. In place of a table, a constant has its literal, and a field that is
 * left out has an asterisk.
 * @param {ReturnType<typeof foreignKeys>[number]} foreignKey
 * @param {Repository} repository
 * @returns {Row[]}
 */
function foreignKeyFieldRows({ row, fields }, repository) {
  const checkTable = resolve({ name: row.CHECKTABLE }, repository);
  const keyFields = checkTable.kind === "structure" ? checkTable.fields.filter(({ key }) => key) : [];
  return keyFields.map(({ name }, index) => {
    const source = fields[name] ?? "*";
    const [FORTABLE, FORKEY] = source.startsWith("'") ? [source] : source.split(".");
    return { ...row, PRIMPOS: index + 1, FORTABLE, FORKEY };
  });
}

/**
 * @param {TableTypeDefinition} tableType
 * @param {Repository} repository
 */
function tableTypeRow({ name, type, primary_key: key }, repository) {
  const row = typeRow(resolve(type, repository));
  return {
    ...row,
    TYPENAME: name,
    ROWTYPE: row.ROLLNAME,
    ROWKIND: row.COMPTYPE,
    ACCESSMODE: ACCESS_MODES[key.access],
    KEYDEF: KEY_DEFINITIONS[key.definition],
    KEYKIND: key.unique ? "U" : "N",
    KEYFDCOUNT: key.definition === "components" ? key.components.length : 0,
  };
}
