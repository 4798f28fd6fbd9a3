// Parses JavaScript, and walks and edits what was parsed.
import Parser from './parser.cjs';

/** @typedef {any} Node one of acorn's, or of its JSX plug-in's */
/** @import { Trouble } from '../protocol' */

/**
 * A file is a module if it only parses as one.
 * @param {string} text
 * @returns {Node}
 */
export function parse(text, isModule = false) {
  const options = /** @type {const} */ ({ ecmaVersion: 'latest', allowHashBang: true });
  const asModule = () => Parser.parse(text, { ...options, sourceType: 'module' });
  if (isModule) return asModule();
  try {
    return Parser.parse(text, { ...options, allowReturnOutsideFunction: true });
  } catch (/** @type {any} */ asScript) {
    try {
      return asModule();
    } catch (/** @type {any} */ error) {
      const isModuleSyntax = /'import' and 'export'|import\.meta/.test(asScript.message);
      throw isModuleSyntax || error.pos > asScript.pos ? error : asScript;
    }
  }
}

/**
 * @param {any} error as acorn throws it
 * @param {{path: string, text: string, firstLine: number}} script
 * @returns {Trouble}
 */
export function syntaxTrouble(error, { path, text, firstLine }) {
  const message = `SyntaxError: ${String(error.message).replace(/ \(\d+:\d+\)$/, '')}`;
  // An error at the end of the file is on its last line of code.
  const line = Math.min(error.loc?.line ?? 1, text.trimEnd().split('\n').length);
  const hint = /[‘’“”]/.test(text.charAt(error.pos)) ? 'curly-quotes' : undefined;
  const lacks = /\.[mc]?tsx?$/i.test(path) ? 'TypeScript' : undefined;
  return { message, file: path, line: firstLine + line - 1, hint, lacks };
}

/**
 * Visits each node before its children, which it passes over if the visitor returns false.
 * @param {Node} node
 * @param {(node: Node, ancestors: Node[]) => unknown} visit gets the nearest ancestor first
 * @param {Node[]} ancestors
 */
export function walk(node, visit, ancestors = []) {
  if (visit(node, ancestors) === false) return;
  ancestors.unshift(node);
  for (const [key, value] of Object.entries(node)) {
    if (typeof value !== 'object' || (key === 'key' && node.shorthand)) continue;
    for (const child of Array.isArray(value) ? value : [value]) {
      if (typeof child?.type === 'string') walk(child, visit, ancestors);
    }
  }
  ancestors.shift();
}

/** @param {Node} node */
export const isFunction = (node) => /^(?:Arrow)?Function/.test(node?.type);

/** @param {Node} node */
export const isLoop = (node) => /^(?:For|While|DoWhile)/.test(node.type);

/**
 * Whether an identifier stands for a variable, and not for a property or a label.
 * @param {Node} node
 * @param {Node} parent
 */
export function isVariable(node, parent) {
  const isKey = !parent.computed && (parent.property === node || (parent.key === node && !parent.shorthand));
  return node.type === 'Identifier' && !isKey && parent.label !== node && !/Specifier|MetaProperty/.test(parent.type);
}

/**
 * The last name in a variable, a key or a chain of properties.
 * @param {Node} node
 * @returns {string}
 */
export function nameOf(node) {
  if (node?.type === 'MemberExpression') return node.computed ? '' : nameOf(node.property);
  return String(node?.name ?? (node?.type === 'Literal' ? node.value : ''));
}

/**
 * The names that a declaration or a pattern binds.
 * @param {Node} node
 * @returns {string[]}
 */
export function namesIn(node) {
  if (!node) return [];
  if (node.type === 'Identifier') return [node.name];
  const parts = node.declarations ?? node.properties ?? node.elements;
  if (parts) return parts.flatMap(namesIn);
  return node.type === 'MemberExpression' ? [] : namesIn(node.id ?? node.left ?? node.value ?? node.argument);
}

/** Changes to a text that leave each line where it was. */
export class Edits {
  /** @type {{start: number, end: number, text: string, order: number}[]} */
  changes = [];

  /** @param {number} at @param {string} text */
  insert(at, text) {
    this.replace(at, at, text);
  }

  /** @param {number} start @param {number} end @param {string} text */
  replace(start, end, text) {
    this.changes.push({ start, end, text, order: this.changes.length });
  }

  /**
   * What is put round an outer node must be given first.
   * @param {{start: number, end: number}} node @param {string} before @param {string} after
   */
  surround({ start, end }, before, after) {
    this.insert(start, before);
    this.changes.push({ start: end, end, text: after, order: -this.changes.length });
  }

  /** A change inside a replaced stretch is dropped. @param {string} source */
  applyTo(source) {
    const isReplacement = (/** @type {{start: number, end: number}} */ change) => Number(change.end > change.start);
    const sorted = this.changes.sort(
      (a, b) => a.start - b.start || isReplacement(a) - isReplacement(b) || a.order - b.order,
    );
    let [result, at] = ['', 0];
    for (const { start, end, text } of sorted) {
      if (start < at) continue;
      result += source.slice(at, start) + text + source.slice(start, end).replace(/[^\n]/g, '');
      at = end;
    }
    return (result + source.slice(at)).replace(/^#!/, '//');
  }
}
