// Which function declares each name. A block counts as part of its function.
import { isFunction, isVariable, namesIn, walk } from './syntax.js';

/** @import { Node } from './syntax.js' */

const ELEMENT_PROPERTY = /^(?:textContent|innerText|innerHTML|value|style|classList|addEventListener)$/;

export class Scopes {
  /** For each function and script, how each of its names is declared. @type {Map<Node, Map<string, string>>} */
  declared = new Map();
  /** The names that are used and never declared. @type {Set<string>} */
  free = new Set();
  /** Those of them that are assigned to. @type {Set<string>} */
  implicit = new Set();
  /** The names that are used as a page's elements are. @type {Set<string>} */
  elements = new Set();

  /** @param {Node[]} trees scripts that share their top level */
  constructor(trees) {
    const top = new Map();
    for (const tree of trees) {
      this.declared.set(tree, top);
      walk(tree, (node, ancestors) => this.declare(node, ancestors));
    }
    for (const tree of trees) {
      walk(tree, (node, ancestors) => {
        if (ancestors.length > 0 && isVariable(node, ancestors[0]) && !this.kindOf(node.name, ancestors))
          this.free.add(node.name);
        if (node.object?.name && ELEMENT_PROPERTY.test(node.property.name)) this.elements.add(node.object.name);
        const assigned =
          /^(?:Assignment|ForIn|ForOf)(?!Pattern)/.test(node.type) && !node.left.kind ? namesIn(node.left) : [];
        for (const name of assigned) if (!this.kindOf(name, ancestors)) this.implicit.add(name);
      });
    }
  }

  /**
   * `const` if every declaration of the name in its function says so, and nothing if there is none.
   * @param {string} name @param {Node[]} ancestors
   */
  kindOf(name, ancestors) {
    for (const node of ancestors) {
      const kind = this.declared.get(node)?.get(name);
      if (kind) return kind;
    }
    return undefined;
  }

  /** @param {Node} node @param {Node[]} ancestors */
  declare(node, ancestors) {
    const names = ancestors.map((each) => this.declared.get(each)).find(Boolean);
    const add = (/** @type {string} */ name, kind = 'var') =>
      names?.set(name, names.get(name) === 'var' ? 'var' : kind);
    if (isFunction(node)) {
      const own = [
        ...node.params.flatMap(namesIn),
        ...(node.type === 'FunctionExpression' ? namesIn(node.id) : []),
        'arguments',
      ];
      this.declared.set(node, new Map(own.map((name) => [name, 'var'])));
    }
    if (node.type === 'VariableDeclaration') {
      for (const name of namesIn(node)) add(name, node.kind === 'const' ? 'const' : 'var');
    } else if (/^(?:FunctionDeclaration|Class(?!Body)|CatchClause|Import\w*Specifier)/.test(node.type)) {
      for (const name of namesIn(node.id ?? node.param ?? node.local)) add(name);
    }
  }
}
