// AT FIRST, AT NEW, AT END OF, AT LAST and SUM. A level is made of all rows, whatever the loop's condition selects.
import { dump, unsupported } from "../core/errors.js";
import { takeSteps } from "../core/limits.js";
import { isNumber } from "../values/kinds.js";
import { leavesOf } from "../values/layout.js";
import { addTo } from "../values/operations.js";
import { isFixedText } from "../values/structures.js";
import { bodyOf } from "./_body.js";
import { rowComparator } from "./_columns.js";
import { tableOf, tables } from "./_operands.js";
import { namedLeavesOf, shapeOf } from "./_shape.js";
import { RowLoop } from "./loops.js";

/**
 * @typedef {object} Level
 * @property {number} width how many elementary components its key has
 * @property {import("./_columns.js").Comparator} compare
 */

class LevelLoop extends RowLoop {
  /** @type {Map<string | undefined, Level>} */
  #levels = new Map();
  /** @type {(string | undefined)[]} */
  #entered = [];

  /**
   * Whether the block of an AT statement runs for this row. If so, the work area is prepared for it.
   * @param {-1 | 1} side towards the row that must be of another group
   * @param {string} [name] the last component of the group key
   */
  enterLevel(side, name) {
    if (name === "") return false;
    const level = this.#level(name);
    if (this.#isInGroup(this.cursor.position + side, level)) return false;
    this.#entered.push(name);
    this.#changeWorkArea((leaves) => {
      for (const leaf of leaves.slice(level.width)) {
        if (isFixedText(leaf)) leaf.value = "*".repeat(leaf.value.length);
        else leaf.clear();
      }
    });
    return true;
  }

  leaveLevel() {
    this.#entered.pop();
    this.options.into?.set(this.row);
  }

  sum() {
    if (!this.options.into) dump("SUM_NO_ASSIGNING", "SUM needs a LOOP with INTO");
    const level = this.#level(this.#entered.at(-1));
    const { initialRow } = shapeOf(this.table);
    const totals = leavesOf(initialRow.clone());
    const places = totals.flatMap((leaf, at) => (at >= level.width && isNumber(leaf) ? [at] : []));
    let position = this.cursor.position;
    while (this.#isInGroup(position - 1, level)) position--;
    for (; this.#isInGroup(position, level); position++) {
      const leaves = leavesOf(this.#rows().at(position));
      takeSteps(1);
      for (const at of places) addTo(totals[at], leaves[at]);
    }
    this.#changeWorkArea((leaves) => places.forEach((at) => leaves[at].set(totals[at])));
  }

  /** @param {(leaves: any[]) => void} change */
  #changeWorkArea(change) {
    const { into } = this.options;
    if (!into) return;
    const row = shapeOf(this.table).asRow(into);
    change(leavesOf(row));
    into.set(row);
  }

  #rows() {
    return bodyOf(this.table).index(this.cursor.key).compact().rows;
  }

  /**
   * @param {number} position
   * @param {Level} level
   */
  #isInGroup(position, { compare }) {
    const rows = this.#rows();
    return position >= 0 && position < rows.length && compare(rows.at(position), this.row) === 0;
  }

  /** @param {string | undefined} name */
  #level(name) {
    let level = this.#levels.get(name);
    if (level) return level;
    const shape = shapeOf(this.table);
    if (name && /[+(>]/.test(name)) unsupported("AT with a part of a component is not supported");
    const last = name && leavesOf(shape.column(name).sample).at(-1);
    const named = namedLeavesOf(shape.initialRow);
    const key = named.slice(0, named.findIndex(([, leaf]) => leaf === last) + 1);
    level = { width: key.length, compare: rowComparator(key.map(([part]) => shape.column(part))) };
    this.#levels.set(name, level);
    return level;
  }
}

tables.levelLoop = (/** @type {any} */ table, /** @type {import("./loops.js").LoopOptions} */ options) => {
  return new LevelLoop(tableOf(table), { ...options, needsPositions: true });
};
