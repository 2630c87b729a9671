// Reads {patterns, text} from standard input, and prints what each pattern does with the text.
import { readFileSync } from "node:fs";
import { createContext, runInContext } from "node:vm";

/** @type {{patterns: string[], text: string, milliseconds: number}} */
const { patterns, text, milliseconds } = JSON.parse(readFileSync(0, "utf8"));
const context = createContext({ text });

/** @param {string} pattern */
function outcomeOf(pattern) {
  try {
    context.regex = new RegExp(pattern, "i");
  } catch (error) {
    return { invalid: /** @type {Error} */ (error).message };
  }
  try {
    // Only a script that runs in a context can be stopped in the middle of a match.
    return { match: runInContext("regex.exec(text)?.[0]", context, { timeout: milliseconds }) };
  } catch {
    return { runaway: true };
  }
}

const outcomes = [];
for (const pattern of patterns) {
  outcomes.push(outcomeOf(pattern));
  if (outcomes.at(-1)?.runaway) break;
}
console.log(JSON.stringify(outcomes));
