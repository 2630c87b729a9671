// One object while it is checked and compiled.
import { Nodes, core } from "../abaplint.js";
import "../static_types.js";

/** @typedef {import("../abaplint.js").AbapFile} AbapFile */
/** @typedef {import("../abaplint.js").Token} Token */
/** @typedef {import("./findings.js").Where} Where */
/** @typedef {import("./findings.js").Place} Place */

export class Unit {
  /** @type {Map<unknown, any[]> | undefined} */
  #nodesByKind;
  /** @type {Map<Token, {file: AbapFile, statement: import("../abaplint.js").StatementNode}> | undefined} */
  #homeByToken;
  /** @type {import("@abaplint/core").ISpaghettiScope | undefined} */
  #spaghetti;

  /**
   * @param {import("../repository/repository.js").SourceObject} object
   * @param {import("../repository/repository.js").Repository} repository
   */
  constructor(object, repository) {
    const entry = repository.registry.takeForAnalysis(object);
    this.object = object;
    this.repository = repository;
    this.registry = repository.registry;
    this.sourceFiles = entry.files;
    /** abaplint's object, such as an `Objects.Class`. */
    this.parsed = entry.parsed;
    /** @type {readonly AbapFile[]} */
    this.files = entry.parsed?.getABAPFiles?.() ?? [];
  }

  /** abaplint's scopes. The first use runs its syntax check, after which `typeOf` knows the expressions. */
  get spaghetti() {
    return (this.#spaghetti ??= new core.SyntaxLogic(this.registry, this.parsed).run().spaghetti);
  }

  /**
   * The statements of these kinds, with macros expanded; all of them if no kind is given.
   * @param {...Function} kinds such as `Statements.Loop`
   * @returns {import("../abaplint.js").StatementNode[]}
   */
  statements(...kinds) {
    return kinds.length > 0 ? this.#nodes(kinds) : joined(this.files.map((file) => file.getStatements()));
  }

  /**
   * @param {...Function} kinds such as `Expressions.Source`
   * @returns {import("../abaplint.js").ExpressionNode[]}
   */
  expressions(...kinds) {
    return this.#nodes(kinds);
  }

  /**
   * @param {...Function} kinds such as `Structures.Method`
   * @returns {import("../abaplint.js").StructureNode[]}
   */
  structures(...kinds) {
    return this.#nodes(kinds);
  }

  /** @param {Where} where */
  fileOf(where) {
    return this.#homeOf(where)?.file;
  }

  /** @param {Where} where before the colon of a chain, it counts to the last statement */
  statementOf(where) {
    return this.#homeOf(where)?.statement;
  }

  /** @param {Where} where */
  scopeOf(where) {
    return this.spaghetti.lookupPosition(firstToken(where).getStart(), this.fileOf(where)?.getFilename());
  }

  /**
   * The declaration of the method or data object that a name stands for.
   * @param {Where} name
   */
  declarationOf(name) {
    const token = firstToken(name);
    const references = this.scopeOf(token)?.getData().references;
    return references?.find(({ position }) => position.getToken() === token)?.resolved;
  }

  /**
   * @param {Where} where
   * @returns {Place}
   */
  placeOf(where) {
    const start = startOf(where);
    return this.placeIn(this.fileOf(where)?.getFilename(), start.getRow(), start.getCol());
  }

  /**
   * @param {string | undefined} filename
   * @param {number} [line]
   * @param {number} [column]
   * @returns {Place}
   */
  placeIn(filename, line, column) {
    const file = this.sourceFiles.find((candidate) => candidate.filename === filename);
    const { type, name } = file?.owner ?? this.object;
    return { object_type: type, name, ...(file && { include: file.include, line, column }) };
  }

  /** @param {Where} where */
  #homeOf(where) {
    if (!this.#homeByToken) {
      this.#homeByToken = new Map();
      for (const file of this.files) {
        for (const statement of file.getStatements()) {
          const home = { file, statement };
          for (const token of statement.getTokens()) this.#homeByToken.set(token, home);
        }
      }
    }
    return this.#homeByToken.get(firstToken(where));
  }

  /** @param {Function[]} kinds */
  #nodes(kinds) {
    const index = (this.#nodesByKind ??= indexByKind(this.files));
    return joined(kinds.map((kind) => index.get(kind) ?? []));
  }
}

/**
 * The statements of a chain share the tokens before the colon, so each starts after it.
 * @param {Where} where
 */
export function startOf(where) {
  if (!(where instanceof Nodes.StatementNode)) return firstToken(where).getStart();
  const colon = where.getColon()?.getStart();
  const own = colon && where.getTokens().find((token) => token.getStart().isAfter(colon));
  return (own ?? where.getFirstToken()).getStart();
}

/** @param {Where} where */
function firstToken(where) {
  return "getFirstToken" in where ? where.getFirstToken() : where;
}

/**
 * Many times faster than `flat`.
 * @param {(readonly any[])[]} lists
 */
function joined(lists) {
  return /** @type {any[]} */ ([]).concat(...lists);
}

/** @param {readonly AbapFile[]} files */
function indexByKind(files) {
  /** @type {Map<unknown, any[]>} */
  const index = new Map();
  /** @param {any} node */
  function visit(node) {
    if (node === undefined || node instanceof Nodes.TokenNode) return;
    const kind = node.get().constructor;
    if (!index.get(kind)?.push(node)) index.set(kind, [node]);
    node.getChildren().forEach(visit);
  }
  for (const file of files) {
    if (file.getStructure()) visit(file.getStructure());
    else file.getStatements().forEach(visit);
  }
  return index;
}
