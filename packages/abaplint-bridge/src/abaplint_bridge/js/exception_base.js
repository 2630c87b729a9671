// abaplint takes a standard name that it does not know on trust, unless a class inherits from it: then it gives up on
// that class. So it gets the outline of the standard exception classes that the files inherit from.
import { readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("exception_base/", import.meta.url);
const ROOT_FILES = readdirSync(FOLDER)
  .filter((name) => !name.startsWith("."))
  .map((name) => [name, readFileSync(new URL(name, FOLDER), "utf8")]);
const CATEGORIES = ["cx_static_check", "cx_dynamic_check", "cx_no_check"];

/**
 * @param {Record<string, string>} files
 * @returns {string[][]} the names and texts of the files that are lacking
 */
export function exceptionBaseOf(files) {
  const inherited = Object.values(files).flatMap((text) => [...text.matchAll(/\bINHERITING\s+FROM\s+(cx_\w+)/gi)]);
  if (!inherited.length) return [];
  const names = new Set([...CATEGORIES, ...inherited.map((match) => match[1].toLowerCase())]);
  names.delete("cx_root");
  const subclasses = [...names].map((name) => [
    `${name}.clas.abap`,
    `CLASS ${name} DEFINITION PUBLIC INHERITING FROM ${CATEGORIES.includes(name) ? "cx_root" : "cx_dynamic_check"}.
     ENDCLASS. CLASS ${name} IMPLEMENTATION. ENDCLASS.`,
  ]);
  return [...ROOT_FILES, ...subclasses].filter(([name]) => !(name in files));
}
