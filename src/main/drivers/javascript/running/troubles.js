// Says where an error arose, and whether it is the program's own.
import { PAGE_GLOBALS } from '../source/globals.js';
import { inspect } from './console.js';

/** @import { Trouble } from '../protocol' */

/**
 * Lines of a file, which lie from a line on in the script that runs.
 * @typedef {{path: string, firstLine: number, from: number, count: number}} Span
 */

const MAX_MESSAGE = 400;
const NEWER_FEATURES =
  /\b(?:at|findLast\w*|toSorted|toReversed|toSpliced|with|replaceAll|hasOwn|groupBy|isSubsetOf|isSupersetOf|intersection)(?= is not a function)/;

/**
 * The script and line of each frame, innermost first. Safari's traces give no place in evaluated
 * code, but its errors do.
 * @param {any} error
 * @returns {[script: string, line: number][]}
 */
export function framesOf(error) {
  const frames = [...String(error?.stack).matchAll(/([^\s(@]+):(\d+):\d+\)?$/gm)];
  const found = frames.map((frame) => /** @type {[string, number]} */ ([frame[1], Number(frame[2])]));
  return typeof error?.line === 'number' ? [[error.sourceURL, error.line], ...found] : found;
}

/** @param {number[]} lines @param {Span[]} spans @returns {Trouble} */
export function placeOf(lines, spans) {
  for (const line of lines) {
    const span = spans.find(({ from, count }) => line >= from && line < from + count);
    if (span) return { file: span.path, line: span.firstLine + line - span.from };
  }
  return {};
}

/** @param {any} error */
export function messageOf(error) {
  return (
    (error instanceof Error || typeof error === 'string' ? String(error) : inspect(error)).slice(0, MAX_MESSAGE) ||
    'Error'
  );
}

/** The name that an error says is not defined. @param {any} error */
export function undefinedName(error) {
  const found = error instanceof ReferenceError && /^(\S+) is not defined|find variable: (\S+)/.exec(error.message);
  return found ? (found[1] ?? found[2]) : '';
}

/** What the error shows to be absent from where the program runs. @param {any} error */
export function lackShownBy(error) {
  const name = undefinedName(error);
  if (/^(?:document|window)$/.test(name)) return 'an HTML page that loads it';
  if (PAGE_GLOBALS.includes(name) || /^(?:Buffer|createCanvas|structuredClone|readline|readLine|Deno|Bun)$/.test(name))
    return name;
  if (/^(?:ENOENT|ERR_ACCESS_DENIED|ERR_VM_)/.test(error?.code)) return error.path ?? error.resource ?? 'Node.js';
  const feature = error instanceof TypeError && NEWER_FEATURES.exec(error.message)?.[0];
  const owners = [[], '', new Set(), Object].map(Object);
  return feature && !owners.some((owner) => feature in owner) ? `a newer Node.js or browser, with ${feature}` : '';
}
