// Rewrites a script for loading: it shows the driver its variables, and outlives its own errors.
import { startOf } from './guards.js';
import { topLevelAwaits } from './modules.js';
import { isFunction, nameOf, namesIn } from './syntax.js';

/** @import { Scopes } from './scopes.js' */
/** @import { Edits, Node } from './syntax.js' */

/** What a private name begins with once it is public. */
export const PRIVATE = '_$';

/**
 * An error or a wait ends only its own statement, so a game at the top cannot hide what follows.
 * @param {{tree: Node, text: string}} script
 * @param {Edits} edits
 */
export function separateStatements({ tree, text }, edits) {
  for (const statement of tree.body) {
    const inner = statement.declaration ?? statement;
    const isHoisted = inner.type === 'FunctionDeclaration' && inner.id;
    if (isHoisted || statement.directive || /^(?:Import|Export)/.test(inner.type)) continue;
    edits.surround(statement, ';try{', '}catch($error){$driver.failed($error)}');
    if (inner.type === 'VariableDeclaration') edits.replace(inner.start, inner.start + inner.kind.length, 'var');
    if (inner.type === 'ClassDeclaration' && inner.id) edits.insert(inner.start, `var ${inner.id.name}=`);
  }
  for (const node of topLevelAwaits(tree)) {
    const at = text.indexOf('await', node.start);
    edits.replace(at, at + 'await'.length, '');
  }
}

/**
 * The code that shows the names which some statements declare.
 * @param {Node[]} statements
 * @param {string[]} implicit names that are assigned and never declared
 */
export function accessorsOf(statements, implicit = []) {
  const declarations = statements
    .map((node) => node.declaration ?? node)
    .filter((node) => node.kind || (node.id && /Declaration$/.test(node.type)));
  const kinds = declarations.flatMap((node) => namesIn(node).map((name) => [name, node.kind]));
  const all = new Map(/** @type {[string, string][]} */ ([...kinds, ...implicit.map((name) => [name, ''])]));
  return `[${[...all].map(([name, kind]) => `["${name}",${kind === 'const'},()=>${name},$value=>{${name}=$value}]`)}]`;
}

/**
 * Makes private names public and constants settable. A function that declares functions, as a
 * factory or a component does, shows them while it loads, and any other shows its lists.
 * @param {Node} node
 * @param {Node[]} ancestors
 * @param {{edits: Edits, scopes: Scopes, number: number | ''}} context
 */
export function expose(node, ancestors, { edits, scopes, number }) {
  if (node.type === 'PrivateIdentifier') edits.replace(node.start, node.start + 1, PRIVATE);
  const target = node.type === 'AssignmentExpression' ? node.left : node.type === 'UpdateExpression' && node.argument;
  if (target?.name && scopes.kindOf(target.name, ancestors) === 'const')
    edits.surround(node, '$driver.assignToConstant(', ')');
  if (!isFunction(node) || node.body.type !== 'BlockStatement') return;

  /** @type {Node[]} */
  const statements = node.body.body;
  const values = statements.flatMap((each) => each.declarations?.map((/** @type {Node} */ { init }) => init) ?? [each]);
  const hasFunctions = values.some((value) => isFunction(value) || /^Class/.test(value?.type));
  if (hasFunctions || values.some(makesAList)) {
    const show = hasFunctions ? 'showScope' : 'showLocals';
    edits.insert(startOf(node.body), `$driver.isLoading&&$driver.${show}(${number},${accessorsOf(statements)});`);
  }
  for (const { kind, start } of hasFunctions ? statements : []) {
    if (kind === 'const') edits.replace(start, start + kind.length, 'let');
  }
}

/** @param {Node} node */
function makesAList(node) {
  return node?.type === 'ArrayExpression' || /^(?:Array|fill|from|map|useState)$|board/i.test(nameOf(node?.callee));
}
