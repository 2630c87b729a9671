import { raise } from "../../runtime/core/errors.js";
import { abap } from "../../runtime/core/stock.js";
import { findClass } from "../../runtime/dynamic/access.js";
import { nameOf } from "../../runtime/values/texts.js";
import { configurationsOf, createDouble, failExpectation } from "./_double.js";

/** @type {import("../native.js").Methods} */
export const methods = {
  create({ object_name, double }) {
    const type = findClass(nameOf(object_name), { pool: "", isTest: false, isLocalFriend: false });
    double.set(createDouble(type ?? raise("CX_ATD_EXCEPTION_CORE")));
  },

  configure_call({ double, configuration }) {
    const all = configurationsOf(double.get());
    if (all.some(({ call }) => !call)) raise("CX_ATD_EXCEPTION_CORE");
    all.push({ result: { outputs: new Map() }, ignored: new Set(), times: 1, calls: 0 });
    configuration.set(Object.assign(new abap.Classes.CL_ATD_CONFIGURATION(), { SETTINGS: all.at(-1) }));
  },

  verify_expectations({ double }) {
    const unmet = configurationsOf(double.get()).find(({ calls, expected }) => calls !== (expected ?? calls));
    if (unmet) failExpectation(unmet);
  },
};
