// The state behind CL_CDS_TEST_ENVIRONMENT.
import { SqlFailure } from "../sql/errors.js";

/** @import { Authorization } from "../sql/catalog.js" */
/** @import { Database } from "../sql/execution/database.js" */
/** @import { CdsView } from "../cds/tree.js" */

/**
 * @typedef {object} ViewUnderTest
 * @property {string} name
 * @property {string[]} listed the dependencies that the test names
 * @property {boolean} baseTables
 * @property {boolean} associations
 */

const FAILURE = "CX_CDS_FAILURE";

/** @param {import("../execute/session.js").Session} session */
export function open(session) {
  return new CdsTests(session.service("database"));
}

export class CdsTests {
  /** Without them, access control is off in a test. @type {Authorization[] | undefined} */
  authorizations;
  /** For each view under test, the targets of its associations whose doubles are further down. @type {Map<string, string[]>} */
  #targetsAboveDoubles = new Map();

  /** @param {Database} database */
  constructor(database) {
    this.database = database;
    this.store = database.store;
    database.accessOf = (view) => {
      const isOff = this.store.doubledInView.size > 0 && !this.authorizations;
      return isOff ? undefined : view.access?.(this.authorizations);
    };
  }

  /**
   * Gives the names of the doubles.
   * @param {ViewUnderTest} request
   */
  create(request) {
    const view = /** @type {CdsView | undefined} */ (this.database.catalog(request.name));
    if (view?.kind !== "view") throw new SqlFailure(FAILURE, `There is no active CDS view "${request.name}" to test`);
    const targets = request.associations ? view.associations.map(({ target }) => target) : [];
    const doubled = new Set([...view.dependencies, ...targets].flatMap((name) => this.#doublesFor(name, request)));
    const stranger = request.listed.find((name) => !doubled.has(name));
    if (stranger) {
      const isTarget = view.associations.some(({ target }) => target === stranger);
      const hint = isTarget && !request.associations ? "; an association's target needs TEST_ASSOCIATIONS" : "";
      throw new SqlFailure(FAILURE, `${stranger} is no dependency of ${view.name} that can have a double${hint}`);
    }
    const names = [...doubled];
    this.database.doubles.clear(names);
    this.store.doubledInView.set(view.name, doubled);
    // ABAP SQL follows an association itself, outside of the view.
    targets.filter((name) => doubled.has(name)).forEach((name) => this.store.redirectedFromViews.add(name));
    const above = targets.filter((name) => !doubled.has(name) && !this.store.doubledInView.has(name));
    above.forEach((name) => this.store.doubledInView.set(name, doubled));
    this.#targetsAboveDoubles.set(view.name, above);
    return names;
  }

  /**
   * The views of one environment read the same double of a table, also on a path of their access control.
   * @param {string[]} views
   * @param {string[]} names
   */
  shareTables(views, names) {
    const tables = names.filter((name) => this.database.catalog(name)?.kind === "table");
    for (const view of views) tables.forEach((name) => this.store.doubledInView.get(view)?.add(name));
  }

  /**
   * A view is doubled itself, unless the test wants doubles further down.
   * @param {string} name
   * @param {ViewUnderTest} request
   * @returns {string[]}
   */
  #doublesFor(name, request) {
    const entity = /** @type {CdsView | import("../sql/catalog.js").Table} */ (this.database.catalog(name));
    if (entity.kind === "table" || request.listed.includes(name)) return [name];
    const below = entity.dependencies.flatMap((dependency) => this.#doublesFor(dependency, request));
    return request.baseTables || below.some((found) => request.listed.includes(found)) ? below : [name];
  }

  /**
   * @param {string[]} names
   * @param {boolean} redirects
   */
  redirect(names, redirects) {
    for (const name of names) this.store.redirectedFromViews[redirects ? "add" : "delete"](name);
  }

  /**
   * @param {string[]} views
   * @param {string[]} names
   */
  destroy(views, names) {
    this.database.doubles.clear(names);
    this.redirect(names, false);
    for (const view of views) {
      for (const name of [view, ...(this.#targetsAboveDoubles.get(view) ?? [])]) this.store.doubledInView.delete(name);
      this.#targetsAboveDoubles.delete(view);
    }
    this.authorizations = undefined;
  }
}
