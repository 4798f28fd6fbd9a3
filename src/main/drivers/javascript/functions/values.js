// Values to and from the checker's JSON, and the boards among them.

const MAX_DEPTH = 4;
const MAX_ITEMS = 30;
const MAX_TEXT = 400;

/** Each symbol that has been written, by its name. @type {Map<string, unknown>} */
const symbols = new Map(
  /** @type {[string, unknown][]} */ ([
    ['Infinity', Infinity],
    ['-Infinity', -Infinity],
    ['NaN', NaN],
  ]),
);

/** @param {unknown} value */
export const isPlain = (value) => Object(value) !== value;

/** @param {unknown} value @returns {value is any[]} */
export const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

/** @param {any} value @returns {unknown} */
export function write(value, depth = 0) {
  if (typeof value === 'string') return value.slice(0, MAX_TEXT);
  if (typeof value === 'bigint') return Number(value);
  if (value === null || typeof value === 'boolean' || Number.isFinite(value)) return value;
  if (typeof value === 'symbol') symbols.set(String(value), value);
  if (isPlain(value)) return { $symbol: String(value) };
  if (value instanceof Promise) return { $symbol: 'Promise' };
  if (typeof value === 'function' || depth === MAX_DEPTH) return { $symbol: 'Object' };
  const inner = (/** @type {unknown} */ item) => write(item, depth + 1);
  if (isList(value) || value instanceof Set) return Array.from(value).slice(0, MAX_ITEMS).map(inner);
  if (value instanceof Map) return { $entries: [...value].slice(0, MAX_ITEMS).map((entry) => entry.map(inner)) };
  const entries = Object.entries(value).filter(([key]) => !key.startsWith('$'));
  return Object.fromEntries(entries.slice(0, MAX_ITEMS).map(([key, item]) => [key, inner(item)]));
}

/** @param {any} json @returns {any} */
export function read(json) {
  if (isPlain(json)) return json;
  if (Array.isArray(json)) return json.map(read);
  if ('$symbol' in json) return symbols.get(json.$symbol);
  return Object.fromEntries(
    (json.$entries ?? Object.entries(json)).map((/** @type {unknown[]} */ entry) => entry.map(read)),
  );
}

/** What a board holds, in order. @param {any} value @returns {unknown[]} */
export function cellsOf(value, depth = 0) {
  if (isPlain(value) || typeof value === 'function' || depth === MAX_DEPTH) return [value];
  const cells = [];
  for (const item of isList(value)
    ? value
    : value instanceof Map || value instanceof Set
      ? value.values()
      : Object.values(value)) {
    if (isPlain(item)) cells.push(item);
    else cells.push(...cellsOf(item, depth + 1));
  }
  return cells;
}

/** Whether it is a list of blanks or of numbers, but for one move and an unused cell. @param {unknown} value */
export function isNewBoard(value) {
  const cells = isList(value) ? cellsOf(value) : [];
  const blanks = Math.max(...cells.slice(0, 3).map((blank) => cells.filter((cell) => cell === blank).length));
  const numbers = cells.filter((cell, place) => [0, 1].includes(parseInt(String(cell)) - place)).length;
  return [9, 10].includes(cells.length) && cells.every(isPlain) && Math.max(blanks, numbers) >= cells.length - 2;
}

/** The new value, in the old one's lists, since the program may share those. @param {any} old @param {any} value @returns {unknown} */
export function refill(old, value) {
  if (isPlain(old) || isPlain(value) || Object.isFrozen(old)) return value;
  if (old instanceof Set) return new Set(value);
  if (old instanceof Map)
    return new Map(Object.values(value).map((cell, place) => [[...old.keys()][place] ?? place, cell]));
  const keys = isList(old) ? [...old.keys()] : Object.keys(old);
  const items = Object.values(value);
  const sharesRows = !isPlain(old[0]) && old[0] === old[1];
  const fits = isList(old) ? isList(value) : isList(value) || keys.every((key) => key in value);
  if (!fits || keys.length !== items.length || sharesRows) return value;
  keys.forEach((key, place) => (old[key] = refill(old[key], isList(value) ? items[place] : value[key])));
  return old;
}

/** The function that puts back the contents of these lists and objects. @param {unknown[]} values */
export function snapshot(values) {
  /** @type {(() => void)[]} */
  const restorers = [];
  /** @param {any} value @param {number} depth */
  const keep = (value, depth) => {
    if (isPlain(value) || typeof value === 'function' || Object.isFrozen(value) || depth === MAX_DEPTH) return;
    const copy = Array.isArray(value) ? [...value] : { ...value };
    if (Array.isArray(value)) restorers.push(() => value.splice(0, Infinity, ...copy));
    else if (value instanceof Set && value.size === 0) restorers.push(() => value.clear());
    else restorers.push(() => Object.assign(value, copy));
    for (const item of Object.values(copy)) keep(item, depth + 1);
  };
  for (const value of values) keep(value, 0);
  return () => restorers.forEach((restore) => restore());
}
