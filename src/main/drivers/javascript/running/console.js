// A console that writes values much as Node's does.

const MAX_DEPTH = 3;
const MAX_ITEMS = 100;
const LINE_WIDTH = 72;

/** @param {any} value @returns {string} */
export function inspect(value, depth = 0) {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value === 'function') return '[Function]';
  if (Object(value) !== value || value instanceof Error) return String(value);
  const isList = Array.isArray(value) || value instanceof Set;
  if (depth === MAX_DEPTH) return isList ? '[Array]' : '[Object]';
  const entries = (
    isList ? Array.from(value, (item) => ['', item]) : value instanceof Map ? [...value] : Object.entries(value)
  ).slice(0, MAX_ITEMS);
  const items = entries.map(([key, item]) => (isList ? '' : `${key}: `) + inspect(item, depth + 1));
  const [open, close] = isList ? '[]' : '{}';
  const line = items.length > 0 ? `${open} ${items.join(', ')} ${close}` : open + close;
  return line.length > LINE_WIDTH ? `${open}\n  ${items.join(',\n  ')}\n${close}` : line;
}

/** @param {unknown[]} values */
export function format(...values) {
  const show = (/** @type {unknown} */ value) => (typeof value === 'string' ? value : inspect(value));
  const [first, ...rest] = values;
  if (typeof first !== 'string') return values.map(show).join(' ');
  const filled = first.replace(/%[sdifoOc]/g, (gap) =>
    rest.length === 0 ? gap : gap === '%c' ? (rest.shift(), '') : show(rest.shift()),
  );
  return [filled, ...rest.map(show)].join(' ');
}

/** @param {any} rows */
function table(rows) {
  if (Object(rows) !== rows) return format(rows);
  const fieldsOf = (/** @type {any} */ row) => (Object(row) === row ? row : { Values: row });
  const columns = [...new Set(Object.values(rows).flatMap((row) => Object.keys(fieldsOf(row))))];
  const body = Object.entries(rows).map(([index, row]) => [
    index,
    ...columns.map((key) => (key in fieldsOf(row) ? inspect(fieldsOf(row)[key]) : '')),
  ]);
  const cells = [['(index)', ...columns], ...body];
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  const rule = (/** @type {string} */ [left, middle, right]) =>
    left + widths.map((width) => '─'.repeat(width + 2)).join(middle) + right;
  const [head, ...lines] = cells.map(
    (row) => `│ ${row.map((cell, column) => cell.padEnd(widths[column])).join(' │ ')} │`,
  );
  return [rule('┌┬┐'), head, rule('├┼┤'), ...lines, rule('└┴┘')].join('\n');
}

/** @param {(text: string) => void} write */
export function consoleFor(write) {
  const log = (/** @type {unknown[]} */ ...values) => write(`${format(...values)}\n`);
  const quiet = 'assert count group groupCollapsed groupEnd time timeEnd timeLog trace'.split(' ');
  return {
    ...Object.fromEntries(quiet.map((name) => [name, () => {}])),
    ...Object.fromEntries(['log', 'info', 'warn', 'error', 'debug', 'dir'].map((name) => [name, log])),
    table: (/** @type {unknown} */ rows) => log(table(rows)),
    clear: () => write('\f'),
  };
}
