// Going through a query tree without knowing each kind of node.

/** The members that hold no expression of the same scope. */
const LEAVES = new Set(["type", "value", "path", "attributes"]);

/**
 * A copy in which each node is what `change` makes of it, the innermost first.
 * @template T
 * @param {T} node
 * @param {(node: any) => any} change
 * @returns {T}
 */
export function rewrite(node, change) {
  if (Array.isArray(node)) return /** @type {T} */ (node.map((part) => rewrite(part, change)));
  if (typeof node !== "object" || node === null) return node;
  const parts = Object.entries(node).map(([name, part]) => [name, LEAVES.has(name) ? part : rewrite(part, change)]);
  const copy = Object.fromEntries(parts);
  return "kind" in copy ? change(copy) : copy;
}

/**
 * @param {unknown} root
 * @param {string} kind
 * @param {any[]} [found]
 */
export function nodesOf(root, kind, found = []) {
  if (typeof root !== "object" || root === null) return found;
  for (const [name, part] of Object.entries(root)) if (!LEAVES.has(name)) nodesOf(part, kind, found);
  if ("kind" in root && root.kind === kind) found.push(root);
  return found;
}

/**
 * A text that is the same for equal trees, wherever they stand.
 * @param {unknown} node
 */
export function signatureOf(node) {
  return JSON.stringify(node, (name, value) =>
    name === "at" ? undefined : typeof value === "bigint" ? String(value) : value,
  );
}
