// Finds the engine's parts by folder, so that adding one is adding a file.
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const ENGINE_FOLDER = fileURLToPath(new URL(".", import.meta.url));

/**
 * The files in a folder and below it, in alphabetical order, without the hidden ones that macOS leaves about.
 * @param {string} folder
 * @returns {string[]}
 */
export function filesIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.name.startsWith("."))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(join(folder, entry.name)) : [join(folder, entry.name)]));
}

/**
 * The modules in one of the engine's folders. One whose name starts with `_` is shared code, and is passed over.
 * @param {string} folder
 * @returns {Promise<{name: string, module: any}[]>}
 */
export async function modulesIn(folder) {
  const paths = filesIn(join(ENGINE_FOLDER, folder)).filter((path) => /^[^_].*\.js$/.test(basename(path)));
  const found = [];
  for (const path of paths) found.push({ name: basename(path, ".js"), module: await import(pathToFileURL(path).href) });
  return found;
}
