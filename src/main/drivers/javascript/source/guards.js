// Adds the calls by which the driver ends a program, whatever errors the program catches.
import { isFunction, isLoop } from './syntax.js';

/** @import { Edits, Node } from './syntax.js' */

/**
 * Guards one node, if it is a loop, a function or a handler.
 * @param {Node} node
 * @param {Edits} edits
 * @param {number | ''} number by which the driver knows a function from its text
 */
export function guard(node, edits, number = '') {
  const { body } = node;
  const step = `$driver.step(${number})`;
  if (!isFunction(node) && !isLoop(node) && node.type !== 'CatchClause') return;
  if (body.type === 'BlockStatement') edits.insert(startOf(body), `;${step};`);
  else if (isLoop(node)) edits.surround(body, `{${step};`, '}');
  else edits.surround(body, `(${step},`, ')');
}

/** Where a block's code starts, after "use strict". @param {Node} block @returns {number} */
export function startOf(block) {
  const directives = block.body.filter((/** @type {Node} */ statement) => statement.directive);
  return directives.pop()?.end ?? block.start + 1;
}
