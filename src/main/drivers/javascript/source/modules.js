// Turns a module's imports and exports into calls of the linker, so that it can run more than once.
import { isFunction, nameOf, namesIn, walk } from './syntax.js';

/** @import { Edits, Node } from './syntax.js' */

/**
 * Removes the module's syntax, and returns the code that stands for it.
 * @param {{tree: Node, text: string}} script
 * @param {Edits} edits
 */
export function linkModule({ tree, text }, edits) {
  /** @type {string[]} */
  const getters = [];
  const imports = [];
  /** @param {string} name @param {string} value */
  const share = (name, value) => getters.push(`[${JSON.stringify(name)},()=>${value}]`);

  for (const statement of tree.body.filter((/** @type {Node} */ node) => /^(?:Import|Export)/.test(node.type))) {
    const { type, declaration, source, specifiers = [] } = statement;
    const from = JSON.stringify(source?.value);
    if (declaration) {
      const isDefault = type === 'ExportDefaultDeclaration';
      const names = /Declaration$/.test(declaration.type)
        ? namesIn(declaration.id ?? (declaration.kind && declaration))
        : [];
      for (const name of names) share(isDefault ? 'default' : name, name);
      if (names.length > 0 || !isDefault) {
        edits.replace(statement.start, declaration.start, '');
      } else {
        share('default', '$default');
        edits.surround(statement, '', ';');
        edits.replace(statement.start, text.indexOf('default', statement.start) + 'default'.length, 'var $default=');
      }
      continue;
    }
    edits.replace(statement.start, statement.end, ';');
    if (type === 'ImportDeclaration') {
      const names = specifiers.map((/** @type {Node} */ each) => [each.local.name, importedName(each)]);
      imports.push(`$module.import(${from},${JSON.stringify(names)});`);
    } else if (type === 'ExportAllDeclaration') {
      if (statement.exported) share(nameOf(statement.exported), `$module.require(${from})`);
      imports.push(statement.exported ? `$module.require(${from});` : `$module.exportAll(${from});`);
    } else {
      for (const { local, exported } of specifiers) {
        share(nameOf(exported), source ? `$module.require(${from})[${JSON.stringify(nameOf(local))}]` : local.name);
      }
    }
  }
  return `"use strict";$module.export([${getters}]);${imports.join('')}`;
}

/** @param {Node} specifier */
function importedName(specifier) {
  return specifier.type === 'ImportNamespaceSpecifier' ? '*' : nameOf(specifier.imported) || 'default';
}

/**
 * Replaces `import()`, `import.meta` and JSX, which only a build step could run.
 * @param {Node} node
 * @param {Edits} edits
 */
export function replaceUnrunnable(node, edits, linker = '$module') {
  if (node.type === 'ImportExpression')
    edits.replace(node.start, node.start + 'import'.length, `${linker}.importLater`);
  else if (node.meta?.name === 'import') edits.replace(node.start, node.end, `${linker}.meta`);
  else if (/^JSX(?:Element|Fragment)$/.test(node.type)) edits.replace(node.start, node.end, '$driver.jsx()');
}

/** The `await`s outside any function. @param {Node} tree */
export function topLevelAwaits(tree) {
  /** @type {Node[]} */
  const found = [];
  walk(tree, (node) => {
    if (node.type === 'AwaitExpression' || node.await) found.push(node);
    return !isFunction(node);
  });
  return found;
}

/**
 * The text of a function that takes what is named, and gives the function that runs the code.
 * `with` keeps an imported name bound to its exporter's variable.
 * @param {string} code
 * @param {{parameters: string, isModule: boolean, isAsync?: boolean}} form
 */
export function asFunction(code, { parameters, isModule, isAsync }) {
  const scope = isModule ? 'with($module.imports)' : '';
  return `function(${parameters}){${scope}return ${isAsync ? 'async ' : ''}function(){${code}\n}}`;
}
