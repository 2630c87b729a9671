// Copying and assigning structures.
import { takeSteps } from "../core/limits.js";
import { abap } from "../core/stock.js";
import { unwrap } from "../core/values.js";
import { layoutOf } from "../values/layout.js";
import { convertStructure } from "../values/structures.js";

const { FieldSymbol, Structure } = abap.types;
const STEPS_PER_COMPONENT = 2;
const STEPS_PER_NEW_COMPONENT = 6;

/**
 * @this {any}
 * @param {any} original
 * @param {any} components
 */
function Copy(original, components) {
  this.value = components;
  this.qualifiedName = original.qualifiedName;
  this.ddicName = original.ddicName;
  this.suffix = original.suffix;
  this.asInclude = original.asInclude;
  this.layout = original.layout;
}
Copy.prototype = Structure.prototype;

Structure.prototype.clone = function () {
  const { names, hasGroups, Components } = layoutOf(this);
  takeSteps(STEPS_PER_NEW_COMPONENT * names.length);
  const components = new Components();
  const own = this.value;
  for (const name of hasGroups ? Object.keys(own) : names) components[name] = own[name].clone();
  const copy = new /** @type {any} */ (Copy)(this, components);
  if (hasGroups) copy.linkGroupFields();
  return copy;
};

Structure.prototype.linkGroupFields = function () {
  for (const group in this.asInclude) {
    const suffix = this.suffix?.[group]?.toLowerCase() ?? "";
    for (const [name, component] of Object.entries(this.value[group].value)) this.value[name + suffix] = component;
  }
};

Structure.prototype.set = function (/** @type {any} */ source) {
  if (source instanceof FieldSymbol) source = unwrap(source);
  if (source === this || source === undefined) return this;
  if (!(source instanceof Structure)) {
    this.setCharacter(source);
    return this;
  }
  const { names, technical } = layoutOf(this);
  const from = layoutOf(source);
  if (from.technical !== technical) return convertStructure(this, source);
  takeSteps(STEPS_PER_COMPONENT * names.length);
  for (let at = 0; at < names.length; at++) this.value[names[at]].set(source.value[from.names[at]]);
  return this;
};
