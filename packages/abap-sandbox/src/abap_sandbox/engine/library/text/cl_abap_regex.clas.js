import { unsupported } from "../../runtime/core/errors.js";
import { abap } from "../../runtime/core/stock.js";
import { regexOfObject } from "../../runtime/strings/_search.js";
import { compileRegex } from "../../runtime/strings/regex/_matcher.js";
import { textOf } from "../../runtime/values/texts.js";

/** @type {(flag: any) => boolean} */
const isSet = (flag) => textOf(flag) !== "";

/** @type {import("../native.js").Methods} */
export const methods = {
  create_pcre({ pattern, ignore_case, enable_multiline, no_submatches, dot_all, extended, regex }) {
    const [i, m, n, s, x] = [ignore_case, enable_multiline, no_submatches, dot_all, extended].map(isSet);
    const compiled = compileRegex(textOf(pattern), { isPcre: true, i, m, n, s, x });
    // The constructor knows only POSIX.
    const instance = new abap.Classes.CL_ABAP_REGEX().constructor_({ pattern: abap.builtin.abap_true, ignore_case });
    instance.pattern.set(textOf(pattern));
    regexOfObject.set(instance, compiled);
    regex.set(instance);
  },
  compile_posix({ simple_regex, no_submatches }, me) {
    if (isSet(simple_regex)) unsupported("Simplified regular expressions are not supported");
    const flags = { isPcre: false, i: isSet(me.ignore_case), n: isSet(no_submatches) };
    regexOfObject.set(me, compileRegex(me.pattern.get(), flags));
  },
};
