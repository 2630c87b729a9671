// Enumerated types. The value is kept as the constant's name, which is also what it converts to as a text.
import { dump, raise } from "../core/errors.js";
import { abap } from "../core/stock.js";
import { unwrap } from "../core/values.js";

/**
 * @typedef {object} Enumeration
 * @property {string} name
 * @property {Map<string, any>} values the value in the base type for the name of each constant
 * @property {string} initial the name of the constant that has the initial value
 */

class Enumerated extends abap.types.String {
  /** @param {Enumeration} enumeration */
  constructor(enumeration) {
    super({ qualifiedName: enumeration.name });
    this.enumeration = enumeration;
    this.value = enumeration.initial;
  }

  clone() {
    return new Enumerated(this.enumeration).set(this);
  }

  /** @param {any} source of this type, or the name of a constant as a JavaScript string */
  set(source) {
    const other = unwrap(source);
    const fits =
      typeof other === "string" ? this.enumeration.values.has(other) : other.enumeration === this.enumeration;
    if (!fits)
      dump("OBJECTS_MOVE_NOT_SUPPORTED", `Only a value of its own type can be assigned to ${this.enumeration.name}`);
    this.value = other.value ?? other;
    return this;
  }

  clear() {
    this.value = this.enumeration.initial;
  }

  isInitial() {
    return this.value === this.enumeration.initial;
  }

  baseValue() {
    return this.enumeration.values.get(this.value);
  }

  /** @param {any} source convertible to the base type */
  setBaseValue(source) {
    if (unwrap(source) instanceof Enumerated) return this.set(source);
    const wanted = this.baseValue().clone().set(source);
    const found = [...this.enumeration.values].find(([, value]) => value.get() === wanted.get());
    return this.set(found?.[0] ?? raise("CX_SY_CONVERSION_NO_ENUM_VALUE", { value: String(wanted.get()) }));
  }
}

/** @type {Map<string, Enumeration>} */
const enumerations = new Map();

/**
 * @param {string} identity
 * @param {() => [name: string, base: any, members: [string, string | number | null][]]} describe
 */
abap.enumerated = (identity, describe) => {
  if (!enumerations.has(identity)) {
    const [name, base, members] = describe();
    const values = new Map(members.map(([key, value]) => [key, value ? base.clone().set(value) : base.clone()]));
    const initial = members.find(([, value]) => !value)?.[0] ?? members[0][0];
    enumerations.set(identity, { name, values, initial });
  }
  return new Enumerated(/** @type {Enumeration} */ (enumerations.get(identity)));
};
abap.types.Enumerated = Enumerated;
abap.baseValueOf = (/** @type {any} */ value) => unwrap(value).baseValue();
