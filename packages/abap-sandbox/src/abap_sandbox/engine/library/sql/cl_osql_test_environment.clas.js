import { raise } from "../../runtime/core/errors.js";
import { abap } from "../../runtime/core/stock.js";
import { nameOf } from "../../runtime/values/texts.js";

/** @import { Doubles } from "../../sql/execution/doubles.js" */

const FAILURE = "CX_OSQL_FAILURE";

/** @param {(doubles: Doubles, names: string[], parameters: any) => unknown} work */
const withDoubles = (work) => (/** @type {any} */ parameters, /** @type {any} */ me) => {
  const database = abap.database();
  database.guarded(() => work(database.doubles, me.names.array().map(nameOf), parameters));
};

/** @type {import("../native.js").Methods} */
export const methods = {
  create_doubles: withDoubles((doubles, names) => doubles.create(names, FAILURE)),
  check_doubled: withDoubles((_, names, { name }) => {
    if (!names.includes(nameOf(name))) raise(FAILURE, { reason: `There is no test double for ${nameOf(name)}` });
  }),
  insert_rows: withDoubles((doubles, names, { rows, parameter_values, name }) =>
    name.set(doubles.insert(rows, parameter_values, names, FAILURE)),
  ),
  "if_osql_test_environment~clear_doubles": withDoubles((doubles, names) => doubles.clear(names)),
  "if_osql_test_environment~enable_double_redirection": withDoubles(({ store }) => (store.redirects = true)),
  "if_osql_test_environment~disable_double_redirection": withDoubles(({ store }) => (store.redirects = false)),
  "if_osql_test_environment~destroy": withDoubles((doubles, names) => doubles.destroy(names)),
};
