/** @import { Content, HostData, Shape } from "../catalog.js" */
/** @import { SqlType, Value } from "../tree.js" */
import { convert, trimBlanks, valueText } from "../conversion.js";
import { INT4, STRING, abapKind, sqlType } from "../types.js";

/** The runtime's classes with their dictionary types. Subclasses come first. */
const FIELD_CLASSES = Object.entries({
  Character: "CHAR",
  Integer1: "INT1",
  Integer2: "INT2",
  Integer: "INT4",
  Packed: "DEC",
  Date: "DATS",
  String: "STRING",
  Numc: "NUMC",
  Time: "TIMS",
  Integer8: "INT8",
  DecFloat16: "DECFLOAT16",
  DecFloat34: "DECFLOAT34",
  Float: "FLTP",
  Hex: "RAW",

  XString: "RAWSTRING",
  UTCLong: "UTCLONG",
});

/** @param {any} field */
const flatText = (field) => trimBlanks(field.get());

/** @type {Record<string, ((field: any, type: SqlType) => Value) | undefined>} */
const READERS = {
  c: flatText,
  n: flatText,
  d: flatText,
  t: flatText,
  p: (field) => ({ digits: field.value, scale: field.decimals }),
  int8: (field) => ({ digits: field.get(), scale: 0 }),
  decfloat16: (field) => field.value,
  decfloat34: (field) => field.value,
  f: (field) => field.getRaw(),
  utclong: (field, type) => convert(field.get().trim(), STRING, type, false) ?? "",
};

/** Reads and writes the data objects of an execution's runtime. */
export class DataObjects {
  /** @param {any} abap @param {(value: any) => any} unwrap */
  constructor(abap, unwrap) {
    this.abap = abap;
    this.unwrap = unwrap;
  }

  /** @param {any} object */
  isTable(object) {
    return object instanceof this.abap.types.Table || object instanceof this.abap.types.HashedTable;
  }

  /** @param {any} operand A data object, or the bare value that a built-in function gives. @returns {HostData} */
  hostData(operand) {
    if (typeof operand === "string") return { shape: { kind: "field", type: STRING }, read: () => operand };
    if (typeof operand === "number") {
      return {
        shape: { kind: "field", type: Number.isInteger(operand) ? INT4 : sqlType("FLTP") },
        read: () => operand,
      };
    }
    const object = this.unwrap(operand);
    const shape = this.shapeOf(object);
    const hasHeader = shape.kind === "table" && object.getOptions()?.withHeader;
    return {
      shape,
      read: () => this.#reader(shape)(object),
      isConstant: Object.getOwnPropertyDescriptor(object, "value")?.writable === false,
      header: hasHeader ? this.hostData(object.getHeader()) : undefined,
    };
  }

  /** @param {any} object @returns {Shape} */
  shapeOf(object) {
    const { types } = this.abap;
    if (this.isTable(object)) return { kind: "table", row: this.shapeOf(object.getRowType()) };
    if (object instanceof types.Structure) {
      // The components of a named include are also there on their own.
      const components = Object.entries(object.get()).filter(([name]) => !object.getAsInclude()?.[name]);
      return {
        kind: "structure",
        components: components.map(([name, part]) => ({ name: name.toUpperCase(), shape: this.shapeOf(part) })),
      };
    }

    const name = FIELD_CLASSES.find(([className]) => object instanceof types[className])?.[1];
    if (!name) return { kind: "reference" };
    const length = name === "DEC" ? Math.min(2 * object.getLength() - 1, 31) : object.getLength?.();
    return { kind: "field", type: sqlType(name, length, object.getDecimals?.()) };
  }

  /** @param {Shape} shape @returns {(object: any) => Content} */
  #reader(shape) {
    if (shape.kind === "field") {
      const read = READERS[abapKind(shape.type)];
      return (field) => (read ? read(field, shape.type) : field.get());
    }
    if (shape.kind === "table") {
      const readRow = this.#reader(shape.row);
      return (table) => Array.from(table.array(), readRow);
    }
    if (shape.kind !== "structure") return () => null;
    const parts = shape.components.map(({ name, shape }) => ({ key: name.toLowerCase(), read: this.#reader(shape) }));
    return (structure) => parts.map(({ key, read }) => read(structure.get()[key]));
  }

  /** Gives a function that writes a value of the type to the field at `path`. @param {Shape} shape @param {number[]} path @param {SqlType} type */
  writer(shape, path, type) {
    const keys = path.map((position) => {
      const component = /** @type {Extract<Shape, {kind: "structure"}>} */ (shape).components[position];
      shape = component.shape;
      return component.name.toLowerCase();
    });
    const width = ["d", "t"].includes(abapKind(type)) ? type.length : 0;
    return (/** @type {any} */ object, /** @type {Value} */ value) => {
      for (const key of keys) object = object.get()[key];
      if (value === null && object.clear) object.clear();
      else object.set(typeof value === "number" ? value : valueText(value).padEnd(width));
    };
  }

  /** An anonymous data object, for INTO NEW. @param {Shape} shape @returns {any} */
  create(shape) {
    const { types } = this.abap;
    if (shape.kind === "table") {
      const primaryKey = { name: "primary_key", type: "STANDARD", isUnique: false, keyFields: [] };
      return types.TableFactory.construct(this.create(shape.row), {
        withHeader: false,
        keyType: "EMPTY",
        primaryKey,
        secondary: [],
      });
    }
    if (shape.kind !== "field") {
      const components = shape.kind === "structure" ? shape.components : [];
      return new types.Structure(
        Object.fromEntries(components.map(({ name, shape }) => [name.toLowerCase(), this.create(shape)])),
      );
    }
    const { type } = shape;
    const [className] =
      FIELD_CLASSES.find(([, name]) => name === type.name) ??
      FIELD_CLASSES.find(([, name]) => abapKind(sqlType(name)) === abapKind(type)) ??
      [];
    const length = className === "Packed" ? (type.length >> 1) + 1 : type.length;
    return new types[String(className)](className === "Character" ? length : { length, decimals: type.decimals });
  }
}
