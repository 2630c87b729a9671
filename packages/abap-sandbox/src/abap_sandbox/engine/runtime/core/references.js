// What references and field symbols refuse at run time.
import { dump, raise } from "./errors.js";
import { abap } from "./stock.js";
import { isTable, unwrap } from "./values.js";

const { ABAPObject, DataReference, FieldSymbol } = abap.types;

ABAPObject.prototype.callee = function () {
  return this.value ?? raise("CX_SY_REF_IS_INITIAL");
};

ABAPObject.prototype.members = function () {
  return this.value ?? dump("OBJECTS_OBJREF_NOT_ASSIGNED", "An attribute was accessed through an initial reference");
};

DataReference.prototype.members = function () {
  if (!this.getPointer()) dump("DATREF_NOT_ASSIGNED", "A component was accessed through an initial data reference");
  return this.get();
};

for (const name of ["callee", "members"]) {
  FieldSymbol.prototype[name] = function () {
    return (this.getPointer() ?? dump("GETWA_NOT_ASSIGNED"))[name]();
  };
}

// The runtime lets a write through an unassigned field symbol do nothing.
for (const name of ["set", "clear"]) {
  const original = FieldSymbol.prototype[name];
  FieldSymbol.prototype[name] = function (/** @type {unknown} */ value) {
    if (this.pointer === undefined) dump("GETWA_NOT_ASSIGNED");
    return original.call(this, value);
  };
}

// Only a generically typed operand gets this far with a value that is no reference of the same kind.
for (const { prototype } of [ABAPObject, DataReference]) {
  const original = prototype.set;
  prototype.set = function (/** @type {any} */ value) {
    const source = unwrap(value);
    if (source?.valueKind ? source.valueKind !== this.valueKind : isTable(source)) {
      dump("OBJECTS_MOVE_NOT_SUPPORTED", "Only a reference of the same kind can be assigned to a reference");
    }
    return original.call(this, source);
  };
}
