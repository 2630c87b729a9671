import { raise } from "../../runtime/core/errors.js";
import { abap, session } from "../../runtime/core/stock.js";
import { nameOf, textOf } from "../../runtime/values/texts.js";

/** @import { CdsTests } from "../../services/cds_tests.js" */

/** @param {any} table @returns {string[]} */
const namesIn = (table) => table.array().map(nameOf);
/** @param {any} table @returns {any[]} */
const rowsOf = (table) => table.array().map((/** @type {any} */ row) => row.get());

/** @param {(tests: CdsTests, me: any, parameters: any) => unknown} work */
const withTests = (work) => (/** @type {any} */ parameters, /** @type {any} */ me) => {
  abap.database().guarded(() => work(session.service("cds_tests"), me, parameters));
};

/**
 * @param {any} table
 * @param {string[]} names
 */
function addNames(table, names) {
  const known = namesIn(table);
  for (const name of names) if (!known.includes(name)) table.append(new abap.types.Character(30).set(name));
}

/** @param {any} authorization */
function valuesOf(authorization) {
  return rowsOf(authorization).flatMap(({ fieldname, fieldvalues }) =>
    rowsOf(fieldvalues).map((range) => {
      return { field: nameOf(fieldname), low: textOf(range.lower_value), high: textOf(range.upper_value) };
    }),
  );
}

/** @type {import("../native.js").Methods} */
export const methods = {
  create_doubles: withTests((tests, me, { entity, with_associations }) => {
    const { i_for_entity, i_dependency_list, i_select_base_dependencies } = entity.get();
    const name = nameOf(i_for_entity);
    const [baseTables, associations] = [i_select_base_dependencies, with_associations].map((f) => textOf(f) === "X");
    addNames(me.names, tests.create({ name, listed: namesIn(i_dependency_list), baseTables, associations }));
    addNames(me.views, [name]);
    tests.shareTables(namesIn(me.views), namesIn(me.names));
  }),
  authorize: withTests((tests, _, { roles }) => {
    tests.authorizations = rowsOf(roles).flatMap(({ object, authorizations }) =>
      authorizations.array().map((/** @type {any} */ one) => ({ object: nameOf(object), values: valuesOf(one) })),
    );
  }),
  check_doubled: withTests((_, me, { name }) => {
    if (namesIn(me.names).includes(nameOf(name))) return;
    raise("CX_CDS_FAILURE", { reason: `There is no test double for ${nameOf(name)}, only for ${namesIn(me.names)}` });
  }),
  "if_cds_access_control_double~disable_access_control": withTests((tests) => (tests.authorizations = undefined)),
  insert_rows: withTests((tests, me, { rows, parameter_values, name }) =>
    name.set(tests.database.doubles.insert(rows, parameter_values, namesIn(me.names), "CX_CDS_FAILURE")),
  ),
  "if_cds_test_environment~clear_doubles": withTests((tests, me) => tests.database.doubles.clear(namesIn(me.names))),
  "if_cds_test_environment~enable_double_redirection": withTests((tests, me) =>
    tests.redirect(namesIn(me.names), true),
  ),
  "if_cds_test_environment~disable_double_redirection": withTests((tests, me) =>
    tests.redirect(namesIn(me.names), false),
  ),
  "if_cds_test_environment~destroy": withTests((tests, me) => tests.destroy(namesIn(me.views), namesIn(me.names))),
};
