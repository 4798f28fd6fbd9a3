// What the source of each function shows: whom it uses, and which marks it writes or tests for.
import { isFunction, isLoop, nameOf, walk } from './syntax.js';

/** @import { Node } from './syntax.js' */

const MAX_WRITTEN = 2;
const MAX_COMPARED = 20;
const INTERACTIONS =
  /^(?:prompt|question\w*|keyIn\w*|stdin|createInterface|addEventListener|on(?:click|Click|Press|mouse\w+)|click|on)$/;
/** Their arguments are words, places or sizes, and no marks. */
const NOT_WRITING =
  /^(?:log|write|alert|prompt|question|join|split|slice|splice|charAt|substr\w*|exit|getElement\w+|querySelector\w*|createElement|\$)$/;
const TESTING = /^(?:includes|indexOf|contains|hasClass|has)$/;
/** React, or the language, calls these for whoever uses the class. */
const IMPLIED_METHODS = /^(?:constructor|render|component\w+|connectedCallback|toString)$/;

class Body {
  /** @type {Set<string>} */ words = new Set();
  /** @type {Set<string>} */ mentions = new Set();
  /** @type {Set<unknown>} */ writes = new Set();
  /** @type {Set<unknown>} */ compares = new Set();
  /** @type {Set<unknown>} */ returns = new Set();
  loops = false;
  interacts = false;

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }
}

/**
 * @param {Node[]} trees
 * @param {Map<Node, string>} listed the name of each listed function, which its body gets too
 */
export function bodiesOf(trees, listed) {
  const top = new Body('');
  /** @type {Map<Node, Body>} */
  const bodies = new Map();
  /** For each name in the source, the functions that it may stand for. @type {Map<string, string[]>} */
  const meanings = new Map();
  /** Each other name for a function, with the first. @type {[string, string][]} */
  const aliases = [];
  const mean = (/** @type {string} */ word, /** @type {string[]} */ names) =>
    meanings.set(word, [...(meanings.get(word) ?? []), ...names]);

  for (const tree of trees) {
    walk(tree, (node, ancestors) => {
      const body = ancestors.map((each) => bodies.get(each)).find(Boolean) ?? top;
      const own = isFunction(node) ? declaredName(node, ancestors[0]) : '';
      if (own || listed.has(node)) {
        const owner = /Definition$/.test(ancestors[0].type) ? declaredName(ancestors[2], ancestors[3]) : '';
        const name = listed.get(node) ?? (owner ? `${owner}.${own}` : own);
        bodies.set(node, new Body(name));
        mean(owner && IMPLIED_METHODS.test(own) ? owner : own || name, [name]);
        if (!own || ancestors[0].type === 'CallExpression') body.words.add(own || name);
        if (node.expression) noteReturned(node.body, bodies.get(node) ?? top);
      } else if (node.type === 'ReturnStatement' && bodies.get(ancestors.find(isFunction)) === body) {
        noteReturned(node.argument, body);
      } else if (isSharing(node, ancestors)) {
        aliases.push([
          nameOf(node.key ?? node.exported ?? node.left ?? (node.imported && node.local)),
          nameOf(node.value ?? node.right ?? node.imported ?? node.local),
        ]);
        return false;
      }
      note(node, ancestors, body);
      return !(node.type === 'ExportDefaultDeclaration' && node.declaration.name);
    });
  }
  for (const [alias, word] of aliases) if (alias !== word) mean(alias, meanings.get(word) ?? []);
  return [top, ...bodies.values()].map(({ name, words, mentions, writes, compares, returns, loops, interacts }) => ({
    name,
    uses: [...new Set([...words].flatMap((word) => meanings.get(word) ?? []))],
    mentions: [...mentions],
    writes: [...writes],
    compares: [...compares],
    returns: [...returns],
    loops,
    interacts,
  }));
}

/** The name that a function or class is given, unless it is a listener. @param {Node} node @param {Node} parent */
function declaredName(node, parent) {
  const holder = [parent.init, parent.value, parent.right].includes(node)
    ? (parent.id ?? parent.key ?? parent.left)
    : undefined;
  const name = nameOf(holder) === 'exports' ? nameOf(node.id) : nameOf(holder) || nameOf(node.id);
  return parent.left?.object && /^on[a-z]+$/.test(name) ? '' : name;
}

/** Whether it only imports or exports a name, as a factory's `return { play }` does. @param {Node} node @param {Node[]} ancestors */
function isSharing(node, [parent, grandparent]) {
  const isExports = (/** @type {Node} */ target) => [target, target?.object].some((each) => nameOf(each) === 'exports');
  if (node.type === 'AssignmentExpression') return isExports(node.left) && node.right.type === 'Identifier';
  if (node.type !== 'Property' || node.value.type !== 'Identifier')
    return /^(?:Import|Export)Specifier$/.test(node.type);
  const isRequired = parent.type === 'ObjectPattern' && grandparent.init?.callee?.name === 'require' && node.shorthand;
  return isRequired || /^(?:Return|ExportDefault)/.test(grandparent.type) || isExports(grandparent.left);
}

/** @param {Node} node @param {Node[]} ancestors @param {Body} body */
function note(node, ancestors, body) {
  const [parent] = ancestors;
  body.loops ||= isLoop(node);
  if (/Identifier$/.test(node.type)) {
    const isDeclared =
      parent.id === node ||
      (parent.key === node && !parent.computed) ||
      (parent.left === node && parent.operator === '=');
    const isAssignedField = parent.property === node && ancestors[1].left === parent && ancestors[1].operator === '=';
    if (!isDeclared && !isAssignedField) body.words.add(node.name);
    if (!(isFunction(parent) && parent.id === node)) body.mentions.add(node.name);
    body.interacts ||= INTERACTIONS.test(node.name);
  }
  const value = parent?.operator === '-' && parent.prefix ? undefined : literalOf(node);
  if (typeof value === 'string' || [-1, 0, 1, 2].includes(/** @type {number} */ (value))) {
    const role = roleOf(node, ancestors);
    const longest = role === 'compares' ? MAX_COMPARED : MAX_WRITTEN;
    if (role && String(value).length <= longest) body[role].add(value);
  }
}

/** @param {Node} node @param {Node[]} ancestors @returns {'writes' | 'compares' | undefined} */
function roleOf(node, [parent, ...further]) {
  const method = nameOf(parent.callee);
  if (parent.type === 'SwitchCase' || /^[!=]==?$/.test(parent.operator) || TESTING.test(method)) return 'compares';
  if (parent.callee) return NOT_WRITING.test(method) ? undefined : 'writes';
  if (/^(?:Conditional|Logical|Array)Expression$/.test(parent.type)) {
    const isList = parent.elements && further[0].object === parent;
    return isList ? (TESTING.test(nameOf(further[0])) ? 'compares' : 'writes') : roleOf(parent, further);
  }
  const isCounter = parent.type === 'VariableDeclarator' && further[1].type === 'ForStatement';
  const isStored =
    /^(?:VariableDeclarator|Property\w*|ReturnStatement|ArrowFunctionExpression|AssignmentPattern|JSX\w+)$/.test(
      parent.type,
    );
  return (isStored && !isCounter && parent.key !== node) || parent.operator === '=' ? 'writes' : undefined;
}

/** @param {Node} node @returns {unknown} */
function literalOf(node) {
  if (node.type === 'Literal' && !node.regex && !node.bigint) return node.value;
  if (node.type === 'TemplateLiteral' && node.expressions.length === 0) return node.quasis[0].value.cooked;
  return node.operator === '-' && typeof node.argument?.value === 'number' ? -node.argument.value : undefined;
}

/** @param {Node} node @param {Body} body */
function noteReturned(node, body) {
  if (node?.type === 'ConditionalExpression')
    [node.consequent, node.alternate].forEach((branch) => noteReturned(branch, body));
  else if (node && literalOf(node) !== undefined) body.returns.add(literalOf(node));
}
